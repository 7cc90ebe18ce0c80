//! Where the cave's two editions part ways: Woods's Colossal Cave, and FunAdv, made from it.
//!
//! The shared rules call each of these at one point. The defaults are Woods's rules. One that
//! returns `Option<Step>` may take over: `Some` is what happens next, and `None` lets the shared
//! rules go on.

use super::names::object::{BIRD, ROD};
use super::names::verb;
use super::{Answer, Cave, Numbers, Question, Step, Wording, Words};
use crate::adventure::database::{Message, Motion, Object, Verb};
use crate::adventure::engine::Exchangeable;
use crate::settings::Seed;

/// How many objects the player can carry.
pub const USUAL_CAPACITY: i32 = 7;

/// One edition's own rules. The value holds whatever state they need.
pub trait Edition: Default + 'static {
    const NUMBERS: Numbers;

    // Saves.

    /// That state as a save holds it.
    type Stored: Exchangeable;

    fn to_stored(&self) -> Self::Stored;

    fn from_stored(stored: &Self::Stored) -> Self;

    // Random numbers.

    /// The generator's first state.
    fn first_generator(seed: Seed) -> u32;

    /// Advances the generator, and gives a number below `range`.
    fn draw(generator: &mut u32, range: u32) -> u32;

    // Questions.

    /// Sets the game up, and asks its first question.
    fn open(cave: &mut Cave<Self>) -> Step {
        cave.ask(Question::Instructions)
    }

    /// Reads `line` as the answer to a yes-or-no question.
    fn read_answer(_cave: &mut Cave<Self>, line: &str) -> Answer {
        Self::split(line).first.as_answer()
    }

    /// Takes the line typed at `Prompt::EditionsQuestion`.
    fn hear_own_answer(_cave: &mut Cave<Self>, _line: &str) -> Step {
        Step::Finish
    }

    /// Asks that question again, after a restore.
    fn repeat_own_question(_cave: &mut Cave<Self>) {}

    // Making sense of a command.

    /// Whether the pending object is forgotten when the game asks what a verb is to act on.
    const ASKING_FORGETS_OBJECT: bool = true;

    /// The first two words of a line that is not blank.
    fn split(line: &str) -> Words;

    /// The same, for the line typed at `Prompt::DragonChallenge`.
    fn split_after_challenge(line: &str) -> Words {
        Self::split(line)
    }

    /// Runs as a turn begins, before it is counted.
    fn before_turn(_cave: &mut Cave<Self>) -> Option<Step> {
        None
    }

    /// Runs once a turn has been counted, before the closing and the lamp count it.
    fn turn_counted(cave: &mut Cave<Self>) -> Option<Step> {
        cave.complete_pending_say()
    }

    /// ENTER, if its second word names water.
    fn enter_water(cave: &mut Cave<Self>) -> Option<Step> {
        cave.wade()
    }

    fn unknown_word(cave: &mut Cave<Self>) -> Step {
        cave.express_puzzlement()
    }

    /// Whether a verb acts at once, before the word after it is looked up.
    fn acts_at_once(verb: Verb) -> bool {
        verb == verb::SAY
    }

    /// Whether a named object is plainly there to be acted on.
    fn is_in_reach(cave: &Cave<Self>, object: Object) -> bool {
        cave.world.is_here(object) || cave.world.is_at(object)
    }

    /// The motion that the word GRATE stands for, in a room near the grate.
    fn way_to_grate(cave: &Cave<Self>) -> Option<Motion>;

    /// An object was named with no verb.
    fn lone_object(_cave: &mut Cave<Self>, _object: Object) -> Option<Step> {
        None
    }

    /// Sees each verb before the shared rules do.
    fn perform(cave: &mut Cave<Self>, verb: Verb, object: Option<Object>) -> Option<Step>;

    /// Runs when a command has been carried out.
    fn after_command(_cave: &mut Cave<Self>) {}

    // Getting about.

    /// Sees each motion before the shared rules do.
    fn travel(_cave: &mut Cave<Self>, _motion: Motion) -> Option<Step> {
        None
    }

    /// A special destination that the shared rules do not know. `None` tries the next exit.
    fn special_travel(_cave: &mut Cave<Self>, _number: u16) -> Option<Step> {
        None
    }

    /// The troll's bridge has fallen under the bear.
    fn bridge_fell(_cave: &mut Cave<Self>) {}

    /// Whether the whole cave is lit.
    fn is_floodlit(&self) -> bool {
        false
    }

    fn before_describing(_cave: &mut Cave<Self>) {}

    /// Whether the hollow voice speaks. It may draw a random number at each description.
    fn hears_voice(cave: &mut Cave<Self>) -> bool;

    // Carrying.

    /// Something is about to be taken. A message refuses it.
    fn before_taking(_cave: &mut Cave<Self>, _object: Object) -> Option<Message> {
        None
    }

    fn can_carry_more(cave: &Cave<Self>) -> bool {
        cave.world.load < USUAL_CAPACITY
    }

    /// Whether the bird is too frightened to be caught.
    fn scares_bird(cave: &Cave<Self>) -> bool {
        cave.world.carries(ROD)
    }

    fn bird_caught(_cave: &mut Cave<Self>) {}

    fn after_taking(_cave: &mut Cave<Self>) {}

    fn before_dropping(_cave: &mut Cave<Self>, _object: Object) {}

    fn after_dropping(_cave: &mut Cave<Self>, _object: Object) {}

    fn is_worn(&self, _object: Object) -> bool {
        false
    }

    // The dwarves and the pirate. A dwarf is given by his index in the band.

    /// Whether some dwarves are taken out of the game when the first one is met.
    const THINS_OUT_DWARVES: bool = true;
    /// Treasures that the pirate never takes.
    const PIRATE_SHUNS: &[Object] = &[];
    /// The pirate is never spotted beside a treasure. Does one that he would not take count?
    const PIRATE_NOTICES_SPARED_TREASURE: bool = false;

    /// The player has thrown the axe at a dwarf.
    fn axe_thrown(cave: &mut Cave<Self>, dwarf: usize);

    /// A dwarf has thrown a knife that hits.
    fn knife_hit(_cave: &mut Cave<Self>, _dwarf: usize) {}

    /// This turn's knives are all thrown. Returns how many of the `hits` do harm, or `None` if the
    /// edition has told of the outcome itself.
    fn after_volley(cave: &mut Cave<Self>, hits: u32) -> Option<u32>;

    // Hints.

    /// Whether a turn's pass over the hints ends at the first that is taken or due.
    const HINTS_STOP_EARLY: bool = false;

    /// Whether a player who asks about the bird is failing to catch it.
    fn needs_bird_hint(cave: &Cave<Self>) -> bool {
        cave.world.is_here(BIRD) && cave.world.carries(ROD)
    }

    /// The topics of the hint book that are met and not solved.
    fn open_topics(_cave: &Cave<Self>) -> Vec<u8> {
        Vec::new()
    }

    // Death, the closing and the score.

    /// Runs before a death is counted.
    fn escape_death(_cave: &mut Cave<Self>) -> Option<Step> {
        None
    }

    /// The offer of another life, once the death has been counted. `None` ends the game unasked.
    fn offer_of_life(cave: &Cave<Self>) -> Option<Wording>;

    /// The player has accepted that offer.
    fn revive(cave: &mut Cave<Self>) -> Step;

    fn closing_began(_cave: &mut Cave<Self>) {}

    fn cave_closed(_cave: &mut Cave<Self>) {}

    /// The points for a game with so many deaths.
    fn survival_points(cave: &Cave<Self>, deaths: i32) -> i32;

    /// Whether the final score is followed by a rank.
    fn earns_rank(&self) -> bool {
        true
    }
}
