//! The dwarves and the pirate.

use super::names::{message, object, room, state};
use super::{Cave, Edition, IDLE, Step};
use crate::adventure::database::{Condition, Fixing, Object, Room, RoomFlag};
use crate::adventure::engine::{BuiltIn, Cue};

/// The anger at which the player has been deep in the cave, and at which the dwarves are about.
const STIRRING: i32 = 1;
pub const ROAMING: i32 = 2;
const MOST_CHOICES: usize = 19;

#[derive(Clone, Copy, Default)]
pub struct Dwarf {
    /// Nowhere once he is dead.
    pub room: Room,
    pub last_room: Room,
    pub has_seen: bool,
}

#[derive(Clone)]
pub struct Dwarves {
    pub band: Vec<Dwarf>,
    pub pirate: Dwarf,
    pub anger: i32,
    pub kills: i32,
    /// Where a knife was just thrown. `None` once the player has learnt that knives vanish.
    pub(super) knife_room: Option<Room>,
}

impl Dwarves {
    pub fn new(rooms: &[Room]) -> Self {
        let starting_in = |&room: &Room| Dwarf { room, ..Dwarf::default() };
        Self {
            band: rooms.iter().map(starting_in).collect(),
            pirate: starting_in(&room::PIRATES_LAIR),
            anger: 0,
            kills: 0,
            knife_room: Some(Room::NOWHERE),
        }
    }

    /// The index of the first dwarf in `room`.
    pub fn in_room(&self, room: Room) -> Option<usize> {
        self.band.iter().position(|dwarf| dwarf.room == room)
    }

    pub fn blocks(&self, way_to: Room) -> bool {
        self.band.iter().any(|dwarf| dwarf.has_seen && dwarf.last_room == way_to)
    }

    pub fn banish(&mut self) {
        for dwarf in self.band.iter_mut().chain([&mut self.pirate]) {
            (dwarf.room, dwarf.has_seen) = (Room::NOWHERE, false);
        }
    }

    /// The first volley always misses, and later ones may not.
    pub fn take_aim(&mut self) {
        self.anger = self.anger.max(ROAMING + 1);
    }
}

impl<E: Edition> Cave<E> {
    pub fn meets_dwarf(&self) -> bool {
        self.dwarves.anger >= ROAMING && self.dwarves.in_room(self.world.room).is_some()
    }

    fn is_deep(&self) -> bool {
        self.world.room >= E::SITE.first_deep_room
    }

    pub(super) fn move_dwarves(&mut self) -> Step {
        match self.dwarves.anger {
            0 => self.dwarves.anger = self.is_deep().into(),
            STIRRING => {
                if !self.chance_if(self.is_deep(), "meet", 95) && self.is_deep() {
                    self.meet_first_dwarf();
                }
            }
            _ => return self.roam(),
        }
        Step::Describe
    }

    fn meet_first_dwarf(&mut self) {
        self.dwarves.anger = ROAMING;
        for _ in 0..2 {
            let victim = self.draw(if E::CULLS_DWARVES { "victim" } else { IDLE }, 5) as usize;
            if self.chance_if(E::CULLS_DWARVES, "cull", 50) {
                self.dwarves.band[victim].room = Room::NOWHERE;
            }
        }
        for dwarf in &mut self.dwarves.band {
            if dwarf.room == self.world.room {
                dwarf.room = E::SITE.spare_dwarf_room;
            }
            dwarf.last_room = dwarf.room;
        }
        self.say(message::FIRST_DWARF);
        self.out.cue(Cue::Danger);
        self.world.put_here(object::AXE);
    }

    fn roam(&mut self) -> Step {
        let (here, mut present, mut throwers, mut hits) = (self.world.room, 0, 0, 0);
        for index in 0..self.dwarves.band.len() {
            let Some(dwarf) = self.walk(self.dwarves.band[index], false) else { continue };
            self.dwarves.band[index] = dwarf;
            present += u32::from(dwarf.has_seen);
            if dwarf.has_seen && dwarf.last_room == here {
                throwers += 1;
                self.dwarves.knife_room = self.dwarves.knife_room.map(|_| here);
                if (self.draw("knife", 1000) as i32) < 95 * (self.dwarves.anger - ROAMING) {
                    hits += 1;
                    E::knife_hit(self, index);
                }
            }
        }
        if let Some(pirate) = self.walk(self.dwarves.pirate, true) {
            self.dwarves.pirate = pirate;
            if pirate.has_seen {
                self.meet_pirate();
            }
        }
        self.report_dwarves(present, throwers, hits)
    }

