//! What makes the shared falling-block mechanism Tetris.

use crate::blocks::rules::{Contest, Game, Match, Pace, Rules, Scoring, Shape, ShiftTiming};
use crate::blocks::{Mode, Setup};
use crate::settings::Seed;

pub const COLUMNS: i8 = 10;
pub const ROWS: i8 = 20;
/// Games B and C end at this many lines.
const GOAL_LINES: u32 = 25;
/// A match speeds up by the clock, every 15 s, so that clearing lines is never a drawback.
const MATCH_PACE: Pace = Pace::Frames(1050);

const SCORING: Scoring = Scoring {
    lines: [40, 100, 300, 1200],
    highest_multiplier: 10,
    four_line_bonus: 0,
    per_row_dropped: 1,
    pieces: [0; Shape::COUNT],
};

/// The game or match as it stands before its first frame.
pub fn contest(setup: Setup, seed: Seed) -> Contest {
    let players_rules = setup.heights.map(|height| rules(setup, height));
    if setup.mode == Mode::Match {
        Contest::Match(Match::new(players_rules, setup.wins_needed, seed))
    } else {
        Contest::Solo(Game::new(players_rules[0], seed))
    }
}

fn rules(setup: Setup, obstacle_height: u8) -> Rules {
    let has_goal = matches!(setup.mode, Mode::B | Mode::C);
    Rules {
        columns: COLUMNS,
        rows: ROWS,
        has_pentominoes: false,
        first_level: 0,
        starting_speed: setup.level.into(),
        pace: if setup.mode == Mode::Match { MATCH_PACE } else { Pace::EVERY_TEN_LINES },
        // The manual gives each step of height one and a half rows.
        obstacle_rows: obstacle_height * 3 / 2,
        goal_lines: if has_goal { Some(GOAL_LINES) } else { None },
        down_drops: setup.down_drops,
        shift: ShiftTiming::scaled(setup.sensitivity),
        scoring: &SCORING,
    }
}
