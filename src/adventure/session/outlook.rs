//! What a front end may show beside the text: the place, its exits, and words to choose from.

use std::collections::BTreeMap;

use super::hinting::Puzzle;
use super::output::MOST_ANSWER_BYTES;
use super::{OwnWord, Session};
use crate::adventure::database::{Meaning, Motion, Room};
use crate::adventure::engine::{Awaits, Choices, Light, Setting, Way};

impl Session {
    /// Nothing is seen or heard before the game has begun.
    pub fn setting(&self) -> Setting {
        if self.on_offer.is_some() { Setting::default() } else { self.game.setting() }
    }

    pub fn choices(&self) -> Choices {
        self.game.choices()
    }

    /// What the next line will be taken for, by the game or by the session.
    pub fn awaits(&self) -> Awaits {
        if self.on_offer.is_some() { Awaits::Answer } else { self.status().awaits }
    }

    /// Words that give nothing away, to be completed before the player has seen them.
    pub fn harmless_words(&self) -> String {
        let commands = [OwnWord::Transcript, OwnWord::Restart, OwnWord::Restore, OwnWord::Again];
        let mut words = Vec::from(commands.map(|word| self.word(word)));
        words.push(self.phrasebook.text("page-completions"));
        words.join(" ")
    }

    pub fn offers_hints(&self) -> bool {
        self.hinting.has_book() && !self.options.classic
    }

    pub fn puzzles(&self) -> Vec<Puzzle> {
        self.hinting.puzzles(&self.open_topics())
    }

    /// Where the player is, for the status line.
    pub fn place_name(&self) -> String {
        let status = self.status();
        if self.on_offer.is_some() {
            return self.adventure.title().to_owned();
        }
        if status.light == Light::Dark {
            return self.phrasebook.text("status-dark");
        }
        let title = self.adventure.room_title(self.atlas.here.unwrap_or(status.room));
        if title.is_empty() { self.adventure.title().to_owned() } else { title }
    }

    /// The exits that can be seen from where the player stands.
    pub fn ways_from_here(&self) -> Vec<Way> {
        let status = self.status();
        if status.light == Light::Dark { Vec::new() } else { self.game.ways(status.room) }
    }

    /// The exits of a place on the map that the player has seen and never taken.
    pub fn untried_ways(&self, place: Room) -> Vec<Way> {
        let taken = &self.atlas.places[&place];
        let mut ways = self.game.ways(place);
        ways.retain(|way| way.leads_to.is_none() && !taken.contains_key(&way.motion));
        ways
    }

    /// What to type to go by `motion`. A classic game would read NORTHEAST as NORTH.
    pub fn command_for(&self, motion: Motion) -> String {
        match self.adventure.database.word_for(Meaning::Motion(motion)) {
            Some(word) if self.adventure.script.is_none() && self.options.classic => {
                word.to_lowercase()
            }
            _ => self.adventure.motion_name(motion),
        }
    }

    /// The map for a terminal or a screen reader: a line for each place, starting with this one.
    pub(super) fn map_in_words(&self) -> String {
        let here = self.atlas.here;
        if self.atlas.places.is_empty() {
            return self.phrasebook.text("map-empty");
        }
        let elsewhere = self.atlas.places.keys().copied().filter(|&place| Some(place) != here);
        let mut lines = Vec::new();
        let mut bytes = 0;
        for place in here.into_iter().chain(elsewhere) {
            let line = self.place_in_words(place);
            bytes += line.len();
            lines.push(line);
            // A map that is already too long to be shown is not worth finishing.
            if bytes > MOST_ANSWER_BYTES {
                break;
            }
        }
        lines.join("\n")
    }

    /// A place on the map, where its exits are known to lead, and which are untried.
    pub fn place_in_words(&self, place: Room) -> String {
        let reply = if Some(place) == self.atlas.here { "map-here" } else { "map-place" };
        let values = [
            ("place", self.adventure.room_title(place).into()),
            ("ways", self.ways_in_words(place).into()),
        ];
        self.phrasebook.reply(reply, &values)
    }

    /// The exits taken, and those that the game says lead somewhere known, such as the way back.
    fn known_ways(&self, place: Room) -> BTreeMap<Motion, Room> {
        let mut known = self.atlas.places[&place].clone();
        for way in self.game.ways(place) {
            if let Some(to) = way.leads_to {
                known.entry(way.motion).or_insert(to);
            }
        }
        known
    }

    fn ways_in_words(&self, place: Room) -> String {
        let mut parts = Vec::new();
        for (motion, to) in self.known_ways(place) {
            let values = [
                ("way", self.adventure.motion_name(motion).into()),
                ("place", self.adventure.room_title(to).into()),
            ];
            parts.push(self.phrasebook.reply("map-way", &values));
        }
        if parts.is_empty() {
            parts.push(self.phrasebook.text("map-no-ways"));
        }
        let untried: Vec<String> =
            self.untried_ways(place).into_iter().map(|way| way.word).collect();
        if !untried.is_empty() {
            parts
                .push(self.phrasebook.reply("map-untried", &[("ways", untried.join(", ").into())]));
        }
        parts.join("; ")
    }
}
