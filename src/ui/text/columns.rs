//! Breaking text into lines of so many characters, for terminals and the fixed faces.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

/// Like [`wrap`], but ends with dots if `rows` lines do not hold it all.
pub fn wrap_within(text: &str, columns: usize, rows: usize) -> Vec<String> {
    const DOTS: &str = "...";
    let mut lines = wrap(text, columns);
    if lines.len() > rows {
        let rest = lines.split_off(rows - 1).join(" ");
        let last_line = &wrap(&rest, columns - DOTS.len())[0];
        lines.push(format!("{last_line}{DOTS}"));
    }
    lines
}

/// Breaks `text` at spaces into one or more lines that fit `columns`. Any run of white space counts
/// as one space, and a word that is longer than a line is split.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let options = Options::new(columns)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(&words.join(" "), options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_never_at_hyphens() {
        assert_eq!(wrap("  a  well-kept\tcafé — open", 10), ["a", "well-kept", "café —", "open"]);
    }

    #[test]
    fn a_word_longer_than_a_line_starts_its_own_and_is_split() {
        assert_eq!(wrap("go northwestward on", 5), ["go", "north", "westw", "ard", "on"]);
    }

    #[test]
    fn an_empty_text_is_one_empty_line() {
        assert_eq!(wrap(" ", 10), [""]);
    }

    #[test]
    fn text_that_does_not_fit_its_rows_ends_with_dots() {
        assert_eq!(wrap_within("Hall of the Mountain King", 12, 2), ["Hall of the", "Mountain..."]);
    }
}
