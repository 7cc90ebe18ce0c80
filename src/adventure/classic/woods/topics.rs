//! When each topic of Colossal Cave's hint book is on offer: from the time that the player meets
//! its puzzle, until that is solved. So the list of topics gives nothing away.

use std::ops::RangeInclusive;

use super::Woods;
use crate::adventure::classic::cave::names::object::{
    AXE, BEAR, BIRD, CLAM, DOOR, DRAGON, FISSURE, GRATE, LAMP, MAGAZINE, NOTE, PLANT, SNAKE, TROLL,
};
use crate::adventure::classic::cave::names::{room, state};
use crate::adventure::classic::cave::{Cave, DIM_LIFE, Edition, Numbers};
use crate::adventure::database::Object;

const NUMBERS: Numbers = Woods::NUMBERS;
// The numbers of each maze's rooms.
const PIRATES_MAZE: [RangeInclusive<u16>; 3] = [42..=58, 80..=87, 114..=114];
const MACHINES_MAZE: [RangeInclusive<u16>; 3] = [107..=107, 112..=112, 131..=140];
/// The one topic that still applies once the cave has closed.
const REPOSITORY: u8 = 21;

/// Topic n is bit n.
#[derive(Clone, Copy, Default)]
pub struct TopicSet {
    pub bits: u32,
}

impl TopicSet {
    fn contains(self, number: u8) -> bool {
        self.bits & (1 << number) != 0
    }

    fn insert(&mut self, number: u8) {
        self.bits |= 1 << number;
    }
}

struct Topic {
    /// Its number in `adventures/colossal-cave/HINTS.TXT`.
    number: u8,
    /// Once this has held, the topic stays met.
    is_met: fn(&Cave<Woods>) -> bool,
    /// Asked afresh each time, so a topic can come back.
    is_solved: fn(&Cave<Woods>) -> bool,
}

const TOPICS: &[Topic] = &[
    // Getting underground.
    Topic { number: 0, is_met: |_| true, is_solved: has_found_way_in },
    // The darkness.
    Topic { number: 1, is_met: Cave::is_dark, is_solved: has_mastered_darkness },
    // Catching the bird.
    Topic {
        number: 2,
        is_met: |cave| sees(cave, BIRD),
        is_solved: |cave| {
            cave.world[BIRD].state == state::BIRD_CAGED || cave.world.is_nowhere(SNAKE)
        },
    },
    // Passing the snake.
    Topic {
        number: 3,
        is_met: |cave| sees(cave, SNAKE),
        is_solved: |cave| cave.world.is_nowhere(SNAKE),
    },
    // Crossing the fissure.
    Topic {
        number: 4,
        is_met: |cave| sees(cave, FISSURE),
        is_solved: |cave| {
            cave.world[FISSURE].state != state::FISSURE_OPEN || cave.closing.has_begun
        },
    },
    // Getting the nugget out.
    Topic {
        number: 5,
        is_met: |cave| sees(cave, NUMBERS.nugget),
        is_solved: |cave| is_safe(cave, NUMBERS.nugget),
    },
    // Fighting the dwarves.
    Topic {
        number: 6,
        is_met: |cave| sees(cave, AXE) || cave.meets_dwarf(),
        is_solved: |cave| cave.dwarves.kills > 0 || cave.closing.has_begun,
    },
    // The pirate and his maze. His note is in the cave once he has shown himself.
    Topic {
        number: 7,
        is_met: |cave| !cave.world.is_nowhere(NOTE) || is_in(cave, &PIRATES_MAZE),
        is_solved: |cave| cave.world[NUMBERS.chest].is_found() && !is_in(cave, &PIRATES_MAZE),
    },
    // Growing the plant, which leads up to the eggs.
    Topic {
        number: 8,
        is_met: |cave| sees(cave, PLANT),
        is_solved: |cave| cave.world[NUMBERS.eggs].is_found(),
    },
    // The rusty door.
    Topic {
        number: 9,
        is_met: |cave| sees(cave, DOOR),
        is_solved: |cave| cave.world[DOOR].state == state::DOOR_OILED,
    },
    // Opening the clam.
    Topic {
        number: 10,
        is_met: |cave| sees(cave, CLAM),
        is_solved: |cave| cave.world[NUMBERS.pearl].is_found(),
    },
    // Killing the dragon.
    Topic {
        number: 11,
        is_met: |cave| sees(cave, DRAGON),
        is_solved: |cave| cave.world[DRAGON].state != state::DRAGON_ALIVE,
    },
    // Paying the troll.
    Topic { number: 12, is_met: |cave| sees(cave, TROLL), is_solved: has_crossed_bridge },
    // Freeing the bear.
    Topic {
        number: 13,
        is_met: |cave| sees(cave, BEAR),
        is_solved: |cave| matches!(cave.world[BEAR].state, state::BEAR_FREED | state::BEAR_DEAD),
    },
    // Setting down the vase.
    Topic {
        number: 14,
        is_met: |cave| sees(cave, NUMBERS.vase),
        is_solved: |cave| is_safe(cave, NUMBERS.vase),
    },
    // The tight tunnel, and the emerald beyond it.
    Topic {
        number: 15,
        is_met: |cave| NUMBERS.tunnel_ends.contains(&cave.world.room),
        is_solved: |cave| is_safe(cave, NUMBERS.emerald),
    },
    // Lighting the pyramid's room.
    Topic {
        number: 16,
        is_met: |cave| NUMBERS.pyramid_rooms.contains(&cave.world.room),
        is_solved: |cave| cave.world[NUMBERS.pyramid].is_found(),
    },
    // Leaving Witt's End.
    Topic {
        number: 17,
        is_met: |cave| cave.world.room == room::WITTS_END,
        is_solved: |cave| cave.world.room != room::WITTS_END,
    },
    // The failing lamp, and the maze where batteries are sold.
    Topic {
        number: 18,
        is_met: needs_batteries_or_way_out,
        is_solved: |cave| !needs_batteries_or_way_out(cave),
    },
    // What to do with treasure.
    Topic { number: 19, is_met: carries_treasure, is_solved: |cave| cave.closing.has_begun },
    // The magazine.
    Topic {
        number: 20,
        is_met: |cave| sees(cave, MAGAZINE),
        is_solved: |cave| cave.world.lies_in(MAGAZINE, room::WITTS_END),
    },
    // Solving this one ends the game.
    Topic { number: REPOSITORY, is_met: |cave| cave.closing.is_closed, is_solved: |_| false },
    // Getting back over the bridge, with the eggs that paid the toll.
    Topic {
        number: 22,
        is_met: has_crossed_bridge,
        is_solved: |cave| {
            cave.world[TROLL].state == state::TROLL_GONE && !cave.world.is_nowhere(NUMBERS.eggs)
        },
    },
];

