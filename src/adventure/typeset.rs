//! Fitting texts that were typed for an 80-column teletype to another width, and to lower case.

use super::database::Database;
use crate::ui::text::wrap;

/// A line that had room for the next word well before this column was ended on purpose.
const FULL_LINE: usize = 56;
const LAID_OUT_INDENT: usize = 2;
/// What stays in capitals: directions, and a room's name.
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

/// Joins the lines of prose into paragraphs. Lines that are indented or short stay as they are.
pub fn paragraphs(text: &str) -> Vec<String> {
    let (mut paragraphs, mut last_length): (Vec<String>, usize) = (Vec::new(), 0);
    for line in text.split('\n') {
        let first_word = line.split_whitespace().next().map_or(0, |word| word.chars().count());
        match paragraphs.last_mut() {
            Some(last)
                if first_word > 0
                    && last_length + first_word >= FULL_LINE
                    && !is_laid_out(line) =>
            {
                join(last, line.trim_start())
            }
            _ => paragraphs.push(line.to_owned()),
        }
        last_length =
            if line.starts_with("     ") || line.contains('^') { 0 } else { line.chars().count() };
    }
    paragraphs
}

fn is_laid_out(line: &str) -> bool {
    line.len() - line.trim_start().len() >= LAID_OUT_INDENT
        || (line.starts_with("--") && line.ends_with("--"))
}

/// A word that was broken at the end of a line is made whole again.
fn join(paragraph: &mut String, line: &str) {
    let is_broken =
        paragraph.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphabetic));
    if is_broken && line.starts_with(char::is_alphabetic) {
        paragraph.pop();
    } else {
        paragraph.push(' ');
    }
    *paragraph += line;
}

/// Breaks a paragraph into lines. One that is laid out with spaces keeps its shape, squeezed if need be.
pub fn fit(paragraph: &str, columns: usize) -> Vec<String> {
    let length = paragraph.chars().count();
    if !paragraph.starts_with("  ") && !paragraph.contains("    ") || length > 100 {
        return wrap(paragraph, columns);
    }
    let gaps = paragraph
        .chars()
        .filter(|&c| c == ' ')
        .count()
        .saturating_sub(paragraph.split_whitespace().count())
        .max(1);
    let Some(kept) = gaps.checked_sub(length.saturating_sub(columns)) else {
        return wrap(paragraph, columns);
    };
    // Every run of spaces gives up the same share of its spare ones.
    let characters: Vec<char> = paragraph.chars().collect();
    let squeeze = |run: &[char]| {
        if run[0] == ' ' {
            " ".repeat(1 + (run.len() - 1) * kept / gaps)
        } else {
            run.iter().collect()
        }
    };
    let squeezed: String =
        characters.chunk_by(|a, b| (*a == ' ') == (*b == ' ')).map(squeeze).collect();
    if squeezed.chars().count() <= columns { vec![squeezed] } else { wrap(paragraph, columns) }
}

pub fn is_all_capitals(database: &Database) -> bool {
    let count = |wanted: fn(char) -> bool| {
        database.texts.values().flat_map(|text| text.body.chars()).filter(|&c| wanted(c)).count()
    };
    count(char::is_lowercase) * 50 < count(char::is_uppercase)
}

/// A single word in quotes is one to type, and keeps its capitals.
pub fn sentence_case(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let runs: Vec<String> = characters
        .chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric())
        .map(String::from_iter)
        .collect();
    let (mut cased, mut starts_sentence) = (String::new(), true);
    for (at, run) in runs.iter().enumerate() {
        let (before, after) = (
            at.checked_sub(1).map_or("", |before| &runs[before]),
            runs.get(at + 1).map_or("", String::as_str),
        );
        if !run.starts_with(char::is_alphanumeric) {
            starts_sentence |= opens_sentence(run);
            cased += run;
            continue;
        }
        let is_quoted =
            before.ends_with('"') && after.trim_start_matches(['.', ',', '!']).starts_with('"');
        let stays = is_quoted || (INITIALS.contains(&run.as_str()) && !matches!(before, "'" | "’"));
        let lower = run.to_lowercase();
        cased += &if stays {
            run.clone()
        } else if std::mem::take(&mut starts_sentence) {
            capitalised(&lower)
        } else {
            lower
        };
        starts_sentence = false;
    }
    capitalise_names(cased)
}

