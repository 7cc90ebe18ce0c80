//! An export as a zip file: writing one, and reading one that may have come from anywhere.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::names::{is_ours, is_set_aside, safe_name};
use super::summary::{LeftOut, counted};
use crate::files::{Megabytes, excerpt};
use crate::settings::DataStore;

/// For the zip, both as it is and unpacked.
pub const ARCHIVE_LIMIT: Megabytes = Megabytes(256);
/// That of an installed game, which is the largest that Retrace keeps.
const FILE_LIMIT: Megabytes = Megabytes(64);
pub(super) const FILE_LIMIT_BYTES: usize = FILE_LIMIT.bytes() as usize;
const MOST_FILES: usize = 20_000;
/// Several data folders may be zipped together, and each is imported in its turn.
const MOST_FOLDERS: usize = 16;
const NOT_OURS: &str = "it is not one of Retrace's files";

/// The files of one data folder, by name.
pub(super) type Folder = BTreeMap<String, Vec<u8>>;

pub struct Export {
    pub zip: Vec<u8>,
    files: usize,
    pub left_out: Vec<LeftOut>,
}

impl Export {
    pub fn headline(&self, zip_name: impl Display) -> String {
        format!("Exported {} to {zip_name}.", counted(self.files, "file"))
    }
}

/// Zips all that Retrace keeps in `store`. The same files always give the same bytes.
pub fn export(store: &DataStore) -> Result<Export> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut extent = Extent::default();
    let mut left_out = Vec::new();
    for name in store.names() {
        match store.read_bytes(&name, FILE_LIMIT_BYTES) {
            Ok(Some(bytes)) if is_ours(&name, &bytes) => {
                extent.add(bytes.len() as u64).context("there is too much for one export")?;
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(&bytes)?;
            }
            Ok(Some(_)) => left_out.push(LeftOut::new(&name, NOT_OURS)),
            // Another copy of Retrace has just deleted it.
            Ok(None) => {}
            Err(error) => left_out.push(LeftOut::new(&name, error)),
        }
    }
    let zip = zip.finish()?.into_inner();
    // Whatever is exported must be possible to import.
    Extent::default().add(zip.len() as u64).context("there is too much for one export")?;
    Ok(Export { zip, files: extent.files, left_out })
}

/// How much an archive holds.
#[derive(Default)]
struct Extent {
    files: usize,
    bytes: u64,
}

impl Extent {
    fn add(&mut self, bytes: u64) -> Result<()> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(self.files <= MOST_FILES, "there are more than {MOST_FILES} files");
        ensure!(
            self.bytes <= ARCHIVE_LIMIT.bytes(),
            "the files come to more than the limit of {} MB",
            ARCHIVE_LIMIT.0
        );
        Ok(())
    }
}

/// Files that are to be imported, under safe names.
#[derive(Default)]
pub struct Contents {
    /// By their paths in the archive.
    pub(super) folders: BTreeMap<String, Folder>,
    pub(super) left_out: Vec<LeftOut>,
}

impl Contents {
    /// Whether there are files, and Retrace keeps none like them.
    pub fn is_foreign(&self) -> bool {
        self.folders.is_empty() && !self.left_out.is_empty()
    }

    /// The first file that is left out for some other cause than being a stranger.
    pub fn first_unusable(&self) -> Option<&LeftOut> {
        self.left_out.iter().find(|file| file.cause != NOT_OURS)
    }

    /// Takes a file, or notes why not. Its folder only says which other files belong with it, so no
    /// path can lead anywhere.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        let (folder, name) = path.rsplit_once(['/', '\\']).unwrap_or(("", path));
        // The store's lock is hidden, and so is what macOS adds to a zip.
        if name.is_empty() || name.starts_with('.') {
            return;
        }
        let name = safe_name(name);
        let is_damaged =
            retrace_saves::kind_of(&bytes).is_some() && !retrace_saves::is_whole(&bytes);
        if !is_ours(&name, &bytes) {
            self.left_out.push(LeftOut::new(path, NOT_OURS));
        } else if is_damaged && !is_set_aside(&name) {
            self.left_out.push(LeftOut::new(path, "it is damaged"));
        } else if self.folders.get(folder).is_some_and(|files| files.contains_key(&name)) {
            self.left_out.push(LeftOut::new(path, "another file there has much the same name"));
        } else {
            self.folders.entry(folder.to_owned()).or_default().insert(name, bytes);
        }
    }
}

/// Reads an export, or a data folder that somebody has zipped.
pub fn unpack(zip: &[u8]) -> Result<Contents> {
    let mut archive = ZipArchive::new(Cursor::new(zip))
        .context("the archive is damaged, or is no zip file; download or export it again")?;
    check_extent(&mut archive).context("it is too large for an export; zip only a data folder")?;
    let mut contents = Contents::default();
    for index in 0..archive.len() {
        let entry = archive
            .by_index(index)
            .context("it cannot be unpacked here; zip it again, plainly and with no password")?;
        let path = entry.name().to_owned();
        let size = entry.size();
        if entry.is_symlink() {
            contents.left_out.push(LeftOut::new(&path, "it is a link"));
        } else if size > FILE_LIMIT.bytes() {
            let cause = format!("it is larger than the limit of {} MB", FILE_LIMIT.0);
            contents.left_out.push(LeftOut::new(&path, cause));
        } else {
            let damaged = || format!("{} is damaged in the zip; get a whole copy", excerpt(&path));
            let bytes = read_exactly(entry, size).with_context(damaged)?;
            contents.add(&path, bytes);
        }
    }
    ensure!(
        contents.folders.len() <= MOST_FOLDERS,
        "it holds more than {MOST_FOLDERS} data folders; zip only one"
    );
    Ok(contents)
}

/// Goes by the sizes that the archive states, so that a bomb is refused before it is unpacked.
fn check_extent(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut extent = Extent::default();
    for index in 0..archive.len() {
        // An entry that cannot be reached is reported when it is unpacked.
        let size = archive.by_index_raw(index).map_or(0, |entry| entry.size());
        extent.add(size)?;
    }
    Ok(())
}

/// Holds an entry to its stated `size`.
fn read_exactly(entry: impl Read, size: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    entry.take(size + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 == size, "its size is not the one stated");
    Ok(bytes)
}
