//! What makes the shared falling-block mechanism Tetris.

use crate::blocks::rules::{
    AttackDelay, Contest, Game, Goal, Match, Obstacles, Pace, RuleSet, Rules, Scoring, Shape,
    ShiftTiming,
};
use crate::blocks::{Mode, Setup};
use crate::settings::Seed;

pub const COLUMNS: i8 = 10;
pub const ROWS: i8 = 20;
/// Games B and C, and the daily game, end at this many lines.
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
    let players_rules = [0, 1].map(|player| rules(setup, player));
    if setup.mode == Mode::Match {
        let delay = setup.linked.map_or(AttackDelay::NONE, |linked| linked.delay);
        Contest::Match(Match::new(players_rules, setup.wins_needed, delay, seed))
    } else {
        Contest::Solo(Game::new(players_rules[0], seed))
    }
}

fn rules(setup: Setup, player: usize) -> Rules {
    let goal = match setup.mode {
        Mode::B | Mode::C | Mode::Daily => Some(Goal::Lines(GOAL_LINES)),
        Mode::Dig => Some(Goal::Dig),
        Mode::A | Mode::Match | Mode::CoTris => None,
    };
    let obstacles = match setup.mode {
        Mode::Dig => Obstacles::OneGapEach,
        // The manual gives each step of height one and a half rows.
        _ => Obstacles::Scattered(setup.heights[player] * 3 / 2),
    };
    let handling = setup.handling(player);
    let shift = match setup.rule_set {
        RuleSet::Classic => ShiftTiming::scaled(handling.sensitivity),
        RuleSet::Modern => handling.repeat,
    };
    Rules {
        rule_set: setup.rule_set,
        columns: COLUMNS,
        rows: ROWS,
        has_pentominoes: false,
        first_level: 0,
        starting_speed: setup.level.into(),
        pace: if setup.mode == Mode::Match { MATCH_PACE } else { Pace::EVERY_TEN_LINES },
        obstacles,
        goal,
        stops_clock: setup.mode == Mode::B,
        down_drops: handling.down_drops,
        shift,
        scoring: &SCORING,
    }
}
