//! FunAdv, the 370-point game from Georgia Tech: what it changes in Colossal Cave's rules.

mod moving;
mod names;
mod verbs;
mod wizard;

use super::cave::names::{self as cave, state};
use super::cave::{Cave, Edition, IDLE, Prompt, Site, Step, Typed, cut, obituary_pair};
use crate::adventure::database::{Fixing, Message, Motion, Object, Room, Verb};
use crate::adventure::engine::{BuiltIn, Event, Exchange};
use names::object::*;
use names::{message, room};
use wizard::Wizard;

const COLUMNS_READ: usize = 80;
/// Where the original reads a line without splitting it, it keeps so many characters.
const UNSPLIT_LETTERS: usize = 5;
const USUAL_CAPACITY: i32 = 7;
/// From here on every knife hits.
const FURY: i32 = 20;
const LAST_LIFE: i32 = 10;
const WARNINGS_OF_ACCIDENT: i32 = 3;
/// What is dropped in these rooms slides down to one of them.
const SLOPES: std::ops::RangeInclusive<Room> = Room(117)..=Room(126);

/// Where the rope and the currents can put the player.
pub fn entrances() -> impl Iterator<Item = Room> {
    let downstream = room::CURRENTS.map(|(_, to)| to);
    room::ROPE_ENDS.into_iter().chain([room::BELOW_BROKEN_ROPE]).chain(downstream)
}

#[derive(Clone)]
pub struct FunAdv {
    wizard: Wizard,
    capacity: i32,
    floodlit: bool,
    mongoose_loose: bool,
    rowing: bool,
    bladder_full: bool,
    /// The turn on which the bladder starts to complain.
    bladder_due: Option<i32>,
    wears_ring: bool,
    wears_mail: bool,
    /// The open question has had one bad answer already.
    answered_badly: bool,
}

impl Default for FunAdv {
    fn default() -> Self {
        Self {
            wizard: Wizard::default(),
            capacity: USUAL_CAPACITY,
            floodlit: false,
            mongoose_loose: false,
            rowing: false,
            bladder_full: false,
            bladder_due: None,
            wears_ring: false,
            wears_mail: false,
            answered_badly: false,
        }
    }
}

impl FunAdv {
    fn worn_mut(&mut self, object: Object) -> Option<&mut bool> {
        match object {
            RING => Some(&mut self.wears_ring),
            MAIL => Some(&mut self.wears_mail),
            _ => None,
        }
    }
}

impl Edition for FunAdv {
    const SITE: Site = Site {
        letters: 10,
        treasures: 60..=79,
        nugget: Object(60),
        coins: Object(64),
        chest: Object(65),
        eggs: Object(66),
        trident: Object(67),
        vase: Object(68),
        emerald: Object(69),
        pyramid: Object(70),
        pearl: Object(71),
        rug: Object(72),
        chain: Object(74),
        first_deep_room: Room(24),
        junction: Room(42),
        last_outside_room: Room(12),
        dwarves: &[Room(24), Room(31), Room(42), Room(50), Room(53), Room(65), Room(113)],
        spare_dwarf_room: Room(97),
        note_room: Room(190),
        pyramid_rooms: [Room(95), Room(96)],
        pearl_room: Room(135),
        tunnel: [Room(94), Room(95)],
        lamp_life: 400,
        first_clock: 40,
        attack_on_dwarf: cave::message::DWARF_DODGES,
        containers: &[SACK],
        readings: &[
            (RUNES, message::RUNES_TEXT),
            (BOOK, message::BOOK_TEXT),
            (LISTINGS, message::LISTINGS_TEXT),
        ],
        magazine_points: 2,
        free_points: 3,
    };
    const WHAT_FORGETS_OBJECT: bool = false;
    const CULLS_DWARVES: bool = false;
    const PIRATE_SHUNS: &[Object] = &[RING, MAIL];
    const PIRATE_NOTICES_ALL: bool = true;
    const HINTS_STOP_EARLY: bool = true;

    fn seed(seed: u64) -> u32 {
        seed as u32
    }

    /// The original scales by one too few, so the last number of a range never comes up.
    fn draw(generator: &mut u32, range: u32) -> u32 {
        *generator = generator.wrapping_mul(69_069).wrapping_add(1);
        ((u64::from(range - 1) * u64::from(*generator >> 8)) >> 24) as u32
    }

    fn split(line: &str) -> (Typed, Option<Typed>) {
        let mut words = cut(line, COLUMNS_READ)
            .split_whitespace()
            .map(|word| Typed::new(word, Self::SITE.letters));
        (words.next().unwrap_or_default(), words.next())
    }

