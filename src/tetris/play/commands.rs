//! What a player can ask for during a game of Tetris, by a key or from the pause.

use retrace_hal::keyboard::Key;

use super::Play;
use crate::blocks::rules::RuleSet;
use crate::blocks::session::{Pause, PauseRow, Prompt};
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
    let mut pause = if setup.mode == Mode::Match {
        Pause::in_a_match(&MATCH_ROWS)
    } else {
        Pause::new(&SOLO_ROWS)
    };
    pause.is_switched_on = setup.look.shadow;
    pause
}

pub fn pause(setup: Setup) -> Prompt<Command> {
    Prompt::Pause(pause_menu(setup))
}

pub fn pause_at_quit(setup: Setup) -> Prompt<Command> {
    let mut pause = pause_menu(setup);
    pause.point_at(QUIT_LABEL);
    Prompt::Pause(pause)
}

pub fn quit_question() -> Prompt<Command> {
    let dialog = Dialog::new("Give up?", &["No, play on", "Yes, quit"]);
    Prompt::Question(dialog, [Command::Resume, Command::Quit])
}

impl Play {
    /// What the player asks for in this frame, if anything.
    pub(super) fn command(&mut self, context: &mut Context) -> Option<Command> {
        if let Some(prompt) = &mut self.session.prompt
            && let Some(command) = prompt.update(context)
        {
            return Some(command);
        }
        let input = &context.input;
        let letter = self.command_letter(input);
        match (&self.session.prompt, letter) {
            // No stray key may lose a match.
            (None, Some('q')) if self.is_match() => Some(Command::AskToQuit),
            (None, Some('q')) if self.is_beyond_manual() => Some(Command::OfferToQuit),
            (None | Some(Prompt::Pause(_)), Some('q')) => Some(Command::Quit),
            (None, Some('r')) if self.retries_in_play() => Some(Command::Retry),
            (Some(Prompt::Pause(_)), Some('r')) => Some(Command::Retry),
            (Some(Prompt::Question(..)), Some('y')) => Some(Command::Quit),
            (Some(Prompt::Question(..)), Some('n')) => Some(Command::Resume),
            (None, _) if self.seats.asks_to_pause(&self.config, input) => Some(Command::Pause),
            (Some(_), _) if self.seats.asks_to_resume(&self.config, input) => Some(Command::Resume),
            _ => None,
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.session.prompt, Some(Prompt::Question(..)))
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
        let is_lone_pause = self.session.is_paused() && !matches!(self.seats, Seats::Friends);
        !moves_pieces || is_lone_pause
    }

    pub(super) fn command_letter(&self, input: &Input) -> Option<char> {
        match input.key() {
            Some(key) if !self.can_be_command(key) => None,
            _ => input.letter(),
        }
    }
}
