//! One player's game, a frame at a time.
//!
//! A piece falls and lands, any full rows are cleared, and after a short wait the next one enters.

use retrace_hal::clock::Frames;

use super::buttons::{Buttons, GameButton};
use super::dice::Dice;
use super::events::{Events, FOUR_LINES};
use super::shape::{Piece, Shape, Turn};
use super::shift::Shifter;
use super::stats::Stats;
use super::terms::{Pace, Rules};
use super::well::{RowSet, Well};
use crate::settings::Seed;

/// At each speed, from the slowest up.
const FRAMES_PER_ROW: [u8; 19] = [56, 50, 44, 38, 33, 27, 21, 15, 9, 7, 6, 5, 4, 3, 3, 2, 2, 2, 2];
/// At every speed beyond the table's.
const FASTEST_FRAMES_PER_ROW: u8 = 1;
/// While Down is held.
const HURRIED_FRAMES_PER_ROW: u8 = 2;
/// The first piece waits this long for the player, or until a button is pressed.
const FIRST_PIECE_HANG_FRAMES: u8 = 70;
/// How long [`Phase::Waiting`] lasts.
const WAITING_FRAMES: u8 = 10;
/// How long [`Phase::Clearing`] lasts.
pub const CLEARING_FRAMES: u8 = 35;

/// What a game is doing. Each `frames` counts those that have passed in the phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Falling(Piece),
    /// The full `rows` are still in the well.
    Clearing {
        rows: RowSet,
        frames: u8,
    },
    /// Between one piece and the next.
    Waiting {
        frames: u8,
    },
    Over {
        won: bool,
        frames: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rules: Rules,
    pub well: Well,
    pub phase: Phase,
    pub next: Shape,
    pub score: u64,
    pub lines: u32,
    /// Those that have landed.
    pub pieces: u32,
    /// The time that the player sees. It stands still while lines are cleared.
    pub clock: Frames,
    /// Rows that an opponent has sent, which rise before the next piece.
    pub incoming: u8,
    pub stats: Stats,
    /// The level counted from 0, whatever the game calls its slowest.
    speed: u32,
    shifter: Shifter,
    hang_frames_left: u8,
    frames_since_fall: u8,
    /// The rows fallen since Down was pressed for this piece, while it stays held.
    hurried_rows: Option<u8>,
    piece_dice: Dice,
    /// Apart from the pieces' dice, so that obstacles never change the pieces.
    obstacle_dice: Dice,
}

