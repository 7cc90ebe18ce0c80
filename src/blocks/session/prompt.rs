//! A menu that holds a game up: the pause, or a question before the game is left.

use retrace_hal::vga::Canvas;

use super::pause::Pause;
use crate::ui::Context;
use crate::ui::menu::Dialog;

/// `C` is what the game's rows ask of it.
pub enum Prompt<C: 'static> {
    Pause(Pause<C>),
    /// With the command of each of its two answers.
    Question(Dialog, [C; 2]),
}

impl<C: Copy> Prompt<C> {
    /// Moves the arrow, and returns the command of the row that was chosen, if one was.
    pub fn update(&mut self, context: &mut Context) -> Option<C> {
        match self {
            Self::Pause(pause) => pause.update(context),
            Self::Question(dialog, answers) => dialog.update(context).map(|row| answers[row]),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Pause(pause) => pause.draw(canvas, context),
            Self::Question(dialog, _) => dialog.draw(canvas),
        }
    }
}
