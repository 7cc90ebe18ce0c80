//! What a player can ask for during a game of CoTris, by a shortcut or from a dialog.

use retrace_hal::keyboard::Key;

use crate::blocks::PadMap;
use crate::blocks::session::{Pause, PauseRow, Prompt};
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

pub fn pause() -> Prompt<Command> {
    Prompt::Pause(Pause::new(&PAUSE_ROWS))
}

pub fn exit_question() -> Prompt<Command> {
    let dialog = Dialog::new("Abandon this game?", &["No, play on", "Yes, abandon it"]);
    Prompt::Question(dialog, [Command::Resume, Command::Exit])
}

/// Moves the arrow of `prompt`, and returns the command that was chosen or typed, if one was.
pub fn command_in_prompt(prompt: &mut Prompt<Command>, context: &mut Context) -> Option<Command> {
    if let Some(chosen) = prompt.update(context) {
        return Some(chosen);
    }
    let is_question = matches!(prompt, Prompt::Question(..));
    match (context.input.letter(), shortcut(&context.input)) {
        (Some('r'), _) => Some(Command::Retry),
        (Some('y'), _) if is_question => Some(Command::Exit),
        (Some('n'), _) | (_, Some(Command::AskToExit)) if is_question => Some(Command::Resume),
        // The key that pauses also resumes.
        (_, Some(Command::Pause)) => Some(Command::Resume),
        (_, command) => command,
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
