//! The 350-point Colossal Cave of Crowther and Woods, 1977.

mod topics;

use super::cave::names::{message, motion, object, room, state};
use super::cave::{Cave, Edition, Prompt, Site, Step, Typed, cut, obituary_pair};
use crate::adventure::database::{Message, Motion, Object, Room, TextId, Verb};
use crate::adventure::engine::{BuiltIn, Event, Exchange};

const HOURS: Verb = Verb(31);
/// Only the DECUS editions and their heirs have this one.
const RESTORE: Verb = Verb(32);
const OPENING_HOURS: TextId = TextId::Magic(6);
const COLUMNS_READ: usize = 20;
const GENERATOR_BITS: u32 = 20;
const POINTS_PER_LIFE: i32 = 10;
/// From the cobble crawl to the top of the small pit.
const BELOW_GRATE: std::ops::RangeInclusive<Room> = Room(10)..=Room(14);

#[derive(Clone, Default)]
pub struct Woods {
    /// A bit for each topic of the hint book that the player has come across.
    topics_met: u32,
}

fn lives(cave: &Cave<Woods>) -> i32 {
    (0..5).filter(|&nth| cave.database.has(TextId::Message(obituary_pair(nth).0))).count() as i32
}

impl Edition for Woods {
    const SITE: Site = Site {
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
        dwarves: &[Room(19), Room(27), Room(33), Room(44), Room(64)],
        spare_dwarf_room: Room(18),
        note_room: Room(140),
        pyramid_rooms: [Room(100), Room(101)],
        pearl_room: Room(105),
        tunnel: [Room(99), Room(100)],
        lamp_life: 330,
        first_clock: 30,
        attack_on_dwarf: message::BARE_HANDS,
        containers: &[],
        readings: &[],
        magazine_points: 1,
        free_points: 2,
    };

    /// The seed is the minute of the day on 1 January 1977.
    fn seed(minute: u64) -> u32 {
        let mut generator = (minute as u32).wrapping_mul(18).wrapping_add(5);
        for _ in 0..999 {
            Self::draw(&mut generator, 1);
        }
        generator
    }

    fn draw(generator: &mut u32, range: u32) -> u32 {
        *generator = generator.wrapping_mul(1021) % (1 << GENERATOR_BITS);
        ((u64::from(range) * u64::from(*generator)) >> GENERATOR_BITS) as u32
    }

    /// A leading space makes the first word empty, and a third word can spoil a short second one.
    fn split(line: &str) -> (Typed, Option<Typed>) {
        let line = cut(line, COLUMNS_READ);
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let second = Some(rest.trim_start()).filter(|rest| !rest.is_empty());
        (
            Typed::new(first, Self::SITE.letters),
            second.map(|rest| Typed::new(rest, Self::SITE.letters)),
        )
    }

    fn way_to_grate(cave: &Cave<Self>) -> Option<Motion> {
        match cave.world.room {
            room::ROAD | room::VALLEY | room::SLIT => Some(motion::DEPRESSION),
            room => BELOW_GRATE.contains(&room).then_some(motion::ENTRANCE),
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
                cave.out.push(Event::Resume);
                cave.verb = None;
                Some(Step::Await(Prompt::Command))
            }
            _ => None,
        }
    }

    fn hears_voice(cave: &mut Cave<Self>) -> bool {
        cave.chance_if(
            cave.world.room == Self::SITE.junction && !cave.closing.has_begun,
            "voice",
            25,
        )
    }

    fn after_command(cave: &mut Cave<Self>) {
        cave.edition.topics_met |= topics::in_view(cave);
    }

    fn axe_thrown(cave: &mut Cave<Self>, dwarf: usize) {
        if cave.draw("axe", 3) == 0 {
            return cave.say(message::DWARF_DODGES);
        }
        let dwarf = &mut cave.dwarves.band[dwarf];
        (dwarf.room, dwarf.has_seen) = (Room::NOWHERE, false);
        cave.dwarves.kills += 1;
        cave.say(if cave.dwarves.kills == 1 { message::FIRST_KILL } else { message::DWARF_KILLED });
    }

    fn after_volley(cave: &mut Cave<Self>, hits: u32) -> Option<u32> {
        cave.dwarves.take_aim();
        Some(hits)
    }

    fn obituary(cave: &Cave<Self>) -> Option<(Message, Message)> {
        Some(obituary_pair(cave.deaths - 1))
    }

    fn revive(cave: &mut Cave<Self>) -> Step {
        if cave.deaths >= lives(cave) {
            return Step::End;
        }
        cave.unmark_liquids();
        if cave.world.carries(object::LAMP) {
            cave.world[object::LAMP].state = state::LAMP_OFF;
        }
        for carried in cave.world.carried().into_iter().rev() {
            cave.world.put(
                carried,
                if carried == object::LAMP { room::ROAD } else { cave.before_previous },
            );
        }
        (cave.world.room, cave.previous) = (room::BUILDING, room::BUILDING);
        Step::Describe
    }

    fn survival_points(cave: &Cave<Self>, deaths: i32) -> i32 {
        POINTS_PER_LIFE * (lives(cave) - deaths)
    }

    fn open_topics(cave: &Cave<Self>) -> Vec<u8> {
        topics::unsolved(cave, cave.edition.topics_met)
    }

    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.field(&mut self.topics_met);
    }
}