impl Game {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let mut piece_dice = Dice::new(seed);
        // Flipping every bit gives a second seed, unlike the first.
        let mut obstacle_dice = Dice::new(Seed(!seed.0));
        let mut well = Well::new(rules.columns, rules.rows);
        for _ in 0..rules.obstacle_rows {
            well.raise_scattered(&mut obstacle_dice);
        }
        let mut game = Self {
            rules,
            well,
            phase: Phase::Waiting { frames: 0 },
            next: piece_dice.deal(rules.has_pentominoes, None),
            score: 0,
            lines: 0,
            pieces: 0,
            clock: Frames(0),
            incoming: 0,
            stats: Stats::default(),
            speed: rules.starting_speed,
            shifter: Shifter::default(),
            hang_frames_left: FIRST_PIECE_HANG_FRAMES,
            frames_since_fall: 0,
            hurried_rows: None,
            piece_dice,
            obstacle_dice,
        };
        game.bring_next_piece(&mut Events::default());
        game
    }

    pub fn level(&self) -> u32 {
        self.rules.first_level + self.speed
    }

    pub fn frames_per_row(&self) -> u8 {
        FRAMES_PER_ROW.get(self.speed as usize).copied().unwrap_or(FASTEST_FRAMES_PER_ROW)
    }

    /// The piece that is falling, if one is.
    pub fn piece(&self) -> Option<Piece> {
        if let Phase::Falling(piece) = self.phase { Some(piece) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Over { won: true, .. })
    }

    /// Runs a frame, and says what happened in it.
    pub fn step(&mut self, buttons: Buttons) -> Events {
        let mut events = Events::default();
        self.count_frame();
        if self.piece().is_none() {
            self.shifter.step_without_piece(buttons, self.rules.shift);
        }
        match &mut self.phase {
            Phase::Falling(piece) => {
                let piece = *piece;
                self.play_piece(piece, buttons, &mut events);
            }
            Phase::Clearing { rows, frames } => {
                *frames += 1;
                if *frames == CLEARING_FRAMES {
                    self.well.remove(*rows);
                    self.finish_clearing(&mut events);
                }
            }
            Phase::Waiting { frames } => {
                *frames += 1;
                if *frames == WAITING_FRAMES {
                    self.bring_next_piece(&mut events);
                }
            }
            Phase::Over { frames, .. } => *frames = frames.saturating_add(1),
        }
        events
    }

    fn count_frame(&mut self) {
        if !self.is_over() {
            self.stats.frames.0 += 1;
        }
        if matches!(self.phase, Phase::Falling(_) | Phase::Waiting { .. }) {
            self.clock.0 += 1;
        }
    }

    /// Applies the buttons in a fixed order: drop, turn, shift, then fall.
    fn play_piece(&mut self, mut piece: Piece, buttons: Buttons, events: &mut Events) {
        if buttons.pressed.any() {
            self.hang_frames_left = 0;
        }
        if self.is_drop(buttons) {
            self.shifter.step_without_piece(buttons, self.rules.shift);
            let landed = self.well.resting_place(piece);
            let rows_dropped = (landed.pivot.row - piece.pivot.row) as u8;
            self.land(landed, rows_dropped, events);
            return;
        }
        if let Some(turn) = wanted_turn(buttons) {
            let turned = piece.turned(turn);
            events.turned = move_if_room(&self.well, &mut piece, turned);
        }
        self.shifter.step(buttons, self.rules.shift, |columns| {
            let shifted = piece.moved(columns, 0);
            let has_moved = move_if_room(&self.well, &mut piece, shifted);
            events.shifted |= has_moved;
            has_moved
        });
        self.phase = Phase::Falling(piece);
        self.follow_down_button(buttons);
        self.fall(piece, events);
    }

    fn is_drop(&self, buttons: Buttons) -> bool {
        let is_drop_by_down = self.rules.down_drops && buttons.pressed.has(GameButton::Down);
        buttons.pressed.has(GameButton::Drop) || is_drop_by_down
    }

    /// Only a fresh press hurries a piece, so a Down left over from the last one does no harm.
    fn follow_down_button(&mut self, buttons: Buttons) {
        if buttons.pressed.has(GameButton::Down) {
            self.hurried_rows = Some(0);
        } else if !buttons.held.has(GameButton::Down) {
            self.hurried_rows = None;
        }
    }

    /// Moves the piece down a row if it is time to, or lands it if it cannot go.
    fn fall(&mut self, piece: Piece, events: &mut Events) {
        if self.hang_frames_left > 0 {
            self.hang_frames_left -= 1;
            return;
        }
        let mut frames_per_row = self.frames_per_row();
        if self.hurried_rows.is_some() {
            frames_per_row = frames_per_row.min(HURRIED_FRAMES_PER_ROW);
        }
        self.frames_since_fall += 1;
        if self.frames_since_fall < frames_per_row {
            return;
        }
        self.frames_since_fall = 0;
        if self.well.has_room_for(piece.lowered()) {
            self.phase = Phase::Falling(piece.lowered());
            if let Some(rows) = &mut self.hurried_rows {
                *rows += 1;
            }
        } else {
            self.land(piece, self.hurried_rows.unwrap_or(0), events);
        }
    }

    fn land(&mut self, piece: Piece, rows_dropped: u8, events: &mut Events) {
        self.well.settle(piece);
        self.pieces += 1;
        events.landed = true;

        // A piece with a cell above the well ends the game, and makes no line.
        let sticks_out = piece.cells().any(|at| at.is_above_well());
        let full_rows = if sticks_out { RowSet::default() } else { self.well.full_rows() };
        events.lines = full_rows.count();
        // The points come first, since they use the level at which the piece landed.
        self.add_points_and_lines(piece.shape, rows_dropped, events.lines);
        self.raise_level(events);

        if sticks_out {
            self.lose(events);
        } else if events.lines > 0 {
            self.phase = Phase::Clearing { rows: full_rows, frames: 0 };
        } else {
            self.phase = Phase::Waiting { frames: 0 };
        }
    }

    fn add_points_and_lines(&mut self, shape: Shape, rows_dropped: u8, lines: u8) {
        let scoring = self.rules.scoring;
        self.score += scoring.for_landing(shape, rows_dropped);
        self.score += scoring.for_lines(lines, self.speed);
        self.lines += u32::from(lines);
        if lines == FOUR_LINES {
            self.stats.lines_in_fours += u32::from(lines);
        }
    }

    /// A game that started at a high level stays there until play has earned a higher one.
    fn raise_level(&mut self, events: &mut Events) {
        let earned_speed = match self.rules.pace {
            Pace::Lines(lines_per_level) => self.lines / lines_per_level,
            Pace::Frames(frames_per_level) => self.stats.frames.0 as u32 / frames_per_level,
        };
        if earned_speed > self.speed {
            self.speed = earned_speed;
            events.levelled_up = true;
        }
    }

    fn finish_clearing(&mut self, events: &mut Events) {
        if self.rules.goal_lines.is_some_and(|goal| self.lines >= goal) {
            self.win(events);
        } else {
            self.phase = Phase::Waiting { frames: 0 };
        }
    }

    fn bring_next_piece(&mut self, events: &mut Events) {
        let raised_height = self.well.height() as u8 + self.incoming;
        let overflows = raised_height > self.well.rows() as u8;
        self.raise_incoming_rows(events);

        let piece = Piece::entering(self.next, self.well.columns());
        if overflows || !self.well.has_room_for(piece) {
            self.lose(events);
            return;
        }
        self.next = self.piece_dice.deal(self.rules.has_pentominoes, Some(piece.shape));
        self.phase = Phase::Falling(piece);
        self.frames_since_fall = 0;
        self.hurried_rows = None;
        self.stats.count_dealt(piece.shape);
    }

    /// Rows that rise together have their gap in one column.
    fn raise_incoming_rows(&mut self, events: &mut Events) {
        if self.incoming == 0 {
            return;
        }
        let gap = self.obstacle_dice.roll(self.well.columns() as u32) as i8;
        for _ in 0..self.incoming {
            self.well.raise(|column| column == gap);
        }
        self.incoming = 0;
        events.raised = true;
    }

    pub(super) fn win(&mut self, events: &mut Events) {
        self.phase = Phase::Over { won: true, frames: 0 };
        events.won = true;
    }

    fn lose(&mut self, events: &mut Events) {
        self.phase = Phase::Over { won: false, frames: 0 };
        events.lost = true;
    }
}

/// Both turning buttons at once turn the piece clockwise, so one key can be bound to both.
fn wanted_turn(buttons: Buttons) -> Option<Turn> {
    if buttons.pressed.has(GameButton::RotateRight) {
        Some(Turn::Clockwise)
    } else if buttons.pressed.has(GameButton::RotateLeft) {
        Some(Turn::Anticlockwise)
    } else {
        None
    }
}

/// Makes `piece` into `wanted` if the well has room, and says whether that changed it.
fn move_if_room(well: &Well, piece: &mut Piece, wanted: Piece) -> bool {
    // A shape with one orientation is the same after a turn, which then counts as none.
    let can_move = wanted != *piece && well.has_room_for(wanted);
    if can_move {
        *piece = wanted;
    }
    can_move
}
