//! Colossal Cave's own part of a save, version 1. It follows the part that the editions share.
//!
//! A change here is a new format, which needs a new version and a migration.

use crate::adventure::engine::{Exchange, Exchangeable};

pub struct StoredWoods {
    /// Bit n is set if the player has met the puzzle of the hint book's topic n.
    pub topics_met: u32,
}

impl Exchangeable for StoredWoods {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.topics_met);
    }
}
