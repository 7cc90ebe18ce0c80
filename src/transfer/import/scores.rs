//! Imports a game's score tables, with the replay of each entry.

use anyhow::Result;

use super::Import;
use crate::transfer::summary::{Fate, counted};
use crate::ui::scores::{self, Board, Merged};

impl Import<'_> {
    pub(super) fn scores<B: Board>(&mut self) -> Result<()> {
        // With no scores here, and no replays that an entry could be mistaken for, the files are
        // simply added.
        let has_replays = self.here.names().any(scores::is_replay_name::<B>);
        if !self.here.is_taken(B::FILE) && !has_replays {
            return Ok(());
        }
        let Some(theirs) = self.files.remove(B::FILE) else { return Ok(()) };
        let ours = self.here.read(B::FILE);
        let is_taken = |name: &str| self.here.is_taken(name);
        let made_from = self.made_from.get(B::FILE).map(Vec::as_slice);
        let fate = match scores::merge::<B>(ours.as_deref(), &theirs, made_from, is_taken) {
            Some(merged) => self.write_tables(B::FILE, ours.as_deref(), &theirs, &merged)?,
            None if ours.as_ref() == Some(&theirs) => Fate::AlreadyHere,
            None => self.beside(B::FILE, &theirs)?,
        };
        self.summary.count(fate);
        self.replays_without_entries::<B>()
    }

    fn write_tables(
        &mut self,
        name: &str,
        ours: Option<&[u8]>,
        theirs: &[u8],
        merged: &Merged,
    ) -> Result<Fate> {
        if merged.entered.is_empty() && !merged.has_renamed && ours.is_some() {
            return if merged.unplaced == 0 {
                Ok(Fate::AlreadyHere)
            } else {
                self.beside(name, theirs)
            };
        }
        // The replays come first, so that no entry is ever without its own.
        for entered in &merged.entered {
            if let Some(replay) = self.files.remove(&entered.their_replay) {
                let fate = if self.here.create(&entered.our_replay, &replay)? {
                    Fate::Added
                } else {
                    self.beside(&entered.our_replay, &replay)?
                };
                self.summary.count(fate);
            }
        }
        let Some(ours) = ours else {
            let is_created = self.here.create(name, &merged.file)?;
            return if is_created { Ok(Fate::Added) } else { self.beside(name, theirs) };
        };
        let copy = self.here.replace(name, ours, &merged.file)?;
        let scores = counted(merged.entered.len(), "new score");
        let mut sentence = format!("{name} has {scores}. The old tables are in {copy}.");
        if merged.unplaced > 0 {
            let copy = self.here.keep_beside(name, theirs)?;
            sentence += &format!(" Scores that found no place are in {copy}.");
        }
        Ok(Fate::Merged(sentence))
    }

    /// Under their own names these could be taken for the replays of other entries.
    fn replays_without_entries<B: Board>(&mut self) -> Result<()> {
        let is_replay = |name: &String, _: &mut Vec<u8>| scores::is_replay_name::<B>(name);
        let replays: Vec<(String, Vec<u8>)> = self.files.extract_if(.., is_replay).collect();
        for (name, replay) in replays {
            let fate = if self.here.held_at_first(&name, &replay) {
                Fate::AlreadyHere
            } else {
                self.beside(&name, &replay)?
            };
            self.summary.count(fate);
        }
        Ok(())
    }
}
