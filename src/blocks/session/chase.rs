//! The record for the game that is being played, and whether the player is ahead of its pace.
//!
//! The two games are compared whenever a line is made, as a runner's times are at each lap.

use std::fmt::{self, Display};

use retrace_hal::clock::{FRAME_RATE_HZ, Frames};

use crate::blocks::keeping::Record;
use crate::blocks::rules::{Contest, Game, Goal, Phase};
use crate::blocks::{Playback, Recording};
use crate::ui::scores::{Clock, Outcome, Ranking};

/// How a game stood when it made a line.
#[derive(Clone, Copy, Default)]
struct Split {
    /// What the games are compared at: the time where lines count, and otherwise the lines.
    along: i64,
    /// What they are compared by: lines, frames or points.
    figure: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// No line has been made yet.
    Starting,
    /// By so many lines, frames or points. It is negative for a player who is behind.
    Leading(i64),
    Beaten,
}

pub struct Chase {
    ranking: Ranking,
    pub holder: String,
    record: Outcome,
    /// The record's, from its start to its end.
    splits: Vec<Split>,
    pub standing: Standing,
    clearing: ClearingWatch,
}

impl Chase {
    /// `opening` gives the contest with which the record's replay begins.
    pub fn new(record: Record, game: &Game, opening: impl Fn(&Recording) -> Contest) -> Self {
        let ranking = record.ranking;
        let outcome = record.entry.outcome;
        let mut splits = vec![Split::default()];
        match &record.replay {
            Some(replay) => add_splits(&mut splits, ranking, replay, opening(replay)),
            // Without its replay, the record is taken to have kept an even pace.
            None => splits.push(split(ranking, outcome, whole_way(game, outcome))),
        }
        Self {
            ranking,
            holder: record.entry.name,
            record: outcome,
            splits,
            standing: Standing::Starting,
            clearing: ClearingWatch::default(),
        }
    }

    /// Takes a frame of the player's `game`. Returns whether the record fell in it.
    pub fn follow(&mut self, game: &Game) -> bool {
        if self.standing == Standing::Beaten {
            return false;
        }
        let is_beaten = match self.ranking {
            Ranking::LinesThenScore => game.lines > self.record.lines,
            Ranking::Score => game.score > self.record.score,
            Ranking::Time => game.is_won() && game.time() < self.record.time,
        };
        if is_beaten {
            self.standing = Standing::Beaten;
        } else if self.clearing.has_just_ended(game) {
            let now = split_of(self.ranking, game);
            let surplus = now.figure - self.records_figure_at(now.along);
            // Of time, less is better.
            let lead = if self.ranking == Ranking::Time { -surplus } else { surplus };
            self.standing = Standing::Leading(lead);
        }
        is_beaten
    }

    /// Between two of its splits, the record is taken to have gone evenly.
    fn records_figure_at(&self, along: i64) -> i64 {
        let next = self.splits.partition_point(|split| split.along < along);
        let before = self.splits[next.saturating_sub(1)];
        match self.splits.get(next) {
            Some(after) if after.along > before.along => {
                let gain = after.figure - before.figure;
                before.figure + gain * (along - before.along) / (after.along - before.along)
            }
            _ => before.figure,
        }
    }

    /// The figure to beat.
    pub fn target(&self) -> impl Display {
        fmt::from_fn(|f| match self.ranking {
            Ranking::LinesThenScore => write!(f, "{}", self.amount(self.record.lines.into())),
            Ranking::Time => write!(f, "{}", Clock(self.record.time)),
            Ranking::Score => write!(f, "{}", self.record.score),
        })
    }

    /// A lead's size, with its unit.
    pub fn amount(&self, size: u64) -> impl Display {
        fmt::from_fn(move |f| match self.ranking {
            Ranking::LinesThenScore if size == 1 => f.write_str("1 line"),
            Ranking::LinesThenScore => write!(f, "{size} lines"),
            Ranking::Time => write!(f, "{:.1} s", size as f64 / FRAME_RATE_HZ),
            Ranking::Score => write!(f, "{size}"),
        })
    }

    /// The record's own figure, in the unit of a lead.
    pub fn whole(&self) -> i64 {
        // The figure does not depend on how far the game had come.
        let any_way = 0;
        split(self.ranking, self.record, any_way).figure
    }
}

fn add_splits(splits: &mut Vec<Split>, ranking: Ranking, replay: &Recording, opening: Contest) {
    let mut playback = Playback::new(opening);
    let mut clearing = ClearingWatch::default();
    while playback.step(replay).is_some() {
        let game = playback.contest.first_game();
        if clearing.has_just_ended(game) {
            splits.push(split_of(ranking, game));
        }
    }
}

/// Notices when full rows have gone. Only then does Dig's well show what is left to do.
#[derive(Default)]
struct ClearingWatch {
    was_clearing: bool,
}

impl ClearingWatch {
    fn has_just_ended(&mut self, game: &Game) -> bool {
        let is_clearing = matches!(game.phase, Phase::Clearing { .. });
        let was_clearing = std::mem::replace(&mut self.was_clearing, is_clearing);
        was_clearing && !is_clearing
    }
}

fn split_of(ranking: Ranking, game: &Game) -> Split {
    let so_far =
        Outcome { score: game.score, lines: game.lines, time: game.time(), ..Outcome::default() };
    let way = match game.rules.goal {
        Some(Goal::Dig) => dig_rows(game) - i64::from(game.well.obstacle_rows()),
        Some(Goal::Lines(goal)) => game.lines.min(goal).into(),
        None => game.lines.into(),
    };
    split(ranking, so_far, way)
}

/// The way that a whole game went, in lines or in Dig's rows.
fn whole_way(game: &Game, outcome: Outcome) -> i64 {
    if game.rules.goal == Some(Goal::Dig) { dig_rows(game) } else { outcome.lines.into() }
}

/// Dig starts with as many rows as the well has columns.
fn dig_rows(game: &Game) -> i64 {
    game.well.columns().into()
}

/// `way` is how far the game has come, in lines or in Dig's rows.
fn split(ranking: Ranking, so_far: Outcome, way: i64) -> Split {
    let Frames(frames) = so_far.time;
    match ranking {
        Ranking::LinesThenScore => Split { along: frames as i64, figure: so_far.lines.into() },
        Ranking::Time => Split { along: way, figure: frames as i64 },
        Ranking::Score => Split { along: way, figure: so_far.score as i64 },
    }
}
