//! What a player can ask for during a game of Tetris, by a key or from the pause.

use retrace_hal::keyboard::Key;
use retrace_hal::vga::Canvas;

use super::Play;
use crate::blocks::rules::RuleSet;
use crate::blocks::session::{Pause, PauseRow};
use crate::blocks::{Mode, Setup};
use crate::tetris::seats::Seats;
use crate::ui::menu::Dialog;
use crate::ui::{Context, Input};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Pause,
    Resume,
    /// Pauses, with the arrow on the row that quits.
    OfferToQuit,
    AskToQuit,
    Quit,
    Retry,
    ToggleShadow,
    Keys,
    SoundCard,
}

const QUIT_LABEL: &str = "Quit game";
const SOLO_ROWS: [PauseRow<Command>; 8] = pause_rows("Retry");
const MATCH_ROWS: [PauseRow<Command>; 8] = pause_rows("Rematch");
const QUESTION_ROWS: [Command; 2] = [Command::Resume, Command::Quit];

const fn pause_rows(retry: &'static str) -> [PauseRow<Command>; 8] {
    [
        PauseRow::Command("Resume", Command::Resume),
        PauseRow::Command(QUIT_LABEL, Command::Quit),
        PauseRow::Command(retry, Command::Retry),
        PauseRow::Volume,
        PauseRow::Music,
        PauseRow::Switch("Shadow", Command::ToggleShadow),
        PauseRow::Command("Keys and pad", Command::Keys),
        PauseRow::Command("Sound card", Command::SoundCard),
    ]
}

fn pause_menu(setup: Setup) -> Pause<Command> {
    let mut pause = Pause::new(if setup.mode == Mode::Match { &MATCH_ROWS } else { &SOLO_ROWS });
    pause.is_switched_on = setup.look.shadow;
    pause
}

/// A menu that holds the game up.
pub enum Prompt {
    Pause(Pause<Command>),
    QuitQuestion(Dialog),
}

impl Prompt {
    pub fn pause(setup: Setup) -> Self {
        Self::Pause(pause_menu(setup))
    }

    pub fn pause_at_quit(setup: Setup) -> Self {
        let mut pause = pause_menu(setup);
        pause.point_at(QUIT_LABEL);
        Self::Pause(pause)
    }

    pub fn quit_question() -> Self {
        Self::QuitQuestion(Dialog::new("Give up?", &["No, play on", "Yes, quit"]))
    }

    /// Moves the arrow, and returns the command of the row that was chosen, if one was.
    fn update(&mut self, context: &mut Context) -> Option<Command> {
        match self {
            Self::Pause(pause) => pause.update(context),
            Self::QuitQuestion(dialog) => dialog.update(context).map(|row| QUESTION_ROWS[row]),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Pause(pause) => pause.draw(canvas, context),
            Self::QuitQuestion(dialog) => dialog.draw(canvas),
        }
    }
}

impl Play {
    /// What the player asks for in this frame, if anything.
    pub(super) fn command(&mut self, context: &mut Context) -> Option<Command> {
        if let Some(prompt) = &mut self.prompt
            && let Some(command) = prompt.update(context)
        {
            return Some(command);
        }
        let input = &context.input;
        let letter = self.command_letter(input);
        match (&self.prompt, letter) {
            // No stray key may lose a match.
            (None, Some('q')) if self.is_match() => Some(Command::AskToQuit),
            (None, Some('q')) if self.is_beyond_manual() => Some(Command::OfferToQuit),
            (None | Some(Prompt::Pause(_)), Some('q')) => Some(Command::Quit),
            (None, Some('r')) if self.retries_in_play() => Some(Command::Retry),
            (Some(Prompt::Pause(_)), Some('r')) => Some(Command::Retry),
            (Some(Prompt::QuitQuestion(_)), Some('y')) => Some(Command::Quit),
            (Some(Prompt::QuitQuestion(_)), Some('n')) => Some(Command::Resume),
            (None, _) if self.seats.asks_to_pause(&self.config, input) => Some(Command::Pause),
            (Some(_), _) if self.seats.asks_to_resume(&self.config, input) => Some(Command::Resume),
            _ => None,
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.prompt, Some(Prompt::QuitQuestion(_)))
    }

    /// The manual's games give R no job, so there it works only from the pause and the results.
    pub(super) fn retries_in_play(&self) -> bool {
        self.is_beyond_manual() && !self.is_match()
    }

    fn is_beyond_manual(&self) -> bool {
        let setup = self.config.setup;
        setup.rule_set == RuleSet::Modern || setup.mode == Mode::Dig
    }

    /// A key that moves pieces is no command in play. Between friends it is none in a pause either,
    /// since one may still be pressing it when the other pauses.
    pub(super) fn can_be_command(&self, key: Key) -> bool {
        let moves_pieces = self.seats.binds(&self.config, key);
        let is_lone_pause = self.prompt.is_some() && !matches!(self.seats, Seats::Friends);
        !moves_pieces || is_lone_pause
    }

    pub(super) fn command_letter(&self, input: &Input) -> Option<char> {
        match input.key() {
            Some(key) if !self.can_be_command(key) => None,
            _ => input.letter(),
        }
    }
}
