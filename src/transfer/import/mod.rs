//! Adds files to a store. Nothing there is lost, and a second import of the same changes nothing.
//!
//! *Ours* is a file that is in the store, and *theirs* is the one of that name that is imported.

mod destination;
mod replays;
mod saves;
mod scores;

use anyhow::Result;

use super::archive::{Contents, Folder};
use super::names::{Keepsake, is_hint_progress, original_of};
use super::summary::{Fate, Summary, counted};
use crate::blocks::history;
use crate::cotris::{self, CoTris};
use crate::settings::{self, Calibrations, DataStore, SettingsFile};
use crate::tetris::{self, Tetris};
use crate::{adventure, hints};
use destination::Destination;

/// If a file cannot be written, the import stops there. What it had added stays.
pub fn import(contents: Contents, store: &DataStore) -> Result<Summary> {
    let mut summary = Summary::default();
    summary.left_out = contents.left_out;
    for files in contents.folders.into_values() {
        import_folder(files, Folder::new(), store, &mut summary)?;
    }
    Ok(summary)
}

pub(super) fn import_folder(
    files: Folder,
    made_from: Folder,
    store: &DataStore,
    summary: &mut Summary,
) -> Result<()> {
    let mut import = Import { files, made_from, here: Destination::new(store), summary };
    // Each of these takes the files that it knows out of `files`.
    import.scores::<Tetris>()?;
    import.scores::<CoTris>()?;
    import.recent_replays()?;
    import.adventure_saves()?;
    for (name, theirs) in std::mem::take(&mut import.files) {
        let fate = import.single(&name, &theirs)?;
        import.summary.count(fate);
    }
    Ok(())
}

struct Import<'a> {
    /// Those that are yet to be dealt with.
    files: Folder,
    /// What each held before their last change, where that is known.
    made_from: Folder,
    here: Destination<'a>,
    summary: &'a mut Summary,
}

impl Import<'_> {
    /// Deals with a file that depends on no other.
    fn single(&mut self, name: &str, theirs: &[u8]) -> Result<Fate> {
        // Such a file may have been given another name here, by an earlier import.
        let name_means_little = Keepsake::called(name).is_some() || original_of(name) != name;
        if name_means_little && self.here.held_at_first(name, theirs) {
            return Ok(Fate::AlreadyHere);
        }
        if self.here.create(name, theirs)? {
            return Ok(Fate::Added);
        }
        let Some(ours) = self.here.read(name) else { return self.beside(name, theirs) };
        if ours == theirs || self.here.has_beside(name, theirs) {
            return Ok(Fate::AlreadyHere);
        }
        if history::FILES.contains(&name) {
            return self.figures(name, &ours, theirs);
        }
        if name == cotris::SAVE_FILE {
            return self.cotris_game(name, theirs);
        }
        match merged(name, &ours, theirs) {
            Some(merged) if merged == ours => Ok(Fate::AlreadyHere),
            Some(merged) => {
                let copy = self.here.replace(name, &ours, &merged)?;
                Ok(Fate::Merged(format!("{name} was brought up to date. The old one is {copy}.")))
            }
            None => self.beside(name, theirs),
        }
    }

    fn beside(&mut self, name: &str, theirs: &[u8]) -> Result<Fate> {
        if self.here.has_beside(name, theirs) {
            return Ok(Fate::AlreadyHere);
        }
        let copy = self.here.keep_beside(name, theirs)?;
        Ok(Fate::KeptBeside(format!("The imported {name} is kept as {copy}.")))
    }

    /// Their figures are kept beside ours afterwards, which tells later imports that they are counted.
    fn figures(&mut self, name: &str, ours: &[u8], theirs: &[u8]) -> Result<Fate> {
        let counted_before = self.here.read_beside(name);
        let Some(merged) = history::merge(ours, theirs, &counted_before) else {
            return self.beside(name, theirs);
        };
        if merged.new_games == 0 {
            return Ok(Fate::AlreadyHere);
        }
        let copy = self.here.replace(name, ours, &merged.file)?;
        self.here.keep_beside(name, theirs)?;
        let games = counted(merged.new_games as usize, "game");
        Ok(Fate::Merged(format!("{name} has {games} more. The old figures are in {copy}.")))
    }

    /// CoTris has one place for a saved game. Another can be taken up from the end of its replay.
    fn cotris_game(&mut self, name: &str, theirs: &[u8]) -> Result<Fate> {
        let Some(replay) = cotris::saved_game_as_replay(theirs) else {
            return self.beside(name, theirs);
        };
        let replay_name = self.here.keep_beside("COTRIS.RPL", &replay)?;
        let copy = self.here.keep_beside(name, theirs)?;
        Ok(Fate::KeptBeside(format!(
            "The imported CoTris game is kept as {copy}. To play on, take over at the end of {replay_name}."
        )))
    }
}

/// One file that holds what both do, where that has a meaning.
fn merged(name: &str, ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    if name == Calibrations::FILE {
        Calibrations::merge(ours, theirs)
    } else if let Some(file) = settings_files().find(|file| file.name == name) {
        (file.merge)(ours, theirs)
    } else if is_hint_progress(name) && original_of(name) == name {
        hints::merge_progress(ours, theirs)
    } else {
        None
    }
}

fn settings_files() -> impl Iterator<Item = SettingsFile> {
    let others = [cotris::SETTINGS_FILE, adventure::SETTINGS_FILE];
    settings::SETTINGS_FILES.into_iter().chain(tetris::SETTINGS_FILES).chain(others)
}
