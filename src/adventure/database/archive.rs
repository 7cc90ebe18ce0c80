//! Reads a database from its own file, or out of a zip or tar.gz archive.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::{TextId, examine};
use crate::files::{self, Megabytes};

const LIMIT: Megabytes = Megabytes(4);
/// For an archive, both as it is and unpacked.
const ARCHIVE_LIMIT: Megabytes = Megabytes(64);

/// What a hint book beside a database is called. The source is preferred, since it has titles.
pub const BOOK_NAMES: [&str; 2] = ["HINTS.TXT", "GAME.HNT"];

pub struct Found {
    pub database: Vec<u8>,
    pub is_archived: bool,
    /// The hint book that lay beside it in the archive.
    pub book: Option<Vec<u8>>,
}

pub fn read(path: &Path) -> Result<Found> {
    let mut file = BufReader::new(files::open(path)?);
    let mut attempt = || match file.fill_buf()? {
        [b'P', b'K', 3 | 5, ..] => from_zip(&files::read_from(&mut file, ARCHIVE_LIMIT)?),
        [0x1F, 0x8B, ..] => from_tar(&mut file),
        _ => Ok(Found {
            database: files::read_from(&mut file, LIMIT)?,
            is_archived: false,
            book: None,
        }),
    };
    attempt().with_context(|| path.display().to_string())
}

fn from_zip(bytes: &[u8]) -> Result<Found> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))
        .context("the archive is damaged; download it again")?;
    let mut search = Search::default();
    for index in 0..archive.len() {
        let entry = archive
            .by_index(index)
            .context("the archive cannot be unpacked here; unpack it, and name the database")?;
        search.consider(entry.name().to_owned(), entry.size(), entry)?;
    }
    search.finish()
}

fn from_tar(packed: impl Read) -> Result<Found> {
    let mut archive =
        tar::Archive::new(flate2::read::GzDecoder::new(packed).take(ARCHIVE_LIMIT.bytes()));
    let mut search = Search::default();
    for entry in archive.entries()? {
        match entry {
            Ok(entry) => search.consider(
                String::from_utf8_lossy(&entry.path_bytes()).into_owned(),
                entry.size(),
                entry,
            )?,
            Err(_) if search.oversize.is_some() => break,
            Err(error) => {
                return Err(error).context(
                    "the archive is damaged or too large; unpack it, and name the database",
                );
            }
        }
    }
    search.finish()
}

#[derive(Default)]
struct Search {
    playable: Vec<(String, Vec<u8>)>,
    /// Something like a database that cannot be played, whose faults are worth reporting.
    faulty: Option<(String, Vec<u8>)>,
    /// By their paths, in upper case.
    books: HashMap<PathBuf, Vec<u8>>,
    oversize: Option<String>,
    unpacked_bytes: u64,
}

impl Search {
    fn consider(&mut self, name: String, size: u64, content: impl Read) -> Result<()> {
        if size > LIMIT.bytes() {
            self.oversize = Some(name);
            return Ok(());
        }
        let bytes = files::read_from(content, LIMIT).with_context(|| files::excerpt(&name))?;
        self.unpacked_bytes += bytes.len() as u64;
        anyhow::ensure!(
            self.unpacked_bytes <= ARCHIVE_LIMIT.bytes(),
            "the archive unpacks to more than {} MB; unpack it, and name the database",
            ARCHIVE_LIMIT.0
        );
        let path = PathBuf::from(name.to_ascii_uppercase());
        if BOOK_NAMES.iter().any(|book| path.ends_with(book)) {
            self.books.insert(path, bytes);
            return Ok(());
        }
        let examined = examine(&bytes);
        if examined.faults.is_playable() && self.playable.iter().all(|(_, other)| *other != bytes) {
            self.playable.push((name, bytes));
        } else if examined.database.has(TextId::Long(super::Room::FIRST)) {
            self.faulty = Some((name, bytes));
        }
        match &self.playable[..] {
            [(first, _), (second, _)] => Err(anyhow!(
                "the archive holds both {} and {}; unpack it, and name the one to use",
                files::excerpt(first),
                files::excerpt(second)
            )),
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Found> {
        let (name, database) =
            self.playable.pop().or(self.faulty).ok_or_else(|| match self.oversize {
                Some(name) => anyhow!(
                    "{} in the archive is larger than the limit of {} MB",
                    files::excerpt(&name),
                    LIMIT.0
                ),
                None => anyhow!("the archive holds no Adventure database"),
            })?;
        let path = PathBuf::from(name.to_ascii_uppercase());
        let book = BOOK_NAMES.iter().find_map(|book| self.books.remove(&path.with_file_name(book)));
        Ok(Found { database, is_archived: true, book })
    }
}
