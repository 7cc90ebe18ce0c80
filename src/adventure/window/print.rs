//! Sets the page's text in the size of print that the player has chosen.

use retrace_hal::vga::Colour;

use crate::adventure::typeset;
use crate::settings::Settings;
use crate::settings::ramps::{ACCENT, TEXT};
use crate::ui::text::{FIXED, HEADING, LARGE, LARGE_FIXED, Pen, SMALL};

pub const TEXT_WIDTH: i32 = 310;
const GAME_INK: Colour = TEXT.shade(14);
const ECHO_INK: Colour = ACCENT.shade(11);
const HEADING_INK: Colour = ACCENT.shade(14);
/// In spaces.
const DEEPEST_INDENT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Game,
    Heading,
    /// The game's, laid out with spaces, so that it needs a fixed face.
    LaidOut,
    /// The game's, typed out in time by a teletype.
    Animation,
    Player,
}

/// A paragraph, or one of the lines that it is broken into.
#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub voice: Voice,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Print {
    #[default]
    Small,
    Large,
}

impl Print {
    pub fn of(settings: &Settings) -> Self {
        if settings.large_print { Self::Large } else { Self::Small }
    }

    pub fn pen(self, voice: Voice) -> Pen {
        let (prose, fixed, heading) = match self {
            Self::Small => (SMALL, FIXED, HEADING),
            Self::Large => (LARGE, LARGE_FIXED, LARGE.ink(HEADING_INK)),
        };
        match voice {
            Voice::Game => prose.flat().ink(GAME_INK),
            Voice::Heading => heading,
            Voice::LaidOut | Voice::Animation => fixed.flat().ink(GAME_INK),
            Voice::Player => prose.flat().ink(ECHO_INK),
        }
    }

    pub fn line_height(self) -> i32 {
        self.pen(Voice::Game).line_height()
    }

    /// Of the fixed face.
    pub fn columns(self) -> usize {
        (TEXT_WIDTH / self.pen(Voice::LaidOut).advance(' ')) as usize
    }

    /// An empty paragraph is one empty line.
    pub fn lines_of(self, paragraph: &Text) -> Vec<Text> {
        let lines = match paragraph.voice {
            Voice::LaidOut | Voice::Animation => typeset::fit(&paragraph.text, self.columns()),
            voice => wrap_indented(self.pen(voice), &paragraph.text),
        };
        lines.into_iter().map(|text| Text { text, voice: paragraph.voice }).collect()
    }
}

/// Each line has the paragraph's indent. Any other run of spaces counts as one.
fn wrap_indented(pen: Pen, paragraph: &str) -> Vec<String> {
    let words: Vec<&str> = paragraph.split_whitespace().collect();
    if words.is_empty() {
        return vec![String::new()];
    }
    let spaces = paragraph.len() - paragraph.trim_start_matches(' ').len();
    let indent = " ".repeat(spaces.min(DEEPEST_INDENT));
    let width = TEXT_WIDTH - pen.measure(&indent);
    pen.wrap(&words.join(" "), width).map(|line| format!("{indent}{line}")).collect()
}
