//! What a player can ask for during a game of CoTris, by a shortcut or from a dialog.

use retrace_hal::keyboard::Key;
use retrace_hal::vga::Canvas;

use crate::blocks::PadMap;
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
}

/// A dialog that holds the game up.
pub struct Prompt {
    dialog: Dialog,
    /// The command of each of its rows.
    commands: &'static [Command],
}

impl Prompt {
    pub fn pause() -> Self {
        Self {
            dialog: Dialog::new("Paused", &["Resume", "Save game", "Sound on/off", "Exit game"]),
            commands: &[Command::Resume, Command::Save, Command::ToggleSound, Command::AskToExit],
        }
    }

    pub fn exit_question() -> Self {
        Self {
            dialog: Dialog::new("Abandon this game?", &["No, play on", "Yes, abandon it"]),
            commands: &[Command::Resume, Command::Exit],
        }
    }

    pub fn is_exit_question(&self) -> bool {
        self.commands.contains(&Command::Exit)
    }

    /// Moves the arrow, and returns the command that was chosen or typed, if one was.
    pub fn update(&mut self, context: &mut Context) -> Option<Command> {
        if let Some(row) = self.dialog.update(context) {
            return Some(self.commands[row]);
        }
        let input = &context.input;
        if self.is_exit_question() {
            if input.letter() == Some('y') {
                return Some(Command::Exit);
            }
            if input.letter() == Some('n') || input.nav() == Some(Nav::Back) {
                return Some(Command::Resume);
            }
        }
        match shortcut(input) {
            // The key that pauses also resumes.
            Some(Command::Pause) => Some(Command::Resume),
            command => command,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.dialog.draw(canvas);
    }
}

/// The command for this frame of a game that is running. An interruption pauses it.
pub fn command_in_play(input: &Input) -> Option<Command> {
    match shortcut(input) {
        None if input.interrupted => Some(Command::Pause),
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
    } else if is_pressed(Key::P, Key::F4) || input.button() == Some(PadMap::USUAL.pause()) {
        Some(Command::Pause)
    } else if input.nav() == Some(Nav::Back) {
        Some(Command::AskToExit)
    } else {
        None
    }
}
