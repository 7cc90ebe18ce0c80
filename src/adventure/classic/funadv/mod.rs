//! FunAdv, the 370-point game from Georgia Tech: what it changes in Colossal Cave's rules.
//!
//! This file has its state and its numbers, and says which of its rules each hook of [`Edition`]
//! goes to. A player who knows the password is a wizard, to whom many rules do not apply.

mod death;
mod drinking;
mod dwarves;
mod input;
mod mongoose;
mod moving;
pub mod names;
mod password;
mod stored;
mod storing;
mod verbs;
mod wearing;
mod wizardry;

use super::cave::{Answer, Cave, Edition, Numbers, Reading, Step, USUAL_CAPACITY, Wording, Words};
use crate::adventure::database::{Fixing, Message, Motion, Object, Room, Verb};
use crate::settings::Seed;
use drinking::Bladder;
pub use moving::entrances;
use names::object::{
    BEAR, BOOK, GRATE, LISTINGS, MAIL, MONGOOSE, RING, RUNES, SACK, SPICES, SWITCH,
};
use names::{message, motion, room, state, verb};
use password::{Decoy, WizardQuestion};
use stored::StoredFunAdv;

const POINTS_LOST_PER_DEATH: i32 = 10;

// The random number generator is the one in the library of the VAX, on which FunAdv ran. A draw
// takes the top 24 of its 32 bits as a fraction below 1.
const GENERATOR_MULTIPLIER: u32 = 69_069;
const FRACTION_BITS: u32 = 24;

pub struct FunAdv {
    is_wizard: bool,
    /// How far the player has got in proving that.
    wizard_question: WizardQuestion,
    /// The latest wrong password that was let through. It is never forgotten.
    decoy: Option<Decoy>,
    /// The open yes-or-no question has had one bad answer already.
    answered_badly: bool,
    /// How many objects the player can carry. The fountain changes it.
    capacity: i32,
    bladder: Bladder,
    wears_ring: bool,
    wears_mail: bool,
    is_floodlit: bool,
    mongoose_is_loose: bool,
    /// The boat is to arrive wherever the player does.
    is_rowing: bool,
}

impl Default for FunAdv {
    fn default() -> Self {
        Self {
            is_wizard: false,
            wizard_question: WizardQuestion::Claim,
            decoy: None,
            answered_badly: false,
            capacity: USUAL_CAPACITY,
            bladder: Bladder::EMPTY,
            wears_ring: false,
            wears_mail: false,
            is_floodlit: false,
            mongoose_is_loose: false,
            is_rowing: false,
        }
    }
}

impl Edition for FunAdv {
    // These are the original program's. `Numbers` says what each is for.
    const NUMBERS: Numbers = Numbers {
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
        dwarf_rooms: &[Room(24), Room(31), Room(42), Room(50), Room(53), Room(65), Room(113)],
        spare_dwarf_room: Room(97),
        note_room: Room(190),
        pyramid_rooms: [Room(95), Room(96)],
        pearl_room: Room(135),
        tunnel_ends: [Room(94), Room(95)],
        lamp_life: 400,
        turns_until_closing: 40,
        attack_on_dwarf: message::DWARF_DODGES,
        containers: &[SACK],
        readings: &[
            Reading { object: RUNES, text: message::RUNES_TEXT },
            Reading { object: BOOK, text: message::BOOK_TEXT },
            Reading { object: LISTINGS, text: message::LISTINGS_TEXT },
        ],
        magazine_points: 2,
        free_points: 3,
    };
    const ASKING_FORGETS_OBJECT: bool = false;
    const THINS_OUT_DWARVES: bool = false;
    const PIRATE_SHUNS: &[Object] = &[RING, MAIL];
    const PIRATE_NOTICES_SPARED_TREASURE: bool = true;
    const HINTS_STOP_EARLY: bool = true;

    type Stored = StoredFunAdv;

    fn to_stored(&self) -> StoredFunAdv {
        storing::store(self)
    }

    fn from_stored(stored: &StoredFunAdv) -> Self {
        storing::restore(stored)
    }

    fn first_generator(Seed(seed): Seed) -> u32 {
        seed as u32
    }

    fn draw(generator: &mut u32, range: u32) -> u32 {
        *generator = generator.wrapping_mul(GENERATOR_MULTIPLIER).wrapping_add(1);
        let fraction = *generator >> (u32::BITS - FRACTION_BITS);
        // The original scales by one too few, so the last number of a range never comes up.
        let scaled = u64::from(range - 1) * u64::from(fraction);
        (scaled >> FRACTION_BITS) as u32
    }

    fn open(cave: &mut Cave<Self>) -> Step {
        mongoose::start_in_sack(cave);
        // The database gives these a room, but a swimmer finds one and the pirate brings the other.
        cave.world.remove(RING);
        cave.world.remove(Self::NUMBERS.chest);
        password::begin(cave)
    }

    fn read_answer(cave: &mut Cave<Self>, line: &str) -> Answer {
        input::read_answer(cave, line)
    }

    fn hear_own_answer(cave: &mut Cave<Self>, line: &str) -> Step {
        password::hear(cave, line.trim())
    }

    fn repeat_own_question(cave: &mut Cave<Self>) {
        password::ask(cave);
    }

    fn split(line: &str) -> Words {
        input::split(line)
    }

    fn split_after_challenge(line: &str) -> Words {
        input::unsplit(line)
    }

    /// RESTORE is in no vocabulary, and works only as the very first command.
    fn before_turn(cave: &mut Cave<Self>) -> Option<Step> {
        if cave.turns == 0 && cave.first_word_is(&["RESTORE"]) { Some(cave.resume()) } else { None }
    }

