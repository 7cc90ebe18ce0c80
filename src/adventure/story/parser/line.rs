//! Where the first of several commands on a line ends.

use super::context::Parser;
use super::words::MOST_WORDS;
use crate::adventure::engine::line::Split;
use crate::adventure::story::language::{Small, spelling};

/// A line that starts with one of these is a note for the transcript.
const COMMENT_MARKS: [&str; 3] = ["*", "#", "//"];
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    Comma,
    And,
    /// THEN, a full stop, a semicolon or the end of the line.
    End,
}

/// The text up to a joint, and the text after it.
struct Clause<'t> {
    text: &'t str,
    /// The length of the line from the start of this clause on.
    from_here: usize,
    joint: Joint,
    after: &'t str,
}

/// The word with which `text` starts. A hyphen binds, so that CAT-AND-MOUSE is one.
fn leading_word(text: &str) -> &str {
    let is_outside = |character| !spelling::is_of_a_word(character) && character != '-';
    &text[..text.find(is_outside).unwrap_or(text.len())]
}

impl Parser<'_> {
    pub fn is_comment(line: &str) -> bool {
        COMMENT_MARKS.iter().any(|mark| line.trim_start().starts_with(mark))
    }

    /// Cuts `line` after its first command. The rest waits, since that command may change the
    /// scope.
    pub fn first_command(&self, line: &str) -> Split {
        if Self::is_comment(line) {
            return Split { command: line.trim().to_owned(), rest: String::new() };
        }
        let line = self.skip_joints(line);
        let mut clause = self.first_clause(line);
        let opening = self.words(clause.text);
        let mut length = clause.text.len();
        for count in 0..MOST_WORDS {
            let Some(next) = self.clause_in_same_sentence(&clause) else { break };
            let is_order = count == 0 && clause.joint == Joint::Comma && self.is_address(&opening);
            if !is_order && !self.continues(&opening, next.text) {
                break;
            }
            length = line.len() - next.from_here + next.text.len();
            clause = next;
        }
        let command = line[..length].replace('!', " ");
        Split {
            command: command.split_whitespace().collect::<Vec<_>>().join(" "),
            rest: self.skip_joints(clause.after).to_owned(),
        }
    }

    fn skip_joints<'t>(&self, mut text: &'t str) -> &'t str {
        loop {
            text = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '!');
            let clause = self.first_clause(text);
            if text.is_empty() || !clause.text.is_empty() {
                return text;
            }
            text = clause.after;
        }
    }

    fn clause_in_same_sentence<'t>(&self, clause: &Clause<'t>) -> Option<Clause<'t>> {
        let mut joint = clause.joint;
        let mut text = clause.after;
        while joint != Joint::End {
            let next = self.first_clause(text);
            if !next.text.trim().is_empty() {
                return Some(next);
            }
            joint = next.joint;
            text = next.after;
        }
        None
    }

    fn first_clause<'t>(&self, text: &'t str) -> Clause<'t> {
        let mut position = 0;
        let mut last_word = "";
        while let Some(character) = text[position..].chars().next() {
            let word = leading_word(&text[position..]);
            let mut end = position + word.len().max(character.len_utf8());
            let joint = match character {
                ',' => Some(Joint::Comma),
                ';' => Some(Joint::End),
                '.' if !self.is_within_name(last_word, &text[end..]) => Some(Joint::End),
                _ => self.joint_of(word),
            };
            if let Some(joint) = joint {
                let after = &text[end..];
                return Clause { text: &text[..position], from_here: text.len(), joint, after };
            }
            // Nothing between quotation marks ends a command.
            if QUOTES.contains(&character) {
                let closing = text[end..].match_indices(QUOTES).next();
                end += closing.map_or(0, |(length, quote)| length + quote.len());
            }
            last_word = word;
            position = end;
        }
        Clause { text, from_here: text.len(), joint: Joint::End, after: "" }
    }

    fn joint_of(&self, word: &str) -> Option<Joint> {
        let word = self.vocabulary().listed_form(&word.to_lowercase());
        if self.is(&word, Small::Then) {
            return Some(Joint::End);
        }
        if self.is(&word, Small::And) { Some(Joint::And) } else { None }
    }

    /// Whether a full stop after `word` is that of MRS. ORRELL, J. SMITH or 3.15.
    fn is_within_name(&self, word: &str, after: &str) -> bool {
        const LONGEST_ABBREVIATION: usize = 4;
        if word.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) {
            return true;
        }
        let vocabulary = self.vocabulary();
        let word = word.to_lowercase();
        let next = vocabulary.listed_form(&leading_word(after.trim_start()).to_lowercase());
        let is_abbreviation = self.is(&word, Small::Abbreviation);
        let is_short = word.chars().count() <= LONGEST_ABBREVIATION;
        let is_next_a_noun = vocabulary.things.knows(&next);
        let is_next_a_command = self.opens_command(std::slice::from_ref(&next));
        let pair = [word, next];
        let is_one_name = self.names_something(&pair) || !self.places_named(&pair).is_empty();
        if is_abbreviation {
            return is_one_name || is_next_a_noun || !is_next_a_command;
        }
        let are_initials = pair.iter().all(|word| word.chars().count() == 1);
        is_short && is_one_name && (are_initials || !is_next_a_command)
    }

    /// Whether the words before a comma name someone, as in PORTER, HELLO.
    pub(super) fn is_address(&self, words: &[String]) -> bool {
        let names_person = self.candidates(words).exact.into_iter().any(|id| self.is_person(id));
        let is_command = self.opens_command(words) && !names_person;
        self.is_single_noun(words) && !is_command
    }

    /// Whether `text`, after AND or a comma, is more of the command that began with `opening`.
    fn continues(&self, opening: &[String], text: &str) -> bool {
        let words = self.words(text);
        let words = self.without_article(&words);
        let Some(first) = words.first() else { return true };
        if self.is(first, Small::Except) || self.is_only(words, Small::Idle) {
            return true;
        }
        if self.motion(opening).is_some() || self.motion(words).is_some() {
            return false;
        }
        let vocabulary = self.vocabulary();
        // OIL is a thing in TAKE LAMP AND OIL, and a verb in TAKE CAN AND OIL HINGE.
        if self.opens_command(words) {
            let noun = words.split(|word| self.preposition(word).is_some()).next();
            return self.names_object_at_hand_with(noun.unwrap_or_default());
        }
        let is_lone_slip = words.len() == 1 && !vocabulary.knows(first);
        vocabulary.things.knows(first) || self.is_single_noun(&words[..1]) || is_lone_slip
    }
}
