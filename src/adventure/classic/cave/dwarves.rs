//! The dwarves. They wander the deep cave, follow the player once they have seen him, and throw
//! knives if he stays in one room with them.
//!
//! They move each time that the player arrives somewhere. Each living dwarf draws for his step and
//! then for his knife, in the order of the band, and the pirate comes last.
//!
//! The odds are the original program's. A draw is a random number, and its label, such as "knife",
//! is what a trace calls it. An idle draw is thrown away: the original made it, and the numbers
//! that follow must stay the same.

use super::names::object::AXE;
use super::names::{message, room};
use super::{Cave, Edition, Step};
use crate::adventure::database::{Condition, Room, RoomFlag};
use crate::adventure::engine::{BuiltIn, Cue};

// The first levels of anger. Each level above `ROAMING` makes a knife likelier to hit.
/// The player has not been deep in the cave.
const ASLEEP: i32 = 0;
/// The first dwarf may appear at any moment.
const STIRRING: i32 = 1;
/// They are about, but their knives miss.
const ROAMING: i32 = 2;
const AIMING: i32 = 3;

const PERCENT_FIRST_DWARF_WAITS: u32 = 95;
/// The band is thinned by so many tries, each at one of its first so many dwarves.
const THINNING_TRIES: u32 = 2;
const THINNING_CANDIDATES: u32 = 5;
const PERCENT_THINNED_OUT: u32 = 50;
/// A knife hits so many times in `KNIFE_RANGE`, for each level of anger above `ROAMING`.
const KNIFE_HITS_PER_LEVEL: i32 = 95;
const KNIFE_RANGE: u32 = 1000;
/// The original's list of the rooms that a dwarf might step into has no more places.
const MOST_CHOICES: usize = 19;
/// The condition of an exit that is always open to the player, and never to dwarves.
const PLAYER_ONLY: Condition = Condition::Chance(100);

/// A dwarf, or the pirate.
#[derive(Clone, Copy)]
pub struct Dwarf {
    /// Nowhere once he is dead.
    pub room: Room,
    pub last_room: Room,
    pub has_seen_player: bool,
}

impl Dwarf {
    fn starting_in(room: Room) -> Self {
        Self { room, last_room: Room::NOWHERE, has_seen_player: false }
    }

    pub fn is_alive(self) -> bool {
        self.room != Room::NOWHERE
    }

    pub fn die(&mut self) {
        self.room = Room::NOWHERE;
        self.has_seen_player = false;
    }
}

/// The band of dwarves, and the pirate, who walks as they do.
pub struct Dwarves {
    pub band: Vec<Dwarf>,
    pub pirate: Dwarf,
    pub anger: i32,
    /// How many the player has killed.
    pub kills: i32,
    /// Where a knife was last thrown, until the player leaves that room.
    pub(super) knife_room: Room,
    /// The player has asked for a knife, and has been told, once and for all, that they vanish.
    pub(super) knives_are_explained: bool,
}

impl Dwarves {
    pub fn new(rooms: &[Room]) -> Self {
        Self {
            band: rooms.iter().copied().map(Dwarf::starting_in).collect(),
            pirate: Dwarf::starting_in(room::PIRATES_LAIR),
            anger: ASLEEP,
            kills: 0,
            knife_room: Room::NOWHERE,
            knives_are_explained: false,
        }
    }

    /// They wake when the player first goes deep.
    pub fn are_awake(&self) -> bool {
        self.anger != ASLEEP
    }

    /// The index of the first dwarf in `room`.
    pub fn first_in(&self, room: Room) -> Option<usize> {
        self.band.iter().position(|dwarf| dwarf.room == room)
    }

    /// A dwarf who is after the player bars the way that he came by.
    pub fn bar_way_to(&self, room: Room) -> bool {
        self.band.iter().any(|dwarf| dwarf.has_seen_player && dwarf.last_room == room)
    }

