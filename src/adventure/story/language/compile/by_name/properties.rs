//! The lines under a thing that name and describe it, and what a person says.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::blocks::{Block, misplaced};
use super::{Game, nature};
use crate::adventure::database::{Faults, TextId};
use crate::adventure::story::language::compile::cursor::{Cursor, Parsed};
use crate::adventure::story::language::compile::texts::{add_case, case, text};
use crate::adventure::story::language::noun::{Noun, Pronoun};
use crate::adventure::story::language::person::{Matter, Person, Remark};
use crate::adventure::story::language::rule::Choice;
use crate::adventure::story::language::script::Script;
use crate::adventure::story::language::text::{Text, Varying};
use crate::adventure::story::language::thing::{Attribute, Thing};
use crate::adventure::story::language::thing_id::ThingId;

/// How many things a container or a supporter holds.
const CAPACITIES: RangeInclusive<usize> = 1..=5000;
/// The keywords that may stand under a thing, for the error about one that may not.
const LINES: [&str; 24] = [
    "title",
    "article",
    "words",
    "adjectives",
    "describe",
    "lies",
    "listed",
    "hidden",
    "fixed",
    "holds",
    "key",
    "arrives",
    "leaves",
    "pronoun",
    "wearable",
    "edible",
    "plural",
    "enterable",
    "transparent",
    "greeting",
    "refuses",
    "topic",
    "shown",
    "offered",
];

/// What the lines say of a thing's name. The rest follows from these once all are read.
#[derive(Default)]
struct Naming {
    title: Option<String>,
    /// The articles, such as "a" and "the".
    indefinite: Option<String>,
    definite: Option<String>,
    pronoun: Option<Pronoun>,
}

pub fn read(game: &mut Game, id: ThingId, block: &Block<'_>, faults: &mut Faults) {
    let script = &mut game.script;
    let mut naming = Naming::default();
    for line in block.body.iter().filter(|line| !nature::LINES.contains(&line.keyword.as_str())) {
        line.parse(faults, |cursor| {
            match line.keyword.as_str() {
                "title" => naming.title = Some(cursor.text()?.to_string()),
                "article" => naming.read_articles(cursor)?,
                "pronoun" => {
                    naming.pronoun = Some(cursor.take("him, her, them or it", Pronoun::named)?);
                }
                other => read_line(script, id, other, cursor)?,
            }
            Ok(())
        });
    }
    if let Some(title) = &naming.title {
        script.vocabulary.add_noun(title, id);
    }
    let thing = &mut script.things[id];
    thing.noun = naming.noun_for(thing);
    if let Some(object) = thing.object() {
        game.database.add_text(TextId::Name(object), &thing.noun.title, block.heading().line);
    }
}

impl Naming {
    fn read_articles(&mut self, cursor: &mut Cursor<'_>) -> Parsed<()> {
        self.indefinite = Some(cursor.text()?.to_string());
        if !cursor.is_done() {
            self.definite = Some(cursor.text()?.to_string());
        }
        Ok(())
    }

    fn noun_for(self, thing: &Thing) -> Noun {
        let mut noun = Noun::common(self.title.as_ref().unwrap_or(&thing.noun.title));
        let is_person = thing.person.is_some();
        noun.is_plural = thing.is(Attribute::Plural);
        if let Some(article) = self.indefinite {
            noun.indefinite = article;
        // A person whose title has a capital has a proper name, which takes no article.
        } else if is_person && noun.title.starts_with(char::is_uppercase) {
            noun.indefinite.clear();
        } else if noun.is_plural {
            noun.indefinite = "some".to_owned();
        }
        if let Some(article) = self.definite {
            noun.definite = article;
        } else if noun.indefinite.is_empty() {
            noun.definite.clear();
        }
        let usual_pronoun = if noun.is_plural || is_person { Pronoun::Them } else { Pronoun::It };
        noun.pronoun = self.pronoun.unwrap_or(usual_pronoun);
        noun
    }
}

