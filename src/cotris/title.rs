//! CoTris's title and option screen. Left alone, it takes turns with the Hall of Fame.

use std::ops::RangeInclusive;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::art::{self, LogoPlace};
use super::board::{CoTris, HALL_OF_FAME};
use super::files;
use super::play::Play;
use super::rules::{RULES, SETUP};
use crate::audio::{BlockEffect, Effect, SoundSet};
use crate::blocks::draw::Painter;
use crate::blocks::keeping::Keeper;
use crate::blocks::rules::Shape;
use crate::blocks::{Figures, Mode, Setup};
use crate::settings::{Settings, Theme};
use crate::ui::menu::{Act, Menu, step_within};
use crate::ui::scores::{self, Scores};
use crate::ui::text::SMALL;
use crate::ui::{Audibility, Blip, Context, Next, Report, Screen, SoundSetup, panel};

const LOGO_PLACE: LogoPlace = LogoPlace { top: 6, height: art::LOGO.height };
const CREDIT: &str = "Re-created from the manual of Scott Abdey's game";
const CREDIT_PLACE: Point = Point::new(WIDTH / 2, 71);
const PANEL: Rect = Rect::new(80, 83, 160, 102);
const FIRST_ROW: Rect = Rect::new(PANEL.x + 5, PANEL.y + 19, PANEL.width - 10, 10);
/// The shapes on either side of the panel, each with its centre.
const ORNAMENTS: [(Shape, Point); 4] = [
    (Shape::Plus, Point::new(44, 114)),
    (Shape::U, Point::new(34, 158)),
    (Shape::BigT, Point::new(276, 112)),
    (Shape::V, Point::new(286, 156)),
];
/// Levels 1 to 19, counted from 0.
const STARTING_SPEEDS: RangeInclusive<u8> = 0..=18;
/// Ten seconds.
const FRAMES_BEFORE_HALL_OF_FAME: u32 = 700;

const KEYS: panel::Keys<'_> = &[
    ("P", "Play"),
    ("L", "Load"),
    ("S", "Sound"),
    ("H", "Fame"),
    ("Q", "Quit"),
    ("↑ ↓ Enter", "Choose"),
];
const PAD_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("B0", "Choose"), ("Back", "Quit")];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Play,
    Load,
    Sound,
    Quit,
    Level,
    HallOfFame,
    Figures,
    SoundCard,
}

impl Row {
    const ALL: [Self; 8] = [
        Self::Play,
        Self::Load,
        Self::Sound,
        Self::Quit,
        Self::Level,
        Self::HallOfFame,
        Self::Figures,
        Self::SoundCard,
    ];

    /// The key that chooses it at once.
    fn letter(self) -> Option<char> {
        match self {
            Self::Play => Some('p'),
            Self::Load => Some('l'),
            Self::Sound => Some('s'),
            Self::Quit => Some('q'),
            Self::Level | Self::SoundCard => None,
            Self::HallOfFame => Some('h'),
            Self::Figures => Some('f'),
        }
    }
}

pub struct Title {
    picture: Canvas,
    menu: Menu,
    setup: Setup,
    sound: bool,
    has_played_fanfare: bool,
}

impl Title {
    pub fn new(setup: Setup, context: &mut Context) -> Self {
        // Loading creates a file that is missing, so a first run leaves the manual's two files.
        scores::load::<CoTris>(&context.store);
        let sound = files::sound_is_on(&context.store);
        Self {
            picture: picture(&context.settings),
            menu: Menu::new(FIRST_ROW),
            setup,
            sound,
            has_played_fanfare: false,
        }
    }

    fn chosen_row(&mut self, context: &mut Context) -> Option<Row> {
        match self.menu.update(Row::ALL.len(), context) {
            Some(Act::Step(steps)) if Row::ALL[self.menu.row] == Row::Level => {
                self.step_level(steps, context);
                None
            }
            Some(Act::Execute) => Some(Row::ALL[self.menu.row]),
            Some(Act::Back) => Some(Row::Quit),
            _ => {
                let letter = context.input.letter()?;
                Row::ALL.into_iter().find(|row| row.letter() == Some(letter))
            }
        }
    }

    fn step_level(&mut self, steps: isize, context: &mut Context) {
        self.setup.level = step_within(self.setup.level, steps, STARTING_SPEEDS);
        context.blip(Blip::Change);
    }

    /// What stands on the right of a row.
    fn value(&self, row: Row) -> String {
        match row.letter() {
            Some(letter) => letter.to_ascii_uppercase().to_string(),
            None if row == Row::Level => {
                format!("◄ {} ►", RULES.first_level + u32::from(self.setup.level))
            }
            None => String::new(),
        }
    }

    fn label(&self, row: Row) -> &'static str {
        match row {
            Row::Play => "Play the game",
            Row::Load => "Load saved game",
            Row::Sound if self.sound => "Sound is ON",
            Row::Sound => "Sound is OFF",
            Row::Quit => "Quit",
            Row::Level => "Starting level",
            Row::HallOfFame => "Hall of Fame",
            Row::Figures => "Your figures",
            Row::SoundCard => "Sound card",
        }
    }
}

/// All of the screen that never changes.
fn picture(settings: &Settings) -> Canvas {
    let mut canvas = Canvas::default();
    art::backdrop(&mut canvas, LOGO_PLACE);
    SMALL.bright().centred(&mut canvas, CREDIT_PLACE, CREDIT);
    let painter = Painter::new(SETUP.look, settings);
    for (shape, centre) in ORNAMENTS {
        painter.shape(&mut canvas, centre, shape);
    }
    panel::titled(&mut canvas, PANEL, "Options");
    canvas
}

impl Screen for Title {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        match self.chosen_row(context) {
            Some(Row::Play) => Next::push(Play::new(self.setup, context)),
            Some(Row::Load) => match Play::load(context) {
                Some(play) => Next::push(play),
                None => Next::Stay,
            },
            Some(Row::Sound) => {
                files::toggle_sound(&mut self.sound, &context.store);
                context.blip(Blip::Change);
                Next::Stay
            }
            Some(Row::Quit) => Next::Pop,
            Some(Row::Level) => {
                self.step_level(1, context);
                Next::Stay
            }
            Some(Row::HallOfFame) => {
                let table = CoTris::table_for(self.setup).unwrap_or(HALL_OF_FAME);
                Next::push(Scores::<CoTris>::new(context, table, None).with_every_table())
            }
            Some(Row::SoundCard) => Next::push(SoundSetup::new()),
            Some(Row::Figures) => Next::push(Figures::<CoTris>::new(Mode::CoTris, context)),
            None if context.input.idle_frames >= FRAMES_BEFORE_HALL_OF_FAME => {
                Next::push(Scores::<CoTris>::new(context, HALL_OF_FAME, None))
            }
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        for (index, row) in Row::ALL.into_iter().enumerate() {
            self.menu.draw_row(canvas, index, self.label(row), self.value(row));
        }
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::CoTris
    }

    fn report(&self) -> Report {
        Report::new("cotris", "title")
            .with("sound", self.sound)
            .with("option", self.label(Row::ALL[self.menu.row]))
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.sound)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        // The game that has just ended may have changed it.
        self.sound = files::sound_is_on(&context.store);
        if !self.has_played_fanfare {
            self.has_played_fanfare = true;
            context.audio.play(Effect::Blocks(SoundSet::CoTris, BlockEffect::Fanfare));
        }
    }
}
