//! `retrace export` and `retrace import`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::args::Options;
use crate::files::{self, FileKind, printable};
use crate::transfer::{self, ARCHIVE_LIMIT};

pub fn export(path: &Path, options: &Options, out: &mut dyn Write) -> Result<()> {
    let export = transfer::export(&options.store())?;
    files::write(path, FileKind::EXPORT, &export.zip)?;
    writeln!(out, "{}", printable(&export.headline(path.display())))?;
    for left_out in export.left_out {
        writeln!(out, "{left_out}")?;
    }
    Ok(())
}

pub fn import(path: &Path, options: &Options, out: &mut dyn Write) -> Result<()> {
    let store = options.store();
    ensure!(store.is_lasting(), "there is no data folder to import into; name one with --data-dir");
    let zip = files::read(path, ARCHIVE_LIMIT)?;
    let contents = transfer::unpack(&zip).with_context(|| path.display().to_string())?;
    if contents.is_foreign() {
        let path = path.display();
        match contents.first_unusable() {
            Some(left_out) => bail!("{path} holds nothing that can be imported. {left_out}"),
            None => bail!(
                "{path} holds none of Retrace's files; if it is a game, use `retrace adventure --install`"
            ),
        }
    }
    let summary = transfer::import(contents, &store)?;
    writeln!(out, "{}", summary.headline())?;
    for detail in summary.details() {
        writeln!(out, "{}", printable(&detail))?;
    }
    Ok(())
}