    /// Whether there is a knife for the player to ask about.
    pub fn knife_was_thrown_in(&self, room: Room) -> bool {
        !self.knives_are_explained && self.knife_room == room
    }

    /// Takes them all out of the game, and the pirate too.
    pub fn banish(&mut self) {
        for dwarf in &mut self.band {
            dwarf.die();
        }
        self.pirate.die();
    }

    /// From now on a knife can hit.
    pub fn take_aim(&mut self) {
        self.anger = self.anger.max(AIMING);
    }
}

/// Who is taking a step. Some rooms are closed to the pirate.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Walker {
    Dwarf,
    Pirate,
}

/// What the dwarves in the player's room did on one turn.
#[derive(Default)]
struct Encounter {
    dwarves: u32,
    knives: u32,
    hits: u32,
}

impl<E: Edition> Cave<E> {
    /// Whether a dwarf is in the player's room. Before they roam, one who starts here is unseen.
    pub fn meets_dwarf(&self) -> bool {
        self.dwarves.anger >= ROAMING && self.dwarves.first_in(self.world.room).is_some()
    }

    pub(super) fn move_dwarves(&mut self) -> Step {
        match self.dwarves.anger {
            ASLEEP if self.is_deep() => self.dwarves.anger = STIRRING,
            ASLEEP => {}
            STIRRING if self.is_deep() => {
                if !self.chance("meet", PERCENT_FIRST_DWARF_WAITS) {
                    self.meet_first_dwarf();
                }
            }
            STIRRING => self.idle_chance(),
            _ => {
                let encounter = self.move_band();
                self.move_pirate();
                return self.report(&encounter);
            }
        }
        Step::Describe
    }

    /// He throws an axe and runs, which leaves the player a weapon and sets the others roaming.
    fn meet_first_dwarf(&mut self) {
        self.dwarves.anger = ROAMING;
        for _ in 0..THINNING_TRIES {
            self.try_thinning_band();
        }
        for dwarf in &mut self.dwarves.band {
            if dwarf.room == self.world.room {
                dwarf.room = E::NUMBERS.spare_dwarf_room;
            }
            dwarf.last_room = dwarf.room;
        }
        self.say(message::FIRST_DWARF);
        self.out.cue(Cue::Danger);
        self.world.put_here(AXE);
    }

    /// May take a dwarf out of the game, so that games differ in how many there are.
    fn try_thinning_band(&mut self) {
        if !E::THINS_OUT_DWARVES {
            self.idle_draw(THINNING_CANDIDATES);
            self.idle_chance();
            return;
        }
        let victim = self.draw("victim", THINNING_CANDIDATES) as usize;
        if self.chance("cull", PERCENT_THINNED_OUT) {
            self.dwarves.band[victim].die();
        }
    }

    fn move_band(&mut self) -> Encounter {
        let mut encounter = Encounter::default();
        for index in 0..self.dwarves.band.len() {
            if !self.dwarves.band[index].is_alive() {
                continue;
            }
            let dwarf = self.walk(self.dwarves.band[index], Walker::Dwarf);
            self.dwarves.band[index] = dwarf;
            if !dwarf.has_seen_player {
                continue;
            }
            encounter.dwarves += 1;
            // One who has only just come in has no time to throw.
            if dwarf.last_room == self.world.room {
                self.throw_knife(index, &mut encounter);
            }
        }
        encounter
    }

    fn throw_knife(&mut self, thrower: usize, encounter: &mut Encounter) {
        encounter.knives += 1;
        self.dwarves.knife_room = self.world.room;
        let skill = KNIFE_HITS_PER_LEVEL * (self.dwarves.anger - ROAMING);
        let difficulty = self.draw("knife", KNIFE_RANGE) as i32;
        if difficulty < skill {
            encounter.hits += 1;
            E::knife_hit(self, thrower);
        }
    }

