//! What the parser is told of the player's surroundings.

use super::story::Story;
use super::terms::Manner;
use crate::adventure::database::{Motion, Room};
use crate::adventure::story::language::{
    Attribute, Form, Heading, Kind, Occasion, Pronoun, Rule, Sense, Step, ThingId, Verb,
};
use crate::adventure::story::parser::{Parser, Presence, Scope};

/// A story at one moment. Whether it is dark is worked out once, for all the things.
pub struct Surroundings<'a> {
    story: &'a Story,
    is_dark: bool,
}

impl Story {
    pub(super) fn surroundings(&self) -> Surroundings<'_> {
        Surroundings { story: self, is_dark: self.is_dark() }
    }
}

impl Surroundings<'_> {
    pub fn parser(&self) -> Parser<'_> {
        Parser::new(&self.story.script, self)
    }

    /// The first release's parser made no use of what the player had seen or read.
    fn remembers(&self) -> bool {
        self.story.manner == Manner::Today
    }

    /// Whether TAKE ALL should try it: it is loose, or a rule would hand something over for it.
    fn is_for_taking(&self, id: ThingId) -> bool {
        let story = self.story;
        let thing = &story.script.things[id];
        let is_on_player = thing.object().is_some_and(|object| story.is_on_player(object));
        if self.presence(id) != Presence::Nearby || is_on_player || thing.kind == Kind::Subject {
            return false;
        }
        if story.is_portable(id) {
            return story.barrier_round(id).is_none();
        }
        let rules = story.script.rules.rules_for(&[Occasion::CommandOn(id)]);
        let is_in_plain_view = story.memory.met.contains(&id) && !story.is_person(id);
        is_in_plain_view && rules.into_iter().any(|rule| self.hands_over(rule, id))
    }

    /// Whether `rule` is one for TAKE, and gives the thing itself or its portable namesake.
    fn hands_over(&self, rule: &Rule, id: ThingId) -> bool {
        let story = self.story;
        let is_for_take = |heading: &Heading| match heading {
            Heading::Command(pattern) => pattern.verbs.contains(&Verb::Take),
            _ => false,
        };
        let gives = |step: &Step| {
            let &Step::Give(object) = step else { return false };
            let Some(given) = story.script.thing_of(object) else { return false };
            let title =
                story.script.vocabulary.without_articles(&story.script.things[given].noun.title);
            let is_namesake = title.iter().any(|word| story.script.vocabulary.things.has(id, word));
            given == id || (is_namesake && story.state.world.lies_in(object, Room::NOWHERE))
        };
        rule.headings.iter().any(is_for_take) && rule.branches.iter().flatten().any(gives)
    }

    /// HIM means the one man in the room, if no other has been spoken of.
    fn person_for(&self, pronoun: Pronoun, last: Option<ThingId>) -> Option<ThingId> {
        let story = self.story;
        // Section 20 does not say who is a person.
        if story.script.form == Form::Numbered {
            return story.mentions.it;
        }
        if last.is_some_and(|person| self.presence(person) != Presence::Absent) {
            return last;
        }
        let mut people = story.people_here();
        if people.len() > 1 {
            people.retain(|&person| story.script.things[person].noun.pronoun == pronoun);
        }
        match people[..] {
            [person] => Some(person),
            _ => last,
        }
    }
}

