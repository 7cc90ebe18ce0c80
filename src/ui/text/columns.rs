//! Breaking text into lines of so many characters, for terminals and the fixed faces.

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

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
}
