//! Today's phrasings, turned into commands for a two-word parser of 1977.

use super::Session;
use crate::adventure::classic::{motion, verb};
use crate::adventure::database::{Meaning, Motion};
use crate::adventure::engine::line::{is_article, is_exception};
use crate::adventure::engine::{Awaits, Game};
use crate::adventure::typeset::capitalised;
use crate::settings::DataStore;

const TAKE: Meaning = Meaning::Verb(verb::TAKE);
const DROP: Meaning = Meaning::Verb(verb::DROP);
const SAY: Meaning = Meaning::Verb(verb::SAY);
const ON: Meaning = Meaning::Verb(verb::ON);
const OFF: Meaning = Meaning::Verb(verb::OFF);
const INVENTORY: Meaning = Meaning::Verb(verb::INVENTORY);
const FEED: Meaning = Meaning::Verb(verb::FEED);
const WEAR: Meaning = Meaning::Verb(verb::WEAR);
const LOOK: Meaning = Meaning::Motion(Motion::LOOK);
const ENTER: Meaning = Meaning::Motion(motion::ENTER);

/// Verbs of two words. The second may also come last, as in TURN THE LAMP ON.
const PHRASAL_VERBS: [(&str, &str, Meaning); 16] = [
    ("pick", "up", TAKE),
    ("put", "down", DROP),
    ("set", "down", DROP),
    ("turn", "on", ON),
    ("switch", "on", ON),
    ("turn", "off", OFF),
    ("switch", "off", OFF),
    ("put", "out", OFF),
    ("blow", "out", OFF),
    ("put", "on", WEAR),
    ("look", "at", LOOK),
    ("look", "around", LOOK),
    ("take", "inventory", INVENTORY),
    ("go", "into", ENTER),
    ("get", "into", ENTER),
    ("walk", "into", ENTER),
];
/// These are used only where the game has no meaning of its own for the word.
const SYNONYMS: [(&[&str], Meaning); 5] = [
    (&["grab", "pick", "collect"], TAKE),
    (&["put", "place", "insert"], DROP),
    (&["l", "x", "inspect"], LOOK),
    (&["i", "inv"], INVENTORY),
    (&["give", "offer"], FEED),
];
const FILLERS: [&str; 4] = ["my", "some", "please", "of"];
const PREPOSITIONS: [&str; 9] = ["with", "at", "to", "from", "in", "into", "on", "onto", "using"];
const PRONOUNS: [&str; 4] = ["it", "them", "him", "her"];
const EVERYTHING: [&str; 2] = ["all", "everything"];

impl Session {
    /// Plays a command of today's in a classic game.
    pub(super) fn play_rephrased(&mut self, command: &str, store: &DataStore) {
        let mut words = plain_words(command);
        if words == ["exits"] {
            return self.list_exits();
        }
        self.settle_verb(&mut words);
        let verb = self.game.meaning(&words[0]);
        let is_for_all = words.get(1).is_some_and(|word| EVERYTHING.contains(&word.as_str()));
        if is_for_all && (verb == Some(TAKE) || verb == Some(DROP)) {
            return self.play_for_all(&words, store);
        }
        if verb != Some(SAY) {
            if let Err(pronoun) = self.settle_pronouns(&mut words) {
                return self.reply_with("unclear-pronoun", &[("word", pronoun.into())]);
            }
            self.settle_noun(&mut words);
        }
        self.play(&words.join(" "), store);
    }

    fn word_for(&self, meaning: Meaning) -> Option<String> {
        self.adventure.database.word_for(meaning).map(str::to_lowercase)
    }

    /// Makes the first word one that the game knows, if it has a word for what is meant.
    fn settle_verb(&self, words: &mut Vec<String>) {
        for (verb, particle, meaning) in PHRASAL_VERBS {
            let mut places = [1, words.len() - 1].into_iter();
            if words[0] == verb
                && let Some(place) =
                    places.find(|&place| words.get(place).is_some_and(|word| word == particle))
                && let Some(word) = self.word_for(meaning)
            {
                words.remove(place);
                words[0] = word;
                return;
            }
        }
        for (synonyms, meaning) in SYNONYMS {
            // The letters L, X and I have always been Retrace's, whatever the game makes of them.
            let is_free = words[0].len() == 1 || self.game.meaning(&words[0]).is_none();
            if is_free
                && synonyms.contains(&words[0].as_str())
                && let Some(word) = self.word_for(meaning)
            {
                words[0] = word;
            }
        }
        // Cut to five letters, NORTHEAST would read as NORTH.
        for word in words {
            let joined = word.replace('-', "");
            let diagonal = Motion::COMPASS
                .into_iter()
                .find(|&(_, name, short, _)| name == joined && short.len() > 1);
            if let Some(own_word) =
                diagonal.and_then(|(motion, ..)| self.word_for(Meaning::Motion(motion)))
            {
                *word = own_word;
            }
        }
    }

