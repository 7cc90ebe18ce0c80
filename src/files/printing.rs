//! Makes other people's text safe to print: a terminal shows it, and does not obey it.

use serde_json::Value;

/// The most characters of someone's text that a message repeats.
const EXCERPT_CHARS: usize = 40;

/// Whether a terminal would obey `character`, or reorder the text round it, instead of showing it.
///
/// Stored names are validated with this, so a character added here could make old files invalid.
pub fn is_unprintable(character: char) -> bool {
    // Unicode's controls that embed, override or isolate the direction of writing.
    let sets_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || sets_direction
}

/// `text` with nothing left that a terminal would obey, apart from line breaks.
pub fn printable(text: &str) -> String {
    text.replace(|character| character != '\n' && is_unprintable(character), "?")
}

/// `value` as one line of JSON. JSON itself escapes only the first 32 control characters.
pub fn printable_json(value: &Value) -> String {
    let mut line = String::new();
    for character in value.to_string().chars() {
        if is_unprintable(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}

/// The start of `text` in quotes, for a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let start: String = text.chars().take(EXCERPT_CHARS).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start.replace(['\t', '\n'], " ")))
}
