//! Tetris's title. Any key leads to the menu, and left alone it gives way to a demonstration.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, WIDTH};

use super::art;
use super::config::Config;
use super::demo::attract;
use super::menu::MainMenu;
use crate::audio::{BlockEffect, Effect, SoundSet};
use crate::blocks::FRAMES_BEFORE_ATTRACT;
use crate::blocks::draw::Painter;
use crate::blocks::rules::Shape;
use crate::settings::Theme;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Audibility, Context, Next, Report, Screen, panel};

const SKYLINE_HEIGHT: i32 = 84;
const LOGO_TOP: i32 = 8;
const VERSION_PLACE: Point = Point::new(WIDTH / 2, 69);
const MOTTO: &str = "Ten blocks in a row make a line. The rest is up to you.";
const MOTTO_PLACE: Point = Point::new(WIDTH / 2, 81);
const CREDIT: &str = "Re-created from the manual of Corey Garrow's 1994 game";
const CREDIT_PLACE: Point = Point::new(WIDTH / 2, 91);
/// The shapes that hang in the sky, each with its centre.
const ORNAMENTS: [(Shape, Point); 2] =
    [(Shape::T, Point::new(82, 112)), (Shape::S, Point::new(232, 114))];

const KEYS: panel::Keys<'_> = &[("Any key", "Menu")];
const PAD_KEYS: panel::Keys<'_> = &[("Any button", "Menu")];

pub struct Title {
    config: Config,
    picture: Canvas,
    has_played_fanfare: bool,
}

impl Title {
    pub fn new(config: Config, context: &Context) -> Self {
        let mut picture = Canvas::default();
        art::backdrop(&mut picture, SKYLINE_HEIGHT);
        art::logo(&mut picture, LOGO_TOP, art::LOGO.height);
        BOLD.bright().centred(&mut picture, VERSION_PLACE, "Version 1.1");
        SMALL.centred(&mut picture, MOTTO_PLACE, MOTTO);
        SMALL.dim().centred(&mut picture, CREDIT_PLACE, CREDIT);
        let painter = Painter::new(config.setup.look, &context.settings);
        for (shape, centre) in ORNAMENTS {
            painter.shape(&mut picture, centre, shape);
        }
        Self { config, picture, has_played_fanfare: false }
    }
}

impl Screen for Title {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        if context.input.idle_frames >= FRAMES_BEFORE_ATTRACT {
            Next::push(attract(pc, &context.settings))
        } else if context.input.any() {
            Next::replace(MainMenu::new(self.config))
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        Report::new("tetris", "title")
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.config.sound)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        if !self.has_played_fanfare {
            self.has_played_fanfare = true;
            context.audio.play(Effect::Blocks(SoundSet::Tetris, BlockEffect::Fanfare));
        }
    }
}