    fn open(cave: &mut Cave<Self>) -> Option<Step> {
        cave.world.put(MONGOOSE, cave.database.home(SACK).room);
        (cave.world[MONGOOSE].state, cave.world[SACK].state) =
            (state::BIRD_CAGED, state::BIRD_CAGED);
        cave.world.remove(RING);
        cave.world.remove(Self::SITE.chest);
        Some(wizard::begin(cave))
    }

    fn hear_own(cave: &mut Cave<Self>, line: &str) -> Step {
        wizard::hear(cave, line.trim())
    }

    fn ask_own(cave: &mut Cave<Self>) {
        wizard::ask(cave);
    }

    fn answer(cave: &mut Cave<Self>, line: &str) -> (Typed, bool) {
        let is_retry = cave.edition.answered_badly;
        let answer = if is_retry { Typed::new(line, UNSPLIT_LETTERS) } else { Self::split(line).0 };
        cave.edition.answered_badly = !answer.is_yes() && !answer.is_no();
        (answer, is_retry)
    }

    fn split_after_challenge(line: &str) -> (Typed, Option<Typed>) {
        (Typed::new(cut(line, UNSPLIT_LETTERS), UNSPLIT_LETTERS), None)
    }

    fn before_turn(cave: &mut Cave<Self>) -> Option<Step> {
        (cave.turns == 0 && cave.word.key == "RESTORE").then(|| {
            cave.out.push(Event::Resume);
            Step::Await(Prompt::Command)
        })
    }

    fn turn_counted(cave: &mut Cave<Self>) -> Option<Step> {
        match cave.edition.bladder_due.map(|due| cave.turns - due) {
            Some(0..WARNINGS_OF_ACCIDENT) => cave.say(message::ACCIDENT_LOOMS),
            Some(WARNINGS_OF_ACCIDENT..) => {
                cave.say(message::ACCIDENT);
                (cave.edition.bladder_full, cave.edition.bladder_due) = (false, None);
            }
            _ => {}
        }
        None
    }

    fn enter(cave: &mut Cave<Self>) -> Option<Step> {
        cave.second_word_is(&["STREAM", "WATER", "RIVER"]).then(|| {
            cave.word = Typed::new("SWIM", Self::SITE.letters);
            Step::Word
        })
    }

    fn unknown_word(cave: &mut Cave<Self>) -> Step {
        cave.out.built_in(
            BuiltIn::new("unknown", "{} is not a word that this game knows.").with(&cave.word.echo),
        );
        Step::Listen
    }

    fn is_immediate(verb: Verb) -> bool {
        matches!(verb, cave::verb::SAY | cave::verb::SUSPEND)
    }

    fn is_in_reach(cave: &Cave<Self>, object: Object) -> bool {
        cave.edition.wizard.is_proven
            || (!cave.is_dark() && (cave.world.is_here(object) || cave.world.is_at(object)))
    }

    fn way_to_grate(cave: &Cave<Self>) -> Option<Motion> {
        matches!(cave.world.room, cave::room::ROAD | cave::room::VALLEY | cave::room::SLIT)
            .then_some(names::motion::ENTER)
    }

    fn lone_object(cave: &mut Cave<Self>, object: Object) -> Option<Step> {
        (object == SWITCH).then(|| verbs::use_switch(cave))
    }

    fn perform(cave: &mut Cave<Self>, verb: Verb, object: Option<Object>) -> Option<Step> {
        verbs::perform(cave, verb, object)
    }

    fn travel(cave: &mut Cave<Self>, motion: Motion) -> Option<Step> {
        moving::travel(cave, motion)
    }

    fn special(cave: &mut Cave<Self>, number: u16) -> Option<Step> {
        moving::special(cave, number)
    }

    fn bridge_fell(cave: &mut Cave<Self>) {
        cave.lost += i32::from(!cave.world[SPICES].is_found());
    }

    fn is_floodlit(&self) -> bool {
        self.floodlit
    }

    fn before_describing(cave: &mut Cave<Self>) {
        if std::mem::take(&mut cave.edition.rowing) {
            cave.world.put_here(BOAT);
        }
    }

    fn hears_voice(cave: &mut Cave<Self>) -> bool {
        cave.world.room == Self::SITE.junction && cave.is_dark() && !cave.closing.has_begun
    }

    fn after_command(cave: &mut Cave<Self>) {
        moving::move_mongoose(cave);
    }

    fn before_taking(cave: &mut Cave<Self>, object: Object) -> Option<Message> {
        let is_free = cave.world[object].fixing == Fixing::Free;
        if cave.edition.wizard.is_proven
            && is_free
            && !matches!(object, cave::object::WATER | cave::object::OIL)
        {
            cave.world.put_here(object);
            if matches!(object, SACK | MONGOOSE) && cave.world[SACK].state == state::BIRD_CAGED {
                cave.world.put_here(if object == SACK { MONGOOSE } else { SACK });
            }
        }
        (!is_free && cave.database.home(object).room == room::WIZARDS_ROOM)
            .then_some(message::WIZARDS_PROPERTY)
    }

