//! What makes the shared falling-block mechanism CoTris.

use crate::blocks::draw::Clearing;
use crate::blocks::rules::{Contest, Game, Obstacles, Pace, RuleSet, Rules, Scoring, ShiftTiming};
use crate::blocks::{Mode, Setup};
use crate::settings::Seed;

/// The manual's game. Only its starting level can be changed.
pub const SETUP: Setup = Setup::new(Mode::CoTris, Clearing::Dominoes);

pub const RULES: Rules = Rules {
    rule_set: RuleSet::Classic,
    columns: 18,
    rows: 16,
    has_pentominoes: true,
    first_level: 1,
    starting_speed: 0,
    pace: Pace::EVERY_TEN_LINES,
    obstacles: Obstacles::Scattered(0),
    goal: None,
    stops_clock: false,
    down_drops: false,
    shift: ShiftTiming::USUAL,
    scoring: &Scoring {
        lines: [100, 200, 300, 400],
        // The level multiplies them without limit.
        highest_multiplier: u64::MAX,
        four_line_bonus: 1000,
        per_row_dropped: 0,
        // I, J, L, O, S, T, Z, P, U, big T, V, plus.
        pieces: [6, 8, 8, 5, 9, 7, 9, 11, 12, 13, 14, 15],
    },
};

/// The game as it stands before its first frame.
pub fn contest(setup: Setup, seed: Seed) -> Contest {
    Contest::Solo(Game::new(Rules { starting_speed: setup.level.into(), ..RULES }, seed))
}
