//! Keeps the game after every turn, and sets games aside, without ever writing over another game.

use std::collections::HashSet;

use super::stored::{Save, SaveFiles, Slot};
use crate::settings::{DataStore, Saved};

/// When this many games are set aside, a new one takes the place of the shortest, if it is no
/// shorter itself.
const USUAL_MOST_SET_ASIDE: usize = 8;

/// Where this run keeps its game, and what it last left there.
#[derive(Default)]
pub struct Autosave {
    /// `None` is the usual place, the one that is offered at the next start.
    moved_to: Option<Slot>,
    last_kept: Option<Save>,
}

impl Autosave {
    /// Allows this run to write over `save`, which lies in the usual place.
    pub(super) fn take_over(&mut self, save: Save) {
        self.last_kept = Some(save);
    }

    pub(super) fn has_game(&self) -> bool {
        self.last_kept.is_some()
    }

    /// Keeps `save`. If another game has taken its place, it moves, and its new name is returned.
    pub(super) fn keep(
        &mut self,
        save: &Save,
        files: &SaveFiles,
        store: &DataStore,
    ) -> Option<String> {
        let slot = self.slot(files);
        let in_slot = save.renamed(&slot.name);
        let is_ours = |old: Option<&Save>| old.is_none() || old == self.last_kept.as_ref();
        if store.save_if(&slot.file, &in_slot, is_ours) != Saved::Refused {
            self.last_kept = Some(in_slot);
            return None;
        }
        // Another copy is playing too. Each keeps to a place of its own from now on.
        let slot = set_aside(save, files, store)?;
        self.last_kept = Some(save.renamed(&slot.name));
        let name = slot.name.clone();
        self.moved_to = Some(slot);
        Some(name)
    }

    /// Deletes the kept game, unless another has taken its place.
    pub(super) fn discard(&mut self, files: &SaveFiles, store: &DataStore) {
        let file = self.slot(files).file;
        if store.load::<Save>(&file) == self.last_kept {
            store.discard::<Save>(&file);
        }
    }

    fn slot(&self, files: &SaveFiles) -> Slot {
        self.moved_to.clone().unwrap_or_else(|| files.current())
    }
}

/// Stores `save` among the games that are set aside. Returns where, if it is safely written.
pub(super) fn set_aside(save: &Save, files: &SaveFiles, store: &DataStore) -> Option<Slot> {
    loop {
        let (slot, occupant) = choose_slot(save, files, store);
        let is_unchanged = |old: Option<&Save>| old == occupant.as_ref();
        match store.save_if(&slot.file, &save.renamed(&slot.name), is_unchanged) {
            Saved::Written => return Some(slot),
            Saved::Unwritten => return None,
            // Another copy chose the same slot at the same moment, so choose again.
            Saved::Refused => {}
        }
    }
}

/// The slot for `save`, and the game in it that may be replaced.
fn choose_slot(save: &Save, files: &SaveFiles, store: &DataStore) -> (Slot, Option<Save>) {
    let taken: HashSet<String> = store.names().into_iter().collect();
    let mut occupied: Vec<(Slot, Save)> = Vec::new();
    let mut number = 0;
    let free = loop {
        number += 1;
        let slot = files.set_aside(number);
        if taken.contains(&slot.file) {
            let Some(old) = store.load::<Save>(&slot.file) else { continue };
            // The same game may be declined again and again, and needs only one slot.
            if old == save.renamed(&slot.name) {
                return (slot, Some(old));
            }
            occupied.push((slot, old));
        } else if !taken.contains(&files.named(&slot.name)) {
            // No save of the player's own has this slot's name.
            break slot;
        }
    };
    let is_full = occupied.len() >= USUAL_MOST_SET_ASIDE;
    match occupied.into_iter().min_by_key(|(_, old)| old.turns) {
        Some((slot, shortest)) if is_full && shortest.turns <= save.turns => (slot, Some(shortest)),
        _ => (free, None),
    }
}
