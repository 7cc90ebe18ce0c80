//! The settings screen.

use retrace_hal::Pc;
use retrace_hal::speaker::Volume;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::settings::{Choice, Settings, Theme};
use crate::ui::menu::{Act, Menu, on_off, step_within};
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Next, Report, Screen, panel};

const AREA: Rect = Rect::new(36, 30, 248, 153);
const VOLUME_STEP: u8 = 10;

#[derive(Clone, Copy)]
enum Value {
    Switch(fn(&mut Settings) -> &mut bool),
    Volume,
    Palette,
    /// For a stick that has no button to go back with.
    Done,
}

/// A label, a line of explanation, and what the row changes.
const ROWS: [(&str, &str, Value); 11] = [
    ("Fades", "Fade through black between screens.", Value::Switch(|settings| &mut settings.fades)),
    ("Volume", "How loud the PC speaker is.", Value::Volume),
    ("Palette", "The colours of every game.", Value::Palette),
    (
        "Full screen",
        "F11 or Alt+Enter does this anywhere.",
        Value::Switch(|settings| &mut settings.fullscreen),
    ),
    (
        "Square pixels",
        "A 16:10 picture instead of a tube's 4:3.",
        Value::Switch(|settings| &mut settings.square_pixels),
    ),
    (
        "CRT look",
        "A VGA tube's scan lines, in a large window.",
        Value::Switch(|settings| &mut settings.scan_lines),
    ),
    (
        "Calm effects",
        "No sparks or pulsing. Timing is the same.",
        Value::Switch(|settings| &mut settings.calm),
    ),
    (
        "Patterned pieces",
        "A mark on each shape, besides its colour.",
        Value::Switch(|settings| &mut settings.patterned),
    ),
    (
        "Large print",
        "Bigger letters in adventures.",
        Value::Switch(|settings| &mut settings.large_print),
    ),
    (
        "Sentence case",
        "For adventures written all in capitals.",
        Value::Switch(|settings| &mut settings.sentence_case),
    ),
    ("Done", "Changes are remembered as you make them.", Value::Done),
];

pub struct Options {
    backdrop: Canvas,
    menu: Menu,
}

impl Options {
    pub fn new() -> Self {
        let mut backdrop = super::backdrop(18.0);
        panel::titled(&mut backdrop, AREA, "Settings");
        Self { backdrop, menu: Menu::new(Rect::new(AREA.x + 5, AREA.y + 18, AREA.width - 10, 11)) }
    }
}

impl Screen for Options {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let Some(act) = self.menu.update(ROWS.len(), context) else { return Next::Stay };
        let mut now = context.settings;
        match (act, ROWS[self.menu.row].2) {
            (Act::Back, _) | (Act::Execute, Value::Done) => return Next::Pop,
            (_, Value::Done) => return Next::Stay,
            (_, Value::Switch(field)) => {
                let on = !*field(&mut now);
                context.change_settings(|settings| *field(settings) = on);
            }
            (_, Value::Volume) => {
                let notch = now.volume.percent() / VOLUME_STEP;
                // Turning it down must not wrap round to the loudest.
                let notch = if notch == 0 && act.steps() < 0 {
                    0
                } else {
                    step_within(notch, act.steps(), 0..=100 / VOLUME_STEP)
                };
                context.change_settings(|settings| {
                    settings.volume = Volume::from_percent(notch * VOLUME_STEP)
                });
            }
            (_, Value::Palette) => {
                context.colours.drop_replacement();
                context
                    .change_settings(|settings| settings.palette = now.palette.step(act.steps()));
            }
        }
        context.blip(Blip::Change);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let mut settings = context.settings;
        for (row, (label, _, value)) in ROWS.into_iter().enumerate() {
            match value {
                Value::Switch(field) => {
                    self.menu.draw_row(canvas, row, label, on_off(*field(&mut settings)))
                }
                Value::Volume => self.menu.draw_row(
                    canvas,
                    row,
                    label,
                    format_args!("{}%", settings.volume.percent()),
                ),
                Value::Palette => self.menu.draw_row(canvas, row, label, settings.palette.label()),
                Value::Done => self.menu.draw_row(canvas, row, label, ""),
            }
        }
        SMALL.centred(canvas, Point::new(160, AREA.bottom() - 12), ROWS[self.menu.row].1);
        let keys = |back| [("↑ ↓", "Move"), ("← →", "Change"), (back, "Done")];
        panel::key_bar_for(canvas, &context.input, &keys("Esc"), &keys("Back"));
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("launcher", "settings").with("option", ROWS[self.menu.row].0)
    }
}
