//! The words by which a title can be typed.

/// A title as a phrase: in lower case, and without its punctuation.
pub fn in_title(title: &str) -> String {
    let is_a_gap = |character: char| !character.is_alphanumeric() && character != '\'';
    let words: Vec<&str> = title.split(is_a_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}
