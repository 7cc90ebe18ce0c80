//! What makes the shared mechanism Tetris.

use crate::blocks::rules::{Contest, Game, Match, Pace, Rules, Scoring, Shape, ShiftTiming};
use crate::blocks::{Mode, Setup};
use crate::settings::Seed;

pub const COLUMNS: i8 = 10;
pub const ROWS: i8 = 20;
const GOAL_LINES: u32 = 25;
/// A match speeds up by the clock, every 15 s, so that clearing lines is never a drawback.
const MATCH_FRAMES_PER_LEVEL: u32 = 1050;

const SCORING: Scoring = Scoring {
    lines: [40, 100, 300, 1200],
    highest_multiplier: 10,
    four_line_bonus: 0,
    per_row_dropped: 1,
    pieces: [0; Shape::COUNT],
};

pub fn contest(setup: Setup, seed: Seed) -> Contest {
    let rules = setup.heights.map(|height| Rules {
        columns: COLUMNS,
        rows: ROWS,
        has_pentominoes: false,
        first_level: 0,
        starting_speed: setup.level.into(),
        pace: if setup.mode == Mode::Match {
            Pace::Frames(MATCH_FRAMES_PER_LEVEL)
        } else {
            Pace::Lines(10)
        },
        obstacle_rows: height * 3 / 2,
        goal_lines: matches!(setup.mode, Mode::B | Mode::C).then_some(GOAL_LINES),
        down_drops: setup.down_drops,
        shift: ShiftTiming::scaled(setup.sensitivity),
        scoring: &SCORING,
    });
    match setup.mode {
        Mode::Match => Contest::Match(Match::new(rules, setup.wins_needed, seed)),
        _ => Contest::Solo(Game::new(rules[0], seed)),
    }
}
