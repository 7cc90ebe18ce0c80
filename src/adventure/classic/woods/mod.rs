//! The 350-point Colossal Cave of Crowther and Woods, 1977: what it does not share with FunAdv.
//!
//! The defaults of [`Edition`] are its rules already, so little is left but its numbers.

mod stored;
mod topics;

use std::ops::RangeInclusive;

use super::cave::names::object::LAMP;
use super::cave::names::{message, motion, room, state};
use super::cave::{
    Cave, Edition, MOST_OBITUARIES, Numbers, Step, Typed, Wording, Words, first_letters, obituary,
};
use crate::adventure::database::{Motion, Object, Room, TextId, Verb};
use crate::adventure::engine::BuiltIn;
use crate::settings::Seed;
use stored::StoredWoods;
use topics::TopicSet;

const HOURS: Verb = Verb(31);
/// Only the editions of DECUS, the DEC users' society, and their heirs have this one.
const RESTORE: Verb = Verb(32);
/// The heading of the table of opening hours.
const OPENING_HOURS: TextId = TextId::Magic(6);

/// The rest of a line is ignored.
const COLUMNS_READ: usize = 20;
/// From the cobble crawl to the top of the small pit.
const BELOW_GRATE: RangeInclusive<Room> = Room(10)..=Room(14);
const PERCENT_HOLLOW_VOICE: u32 = 25;
/// A dwarf dodges one throw of the axe in so many.
const THROWS_PER_DODGE: u32 = 3;
const POINTS_PER_LIFE: i32 = 10;

// The original's random number generator multiplies, and keeps the low bits.
const GENERATOR_MULTIPLIER: u32 = 1021;
const GENERATOR_BITS: u32 = 20;
// It starts from the minute of the day, scaled and offset, and throws its first draws away.
const SEED_SCALE: u32 = 18;
const SEED_OFFSET: u32 = 5;
const DISCARDED_DRAWS: u32 = 999;

#[derive(Default)]
pub struct Woods {
    /// The topics of the hint book whose puzzles the player has come across.
    topics_met: TopicSet,
}

impl Edition for Woods {
    // These are the original program's. `Numbers` says what each is for.
    const NUMBERS: Numbers = Numbers {
        letters: 5,
        treasures: 50..=79,
        nugget: Object(50),
        coins: Object(54),
        chest: Object(55),
        eggs: Object(56),
        trident: Object(57),
        vase: Object(58),
        emerald: Object(59),
        pyramid: Object(60),
        pearl: Object(61),
        rug: Object(62),
        chain: Object(64),
        first_deep_room: Room(15),
        junction: Room(33),
        last_outside_room: Room(8),
        dwarf_rooms: &[Room(19), Room(27), Room(33), Room(44), Room(64)],
        spare_dwarf_room: Room(18),
        note_room: Room(140),
        pyramid_rooms: [Room(100), Room(101)],
        pearl_room: Room(105),
        tunnel_ends: [Room(99), Room(100)],
        lamp_life: 330,
        turns_until_closing: 30,
        attack_on_dwarf: message::BARE_HANDS,
        containers: &[],
        readings: &[],
        magazine_points: 1,
        free_points: 2,
    };

    type Stored = StoredWoods;

    fn to_stored(&self) -> StoredWoods {
        StoredWoods { topics_met: self.topics_met.bits }
    }

    fn from_stored(stored: &StoredWoods) -> Self {
        Self { topics_met: TopicSet { bits: stored.topics_met } }
    }

    /// The seed stands for the minute at which the original is started, on 1 January 1977.
    fn first_generator(Seed(minute): Seed) -> u32 {
        let mut generator = (minute as u32).wrapping_mul(SEED_SCALE).wrapping_add(SEED_OFFSET);
        for _ in 0..DISCARDED_DRAWS {
            generator = next_state(generator);
        }
        generator
    }

    fn draw(generator: &mut u32, range: u32) -> u32 {
        *generator = next_state(*generator);
        // The state is taken as a fraction below 1, and multiplies the range.
        let scaled = u64::from(range) * u64::from(*generator);
        (scaled >> GENERATOR_BITS) as u32
    }

