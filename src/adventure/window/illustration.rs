//! The room's picture. Its pixels are drawn once: fading and cycling are done in the DAC.

use std::rc::Rc;

use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Colour, Palette, Rgb};

use super::view::BAND;
use crate::adventure::engine::Scene;
use crate::adventure::story::language::Script;
use crate::adventure::story::language::scene::{FIRST_ENTRY, Painting, WIDTH};

/// The steps from black to full colour. A fade in takes a frame for each.
const FULL_BRIGHTNESS: u16 = 14;
const STEPS_PER_FRAME_OUT: u16 = 2;

struct Shown {
    scene: Scene,
    painting: Painting,
}

pub struct Illustration {
    script: Option<Rc<Script>>,
    wanted: Option<Scene>,
    /// While this is not the wanted one, it is fading out.
    shown: Option<Shown>,
    brightness: u16,
}

impl Illustration {
    pub fn new(script: Option<Rc<Script>>) -> Self {
        Self { script, wanted: None, shown: None, brightness: 0 }
    }

    /// Whether the game has any pictures at all.
    pub fn has_scenes(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.has_scenes())
    }

    pub fn wanted(&self) -> Option<&Scene> {
        self.wanted.as_ref()
    }

    /// With no `scene`, the text takes the picture's place, so there is nothing to fade out.
    pub fn aim(&mut self, scene: Option<Scene>) {
        if scene.is_none() {
            self.shown = None;
            self.brightness = 0;
        }
        self.wanted = scene;
    }

    /// Whether the pixels are those of the wanted picture.
    pub fn is_settled(&self) -> bool {
        self.shown.as_ref().map(|shown| &shown.scene) == self.wanted.as_ref()
    }

    /// Runs a frame. With fades off, the picture changes at once.
    pub fn glide(&mut self, fades: bool) {
        if !self.is_settled() {
            self.brightness = self.brightness.saturating_sub(STEPS_PER_FRAME_OUT);
            if fades && self.brightness > 0 {
                return;
            }
            self.shown = self.paint_wanted();
        }
        self.brightness =
            if fades { FULL_BRIGHTNESS.min(self.brightness + 1) } else { FULL_BRIGHTNESS };
    }

    fn paint_wanted(&self) -> Option<Shown> {
        let scene = self.wanted.clone()?;
        let gallery = self.script.as_ref()?.gallery();
        let mut truths = scene.truths.iter();
        let view =
            gallery.view(gallery.scenes.find(&scene.name)?, |_| truths.next() == Some(&true));
        Some(Shown { painting: gallery.paint(&view), scene })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(Shown { painting, .. }) = &self.shown else { return };
        canvas
            .paint(BAND, |at, _| painting.pixels[(at.y - BAND.y) as usize * WIDTH + at.x as usize]);
    }

    /// Gives the picture's entries their colours as they are at `time`.
    pub fn colour(&self, palette: &mut Palette, time: Frames) {
        let Some(Shown { painting, .. }) = &self.shown else { return };
        for (entry, &colour) in (FIRST_ENTRY..).zip(&painting.colours) {
            palette[Colour(entry)] = Rgb::BLACK.towards(colour, self.brightness, FULL_BRIGHTNESS);
        }
        for cycle in &painting.cycles {
            let steps = time.0 / u64::from(cycle.frames_per_step);
            palette.cycle(cycle.entries.clone(), steps as usize);
        }
    }
}
