//! Copying FunAdv's own state to the stored type that a save holds, and back.
//!
//! The numbers for the wizard's questions and the decoy passwords are in saves, so they never
//! change.

use super::FunAdv;
use super::drinking::Bladder;
use super::password::{Decoy, WizardQuestion};
use super::stored::StoredFunAdv;

pub fn store(live: &FunAdv) -> StoredFunAdv {
    StoredFunAdv {
        is_floodlit: live.is_floodlit,
        mongoose_is_loose: live.mongoose_is_loose,
        is_rowing: live.is_rowing,
        bladder_is_full: live.bladder.is_full,
        wears_ring: live.wears_ring,
        wears_mail: live.wears_mail,
        answered_badly: live.answered_badly,
        is_wizard: live.is_wizard,
        capacity: live.capacity,
        wizard_question: match live.wizard_question {
            WizardQuestion::Claim => 0,
            WizardQuestion::Password => 1,
            WizardQuestion::Bluff => 2,
            WizardQuestion::Oath => 3,
        },
        decoy: match live.decoy {
            None => 0,
            Some(Decoy::Dwarf) => 1,
            Some(Decoy::Dwarves) => 2,
        },
        bladder_due_turn: live.bladder.due_turn,
    }
}

pub fn restore(stored: &StoredFunAdv) -> FunAdv {
    FunAdv {
        is_floodlit: stored.is_floodlit,
        mongoose_is_loose: stored.mongoose_is_loose,
        is_rowing: stored.is_rowing,
        bladder: Bladder { is_full: stored.bladder_is_full, due_turn: stored.bladder_due_turn },
        wears_ring: stored.wears_ring,
        wears_mail: stored.wears_mail,
        answered_badly: stored.answered_badly,
        is_wizard: stored.is_wizard,
        capacity: stored.capacity,
        wizard_question: match stored.wizard_question {
            ..=0 => WizardQuestion::Claim,
            1 => WizardQuestion::Password,
            2 => WizardQuestion::Bluff,
            3.. => WizardQuestion::Oath,
        },
        decoy: match stored.decoy {
            1 => Some(Decoy::Dwarf),
            2 => Some(Decoy::Dwarves),
            _ => None,
        },
    }
}
