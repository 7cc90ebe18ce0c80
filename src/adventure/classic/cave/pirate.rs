//! What the pirate does when he has caught up with the player.
//!
//! He steals any treasure that is carried, and takes it to his lair. His chest, itself a treasure,
//! is not in the cave until he has shown himself.

use super::dwarves::Dwarf;
use super::names::object::{LAMP, NOTE};
use super::names::{message, room, state};
use super::{Cave, Edition};
use crate::adventure::database::{Fixing, Object};
use crate::adventure::engine::Cue;

/// The original program's figure.
const PERCENT_HEARD_RUSTLING: u32 = 20;

impl<E: Edition> Cave<E> {
    pub(super) fn meet_pirate(&mut self) {
        // Once the chest has been seen he troubles the player no more.
        if self.world.room == room::PIRATES_LAIR || self.world[E::NUMBERS.chest].is_found() {
            return;
        }
        let loot = self.loot_here();
        if loot.iter().any(|&treasure| self.world.carries(treasure)) {
            self.rob_player(&loot);
        } else if self.pirate_must_show_himself() {
            self.say(message::PIRATE_SPOTTED);
            self.world.put(E::NUMBERS.chest, room::PIRATES_LAIR);
            self.send_pirate_home();
        } else {
            let has_just_come_in = self.dwarves.pirate.last_room != self.world.room;
            // The number is drawn either way, as in the original. A trace calls it "rustle".
            if self.chance_if(has_just_come_in, "rustle", PERCENT_HEARD_RUSTLING) {
                self.say(message::RUSTLING);
            }
        }
    }

    /// The treasures that are carried or lie in the player's room, in rising number.
    fn treasures_here(&self) -> impl Iterator<Item = Object> {
        self.treasures.iter().copied().filter(|&treasure| self.world.is_here(treasure))
    }

    /// Those of them that the pirate would and could take.
    fn loot_here(&self) -> Vec<Object> {
        let mut loot = Vec::new();
        for treasure in self.treasures_here() {
            let is_loose =
                self.world.carries(treasure) || self.world[treasure].fixing == Fixing::Free;
            if is_loose && !self.pirate_spares(treasure) {
                loot.push(treasure);
            }
        }
        loot
    }

    fn pirate_spares(&self, treasure: Object) -> bool {
        let is_in_pyramid_room = E::NUMBERS.pyramid_rooms.contains(&self.world.room);
        let would_spoil_puzzle = treasure == E::NUMBERS.pyramid && is_in_pyramid_room;
        would_spoil_puzzle || E::PIRATE_SHUNS.contains(&treasure)
    }

    fn rob_player(&mut self, loot: &[Object]) {
        self.say(message::PIRATE_ROBS);
        // He leaves the note whenever he goes home, so no note means that this is the first time.
        if self.world.is_nowhere(NOTE) {
            self.world.put(E::NUMBERS.chest, room::PIRATES_LAIR);
        }
        self.send_pirate_home();
        for &treasure in loot {
            self.world.put(treasure, room::PIRATES_LAIR);
        }
    }

    /// A player who was never robbed could not find the chest. So when it is the last treasure to
    /// be found, the pirate lets himself be seen by lamplight, and leaves it in his lair.
    fn pirate_must_show_himself(&self) -> bool {
        let treasures_to_find = self.unseen_treasures - self.lost_treasures;
        let only_chest_is_left = treasures_to_find == 1 && self.world.is_nowhere(E::NUMBERS.chest);
        let lamp_shines = self.world.is_here(LAMP) && self.world[LAMP].state == state::LAMP_ON;
        only_chest_is_left && lamp_shines && !self.pirate_notices_treasure()
    }

    fn pirate_notices_treasure(&self) -> bool {
        let is_noticed =
            |treasure| E::PIRATE_NOTICES_SPARED_TREASURE || !self.pirate_spares(treasure);
        self.treasures_here().any(is_noticed)
    }

    fn send_pirate_home(&mut self) {
        self.out.cue(Cue::Danger);
        self.world.put(NOTE, E::NUMBERS.note_room);
        let lair = room::PIRATES_LAIR;
        self.dwarves.pirate = Dwarf { room: lair, last_room: lair, has_seen_player: false };
    }
}
