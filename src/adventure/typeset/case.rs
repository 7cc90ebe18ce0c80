//! Turns texts that are all in capitals into ordinary sentences.

/// What stays in capitals: directions, a room's name, and two words.
const INITIALS: [&str; 13] =
    ["N", "S", "E", "W", "NE", "NW", "SE", "SW", "U", "D", "Y2", "OK", "I"];
const PROPER_NAMES: &[&str] = &[
    "colossal cave",
    "hall of mists",
    "hall of the mountain king",
    "hall of mt king",
    "bedquilt",
    "welcome to adventure",
    "class a",
    "class b",
    "class c",
    "contact don",
    "witt",
    "ming",
    "persian",
    "swiss",
    "spelunker today",
    "willie crowther",
    "don woods",
];
/// These stay small within a proper name.
const MINOR_WORDS: [&str; 3] = ["of", "the", "to"];
/// The words with which a room's description comes to its name.
const LEAD_INS: &[&str] = &[
    "you're", "you", "are", "is", "standing", "now", "at", "in", "on", "inside", "a", "an", "the",
    "this",
];

pub fn sentence_case(text: &str) -> String {
    let runs = words_and_gaps(text);
    let mut cased = String::new();
    let mut starts_sentence = true;
    let mut gap_before = "";
    for (index, run) in runs.iter().enumerate() {
        if !run.starts_with(char::is_alphanumeric) {
            if opens_sentence(run) {
                starts_sentence = true;
            }
            gap_before = run;
            cased += run;
            continue;
        }
        let gap_after = runs.get(index + 1).map_or("", String::as_str);
        if keeps_capitals(gap_before, run, gap_after) {
            cased += run;
        } else if starts_sentence {
            cased += &capitalised(&run.to_lowercase());
        } else {
            cased += &run.to_lowercase();
        }
        starts_sentence = false;
    }
    capitalise_names(cased)
}

/// `text` cut into words and, by turns, the spaces and punctuation between them.
fn words_and_gaps(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric());
    runs.map(String::from_iter).collect()
}

fn keeps_capitals(gap_before: &str, word: &str, gap_after: &str) -> bool {
    // A single word in quotes is one for the player to type.
    let is_quoted =
        gap_before.ends_with('"') && gap_after.trim_start_matches(['.', ',', '!']).starts_with('"');
    // The S of IT'S is not south.
    let follows_apostrophe = matches!(gap_before, "'" | "’");
    is_quoted || (INITIALS.contains(&word) && !follows_apostrophe)
}

/// Whether a capital follows this gap. These texts put two spaces after a sentence, so one space
/// after a closing mark goes on with it.
fn opens_sentence(gap: &str) -> bool {
    let ends_one = gap.contains(['.', '!', '?'])
        && gap.contains(char::is_whitespace)
        && !gap.contains(',')
        && !matches!(gap, "!\" " | "?\" " | "!) " | "?) ");
    let opens_speech = gap.starts_with([',', ':']) && gap.ends_with('"');
    ends_one || opens_speech
}

fn capitalise_names(mut text: String) -> String {
    // Only ASCII is changed, so a place in this copy is the same place in the text.
    let searched = text.replace('\n', " ").to_ascii_lowercase();
    for (start, name) in PROPER_NAMES.iter().flat_map(|name| searched.match_indices(name)) {
        let is_within_a_word = searched[..start].ends_with(char::is_alphabetic)
            || searched[start + name.len()..].starts_with(char::is_alphabetic);
        if is_within_a_word {
            continue;
        }
        let mut at = start;
        for word in name.split(' ') {
            if !MINOR_WORDS.contains(&word) {
                text[at..=at].make_ascii_uppercase();
            }
            at += word.len() + 1;
        }
    }
    text
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let Some(first) = characters.next() else { return String::new() };
    format!("{}{}", first.to_uppercase(), characters.as_str())
}

/// "YOU'RE AT END OF ROAD AGAIN." as "End of road".
pub fn place_name(summary: &str) -> String {
    let has_small_letters = summary.contains(char::is_lowercase);
    let summary = if has_small_letters { summary.to_owned() } else { sentence_case(summary) };
    let words = summary.trim_end_matches(['.', '!']).split(' ');
    let after_lead_in = words.skip_while(|word| LEAD_INS.contains(&word.to_lowercase().as_str()));
    let name: Vec<&str> = after_lead_in.filter(|&word| word != "again").collect();
    let name = name.join(" ");
    let first_clause = name.split([',', ';']).next().unwrap_or_default();
    capitalised(first_clause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_become_sentences() {
        for cased in [
            "I'm coming.  It's a Ming jar, N/S of here. Say \"ZAP\".",
            "Ropes, nails, etc., hang here (or did!) last week.",
            "\"Go away!\" he cries.  A card says:  \"Back soon.\"",
            "It’s the Hall of Mists, Class B.",
        ] {
            assert_eq!(sentence_case(&cased.to_uppercase()), cased);
        }
    }

    #[test]
    fn a_place_is_named_by_the_heart_of_its_summary() {
        assert_eq!(place_name("YOU'RE AT THE OLD MILL AGAIN."), "Old mill");
        assert_eq!(place_name("This is a loft, full of hay."), "Loft");
    }
}
