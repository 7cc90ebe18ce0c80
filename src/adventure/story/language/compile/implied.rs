//! The rules that a database's older sections imply, written in section 20's own language.
//!
//! Sections 1 to 12 are those of Colossal Cave's data file, where section 4 is the vocabulary.
//! Section 20 is Retrace's addition, for rules. The source that is made here is compiled as if the
//! author had written it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::statement::IMPLIED_LINE;
use crate::adventure::database::{Database, Family, Meaning, Message, Object, Room, TextId, Verb};

/// The objects that Colossal Cave counts as treasures.
const TREASURES: RangeInclusive<u16> = 50..=79;
/// As for one of Colossal Cave's easy treasures.
const POINTS_FOR_FINDING: i32 = 2;
const POINTS_FOR_KEEPING: i32 = 10;
/// The lamp of Colossal Cave.
const USUAL_LAMP: Object = Object(2);
/// Its state when it is on.
const LAMP_LIT: u16 = 1;
/// How a word for a lamp starts. An old database has only five letters of LANTERN.
const LAMP_WORDS: [&str; 3] = ["LAMP", "LANTE", "TORCH"];

/// The lines to compile after the author's own.
pub fn lines(database: &Database) -> Vec<(usize, String)> {
    let mut source = String::new();
    if database.family == Family::Plain {
        source += &plain_world(database);
    }
    source += &section_4_verbs(database);
    source.lines().map(|line| (IMPLIED_LINE, line.to_owned())).collect()
}

/// The words of section 4 that have one meaning, and the message that they answer with.
#[derive(Default)]
struct Synonyms<'a> {
    words: Vec<&'a str>,
    reply: Option<Message>,
}

/// A verb of section 4 is a synonym of a built-in one, or answers with its default message.
fn section_4_verbs(database: &Database) -> String {
    let mut verbs: BTreeMap<String, Synonyms<'_>> = BTreeMap::new();
    for word in &database.words {
        // The language could not spell a word with other characters.
        if word.spelling.chars().all(char::is_alphanumeric)
            && let Some((name, reply)) = name_and_reply(database, word.meaning)
        {
            let synonyms = verbs.entry(name).or_default();
            synonyms.words.push(&word.spelling);
            synonyms.reply = reply;
        }
    }

    let mut source = String::new();
    for (name, synonyms) in verbs {
        source += &format!("verb {name}, {}\n", synonyms.words.join(", "));
        if let Some(reply) = synonyms.reply
            && database.has(TextId::Message(reply))
        {
            // One rule with two headings: the verb alone, and the verb with any one or two things.
            source += &format!("on {name}\non {name} any [with any]\nsay {}\n", reply.0);
        }
    }
    source
}

/// The verb that a word with this meaning becomes, if any.
fn name_and_reply(database: &Database, meaning: Meaning) -> Option<(String, Option<Message>)> {
    match meaning {
        Meaning::Verb(verb) => {
            if let Some(name) = built_in_name(verb) {
                return Some((name.to_owned(), None));
            }
            let reply = database.defaults.get(&verb).map(|&(reply, _line)| reply);
            Some((format!("verb-{}", verb.0), reply))
        }
        Meaning::Message(message) => Some((format!("message-{}", message.0), Some(message))),
        Meaning::Motion(_) | Meaning::Object(_) => None,
    }
}

/// The built-in verb to which Colossal Cave gives this number.
fn built_in_name(Verb(number): Verb) -> Option<&'static str> {
    match number {
        1 => Some("take"),
        2 => Some("drop"),
        7 => Some("light"),
        8 => Some("extinguish"),
        18 => Some("quit"),
        20 => Some("inventory"),
        24 => Some("score"),
        _ => None,
    }
}

/// A world with no section 20 gets names for everything, a lamp that works, and a treasure hunt.
fn plain_world(database: &Database) -> String {
    let mut source = String::new();
    for Room(number) in database.rooms() {
        // The empty text is its title: a plain world takes that from the description.
        source += &format!("room {number} room-{number} \"\"\n");
    }
    let lamp = find_lamp(database);
    let mut conditions_of_victory = Vec::new();
    for object in database.objects() {
        let name = format!("object-{}", object.0);
        source += &format!("object {} {name}\n", object.0);
        if lamp == Some(object) {
            source += &lamp_rules(&name);
        }
        if TREASURES.contains(&object.0) {
            source += &treasure_rules(&name);
            conditions_of_victory.push(format!("awarded kept-{name}"));
        }
    }
    if !conditions_of_victory.is_empty() {
        let all_kept = conditions_of_victory.join(" and ");
        source += &format!("every turn\nif {all_kept}\nwin \"Every treasure is safely home.\"\n");
    }
    source
}

fn find_lamp(database: &Database) -> Option<Object> {
    for word in &database.words {
        if let Meaning::Object(object) = word.meaning
            && LAMP_WORDS.iter().any(|start| word.spelling.starts_with(start))
        {
            return Some(object);
        }
    }
    let has_a_lit_state = database.has(TextId::State(USUAL_LAMP, LAMP_LIT));
    if has_a_lit_state { Some(USUAL_LAMP) } else { None }
}

/// Follows the lamp's own `object` line, so the first line here says when that object gives light.
fn lamp_rules(lamp: &str) -> String {
    format!(
        "light {LAMP_LIT}
         on light
         on light {lamp}
           if here {lamp}
           make {lamp} {LAMP_LIT}
           say \"It shines.\"
           look
         on extinguish
         on extinguish {lamp}
           if here {lamp}
           make {lamp} 0
           say \"It goes out.\"
        "
    )
}

/// A treasure scores for being found, and for being left where play began. An `if` guards
/// every later line of its rule, so the second award needs both conditions.
fn treasure_rules(treasure: &str) -> String {
    format!(
        "every turn
           if here {treasure} and not dark
           award found-{treasure} {POINTS_FOR_FINDING}
           if {treasure} in room-1
           award kept-{treasure} {POINTS_FOR_KEEPING}
        "
    )
}
