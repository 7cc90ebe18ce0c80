//! `retrace dat pack`: one file to give to a friend.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::input::DatabaseFile;
use super::rewrite::require_whole_text;
use crate::adventure::database::Severity;
use crate::adventure::{self, Adventure, BookSource};
use crate::cli::warn::warn;
use crate::files::{self, Encoding, FileKind, printable};
use crate::settings::Notices;

pub fn pack(
    file: &DatabaseFile<'_>,
    named_book: Option<&Path>,
    output: Option<&Path>,
    encoding: Option<Encoding>,
    out: &mut dyn Write,
) -> Result<()> {
    let (game, mut faults) = file.examine();
    file.require_playable(&faults)?;
    require_whole_text(file)?;
    let output = output.map_or_else(|| usual_output(file.path, &game), Path::to_owned);
    ensure!(
        !files::are_the_same(file.path, &output),
        "{} is the game itself; name another file with -o",
        output.display()
    );
    let mut book = None;
    if let Some(source) = BookSource::find(named_book, file.path, &file.found) {
        let bytes = source.bytes(encoding, &Notices::echoing(warn))?;
        let hints = source.check(&bytes)?;
        game.check_topics(Some((&hints.book, &source.name())), &mut faults);
        book = Some(bytes);
    } else {
        game.check_topics(None, &mut faults);
    }
    for fault in faults.sorted().into_iter().filter(|fault| fault.severity == Severity::Fault) {
        warn(&format!("fault: {fault}"));
    }
    if game.database.family.is_own() && (game.author().is_empty() || game.version().is_empty()) {
        warn("to sign the game, give it the lines: author \"Your name\" and version \"1\"");
    }

    let package = adventure::pack(&game, &file.found, book)?;
    files::write(&output, FileKind::PACKAGE, &package.bytes)?;
    let names = package.file_names.join(", ");
    let report = format!("{} holds {}: {names}.", output.display(), game.credit());
    Ok(writeln!(out, "{}", printable(&report))?)
}

/// Beside the game, under the name that its author gave it.
fn usual_output(input: &Path, game: &Adventure) -> PathBuf {
    match game.script.as_ref().filter(|script| !script.name.is_empty()) {
        Some(script) => input.with_file_name(format!("{}.zip", script.name)),
        None => input.with_extension("zip"),
    }
}
