//! When each topic of Colossal Cave's hint book is on offer.

use std::ops::RangeInclusive;

use super::Woods;
use crate::adventure::classic::cave::names::object::*;
use crate::adventure::classic::cave::names::{room, state};
use crate::adventure::classic::cave::{Cave, DIM_LIFE, Edition, Site};
use crate::adventure::database::{Object, Room};

type Test = fn(&Cave<Woods>) -> bool;

const SITE: Site = Woods::SITE;
/// The one topic that still applies once the cave has closed.
const REPOSITORY: u8 = 21;
const PIRATES_MAZE: [RangeInclusive<u16>; 3] = [42..=58, 80..=87, 114..=114];
const MACHINES_MAZE: [RangeInclusive<u16>; 3] = [107..=107, 112..=112, 131..=140];

fn sees(cave: &Cave<Woods>, object: Object) -> bool {
    (cave.world.is_here(object) || cave.world.is_at(object)) && !cave.is_dark()
}

fn is_safe(cave: &Cave<Woods>, treasure: Object) -> bool {
    cave.world.lies_in(treasure, room::BUILDING)
}

fn is_in(cave: &Cave<Woods>, maze: &[RangeInclusive<u16>]) -> bool {
    maze.iter().any(|rooms| rooms.contains(&cave.world.room.0))
}

/// A topic's number in the book, when the player meets its puzzle, and when that is solved.
struct Topic(u8, Test, Test);

const TOPICS: &[Topic] = &[
    Topic(0, |_| true, |cave| cave.world[GRATE].state == state::UNLOCKED || has_been_below(cave)),
    Topic(
        1,
        |cave| cave.is_dark(),
        |cave| {
            !cave.is_dark() && (cave.world[LAMP].state == state::LAMP_ON || cave.dwarves.anger > 0)
        },
    ),
    Topic(
        2,
        |cave| sees(cave, BIRD),
        |cave| cave.world[BIRD].state == state::BIRD_CAGED || cave.world.is_nowhere(SNAKE),
    ),
    Topic(3, |cave| sees(cave, SNAKE), |cave| cave.world.is_nowhere(SNAKE)),
    Topic(
        4,
        |cave| sees(cave, FISSURE),
        |cave| cave.world[FISSURE].state != state::PLAIN || cave.closing.has_begun,
    ),
    Topic(5, |cave| sees(cave, SITE.nugget), |cave| is_safe(cave, SITE.nugget)),
    Topic(
        6,
        |cave| sees(cave, AXE) || cave.meets_dwarf(),
        |cave| cave.dwarves.kills > 0 || cave.closing.has_begun,
    ),
    Topic(
        7,
        |cave| !cave.world.is_nowhere(NOTE) || is_in(cave, &PIRATES_MAZE),
        |cave| cave.world[SITE.chest].is_found() && !is_in(cave, &PIRATES_MAZE),
    ),
    Topic(8, |cave| sees(cave, PLANT), |cave| cave.world[SITE.eggs].is_found()),
    Topic(9, |cave| sees(cave, DOOR), |cave| cave.world[DOOR].state == state::DOOR_OILED),
    Topic(10, |cave| sees(cave, CLAM), |cave| cave.world[SITE.pearl].is_found()),
    Topic(11, |cave| sees(cave, DRAGON), |cave| cave.world[DRAGON].state != state::DRAGON_ALIVE),
    Topic(12, |cave| sees(cave, TROLL), has_crossed),
    Topic(13, |cave| sees(cave, BEAR), |cave| cave.world[BEAR].state >= state::BEAR_FREED),
    Topic(14, |cave| sees(cave, SITE.vase), |cave| is_safe(cave, SITE.vase)),
    Topic(15, |cave| SITE.tunnel.contains(&cave.world.room), |cave| is_safe(cave, SITE.emerald)),
    Topic(
        16,
        |cave| SITE.pyramid_rooms.contains(&cave.world.room),
        |cave| cave.world[SITE.pyramid].is_found(),
    ),
    Topic(17, |cave| cave.world.room == room::WITTS_END, |cave| cave.world.room != room::WITTS_END),
    Topic(
        18,
        |cave| cave.lamp_life <= DIM_LIFE || is_in(cave, &MACHINES_MAZE),
        |cave| cave.lamp_life > DIM_LIFE && !is_in(cave, &MACHINES_MAZE),
    ),
    Topic(
        19,
        |cave| SITE.treasures.map(Object).any(|treasure| cave.world.carries(treasure)),
        |cave| cave.closing.has_begun,
    ),
    Topic(20, |cave| sees(cave, MAGAZINE), |cave| cave.world.lies_in(MAGAZINE, room::WITTS_END)),
    Topic(REPOSITORY, |cave| cave.closing.is_closed, |_| false),
    Topic(22, has_crossed, |cave| {
        cave.world[TROLL].state == state::TROLL_GONE && !cave.world.is_nowhere(SITE.eggs)
    }),
];

/// A magic word also leads underground, to the debris room.
fn has_been_below(cave: &Cave<Woods>) -> bool {
    cave.world.room == room::DEBRIS || cave.has_visited(room::DEBRIS) || cave.dwarves.anger > 0
}

fn has_crossed(cave: &Cave<Woods>) -> bool {
    let far_side: Room = cave.both_homes(TROLL)[1];
    cave.has_visited(far_side) || cave.world.room == far_side
}

/// A bit for each puzzle that the player faces now.
pub fn in_view(cave: &Cave<Woods>) -> u32 {
    let is_new = |Topic(number, meets, _): &&Topic| {
        cave.edition.topics_met >> number & 1 == 0 && meets(cave)
    };
    TOPICS.iter().filter(is_new).map(|Topic(number, ..)| 1 << number).sum()
}

pub fn unsolved(cave: &Cave<Woods>, met: u32) -> Vec<u8> {
    let open =
        TOPICS.iter().filter(|Topic(number, _, solved)| met >> number & 1 != 0 && !solved(cave));
    open.map(|Topic(number, ..)| *number)
        .filter(|&topic| topic == REPOSITORY || !cave.closing.is_closed)
        .collect()
}
