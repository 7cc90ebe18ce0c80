//! The computer player. It sees the well, the pieces that are shown, and presses a person's buttons.

mod grid;
mod judge;
mod planner;
mod strength;

use super::rules::{Buttons, Game, GameButton, Piece};
use planner::{Move, Planner, next_press};
use strength::Habits;
pub use strength::Strength;

#[derive(Clone, Copy)]
struct Plan {
    /// How many pieces had landed when it was made. Once another has, the plan is out of date.
    pieces_landed: u32,
    chosen: Move,
}

pub struct Computer {
    habits: Habits,
    plan: Option<Plan>,
    frames_to_wait: u32,
}

impl Computer {
    /// A player in a match.
    pub fn opponent(strength: Strength) -> Self {
        Self { habits: strength.habits(), plan: None, frames_to_wait: 0 }
    }

    /// A player on its own. With nobody to send rows to, it takes no risks for four lines.
    pub fn alone(strength: Strength) -> Self {
        let mut computer = Self::opponent(strength);
        computer.habits.attacks = false;
        computer
    }

    /// This frame's buttons.
    pub fn play(&mut self, game: &Game) -> Buttons {
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        let Some(piece) = game.piece() else {
            self.plan = None;
            return Buttons::NONE;
        };
        let plan = match self.plan {
            Some(plan) if plan.pieces_landed == game.pieces => plan,
            _ => self.make_plan(game, piece),
        };
        if self.frames_to_wait > 0 {
            return Buttons::NONE;
        }
        self.frames_to_wait = self.habits.frames_per_press;
        // Hold works once for each piece, so this is not pressed again.
        if plan.chosen.holds_first && game.can_hold {
            return Buttons::tap(GameButton::Hold);
        }
        Buttons::tap(next_press(piece, plan.chosen.target).unwrap_or(GameButton::Drop))
    }

    fn make_plan(&mut self, game: &Game, piece: Piece) -> Plan {
        let chosen = Planner::new(self.habits, game).choose_move(piece);
        let plan = Plan { pieces_landed: game.pieces, chosen };
        self.plan = Some(plan);
        self.frames_to_wait = self.frames_to_wait.max(self.habits.frames_to_think);
        plan
    }
}
