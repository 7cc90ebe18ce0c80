//! What a file's name says about it, and names that are safe on every system.

/// Retrace's longest name, that of a saved adventure, has 113.
const LONGEST_STEM: usize = 128;
const LONGEST_EXTENSION: usize = 8;
/// Windows takes these for devices, with any extension. COM and LPT have a digit after them.
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];
/// A file that is kept beside `TETRIS.CFG` is `TETRIS~2.CFG`, and so on.
const COPY_MARK: char = '~';

/// A file that a player may want for itself, outside Retrace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keepsake {
    Transcript,
    Screenshot,
    Replay,
}

impl Keepsake {
    pub fn called(name: &str) -> Option<Self> {
        let original = original_of(name);
        match split(&original) {
            (_, "RPL") => Some(Self::Replay),
            (stem, "PNG") if is_numbered(stem, "SHOT") => Some(Self::Screenshot),
            (stem, "TXT") if is_numbered(stem, "LOG") => Some(Self::Transcript),
            _ => None,
        }
    }
}

/// Whether a file is one that Retrace keeps. Most say so in their first bytes.
pub(super) fn is_ours(name: &str, bytes: &[u8]) -> bool {
    let is_plain =
        matches!(Keepsake::called(name), Some(Keepsake::Screenshot | Keepsake::Transcript));
    is_plain
        || is_hint_progress(name)
        || is_set_aside(name)
        || retrace_saves::kind_of(bytes).is_some()
}

pub(super) fn is_hint_progress(name: &str) -> bool {
    name.ends_with(".HPR") && ["ADV-", "HINTS-", "CAVE"].iter().any(|start| name.starts_with(start))
}

/// Whether this is what the store calls a file that it found damaged.
pub(super) fn is_set_aside(name: &str) -> bool {
    is_numbered(extension_of(name), "BAD")
}

fn is_numbered(text: &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).is_some_and(is_number)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name's stem and its extension.
fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}

pub(super) fn extension_of(name: &str) -> &str {
    split(name).1
}

/// The name that a copy is kept beside. Any other name is its own original.
pub(super) fn original_of(name: &str) -> String {
    let (stem, extension) = split(name);
    match stem.rsplit_once(COPY_MARK) {
        Some((original, number)) if is_number(number) => format!("{original}.{extension}"),
        _ => name.to_owned(),
    }
}

/// It keeps the extension, so that a game is still listed and a replay still opens.
pub(super) fn copy_of(original: &str, number: u32) -> String {
    let (stem, extension) = split(original);
    format!("{stem}{COPY_MARK}{number}.{extension}")
}

/// `name` in capitals, as a plain file's name that means nothing else to any system. The names that
/// Retrace gives come through unchanged.
pub fn safe_name(name: &str) -> String {
    let (stem, extension) = split(name);
    let mut stem = harmless(stem, LONGEST_STEM);
    let first_word = stem.split('.').next().unwrap_or_default();
    let is_device = DEVICES.contains(&first_word.trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_device || first_word.is_empty() || stem.starts_with('-') {
        stem.insert(0, '_');
    }
    match harmless(extension, LONGEST_EXTENSION).replace('.', "_") {
        extension if extension.is_empty() => stem + ".BIN",
        extension => format!("{stem}.{extension}"),
    }
}

fn harmless(text: &str, longest: usize) -> String {
    let mut harmless = String::new();
    for character in deunicode::deunicode(text).chars().take(longest) {
        if character.is_ascii_alphanumeric() || matches!(character, '-' | '.' | COPY_MARK) {
            harmless.push(character.to_ascii_uppercase());
        } else {
            harmless.push('_');
        }
    }
    harmless
}
