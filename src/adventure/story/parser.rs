//! From a typed line to a command.

use super::Story;
use super::language::vocabulary::{GOING, LONGEST_PHRASE, Preposition};
use super::language::{Kind, ThingId, VerbId};
use crate::adventure::database::Motion;

const MOST_WORDS: usize = 40;
const FILLERS: [&str; 7] = ["the", "a", "an", "some", "my", "this", "that"];

/// The things that a phrase may mean, the likeliest first. Unknown words, where allowed, mean none.
pub type Noun = Vec<ThingId>;

#[derive(Clone)]
pub struct Action {
    pub verb: VerbId,
    pub first: Option<Noun>,
    pub second: Option<(Preposition, Noun)>,
}

pub enum Command {
    Go(Motion),
    Act(Action),
    /// TAKE ALL or DROP ALL.
    Each(VerbId),
}

/// Why a line is no command. This costs no turn.
pub enum Puzzled {
    Say(String),
    /// The question, and the command with a gap (`{}`) that the next line may fill.
    Ask(String, String),
}

impl Story {
    pub(super) fn words(&self, line: &str) -> Vec<String> {
        let line = line.to_lowercase().replace('’', "'");
        let words = line
            .split(|c: char| {
                !(c.is_alphanumeric() || c == '\'' || (c == '?' && line.trim() == "?"))
            })
            .filter(|word| !word.is_empty() && !FILLERS.contains(word));
        let mut words: Vec<String> = words
            .take(MOST_WORDS)
            .map(|word| self.script.vocabulary.listed_form(word).to_owned())
            .collect();
        if words.first().is_none_or(|first| first != "say") {
            words.retain(|word| word != "please");
        }
        // In PROP DOOR OPEN WITH BRICK and KNOCK APPLE DOWN WITH POLE, the third word adds nothing.
        let is_aside = |&at: &usize| {
            let follows_thing = self.candidates(&words[1..at]).is_some()
                && self.candidates(&words[1..=at]).is_none();
            let is_particle = self.script.vocabulary.verbs.contains_key(&words[at])
                || Preposition::of(&words[at]).is_some();
            follows_thing && is_particle && Preposition::of(&words[at + 1]).is_some()
        };
        if let Some(at) = (2..words.len().saturating_sub(2)).find(is_aside) {
            words.remove(at);
        }
        words
    }

    pub(super) fn parse(&self, words: &[String]) -> Result<Command, Puzzled> {
        let vocabulary = &self.script.vocabulary;
        let Some(first_word) = words.first() else {
            return Err(Puzzled::Say("Say what you want to do.".into()));
        };
        let going = usize::from(GOING.contains(&first_word.as_str()));
        let way = words[going..].strip_prefix(&["to".to_owned()]).unwrap_or(&words[going..]);
        let motion = vocabulary.motion(&way.join(" ")).or(vocabulary.motion(&way.concat()));
        let verb = self.verb(words);
        match (motion, verb) {
            (Some(motion), verb)
                if verb.is_none()
                    || self.has_way(motion)
                    || Motion::directions().any(|(way, _)| way == motion) =>
            {
                Ok(Command::Go(motion))
            }
            (_, Some((verb, rest))) => self.action(verb, rest, words),
            _ if going == 1 && way.is_empty() => {
                Err(Puzzled::Ask("Which way?".into(), "go {}".into()))
            }
            _ if going == 1 => Err(Puzzled::Say(
                "Go by a direction, such as NORTH, UP or IN. EXITS lists the ways from here."
                    .into(),
            )),
            _ => match (self.candidates(words), vocabulary.verb_named("examine")) {
                (Some(_), Some(examine)) => self.action(examine, words, words),
                _ if vocabulary.knows(first_word) => {
                    Err(Puzzled::Say("Start with a verb, as in TAKE, OPEN or EXAMINE.".into()))
                }
                _ => Err(unknown(first_word)),
            },
        }
    }