/// Whether a capital follows this punctuation. These texts put two spaces after a sentence, so one
/// space after a closing mark goes on with it.
fn opens_sentence(marks: &str) -> bool {
    let ends_one = marks.contains(['.', '!', '?'])
        && marks.contains(char::is_whitespace)
        && !marks.contains(',')
        && !matches!(marks, "!\" " | "?\" " | "!) " | "?) ");
    let opens_speech = marks.starts_with([',', ':']) && marks.ends_with('"');
    ends_one || opens_speech
}

fn capitalise_names(mut text: String) -> String {
    let plain = text.replace('\n', " ").to_ascii_lowercase();
    for (start, name) in PROPER_NAMES.iter().flat_map(|name| plain.match_indices(name)) {
        if plain[..start].ends_with(char::is_alphabetic)
            || plain[start + name.len()..].starts_with(char::is_alphabetic)
        {
            continue;
        }
        let mut at = start;
        for word in name.split(' ') {
            if !matches!(word, "of" | "the" | "to") {
                text[at..=at].make_ascii_uppercase();
            }
            at += word.len() + 1;
        }
    }
    text
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// "YOU'RE AT END OF ROAD AGAIN." as "End of road".
pub fn place_name(summary: &str) -> String {
    const LEAD_INS: [&str; 13] = [
        "you're", "you", "are", "standing", "now", "at", "in", "on", "inside", "a", "an", "the",
        "this",
    ];
    let summary = if summary.contains(char::is_lowercase) {
        summary.to_owned()
    } else {
        sentence_case(summary)
    };
    let words = summary
        .trim_end_matches(['.', '!'])
        .split(' ')
        .skip_while(|word| LEAD_INS.contains(&word.to_lowercase().as_str()) || *word == "is");
    let name = words.filter(|&word| word != "again").collect::<Vec<_>>().join(" ");
    capitalised(name.split([',', ';']).next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_joined_and_laid_out_lines_are_not() {
        let text = "The corridor runs on for a long way under the hill, and then\nit stops.\nA sign says:\n          KEEP      OUT";
        assert_eq!(
            paragraphs(text),
            [
                "The corridor runs on for a long way under the hill, and then it stops.",
                "A sign says:",
                "          KEEP      OUT"
            ]
        );
        assert_eq!(
            [30, 16].map(|columns| fit("          KEEP      OUT", columns).concat()),
            ["          KEEP      OUT", "     KEEP   OUT"]
        );
    }

    #[test]
    fn a_word_broken_at_the_end_of_a_line_is_mended() {
        let start = "The corridor runs on for a long way under the hill to";
        assert_eq!(paragraphs(&format!("{start} some-\nwhere.")), [format!("{start} somewhere.")]);
        assert_eq!(paragraphs(&format!("{start} --\nwhere?")), [format!("{start} -- where?")]);
        assert_eq!(paragraphs(&format!("{start} a drop\n--down--")).len(), 2);
    }

    #[test]
    fn capitals_become_sentences() {
        assert_eq!(
            sentence_case("I'M COMING.  IT'S A MING JAR, N/S OF HERE. SAY \"ZAP\"."),
            "I'm coming.  It's a Ming jar, N/S of here. Say \"ZAP\"."
        );
        for cased in [
            "Ropes, nails, etc., hang here (or did!) last week.",
            "\"Go away!\" he cries.  A card says:  \"Back soon.\"",
            "It’s the Hall of Mists, Class B.",
        ] {
            assert_eq!(sentence_case(&cased.to_uppercase()), cased);
        }
        assert_eq!(place_name("YOU'RE AT THE OLD MILL AGAIN."), "Old mill");
    }
}
