//! One player's game, a frame at a time.

use retrace_hal::clock::Frames;

use super::dealer::Dice;
use super::shift::Shifter;
use super::{Button, Input, Pace, Piece, RowSet, Rules, Shape, Stats, Turn, Well};
use crate::settings::Seed;

/// From the slowest level up. Beyond the end a piece falls a row every frame.
const FRAMES_PER_ROW: [u8; 19] = [56, 50, 44, 38, 33, 27, 21, 15, 9, 7, 6, 5, 4, 3, 3, 2, 2, 2, 2];
const HURRIED_FRAMES_PER_ROW: u8 = 2;
const FIRST_PIECE_HANG_FRAMES: u8 = 70;
const ENTRY_FRAMES: u8 = 10;
pub const CLEARING_FRAMES: u8 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Falling(Piece),
    /// The full rows are still in the well.
    Clearing {
        rows: RowSet,
        frames: u8,
    },
    Waiting {
        frames: u8,
    },
    Over {
        won: bool,
        frames: u8,
    },
}

/// What happened in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    pub shifted: bool,
    pub turned: bool,
    pub landed: bool,
    pub lines: u8,
    pub levelled_up: bool,
    pub raised: bool,
    pub won: bool,
    pub lost: bool,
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
    /// Stands still while lines are cleared.
    pub clock: Frames,
    /// Rows that an opponent has sent, which rise before the next piece.
    pub incoming: u8,
    pub stats: Stats,
    /// The level, counted from the slowest.
    speed: u32,
    shifter: Shifter,
    hang_frames: u8,
    frames_since_fall: u8,
    /// The rows fallen since Down was pressed for this piece, while it stays held.
    hurried_rows: Option<u8>,
    piece_dice: Dice,
    /// Apart from the pieces' dice, so that obstacles never change the pieces.
    obstacle_dice: Dice,
}

