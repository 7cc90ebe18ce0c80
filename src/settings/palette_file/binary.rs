//! The palette files that are no text: raw levels, Adobe's colour table and Microsoft's RIFF.

use retrace_hal::vga::Rgb;

pub const RIFF_SIGNATURE: &[u8] = b"RIFF";

const BYTES_PER_COLOUR: usize = 3;
const VGA_COLOURS: usize = 256;
const VGA_BYTES: usize = VGA_COLOURS * BYTES_PER_COLOUR;
/// Adobe may add the count of colours and the index of the transparent one, in two bytes each.
const ADOBE_BYTES: usize = VGA_BYTES + 4;
/// A file of so many colours is taken for a palette whatever its name. The NES has 64, or 512.
const USUAL_COUNTS: [usize; 6] = [16, 32, 64, 128, VGA_COLOURS, 512];
const RAW_EXTENSIONS: [&str; 6] = ["pal", "act", "col", "dac", "raw", "rgb"];

/// The colours of a file that holds only red, green and blue levels, if it can be one.
pub fn raw(bytes: &[u8], extension: &str) -> Option<Vec<Rgb>> {
    let levels = if bytes.len() == ADOBE_BYTES {
        adobe_levels(bytes)
    } else {
        raw_levels(bytes, extension)?
    };
    let is_adobe = extension == "act" || bytes.len() == ADOBE_BYTES;
    // A raw file with no level above 63 is taken for a VGA's own levels. Adobe's are always 8-bit.
    let is_6_bit = !is_adobe && levels.iter().all(|&level| level <= Rgb::MAX);
    let (triples, _) = levels.as_chunks();
    let colour = |&[red, green, blue]: &[u8; BYTES_PER_COLOUR]| {
        if is_6_bit { Rgb::new(red, green, blue) } else { Rgb::from_8_bit([red, green, blue]) }
    };
    Some(triples.iter().map(colour).collect())
}

/// The levels of the colours that the file says it uses. An impossible count means all 256.
fn adobe_levels(bytes: &[u8]) -> &[u8] {
    let count = usize::from(u16::from_be_bytes([bytes[VGA_BYTES], bytes[VGA_BYTES + 1]]));
    let count = if (1..=VGA_COLOURS).contains(&count) { count } else { VGA_COLOURS };
    &bytes[..count * BYTES_PER_COLOUR]
}

/// Any bytes could be levels, so the size or the name must speak for it.
fn raw_levels<'a>(bytes: &'a [u8], extension: &str) -> Option<&'a [u8]> {
    if bytes.len() == VGA_BYTES {
        return Some(bytes);
    }
    let is_text = bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    if is_text || !bytes.len().is_multiple_of(BYTES_PER_COLOUR) {
        return None;
    }
    let count = bytes.len() / BYTES_PER_COLOUR;
    if USUAL_COUNTS.contains(&count) || RAW_EXTENSIONS.contains(&extension) {
        Some(bytes)
    } else {
        None
    }
}

/// The colours of a RIFF file, unless it is cut short or holds something else.
pub fn riff(bytes: &[u8]) -> Option<Vec<Rgb>> {
    let (_file_length, form) = bytes.strip_prefix(RIFF_SIGNATURE)?.split_first_chunk::<4>()?;
    let data = data_chunk(form.strip_prefix(b"PAL ")?)?;
    let (_version, after_version) = data.split_first_chunk::<2>()?;
    let (count, entries) = after_version.split_first_chunk()?;
    let (entries, _) = entries.as_chunks();
    let entries = entries.get(..usize::from(u16::from_le_bytes(*count)))?;
    let colour = |&[red, green, blue, _flags]: &[u8; 4]| Rgb::from_8_bit([red, green, blue]);
    Some(entries.iter().map(colour).collect())
}

/// The bytes from the start of the `data` chunk's content. Each chunk has a name, a length, and
/// content that is padded to an even length.
fn data_chunk(mut chunks: &[u8]) -> Option<&[u8]> {
    loop {
        let (name, after_name) = chunks.split_first_chunk()?;
        let (length, content) = after_name.split_first_chunk()?;
        if name == b"data" {
            return Some(content);
        }
        let padded_length = (u32::from_le_bytes(*length) as usize).checked_next_multiple_of(2)?;
        chunks = content.get(padded_length..)?;
    }
}
