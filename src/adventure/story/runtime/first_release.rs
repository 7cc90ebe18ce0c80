//! How the first release answered a command that no rule had, which `--classic` keeps for games in
//! numbered sections. It asked for no second noun and took no step for the player, and most verbs
//! had one stock answer. The wording is in `adventures/english/first-release.txt`.

use super::actions::cost_of;
use super::story::Story;
use super::terms::{Cost, Detail, Manner};
use crate::adventure::database::{Motion, TextId};
use crate::adventure::engine::Externs;
use crate::adventure::story::language::{Form, Kind, ThingId, Verb, first_release_english};
use crate::adventure::story::parser::{Action, Problem};

/// The verbs that need no noun.
const INTRANSITIVE: [&str; 13] = [
    "wait", "help", "dig", "wave", "knock", "smell", "listen", "talk", "jump", "swim", "sit",
    "sleep", "sing",
];

impl Story {
    /// The first release could not read a game that is written by name or has replies of its own,
    /// so such a game keeps today's manner.
    pub(super) fn adopt_first_release_manner(&mut self) {
        if self.script.form == Form::Numbered && !self.script.phrasebook.has_own_replies() {
            self.manner = Manner::FirstRelease;
            self.phrasebook = first_release_english();
        }
    }

    /// `None` if today's answer will do: it is the same, or the verb is newer.
    pub(super) fn act_as_released(
        &mut self,
        action: &Action,
        host: &mut dyn Externs,
    ) -> Option<Cost> {
        let verb = self.released_verb(action.verb);
        let is_alone = action.first.is_none();
        match verb {
            Verb::Look | Verb::Search if is_alone => {
                self.describe(Detail::Full, host);
                Some(Cost::Turn)
            }
            Verb::Take | Verb::Drop | Verb::Examine | Verb::Read if is_alone => {
                Some(self.ask_by_name(verb, action))
            }
            Verb::Take | Verb::Drop | Verb::Examine => self.handle_subject(verb, action.thing()?),
            Verb::Climb if is_alone && self.has_way(Motion::UP) => None,
            Verb::Look | Verb::Search | Verb::Read | Verb::Inventory => None,
            Verb::Back | Verb::Exits | Verb::Score | Verb::Quit => None,
            _ => self.give_stock_answer(verb, action),
        }
    }

    /// BURN was a word for LIGHT, and so on, unless the game made it a verb.
    fn released_verb(&self, verb: Verb) -> Verb {
        if self.script.vocabulary.is_own(verb) { verb } else { verb.broader().unwrap_or(verb) }
    }

    /// A subject was answered for as if it were scenery.
    fn handle_subject(&mut self, verb: Verb, id: ThingId) -> Option<Cost> {
        let thing = &self.script.things[id];
        if thing.kind != Kind::Subject {
            return None;
        }
        let reply = match verb {
            Verb::Take => "immovable",
            Verb::Drop => "not-carried",
            _ if self.current(&thing.description).is_none() => "nothing-special",
            _ => return None,
        };
        Some(self.answer(reply, id))
    }

    fn give_stock_answer(&mut self, verb: Verb, action: &Action) -> Option<Cost> {
        let name = self.script.vocabulary.verb_name(verb);
        let mut reply = format!("stock-{name}");
        if !self.phrasebook.has_reply(&reply) {
            if !self.script.vocabulary.is_own(verb) {
                return None;
            }
            reply = "other-thing".to_owned();
        }
        if action.first.is_none() && !INTRANSITIVE.contains(&name) {
            return Some(self.ask_by_name(verb, action));
        }
        self.reply(&reply);
        Some(cost_of(verb))
    }

    /// Asks for a noun by the verb's name, whichever of its words was typed.
    fn ask_by_name(&mut self, verb: Verb, action: &Action) -> Cost {
        let typed_verb = self.script.vocabulary.phrase_for(verb);
        self.ask_for_noun(&Action { typed_verb, ..action.clone() })
    }

    /// ALL took the objects in the order in which they lay or were carried, and put each one's name
    /// on a line of its own.
    pub(super) fn act_on_all_as_released(
        &mut self,
        actions: &[Action],
        host: &mut dyn Externs,
    ) -> Cost {
        let world = &self.state.world;
        let objects = [world.contents(world.room), world.carried()].concat();
        let mut has_acted = false;
        for object in objects {
            let thing = self.script.thing_of(object);
            let Some(action) = actions.iter().find(|action| action.thing() == thing) else {
                continue;
            };
            let name = self.database.text(TextId::Name(object)).unwrap_or("something");
            self.say(format!("{name}:"));
            self.act(action, host);
            has_acted = true;
        }
        if !has_acted {
            self.reply("nothing-to-take");
        }
        Cost::Turn
    }

    /// ALL took a turn even when it stood for nothing.
    pub(super) fn refuse_all_as_released(&mut self, problem: Problem, host: &mut dyn Externs) {
        self.state.turns += 1;
        self.explain(problem);
        self.pass_time(host);
    }
}
