//! `retrace scores`.

use std::io::Write;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::args::Options;
use crate::cotris::CoTris;
use crate::files::printable;
use crate::settings::DataStore;
use crate::tetris::Tetris;
use crate::ui::scores::{Board, Clock, Entry, Outcome, peek};

pub fn run(options: &Options, as_json: bool, out: &mut dyn Write) -> Result<()> {
    let store = options.store();
    let path = store.folder().map(|path| path.display().to_string());
    if as_json {
        let all = json!({ "folder": path, "tetris": tables::<Tetris>(&store), "cotris": tables::<CoTris>(&store) });
        return Ok(writeln!(out, "{all}")?);
    }
    print::<Tetris>("Tetris", &store, out)?;
    print::<CoTris>("CoTris", &store, out)?;
    Ok(writeln!(out, "Folder: {}", printable(path.as_deref().unwrap_or("none")))?)
}

fn tables<B: Board>(store: &DataStore) -> Map<String, Value> {
    let entry = |entry: &Entry| {
        let Outcome { score, lines, level, time } = entry.outcome;
        let seconds = time.ticks(1000) as f64 / 1000.0;
        json!({ "name": entry.name, "score": score, "lines": lines, "level": level, "seconds": seconds, "replay": entry.replay_name::<B>() })
    };
    B::TABLES
        .iter()
        .zip(peek::<B>(store))
        .map(|(table, entries)| (table.key.to_owned(), entries.iter().map(entry).collect()))
        .collect()
}

fn print<B: Board>(game: &str, store: &DataStore, out: &mut dyn Write) -> Result<()> {
    for (table, entries) in B::TABLES.iter().zip(peek::<B>(store)) {
        writeln!(out, "{game}, {}", table.title)?;
        if entries.is_empty() {
            writeln!(out, "    No scores yet.")?;
        } else {
            writeln!(
                out,
                "    {:20} {:>8} {:>6} {:>6} {:>8}",
                "Name", "Score", "Lines", "Level", "Time"
            )?;
        }
        for (place, Entry { name, outcome: Outcome { score, lines, level, time }, .. }) in
            (1..).zip(entries)
        {
            writeln!(
                out,
                "{place:2}. {name:20} {score:8} {lines:6} {level:6} {:>8}",
                Clock(time).to_string()
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}
