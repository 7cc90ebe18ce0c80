//! How the map and a save name a game's rooms and motions.

use std::collections::HashMap;

use crate::adventure::Adventure;
use crate::adventure::database::{Meaning, Motion, OLD_LETTERS, Room, TextId};
use crate::adventure::story::language::Form;

impl Adventure {
    /// The place on the map that `room` belongs to, if any.
    pub(super) fn place_of(&self, room: Room) -> Option<Room> {
        if let Some(script) = self.by_name() {
            return if script.room(room)?.is_unmapped { None } else { Some(room) };
        }
        let text = self.database.text(TextId::Long(room))?;
        self.database.rooms().find(|&other| self.database.text(TextId::Long(other)) == Some(text))
    }

    /// What a save calls a room: its name if it has one, which survives renumbering.
    pub(super) fn room_key(&self, room: Room) -> String {
        match self.script.as_ref().and_then(|script| script.room_name(room)) {
            Some(name) => name.to_owned(),
            None => room.0.to_string(),
        }
    }

    pub(super) fn room_for_key(&self, key: &str) -> Option<Room> {
        let room = match &self.script {
            Some(script) if script.form == Form::Named => return script.room_named(key),
            Some(script) => script.room_named(key)?,
            None => Room(key.parse().ok()?),
        };
        if self.database.has(TextId::Long(room)) { Some(room) } else { None }
    }

    pub fn motion_name(&self, motion: Motion) -> String {
        let phrasebook = self.phrasebook();
        if let Some(name) = motion.direction_name() {
            return phrasebook.text(name);
        }
        match self.database.word_for(Meaning::Motion(motion)) {
            Some(word) => self.whole_word(&word.to_lowercase()),
            None => phrasebook.text("way-other"),
        }
    }

    /// The word that `word` is the stump of, or else itself.
    pub fn whole_word(&self, word: &str) -> String {
        let whole_words = self.whole_words.get_or_init(|| self.find_whole_words());
        whole_words.get(word).map_or(word, String::as_str).to_owned()
    }

    /// The old vocabularies keep five letters of a word. This gives each such stump the shortest
    /// word of the game's texts that begins with it.
    fn find_whole_words(&self) -> HashMap<String, String> {
        let mut whole_words: HashMap<String, String> = HashMap::new();
        // An authored game's words are whole already.
        if self.authored().is_some() {
            return whole_words;
        }
        for text in self.database.texts.values() {
            for word in text.body.split(|character: char| !character.is_alphabetic()) {
                let word = word.to_lowercase();
                let Some(stump) = word.get(..OLD_LETTERS) else { continue };
                if whole_words.get(stump).is_none_or(|known| word.len() < known.len()) {
                    whole_words.insert(stump.to_owned(), word);
                }
            }
        }
        whole_words
    }
}
