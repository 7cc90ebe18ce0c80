//! What the launcher offers, and how each thing is opened.

use retrace_hal::vga::{Canvas, Rect};

use super::options::Options;
use super::shelf::{self, Shelf};
use crate::bench::BenchScreen;
use crate::settings::Settings;
use crate::ui::calibrate::Calibrate;
use crate::ui::{Context, Next, scenery};
use crate::{adventure, cotris, tetris};

/// Draws a game's picture to fill an area.
type Picture = fn(&mut Canvas, Rect, &Settings);

pub struct Entry {
    pub label: &'static str,
    /// A line about it, shown while it is chosen.
    pub blurb: &'static str,
    /// A game has one, and the others are buttons.
    pub picture: Option<Picture>,
    pub open: fn(&mut Context) -> Next,
}

/// The games, and then the row of buttons beneath them.
pub const ENTRIES: &[Entry] = &[
    Entry {
        label: "Tetris",
        blurb: "Version 1.1, and modern rules with hold and wall kicks.",
        picture: Some(|canvas, area, _| tetris::picture(canvas, area)),
        open: |context| Next::Push(tetris::title(tetris::load(context), context)),
    },
    Entry {
        label: "CoTris",
        blurb: "A wider well, and five awkward shapes more.",
        picture: Some(cotris::picture),
        open: |context| Next::Push(cotris::hardware_screen(cotris::SETUP, context)),
    },
    Entry {
        label: "Slack Water",
        blurb: "A text adventure by the sea, with a hint book on F1.",
        picture: Some(|canvas, area, _| scenery::sea(canvas, area)),
        open: |context| shelf::play(Ok(adventure::bundled(&context.store)), context),
    },
    Entry {
        label: "Adventures",
        blurb: "Colossal Cave, FunAdv and others that you install.",
        picture: None,
        open: |_| Next::push(Shelf::new()),
    },
    Entry {
        label: "Calibrate",
        blurb: "Teach Retrace a joystick's centre and corners.",
        picture: None,
        open: |_| Next::push(Calibrate::default()),
    },
    Entry {
        label: "Settings",
        blurb: "Fades, volume, colours and the shape of the picture.",
        picture: None,
        open: |_| Next::push(Options::new()),
    },
    Entry {
        label: "Benchmark",
        blurb: "How little of each frame the render loop needs.",
        picture: None,
        open: |_| Next::push(BenchScreen::default()),
    },
];
