//! Reads a database from its own file, or out of a zip or tar.gz archive.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::examine::examine;
use super::folder::{FOLDER_LIMIT, Files, Folder, SIZE_LIMIT};
use super::ids::{Room, TextId};
use super::unnumbered::lines_of_sound_game;
use crate::files::{self, Decoded, Encoding, Megabytes, excerpt};

/// For an archive, both as it is and unpacked.
const ARCHIVE_LIMIT: Megabytes = Megabytes(64);
const MOST_ARCHIVED_FILES: usize = 10_000;

/// A zip file starts with its first entry or, if it has none, with its directory.
const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03", b"PK\x05"];
const GZIP_SIGNATURE: &[u8] = b"\x1F\x8B";

/// What a hint book beside a database is called. The source is preferred, since it has titles.
pub const BOOK_NAMES: [&str; 2] = ["HINTS.TXT", "GAME.HNT"];

/// A database that has been read, but not yet examined.
pub struct Found {
    pub bytes: Vec<u8>,
    pub decoded: Decoded,
    pub is_archived: bool,
    /// The hint book that lay beside it in the archive.
    pub book: Option<Vec<u8>>,
    pub folder: Folder,
}

/// `encoding` is the one that the user named, if any.
pub fn read(path: &Path, encoding: Option<Encoding>) -> Result<Found> {
    let file = BufReader::new(files::open(path)?);
    read_by_signature(file, Folder::beside(path, encoding), encoding)
        .with_context(|| path.display().to_string())
}

/// The same for a file in memory, and the files that came with it.
pub fn read_held(bytes: &[u8], beside: Files, encoding: Option<Encoding>) -> Result<Found> {
    read_by_signature(bytes, Folder::holding(beside, encoding), encoding)
}

/// Whether a file that begins with `start` is a zip or a tar.gz.
pub fn is_archive(start: &[u8]) -> bool {
    is_zip(start) || start.starts_with(GZIP_SIGNATURE)
}