    /// One step of a living dwarf. One who has seen the player follows him.
    fn walk(&mut self, dwarf: Dwarf, is_pirate: bool) -> Option<Dwarf> {
        let exits = self.database.exits(Some(dwarf.room).filter(|&room| room != Room::NOWHERE)?);
        let (mut choices, mut count) = ([dwarf.last_room; MOST_CHOICES], 0);
        for room in exits
            .iter()
            .filter(|exit| exit.condition() != Condition::Chance(100))
            .filter_map(|exit| exit.room())
        {
            let is_new = room != dwarf.last_room
                && room != dwarf.room
                && choices[..count].last() != Some(&room);
            let is_barred = || {
                self.database.is_forced(room)
                    || (is_pirate && self.database.has_flag(room, RoomFlag::NO_PIRATE))
            };
            if is_new && room >= E::SITE.first_deep_room && count < MOST_CHOICES && !is_barred() {
                choices[count] = room;
                count += 1;
            }
        }
        let (chosen, here) =
            (choices[self.draw("walk", count.max(1) as u32) as usize], self.world.room);
        let has_seen = (dwarf.has_seen && self.is_deep()) || chosen == here || dwarf.room == here;
        Some(Dwarf { room: if has_seen { here } else { chosen }, last_room: dwarf.room, has_seen })
    }

    fn report_dwarves(&mut self, present: u32, throwers: u32, hits: u32) -> Step {
        match present {
            0 => return Step::Describe,
            1 => self.say(message::ONE_DWARF),
            _ => self.out.built_in(
                BuiltIn::new(
                    "dwarves",
                    "{} dwarves are in here with you, and none of them looks friendly.",
                )
                .with(present),
            ),
        }
        self.out.cue(Cue::Danger);
        match throwers {
            0 => return Step::Describe,
            1 => self.say(message::ONE_KNIFE),
            _ => self.out.built_in(
                BuiltIn::new("throwers", "{} knives come flying your way!").with(throwers),
            ),
        }
        let Some(hits) = E::after_volley(self, hits) else { return Step::Describe };
        match (throwers, hits) {
            (1, 0) => self.say(message::KNIFE_MISSES),
            (1, _) => self.say(message::KNIFE_HITS),
            (_, 0) => self.say(message::NONE_HIT),
            (_, 1) => self.say(message::ONE_HITS),
            _ => self.out.built_in(BuiltIn::new("hits", "{} find their mark!").with(hits)),
        }
        if hits == 0 {
            return Step::Describe;
        }
        self.before_previous = self.world.room;
        Step::Die
    }

    fn meet_pirate(&mut self) {
        let (world, chest) = (&self.world, E::SITE.chest);
        if world.room == room::PIRATES_LAIR || world[chest].is_found() {
            return;
        }
        let is_spared = |treasure: Object| {
            E::PIRATE_SHUNS.contains(&treasure)
                || (treasure == E::SITE.pyramid && E::SITE.pyramid_rooms.contains(&world.room))
        };
        let present = || self.treasures.iter().copied().filter(|&treasure| world.is_here(treasure));
        let loot: Vec<Object> = present()
            .filter(|&treasure| {
                !is_spared(treasure)
                    && (world.carries(treasure) || world[treasure].fixing == Fixing::Free)
            })
            .collect();
        let sees_treasure = present().any(|treasure| E::PIRATE_NOTICES_ALL || !is_spared(treasure));
        let is_lit_by_lamp =
            world.is_here(object::LAMP) && world[object::LAMP].state == state::LAMP_ON;
        if loot.iter().any(|&treasure| world.carries(treasure)) {
            self.say(message::PIRATE_ROBS);
            self.pirate_goes_home(self.world.is_nowhere(object::NOTE));
            loot.into_iter().for_each(|treasure| self.world.put(treasure, room::PIRATES_LAIR));
        } else if self.unseen == self.lost + 1
            && !sees_treasure
            && world.is_nowhere(chest)
            && is_lit_by_lamp
        {
            self.say(message::PIRATE_SPOTTED);
            self.pirate_goes_home(true);
        } else if self.chance_if(self.dwarves.pirate.last_room != self.world.room, "rustle", 20) {
            self.say(message::RUSTLING);
        }
    }

    fn pirate_goes_home(&mut self, with_chest: bool) {
        self.out.cue(Cue::Danger);
        if with_chest {
            self.world.put(E::SITE.chest, room::PIRATES_LAIR);
        }
        self.world.put(object::NOTE, E::SITE.note_room);
        self.dwarves.pirate =
            Dwarf { room: room::PIRATES_LAIR, last_room: room::PIRATES_LAIR, has_seen: false };
    }
}
