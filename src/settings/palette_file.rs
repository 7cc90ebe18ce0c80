//! Palette files: raw 6-bit and 8-bit, JASC, GIMP, hex, RIFF and Adobe.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use retrace_hal::vga::Rgb;

use super::Notices;
use super::colours::luminance;
use crate::files::{self, Encoding, Megabytes, excerpt};

const LIMIT: Megabytes = Megabytes(1);
const MOST_COLOURS: usize = 4096;
const RAW_BYTES: usize = 768;
const ADOBE_BYTES: usize = RAW_BYTES + 4;
/// A tenth of the way from black to white.
const LEAST_CONTRAST: i32 = 63;

pub fn read_palette(
    path: &Path,
    encoding: Option<Encoding>,
    notices: &Notices,
) -> Result<Vec<Rgb>> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes = files::read(path, LIMIT)?;
    let decoded = files::decode(&bytes, encoding);
    if !decoded.text().contains('\0')
        && let Some(notice) = decoded.notice(path.display())
    {
        notices.warn(&notice);
    }
    parse_palette(&bytes, &extension).with_context(|| path.display().to_string())
}

/// Goes by the signature first, then by the `extension`, and last by the size.
pub fn parse_palette(bytes: &[u8], extension: &str) -> Result<Vec<Rgb>> {
    let decoded = files::decode(bytes, None);
    let lines: Vec<_> = files::lines(decoded.text())
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty())
        .collect();
    // A title may stand above the signature.
    let after = |signature: &str| {
        let place = lines.iter().take(8).position(|(_, line)| {
            line.split_whitespace().collect::<String>().eq_ignore_ascii_case(signature)
        })?;
        Some(&lines[place + 1..])
    };
    let colours = if bytes.starts_with(b"RIFF") {
        riff(bytes).context("this RIFF file is cut short or holds no palette")?
    } else if let Some(lines) = after("JASC-PAL") {
        jasc(lines)?
    } else if let Some(lines) = after("GIMPPalette") {
        let is_colour = |(_, line): &&(usize, &str)| {
            !["#", "name:", "columns:", "channels:"]
                .iter()
                .any(|start| line.to_lowercase().starts_with(start))
        };
        lines.iter().filter(is_colour).map(decimal).collect::<Result<_>>()?
    } else if extension == "hex"
        || (!lines.is_empty() && lines.iter().all(|(_, line)| hex(line).is_some()))
    {
        hex_lines(&lines)?
    } else {
        raw(bytes, extension == "act")?
    };
    ensure!(colours.len() <= MOST_COLOURS, "it has more than {MOST_COLOURS} colours");
    let brightness = || colours.iter().copied().map(luminance);
    let contrast = brightness().max().unwrap_or(0) - brightness().min().unwrap_or(0);
    ensure!(
        contrast >= LEAST_CONTRAST,
        "nothing could be seen in these colours; a palette needs a dark one and a light one"
    );
    Ok(colours)
}

fn raw(bytes: &[u8], adobe: bool) -> Result<Vec<Rgb>> {
    let count = match bytes.len() {
        RAW_BYTES => 256,
        ADOBE_BYTES => match u16::from_be_bytes([bytes[RAW_BYTES], bytes[RAW_BYTES + 1]]) {
            count @ 1..=256 => count.into(),
            _ => 256,
        },
        _ => bail!(
            "this is no palette; use a raw file of 768 bytes, or a JASC, GIMP, hex, RIFF or Adobe one"
        ),
    };
    let six_bit =
        !adobe && bytes.len() == RAW_BYTES && bytes.iter().all(|&level| level <= Rgb::MAX);
    let colour = |&[red, green, blue]: &[u8; 3]| {
        if six_bit { Rgb::new(red, green, blue) } else { Rgb::from_8_bit([red, green, blue]) }
    };
    Ok(bytes.as_chunks().0[..count].iter().map(colour).collect())
}

fn riff(bytes: &[u8]) -> Option<Vec<Rgb>> {
    let mut rest = bytes.get(8..)?.strip_prefix(b"PAL ")?;
    loop {
        let (name, after_name) = rest.split_first_chunk::<4>()?;
        let (length, content) = after_name.split_first_chunk()?;
        if name == b"data" {
            let (&[_, _, low, high], entries) = content.split_first_chunk()?;
            let entries = entries.as_chunks().0.get(..u16::from_le_bytes([low, high]).into())?;
            return Some(
                entries
                    .iter()
                    .map(|&[red, green, blue, _]| Rgb::from_8_bit([red, green, blue]))
                    .collect(),
            );
        }
        rest =
            content.get((u32::from_le_bytes(*length) as usize).checked_next_multiple_of(2)?..)?;
    }
}

