//! FunAdv's own part of a save, version 1. It follows the part that the editions share.
//!
//! A change here is a new format, which needs a new version and a migration.

use crate::adventure::engine::{Exchange, Exchangeable};

pub struct StoredFunAdv {
    pub is_floodlit: bool,
    pub mongoose_is_loose: bool,
    pub is_rowing: bool,
    pub bladder_is_full: bool,
    pub wears_ring: bool,
    pub wears_mail: bool,
    pub answered_badly: bool,
    pub is_wizard: bool,
    pub capacity: i32,
    /// Which of the wizard's four questions was asked last, from 0.
    pub wizard_question: i32,
    /// The latest decoy password that was given: 1 or 2, or 0 for none.
    pub decoy: i32,
    pub bladder_due_turn: Option<i32>,
}

impl Exchangeable for StoredFunAdv {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.is_floodlit);
        exchange.field(&mut self.mongoose_is_loose);
        exchange.field(&mut self.is_rowing);
        exchange.field(&mut self.bladder_is_full);
        exchange.field(&mut self.wears_ring);
        exchange.field(&mut self.wears_mail);
        exchange.field(&mut self.answered_badly);
        exchange.field(&mut self.is_wizard);
        exchange.field(&mut self.capacity);
        exchange.field(&mut self.wizard_question);
        exchange.field(&mut self.decoy);
        exchange.field(&mut self.bladder_due_turn);
    }
}