    /// The verb, and the words left. Its second word may come last, as in PICK IT UP.
    fn verb<'a>(&self, words: &'a [String]) -> Option<(VerbId, &'a [String])> {
        let verbs = &self.script.vocabulary.verbs;
        if let [head, middle @ .., particle] = words
            && let Some(&verb) = verbs.get(&format!("{head} {particle}"))
            && (self.candidates(middle).is_some() || middle == ["it"] || middle == ["all"])
            && self.candidates(&words[1..]).is_none()
        {
            return Some((verb, middle));
        }
        (1..=words.len().min(LONGEST_PHRASE))
            .rev()
            .find_map(|length| Some((*verbs.get(&words[..length].join(" "))?, &words[length..])))
    }

    /// The things that have exactly this phrase, and then those that have all of its words.
    pub(super) fn candidates(&self, words: &[String]) -> Option<(Noun, Noun)> {
        let vocabulary = &self.script.vocabulary;
        let exact = vocabulary.nouns.get(&words.join(" ")).cloned().unwrap_or_default();
        let mut loose = vocabulary.noun_words.get(words.first()?)?.clone();
        for word in words.iter().skip(1).filter(|word| *word != "of") {
            let things = vocabulary.noun_words.get(word)?;
            loose.retain(|thing| things.binary_search(thing).is_ok());
        }
        let is_only_a_preposition =
            exact.is_empty() && words.iter().any(|word| Preposition::of(word).is_some());
        (!loose.is_empty() && !is_only_a_preposition).then_some((exact, loose))
    }

    fn action(&self, verb: VerbId, rest: &[String], whole: &[String]) -> Result<Command, Puzzled> {
        let name = self.verb_name(verb);
        if matches!(name, "take" | "drop") && (rest == ["all"] || rest == ["everything"]) {
            return Ok(Command::Each(verb));
        }
        let noun = |words: &[String], is_topic: bool| self.noun(verb, words, is_topic, whole);
        let is_phrase = |words: &[String]| self.candidates(words).is_some() || words == ["it"];
        let preposition_at = |at: usize| Some((at, Preposition::of(&rest[at])?));
        let splits = || (1..rest.len().saturating_sub(1)).filter_map(preposition_at);
        let leading =
            rest.first().and_then(|word| Preposition::of(word)).filter(|_| !is_phrase(rest));
        let (first, second) =
            match (leading, splits().find(|&(at, _)| is_phrase(&rest[..at])).or(splits().next())) {
                _ if rest.is_empty() => (None, None),
                (Some(Preposition::ABOUT), _) if name == "ask" => (
                    Some(self.things_at_hand()),
                    Some((Preposition::ABOUT, noun(&rest[1..], true)?)),
                ),
                (Some(_), _) => return self.action(verb, &rest[1..], whole),
                _ if is_phrase(rest) => (Some(noun(rest, name == "say")?), None),
                (_, Some((at, preposition))) => (
                    Some(noun(&rest[..at], name == "say")?),
                    Some((preposition, noun(&rest[at + 1..], preposition == Preposition::ABOUT)?)),
                ),
                // GIVE KEEPER COIN, or TELL KEEPER NEWS.
                _ => match (1..rest.len()).find(|&at| {
                    matches!(name, "give" | "show" | "ask")
                        && is_phrase(&rest[..at])
                        && is_phrase(&rest[at..])
                }) {
                    Some(at) if name == "ask" => (
                        Some(noun(&rest[..at], false)?),
                        Some((Preposition::ABOUT, noun(&rest[at..], true)?)),
                    ),
                    Some(at) => (
                        Some(noun(&rest[at..], false)?),
                        Some((Preposition::TO, noun(&rest[..at], false)?)),
                    ),
                    None if rest.len() > 1 && preposition_at(rest.len() - 1).is_some() => {
                        return self.action(verb, &rest[..rest.len() - 1], whole);
                    }
                    None => (Some(noun(rest, name == "say")?), None),
                },
            };
        Ok(Command::Act(Action { verb, first, second }))
    }

    /// A topic need not be at hand, or even known.
    fn noun(
        &self,
        verb: VerbId,
        words: &[String],
        is_topic: bool,
        whole: &[String],
    ) -> Result<Noun, Puzzled> {
        let is_pronoun =
            matches!(words, [word] if ["it", "them", "him", "her"].contains(&word.as_str()));
        let (exact, loose) = if is_pronoun {
            (self.last_thing.into_iter().collect(), Vec::new())
        } else {
            self.candidates(words).unwrap_or_default()
        };
        if is_topic {
            return Ok(if exact.is_empty() { loose } else { exact });
        }
        let at_hand = |things: Noun| -> Noun {
            things.into_iter().filter(|&thing| self.is_at_hand(thing)).collect()
        };
        let is_physical = |things: &Noun| {
            things.iter().any(|thing| self.script.things[thing.0].kind != Kind::Subject)
        };
        let (exact, loose) = (at_hand(exact), at_hand(loose));
        let mut things = if is_physical(&exact) || (!exact.is_empty() && !is_physical(&loose)) {
            exact
        } else {
            loose
        };
        things.sort_by_key(|&thing| (self.unlikelihood(verb, thing), thing));
        things.dedup();
        let rivals: Vec<_> = things
            .iter()
            .filter(|&&thing| self.unlikelihood(verb, thing) == self.unlikelihood(verb, things[0]))
            .filter_map(|&thing| self.script.object_of(thing))
            .collect();
        match words
            .iter()
            .find(|word| !self.script.vocabulary.knows(word) && !is_pronoun && *word != "of")
        {
            _ if rivals.len() > 1 => {
                let names: Vec<String> =
                    rivals.iter().map(|&object| self.name_of(object).to_lowercase()).collect();
                Err(Puzzled::Ask(
                    format!("Which do you mean: {}?", names.join(", or ")),
                    whole.join(" ").replacen(&words.join(" "), "{}", 1),
                ))
            }
            _ if !things.is_empty() => Ok(things),
            _ if self.is_dark() => Err(Puzzled::Say("It is too dark to find that.".into())),
            Some(word) => Err(unknown(word)),
            None => Err(Puzzled::Say("You see no such thing here.".into())),
        }
    }

    /// Objects go before scenery, and scenery before subjects. One takes what is not yet carried.
    fn unlikelihood(&self, verb: VerbId, thing: ThingId) -> u8 {
        match (&self.script.things[thing.0].kind, self.verb_name(verb)) {
            (Kind::Object(object), "take") => self.world.carries(*object).into(),
            (Kind::Object(object), "drop" | "give" | "wear") => {
                (!self.world.carries(*object)).into()
            }
            (Kind::Object(_), _) => 0,
            (Kind::Scenery(rooms), _) => 2 + u8::from(rooms.is_empty()),
            (Kind::Subject, _) => 4,
        }
    }

    fn things_at_hand(&self) -> Noun {
        (0..self.script.things.len()).map(ThingId).filter(|&thing| self.is_at_hand(thing)).collect()
    }

    fn is_at_hand(&self, thing: ThingId) -> bool {
        match &self.script.things[thing.0].kind {
            Kind::Subject => true,
            Kind::Object(object) => {
                self.world.carries(*object) || (self.world.is_at(*object) && !self.is_dark())
            }
            Kind::Scenery(rooms) => {
                (rooms.is_empty() || rooms.contains(&self.world.room)) && !self.is_dark()
            }
        }
    }
}

fn unknown(word: &str) -> Puzzled {
    Puzzled::Say(format!("The word {} is not needed in this story.", crate::files::excerpt(word)))
}
