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

/// The commands on a line. In GET KEYS AND LAMP the second borrows the verb of the first.
pub fn commands(line: &str, game: &dyn Game) -> Vec<String> {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    // The rest of such a line is a name, full stops and all.
    if ["save", "restore"].iter().any(|word| word.eq_ignore_ascii_case(first_word))
        && !line.contains(". ")
    {
        return vec![line.trim().to_owned()];
    }
    let spaced = line.replace(['.', ';'], " then ").replace(',', " and ").replace('!', " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let mut commands: Vec<String> = Vec::new();
    for sentence in words.split(|word| word.eq_ignore_ascii_case("then")) {
        let mut verb = Vec::new();
        for part in
            sentence.split(|word| word.eq_ignore_ascii_case("and")).filter(|part| !part.is_empty())
        {
            let is_noun = |word: &&str| {
                is_article(word) || matches!(game.meaning(word), Some(Meaning::Object(_)))
            };
            let is_bare_noun = part.iter().all(is_noun);
            if !is_bare_noun {
                verb = part.iter().copied().take_while(|word| !is_noun(word)).collect();
            }
            commands.push(
                if is_bare_noun { [&verb[..], part].concat() } else { part.to_vec() }.join(" "),
            );
        }
    }
    commands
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