pub fn is_zip(start: &[u8]) -> bool {
    ZIP_SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

fn read_by_signature(
    mut file: impl BufRead,
    folder: Folder,
    encoding: Option<Encoding>,
) -> Result<Found> {
    let start = file.fill_buf()?;
    if is_zip(start) {
        read_zip(&files::read_from(file, ARCHIVE_LIMIT)?, encoding)
    } else if start.starts_with(GZIP_SIGNATURE) {
        Search { encoding, ..Search::default() }.in_tar(file)
    } else {
        let bytes = files::read_from(file, SIZE_LIMIT)?;
        let decoded = files::decode(&bytes, encoding);
        Ok(Found { bytes, decoded, is_archived: false, book: None, folder })
    }
}

pub fn read_zip(bytes: &[u8], encoding: Option<Encoding>) -> Result<Found> {
    Search { encoding, ..Search::default() }.in_zip(bytes)
}

/// How much a text is like a game.
pub enum Likeness {
    Game,
    /// It is a database that cannot be played.
    Faulty,
    None,
}

pub fn likeness(text: &str) -> Likeness {
    if lines_of_sound_game(text).is_some() {
        return Likeness::Game;
    }
    let examined = examine(text);
    if examined.faults.is_playable() {
        Likeness::Game
    } else if examined.database.has(TextId::Long(Room::FIRST)) {
        Likeness::Faulty
    } else {
        Likeness::None
    }
}

/// A file in an archive that may be the database.
struct Candidate {
    name: String,
    bytes: Vec<u8>,
    decoded: Decoded,
}

/// A search through an archive's files for its one database.
#[derive(Default)]
struct Search {
    encoding: Option<Encoding>,
    playable: Option<Candidate>,
    /// Something like a database that cannot be played, whose faults are worth reporting.
    faulty: Option<Candidate>,
    /// Every file, by its path in upper case.
    files: HashMap<PathBuf, Vec<u8>>,
    /// The name of a file that was too large to look at.
    oversize: Option<String>,
    files_seen: usize,
    unpacked_bytes: u64,
}

impl Search {
    fn in_zip(mut self, bytes: &[u8]) -> Result<Found> {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes))
            .context("the archive is damaged; download it again")?;
        for index in 0..archive.len() {
            let entry = archive
                .by_index(index)
                .context("the archive cannot be unpacked here; unpack it, and name the database")?;
            self.consider(entry.name().to_owned(), entry.size(), entry)?;
        }
        self.finish()
    }

    fn in_tar(mut self, packed: impl Read) -> Result<Found> {
        let unpacked = flate2::read::GzDecoder::new(packed).take(ARCHIVE_LIMIT.bytes());
        let mut archive = tar::Archive::new(unpacked);
        for entry in archive.entries()? {
            // Skipping an oversize file may run into the limit, and then that file is the cause.
            if entry.is_err() && self.oversize.is_some() {
                break;
            }
            let entry = entry.with_context(|| {
                format!(
                    "the archive is damaged, or unpacks to more than {} MB; unpack it, and name \
                     the database",
                    ARCHIVE_LIMIT.0
                )
            })?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            self.consider(name, entry.size(), entry)?;
        }
        self.finish()
    }

    fn consider(&mut self, name: String, size: u64, content: impl Read) -> Result<()> {
        self.files_seen += 1;
        ensure!(
            self.files_seen <= MOST_ARCHIVED_FILES,
            "the archive holds more than {MOST_ARCHIVED_FILES} files; unpack it, and name the database"
        );
        let path = PathBuf::from(name.to_uppercase());
        let is_picture = path.extension().is_some_and(|extension| extension == "PNG");
        let limit = if is_picture { FOLDER_LIMIT } else { SIZE_LIMIT };
        if size > limit.bytes() {
            self.oversize = Some(name);
            return Ok(());
        }
        let bytes = files::read_from(content, limit).with_context(|| excerpt(&name))?;
        self.unpacked_bytes += bytes.len() as u64;
        ensure!(
            self.unpacked_bytes <= ARCHIVE_LIMIT.bytes(),
            "the archive unpacks to more than {} MB; unpack it, and name the database",
            ARCHIVE_LIMIT.0
        );
        let is_book = BOOK_NAMES.iter().any(|book| path.ends_with(book));
        self.files.insert(path, bytes.clone());
        if is_book || is_picture {
            return Ok(());
        }
        let decoded = files::decode(&bytes, self.encoding);
        self.consider_as_database(Candidate { name, bytes, decoded })
    }

    fn consider_as_database(&mut self, candidate: Candidate) -> Result<()> {
        match likeness(candidate.decoded.text()) {
            Likeness::Game => {}
            Likeness::Faulty => {
                self.faulty = Some(candidate);
                return Ok(());
            }
            Likeness::None => return Ok(()),
        }
        match &self.playable {
            None => self.playable = Some(candidate),
            Some(first) => ensure!(
                first.bytes == candidate.bytes,
                "the archive holds both {} and {}; unpack it, and name the one to use",
                excerpt(&first.name),
                excerpt(&candidate.name)
            ),
        }
        Ok(())
    }

    fn finish(self) -> Result<Found> {
        let Some(Candidate { name, bytes, decoded }) = self.playable.or(self.faulty) else {
            match self.oversize {
                Some(name) => bail!(
                    "{} in the archive is larger than the limit of {} MB",
                    excerpt(&name),
                    SIZE_LIMIT.0
                ),
                None => bail!("the archive holds no Adventure database"),
            }
        };
        let game = PathBuf::from(name.to_uppercase());
        let mut beside = Files::new();
        for (path, bytes) in self.files {
            if let Some(name) = path.file_name()
                && path.parent() == game.parent()
            {
                beside.insert(name.to_string_lossy().into_owned(), bytes);
            }
        }
        let book = BOOK_NAMES.iter().find_map(|&book| beside.get(book)).cloned();
        let folder = Folder::holding(beside, self.encoding);
        Ok(Found { bytes, decoded, is_archived: true, book, folder })
    }
}
