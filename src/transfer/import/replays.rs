//! Imports the replays of recent games.
//!
//! Only a few are listed, and the next game deletes the rest. So those that are imported take only
//! the places that are free, and the others are kept under names that are never deleted.

use anyhow::Result;

use super::Import;
use crate::blocks::keeping::{RECENT_KEPT, recent_name, recent_number, recent_replays};
use crate::transfer::summary::Fate;

impl Import<'_> {
    pub(super) fn recent_replays(&mut self) -> Result<()> {
        let is_recent = |name: &String, _: &mut Vec<u8>| recent_number(name).is_some();
        let all: Vec<(String, Vec<u8>)> = self.files.extract_if(.., is_recent).collect();
        let mut oldest_first = Vec::new();
        for (name, replay) in all {
            if self.here.held_at_first(&name, &replay) {
                self.summary.count(Fate::AlreadyHere);
            } else {
                oldest_first.push((name, replay));
            }
        }
        let free_places = RECENT_KEPT.saturating_sub(recent_replays(self.here.store).len());
        let without_place = oldest_first.len().saturating_sub(free_places);
        for (index, (name, replay)) in oldest_first.iter().enumerate() {
            let is_listed = index >= without_place && self.list_as_recent(name, replay)?;
            let fate = if is_listed { Fate::Added } else { self.beside(name, replay)? };
            self.summary.count(fate);
        }
        Ok(())
    }

    /// Under its own number, or else as the newest. Returns whether either was free.
    fn list_as_recent(&mut self, name: &str, replay: &[u8]) -> Result<bool> {
        /// Later games are numbered upwards from the newest, so they need room above it.
        const HIGHEST_NUMBER: u32 = u32::MAX / 2;
        let is_in_range = recent_number(name).is_some_and(|number| number <= HIGHEST_NUMBER);
        if is_in_range && self.here.create(name, replay)? {
            return Ok(true);
        }
        let newest = self.here.names().filter_map(recent_number).max().unwrap_or(0);
        self.here.create(&recent_name(newest.saturating_add(1)), replay)
    }
}