fn read_line(
    script: &mut Script,
    id: ThingId,
    keyword: &str,
    cursor: &mut Cursor<'_>,
) -> Parsed<()> {
    if let Some(attribute) = attribute_named(keyword) {
        script.things[id].attributes.insert(attribute);
        return Ok(());
    }
    match keyword {
        "words" => {
            for phrase in cursor.phrases()? {
                script.vocabulary.add_noun(&phrase, id);
            }
        }
        "adjectives" => {
            for adjective in cursor.rest_of_line(Cursor::name)? {
                script.vocabulary.add_adjective(adjective, id);
            }
        }
        "describe" | "lies" | "listed" | "greeting" | "refuses" => {
            let case = case(script, text(script, cursor)?, cursor)?;
            add_case(texts_called(keyword, &mut script.things[id])?, case)?;
        }
        "topic" | "shown" | "offered" => {
            let about = matters(script, cursor)?;
            let says = case(script, text(script, cursor)?, cursor)?;
            remarks_called(keyword, &mut script.things[id])?.push(Remark { about, says });
        }
        "hidden" => {
            let case = case(script, (), cursor)?;
            add_case(&mut script.things[id].hidden, case)?;
        }
        // `placing` looks for this line. With a text, it also gives the reason.
        "fixed" if cursor.is_done() => {}
        "fixed" => script.things[id].fixed_reason = Some(text(script, cursor)?),
        "arrives" => script.things[id].arrives = Some(text(script, cursor)?),
        "leaves" => script.things[id].leaves = Some(text(script, cursor)?),
        "holds" if script.things[id].holder.is_none() => {
            return Err("`holds` is for a thing that has a line `container` or `supporter`".into());
        }
        "holds" => script.things[id].capacity = Some(cursor.number(CAPACITIES)?),
        "key" => {
            let (_, key) = cursor.object(script)?;
            script.things[id].key = Some(key);
        }
        other => return Err(misplaced(other, "a thing", &[&LINES[..], &nature::LINES].concat())),
    }
    Ok(())
}

fn attribute_named(keyword: &str) -> Option<Attribute> {
    match keyword {
        "wearable" => Some(Attribute::Wearable),
        "edible" => Some(Attribute::Edible),
        "plural" => Some(Attribute::Plural),
        "enterable" => Some(Attribute::Enterable),
        "transparent" => Some(Attribute::Transparent),
        _ => None,
    }
}

fn person<'a>(keyword: &str, thing: &'a mut Thing) -> Parsed<&'a mut Person> {
    thing.person.as_mut().ok_or_else(|| format!("`{keyword}` is for a `person`"))
}

fn texts_called<'a>(keyword: &str, thing: &'a mut Thing) -> Parsed<&'a mut Varying<Text>> {
    Ok(match keyword {
        "lies" => &mut thing.lies,
        "listed" => &mut thing.listed,
        "greeting" => &mut person(keyword, thing)?.greeting,
        "refuses" => &mut person(keyword, thing)?.refuses,
        _ => &mut thing.description,
    })
}

fn remarks_called<'a>(keyword: &str, thing: &'a mut Thing) -> Parsed<&'a mut Vec<Remark>> {
    let person = person(keyword, thing)?;
    Ok(match keyword {
        "shown" => &mut person.shown,
        "offered" => &mut person.offered,
        _ => &mut person.topics,
    })
}

/// `any`, or names with slashes between them. A name that a thing and a room share means both.
fn matters(script: &Script, cursor: &mut Cursor<'_>) -> Parsed<Choice<Matter>> {
    if cursor.accept("any") {
        return Ok(Choice::Any);
    }
    let mut matters = BTreeSet::new();
    cursor.separated("/", |cursor| {
        let names = script.things.names().iter().chain(script.rooms.names());
        cursor.take_among("the name of a declared thing, subject or room", names, |name| {
            let thing = script.things.find(name).map(Matter::Thing);
            let room = script.room_named(name).map(Matter::Room);
            matters.extend(thing.into_iter().chain(room));
            thing.or(room)
        })
    })?;
    Ok(Choice::OneOf(matters))
}
