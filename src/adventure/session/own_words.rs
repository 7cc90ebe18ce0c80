//! The words that the session itself reads in a line. They come from the phrasebook, so that a game
//! can have its own, and they are understood with or without their accents.

use super::Session;
use crate::adventure::database::Meaning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnWord {
    Undo,
    Again,
    Save,
    Restore,
    Saves,
    Restart,
    Transcript,
    On,
    Off,
    Hint,
    Map,
    Help,
    Quit,
    /// Leaves too, but only once the game has stopped: in play, EXIT is a way out of a room.
    Farewell,
    Then,
    Yes,
    No,
}

impl OwnWord {
    /// The name of its `word` list.
    fn list(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Again => "again",
            Self::Save => "save",
            Self::Restore => "restore",
            Self::Saves => "saves",
            Self::Restart => "restart",
            Self::Transcript => "transcript",
            Self::On => "transcript-on",
            Self::Off => "transcript-off",
            Self::Hint => "hint",
            Self::Map => "map",
            Self::Help => "help",
            Self::Quit => "quit",
            Self::Farewell => "farewell",
            Self::Then => "then",
            Self::Yes => "yes",
            Self::No => "no",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum YesOrNo {
    Yes,
    No,
}

/// In lower case, and without accents.
pub fn plain(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// What follows `phrase` in `command`, if the command starts with its words.
fn after_phrase<'a>(phrase: &str, command: &'a str) -> Option<&'a str> {
    let mut rest = command.trim();
    for wanted in phrase.split(' ') {
        let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
        if plain(word) != plain(wanted) {
            return None;
        }
        rest = after.trim_start();
    }
    Some(rest)
}

impl Session {
    /// How to show and type `word` in this game's language.
    pub fn word(&self, word: OwnWord) -> String {
        self.phrasebook.words(word.list()).first().cloned().unwrap_or_default()
    }

    /// Which of `words` starts `command`, and what follows it. The longest phrase wins.
    pub(super) fn own_word_among<'a>(
        &self,
        words: &[OwnWord],
        command: &'a str,
    ) -> Option<(OwnWord, &'a str)> {
        let mut fitting = Vec::new();
        for &word in words {
            for phrase in self.phrasebook.words(word.list()) {
                if let Some(rest) = after_phrase(phrase, command) {
                    fitting.push((word, rest));
                }
            }
        }
        fitting.into_iter().min_by_key(|(_, rest)| rest.len())
    }

    /// Whether `command` is `word` and nothing more.
    pub(super) fn is_word(&self, word: OwnWord, command: &str) -> bool {
        self.own_word_among(&[word], command) == Some((word, ""))
    }

    pub(super) fn yes_or_no(&self, line: &str) -> Option<YesOrNo> {
        let answer = line.trim_matches([' ', '.', '!', '¡']);
        match self.own_word_among(&[OwnWord::Yes, OwnWord::No], answer)? {
            (OwnWord::Yes, "") => Some(YesOrNo::Yes),
            (OwnWord::No, "") => Some(YesOrNo::No),
            _ => None,
        }
    }

    /// A yes or a no that cannot have been meant as a direction, as N could.
    pub(super) fn is_only_an_answer(&self, command: &str) -> bool {
        let is_direction = matches!(self.game.meaning(command), Some(Meaning::Motion(_)));
        self.yes_or_no(command).is_some() && !is_direction
    }

    /// Whether `line` is SAVE or RESTORE with a name. A name may hold full stops, AND and THEN, so
    /// it runs to the end of the line.
    pub(super) fn names_a_save(&self, line: &str) -> bool {
        let Some((_, name)) = self.own_word_among(&[OwnWord::Save, OwnWord::Restore], line) else {
            return false;
        };
        // SAVE THEN QUIT is two commands, and gives no name.
        let first_word = name.split(' ').next().unwrap_or_default();
        !matches!(first_word, "" | "." | ";") && !self.is_word(OwnWord::Then, first_word)
    }
}
