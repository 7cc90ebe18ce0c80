//! Packs a game with all that it needs into one ZIP file, which plays and installs as it is.

use std::io::{Cursor, Write};

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::adventure::Adventure;
use crate::adventure::database::{self, BOOK_NAMES, Files, Found};
use crate::hints::Book;

const GAME_FILE: &str = "GAME.DAT";
const NOTE_FILE: &str = "README.TXT";

pub struct Package {
    pub bytes: Vec<u8>,
    pub file_names: Vec<String>,
}

/// `adventure` must have been loaded from `found`, whose folder then knows the files that it names.
pub fn pack(adventure: &Adventure, found: &Found, book: Option<Vec<u8>>) -> Result<Package> {
    let mut files = found.folder.files_read();
    for kept_name in [GAME_FILE].into_iter().chain(BOOK_NAMES) {
        ensure!(!files.contains_key(kept_name), "{kept_name} needs another name to be packed");
    }
    files.insert(GAME_FILE.to_owned(), found.decoded.to_marked_utf_8());
    if let Some(book) = book {
        let [source_name, packed_name] = BOOK_NAMES;
        let name = if Book::open(&book).is_some() { packed_name } else { source_name };
        files.insert(name.to_owned(), book);
    }
    files.entry(NOTE_FILE.to_owned()).or_insert_with(|| note(adventure).into_bytes());

    let bytes = zipped(&files)?;
    check_that_it_opens(&bytes).context("nothing was written, since the package would not open")?;
    Ok(Package { bytes, file_names: files.into_keys().collect() })
}

/// For a friend who opens the file to see what it is.
fn note(adventure: &Adventure) -> String {
    format!(
        "This is {}.\n\n\
         It is a text adventure for Retrace, and needs no unpacking. To play it:\n\n    \
         retrace adventure THIS-FILE.zip\n\nWith --install, that adds it to the launcher.\n",
        adventure.credit()
    )
}

fn zipped(files: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn check_that_it_opens(package: &[u8]) -> Result<()> {
    let found = database::read_zip(package, None)?;
    Adventure::from_text_in(found.decoded.text(), &found.folder)?;
    Ok(())
}