    fn has_room_to_carry(cave: &Cave<Self>) -> bool {
        cave.edition.wizard.is_proven || cave.world.load < cave.edition.capacity
    }

    fn scares_bird(_: &Cave<Self>) -> bool {
        false
    }

    fn bird_caught(cave: &mut Cave<Self>) {
        (cave.world[SACK].state, cave.edition.mongoose_loose) = (state::BIRD_CAGED, false);
    }

    fn after_taking(cave: &mut Cave<Self>) {
        if cave.world.lies_in(TRAP, cave.world.room) {
            cave.world[TRAP].state = names::state::TRAP_SET;
        }
    }

    fn before_dropping(cave: &mut Cave<Self>, object: Object) {
        if let Some(worn) = cave.edition.worn_mut(object) {
            (*worn, cave.world[object].state) = (false, 0);
        } else if object == MONGOOSE {
            (cave.world[MONGOOSE].state, cave.world[SACK].state) =
                (state::BIRD_FREE, state::BIRD_FREE);
            cave.edition.mongoose_loose = true;
        }
    }

    fn after_dropping(cave: &mut Cave<Self>, object: Object) {
        if object == MONGOOSE {
            cave.say(message::MONGOOSE_GOES);
        }
        if SLOPES.contains(&cave.world.room) {
            cave.world.put(object, room::LOST_PROPERTY);
        }
    }

    fn is_worn(&self, object: Object) -> bool {
        (object == RING && self.wears_ring) || (object == MAIL && self.wears_mail)
    }

    fn axe_thrown(cave: &mut Cave<Self>, _: usize) {
        cave.draw(IDLE, 2);
        cave.say(cave::message::DWARF_DODGES);
    }

    /// He flees, or dies if his target is a wizard. Even dead he may block the way.
    fn knife_hit(cave: &mut Cave<Self>, dwarf: usize) {
        let refuge = Room(Self::SITE.first_deep_room.0 + cave.draw("flee", 8) as u16);
        cave.dwarves.band[dwarf].room =
            if cave.edition.wizard.is_proven { Room::NOWHERE } else { refuge };
    }

    fn after_volley(cave: &mut Cave<Self>, hits: u32) -> Option<u32> {
        cave.dwarves.anger = FURY;
        if !cave.edition.wizard.is_proven {
            return Some(if cave.edition.wears_ring || cave.edition.wears_mail { 0 } else { hits });
        }
        if hits > 0 {
            cave.out.built_in(
                BuiltIn::new(
                    "wiz-kills",
                    "Knives rebound from wizards. Dwarves felled by their own: {}.",
                )
                .with(hits),
            );
        }
        None
    }

    fn needs_bird_hint(cave: &Cave<Self>) -> bool {
        cave.edition.mongoose_loose
    }

    fn escapes_death(cave: &mut Cave<Self>) -> Option<Step> {
        cave.edition.wizard.is_proven.then(|| {
            cave.say(message::WIZARDS_LIVE);
            cave.world.room = cave.before_previous;
            Step::Describe
        })
    }

    /// Only the chair can take the count past the last life.
    fn obituary(cave: &Cave<Self>) -> Option<(Message, Message)> {
        match cave.deaths {
            ..=1 => Some(obituary_pair(0)),
            2..LAST_LIFE => Some(obituary_pair(1)),
            LAST_LIFE => None,
            _ => Some(obituary_pair(2)),
        }
    }

    fn revive(cave: &mut Cave<Self>) -> Step {
        moving::revive(cave)
    }

    fn closing_began(cave: &mut Cave<Self>) {
        cave.world.remove(cave::object::BEAR);
    }

    fn cave_closed(cave: &mut Cave<Self>) {
        cave.world[cave::object::GRATE].state = state::LOCKED;
    }

    fn survival_points(_: &Cave<Self>, deaths: i32) -> i32 {
        -10 * deaths
    }

    fn earns_rank(&self) -> bool {
        !self.wizard.is_proven
    }

    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        exchange.fields([
            &mut self.floodlit,
            &mut self.mongoose_loose,
            &mut self.rowing,
            &mut self.bladder_full,
        ]);
        exchange.fields([
            &mut self.wears_ring,
            &mut self.wears_mail,
            &mut self.answered_badly,
            &mut self.wizard.is_proven,
        ]);
        exchange.fields([&mut self.capacity, &mut self.wizard.answers, &mut self.wizard.decoy]);
        exchange.field(&mut self.bladder_due);
    }
}
