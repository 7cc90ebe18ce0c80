//! What is kept of a block game: its place in a table, its replay, and its share of the figures.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context as _, Result};
use retrace_hal::clock::Frames;

use super::ending::Ending;
use super::history::History;
use super::recording::Recording;
use super::rules::{Contest, Game};
use super::setup::{Mode, Setup};
use super::stored_recording::StoredRecording;
use crate::files::{self, FileKind};
use crate::settings::{DataStore, Day, Saved};
use crate::ui::Context;
use crate::ui::scores::{self, Board, Entry, EntryKey, GameMark, Occasion, Outcome, Ranking};

const RECENT_PREFIX: &str = "RECENT-";
const RECENT_SUFFIX: &str = ".RPL";
pub const RECENT_KEPT: usize = 8;
pub const FIRST_PLAYER: usize = 0;
/// A game that is left within five seconds, with no line made, was a false start.
const SHORTEST_GAME: Frames = Frames(350);

/// A block game, as the owner of tables.
pub trait Keeper: Board {
    /// The index of the table for games with this setup, if they have one.
    fn table_for(setup: Setup) -> Option<usize>;
}

/// Where a game has entered a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub table: usize,
    pub entry: EntryKey,
    /// Counted from 0, which is the record or the day's best.
    pub place: usize,
}

/// The best game of some kind so far.
pub struct Record {
    pub entry: Entry,
    pub ranking: Ranking,
    /// It may have been deleted.
    pub replay: Option<Recording>,
}

/// The place among the recent replays that a game has taken before its end, if it has taken one.
#[derive(Default)]
pub struct Draft(Option<String>);

impl Draft {
    /// Keeps a game that may yet go on.
    pub fn keep(&mut self, recording: &Recording, contest: &Contest, context: &Context) {
        if !is_false_start(recording, contest, FIRST_PLAYER) {
            self.0 = self.write(recording, contest, context);
        }
    }

    /// Returns the replay's name.
    fn write(&self, recording: &Recording, contest: &Contest, context: &Context) -> Option<String> {
        let ending = Ending::of(contest, context.calendar.now());
        let dated = Recording { ending: Some(ending), ..recording.clone() };
        let replay = StoredRecording::from(&dated);
        let Some(name) = &self.0 else { return add_to_recent(&replay, &context.store) };
        context.store.save(name, &replay);
        Some(name.clone())
    }
}

/// Enters the finished `game` in its table, with its replay, if it earns a place.
pub fn submit<B: Keeper>(recording: &Recording, game: &Game, context: &Context) -> Option<Placing> {
    let table = B::table_for(recording.setup)?;
    // A time means nothing unless the goal was reached.
    let lacks_time = B::TABLES[table].ranking == Ranking::Time && !game.is_won();
    if recording.assisted || lacks_time {
        return None;
    }
    let store = &context.store;
    let outcome = outcome_of(recording, game, context.calendar.now().day);
    let admission = scores::admit::<B>(store, table, outcome)?;
    let is_replay_written =
        store.save(&admission.entry.replay_name::<B>(), &StoredRecording::from(recording));
    // Until the new table is written, the old one still lists the entry that was pushed out.
    let is_table_written = !store.is_unwritten(B::FILE);
    if let Some(displaced) = admission.displaced
        && is_replay_written
        && is_table_written
    {
        store.discard::<StoredRecording>(&displaced.replay_name::<B>());
    }
    Some(Placing { table, entry: admission.entry.key(), place: admission.place })
}

fn outcome_of(recording: &Recording, game: &Game, today: Day) -> Outcome {
    let daily_day = daily_day(recording);
    let occasion = Occasion {
        day: daily_day.unwrap_or(today),
        level: game.rules.first_level as u8 + recording.setup.level,
        height: recording.setup.heights[FIRST_PLAYER],
    };
    Outcome {
        score: game.score,
        lines: game.lines,
        level: game.level(),
        time: game.time(),
        occasion: Some(occasion),
        // Tries with the same mark share one entry, and every try at one day's game is the same
        // game.
        mark: daily_day.map(|day| GameMark(day.number())).or(recording.mark),
    }
}

