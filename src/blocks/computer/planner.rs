//! How the computer chooses where a piece is to go, and which press brings it nearer.
//!
//! It tries every column and orientation that it could reach in time, and judges each landing.

use super::grid::{Grid, Landing};
use super::judge::{Aim, Merit};
use super::strength::Habits;
use crate::blocks::rules::{Game, GameButton, Piece, RuleSet, Shape, Turn};
use crate::ui::{NOISE_RANGE, noise};

/// It builds for four lines only while the stack is fewer rows high than this.
const SAFE_HEIGHT: i8 = 9;
/// How many of the best moves are judged again with the next piece.
const SHORTLIST_LENGTH: usize = 4;
const MOST_ORIENTATIONS: i32 = 4;

/// What to do with a piece.
#[derive(Clone, Copy)]
pub struct Move {
    /// Put it aside, and play the one that comes instead.
    pub holds_first: bool,
    /// The column and orientation from which to drop.
    pub target: Piece,
}

/// The press that brings `piece` nearer to `target`: turns first, and then shifts.
/// `None` when only the drop is left.
pub fn next_press(piece: Piece, target: Piece) -> Option<GameButton> {
    if piece.orientation != target.orientation {
        if piece.turned(Turn::Anticlockwise).orientation == target.orientation {
            Some(GameButton::RotateLeft)
        } else {
            Some(GameButton::RotateRight)
        }
    } else if target.pivot.column < piece.pivot.column {
        Some(GameButton::Left)
    } else if target.pivot.column > piece.pivot.column {
        Some(GameButton::Right)
    } else {
        None
    }
}

/// What a turn or a shift makes of `piece`. `None` if there is no room.
fn after_press(grid: &Grid, piece: Piece, button: GameButton) -> Option<Piece> {
    let has_room = |place| grid.has_room_for(place);
    let shifted = match button {
        GameButton::RotateLeft => return piece.turned_where(Turn::Anticlockwise, has_room),
        GameButton::RotateRight => return piece.turned_where(Turn::Clockwise, has_room),
        GameButton::Left => piece.moved(-1, 0),
        _ => piece.moved(1, 0),
    };
    if has_room(shifted) { Some(shifted) } else { None }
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

    fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.0.into_iter().flatten()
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
        // With the rows that the opponent has sent, which have yet to rise.
        let height_to_come = game.well.height() + game.incoming as i8;
        let is_safe = height_to_come < SAFE_HEIGHT && !grid.has_holes();
        let aim = if habits.attacks && is_safe { Aim::Build } else { Aim::Survive };
        Self { habits, game, grid, aim }
    }

    /// If every move loses, the piece stays put.
    pub fn choose_move(&self, piece: Piece) -> Move {
        let kept = self.best_candidate(piece, self.game.next());
        if self.habits.holds
            && self.game.can_hold
            && let Some(swapped) = self.best_after_hold()
            && kept.is_none_or(|kept| swapped.merit > kept.merit)
        {
            return Move { holds_first: true, target: swapped.target };
        }
        Move { holds_first: false, target: kept.map_or(piece, |kept| kept.target) }
    }

    fn best_after_hold(&self) -> Option<Candidate> {
        let queue = self.game.queue();
        match self.game.hold {
            Some(held) => self.best_candidate(self.game.rules.entering(held), queue[0]),
            None => self.best_candidate(self.game.rules.entering(queue[0]), queue[1]),
        }
    }

    /// The best place for `piece`, which `next` will follow.
    fn best_candidate(&self, piece: Piece, next: Shape) -> Option<Candidate> {
        let mut shortlist = Shortlist::default();
        self.for_each_landing(self.grid, piece, |target, landing| {
            let merit = self.aim.merit(landing) + self.whim(target);
            shortlist.offer(Candidate { target, merit });
        });
        if !self.habits.looks_ahead {
            return shortlist.candidates().next();
        }
        let judge_again = |Candidate { target, .. }| {
            let merit = self.merit_with_next_piece(target, next).unwrap_or(Merit::MIN);
            Candidate { target, merit }
        };
        shortlist.candidates().map(judge_again).max_by_key(|candidate| candidate.merit)
    }

    /// An error of judgement that looks random, but is the same whenever the game is.
    fn whim(&self, target: Piece) -> Merit {
        // Any numbers would do that differ from piece to piece, and from move to move.
        let moment = self.game.pieces as i32 + self.game.score as i32;
        let move_number =
            i32::from(target.pivot.column) * MOST_ORIENTATIONS + i32::from(target.orientation);
        noise(moment, move_number) * self.habits.carelessness / NOISE_RANGE
    }

    /// The merit of dropping at `target` and then placing the next piece as well as can be.
    /// `None` if the game would be lost.
    fn merit_with_next_piece(&self, target: Piece, next: Shape) -> Option<Merit> {
        let first = self.grid.land(target)?;
        let next_piece = self.game.rules.entering(next);
        let mut best_second = None;
        self.for_each_landing(first.grid, next_piece, |_, second| {
            best_second = best_second.max(Some(self.aim.merit(second)));
        });
        Some(self.aim.landing_merit(&first) + best_second?)
    }

    /// Visits each place that `piece` can be steered to in time, with what a drop there leads to.
    fn for_each_landing(&self, grid: Grid, piece: Piece, mut visit: impl FnMut(Piece, &Landing)) {
        // An upright modern I at the left wall has its pivot beyond that wall.
        for column in -1..grid.columns() {
            for orientation in 0..piece.orientation_count() {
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
        if !grid.has_room_for(piece) {
            return None;
        }
        while let Some(button) = next_press(piece, target) {
            while rows_fallen < frame_of_press / frames_per_row {
                rows_fallen += 1;
                if grid.has_room_for(piece.lowered()) {
                    piece = piece.lowered();
                } else if piece.rule_set == RuleSet::Classic {
                    // A modern piece would wait there for the next press.
                    return None;
                }
            }
            piece = after_press(grid, piece, button)?;
            frame_of_press += self.habits.frames_per_press;
        }
        Some(piece)
    }
}
