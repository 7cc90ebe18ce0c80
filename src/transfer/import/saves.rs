//! Imports saved adventures. One whose name is taken gets a number, so that RESTORE reaches both.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::Import;
use super::destination::Fingerprint;
use crate::adventure::SaveFile;
use crate::transfer::summary::Fate;

impl Import<'_> {
    pub(super) fn adventure_saves(&mut self) -> Result<()> {
        let is_save = |name: &String, _: &mut Vec<u8>| SaveFile::is_name_of_one(name);
        let saves: Vec<(String, Vec<u8>)> = self.files.extract_if(.., is_save).collect();
        // Those whose names are free come first, so that no new name takes the place of one.
        let mut clashing = Vec::new();
        for (name, theirs) in saves {
            if self.here.create(&name, &theirs)? {
                self.summary.count(Fate::Added);
            } else if self.here.read(&name).as_ref() == Some(&theirs) {
                self.summary.count(Fate::AlreadyHere);
            } else {
                clashing.push((name, theirs));
            }
        }
        if clashing.is_empty() {
            return Ok(());
        }
        let mut renaming = Renaming { positions: self.saved_positions(), ..Renaming::default() };
        for (name, theirs) in clashing {
            let fate = match SaveFile::read(&name, &theirs) {
                Some(save) => self.under_new_name(&save, &mut renaming)?,
                None => self.beside(&name, &theirs)?,
            };
            self.summary.count(fate);
        }
        Ok(())
    }

    /// A game in progress does not count, since the next turn replaces it.
    fn saved_positions(&self) -> HashSet<Fingerprint> {
        let mut positions = HashSet::new();
        for name in self.here.names().filter(|name| SaveFile::is_name_of_one(name)) {
            if let Some(bytes) = self.here.read(name)
                && let Some(save) = SaveFile::read(name, &bytes)
                && !save.is_in_progress()
            {
                positions.insert(position_of(&save));
            }
        }
        positions
    }

    fn under_new_name(&mut self, save: &SaveFile, renaming: &mut Renaming) -> Result<Fate> {
        if !renaming.positions.insert(position_of(save)) {
            return Ok(Fate::AlreadyHere);
        }
        let last_number = renaming.last_numbers.entry(save.numbered(0).file_name()).or_insert(1);
        loop {
            *last_number += 1;
            let renamed = save.numbered(*last_number);
            if self.here.create(&renamed.file_name(), &renamed.to_bytes()?)? {
                let what = if save.is_in_progress() {
                    "adventure in progress".to_owned()
                } else {
                    format!("save \"{}\"", save.name())
                };
                let command = format!("RESTORE {}", renamed.name().to_uppercase());
                return Ok(Fate::KeptBeside(format!("{command} takes up the imported {what}.")));
            }
        }
    }
}

#[derive(Default)]
struct Renaming {
    /// Those that RESTORE reaches already.
    positions: HashSet<Fingerprint>,
    /// For each series of names, so that no number is tried twice.
    last_numbers: HashMap<String, u32>,
}

fn position_of(save: &SaveFile) -> Fingerprint {
    Fingerprint::of("", &save.position())
}
