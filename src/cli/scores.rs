//! `retrace scores`: the high-score tables, as text or as JSON.

use std::io::Write;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::args::Options;
use crate::cotris::CoTris;
use crate::files::{printable, printable_json};
use crate::settings::DataStore;
use crate::tetris::Tetris;
use crate::ui::scores::{Board, Clock, Entry, Occasion, Outcome, peek};

pub fn run(options: &Options, as_json: bool, out: &mut dyn Write) -> Result<()> {
    let store = options.store();
    let folder = store.folder().map(|path| path.display().to_string());
    if as_json {
        let all = json!({
            "folder": folder,
            "tetris": tables_as_json::<Tetris>(&store),
            "cotris": tables_as_json::<CoTris>(&store),
        });
        return Ok(writeln!(out, "{}", printable_json(&all))?);
    }
    print_tables::<Tetris>("Tetris", &store, out)?;
    print_tables::<CoTris>("CoTris", &store, out)?;
    Ok(writeln!(out, "Folder: {}", printable(folder.as_deref().unwrap_or("none")))?)
}

fn tables_as_json<B: Board>(store: &DataStore) -> Map<String, Value> {
    let mut tables = Map::new();
    for (table, entries) in B::TABLES.iter().zip(peek::<B>(store)) {
        tables.insert(table.key.to_owned(), entries.iter().map(entry_as_json::<B>).collect());
    }
    tables
}

fn entry_as_json<B: Board>(entry: &Entry) -> Value {
    const MILLISECONDS_PER_SECOND: u32 = 1000;
    let Outcome { score, lines, level, time, occasion, .. } = entry.outcome;
    let milliseconds = time.ticks(MILLISECONDS_PER_SECOND);
    json!({
        "name": entry.name,
        "score": score,
        "lines": lines,
        "level": level,
        "seconds": milliseconds as f64 / f64::from(MILLISECONDS_PER_SECOND),
        "date": occasion.map(|occasion| occasion.day.to_string()),
        "starting_level": occasion.map(|occasion| occasion.level),
        "height": occasion.map(|occasion| occasion.height),
        "replay": entry.replay_name::<B>(),
    })
}

fn print_tables<B: Board>(game: &str, store: &DataStore, out: &mut dyn Write) -> Result<()> {
    for (index, (table, entries)) in B::TABLES.iter().zip(peek::<B>(store)).enumerate() {
        // The tables that the game's original manual describes come first, and are always shown.
        // The many others are left out while they are empty.
        if index >= B::MANUAL_TABLES && entries.is_empty() {
            continue;
        }
        writeln!(out, "{game}, {}", table.title)?;
        if entries.is_empty() {
            writeln!(out, "    No scores yet.")?;
        } else {
            writeln!(
                out,
                "    Name                    Score  Lines  Level     Time  Start  Height  Date"
            )?;
        }
        for (place, entry) in (1..).zip(entries) {
            let name = entry.name;
            let Outcome { score, lines, level, time, occasion, .. } = entry.outcome;
            let time = Clock(time).to_string();
            write!(out, "{place:2}. {name:20} {score:8} {lines:6} {level:6} {time:>8}")?;
            if let Some(Occasion { day, level, height }) = occasion {
                write!(out, " {level:6} {height:7}  {day}")?;
            }
            writeln!(out)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
