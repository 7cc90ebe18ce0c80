//! The computer player. It sees the well, the piece and the next one, and presses a person's buttons.

mod judge;

use super::rules::{Button, Game, Input, Piece, Shape, Turn};
use crate::settings::choices;
use crate::ui::noise;
use judge::{Grid, Landing};

/// It builds for four lines only while the stack is lower than this.
const SAFE_HEIGHT: i8 = 9;
/// How many of the best moves are judged again with the next piece.
const SHORTLIST: usize = 4;

choices! {
    Strength { Novice = 1 "Novice", Amateur = 2 "Amateur", Regular = 3 "Regular", Expert = 4 "Expert", Master = 5 "Master" }
}

struct Habits {
    /// Five frames between presses is 14 a second.
    frames_per_press: u32,
    frames_to_think: u32,
    /// How far its judgement strays, in hundredths of a point.
    carelessness: i32,
    looks_ahead: bool,
    attacks: bool,
}

impl Strength {
    fn habits(self) -> Habits {
        let (frames_per_press, frames_to_think, carelessness) = match self {
            Self::Novice => (26, 60, 15_000),
            Self::Amateur => (17, 35, 8000),
            Self::Regular => (11, 20, 4000),
            Self::Expert => (8, 10, 1000),
            Self::Master => (5, 0, 0),
        };
        Habits {
            frames_per_press,
            frames_to_think,
            carelessness,
            looks_ahead: self == Self::Master,
            attacks: matches!(self, Self::Expert | Self::Master),
        }
    }
}

pub struct Computer {
    habits: Habits,
    /// The count of landed pieces when the plan was made, and where the piece is to go.
    plan: Option<(u32, Piece)>,
    frames_to_wait: u32,
}

/// The press that brings `piece` nearer to `target`, and what it makes of the piece.
fn next_press(piece: Piece, target: Piece) -> Option<(Button, Piece)> {
    let anticlockwise = piece.turned(Turn::Anticlockwise);
    match target.pivot.column - piece.pivot.column {
        _ if anticlockwise.orientation == target.orientation
            && piece.orientation != target.orientation =>
        {
            Some((Button::RotateLeft, anticlockwise))
        }
        _ if piece.orientation != target.orientation => {
            Some((Button::RotateRight, piece.turned(Turn::Clockwise)))
        }
        ..0 => Some((Button::Left, piece.moved(-1, 0))),
        0 => None,
        1.. => Some((Button::Right, piece.moved(1, 0))),
    }
}

impl Computer {
    /// It goes for several lines at once only where that hurts an opponent.
    pub fn new(strength: Strength, has_opponent: bool) -> Self {
        let habits = strength.habits();
        Self {
            habits: Habits { attacks: habits.attacks && has_opponent, ..habits },
            plan: None,
            frames_to_wait: 0,
        }
    }

    /// This frame's buttons.
    pub fn play(&mut self, game: &Game) -> Input {
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        let Some(piece) = game.piece() else {
            self.plan = None;
            return Input::default();
        };
        let target = match self.plan {
            Some((pieces, target)) if pieces == game.pieces => target,
            _ => {
                self.frames_to_wait = self.frames_to_wait.max(self.habits.frames_to_think);
                self.plan.insert((game.pieces, self.choose(game, piece))).1
            }
        };
        if self.frames_to_wait > 0 {
            return Input::default();
        }
        self.frames_to_wait = self.habits.frames_per_press;
        Input::tap(next_press(piece, target).map_or(Button::Drop, |(button, _)| button))
    }

    fn choose(&self, game: &Game, piece: Piece) -> Piece {
        let grid = Grid::of(&game.well);
        let is_building = self.habits.attacks
            && game.well.height() + (game.incoming as i8) < SAFE_HEIGHT
            && !grid.has_holes();
        let mut shortlist: [Option<(i32, Piece)>; SHORTLIST] = [None; SHORTLIST];
        for (target, landing) in self.landings(game, grid, piece) {
            let whim = noise(
                game.pieces as i32 + game.score as i32,
                i32::from(target.pivot.column) * 4 + i32::from(target.orientation),
            );
            let merit = move_merit(&landing, is_building)
                + position_merit(landing.grid, is_building)
                + whim * self.habits.carelessness / 256;
            if let Some(place) =
                shortlist.iter().position(|rival| rival.is_none_or(|(best, _)| merit > best))
            {
                shortlist[place..].rotate_right(1);
                shortlist[place] = Some((merit, target));
            }
        }
        let considered = shortlist
            .into_iter()
            .flatten()
            .map(|(_, target)| target)
            .take(if self.habits.looks_ahead { SHORTLIST } else { 1 });
        let outlook = |target: &Piece| {
            Some(self.habits.looks_ahead)
                .filter(|&ahead| ahead)
                .and_then(|_| self.best_sequel(game, grid.land(*target)?, game.next, is_building))
        };
        considered.max_by_key(outlook).unwrap_or(piece)
    }

    fn best_sequel(
        &self,
        game: &Game,
        first: Landing,
        next: Shape,
        is_building: bool,
    ) -> Option<i32> {
        let sequels = self.landings(game, first.grid, Piece::entering(next, game.well.columns()));
        let best = sequels
            .map(|(_, second)| {
                move_merit(&second, is_building) + position_merit(second.grid, is_building)
            })
            .max()?;
        Some(move_merit(&first, is_building) + best)
    }

    /// Each place that the piece can be steered to in time, and what comes of dropping it there.
    fn landings(
        &self,
        game: &Game,
        grid: Grid,
        piece: Piece,
    ) -> impl Iterator<Item = (Piece, Landing)> {
        let columns =
            (0..game.well.columns()).map(move |column| piece.moved(column - piece.pivot.column, 0));
        let targets = columns.flat_map(|moved| {
            (0..moved.shape.orientations().len() as u8)
                .map(move |orientation| Piece { orientation, ..moved })
        });
        let frames_per_row = u32::from(game.frames_per_row());
        targets
            .filter_map(move |target| self.steer(grid, piece, target, frames_per_row))
            .filter_map(move |arrived| Some((arrived, grid.land(arrived)?)))
    }

    /// Rehearses the presses while the piece falls.
    fn steer(
        &self,
        grid: Grid,
        mut piece: Piece,
        target: Piece,
        frames_per_row: u32,
    ) -> Option<Piece> {
        let (mut frame, mut fallen) = (self.habits.frames_to_think, 0);
        while let Some((button, _)) = next_press(piece, target).filter(|_| grid.has_room_for(piece))
        {
            while fallen < frame / frames_per_row {
                (piece, fallen) = (
                    Some(piece.moved(0, 1)).filter(|&lower| grid.has_room_for(lower))?,
                    fallen + 1,
                );
            }
            piece = next_press(piece, target).filter(|(pressed, _)| *pressed == button)?.1;
            frame += self.habits.frames_per_press;
        }
        grid.has_room_for(piece).then_some(piece)
    }
}

/// A builder keeps the last column clear for an I, and spends no line alone.
fn move_merit(landing: &Landing, is_building: bool) -> i32 {
    const BUILDERS_VIEW_OF_LINES: [i32; 5] = [0, -9000, -7000, -5000, 30_000];
    landing.merit + if is_building { BUILDERS_VIEW_OF_LINES[landing.lines as usize] } else { 0 }
}

fn position_merit(grid: Grid, is_building: bool) -> i32 {
    const CELL_IN_SHAFT: i32 = -7000;
    let (stack, in_shaft) = grid.without_last_column();
    if is_building { stack.merit() + CELL_IN_SHAFT * in_shaft } else { grid.merit() }
}
