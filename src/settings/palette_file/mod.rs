//! Reads a palette file, in whichever of the common formats it is.

mod binary;
mod hex;
mod listed;
mod picture;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use retrace_hal::vga::Rgb;

use super::contrast::luma;
use super::notices::Notices;
use crate::files::{self, Decoded, Encoding, Megabytes};

const SIZE_LIMIT: Megabytes = Megabytes(1);
const MOST_COLOURS: usize = 4096;
/// The least difference in lightness (luma) between a palette's darkest and lightest colours: a
/// tenth of the way from black to white.
const LEAST_LUMA_RANGE: i32 = luma(Rgb::WHITE) / 10;

/// A line's number, and its text without the spaces round it.
type Line<'a> = (usize, &'a str);

/// `encoding` is the one that the user named, if any.
pub fn read_palette(
    path: &Path,
    encoding: Option<Encoding>,
    notices: &Notices,
) -> Result<Vec<Rgb>> {
    palette_from(&files::read(path, SIZE_LIMIT)?, &path.display().to_string(), encoding, notices)
}

/// The same for the `bytes` of the file called `name`.
pub fn palette_from(
    bytes: &[u8],
    name: &str,
    encoding: Option<Encoding>,
    notices: &Notices,
) -> Result<Vec<Rgb>> {
    let extension =
        Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes =
        files::read_from(bytes, SIZE_LIMIT).with_context(|| format!("cannot read {name}"))?;
    let warn_of_doubt = |decoded: &Decoded| {
        if let Some(notice) = decoded.notice(name) {
            notices.warn(&notice);
        }
    };
    parse(&bytes, &extension, encoding, warn_of_doubt).with_context(|| name.to_owned())
}

/// Reads a palette that is no file of the user's, such as a built-in one.
pub fn parse_palette(bytes: &[u8], extension: &str) -> Result<Vec<Rgb>> {
    let no_named_encoding = None;
    parse(bytes, extension, no_named_encoding, |_| {})
}

/// Goes by the signature first, then by the text, and last by the size and the `extension`.
/// `on_text` is called if the file is read as text.
fn parse(
    bytes: &[u8],
    extension: &str,
    encoding: Option<Encoding>,
    on_text: impl FnOnce(&Decoded),
) -> Result<Vec<Rgb>> {
    let colours = if bytes.starts_with(binary::RIFF_SIGNATURE) {
        binary::riff(bytes).context("this RIFF file is cut short or holds no palette")?
    } else if bytes.starts_with(picture::PNG_SIGNATURE) {
        picture::colours(bytes, MOST_COLOURS)?
    } else {
        let decoded = files::decode(bytes, encoding);
        if let Some(colours) = parse_text(decoded.text(), extension) {
            on_text(&decoded);
            colours?
        } else if let Some(colours) = binary::raw(bytes, extension) {
            colours
        } else {
            bail!(
                "this is no palette; use a JASC, GIMP, hex, Paint.NET, PNG, RIFF or Adobe file, \
                 lines of three whole numbers from 0 to 255, or a raw .pal with three bytes a colour"
            )
        }
    };
    ensure!(colours.len() <= MOST_COLOURS, "it has more than {MOST_COLOURS} colours");
    let lumas = || colours.iter().copied().map(luma);
    let range = lumas().max().unwrap_or(0) - lumas().min().unwrap_or(0);
    ensure!(
        range >= LEAST_LUMA_RANGE,
        "nothing could be seen in these colours; a palette needs a dark one and a light one"
    );
    Ok(colours)
}

/// `None` if the text is in none of the formats, and an error if it is in one but has a fault.
fn parse_text(text: &str, extension: &str) -> Option<Result<Vec<Rgb>>> {
    let trimmed = files::lines(text).map(|(number, line)| (number, line.trim()));
    let lines: Vec<Line<'_>> = trimmed.filter(|(_, line)| !line.is_empty()).collect();
    // A raw file may hold something like a line of colours by chance.
    let is_binary = text.contains(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace());
    if let Some(body) = listed::after_signature(&lines, listed::JASC_SIGNATURE) {
        Some(listed::jasc(body))
    } else if let Some(body) = listed::after_signature(&lines, listed::GIMP_SIGNATURE) {
        Some(listed::gimp(body))
    } else if extension == "hex" {
        Some(hex::colours(&lines, extension))
    } else if is_binary {
        None
    } else if listed::is_bare_list(&lines) {
        Some(listed::bare_list(&lines))
    } else if hex::is_list(&lines) {
        Some(hex::colours(&lines, extension))
    } else {
        None
    }
}