fn jasc(lines: &[(usize, &str)]) -> Result<Vec<Rgb>> {
    let [_version, (number, count), colours @ ..] = lines else {
        bail!("it ends before the number of colours")
    };
    let count: usize = count.parse().ok().with_context(|| {
        format!("line {number}: {} is not the number of colours", excerpt(count))
    })?;
    ensure!(
        colours.len() >= count,
        "line {number} promises {count} colours, but {} follow",
        colours.len()
    );
    colours[..count].iter().map(decimal).collect()
}

fn decimal(&(number, line): &(usize, &str)) -> Result<Rgb> {
    let mut levels = line
        .split([' ', '\t', ',', ';', '\u{A0}'])
        .filter(|field| !field.is_empty())
        .map(str::parse);
    match [(); 3].map(|()| levels.next()) {
        [Some(Ok(red)), Some(Ok(green)), Some(Ok(blue))] => Ok(Rgb::from_8_bit([red, green, blue])),
        _ => bail!("line {number}: {} is not three numbers from 0 to 255", excerpt(line)),
    }
}

fn hex_lines(lines: &[(usize, &str)]) -> Result<Vec<Rgb>> {
    // A title is skipped, but not a first colour with a slip in it.
    let is_title = |line: &str| {
        !line.chars().all(|c| c.is_ascii_alphanumeric())
            || line.chars().filter(char::is_ascii_hexdigit).count() < 5
    };
    let body = lines.iter().skip_while(|(_, line)| hex(line).is_none() && is_title(line));
    let colour = |&(number, line): &(usize, &str)| {
        hex(line).with_context(|| {
            format!("line {number}: {} is not a colour such as ff8000", excerpt(line))
        })
    };
    body.filter(|(_, line)| !line.starts_with(';')).map(colour).collect()
}

/// `rrggbb`, or `rrggbbaa`, whose alpha is of no use here.
fn hex(line: &str) -> Option<Rgb> {
    let digits = line.strip_prefix('#').unwrap_or(line);
    let well_formed =
        matches!(digits.len(), 6 | 8) && digits.chars().all(|c| c.is_ascii_hexdigit());
    let [_, red, green, blue] =
        u32::from_str_radix(digits.get(..6).filter(|_| well_formed)?, 16).ok()?.to_be_bytes();
    Some(Rgb::from_8_bit([red, green, blue]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAIR: [Rgb; 2] = [Rgb::new(63, 32, 0), Rgb::BLACK];

    fn padded(start: &[u8], end: &[u8]) -> Vec<u8> {
        [start, &vec![0; RAW_BYTES - start.len()], end].concat()
    }

    #[test]
    fn all_seven_formats_give_the_same_colours() {
        let files: [(&[u8], &str); 8] = [
            (&padded(&[63, 32, 0], &[]), "pal"),
            (&padded(&[255, 128, 0], &[]), "pal"),
            (&padded(&[255, 128, 0], &[0, 2, 255, 255]), "act"),
            (b"JASC-PAL\r0100\r2\r255 128 0\r0 0 0", "pal"),
            (b"\xEF\xBB\xBFMine\n\ngimp palette\nName: x\n# note\n 255\t128 0 Orange\n0,0,0\n\x1A", "txt"),
            (b"#FF8000\r\n000000ff\r\n", ""),
            (b"My colours\n\nff8000\n000000", "hex"),
            (b"RIFF\0\0\0\0PAL junk\x01\0\0\0?\0data\x0C\0\0\0\0\x03\x02\0\xFF\x80\0\x05\0\0\0\0", "pal"),
        ];
        for (number, (bytes, extension)) in files.into_iter().enumerate() {
            assert_eq!(parse_palette(bytes, extension).unwrap()[..2], PAIR, "file {number}");
        }
    }

    #[test]
    fn an_adobe_file_is_8_bit_however_dark() {
        assert_eq!(
            parse_palette(&padded(&[60, 60, 60], &[]), "act").unwrap()[0],
            Rgb::new(15, 15, 15)
        );
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        for (text, cause) in [
            ("GIMP Palette\n1 2 300", "line 2"),
            ("JASC-PAL\n0100\n9\n1 2 3", "promises 9"),
            ("RIFF", "cut short"),
            ("101010", "dark one"),
            ("", "no palette"),
        ] {
            assert!(
                parse_palette(text.as_bytes(), "").unwrap_err().to_string().contains(cause),
                "{text}"
            );
        }
    }
}