    fn move_pirate(&mut self) {
        if !self.dwarves.pirate.is_alive() {
            return;
        }
        self.dwarves.pirate = self.walk(self.dwarves.pirate, Walker::Pirate);
        if self.dwarves.pirate.has_seen_player {
            self.meet_pirate();
        }
    }

    /// The dwarf after one step. If he has seen the player, it ends in the player's room.
    fn walk(&mut self, dwarf: Dwarf, walker: Walker) -> Dwarf {
        // The step is drawn even if he will follow the player instead, or has only one choice.
        let choices = self.rooms_open_to(dwarf, walker);
        let choice = self.draw("walk", choices.len() as u32);
        let chosen = choices[choice as usize];

        let here = self.world.room;
        let keeps_following = dwarf.has_seen_player && self.is_deep();
        let crosses_path = dwarf.room == here || chosen == here;
        let has_seen_player = keeps_following || crosses_path;
        let room = if has_seen_player { here } else { chosen };
        Dwarf { room, last_room: dwarf.room, has_seen_player }
    }

    /// Where he might step, in the order of the travel table. He ignores the exits' conditions,
    /// and turns back only at a dead end.
    fn rooms_open_to(&self, dwarf: Dwarf, walker: Walker) -> Vec<Room> {
        let mut choices = Vec::with_capacity(MOST_CHOICES);
        for exit in self.database.exits(dwarf.room) {
            let Some(room) = exit.room() else { continue };
            let is_onward = room != dwarf.room && room != dwarf.last_room;
            // Only the latest choice is compared, so a room can be listed twice, and is likelier.
            let is_repeat = choices.last() == Some(&room);
            let is_open = exit.condition() != PLAYER_ONLY && self.may_enter(room, walker);
            if is_onward && !is_repeat && is_open && choices.len() < MOST_CHOICES {
                choices.push(room);
            }
        }
        if choices.is_empty() {
            choices.push(dwarf.last_room);
        }
        choices
    }

    fn may_enter(&self, room: Room, walker: Walker) -> bool {
        if walker == Walker::Pirate && self.database.has_flag(room, RoomFlag::NO_PIRATE) {
            return false;
        }
        room >= E::NUMBERS.first_deep_room && !self.database.is_forced(room)
    }

    /// Tells of the dwarves, then of their knives, then of the hits. Any hit kills.
    fn report(&mut self, encounter: &Encounter) -> Step {
        if encounter.dwarves == 0 {
            return Step::Describe;
        }
        self.tell_of_dwarves(encounter.dwarves);
        if encounter.knives == 0 {
            return Step::Describe;
        }
        self.tell_of_knives(encounter.knives);
        let Some(hits) = E::after_volley(self, encounter.hits) else { return Step::Describe };
        self.tell_of_hits(encounter.knives, hits);
        if hits == 0 { Step::Describe } else { self.die_in(self.world.room) }
    }

    fn tell_of_dwarves(&mut self, count: u32) {
        if count == 1 {
            self.say(message::ONE_DWARF);
        } else {
            let wording = "{} dwarves are in here with you, and none of them looks friendly.";
            self.out.built_in(BuiltIn::new("dwarves", wording).with(count));
        }
        self.out.cue(Cue::Danger);
    }

    fn tell_of_knives(&mut self, count: u32) {
        if count == 1 {
            self.say(message::ONE_KNIFE);
        } else {
            self.out
                .built_in(BuiltIn::new("throwers", "{} knives come flying your way!").with(count));
        }
    }

    fn tell_of_hits(&mut self, knives: u32, hits: u32) {
        match (knives, hits) {
            (1, 0) => self.say(message::KNIFE_MISSES),
            (1, _) => self.say(message::KNIFE_HITS),
            (_, 0) => self.say(message::NONE_HIT),
            (_, 1) => self.say(message::ONE_HITS),
            _ => self.out.built_in(BuiltIn::new("hits", "{} find their mark!").with(hits)),
        }
    }
}
