//! Joins a teletype's lines into paragraphs, and breaks those again to any width. Signs, tables and
//! other lines that are laid out with spaces keep their shape.

use crate::ui::text::wrap;

/// A line that had room for the next word well before this column was ended on purpose.
const FULL_LINE: usize = 56;
/// A line that is indented so far starts a paragraph.
const INDENT: &str = "  ";
/// One that is indented so far ends its paragraph too.
const DEEP_INDENT: &str = "     ";
/// So many spaces together part the columns of a table.
const COLUMN_GAP: &str = "    ";
/// A longer paragraph is prose, whatever spaces it has.
const LONGEST_LAID_OUT: usize = 100;

/// Joins the lines of prose into paragraphs. Lines that are indented or short stay as they are.
pub fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut previous = "";
    for line in text.split('\n') {
        match paragraphs.last_mut() {
            Some(paragraph) if runs_on(previous, line) => join(paragraph, line.trim_start()),
            _ => paragraphs.push(line.to_owned()),
        }
        previous = line;
    }
    paragraphs
}

/// Whether `line` was begun only because its first word did not fit on the `previous` one.
fn runs_on(previous: &str, line: &str) -> bool {
    let Some(first_word) = line.split_whitespace().next() else { return false };
    // A caret starts one of the codes of an animation.
    let stands_alone = previous.starts_with(DEEP_INDENT) || previous.contains('^');
    let used = if stands_alone { 0 } else { previous.chars().count() };
    used + first_word.chars().count() >= FULL_LINE && !starts_paragraph(line)
}

fn starts_paragraph(line: &str) -> bool {
    let indent = line.len() - line.trim_start().len();
    let is_heading = line.starts_with("--") && line.ends_with("--");
    indent >= INDENT.len() || is_heading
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

/// Whether its spaces give a paragraph a shape, as a sign's or a table's do.
pub fn is_laid_out(paragraph: &str) -> bool {
    let has_layout = paragraph.starts_with(INDENT) || paragraph.contains(COLUMN_GAP);
    has_layout && paragraph.chars().count() <= LONGEST_LAID_OUT
}

/// Breaks a paragraph into lines. One that is laid out with spaces stays one line if it can.
pub fn fit(paragraph: &str, columns: usize) -> Vec<String> {
    if is_laid_out(paragraph)
        && let Some(line) = squeeze(paragraph, columns)
    {
        return vec![line];
    }
    wrap(paragraph, columns)
}

/// `line` made to fit by shortening its runs of spaces, if that is enough. Each run keeps one
/// space, and the same share of its spare ones.
fn squeeze(line: &str, columns: usize) -> Option<String> {
    let characters: Vec<char> = line.chars().collect();
    let words = line.split_whitespace().count();
    let spare = line.matches(' ').count().saturating_sub(words).max(1);
    let excess = characters.len().saturating_sub(columns);
    let kept = spare.checked_sub(excess)?;
    let mut squeezed = String::new();
    for run in characters.chunk_by(|a, b| (*a == ' ') == (*b == ' ')) {
        if run[0] == ' ' {
            squeezed += &" ".repeat(1 + (run.len() - 1) * kept / spare);
        } else {
            squeezed.extend(run);
        }
    }
    if squeezed.chars().count() <= columns { Some(squeezed) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIGN: &str = "          KEEP      OUT";
    const LONG_LINE: &str = "The corridor runs on for a long way under the hill to";

    #[test]
    fn prose_is_joined_and_laid_out_lines_are_not() {
        let text = format!("{LONG_LINE}\nnowhere.\nA sign says:\n{SIGN}");
        assert_eq!(paragraphs(&text), [&format!("{LONG_LINE} nowhere."), "A sign says:", SIGN]);
    }

    #[test]
    fn a_laid_out_line_is_squeezed_only_as_far_as_it_must_be() {
        assert_eq!(fit(SIGN, 30), [SIGN]);
        assert_eq!(fit(SIGN, 16), ["     KEEP   OUT"]);
        assert_eq!(fit(SIGN, 5), ["KEEP", "OUT"]);
    }

    #[test]
    fn a_word_broken_at_the_end_of_a_line_is_mended() {
        let text = format!("{LONG_LINE} some-\nwhere.");
        assert_eq!(paragraphs(&text), [format!("{LONG_LINE} somewhere.")]);
    }

    #[test]
    fn dashes_are_not_taken_for_a_broken_word() {
        let text = format!("{LONG_LINE} --\nwhere?");
        assert_eq!(paragraphs(&text), [format!("{LONG_LINE} -- where?")]);
        let text = format!("{LONG_LINE} a drop\n--down--");
        assert_eq!(paragraphs(&text), [&format!("{LONG_LINE} a drop"), "--down--"]);
    }
}
