//! Joins two files of lifetime figures, so that a game which both have counted counts once.
//!
//! The totals do not say which games are in them, but the lists of recent games do. Two files with a
//! game in common have a past in common, and then only the games since are added. Any other two are
//! taken to be unrelated, and are summed.

use retrace_saves::{decode, encode};

use super::{GAMES_REMEMBERED, History, PastGame, Rung, StoredHistory};

pub struct Merged {
    pub file: Vec<u8>,
    pub new_games: u32,
}

/// `counted_before` has earlier files whose games are all in `ours`. `None` if `ours` or `theirs`
/// cannot be read.
pub fn merge(ours: &[u8], theirs: &[u8], counted_before: &[Vec<u8>]) -> Option<Merged> {
    let ours = read(ours)?;
    let theirs = read(theirs)?;
    let merged = if ours.shares_a_game_with(&theirs) {
        joined(&ours, &theirs)
    } else {
        let earlier = counted_before.iter().filter_map(|file| read(file));
        let related = earlier.filter(|earlier| earlier.shares_a_game_with(&theirs));
        let counted = related.max_by_key(|earlier| earlier.games).unwrap_or_default();
        summed(&ours, &joined(&counted, &theirs), &counted)
    };
    let new_games = merged.games.saturating_sub(ours.games);
    Some(Merged { file: encode(&StoredHistory::from(merged)).ok()?, new_games })
}

fn read(file: &[u8]) -> Option<History> {
    decode::<StoredHistory>(file).ok().map(History::from)
}

/// For two with a past in common. Either may have games that are too old for its list, so each is
/// given the other's new games, and the higher figures stand.
fn joined(ours: &History, theirs: &History) -> History {
    let mut joined = ours.with_new_games_of(theirs);
    let other_way = theirs.with_new_games_of(ours);
    joined.games = joined.games.max(other_way.games);
    joined.total = joined.total.combined(other_way.total, u64::max);
    joined.best = joined.best.combined(other_way.best, u64::max);
    joined.combine_ladders(theirs, u32::max);
    joined
}

/// Adds to `ours` all that `theirs` has beyond `counted`.
fn summed(ours: &History, theirs: &History, counted: &History) -> History {
    let mut sum = ours.clone();
    sum.games = ours.games.saturating_add(theirs.games.saturating_sub(counted.games));
    let new_work = theirs.total.combined(counted.total, u64::saturating_sub);
    sum.total = ours.total.combined(new_work, u64::saturating_add);
    sum.best = ours.best.combined(theirs.best, u64::max);
    sum.combine_ladders(theirs, u32::saturating_add);
    sum.combine_ladders(counted, u32::saturating_sub);
    sum.recent.extend(theirs.games_unknown_to(counted));
    sum.recent.drain(..sum.recent.len().saturating_sub(GAMES_REMEMBERED));
    sum
}

impl History {
    fn shares_a_game_with(&self, other: &Self) -> bool {
        self.recent.iter().any(|game| other.recent.contains(game))
    }

    fn with_new_games_of(&self, other: &Self) -> Self {
        let mut history = self.clone();
        for game in other.games_unknown_to(self) {
            history.add_game(game);
        }
        history
    }

    /// The recent games that `other` has surely not counted, oldest first.
    fn games_unknown_to(&self, other: &Self) -> Vec<PastGame> {
        let mut unmatched = other.recent.clone();
        // Unless `other` remembers every game, those before the first in common may be ones that it
        // has counted and forgotten.
        let mut is_sure = other.games as usize <= other.recent.len();
        let mut unknown = Vec::new();
        for &game in &self.recent {
            if let Some(place) = unmatched.iter().position(|known| game.is_counted_by(*known)) {
                unmatched.remove(place);
                is_sure = true;
            } else if is_sure {
                unknown.push(game);
            }
        }
        unknown
    }

    fn combine_ladders(&mut self, other: &Self, combine: fn(u32, u32) -> u32) {
        let rungs = self.ladders.as_flattened_mut().iter_mut();
        for (rung, other) in rungs.zip(other.ladders.as_flattened()) {
            *rung =
                Rung { won: combine(rung.won, other.won), lost: combine(rung.lost, other.lost) };
        }
    }
}

impl PastGame {
    /// Whether `other` is this game, or this saved game played further.
    fn is_counted_by(self, other: Self) -> bool {
        let is_same_save = self.mark.is_some() && self.mark == other.mark;
        self == other || (is_same_save && self.work.time <= other.work.time)
    }
}