/// Adds the topics whose puzzles the player faces now to those that he has met.
pub fn note_those_met(cave: &mut Cave<Woods>) {
    for topic in TOPICS {
        if !cave.edition.topics_met.contains(topic.number) && (topic.is_met)(cave) {
            cave.edition.topics_met.insert(topic.number);
        }
    }
}

/// The numbers of the topics that are on offer.
pub fn open(cave: &Cave<Woods>) -> Vec<u8> {
    let mut numbers = Vec::new();
    for topic in TOPICS {
        let was_met = cave.edition.topics_met.contains(topic.number);
        let still_applies = !cave.closing.is_closed || topic.number == REPOSITORY;
        if was_met && still_applies && !(topic.is_solved)(cave) {
            numbers.push(topic.number);
        }
    }
    numbers
}

fn sees(cave: &Cave<Woods>, object: Object) -> bool {
    Woods::is_in_reach(cave, object) && !cave.is_dark()
}

fn is_safe(cave: &Cave<Woods>, treasure: Object) -> bool {
    cave.world.lies_in(treasure, room::BUILDING)
}

fn is_in(cave: &Cave<Woods>, maze: &[RangeInclusive<u16>]) -> bool {
    maze.iter().any(|rooms| rooms.contains(&cave.world.room.0))
}

/// A magic word leads past the grate to the debris room, and the dwarves wake deeper still.
fn has_found_way_in(cave: &Cave<Woods>) -> bool {
    let reached_debris = cave.world.room == room::DEBRIS || cave.has_visited(room::DEBRIS);
    cave.world[GRATE].state == state::GRATE_UNLOCKED || reached_debris || cave.dwarves.are_awake()
}

/// The player can see, and has either lit the lamp or been deep in the cave before.
fn has_mastered_darkness(cave: &Cave<Woods>) -> bool {
    let knows_the_lamp = cave.world[LAMP].state == state::LAMP_ON || cave.dwarves.are_awake();
    knows_the_lamp && !cave.is_dark()
}

fn has_crossed_bridge(cave: &Cave<Woods>) -> bool {
    let [_near_end, far_end] = cave.bridge_ends();
    cave.world.room == far_end || cave.has_visited(far_end)
}

fn needs_batteries_or_way_out(cave: &Cave<Woods>) -> bool {
    cave.lamp_life <= DIM_LIFE || is_in(cave, &MACHINES_MAZE)
}

fn carries_treasure(cave: &Cave<Woods>) -> bool {
    NUMBERS.treasures.map(Object).any(|treasure| cave.world.carries(treasure))
}
