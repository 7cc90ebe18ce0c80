//! `retrace dat`: the tools for databases.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Subcommand, ValueEnum};
use serde_json::{Value, json};

use crate::adventure::Adventure;
use crate::adventure::database::{self, Dialect, Fault, Repair, Severity};
use crate::files::{self, printable};
use crate::hints::{Hints, Progress};
use crate::settings::DataStore;

#[derive(Subcommand)]
pub enum DatCommand {
    /// Report a database's dialect, rules, counts and faults
    Check {
        file: PathBuf,
        /// Report as JSON
        #[arg(long)]
        json: bool,
        /// Check hint topics against this book [default: the one beside FILE]
        #[arg(long, value_name = "BOOK")]
        hints: Option<PathBuf>,
    },
    /// Number the text lines that lack a number, and remove those that hold no text
    Fix {
        file: PathBuf,
        /// Write here, instead of in place with a copy kept as FILE.bak
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
    /// Rewrite a database in another dialect
    Convert {
        file: PathBuf,
        #[arg(long, ignore_case = true)]
        to: DialectName,
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Print a database's map as Graphviz DOT
    Map { file: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DialectName {
    Tab,
    Comma,
    Fixed,
}

impl DatCommand {
    pub fn run(&self, out: &mut dyn Write) -> Result<()> {
        let (Self::Check { file, .. }
        | Self::Fix { file, .. }
        | Self::Convert { file, .. }
        | Self::Map { file }) = self;
        let found = database::read(file)?;
        let bytes = &found.database[..];
        let load = |bytes: &[u8]| {
            Adventure::load(bytes).with_context(|| format!("{} cannot be played", file.display()))
        };
        let rewrite = |output: &Path, new: &[u8]| {
            let is_in_place = files::are_the_same(file, output);
            ensure!(
                !(is_in_place && found.is_archived),
                "{} is an archive, and is not changed in place; name another file with -o",
                file.display()
            );
            let backup = (is_in_place && new != bytes).then(|| back_up(file, bytes)).transpose()?;
            if backup.is_some() || !is_in_place {
                files::write(output, new)?;
            }
            Ok(backup)
        };
        match self {
            Self::Check { json, hints, .. } => check(file, &found, hints.as_deref(), *json, out),
            Self::Fix { output, .. } => {
                let repair = database::repair(bytes);
                load(&repair.bytes).context("nothing was changed, since even after the repair")?;
                let backup = rewrite(output.as_ref().unwrap_or(file), &repair.bytes)?;
                if repair.bytes == bytes {
                    return Ok(writeln!(out, "Nothing needs repair.")?);
                }
                report_repair(&repair, out)?;
                report_backup(backup, out)
            }
            Self::Convert { to, output, .. } => {
                load(bytes)?;
                let to = match to {
                    DialectName::Tab => Dialect::Tab,
                    DialectName::Comma => Dialect::Comma,
                    DialectName::Fixed => Dialect::Fixed,
                };
                report_backup(rewrite(output, database::convert(bytes, to).as_bytes())?, out)
            }
            Self::Map { .. } => {
                Ok(out.write_all(database::to_dot(&load(bytes)?.database).as_bytes())?)
            }
        }
    }
}

fn check(
    file: &Path,
    found: &database::Found,
    book: Option<&Path>,
    as_json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let (adventure, mut faults) = Adventure::examine(&found.database);
    let book = book
        .map(|path| Hints::open(path, &DataStore::in_memory()))
        .or_else(|| Some(Hints::new(found.book.as_ref()?, Progress::default())))
        .or_else(|| Some(Hints::open(&Adventure::book_beside(file)?, &DataStore::in_memory())))
        .transpose()
        .map_err(|error| faults.add(None, Severity::Fault, format!("{error:#}")))
        .ok()
        .flatten();
    adventure.check_topics(book.as_ref().map(|hints| &hints.book), &mut faults);
    let database = &adventure.database;
    let (rooms, objects, messages) =
        (database.rooms().count(), database.objects().count(), database.message_count());
    let (dialect, rules) =
        (database.dialect.name(), faults.is_playable().then(|| database.family.name()));
    let report = if as_json {
        let fault = |Fault { line, severity, cause }: &Fault| json!({ "line": line, "severity": severity.name(), "cause": cause });
        let faults: Value = faults.sorted().into_iter().map(fault).collect();
        json!({
            "dialect": dialect, "rules": rules, "playable": rules.is_some(),
            "rooms": rooms, "objects": objects, "messages": messages, "faults": faults,
        })
        .to_string()
    } else {
        let listed: String = faults
            .sorted()
            .iter()
            .map(|fault| format!("{}: {fault}\n", fault.severity.name()))
            .collect();
        let verdict = rules.map_or("It cannot be played.".to_owned(), |rules| {
            format!("It can be played, by the {rules} rules.")
        });
        format!(
            "{}: {dialect} dialect, {rooms} rooms, {objects} objects, {messages} messages\n{listed}{verdict}",
            file.display()
        )
    };
    writeln!(out, "{}", printable(&report))?;
    faults
        .first_error()
        .cloned()
        .map_or(Ok(()), Err)
        .with_context(|| format!("{} cannot be played", file.display()))
}

/// Keeps `original` beside `file`. An earlier backup may be the only copy of an earlier original.
fn back_up(file: &Path, original: &[u8]) -> Result<PathBuf> {
    let later = (2..10_000).map(|number| format!("bak{number}"));
    let backup = std::iter::once("bak".to_owned())
        .chain(later)
        .map(|extension| file.with_added_extension(extension))
        .find(|path| !path.exists() || std::fs::read(path).is_ok_and(|kept| kept == original))
        .context("there is no free name for a backup")?;
    files::write(&backup, original)?;
    Ok(backup)
}

fn report_backup(backup: Option<PathBuf>, out: &mut dyn Write) -> Result<()> {
    if let Some(path) = backup {
        writeln!(out, "The original is kept as {}.", printable(&path.display().to_string()))?;
    }
    Ok(())
}

fn report_repair(repair: &Repair, out: &mut dyn Write) -> Result<()> {
    writeln!(
        out,
        "Phase 1: {} lines lacked their number, and were given it.",
        repair.numbered.len()
    )?;
    for run in repair.numbered.chunk_by(|a, b| a.1 == b.1) {
        writeln!(out, "  number {}: line {}", run[0].1, listed(run.iter().map(|(line, _)| line)))?;
    }
    writeln!(out, "Phase 2: {} lines held no text, and were removed.", repair.removed.len())?;
    if !repair.removed.is_empty() {
        writeln!(out, "  line {}", listed(repair.removed.iter()))?;
        writeln!(
            out,
            "  Within a text such blank lines were pauses, which Retrace plays from the unrepaired file."
        )?;
    }
    writeln!(
        out,
        "The file had {} lines, and now has {}.",
        repair.lines_before, repair.lines_after
    )?;
    Ok(())
}

fn listed<'a>(lines: impl Iterator<Item = &'a usize>) -> String {
    lines.map(usize::to_string).collect::<Vec<_>>().join(", ")
}
