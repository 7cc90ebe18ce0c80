//! Where the cave's two editions part ways. The defaults are Woods's rules.

use std::ops::RangeInclusive;

use super::names::{message, object, room};
use super::{Cave, Step, Typed};
use crate::adventure::database::{Database, Message, Motion, Object, Room, Verb};
use crate::adventure::engine::Exchange;

/// The numbers in which editions differ.
pub struct Site {
    /// The letters of a word that count.
    pub letters: usize,
    pub treasures: RangeInclusive<u8>,
    pub nugget: Object,
    pub coins: Object,
    pub chest: Object,
    pub eggs: Object,
    pub trident: Object,
    pub vase: Object,
    pub emerald: Object,
    pub pyramid: Object,
    pub pearl: Object,
    pub rug: Object,
    pub chain: Object,
    /// From this room up there are dwarves, and the first clock runs.
    pub first_deep_room: Room,
    /// Where the hollow voice is, and the first clock rests.
    pub junction: Room,
    pub last_outside_room: Room,
    pub dwarves: &'static [Room],
    /// Where a dwarf goes that would otherwise start on top of the player.
    pub spare_dwarf_room: Room,
    pub note_room: Room,
    pub pyramid_rooms: [Room; 2],
    pub pearl_room: Room,
    /// The two ends of the tight tunnel.
    pub tunnel: [Room; 2],
    pub lamp_life: i32,
    pub first_clock: i32,
    pub attack_on_dwarf: Message,
    /// Things to OPEN when none is named, besides the usual and before them.
    pub containers: &'static [Object],
    /// Things to READ besides the usual, each outranking those before it.
    pub readings: &'static [(Object, Message)],
    pub magazine_points: i32,
    pub free_points: i32,
}

/// The start, the building, the repository, the dragon's lair, and both ends of the tunnel and of the bridge.
pub fn entrances<E: Edition>(database: &Database) -> impl Iterator<Item = Room> {
    let [near, far] = database.home(object::DRAGON).rooms();
    let lair = Room(near.0.midpoint(far.0));
    [Room::FIRST, room::BUILDING, room::NORTH_EAST_END, lair]
        .into_iter()
        .chain(E::SITE.tunnel)
        .chain(database.home(object::TROLL).rooms())
}

