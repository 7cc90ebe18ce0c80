//! The words that a player of the cave could choose from, without being told a secret.

use super::names::verb;
use super::{Cave, Edition};
use crate::adventure::database::{Fixing, Meaning, Motion, Object, TextId, Verb};
use crate::adventure::engine::{Choices, Takes, VerbChoice};

/// The verbs that the game's own instructions would lead anyone to try.
const VERBS_WITH_A_THING: [Verb; 14] = [
    verb::TAKE,
    verb::DROP,
    verb::OPEN,
    verb::LOCK,
    verb::ON,
    verb::OFF,
    verb::READ,
    verb::THROW,
    verb::WAVE,
    verb::ATTACK,
    verb::FEED,
    verb::FILL,
    verb::POUR,
    verb::EAT,
];
const PLAIN_WORDS: [&str; 6] = ["TAKE", "DROP", "OPEN", "CLOSE", "THROW", "LOOK"];
const LONE_VERBS: [Meaning; 3] =
    [Meaning::Motion(Motion::LOOK), Meaning::Verb(verb::INVENTORY), Meaning::Verb(verb::SCORE)];

impl<E: Edition> Cave<E> {
    pub(super) fn words_to_choose(&self) -> Choices {
        let lone = LONE_VERBS.map(|meaning| (meaning, Takes::Nothing));
        let others = VERBS_WITH_A_THING.map(|verb| (Meaning::Verb(verb), Takes::Thing));
        let mut verbs = Vec::new();
        for (meaning, takes) in lone.into_iter().chain(others) {
            if let Some(word) = self.plainest_word_for(meaning) {
                verbs.push(VerbChoice { word, takes });
            }
        }
        Choices {
            verbs,
            nearby: self.words_for(&self.objects_in_view()),
            carried: self.words_for(&self.world.carried()),
            topics: Vec::new(),
        }
    }

    /// A vocabulary's first word for a verb may be an odd one, such as CARRY or DR.
    fn plainest_word_for(&self, meaning: Meaning) -> Option<String> {
        let has_meaning = |plain: &&str| {
            self.database
                .words
                .iter()
                .any(|word| word.meaning == meaning && word.spelling == *plain)
        };
        let plain = PLAIN_WORDS.into_iter().find(has_meaning);
        plain.or_else(|| self.database.word_for(meaning)).map(str::to_lowercase)
    }

    /// The objects that the room's description tells of.
    fn objects_in_view(&self) -> Vec<Object> {
        if self.is_dark() {
            return Vec::new();
        }
        let mut objects = self.world.contents(self.world.room);
        objects.retain(|&object| {
            let state = u16::try_from(self.world[object].state);
            state.is_ok_and(|state| self.database.text(TextId::State(object, state)).is_some())
        });
        objects
    }

    pub(super) fn words_for_loose_objects(&self) -> Vec<String> {
        let mut objects = self.objects_in_view();
        objects.retain(|&object| self.world[object].fixing == Fixing::Free);
        // The cage must be in hand before the bird can be caught.
        objects.sort();
        self.words_for(&objects)
    }

    fn words_for(&self, objects: &[Object]) -> Vec<String> {
        let word_for = |&object: &Object| self.database.word_for(Meaning::Object(object));
        objects.iter().filter_map(word_for).map(str::to_lowercase).collect()
    }
}
