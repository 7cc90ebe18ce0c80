//! When each topic of Colossal Cave's hint book is on offer.

use super::Woods;
use crate::adventure::database::{Object, Room};
use crate::adventure::rules::cave::names::object::*;
use crate::adventure::rules::cave::names::{room, state};
use crate::adventure::rules::cave::{Cave, Edition, Site};

type Test = fn(&Cave<Woods>) -> bool;

const SITE: Site = Woods::SITE;

fn sees(cave: &Cave<Woods>, object: Object) -> bool {
    (cave.world.is_here(object) || cave.world.is_at(object)) && !cave.is_dark()
}

fn has_found(cave: &Cave<Woods>, treasure: Object) -> bool {
    cave.world[treasure].state != state::UNSEEN
}

fn is_safe(cave: &Cave<Woods>, treasure: Object) -> bool {
    cave.world.lies_in(treasure, room::BUILDING)
}

/// In the order of the book: when the player meets the puzzle, and when it is solved.
const TOPICS: [(Test, Test); 23] = [
    (|_| true, |cave| cave.world[GRATE].state == state::UNLOCKED || cave.dwarves.anger > 0),
    (
        |cave| cave.is_dark(),
        |cave| {
            !cave.is_dark() && (cave.world[LAMP].state == state::LAMP_ON || cave.dwarves.anger > 0)
        },
    ),
    (
        |cave| sees(cave, BIRD),
        |cave| cave.world[BIRD].state == state::BIRD_CAGED || cave.world.is_nowhere(SNAKE),
    ),
    (|cave| sees(cave, SNAKE), |cave| cave.world.is_nowhere(SNAKE)),
    (|cave| sees(cave, FISSURE), |cave| cave.world[FISSURE].state != 0 || cave.closing.has_begun),
    (|cave| sees(cave, SITE.nugget), |cave| is_safe(cave, SITE.nugget)),
    (
        |cave| sees(cave, AXE) || cave.meets_dwarf(),
        |cave| cave.dwarves.kills > 0 || cave.closing.has_begun,
    ),
    (|cave| !cave.world.is_nowhere(NOTE), |cave| has_found(cave, SITE.chest)),
    (|cave| sees(cave, PLANT), |cave| has_found(cave, SITE.eggs)),
    (|cave| sees(cave, DOOR), |cave| cave.world[DOOR].state == state::DOOR_OILED),
    (|cave| sees(cave, CLAM), |cave| has_found(cave, SITE.pearl)),
    (|cave| sees(cave, DRAGON), |cave| cave.world[DRAGON].state != state::DRAGON_ALIVE),
    (|cave| sees(cave, TROLL), |cave| has_crossed(cave)),
    (|cave| sees(cave, BEAR), |cave| cave.world[BEAR].state >= state::BEAR_FREED),
    (|cave| sees(cave, SITE.vase), |cave| is_safe(cave, SITE.vase)),
    (|cave| SITE.tunnel.contains(&cave.world.room), |cave| is_safe(cave, SITE.emerald)),
    (|cave| SITE.pyramid_rooms.contains(&cave.world.room), |cave| has_found(cave, SITE.pyramid)),
    (|cave| cave.world.room == room::WITTS_END, |cave| cave.world.room != room::WITTS_END),
    (|cave| cave.lamp_life <= 30, |cave| cave.lamp_life > 30),
    (
        |cave| SITE.treasures.map(Object).any(|treasure| cave.world.carries(treasure)),
        |cave| cave.closing.has_begun,
    ),
    (|cave| sees(cave, MAGAZINE), |cave| cave.world.lies_in(MAGAZINE, room::WITTS_END)),
    (|cave| cave.closing.is_closed, |_| false),
    (
        |cave| has_crossed(cave),
        |cave| cave.world[TROLL].state == state::TROLL_GONE && !cave.world.is_nowhere(SITE.eggs),
    ),
];
const REPOSITORY: u8 = 21;

fn has_crossed(cave: &Cave<Woods>) -> bool {
    let far_side: Room = cave.both_homes(TROLL)[1];
    cave.has_visited(far_side) || cave.world.room == far_side
}

/// A bit for each puzzle that the player faces now.
pub fn in_view(cave: &Cave<Woods>) -> u32 {
    let unmet = (0..).zip(TOPICS).filter(|(topic, _)| cave.edition.topics_met >> topic & 1 == 0);
    unmet.filter(|(_, (meets, _))| meets(cave)).map(|(topic, _): (u32, _)| 1 << topic).sum()
}

pub fn unsolved(cave: &Cave<Woods>, met: u32) -> Vec<u8> {
    let open =
        (0..).zip(TOPICS).filter(|(topic, (_, solved))| met >> topic & 1 != 0 && !solved(cave));
    open.map(|(topic, _)| topic)
        .filter(|&topic| topic == REPOSITORY || !cave.closing.is_closed)
        .collect()
}