pub trait Edition: Default + Clone + 'static {
    const SITE: Site;

    /// The generator's first state.
    fn seed(seed: u64) -> u32;

    /// Advances the generator, and gives a number below `range`.
    fn draw(generator: &mut u32, range: u32) -> u32;

    /// The first two words of a line that is not blank.
    fn split(line: &str) -> (Typed, Option<Typed>);

    /// Runs before the first question.
    fn open(_cave: &mut Cave<Self>) -> Option<Step> {
        None
    }

    /// Takes the answer to a question of the edition's own.
    fn hear_own(_cave: &mut Cave<Self>, _line: &str) -> Step {
        Step::Finish
    }

    /// Asks that question again.
    fn ask_own(_cave: &mut Cave<Self>) {}

    /// The word of `line` that answers a yes-or-no question, and whether a bad one is to be remarked on.
    fn answer(_cave: &mut Cave<Self>, line: &str) -> (Typed, bool) {
        (Self::split(line).0, true)
    }

    /// The words of the line that follows "With what?" at the dragon.
    fn split_after_challenge(line: &str) -> (Typed, Option<Typed>) {
        Self::split(line)
    }

    /// Runs as a turn begins, before it is counted.
    fn before_turn(_cave: &mut Cave<Self>) -> Option<Step> {
        None
    }

    /// Runs once a turn has been counted, before its clocks.
    fn turn_counted(cave: &mut Cave<Self>) -> Option<Step> {
        cave.pending_say()
    }

    /// ENTER with a second word.
    fn enter(cave: &mut Cave<Self>) -> Option<Step> {
        cave.paddle()
    }

    fn unknown_word(cave: &mut Cave<Self>) -> Step {
        cave.puzzlement()
    }

    /// A verb that does not wait for the word after it.
    fn is_immediate(verb: Verb) -> bool {
        verb == super::names::verb::SAY
    }

    /// Whether a named object passes the first test of presence.
    fn is_in_reach(cave: &Cave<Self>, object: Object) -> bool {
        cave.world.is_here(object) || cave.world.is_at(object)
    }

    /// The motion that GRATE stands for where the grate is not.
    fn way_to_grate(cave: &Cave<Self>) -> Option<Motion>;

    /// An object was named, and there is no verb.
    fn lone_object(_cave: &mut Cave<Self>, _object: Object) -> Option<Step> {
        None
    }

    /// Whether "What?" forgets the pending object.
    const WHAT_FORGETS_OBJECT: bool = true;

    /// Takes over a verb, before the shared rules see it.
    fn perform(cave: &mut Cave<Self>, verb: Verb, object: Option<Object>) -> Option<Step>;

    /// Takes over a motion.
    fn travel(_cave: &mut Cave<Self>, _motion: Motion) -> Option<Step> {
        None
    }

    /// A special destination above 303. `None` goes on as if its entry had failed.
    fn special(_cave: &mut Cave<Self>, _number: u16) -> Option<Step> {
        None
    }

    fn bridge_fell(_cave: &mut Cave<Self>) {}

    fn is_floodlit(&self) -> bool {
        false
    }

    fn before_describing(_cave: &mut Cave<Self>) {}

    fn hears_voice(cave: &mut Cave<Self>) -> bool;

    fn after_command(_cave: &mut Cave<Self>) {}

    /// Runs when something not yet carried is about to be taken, and may refuse it.
    fn before_taking(_cave: &mut Cave<Self>, _object: Object) -> Option<Message> {
        None
    }

    fn has_room_to_carry(cave: &Cave<Self>) -> bool {
        cave.world.load < 7
    }

    fn scares_bird(cave: &Cave<Self>) -> bool {
        cave.world.carries(object::ROD)
    }

    fn bird_caught(_cave: &mut Cave<Self>) {}

    fn after_taking(_cave: &mut Cave<Self>) {}

    fn before_dropping(_cave: &mut Cave<Self>, _object: Object) {}

    fn after_dropping(_cave: &mut Cave<Self>, _object: Object) {}

    fn is_worn(&self, _object: Object) -> bool {
        false
    }

    /// Whether the first meeting thins the dwarves out.
    const CULLS_DWARVES: bool = true;

    /// The dwarf with this index has had the axe thrown at him.
    fn axe_thrown(cave: &mut Cave<Self>, dwarf: usize);

    /// The dwarf with this index has thrown a knife that hits.
    fn knife_hit(_cave: &mut Cave<Self>, _dwarf: usize) {}

    /// Knives were thrown. Returns the hits to report, or `None` to say no more.
    fn after_volley(cave: &mut Cave<Self>, hits: u32) -> Option<u32>;

    /// Treasures that the pirate never takes.
    const PIRATE_SHUNS: &[Object] = &[];
    /// Whether a treasure that he leaves alone still keeps him from being glimpsed.
    const PIRATE_NOTICES_ALL: bool = false;

    /// Whether the pass over the hints ends at one that is taken, and after one that is due.
    const HINTS_STOP_EARLY: bool = false;

    fn needs_bird_hint(cave: &Cave<Self>) -> bool {
        cave.world.is_here(object::BIRD) && cave.world.carries(object::ROD)
    }

    fn escapes_death(_cave: &mut Cave<Self>) -> Option<Step> {
        None
    }

    /// The offer of another life and the answer to a yes, once the death has been counted.
    /// `None` ends the game unasked.
    fn obituary(cave: &Cave<Self>) -> Option<(Message, Message)>;

    fn revive(cave: &mut Cave<Self>) -> Step;

    fn closing_began(_cave: &mut Cave<Self>) {}

    fn cave_closed(_cave: &mut Cave<Self>) {}

    /// The points for a game with so many deaths.
    fn survival_points(cave: &Cave<Self>, deaths: i32) -> i32;

    fn earns_rank(&self) -> bool {
        true
    }

    /// The topics of the hint book that are met and not solved.
    fn open_topics(_cave: &Cave<Self>) -> Vec<u8> {
        Vec::new()
    }

    fn exchange(&mut self, _exchange: &mut Exchange<'_>) {}
}

/// The nth offer of another life, from 0, and the answer to a yes.
pub fn obituary_pair(nth: i32) -> (Message, Message) {
    let offer = message::FIRST_OBITUARY.0 + 2 * nth.clamp(0, 4) as u16;
    (Message(offer), Message(offer + 1))
}