/// The day whose daily game this is, if it is one. That game's seed is the day's number.
fn daily_day(recording: &Recording) -> Option<Day> {
    if recording.setup.mode != Mode::Daily {
        return None;
    }
    Day::from_number(recording.seed.0.try_into().ok()?)
}

/// The record for the kind of game that `recording` is. For a daily game it is that day's best.
pub fn record<B: Keeper>(recording: &Recording, store: &DataStore) -> Option<Record> {
    let table = B::table_for(recording.setup)?;
    let entries = scores::peek::<B>(store).swap_remove(table);
    let entry = match daily_day(recording) {
        Some(day) => entries.into_iter().find(|entry| entry.outcome.day() == Some(day))?,
        None => entries.into_iter().next()?,
    };
    let replay = store.load::<StoredRecording>(&entry.replay_name::<B>()).map(Recording::from);
    Some(Record { entry, ranking: B::TABLES[table].ranking, replay })
}

/// Writes the replay where `--record` wants it. Unless the game was a false start, it also joins the
/// recent ones and, if a person played all of it, the lifetime figures.
pub fn keep_replay(recording: &Recording, contest: &Contest, context: &mut Context) {
    keep_replay_over(&Draft::default(), recording, contest, FIRST_PLAYER, context);
}

/// Like [`keep_replay`], in place of the game's draft if it has one. The person at this computer is
/// `player`, who in a linked match may be the second.
pub fn keep_replay_over(
    draft: &Draft,
    recording: &Recording,
    contest: &Contest,
    player: usize,
    context: &mut Context,
) {
    if let Some(path) = &context.record_to
        && let Err(error) = write_replay(path, &StoredRecording::from(recording))
    {
        context.failure = Some(error);
    }
    if is_false_start(recording, contest, player) {
        return;
    }
    draft.write(recording, contest, context);
    if !recording.assisted {
        History::note(&context.store, recording, contest, player);
    }
}

fn is_false_start(recording: &Recording, contest: &Contest, player: usize) -> bool {
    // A linked match may have been stopped by the other side, or by a fault worth looking at.
    if recording.setup.linked.is_some() {
        return false;
    }
    let tally = contest.tally(player);
    let is_brief = recording.length < SHORTEST_GAME && tally.lines == 0;
    !contest.is_over() && (is_brief || tally.pieces == 0)
}

/// The names of the last few games' replays, newest first.
pub fn recent_replays(store: &DataStore) -> Vec<String> {
    let mut names = store.names();
    names.retain(|name| recent_number(name).is_some());
    names.sort_by_key(|name| Reverse(recent_number(name)));
    names
}

fn write_replay(path: &Path, replay: &StoredRecording) -> Result<()> {
    let bytes = retrace_saves::encode(replay).with_context(|| path.display().to_string())?;
    files::write(path, FileKind::REPLAY, &bytes)
}

/// Returns the name that it was written under.
fn add_to_recent(replay: &StoredRecording, store: &DataStore) -> Option<String> {
    let newest = recent_replays(store).first().and_then(|name| recent_number(name)).unwrap_or(0);
    for number in newest.saturating_add(1)..=u32::MAX {
        let name = recent_name(number);
        match store.save_if(&name, replay, |other| other.is_none()) {
            Saved::Written => {
                discard_oldest(store);
                return Some(name);
            }
            Saved::Unwritten => return None,
            // Another running copy of Retrace has just taken this number.
            Saved::Refused => {}
        }
    }
    None
}

/// Only a replay that is safely written counts towards those that are kept.
fn discard_oldest(store: &DataStore) {
    let mut names = recent_replays(store);
    names.retain(|name| !store.is_unwritten(name));
    for name in names.iter().skip(RECENT_KEPT) {
        store.discard::<StoredRecording>(name);
    }
}

pub fn recent_name(number: u32) -> String {
    format!("{RECENT_PREFIX}{number:06}{RECENT_SUFFIX}")
}

pub fn recent_number(name: &str) -> Option<u32> {
    name.strip_prefix(RECENT_PREFIX)?.strip_suffix(RECENT_SUFFIX)?.parse().ok()
}