impl Game {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (mut piece_dice, mut obstacle_dice) = (Dice::new(seed), Dice::new(Seed(!seed.0)));
        let mut well = Well::new(rules.columns, rules.rows);
        (0..rules.obstacle_rows).for_each(|_| well.raise_scattered(&mut obstacle_dice));
        let mut game = Self {
            rules,
            well,
            phase: Phase::Waiting { frames: 0 },
            next: piece_dice.deal(rules.extra_shapes, None),
            score: 0,
            lines: 0,
            pieces: 0,
            clock: Frames(0),
            incoming: 0,
            stats: Stats::default(),
            speed: rules.starting_speed,
            shifter: Shifter::default(),
            hang_frames: FIRST_PIECE_HANG_FRAMES,
            frames_since_fall: 0,
            hurried_rows: None,
            piece_dice,
            obstacle_dice,
        };
        game.bring_next(&mut Events::default());
        game
    }

    pub fn level(&self) -> u32 {
        self.rules.first_level + self.speed
    }

    pub fn frames_per_row(&self) -> u8 {
        FRAMES_PER_ROW.get(self.speed as usize).copied().unwrap_or(1)
    }

    pub fn piece(&self) -> Option<Piece> {
        if let Phase::Falling(piece) = self.phase { Some(piece) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Over { won: true, .. })
    }

    pub fn step(&mut self, input: Input) -> Events {
        let mut events = Events::default();
        self.stats.frames.0 += u64::from(!self.is_over());
        self.clock.0 += u64::from(matches!(self.phase, Phase::Falling(_) | Phase::Waiting { .. }));
        if self.piece().is_none() {
            self.shifter.step(input, self.rules.shift, |_| false);
        }
        match self.phase {
            Phase::Falling(piece) => self.steer(piece, input, &mut events),
            Phase::Clearing { rows, frames } if frames + 1 == CLEARING_FRAMES => {
                self.finish_clearing(rows, &mut events)
            }
            Phase::Clearing { rows, frames } => {
                self.phase = Phase::Clearing { rows, frames: frames + 1 }
            }
            Phase::Waiting { frames } if frames + 1 == ENTRY_FRAMES => self.bring_next(&mut events),
            Phase::Waiting { frames } => self.phase = Phase::Waiting { frames: frames + 1 },
            Phase::Over { won, frames } => {
                self.phase = Phase::Over { won, frames: frames.saturating_add(1) }
            }
        }
        events
    }

    /// Drop, rotate, shift, then fall.
    fn steer(&mut self, mut piece: Piece, input: Input, events: &mut Events) {
        let pressed = |button| input.pressed.has(button);
        if input.pressed.any() {
            self.hang_frames = 0;
        }
        if pressed(Button::Drop) || (self.rules.down_drops && pressed(Button::Down)) {
            self.shifter.step(input, self.rules.shift, |_| false);
            let rest = self.well.resting_place(piece);
            return self.land(rest, (rest.pivot.row - piece.pivot.row) as u8, events);
        }
        let well = &self.well;
        let mut attempt = |change: &dyn Fn(Piece) -> Piece| {
            let allowed = well.has_room_for(change(piece)) && change(piece) != piece;
            piece = if allowed { change(piece) } else { piece };
            allowed
        };
        if pressed(Button::RotateRight) || pressed(Button::RotateLeft) {
            let turn =
                if pressed(Button::RotateRight) { Turn::Clockwise } else { Turn::Anticlockwise };
            events.turned = attempt(&|piece| piece.turned(turn));
        }
        self.shifter.step(input, self.rules.shift, |columns| {
            let moved = attempt(&|piece| piece.moved(columns, 0));
            events.shifted |= moved;
            moved
        });
        self.phase = Phase::Falling(piece);
        self.fall(piece, input, events);
    }

    fn fall(&mut self, piece: Piece, input: Input, events: &mut Events) {
        self.hurried_rows = if input.pressed.has(Button::Down) {
            Some(0)
        } else {
            self.hurried_rows.filter(|_| input.held.has(Button::Down))
        };
        if self.hang_frames > 0 {
            self.hang_frames -= 1;
            return;
        }
        self.frames_since_fall += 1;
        let longest = if self.hurried_rows.is_some() { HURRIED_FRAMES_PER_ROW } else { u8::MAX };
        if self.frames_since_fall < self.frames_per_row().min(longest) {
            return;
        }
        self.frames_since_fall = 0;
        if self.well.has_room_for(piece.moved(0, 1)) {
            self.phase = Phase::Falling(piece.moved(0, 1));
            self.hurried_rows = self.hurried_rows.map(|rows| rows + 1);
        } else {
            self.land(piece, self.hurried_rows.unwrap_or(0), events);
        }
    }

    fn land(&mut self, piece: Piece, rows_dropped: u8, events: &mut Events) {
        self.well.settle(piece);
        self.pieces += 1;
        events.landed = true;
        let sticks_out = piece.cells().any(|at| at.row < 0);
        let rows = if sticks_out { RowSet::default() } else { self.well.full_rows() };
        events.lines = rows.count();
        self.score +=
            self.rules.scoring.landing(piece.shape, rows_dropped, events.lines, self.speed);
        self.lines += u32::from(events.lines);
        self.stats.lines_in_fours += if events.lines == 4 { 4 } else { 0 };
        let earned = match self.rules.pace {
            Pace::Lines(lines) => self.lines / lines,
            Pace::Frames(frames) => self.stats.frames.0 as u32 / frames,
        };
        events.levelled_up = earned > self.speed;
        self.speed = self.speed.max(earned);
        self.phase = if events.lines > 0 {
            Phase::Clearing { rows, frames: 0 }
        } else {
            Phase::Waiting { frames: 0 }
        };
        if sticks_out {
            self.end(false, events);
        }
    }

    fn finish_clearing(&mut self, rows: RowSet, events: &mut Events) {
        self.well.remove(rows);
        self.phase = Phase::Waiting { frames: 0 };
        if self.rules.goal_lines.is_some_and(|goal| self.lines >= goal) {
            self.end(true, events);
        }
    }

    fn bring_next(&mut self, events: &mut Events) {
        let overflows = self.well.height() as u8 + self.incoming > self.well.rows() as u8;
        if self.incoming > 0 {
            let gap = self.obstacle_dice.roll(self.well.columns() as u32) as i8;
            (0..std::mem::take(&mut self.incoming))
                .for_each(|_| self.well.raise(|column| column == gap));
            events.raised = true;
        }
        let piece = Piece::entering(self.next, self.well.columns());
        if overflows || !self.well.has_room_for(piece) {
            return self.end(false, events);
        }
        self.next = self.piece_dice.deal(self.rules.extra_shapes, Some(piece.shape));
        (self.phase, self.frames_since_fall, self.hurried_rows) = (Phase::Falling(piece), 0, None);
        self.stats.deal(piece.shape);
    }

    pub(super) fn end(&mut self, won: bool, events: &mut Events) {
        self.phase = Phase::Over { won, frames: 0 };
        (events.won, events.lost) = (won, !won);
    }
}
