//! Opens files that are handed to a running program, as by dropping them on a page.
//!
//! Each is read by the same code as one that a command line names. What it shows lies over the
//! present screen, which waits beneath it. Every outcome is a notice.

mod kind;

use anyhow::{Context as _, Result, bail, ensure};

use crate::adventure::database::{self, BOOK_NAMES, Files, is_zip};
use crate::adventure::{self, BookSource, PlayOptions, Session, Shelved};
use crate::files::{self, Encoding, Megabytes};
use crate::replay::{self, Viewer};
use crate::settings::{Calibrations, Colours, Settings, SoundSettings, palette_from};
use crate::transfer::{self, ARCHIVE_LIMIT, Contents, Summary};
use crate::ui::Shell;
use kind::Kind;

/// Nothing but an export is larger.
const FILE_LIMIT: Megabytes = Megabytes(64);
/// A game may name 600, and the rest leaves room for its book and notes.
const MOST_FILES: usize = 1000;
/// The screen has room for so many of an import's details.
const DETAILS_SHOWN: usize = 4;
/// Advice for when another of the files has taken the screen.
const SCREEN_IS_BUSY: &str = "open it by itself";

struct File {
    name: String,
    bytes: Vec<u8>,
}

impl File {
    fn as_book(&self) -> BookSource<'_> {
        BookSource::Held { name: &self.name, bytes: &self.bytes }
    }
}

/// Files that are handed over together.
#[derive(Default)]
pub struct Offer {
    files: Vec<File>,
}

impl Offer {
    /// How much of a file that begins with `start` is worth reading. Past a limit, one byte is enough
    /// to show that it is passed.
    pub fn bytes_wanted(&self, start: &[u8]) -> u64 {
        let limit = if is_zip(start) { ARCHIVE_LIMIT } else { FILE_LIMIT };
        let room = (ARCHIVE_LIMIT.bytes() + 1).saturating_sub(self.bytes());
        room.min(limit.bytes() + 1)
    }

    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.push(File { name: name.to_owned(), bytes });
    }

    pub fn open(self, shell: &mut Shell) {
        let mut opener = Opener { encoding: shell.context.encoding, shell };
        if self.files.len() > MOST_FILES || self.bytes() > ARCHIVE_LIMIT.bytes() {
            let limit = format!("{MOST_FILES} files and {} MB", ARCHIVE_LIMIT.0);
            return opener
                .tell(&format!("That is too much to open at once: the limit is {limit}."));
        }
        opener.open_all(self.files);
    }

    fn bytes(&self) -> u64 {
        self.files.iter().map(|file| file.bytes.len() as u64).sum()
    }
}

struct Opener<'a> {
    encoding: Option<Encoding>,
    shell: &'a mut Shell,
}

