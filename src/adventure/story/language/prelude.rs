//! The rules that a database's older sections imply, written in section 20's own language.

use std::collections::BTreeMap;

use crate::adventure::database::{Database, Family, Meaning, Message, Object, Room, TextId};

/// The numbers that Colossal Cave gives to verbs which are built in here.
const STANDARD_VERBS: [(u16, &str); 7] = [
    (1, "take"),
    (2, "drop"),
    (7, "light"),
    (8, "extinguish"),
    (18, "quit"),
    (20, "inventory"),
    (24, "score"),
];
const TREASURES: std::ops::RangeInclusive<u8> = 50..=79;
const USUAL_LAMP: Object = Object(2);

pub fn write(database: &Database) -> String {
    let world =
        if database.family == Family::Plain { plain_world(database) } else { String::new() };
    world + &section_4_verbs(database)
}

/// A verb of section 4 is a synonym of a built-in one, or answers with its default message.
fn section_4_verbs(database: &Database) -> String {
    let mut verbs: BTreeMap<String, (String, Option<Message>)> = BTreeMap::new();
    for word in
        database.words.iter().filter(|word| word.spelling.chars().all(char::is_alphanumeric))
    {
        let (name, reply) = match word.meaning {
            Meaning::Verb(verb) => {
                match STANDARD_VERBS.iter().find(|(number, _)| *number == verb.0) {
                    Some((_, name)) => ((*name).to_owned(), None),
                    None => (
                        format!("verb-{}", verb.0),
                        database.defaults.get(&verb).map(|&(reply, _)| reply),
                    ),
                }
            }
            Meaning::Message(message) => (format!("message-{}", message.0), Some(message)),
            Meaning::Motion(_) | Meaning::Object(_) => continue,
        };
        verbs.entry(name).or_insert((String::new(), reply)).0 += &format!(", {}", word.spelling);
    }
    let verb = |(name, (words, reply)): (String, (String, Option<Message>))| {
        let reply = reply.filter(|&reply| database.has(TextId::Message(reply)));
        format!("verb {name}{words}\n")
            + &reply.map_or(String::new(), |reply| {
                format!("on {name}\non {name} any [with any]\nsay {}\n", reply.0)
            })
    };
    verbs.into_iter().map(verb).collect()
}

/// With no section 20, a treasure scores for being found and for being left where play began.
fn plain_world(database: &Database) -> String {
    let is_lamp =
        |spelling: &str| ["LAMP", "LANTE", "TORCH"].iter().any(|start| spelling.starts_with(start));
    let lamp = database.words.iter().find_map(|word| {
        if let Meaning::Object(object) = word.meaning {
            Some(object).filter(|_| is_lamp(&word.spelling))
        } else {
            None
        }
    });
    let lamp = lamp.or(database.has(TextId::State(USUAL_LAMP, 1)).then_some(USUAL_LAMP));
    let mut text: String = database
        .rooms()
        .map(|Room(number)| format!("room {number} room-{number} \"\"\n"))
        .collect();
    let mut all_kept = Vec::new();
    for object in database.objects() {
        let name = format!("object-{}", object.0);
        text += &format!("object {} {name}\n", object.0);
        if lamp == Some(object) {
            text += "light 1\n";
            text += &format!(
                "on light\non light {name}\nif here {name}\nmake {name} 1\nsay \"It shines.\"\nlook\n"
            );
            text += &format!(
                "on extinguish\non extinguish {name}\nif here {name}\nmake {name} 0\nsay \"It goes out.\"\n"
            );
        }
        if TREASURES.contains(&object.0) {
            text += &format!(
                "every turn\nif here {name} and not dark\naward found-{name} 2\nif {name} in room-1\naward kept-{name} 10\n"
            );
            all_kept.push(format!("awarded kept-{name}"));
        }
    }
    if !all_kept.is_empty() {
        text += &format!(
            "every turn\nif {}\nwin \"Every treasure is safely home.\"\n",
            all_kept.join(" and ")
        );
    }
    text
}
