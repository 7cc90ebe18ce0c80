//! `retrace dat fix` and `retrace dat convert`, which write a database again.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::input::DatabaseFile;
use crate::adventure::database::{self, Dialect, Repair, SIZE_LIMIT};
use crate::files::{self, Doubt, FileKind, OutputFile, printable};

const MOST_BACKUPS: u32 = 9999;

pub fn fix(file: &DatabaseFile<'_>, output: &Path, out: &mut dyn Write) -> Result<()> {
    // A game that is written by names has no numbers to lack.
    if database::lines_by_name(file.text()).is_some() {
        file.load(file.text()).context("nothing was changed, since only its author can mend it")?;
        return leave_as_it_is(file, output, out);
    }
    let repair = database::repair(file.text());
    file.load(&repair.text).context("nothing was changed, since even after the repair")?;
    if repair.text == file.text() {
        return leave_as_it_is(file, output, out);
    }
    require_whole_text(file)?;
    let backup = write(file, output, &file.found.decoded.bytes_with(&repair.text))?;
    report_repair(&repair, out)?;
    report_backup(backup, out)
}

fn leave_as_it_is(file: &DatabaseFile<'_>, output: &Path, out: &mut dyn Write) -> Result<()> {
    write(file, output, &file.found.bytes)?;
    Ok(writeln!(out, "Nothing needs repair.")?)
}

pub fn convert(
    file: &DatabaseFile<'_>,
    to: Dialect,
    output: &Path,
    out: &mut dyn Write,
) -> Result<()> {
    ensure!(
        file.load(file.text())?.by_name().is_none(),
        "nothing was written, since {} is written by names, and only numbered sections have dialects",
        file.path.display()
    );
    require_whole_text(file)?;
    let converted = database::convert(file.text(), to);
    let backup = write(file, output, converted.as_bytes())?;
    report_backup(backup, out)
}

/// Bytes that could not be read as text cannot be written back.
pub fn require_whole_text(file: &DatabaseFile<'_>) -> Result<()> {
    ensure!(
        file.found.decoded.doubt != Some(Doubt::Malformed),
        "nothing was written, since the bytes of {} that are not {} would be lost",
        file.path.display(),
        file.found.decoded.encoding
    );
    Ok(())
}

/// Writes `new` to `output`. If that changes `file` itself, returns where the original is kept.
fn write(file: &DatabaseFile<'_>, output: &Path, new: &[u8]) -> Result<Option<PathBuf>> {
    ensure!(
        new.len() as u64 <= SIZE_LIMIT.bytes(),
        "nothing was written, since {} would be larger than the limit of {} MB and could not be \
         opened; shorten the database, or use the tab or comma dialect",
        output.display(),
        SIZE_LIMIT.0
    );
    if !files::are_the_same(file.path, output) {
        files::write(output, FileKind::DATABASE, new)?;
        return Ok(None);
    }
    ensure!(
        !file.found.is_archived,
        "{} is an archive, and is not changed in place; name another file with -o",
        file.path.display()
    );
    if new == file.found.bytes {
        return Ok(None);
    }
    // The new file is begun first, so that one that cannot be written leaves no backup behind.
    let mut replacement = OutputFile::create(output, FileKind::DATABASE)?;
    replacement.write_all(new)?;
    let backup = back_up(file.path, &file.found.bytes)?;
    replacement.commit()?;
    Ok(Some(backup))
}

/// Keeps `original` beside `file`, as .bak, .bak2 and so on. No earlier backup is replaced, since
/// it may be the only copy of an earlier original.
fn back_up(file: &Path, original: &[u8]) -> Result<PathBuf> {
    for number in 1..=MOST_BACKUPS {
        let extension = if number == 1 { "bak".to_owned() } else { format!("bak{number}") };
        let backup = file.with_added_extension(extension);
        let Ok(existing) = backup.symlink_metadata() else {
            files::write(&backup, FileKind::DATABASE, original)?;
            return Ok(backup);
        };
        // A link is no backup, for it may lead to the very file that is about to change.
        if existing.is_file() && files::read(&backup, SIZE_LIMIT).is_ok_and(|kept| kept == original)
        {
            return Ok(backup);
        }
    }
    bail!("there is no free name for a backup")
}

fn report_backup(backup: Option<PathBuf>, out: &mut dyn Write) -> Result<()> {
    if let Some(path) = backup {
        writeln!(out, "The original is kept as {}.", printable(&path.display().to_string()))?;
    }
    Ok(())
}

fn report_repair(repair: &Repair, out: &mut dyn Write) -> Result<()> {
    let Repair { numbered, removed, lines_before, lines_after, .. } = repair;
    writeln!(out, "Phase 1: {} lines lacked their number, and were given it.", numbered.len())?;
    for run in numbered.chunk_by(|a, b| a.number == b.number) {
        let lines: Vec<usize> = run.iter().map(|numbered| numbered.line).collect();
        writeln!(out, "  number {}: line {}", run[0].number, with_commas(&lines))?;
    }
    writeln!(out, "Phase 2: {} lines held no text, and were removed.", removed.len())?;
    if !removed.is_empty() {
        writeln!(out, "  line {}", with_commas(removed))?;
        writeln!(
            out,
            "  Within a text such blank lines were pauses, \
             which Retrace plays from the unrepaired file."
        )?;
    }
    Ok(writeln!(out, "The file had {lines_before} lines, and now has {lines_after}.")?)
}

fn with_commas(lines: &[usize]) -> String {
    lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