impl Opener<'_> {
    fn open_all(&mut self, files: Vec<File>) {
        let kinds: Vec<Kind> =
            files.iter().map(|file| Kind::of(&file.name, &file.bytes, self.encoding)).collect();
        if kinds.contains(&Kind::Kept) {
            return self.import_loose(files);
        }
        let books = files.iter().zip(&kinds).filter(|&(_, &kind)| kind == Kind::HintBook);
        let book = books.map(|(file, _)| file).min_by_key(|file| rank_as_book(&file.name));
        // Games come first, since what the other files mean depends on whether there is one.
        let mut has_game = false;
        for (file, kind) in files.iter().zip(&kinds) {
            let outcome = match kind {
                Kind::Database => self.game(file, book, &files),
                Kind::Archive => match as_export(file) {
                    Ok(Some(contents)) => {
                        let outcome = self.import(contents);
                        self.report(outcome);
                        continue;
                    }
                    Ok(None) => self.game(file, book, &[]),
                    Err(damage) => Err(damage),
                },
                _ => continue,
            };
            has_game = true;
            self.report(outcome);
        }
        for (file, kind) in files.iter().zip(&kinds) {
            let outcome = match kind {
                Kind::Database | Kind::Archive => continue,
                // These belong to the game, or lay in its folder.
                Kind::HintBook | Kind::Picture | Kind::BrokenDatabase | Kind::Unknown
                    if has_game =>
                {
                    continue;
                }
                Kind::BrokenDatabase => self.game(file, book, &files),
                Kind::HintBook => self.hint_book(file),
                Kind::Palette | Kind::Picture => self.palette(file),
                Kind::Replay => self.replay(file),
                Kind::Kept | Kind::Unknown => refuse(file),
            };
            self.report(outcome);
        }
    }

    fn import_loose(&mut self, files: Vec<File>) {
        let mut contents = Contents::default();
        for file in files {
            contents.add(&file.name, file.bytes);
        }
        let outcome = self.import(contents);
        self.report(outcome);
    }

    fn import(&mut self, contents: Contents) -> Result<()> {
        let context = &mut self.shell.context;
        let store = context.store.clone();
        let settings_before = Settings::load(&store);
        let sound_before = SoundSettings::load(&store);
        let summary = transfer::import(contents, &store)?;
        // This run's own settings may differ from the stored ones, and stay unless those are new.
        if Settings::load(&store) != settings_before {
            let fullscreen = context.settings.fullscreen;
            context.settings = Settings { fullscreen, ..Settings::load(&store) };
        }
        if SoundSettings::load(&store) != sound_before {
            context.sound = SoundSettings::load(&store);
        }
        context.calibrations = Calibrations::load(&store);
        self.tell(&in_brief(&summary));
        Ok(())
    }

    /// Installs the game, so that it stays on the launcher, and starts it.
    fn game(&mut self, file: &File, book: Option<&File>, beside: &[File]) -> Result<()> {
        let beside: Files =
            beside.iter().map(|file| (file.name.to_uppercase(), file.bytes.clone())).collect();
        let found = database::read_held(&file.bytes, beside, self.encoding)
            .with_context(|| file.name.clone())?;
        let book = book.map(File::as_book).or(found.book.as_deref().map(BookSource::archived));
        let store = &self.shell.context.store;
        let installation =
            adventure::install_found(&found, &file.name, book, self.encoding, store)?;
        self.tell(&installation.report());
        self.play(installation.shelved)
    }

    /// The book goes to the adventure on the screen or, as on the command line, to the bundled one.
    fn hint_book(&mut self, file: &File) -> Result<()> {
        let store = self.shell.context.store.clone();
        let source = file.as_book();
        let book = source.bytes(self.encoding, store.notices())?;
        source.check(&book)?;
        if !self.shell.offer_hint_book(&book) {
            ensure!(self.shell.can_be_covered(), "{} was not opened; {SCREEN_IS_BUSY}", file.name);
            let mut shelved = adventure::bundled(&store);
            shelved.use_held_book(&book, &store);
            self.play(shelved)?;
        }
        self.tell(&format!("{} is this game's hint book until you leave it.", file.name));
        Ok(())
    }

    fn play(&mut self, shelved: Shelved) -> Result<()> {
        if self.shell.can_be_covered() {
            let context = &mut self.shell.context;
            let session = Session::new(shelved, context.next_seed(), PlayOptions::default());
            let screen = adventure::screens(session, context)?;
            self.shell.cover(screen);
        }
        Ok(())
    }

    fn palette(&mut self, file: &File) -> Result<()> {
        let context = &mut self.shell.context;
        let colours = palette_from(&file.bytes, &file.name, self.encoding, &context.notices)?;
        context.colours = Colours::new(Some(colours));
        self.tell(&format!("The colours are now those of {}.", file.name));
        Ok(())
    }

    fn replay(&mut self, file: &File) -> Result<()> {
        let recording = replay::from_bytes(&file.bytes, &file.name)?;
        ensure!(self.shell.can_be_covered(), "{} was not opened; {SCREEN_IS_BUSY}", file.name);
        self.shell.cover(Box::new(Viewer::new(recording, &self.shell.context)));
        Ok(())
    }

    fn report(&self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.tell(&format!("{error:#}"));
        }
    }

    fn tell(&self, notice: &str) {
        self.shell.context.notices.show(notice);
    }
}

/// An archive is an export if it is a zip with any file of Retrace's, and otherwise a packed game.
fn as_export(archive: &File) -> Result<Option<Contents>> {
    if !is_zip(&archive.bytes) {
        return Ok(None);
    }
    let contents = transfer::unpack(&archive.bytes).with_context(|| archive.name.clone())?;
    Ok(if contents.is_foreign() { None } else { Some(contents) })
}

/// Of several hint books, the one with the lowest rank is used.
fn rank_as_book(name: &str) -> usize {
    let rank = BOOK_NAMES.iter().position(|usual| usual.eq_ignore_ascii_case(name));
    rank.unwrap_or(BOOK_NAMES.len())
}

fn refuse(file: &File) -> Result<()> {
    files::read_from(file.bytes.as_slice(), database::SIZE_LIMIT)
        .with_context(|| file.name.clone())?;
    bail!(
        "{} is no game, hint book, palette, replay or export; check that it is the right file",
        file.name
    )
}

fn in_brief(summary: &Summary) -> String {
    let details = summary.details();
    let mut sentences = vec![summary.headline()];
    sentences.extend(details.iter().take(DETAILS_SHOWN).cloned());
    if details.len() > DETAILS_SHOWN {
        sentences.push(format!("And {} more.", details.len() - DETAILS_SHOWN));
    }
    sentences.join(" ")
}
