//! How the computer chooses where a piece is to go, and which press brings it nearer.
//!
//! It tries every column and orientation that it could reach in time, and judges each landing.

use super::grid::{Grid, Landing};
use super::judge::{Aim, Merit};
use super::strength::Habits;
use crate::blocks::rules::{Game, GameButton, Piece, Turn};
use crate::ui::noise;

/// It builds for four lines only while the stack is lower than this.
const SAFE_HEIGHT: i8 = 9;
/// How many of the best moves are judged again with the next piece.
const SHORTLIST_LENGTH: usize = 4;
const MOST_ORIENTATIONS: i32 = 4;
/// [`noise`] is always below this.
const NOISE_RANGE: i32 = 256;

pub struct Press {
    pub button: GameButton,
    /// What the press makes of the piece.
    pub result: Piece,
}

/// The press that brings `piece` nearer to `target`: turns first, and then shifts.
/// `None` when only the drop is left.
pub fn next_press(piece: Piece, target: Piece) -> Option<Press> {
    if piece.orientation != target.orientation {
        let anticlockwise = piece.turned(Turn::Anticlockwise);
        if anticlockwise.orientation == target.orientation {
            Some(Press { button: GameButton::RotateLeft, result: anticlockwise })
        } else {
            Some(Press { button: GameButton::RotateRight, result: piece.turned(Turn::Clockwise) })
        }
    } else if target.pivot.column < piece.pivot.column {
        Some(Press { button: GameButton::Left, result: piece.moved(-1, 0) })
    } else if target.pivot.column > piece.pivot.column {
        Some(Press { button: GameButton::Right, result: piece.moved(1, 0) })
    } else {
        None
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    target: Piece,
    merit: Merit,
}

/// The best candidates so far, best first. It has a fixed size, so that a frame allocates nothing.
#[derive(Default)]
struct Shortlist([Option<Candidate>; SHORTLIST_LENGTH]);

impl Shortlist {
    fn offer(&mut self, candidate: Candidate) {
        let is_beaten = |rival: &Option<Candidate>| match rival {
            Some(rival) => candidate.merit > rival.merit,
            None => true,
        };
        if let Some(place) = self.0.iter().position(is_beaten) {
            // Those from here on move down a place, and the last drops out.
            self.0[place..].rotate_right(1);
            self.0[place] = Some(candidate);
        }
    }

    fn targets(self) -> impl Iterator<Item = Piece> {
        self.0.into_iter().flatten().map(|candidate| candidate.target)
    }
}

/// The thinking about one piece.
pub struct Planner<'a> {
    habits: Habits,
    game: &'a Game,
    grid: Grid,
    aim: Aim,
}

impl<'a> Planner<'a> {
    pub fn new(habits: Habits, game: &'a Game) -> Self {
        let grid = Grid::of(&game.well);
        let height_to_come = game.well.height() + game.incoming as i8;
        let is_safe = height_to_come < SAFE_HEIGHT && !grid.has_holes();
        let aim = if habits.attacks && is_safe { Aim::Build } else { Aim::Survive };
        Self { habits, game, grid, aim }
    }

    /// The column and orientation from which to drop `piece`. If every move loses, it stays put.
    pub fn choose_target(&self, piece: Piece) -> Piece {
        let mut shortlist = Shortlist::default();
        self.for_each_landing(self.grid, piece, |target, landing| {
            let merit = self.aim.merit(landing) + self.whim(target);
            shortlist.offer(Candidate { target, merit });
        });
        let best = if self.habits.looks_ahead {
            shortlist.targets().max_by_key(|&target| self.merit_with_next_piece(target))
        } else {
            shortlist.targets().next()
        };
        best.unwrap_or(piece)
    }

    /// An error of judgement that looks random, but is the same whenever the game is.
    fn whim(&self, target: Piece) -> Merit {
        let moment = self.game.pieces as i32 + self.game.score as i32;
        let move_number =
            i32::from(target.pivot.column) * MOST_ORIENTATIONS + i32::from(target.orientation);
        noise(moment, move_number) * self.habits.carelessness / NOISE_RANGE
    }

    /// The merit of dropping at `target` and then placing the next piece as well as can be.
    /// `None`, which ranks below any merit, if the game would be lost.
    fn merit_with_next_piece(&self, target: Piece) -> Option<Merit> {
        let first = self.grid.land(target)?;
        let next_piece = Piece::entering(self.game.next, self.grid.columns());
        let mut best_second = None;
        self.for_each_landing(first.grid, next_piece, |_, second| {
            best_second = best_second.max(Some(self.aim.merit(second)));
        });
        Some(self.aim.landing_merit(&first) + best_second?)
    }

    /// Visits each place that `piece` can be steered to in time, with what a drop there leads to.
    fn for_each_landing(&self, grid: Grid, piece: Piece, mut visit: impl FnMut(Piece, &Landing)) {
        let orientations = piece.shape.orientations().len() as u8;
        for column in 0..grid.columns() {
            for orientation in 0..orientations {
                let mut target = Piece { orientation, ..piece };
                target.pivot.column = column;
                if let Some(arrived) = self.rehearse(&grid, piece, target)
                    && let Some(landing) = grid.land(arrived)
                {
                    visit(arrived, &landing);
                }
            }
        }
    }

    /// Tries the presses that lead to `target`, at this player's pace, while the piece falls.
    /// Returns the piece after the last of them, or `None` if the stack gets in the way.
    fn rehearse(&self, grid: &Grid, mut piece: Piece, target: Piece) -> Option<Piece> {
        let frames_per_row = u32::from(self.game.frames_per_row());
        let mut frame_of_press = self.habits.frames_to_think;
        let mut rows_fallen = 0;
        while grid.has_room_for(piece) {
            if next_press(piece, target).is_none() {
                return Some(piece);
            }
            while rows_fallen < frame_of_press / frames_per_row {
                piece = piece.lowered();
                rows_fallen += 1;
                if !grid.has_room_for(piece) {
                    return None;
                }
            }
            piece = next_press(piece, target)?.result;
            frame_of_press += self.habits.frames_per_press;
        }
        None
    }
}
