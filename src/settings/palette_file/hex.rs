//! Lists of colours in hex: Lospec's, Paint.NET's, and those that people paste from elsewhere.
//!
//! A colour is `rrggbb`, with or without an opacity, and may be marked with `#`, `0x` or `$`. A
//! line may hold several, and a name or a comment. The lines come trimmed, each with its number.

use anyhow::{Result, bail};
use retrace_hal::vga::Rgb;

use super::Line;
use crate::files::excerpt;

/// The prefixes that mark a word as a colour.
const MARKS: [&str; 4] = ["#", "0x", "0X", "$"];
/// What stands between and around the colours of a list.
const PUNCTUATION: [char; 13] = [',', ';', ':', '=', '"', '\'', '[', ']', '{', '}', '(', ')', '|'];
const OPAQUE: u8 = 0xFF;

/// A colour as it is written.
#[derive(Clone, Copy)]
enum Written {
    Plain([u8; 3]),
    /// Only the whole file can tell at which end the opacity is.
    WithOpacity([u8; 4]),
}

/// Whether any line holds a colour.
pub fn is_list(lines: &[Line<'_>]) -> bool {
    lines.iter().any(|(_, line)| !colours_on(line).is_empty())
}

pub fn colours(lines: &[Line<'_>], extension: &str) -> Result<Vec<Rgb>> {
    let mut written = Vec::new();
    for &(number, line) in lines {
        let found = colours_on(line);
        // Other words are skipped above the first colour, as a title, and beside one, as its name.
        let is_stray = found.is_empty() && !written.is_empty() && words(line).next().is_some();
        if is_stray || words(line).any(is_mistyped_colour) {
            bail!("line {number}: {} is not a colour such as ff8000", excerpt(line));
        }
        written.extend(found);
    }
    let opacity_first = is_opacity_first(&written, lines, extension);
    let levels = |colour: Written| match colour {
        Written::Plain(levels) => levels,
        Written::WithOpacity([_, levels @ ..]) if opacity_first => levels,
        Written::WithOpacity([levels @ .., _]) => levels,
    };
    Ok(written.into_iter().map(levels).map(Rgb::from_8_bit).collect())
}

/// Paint.NET writes `aarrggbb`, in a .txt file. The web writes `rrggbbaa`.
fn is_opacity_first(colours: &[Written], lines: &[Line<'_>], extension: &str) -> bool {
    let names_paint_net =
        |line: &str| line.starts_with(';') && line.to_lowercase().contains("paint.net");
    if lines.iter().any(|(_, line)| names_paint_net(line)) {
        return true;
    }
    // Most palettes are opaque throughout, which shows the end.
    let mut all_start_opaque = true;
    let mut all_end_opaque = true;
    for colour in colours {
        if let Written::WithOpacity([first, .., last]) = *colour {
            all_start_opaque &= first == OPAQUE;
            all_end_opaque &= last == OPAQUE;
        }
    }
    if all_start_opaque == all_end_opaque { extension == "txt" } else { all_start_opaque }
}

/// The words of a line, up to any comment.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_comment = line.starts_with(';') || is_hash_comment(line);
    let mut content = if is_comment { "" } else { line };
    for comment_start in ["//", " ;", "\t;"] {
        content = content.split_once(comment_start).map_or(content, |(before, _)| before);
    }
    let is_separator = |c: char| c.is_whitespace() || PUNCTUATION.contains(&c);
    content.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether the line starts with a `#` that is no colour's mark.
fn is_hash_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return false };
    let first_word = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    parse_digits(first_word).is_none() && !resembles_digits(first_word)
}

fn colours_on(line: &str) -> Vec<Written> {
    let marked: Vec<Written> = words(line).filter_map(parse_marked).collect();
    if !marked.is_empty() {
        return marked;
    }
    // Without a mark, a word of letters alone, such as "facade", is a colour only if no name comes
    // before it on the line.
    let mut colours = Vec::new();
    let mut is_past_a_name = false;
    for word in words(line) {
        match parse_bare(word) {
            Some(colour) if !is_past_a_name || has_digit(word) => colours.push(colour),
            _ => is_past_a_name = true,
        }
    }
    colours
}

fn without_mark(word: &str) -> Option<&str> {
    MARKS.iter().find_map(|mark| word.strip_prefix(mark))
}

fn parse_marked(word: &str) -> Option<Written> {
    parse_digits(without_mark(word)?)
}

/// The short form needs its mark, or words such as "bad" would be colours.
fn parse_bare(word: &str) -> Option<Written> {
    if word.len() == "rgb".len() { None } else { parse_digits(word) }
}

fn parse_digits(text: &str) -> Option<Written> {
    const HEX: u32 = 16;
    let digit = |character: char| character.to_digit(HEX).map(|value| value as u8);
    let digits: Vec<u8> = text.chars().map(digit).collect::<Option<_>>()?;
    let byte = |high: u8, low: u8| high << 4 | low;
    let pair = |index: usize| byte(digits[2 * index], digits[2 * index + 1]);
    match digits.len() {
        // As in CSS, `f80` is `ff8800`.
        3 => Some(Written::Plain(std::array::from_fn(|index| byte(digits[index], digits[index])))),
        6 => Some(Written::Plain(std::array::from_fn(pair))),
        8 => Some(Written::WithOpacity(std::array::from_fn(pair))),
        _ => None,
    }
}

/// Whether a word is nearly a colour, and so must not be skipped as a title or a name.
fn is_mistyped_colour(word: &str) -> bool {
    let digits = without_mark(word).unwrap_or(word);
    parse_digits(digits).is_none() && resembles_digits(digits)
}

/// Whether it looks like six or eight hex digits, with one too many or too few, or up to two wrong.
fn resembles_digits(text: &str) -> bool {
    const MOST_SLIPS: usize = 2;
    const LENGTHS: std::ops::RangeInclusive<usize> = 5..=9;
    let slips = text.chars().filter(|c| !c.is_ascii_hexdigit()).count();
    let is_one_word = text.chars().all(|c| c.is_ascii_alphanumeric());
    is_one_word
        && LENGTHS.contains(&text.len())
        && slips <= MOST_SLIPS
        && starts_like_a_colour(text)
}

/// Whether it starts with two hex digits and has a numeral, unlike the names "red100" and "faded".
fn starts_like_a_colour(text: &str) -> bool {
    has_digit(text) && text.chars().take("rr".len()).all(|c| c.is_ascii_hexdigit())
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}