    fn turn_counted(cave: &mut Cave<Self>) -> Option<Step> {
        drinking::feel_bladder(cave);
        None
    }

    fn enter_water(cave: &mut Cave<Self>) -> Option<Step> {
        input::rephrase_as_swim(cave)
    }

    fn unknown_word(cave: &mut Cave<Self>) -> Step {
        input::reject_word(cave)
    }

    fn acts_at_once(verb: Verb) -> bool {
        matches!(verb, verb::SAY | verb::SUSPEND)
    }

    /// In the dark not even what is carried can be found. A wizard reaches everything, anywhere.
    fn is_in_reach(cave: &Cave<Self>, object: Object) -> bool {
        let is_present = cave.world.is_here(object) || cave.world.is_at(object);
        cave.edition.is_wizard || (is_present && !cave.is_dark())
    }

    fn way_to_grate(cave: &Cave<Self>) -> Option<Motion> {
        match cave.world.room {
            room::ROAD | room::VALLEY | room::SLIT => Some(motion::ENTER),
            _ => None,
        }
    }

    fn lone_object(cave: &mut Cave<Self>, object: Object) -> Option<Step> {
        if object == SWITCH { Some(verbs::use_switch(cave)) } else { None }
    }

    fn perform(cave: &mut Cave<Self>, verb: Verb, object: Option<Object>) -> Option<Step> {
        verbs::perform(cave, verb, object)
    }

    fn after_command(cave: &mut Cave<Self>) {
        mongoose::run_about(cave);
    }

    fn travel(cave: &mut Cave<Self>, motion: Motion) -> Option<Step> {
        match motion {
            motion::SIT => Some(death::sit(cave)),
            motion::GOTO => Some(wizardry::go_to(cave)),
            _ => None,
        }
    }

    fn special_travel(cave: &mut Cave<Self>, number: u16) -> Option<Step> {
        moving::special_travel(cave, number)
    }

    /// The spices lie beyond the bridge, so they can no longer be found.
    fn bridge_fell(cave: &mut Cave<Self>) {
        if !cave.world[SPICES].is_found() {
            cave.lost_treasures += 1;
        }
    }

    fn is_floodlit(&self) -> bool {
        self.is_floodlit
    }

    fn before_describing(cave: &mut Cave<Self>) {
        moving::land_boat(cave);
    }

    fn hears_voice(cave: &mut Cave<Self>) -> bool {
        cave.world.room == Self::NUMBERS.junction && cave.is_dark() && !cave.closing.has_begun
    }

    fn before_taking(cave: &mut Cave<Self>, object: Object) -> Option<Message> {
        let is_fixed = cave.world[object].fixing != Fixing::Free;
        if is_fixed && cave.database.home(object).room == room::WIZARDS_ROOM {
            return Some(message::WIZARDS_PROPERTY);
        }
        if cave.edition.is_wizard && !is_fixed {
            wizardry::summon(cave, object);
        }
        None
    }

    fn can_carry_more(cave: &Cave<Self>) -> bool {
        cave.edition.is_wizard || cave.world.load < cave.edition.capacity
    }

    fn scares_bird(_cave: &Cave<Self>) -> bool {
        false
    }

    fn bird_caught(cave: &mut Cave<Self>) {
        mongoose::put_in_sack(cave);
    }

    fn after_taking(cave: &mut Cave<Self>) {
        mongoose::reset_trap_here(cave);
    }

    fn before_dropping(cave: &mut Cave<Self>, object: Object) {
        wearing::take_off(cave, object);
        if object == MONGOOSE {
            mongoose::let_loose(cave);
        }
    }

    fn after_dropping(cave: &mut Cave<Self>, object: Object) {
        if object == MONGOOSE {
            cave.say(message::MONGOOSE_GOES);
        }
        moving::slide_if_on_slope(cave, object);
    }

    fn is_worn(&self, object: Object) -> bool {
        match object {
            RING => self.wears_ring,
            MAIL => self.wears_mail,
            _ => false,
        }
    }

    fn axe_thrown(cave: &mut Cave<Self>, _dwarf: usize) {
        dwarves::dodge_axe(cave);
    }

    fn knife_hit(cave: &mut Cave<Self>, dwarf: usize) {
        dwarves::flee_after_hit(cave, dwarf);
    }

    fn after_volley(cave: &mut Cave<Self>, hits: u32) -> Option<u32> {
        dwarves::after_volley(cave, hits)
    }

    fn needs_bird_hint(cave: &Cave<Self>) -> bool {
        cave.edition.mongoose_is_loose
    }

    fn escape_death(cave: &mut Cave<Self>) -> Option<Step> {
        if cave.edition.is_wizard { Some(wizardry::shrug_off_death(cave)) } else { None }
    }

    fn offer_of_life(cave: &Cave<Self>) -> Option<Wording> {
        death::offer_of_life(cave.deaths)
    }

    fn revive(cave: &mut Cave<Self>) -> Step {
        death::revive(cave)
    }

    /// Here even a dead bear is cleared away.
    fn closing_began(cave: &mut Cave<Self>) {
        cave.world.remove(BEAR);
    }

    fn cave_closed(cave: &mut Cave<Self>) {
        cave.world[GRATE].state = state::GRATE_LOCKED;
    }

    fn survival_points(_cave: &Cave<Self>, deaths: i32) -> i32 {
        -POINTS_LOST_PER_DEATH * deaths
    }

    fn earns_rank(&self) -> bool {
        !self.is_wizard
    }
}
