//! Suggests the name that a misspelt one was meant to be.

/// Comparing two names takes the product of their lengths, so longer ones are left alone.
const LONGEST_NAME_BYTES: usize = 60;
/// A slip is a letter added, dropped or changed, or two swapped. A longer word is allowed more.
const LETTERS_PER_SLIP: usize = 3;
const MOST_SLIPS: usize = 3;

/// Words that a newcomer may try, each with the keyword that the language has for it.
const OTHER_WORDS: [(&str, &str); 14] = [
    ("description", "describe"),
    ("desc", "describe"),
    ("name", "title"),
    ("synonyms", "words"),
    ("item", "thing"),
    ("object", "thing"),
    ("character", "person"),
    ("npc", "person"),
    ("score", "award"),
    ("points", "award"),
    ("print", "say"),
    ("move", "put"),
    ("lose", "die"),
    ("unset", "clear"),
];

/// Like `suggestion`, but it also knows other words for the same thing.
pub fn keyword_suggestion(typed: &str, keywords: &[&str]) -> String {
    match OTHER_WORDS.iter().find(|(other, meant)| *other == typed && keywords.contains(meant)) {
        Some((_, meant)) => did_you_mean(meant),
        None => suggestion(typed, keywords),
    }
}

fn did_you_mean(name: &str) -> String {
    format!("; did you mean \"{name}\"?")
}

/// Words to end an error with, or nothing if no name is near enough.
pub fn suggestion(typed: &str, names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    if typed.len() > LONGEST_NAME_BYTES {
        return String::new();
    }
    let slips_allowed = (typed.chars().count() / LETTERS_PER_SLIP).clamp(1, MOST_SLIPS);
    let mut near_names = Vec::new();
    for name in names {
        let name = name.as_ref();
        if name.len() > LONGEST_NAME_BYTES {
            continue;
        }
        let slips = strsim::osa_distance(typed, name);
        if (1..=slips_allowed).contains(&slips) {
            near_names.push((slips, name.to_owned()));
        }
    }
    // Between names that are as near, the alphabet decides, so the advice is always the same.
    match near_names.into_iter().min() {
        Some((_, name)) => did_you_mean(&name),
        None => String::new(),
    }
}
