//! The palette files that give each colour as three decimal numbers on a line: JASC's, GIMP's, and
//! bare lists such as Fractint's maps.
//!
//! All take a file's lines trimmed, each with its number, and without the blank ones.

use anyhow::{Context, Result, bail, ensure};
use retrace_hal::vga::Rgb;

use super::Line;
use crate::files::excerpt;

pub const JASC_SIGNATURE: &str = "JASC-PAL";
pub const GIMP_SIGNATURE: &str = "GIMPPalette";
/// A title may stand above the signature or the first colour, which must be among so many lines.
const TOP_LINES: usize = 8;
const GIMP_HEADERS: [&str; 3] = ["name:", "columns:", "channels:"];

/// The lines after the one that holds `signature`, whatever its letter case and spaces.
pub fn after_signature<'l, 'a>(lines: &'l [Line<'a>], signature: &str) -> Option<&'l [Line<'a>]> {
    let is_signature = |(_, line): &Line<'_>| {
        line.split_whitespace().collect::<String>().eq_ignore_ascii_case(signature)
    };
    let place = lines.iter().take(TOP_LINES).position(is_signature)?;
    Some(&lines[place + 1..])
}

/// Reads the lines after the signature: a version, the number of colours, and the colours.
pub fn jasc(lines: &[Line<'_>]) -> Result<Vec<Rgb>> {
    let [_version, (number, count), colours @ ..] = lines else {
        bail!("it ends before the number of colours")
    };
    let Ok(count) = count.parse::<usize>() else {
        bail!("line {number}: {} is not the number of colours", excerpt(count))
    };
    ensure!(
        colours.len() >= count,
        "line {number} promises {count} colours, but {} follow",
        colours.len()
    );
    colours[..count].iter().map(colour_on).collect()
}

pub fn gimp(lines: &[Line<'_>]) -> Result<Vec<Rgb>> {
    let is_header = |line: &str| {
        let line = line.to_lowercase();
        GIMP_HEADERS.iter().any(|header| line.starts_with(header))
    };
    let colour_lines = lines.iter().filter(|(_, line)| !is_comment(line) && !is_header(line));
    colour_lines.map(colour_on).collect()
}

/// Whether a colour stands near the top.
pub fn is_bare_list(lines: &[Line<'_>]) -> bool {
    let uncommented = lines.iter().filter(|(_, line)| !is_comment(line));
    uncommented.take(TOP_LINES).any(|(_, line)| parse_colour(line).is_some())
}

pub fn bare_list(lines: &[Line<'_>]) -> Result<Vec<Rgb>> {
    let with_content = lines.iter().filter(|(_, line)| !is_comment(line) && !is_empty_row(line));
    with_content.skip_while(|(_, line)| is_title(line)).map(colour_on).collect()
}

/// A spreadsheet's row whose first cell is spoilt, such as `n/a,0,0`, is no title. To skip it would
/// lose a colour unnoticed.
fn is_title(line: &str) -> bool {
    let is_number = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    let starts_with_a_number = fields(line).next().is_some_and(is_number);
    let later_cells = line.split([',', ';']).skip(1);
    let later_numbers = later_cells.filter(|cell| fields(cell).next().is_some_and(is_number));
    !starts_with_a_number && later_numbers.count() < 2
}

fn is_empty_row(line: &str) -> bool {
    fields(line).next().is_none()
}

/// The words of a line, without the separators and quotes that a spreadsheet puts round them.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    line.split(is_separator).filter(|field| !field.is_empty())
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';'])
}

fn colour_on(&(number, line): &Line<'_>) -> Result<Rgb> {
    parse_colour(line).with_context(|| {
        format!("line {number}: {} is not three numbers from 0 to 255", excerpt(line))
    })
}

/// The three numbers that start a line. A name or an opacity may follow them.
fn parse_colour(line: &str) -> Option<Rgb> {
    const MOST_DIGITS: usize = 3;
    let mut fields = fields(line);
    let mut levels = [0; 3];
    for level in &mut levels {
        let field = fields.next()?;
        // A longer one, such as 000080, is a colour in hex.
        if field.len() > MOST_DIGITS {
            return None;
        }
        *level = field.parse().ok()?;
    }
    Some(Rgb::from_8_bit(levels))
}
