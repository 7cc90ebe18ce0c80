//! What a front end shows beside the text: the scene, the music, and the words to choose from.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::story::Story;
use crate::adventure::engine::{Choices, Scene, Setting, Takes, VerbChoice};
use crate::adventure::story::language::{Form, Kind, ThingId, Verb};
use crate::adventure::story::parser::{Presence, Scope};

impl Story {
    pub(super) fn present_setting(&self) -> Setting {
        let Some(room) = self.script.room(self.state.world.room) else { return Setting::default() };
        let of_room = if self.is_dark() { None } else { self.current(&room.scene) };
        let scene = self.shown_scene.as_ref().or(of_room);
        Setting {
            scene: scene.and_then(|name| self.scene_now(name)),
            music: self.current(&room.music).cloned(),
        }
    }

    fn scene_now(&self, name: &Rc<str>) -> Option<Scene> {
        let gallery = self.script.gallery();
        let mut truths = Vec::new();
        gallery.view(gallery.scenes.find(name)?, |condition| {
            let holds = self.holds_without_drawing(condition);
            truths.push(holds);
            holds
        });
        Some(Scene { name: Rc::clone(name), truths })
    }

    /// Scenery is listed once a text has named it, and a subject once it has been heard of.
    pub(super) fn words_to_choose(&self) -> Choices {
        let surroundings = self.surroundings();
        let mut known = self.memory.met.clone();
        known.extend(
            self.objects_in_sight().into_iter().filter(|&thing| !self.is_part_of_room(thing)),
        );
        let mut choices = Choices { verbs: self.verbs_to_choose(), ..Choices::default() };
        for thing in known {
            let word = self.word_for_thing(thing);
            match surroundings.presence(thing) {
                _ if self.script.things[thing].kind == Kind::Subject => {}
                Presence::Carried => choices.carried.push(word.clone()),
                Presence::Nearby => choices.nearby.push(word.clone()),
                Presence::Hidden => continue,
                Presence::Absent => {}
            }
            choices.topics.push(word);
        }
        choices.topics.sort();
        choices.topics.dedup();
        choices
    }

    /// Its title if the parser would know it by that, and otherwise a word that it does know.
    fn word_for_thing(&self, id: ThingId) -> String {
        let title = &self.script.things[id].noun.title;
        let vocabulary = &self.script.vocabulary;
        let words = vocabulary.without_articles(title);
        let is_its_own = |word: &&String| vocabulary.things.has(id, &vocabulary.listed_form(word));
        if self.script.form == Form::Named || words.iter().all(|word| is_its_own(&word)) {
            return title.clone();
        }
        let name = || self.script.things.name(id).replace('-', " ");
        words.iter().rfind(is_its_own).cloned().unwrap_or_else(name)
    }

    /// The usual verbs, and then the others that the player has typed or that a text has named.
    fn verbs_to_choose(&self) -> Vec<VerbChoice> {
        let vocabulary = &self.script.vocabulary;
        let mut listed = BTreeSet::new();
        let mut verbs = Vec::new();
        let known = self.memory.verbs.iter().filter(|&&verb| vocabulary.is_own(verb));
        let own_words = known.map(|&verb| self.word_for_verb(verb));
        for word in self.usual_verbs().into_iter().chain(own_words) {
            if let Some(verb) = vocabulary.verb(&vocabulary.without_articles(&word).join(" "))
                && listed.insert(verb)
            {
                verbs.push(VerbChoice { word, takes: self.what_follows(verb) });
            }
        }
        verbs
    }

    fn usual_verbs(&self) -> Vec<String> {
        let list = self.phrasebook.text("usual-verbs");
        list.split(',').map(|word| word.trim().to_owned()).collect()
    }

    /// What to call a verb before the player.
    pub(super) fn word_for_verb(&self, verb: Verb) -> String {
        let vocabulary = &self.script.vocabulary;
        let usual = self.usual_verbs().into_iter().find(|word| vocabulary.verb(word) == Some(verb));
        usual.unwrap_or_else(|| vocabulary.phrase_for(verb))
    }

    fn what_follows(&self, verb: Verb) -> Takes {
        let book = &self.phrasebook;
        let two_things =
            |names: &[&str]| Takes::TwoThings(names.iter().map(|name| book.text(name)).collect());
        match verb {
            Verb::Look
            | Verb::Inventory
            | Verb::Wait
            | Verb::Score
            | Verb::Topics
            | Verb::Exits => Takes::Nothing,
            Verb::Say | Verb::Shout => Takes::Topic,
            Verb::Ask | Verb::Tell => Takes::ThingAndTopic(book.text("joint-about")),
            Verb::Examine | Verb::Drop | Verb::Search | Verb::Talk => Takes::Thing,
            Verb::Close | Verb::Enter | Verb::Climb | Verb::Wear | Verb::Remove | Verb::Eat => {
                Takes::Thing
            }
            Verb::Put | Verb::Pour => two_things(&["joint-in", "joint-on", "joint-under"]),
            Verb::Give | Verb::Show | Verb::Tie | Verb::Throw => two_things(&["joint-to"]),
            Verb::Use => two_things(&["joint-on"]),
            _ if self.script.is_intransitive(verb) || self.script.vocabulary.is_courtesy(verb) => {
                Takes::Nothing
            }
            _ => two_things(&["joint-with"]),
        }
    }
}