impl Scope for Surroundings<'_> {
    /// In the dark, the player can name only subjects and what is carried.
    fn presence(&self, thing: ThingId) -> Presence {
        let story = self.story;
        let world = &story.state.world;
        let is_at_hand = match story.script.things[thing].kind {
            Kind::Subject => return Presence::Nearby,
            Kind::Object(object) if world.carries(object) => return Presence::Carried,
            Kind::Object(object) => {
                story.is_here(object) && (!self.is_dark || story.is_on_player(object))
            }
            Kind::Scenery(ref rooms) => rooms.contains(&world.room) && !self.is_dark,
            Kind::SceneryEverywhere => !self.is_dark,
        };
        if !is_at_hand {
            return Presence::Absent;
        }
        if story.is_hidden(thing) { Presence::Hidden } else { Presence::Nearby }
    }

    fn is_dark(&self) -> bool {
        self.is_dark
    }

    fn has_way(&self, motion: Motion) -> bool {
        self.story.has_way(motion)
    }

    fn antecedents(&self, pronoun: Pronoun) -> Vec<ThingId> {
        let mentions = &self.story.mentions;
        let is_any_here = mentions.them.iter().any(|&it| self.presence(it) != Presence::Absent);
        Vec::from_iter(match pronoun {
            Pronoun::Them if is_any_here => return mentions.them.clone(),
            Pronoun::It | Pronoun::Them => mentions.it.or(mentions.first),
            Pronoun::Him => self.person_for(pronoun, mentions.him),
            Pronoun::Her => self.person_for(pronoun, mentions.her),
        })
    }

    fn everything(&self, verb: Verb, source: Option<ThingId>) -> Vec<ThingId> {
        let story = self.story;
        if let Some(source) = source.filter(|&source| story.holder_kind(source).is_some()) {
            return story.seen_within(source);
        }
        let is_taking = matches!(verb, Verb::Take | Verb::Remove);
        let mut things =
            if is_taking { story.script.things.ids().collect() } else { story.objects_in_sight() };
        things.retain(|&thing| match verb {
            Verb::Take | Verb::Remove => self.is_for_taking(thing),
            Verb::Examine | Verb::Look => {
                !story.has(thing, Attribute::Scenery) || self.has_met(thing)
            }
            Verb::Drop | Verb::Put | Verb::Give | Verb::Show | Verb::Throw => {
                story.is_carried(thing) && !story.is_worn(thing)
            }
            Verb::Wear | Verb::Doff | Verb::Open | Verb::Close | Verb::Eat => {
                self.suits(verb, thing)
            }
            _ => false,
        });
        things
    }

    fn suits(&self, verb: Verb, thing: ThingId) -> bool {
        let story = self.story;
        if story.script.form == Form::Numbered {
            return match verb {
                Verb::Take | Verb::Remove => !story.is_carried(thing),
                Verb::Drop | Verb::Give | Verb::Wear => story.is_carried(thing),
                _ => true,
            };
        }
        let sense = story.sense(thing);
        match verb {
            Verb::Take => story.is_portable(thing) && !story.is_carried(thing),
            Verb::Remove => story.is_worn(thing) || self.suits(Verb::Take, thing),
            Verb::Drop | Verb::Give | Verb::Show | Verb::Put | Verb::Throw => {
                story.is_carried(thing)
            }
            Verb::Wear => story.has(thing, Attribute::Wearable) && !story.is_worn(thing),
            Verb::Doff => story.is_worn(thing),
            Verb::Eat => story.has(thing, Attribute::Edible),
            Verb::Open => story.is_closed(thing),
            Verb::Close => sense == Some(Sense::Open) && story.can_be(thing, Sense::Shut),
            Verb::Unlock => sense == Some(Sense::Locked),
            Verb::Lock => story.can_be(thing, Sense::Locked) && sense != Some(Sense::Locked),
            Verb::SwitchOn => sense == Some(Sense::Off),
            Verb::SwitchOff => sense == Some(Sense::On),
            Verb::Enter => {
                story.has(thing, Attribute::Enterable) || story.has(thing, Attribute::Door)
            }
            Verb::Talk => story.is_person(thing),
            _ => true,
        }
    }

    fn has_met(&self, thing: ThingId) -> bool {
        self.remembers() && self.story.memory.met.contains(&thing)
    }

    fn has_just_read(&self, word: &str) -> bool {
        self.remembers() && self.story.memory.has_just_read(word)
    }
}
