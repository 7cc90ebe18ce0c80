//! One player's game, a frame at a time.
//!
//! A piece falls and lands, any full rows are cleared, and after a short wait the next one enters.
//!
//! There are 70 frames to a second. The timings are listed in `docs/rulings.md`.

mod entry;
mod steering;

use retrace_hal::clock::Frames;

use super::buttons::{Buttons, GameButton};
use super::dealer::Dealer;
use super::dice::Dice;
use super::events::{Events, FOUR_LINES};
use super::lock::LockDelay;
use super::rule_set::RuleSet;
use super::shape::{Piece, Shape};
use super::shift::Shifter;
use super::stats::Stats;
use super::terms::{Goal, Pace, Rules};
use super::well::{RowSet, Well};
use crate::settings::Seed;
use entry::EarlyPresses;

/// At each speed, from the slowest up. The first ten take as long as on the NES. The rest steepen
/// so that 130 lines is mastery, as Tetris's original manual says.
const FRAMES_PER_ROW: [u8; 19] = [56, 50, 44, 38, 33, 27, 21, 15, 9, 7, 6, 5, 4, 3, 3, 2, 2, 2, 2];
/// At every speed beyond the table's.
const FASTEST_FRAMES_PER_ROW: u8 = 1;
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
    /// The shape that has been put aside.
    pub hold: Option<Shape>,
    /// Hold works once between one landing and the next, and only under the modern rules.
    pub can_hold: bool,
    pub score: u64,
    pub lines: u32,
    /// Those that have landed.
    pub pieces: u32,
    /// The time of play, less that in which lines were cleared.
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
    lock_delay: LockDelay,
    early_presses: EarlyPresses,
    dealer: Dealer,
    /// Separate from the dealer's dice, so that obstacles never change which pieces come.
    obstacle_dice: Dice,
}

impl Game {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        // Flipping every bit gives a second seed, unlike the first.
        let mut obstacle_dice = Dice::new(Seed(!seed.0));
        let mut well = Well::new(rules.columns, rules.rows);
        well.lay(rules.obstacles, &mut obstacle_dice);
        let mut game = Self {
            rules,
            well,
            phase: Phase::Waiting { frames: 0 },
            hold: None,
            can_hold: false,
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
            lock_delay: LockDelay::at_row(0),
            early_presses: EarlyPresses::default(),
            dealer: Dealer::new(rules, seed),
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

    /// The time that the player sees, and that tables keep.
    pub fn time(&self) -> Frames {
        if self.rules.stops_clock { self.clock } else { self.stats.frames }
    }

    /// The shapes to come that the player may see: one, or three under the modern rules.
    pub fn queue(&self) -> &[Shape] {
        self.dealer.shown()
    }

    pub fn next(&self) -> Shape {
        self.queue()[0]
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
    pub fn step(&mut self, mut buttons: Buttons) -> Events {
        if self.rules.rule_set == RuleSet::Classic {
            // These rules have no Hold, so pressing it must not even end the first piece's wait.
            buttons = buttons.without(GameButton::Hold);
        }
        let mut events = Events::default();
        self.count_frame();
        if self.piece().is_none() {
            self.shifter.step_without_piece(buttons, self.rules.shift);
            if self.rules.rule_set == RuleSet::Modern {
                self.early_presses.note(buttons);
            }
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
        let has_reached_goal = match self.rules.goal {
            Some(Goal::Lines(lines)) => self.lines >= lines,
            Some(Goal::Dig) => self.well.obstacle_rows() == 0,
            None => false,
        };
        if has_reached_goal {
            self.win(events);
        } else {
            self.phase = Phase::Waiting { frames: 0 };
        }
    }

    pub(super) fn win(&mut self, events: &mut Events) {
        self.phase = Phase::Over { won: true, frames: 0 };
        events.won = true;
    }

    pub(super) fn lose(&mut self, events: &mut Events) {
        self.phase = Phase::Over { won: false, frames: 0 };
        events.lost = true;
    }
}
