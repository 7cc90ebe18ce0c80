//! The title and option screen.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::rules::SETUP;
use super::{CoTris, Play, art, files};
use crate::audio::{BlockEffect, Effect, SoundSet};
use crate::blocks::draw::Painter;
use crate::blocks::rules::Shape;
use crate::settings::Theme;
use crate::ui::menu::{Act, Menu};
use crate::ui::scores::{self, Scores};
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Next, Report, Screen, panel};

const OPTIONS: Rect = Rect::new(80, 98, 160, 78);
const FRAMES_BEFORE_HALL_OF_FAME: u32 = 700;
const LETTERS: [char; 4] = ['p', 'l', 's', 'q'];

pub struct Title {
    picture: Canvas,
    menu: Menu,
    sound: bool,
    has_played_fanfare: bool,
}

impl Title {
    /// A first run creates the game's two files.
    pub fn new(context: &mut Context) -> Self {
        scores::load::<CoTris>(&context.store);
        let mut picture = Canvas::default();
        art::backdrop(&mut picture, art::LOGO.height, 10);
        SMALL.bright().centred(
            &mut picture,
            Point::new(160, 80),
            "Re-created from the manual of Scott Abdey's game",
        );
        let painter = Painter::new(SETUP.look, &context.settings);
        for (shape, x, y) in [
            (Shape::Plus, 44, 114),
            (Shape::U, 34, 158),
            (Shape::BigT, 276, 112),
            (Shape::V, 286, 156),
        ] {
            painter.shape(&mut picture, Point::new(x, y), shape);
        }
        panel::titled(&mut picture, OPTIONS, "Options");
        let menu = Menu::new(Rect::new(OPTIONS.x + 5, OPTIONS.y + 20, OPTIONS.width - 10, 13));
        Self { picture, menu, sound: files::sound_is_on(&context.store), has_played_fanfare: false }
    }
}

impl Screen for Title {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let letter = match self.menu.update(LETTERS.len(), context) {
            Some(Act::Execute) => Some(LETTERS[self.menu.row]),
            Some(Act::Back) => Some('q'),
            _ => context.input.letter(),
        };
        match letter {
            Some('p') => Next::push(Play::new(context)),
            Some('l') => Play::load(context).map_or(Next::Stay, Next::push),
            Some('s') => {
                files::toggle_sound(&mut self.sound, &context.store);
                context.blip(Blip::Change);
                Next::Stay
            }
            Some('q') => Next::Pop,
            _ if context.input.idle_frames >= FRAMES_BEFORE_HALL_OF_FAME => {
                Next::push(Scores::<CoTris>::new(context, 0, None))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        let labels = [
            "Play the game",
            "Load saved game",
            if self.sound { "Sound is ON" } else { "Sound is OFF" },
            "Quit",
        ];
        for (row, (label, letter)) in labels.into_iter().zip(LETTERS).enumerate() {
            self.menu.draw_row(canvas, row, label, letter.to_ascii_uppercase());
        }
        let keyboard =
            [("P", "Play"), ("L", "Load"), ("S", "Sound"), ("Q", "Quit"), ("↑ ↓ Enter", "Choose")];
        panel::key_bar_for(
            canvas,
            &context.input,
            &keyboard,
            &[("↑ ↓", "Move"), ("Button 0", "Choose"), ("Back", "Quit")],
        );
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::CoTris
    }

    fn report(&self) -> Report {
        Report::new("cotris", "title").with("sound", self.sound)
    }

    fn sound_on(&self) -> Option<bool> {
        Some(self.sound)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        self.sound = files::sound_is_on(&context.store);
        if !self.has_played_fanfare {
            self.has_played_fanfare = true;
            context.audio.play(Effect::Blocks(SoundSet::CoTris, BlockEffect::Fanfare));
        }
    }
}