    /// Returns the pronoun that stands for nothing, if there is one.
    fn settle_pronouns(&self, words: &mut [String]) -> Result<(), String> {
        for word in words.iter_mut().skip(1).filter(|word| PRONOUNS.contains(&word.as_str())) {
            let in_view = self.game.portable_things();
            let is_at_hand = |noun: &String| {
                let choices = self.game.choices();
                let mut at_hand = choices.nearby.iter().chain(&choices.carried);
                at_hand.any(|other| self.game.meaning(other) == self.game.meaning(noun))
            };
            *word = match (&self.last_noun, &in_view[..]) {
                (Some(noun), _) if is_at_hand(noun) => noun.clone(),
                (_, [only]) => only.clone(),
                (Some(noun), _) => noun.clone(),
                (None, _) => return Err(word.clone()),
            };
        }
        Ok(())
    }

    /// Leaves the verb and the one word that the game needs after it.
    fn settle_noun(&mut self, words: &mut Vec<String>) {
        let game = self.game.as_ref();
        if let Some(noun) = main_word(words, game) {
            let is_caging = game.meaning(&words[0]) == Some(DROP)
                && words
                    .last()
                    .is_some_and(|last| ["cage", "sack"].contains(&last.as_str()) && *last != noun);
            if is_caging && let Some(take) = self.word_for(TAKE) {
                words[0] = take;
            }
            words.truncate(1);
            words.push(noun);
        }
        if let Some(noun) = words.iter().rfind(|word| is_object(word, game)) {
            self.last_noun = Some(noun.clone());
        }
    }

    /// TAKE ALL or DROP ALL, with any exceptions. Each thing takes a turn, as it did in 1977.
    fn play_for_all(&mut self, words: &[String], store: &DataStore) {
        let is_taking = self.game.meaning(&words[0]) == Some(TAKE);
        let at_hand = |game: &dyn Game| {
            if is_taking { game.portable_things() } else { game.choices().carried }
        };
        let exceptions = words.iter().skip_while(|word| !is_exception(word));
        let left_out: Vec<Meaning> =
            exceptions.filter_map(|word| self.game.meaning(word)).collect();
        let mut things = at_hand(self.game.as_ref());
        things.retain(|thing| {
            self.game.meaning(thing).is_none_or(|meaning| !left_out.contains(&meaning))
        });
        if things.is_empty() {
            return self.reply(if is_taking { "nothing-to-take" } else { "nothing-to-drop" });
        }
        let room = self.status().room;
        for thing in things {
            if self.status().awaits != Awaits::Command || self.status().room != room {
                return;
            }
            // The bird goes with its cage, and the water with its bottle.
            if at_hand(self.game.as_ref()).contains(&thing) {
                let name = capitalised(&self.adventure.whole_word(&thing));
                let heading = self.phrasebook.reply("each", &[("name", name.into())]);
                self.say(heading.trim_end());
                self.play(&format!("{} {thing}", words[0]), store);
                self.last_noun = Some(thing);
            }
        }
    }

    fn list_exits(&mut self) {
        let ways: Vec<String> = self.ways_from_here().into_iter().map(|way| way.word).collect();
        if ways.is_empty() {
            return self.reply("no-exits");
        }
        self.reply_with("exits", &[("list", ways.join(", ").into())]);
    }
}

/// In lower case and without articles, unless there is nothing else. There is always one word.
fn plain_words(command: &str) -> Vec<String> {
    let mut words: Vec<String> = command.split(' ').map(str::to_lowercase).collect();
    let is_filler = |word: &String| is_article(word) || FILLERS.contains(&word.as_str());
    if !words.iter().all(is_filler) {
        words.retain(|word| !is_filler(word));
    }
    words
}

fn is_object(word: &str, game: &dyn Game) -> bool {
    matches!(game.meaning(word), Some(Meaning::Object(_)))
}

/// The word after the verb that matters, in a command of more than two: LAMP in TAKE SHINY BRASS
/// LAMP, BEAR in GIVE FOOD TO BEAR, and BUILDING in GO TO BUILDING.
fn main_word(words: &[String], game: &dyn Game) -> Option<String> {
    let [verb, rest @ ..] = words else { return None };
    if rest.len() < 2 {
        return None;
    }
    let phrases = rest.split(|word| PREPOSITIONS.contains(&word.as_str()));
    let phrases: Vec<&[String]> = phrases.filter(|phrase| !phrase.is_empty()).collect();
    let is_feeding = game.meaning(verb) == Some(FEED);
    let phrase = if is_feeding && rest.iter().any(|word| word == "to") {
        phrases.last()?
    } else {
        phrases.first()?
    };
    let mut objects = phrase.iter().filter(|word| is_object(word, game));
    // In GIVE BEAR FOOD the eater comes first. Otherwise an earlier word only describes the last.
    let object = if is_feeding { objects.next() } else { objects.next_back() };
    object.or_else(|| phrase.iter().find(|word| game.meaning(word).is_some())).cloned()
}
