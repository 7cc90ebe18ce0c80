//! Lets a player of today type to a parser of 1977.

use crate::adventure::Adventure;
use crate::adventure::database::{Meaning, Motion, Verb};
use crate::adventure::engine::{Awaits, Game};

const INVENTORY: Verb = Verb(20);
const ARTICLES: [&str; 3] = ["the", "a", "an"];

pub fn yes_or_no(line: &str) -> Option<bool> {
    match line.trim().trim_end_matches(['.', '!']).to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// A yes or a no that cannot have been meant as NORTH.
pub fn is_only_an_answer(command: &str) -> bool {
    yes_or_no(command).is_some() && !command.eq_ignore_ascii_case("n")
}

/// The commands on a line.
pub fn commands(line: &str, game: &dyn Game) -> Vec<String> {
    let (mut commands, mut rest) = (Vec::new(), line.trim());
    while let Some(first_word) = rest.split_whitespace().next() {
        // The name of a save may hold AND, commas and even full stops.
        let has_name = ["save", "restore"].iter().any(|word| word.eq_ignore_ascii_case(first_word));
        let (sentence, after) = split_sentence(rest, if has_name { ". " } else { "." });
        if has_name {
            commands.push(sentence.trim_end().to_owned());
        } else {
            commands.extend(clauses(sentence, game));
        }
        rest = after.trim_start();
    }
    commands
}

/// Cuts `text` at the first `stop`, semicolon or THEN.
fn split_sentence<'a>(text: &'a str, stop: &str) -> (&'a str, &'a str) {
    let lower = text.to_ascii_lowercase();
    let is_word = |&(at, word): &(usize, &str)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    let ends = [
        lower.match_indices(stop).next(),
        lower.match_indices(';').next(),
        lower.match_indices("then").find(is_word),
    ];
    ends.into_iter()
        .flatten()
        .min()
        .map_or((text, ""), |(at, end)| (&text[..at], &text[at + end.len()..]))
}

/// In GET KEYS AND LAMP the second clause borrows the verb of the first.
fn clauses(sentence: &str, game: &dyn Game) -> Vec<String> {
    let spaced = sentence.replace(',', " and ").replace('!', " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let is_noun =
        |word: &&str| is_article(word) || matches!(game.meaning(word), Some(Meaning::Object(_)));
    let (mut clauses, mut verb) = (Vec::new(), Vec::new());
    for part in words.split(|word| word.eq_ignore_ascii_case("and")).filter(|part| !part.is_empty())
    {
        if part.iter().all(is_noun) {
            clauses.push([&verb[..], part].concat().join(" "));
        } else {
            verb = part.iter().copied().take_while(|word| !is_noun(word)).collect();
            clauses.push(part.join(" "));
        }
    }
    clauses
}

fn is_article(word: &str) -> bool {
    ARTICLES.iter().any(|article| article.eq_ignore_ascii_case(word))
}

/// A command in the words that a two-word game has for it.
pub fn for_game(command: &str, adventure: &Adventure, game: &dyn Game) -> String {
    if adventure.script.is_some() || game.status().awaits != Awaits::Command {
        return command.to_owned();
    }
    let mut words: Vec<&str> = command.split(' ').collect();
    if words.iter().any(|word| !is_article(word)) {
        words.retain(|word| !is_article(word));
    }
    let translated = words.iter().enumerate().map(|(place, &word)| {
        let meaning = match word.to_lowercase().replace('-', "").as_str() {
            "l" | "x" if place == 0 => Some(Meaning::Motion(Motion::LOOK)),
            "i" | "inv" if place == 0 => Some(Meaning::Verb(INVENTORY)),
            lower => Motion::COMPASS
                .iter()
                .find(|(_, name, short, _)| *name == lower && short.len() == 2)
                .map(|(motion, ..)| Meaning::Motion(*motion)),
        };
        meaning.and_then(|meaning| adventure.database.word_for(meaning)).unwrap_or(word)
    });
    translated.collect::<Vec<_>>().join(" ")
}
