//! The settings screen.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::backdrop;
use crate::audio::Music;
use crate::settings::{Choice, Settings, Theme};
use crate::ui::menu::{Act, Menu, on_off, step_volume};
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Next, Report, Screen, SoundSetup, panel};

const AREA: Rect = Rect::new(36, 30, 248, 153);
const ROWS_TOP: i32 = 18;
const ROW_HEIGHT: i32 = 10;
const EXPLANATION: Point = Point::new(AREA.centre().x, AREA.bottom() - 12);

/// What a row changes.
#[derive(Clone, Copy)]
enum Value {
    /// The function picks out the switch's field.
    Switch(fn(&mut Settings) -> &mut bool),
    Volume,
    Palette,
    /// Opens the sound set-up page.
    Sound,
    /// For a stick that has no button to go back with.
    Done,
}

impl Value {
    fn describe(self, mut settings: Settings) -> String {
        match self {
            Self::Switch(field) => on_off(*field(&mut settings)).to_owned(),
            Self::Volume => format!("{}%", settings.volume.percent()),
            Self::Palette => settings.palette.label().to_owned(),
            Self::Sound | Self::Done => String::new(),
        }
    }
}

struct Row {
    label: &'static str,
    explanation: &'static str,
    value: Value,
}

const ROWS: &[Row] = &[
    Row {
        label: "Fades",
        explanation: "Fade through black between screens.",
        value: Value::Switch(|settings| &mut settings.fades),
    },
    Row { label: "Volume", explanation: "How loud all sound is.", value: Value::Volume },
    Row { label: "Palette", explanation: "The colours of every game.", value: Value::Palette },
    Row {
        label: "Full screen",
        explanation: "Alt+Enter does this anywhere.",
        value: Value::Switch(|settings| &mut settings.fullscreen),
    },
    Row {
        label: "Square pixels",
        explanation: "A 16:10 picture instead of a tube's 4:3.",
        value: Value::Switch(|settings| &mut settings.square_pixels),
    },
    Row {
        label: "CRT look",
        explanation: "A VGA tube's scan lines, in a large window.",
        value: Value::Switch(|settings| &mut settings.scan_lines),
    },
    Row {
        label: "Calm effects",
        explanation: "No sparks or pulsing. Timing is the same.",
        value: Value::Switch(|settings| &mut settings.calm),
    },
    Row {
        label: "Patterned pieces",
        explanation: "A mark on each shape, besides its colour.",
        value: Value::Switch(|settings| &mut settings.patterned),
    },
    Row {
        label: "Large print",
        explanation: "Bigger letters in adventures.",
        value: Value::Switch(|settings| &mut settings.large_print),
    },
    Row {
        label: "Sentence case",
        explanation: "For adventures written all in capitals.",
        value: Value::Switch(|settings| &mut settings.sentence_case),
    },
    Row {
        label: "Done",
        explanation: "Changes are remembered as you make them.",
        value: Value::Done,
    },
    Row {
        label: "Sound set-up",
        explanation: "A sound card, and the music's own volume.",
        value: Value::Sound,
    },
];

pub struct Options {
    backdrop: Canvas,
    menu: Menu,
}

impl Options {
    pub fn new() -> Self {
        let mut backdrop = backdrop::with_small_logo();
        panel::titled(&mut backdrop, AREA, "Settings");
        Self { backdrop, menu: Menu::within(AREA, ROWS_TOP, ROW_HEIGHT) }
    }
}

impl Screen for Options {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let Some(act) = self.menu.update(ROWS.len(), context) else { return Next::Stay };
        // A new value follows from the one on the screen, whatever another running copy of Retrace
        // has stored meanwhile.
        let mut shown = context.settings;
        match (act, ROWS[self.menu.row].value) {
            (Act::Back, _) | (Act::Execute, Value::Done) => return Next::Pop,
            (Act::Execute, Value::Sound) => return Next::push(SoundSetup::new()),
            (_, Value::Done | Value::Sound) => return Next::Stay,
            (_, Value::Switch(field)) => {
                let on = !*field(&mut shown);
                context.change_settings(|settings| *field(settings) = on);
            }
            (_, Value::Volume) => {
                let volume = step_volume(shown.volume, act);
                context.change_settings(|settings| settings.volume = volume);
            }
            (_, Value::Palette) => {
                let palette = shown.palette.step(act.steps());
                // Colours from `--palette` would hide the choice.
                context.colours.drop_replacement();
                context.change_settings(|settings| settings.palette = palette);
            }
        }
        context.blip(Blip::Change);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        for (number, row) in ROWS.iter().enumerate() {
            self.menu.draw_row(canvas, number, row.label, row.value.describe(context.settings));
        }
        SMALL.centred(canvas, EXPLANATION, ROWS[self.menu.row].explanation);
        let keys = |back| [("↑ ↓", "Move"), ("← →", "Change"), (back, "Done")];
        panel::key_bar_for(canvas, &context.input, &keys("Esc"), &keys("Back"));
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        context.audio.resume_music(Music::PowerOn.score());
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("launcher", "settings").with("option", ROWS[self.menu.row].label)
    }
}
