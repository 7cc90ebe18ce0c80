//! A player's lifetime figures in one block game, and the file that keeps them.

mod merging;

use retrace_hal::clock::Frames;
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::computer::Strength;
use super::recording::Recording;
use super::rules::{Contest, RuleSet};
use super::setup::{Mode, Setup};
use crate::settings::{Choice, DataStore, require};
use crate::ui::scores::GameMark;
pub use merging::merge;

const TETRIS_FILE: &str = "TETRIS.FIG";
const COTRIS_FILE: &str = "COTRIS.FIG";
pub const FILES: [&str; 2] = [TETRIS_FILE, COTRIS_FILE];
/// How many games are remembered one by one.
pub const GAMES_REMEMBERED: usize = 40;
/// In a match against the computer, the person is the first player.
const PERSON: usize = 0;
const COMPUTER: usize = 1;

/// What was done in one game, or in many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub time: Frames,
    pub pieces: u64,
    pub lines: u64,
    pub lines_in_fours: u64,
    pub score: u64,
}

impl Work {
    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            time: Frames(combine(self.time.0, other.time.0)),
            pieces: combine(self.pieces, other.pieces),
            lines: combine(self.lines, other.lines),
            lines_in_fours: combine(self.lines_in_fours, other.lines_in_fours),
            score: combine(self.score, other.score),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub mode: Mode,
    pub work: Work,
    /// The same for every try at one saved game.
    mark: Option<GameMark>,
}

/// The matches against one of the computer's five strengths. Those five rungs make a ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rung {
    pub won: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub games: u32,
    pub total: Work,
    /// The most of each that one game has had.
    pub best: Work,
    /// Oldest first.
    pub recent: Vec<PastGame>,
    /// For each rule set, from the weakest opponent up.
    ladders: [[Rung; 5]; 2],
}

impl History {
    /// The figures of the game that `mode` belongs to.
    pub fn load(store: &DataStore, mode: Mode) -> Self {
        store.load_or_default::<StoredHistory, Self>(file_of(mode))
    }

    /// Counts a contest that has ended or been left, with the figures of `player`.
    pub(super) fn note(store: &DataStore, recording: &Recording, contest: &Contest, player: usize) {
        store.change::<StoredHistory, Self>(file_of(recording.setup.mode), |history| {
            history.add_game(past_game(recording, contest, player));
            history.add_to_ladder(recording.setup, contest);
        });
    }

    pub fn rung(&self, rule_set: RuleSet, opponent: Strength) -> Rung {
        self.ladders[rule_set as usize][opponent.rank()]
    }

    /// How many opponents are beaten.
    pub fn beaten(&self, rule_set: RuleSet) -> usize {
        self.ladders[rule_set as usize].iter().filter(|rung| rung.won > 0).count()
    }

    /// The weakest opponent who is not.
    pub fn first_unbeaten(&self, rule_set: RuleSet) -> Option<Strength> {
        Strength::ALL.iter().copied().find(|&opponent| self.rung(rule_set, opponent).won == 0)
    }

    fn add_game(&mut self, game: PastGame) {
        // A saved game that is taken up again counts once, as it last stood.
        if game.mark.is_some()
            && let Some(place) = self.recent.iter().position(|past| past.mark == game.mark)
        {
            let earlier = self.recent.remove(place);
            self.games = self.games.saturating_sub(1);
            self.total = self.total.combined(earlier.work, u64::saturating_sub);
        }
        self.games = self.games.saturating_add(1);
        self.total = self.total.combined(game.work, u64::saturating_add);
        self.best = self.best.combined(game.work, u64::max);
        if self.recent.len() == GAMES_REMEMBERED {
            self.recent.remove(0);
        }
        self.recent.push(game);
    }

