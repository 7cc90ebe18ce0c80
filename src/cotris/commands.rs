//! What a player can ask for during a game of CoTris, by a shortcut or from a dialog.

use retrace_hal::keyboard::Key;
use retrace_hal::vga::Canvas;

use crate::blocks::PadMap;
use crate::blocks::session::{Pause, PauseRow};
use crate::ui::menu::Dialog;
use crate::ui::{Context, Input, Nav};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Resume,
    Pause,
    Save,
    ToggleSound,
    AskToExit,
    Exit,
    Retry,
    SoundCard,
}

const PAUSE_ROWS: [PauseRow<Command>; 8] = [
    PauseRow::Command("Resume", Command::Resume),
    PauseRow::Command("Save game", Command::Save),
    PauseRow::Command("Sound on/off", Command::ToggleSound),
    PauseRow::Command("Exit game", Command::AskToExit),
    PauseRow::Command("Retry", Command::Retry),
    PauseRow::Volume,
    PauseRow::Music,
    PauseRow::Command("Sound card", Command::SoundCard),
];
const QUESTION_ROWS: [Command; 2] = [Command::Resume, Command::Exit];

/// A menu that holds the game up.
pub enum Prompt {
    Pause(Pause<Command>),
    ExitQuestion(Dialog),
}

impl Prompt {
    pub fn pause() -> Self {
        Self::Pause(Pause::new(&PAUSE_ROWS))
    }

    pub fn exit_question() -> Self {
        Self::ExitQuestion(Dialog::new("Abandon this game?", &["No, play on", "Yes, abandon it"]))
    }

    /// Moves the arrow, and returns the command that was chosen or typed, if one was.
    pub fn update(&mut self, context: &mut Context) -> Option<Command> {
        let chosen = match self {
            Self::Pause(pause) => pause.update(context),
            Self::ExitQuestion(dialog) => dialog.update(context).map(|row| QUESTION_ROWS[row]),
        };
        chosen.or_else(|| self.typed(&context.input))
    }

    fn typed(&self, input: &Input) -> Option<Command> {
        let is_question = matches!(self, Self::ExitQuestion(_));
        match (input.letter(), shortcut(input)) {
            (Some('r'), _) => Some(Command::Retry),
            (Some('y'), _) if is_question => Some(Command::Exit),
            (Some('n'), _) | (_, Some(Command::AskToExit)) if is_question => Some(Command::Resume),
            // The key that pauses also resumes.
            (_, Some(Command::Pause)) => Some(Command::Resume),
            (_, command) => command,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Pause(pause) => pause.draw(canvas, context),
            Self::ExitQuestion(dialog) => dialog.draw(canvas),
        }
    }
}

/// The command for this frame of a game that is running. An interruption pauses it.
pub fn command_in_play(input: &Input) -> Option<Command> {
    match shortcut(input) {
        None if input.interrupted || PadMap::is_squeezed(input) => Some(Command::Pause),
        command => command,
    }
}

fn shortcut(input: &Input) -> Option<Command> {
    // Each has a function key too, since some systems keep Alt for themselves.
    let is_pressed = |with_alt: Key, function_key: Key| {
        input.alt_key() == Some(with_alt) || input.key() == Some(function_key)
    };
    if is_pressed(Key::S, Key::F2) {
        Some(Command::Save)
    } else if is_pressed(Key::M, Key::F3) {
        Some(Command::ToggleSound)
    } else if is_pressed(Key::P, Key::F4) || PadMap::USUAL.is_pause_pressed(input) {
        Some(Command::Pause)
    } else if input.nav() == Some(Nav::Back) {
        Some(Command::AskToExit)
    } else {
        None
    }
}