    /// As in the original, a leading space makes the first word empty, and a third word can spoil a
    /// short second one.
    fn split(line: &str) -> Words {
        let line = first_letters(line, COLUMNS_READ);
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let second = match rest.trim_start() {
            "" => None,
            rest => Some(Typed::new(rest, Self::NUMBERS.letters)),
        };
        Words { first: Typed::new(first, Self::NUMBERS.letters), second }
    }

    fn way_to_grate(cave: &Cave<Self>) -> Option<Motion> {
        match cave.world.room {
            room::ROAD | room::VALLEY | room::SLIT => Some(motion::DEPRESSION),
            room if BELOW_GRATE.contains(&room) => Some(motion::ENTRANCE),
            _ => None,
        }
    }

    fn perform(cave: &mut Cave<Self>, verb: Verb, object: Option<Object>) -> Option<Step> {
        match (verb, object) {
            (HOURS, None) => {
                cave.out.text(OPENING_HOURS);
                cave.out.built_in(BuiltIn::new("hours", "All day, every day."));
                Some(Step::Finish)
            }
            (RESTORE, None) => {
                cave.verb = None;
                Some(cave.resume())
            }
            _ => None,
        }
    }

    fn after_command(cave: &mut Cave<Self>) {
        topics::note_those_met(cave);
    }

    fn hears_voice(cave: &mut Cave<Self>) -> bool {
        let can_speak = cave.world.room == Self::NUMBERS.junction && !cave.closing.has_begun;
        cave.chance_if(can_speak, "voice", PERCENT_HOLLOW_VOICE)
    }

    fn axe_thrown(cave: &mut Cave<Self>, dwarf: usize) {
        let dodges = cave.draw("axe", THROWS_PER_DODGE) == 0;
        if dodges {
            cave.say(message::DWARF_DODGES);
            return;
        }
        cave.dwarves.band[dwarf].die();
        cave.dwarves.kills += 1;
        cave.say(if cave.dwarves.kills == 1 { message::FIRST_KILL } else { message::DWARF_KILLED });
    }

    /// Only the first volley is sure to miss.
    fn after_volley(cave: &mut Cave<Self>, hits: u32) -> Option<u32> {
        cave.dwarves.take_aim();
        Some(hits)
    }

    fn open_topics(cave: &Cave<Self>) -> Vec<u8> {
        topics::open(cave)
    }

    fn offer_of_life(cave: &Cave<Self>) -> Option<Wording> {
        let earlier_deaths = cave.deaths - 1;
        Some(obituary(earlier_deaths))
    }

    /// The player wakes in the building. His lamp is outside, and all else is where he fell.
    fn revive(cave: &mut Cave<Self>) -> Step {
        // The last offer is a tease: its answer to a yes is a refusal.
        if cave.deaths >= lives(cave) {
            return Step::End;
        }
        // A liquid stays in its bottle, and must not be put on the floor with the rest.
        cave.unlist_liquids();
        // A room lists the latest arrival first, so this order lists them in rising number.
        for object in cave.world.carried().into_iter().rev() {
            if object == LAMP {
                cave.world[LAMP].state = state::LAMP_OFF;
                cave.world.put(LAMP, room::ROAD);
            } else {
                cave.world.put(object, cave.before_previous);
            }
        }
        cave.world.room = room::BUILDING;
        cave.previous = room::BUILDING;
        Step::Describe
    }

    fn survival_points(cave: &Cave<Self>, deaths: i32) -> i32 {
        POINTS_PER_LIFE * (lives(cave) - deaths)
    }
}

fn next_state(generator: u32) -> u32 {
    generator.wrapping_mul(GENERATOR_MULTIPLIER) % (1 << GENERATOR_BITS)
}

/// The player has a life for each obituary in the database. An obituary is a message that offers
/// another life.
fn lives(cave: &Cave<Woods>) -> i32 {
    let exists = |index: &i32| cave.database.has(TextId::Message(obituary(*index).question));
    (0..MOST_OBITUARIES).filter(exists).count() as i32
}