    /// Any match against the computer counts, unless it had the greater handicap.
    fn add_to_ladder(&mut self, setup: Setup, contest: &Contest) {
        let Contest::Match(the_match) = contest else { return };
        let Some(opponent) = setup.opponent else { return };
        if setup.heights[COMPUTER] > setup.heights[PERSON] {
            return;
        }
        let rung = &mut self.ladders[setup.rule_set as usize][opponent.rank()];
        match the_match.winner() {
            Some(PERSON) => rung.won = rung.won.saturating_add(1),
            Some(_) => rung.lost = rung.lost.saturating_add(1),
            None => {}
        }
    }
}

fn file_of(mode: Mode) -> &'static str {
    if mode == Mode::CoTris { COTRIS_FILE } else { TETRIS_FILE }
}

fn past_game(recording: &Recording, contest: &Contest, player: usize) -> PastGame {
    let tally = contest.tally(player);
    let work = Work {
        time: tally.stats.frames,
        pieces: tally.pieces.into(),
        lines: tally.lines.into(),
        lines_in_fours: tally.stats.lines_in_fours.into(),
        score: tally.score,
    };
    PastGame { mode: recording.setup.mode, work, mark: recording.mark }
}

#[derive(Serialize, Deserialize)]
struct StoredWork {
    frames: u64,
    pieces: u64,
    lines: u64,
    lines_in_fours: u64,
    score: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    mode: u8,
    work: StoredWork,
    mark: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredHistory {
    games: u32,
    total: StoredWork,
    best: StoredWork,
    recent: Vec<StoredGame>,
    /// Matches won and lost.
    ladders: [[(u32, u32); 5]; 2],
}

impl Stored for StoredHistory {
    const KIND: Kind = Kind(*b"FIGURES ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 16 * 1024;

    fn validate(&self) -> Result<(), String> {
        /// Four centuries of frames, and small enough for any sum that a page does.
        const GREATEST_FIGURE: u64 = 1 << 40;
        require(self.recent.len() <= GAMES_REMEMBERED, "the number of games")?;
        for game in &self.recent {
            require(Mode::from_number(game.mode).is_some(), "the kind of game")?;
        }
        for work in self.recent.iter().map(|game| &game.work).chain([&self.total, &self.best]) {
            let figures = [work.frames, work.pieces, work.lines, work.lines_in_fours, work.score];
            require(figures.iter().all(|&figure| figure <= GREATEST_FIGURE), "a figure")?;
        }
        Ok(())
    }
}

impl From<Work> for StoredWork {
    fn from(Work { time, pieces, lines, lines_in_fours, score }: Work) -> Self {
        Self { frames: time.0, pieces, lines, lines_in_fours, score }
    }
}

impl From<StoredWork> for Work {
    fn from(StoredWork { frames, pieces, lines, lines_in_fours, score }: StoredWork) -> Self {
        Self { time: Frames(frames), pieces, lines, lines_in_fours, score }
    }
}

impl From<History> for StoredHistory {
    fn from(history: History) -> Self {
        let store_game = |game: PastGame| StoredGame {
            mode: game.mode.number(),
            work: game.work.into(),
            mark: game.mark.map(|mark| mark.0),
        };
        Self {
            games: history.games,
            total: history.total.into(),
            best: history.best.into(),
            recent: history.recent.into_iter().map(store_game).collect(),
            ladders: history.ladders.map(|ladder| ladder.map(|rung| (rung.won, rung.lost))),
        }
    }
}

impl From<StoredHistory> for History {
    fn from(stored: StoredHistory) -> Self {
        let read_game = |game: StoredGame| PastGame {
            mode: Mode::numbered(game.mode),
            work: game.work.into(),
            mark: game.mark.map(GameMark),
        };
        Self {
            games: stored.games,
            total: stored.total.into(),
            best: stored.best.into(),
            recent: stored.recent.into_iter().map(read_game).collect(),
            ladders: stored.ladders.map(|ladder| ladder.map(|(won, lost)| Rung { won, lost })),
        }
    }
}
