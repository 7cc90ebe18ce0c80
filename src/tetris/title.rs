//! The title, with the introduction.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point};

use super::menu::MainMenu;
use super::{Config, art};
use crate::audio::{BlockEffect, Effect, SoundSet};
use crate::blocks::FRAMES_BEFORE_ATTRACT;
use crate::blocks::draw::Painter;
use crate::blocks::rules::Shape;
use crate::settings::Theme;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Context, Next, Report, Screen, panel};

pub struct Title {
    config: Config,
    picture: Canvas,
    has_played_fanfare: bool,
}

impl Title {
    pub fn new(config: Config, context: &Context) -> Self {
        let mut picture = Canvas::default();
        art::backdrop(&mut picture, 84);
        art::LOGO.draw(&mut picture, Point::new(160, 8), "TETRIS");
        BOLD.bright().centred(&mut picture, Point::new(160, 69), "Version 1.1");
        SMALL.centred(
            &mut picture,
            Point::new(160, 81),
            "Ten blocks in a row make a line. The rest is up to you.",
        );
        SMALL.dim().centred(
            &mut picture,
            Point::new(160, 91),
            "Re-created from the manual of Corey Garrow's 1994 game",
        );
        let painter = Painter::new(config.setup.look, &context.settings);
        painter.shape(&mut picture, Point::new(82, 112), Shape::T);
        painter.shape(&mut picture, Point::new(232, 114), Shape::S);
        Self { config, picture, has_played_fanfare: false }
    }
}

impl Screen for Title {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        if context.input.idle_frames >= FRAMES_BEFORE_ATTRACT {
            return Next::push(super::attract(pc, &context.settings));
        }
        if context.input.any() { Next::replace(MainMenu::new(self.config)) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        panel::key_bar_for(
            canvas,
            &context.input,
            &[("Any key", "Menu")],
            &[("Any button", "Menu")],
        );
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

    fn sound_on(&self) -> Option<bool> {
        Some(self.config.sound)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        if !self.has_played_fanfare {
            self.has_played_fanfare = true;
            context.audio.play(Effect::Blocks(SoundSet::Tetris, BlockEffect::Fanfare));
        }
    }
}
