//! TOPICS: what the people here have answers for, among the things that the player has met.

use std::collections::BTreeSet;

use crate::adventure::story::language::{
    Article, Choice, Heading, Matter, Occasion, ThingId, Verb,
};
use crate::adventure::story::parser::{Presence, Scope};
use crate::adventure::story::runtime::story::Story;

impl Story {
    pub(super) fn list_topics(&mut self) {
        let surroundings = self.surroundings();
        let mut speakers: Vec<ThingId> = self.script.things.ids().collect();
        speakers.retain(|&thing| surroundings.presence(thing) == Presence::Nearby);
        let mut lists = Vec::new();
        for speaker in speakers {
            let topics = self.known_topics_of(speaker);
            if self.is_person(speaker) || !topics.is_empty() {
                lists.push((speaker, self.joined(topics, "list-or")));
            }
        }
        if lists.is_empty() {
            self.reply("nobody-here");
        }
        for (speaker, list) in lists {
            let noun = self.script.things[speaker].noun.clone();
            self.reply_with("topics", &[("noun", noun.into()), ("list", list.into())]);
        }
    }

    /// The names of what the speaker has an answer for, and the player has met.
    fn known_topics_of(&self, speaker: ThingId) -> Vec<String> {
        let mut matters = BTreeSet::new();
        let remarks = self.script.things[speaker].person.iter().flat_map(|person| &person.topics);
        for remark in remarks.filter(|remark| self.applies(remark)) {
            // The first that is known stands for all those that get the same answer.
            if let Choice::OneOf(about) = &remark.about {
                matters.extend(about.iter().find(|&&matter| self.knows_of(matter)));
            }
        }
        let rules = self.script.rules.rules_for(&[Occasion::CommandOn(speaker)]);
        for heading in rules.iter().flat_map(|rule| &rule.headings) {
            if let Heading::Command(pattern) = heading
                && pattern.verbs.contains(&Verb::Ask)
                && matches!(&pattern.first, Some(Choice::OneOf(asked)) if asked.contains(&speaker))
                && let Some(Choice::OneOf(things)) =
                    pattern.second.as_ref().map(|second| &second.things)
            {
                let mut about = things.iter().copied().map(Matter::Thing);
                matters.extend(about.find(|&matter| self.knows_of(matter)));
            }
        }
        let name_of = |matter: Matter| match matter {
            Matter::Thing(thing) => self.script.things[thing].noun.with(Article::Definite),
            Matter::Room(room) => self.title_of(room),
        };
        let sorted_names: BTreeSet<String> = matters.into_iter().map(name_of).collect();
        Vec::from_iter(sorted_names)
    }

    fn knows_of(&self, matter: Matter) -> bool {
        match matter {
            Matter::Thing(thing) => self.memory.met.contains(&thing),
            Matter::Room(room) => self.state.visited.contains(room),
        }
    }
}
