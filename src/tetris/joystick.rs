//! Joystick adjust: the sub-menu that calibrates the stick and gives each action a button.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::PadMap;
use crate::ui::menu::{Act, Menu, step_within};
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, panel};

const AREA: Rect = Rect::new(70, 42, 180, 116);
const FIRST_ROW: Rect = Rect::new(AREA.x + 5, AREA.y + 20, AREA.width - 10, 12);
const NOTE: &str = "On a gamepad, 0 to 3 are South,\nWest, North and Start.";
const NOTE_PLACE: Point = Point::new(AREA.x + 10, AREA.bottom() - 22);
/// The menu behind keeps this many eighths of its brightness.
const BACKGROUND_EIGHTHS: i32 = 4;
const BUTTON_NUMBERS: RangeInclusive<u8> = 0..=3;

const KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Enter", "Execute"), ("Esc", "Menu")];
const PAD_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Button 0", "Execute"), ("Back", "Menu")];

#[derive(Clone, Copy)]
enum Row {
    Calibrate,
    /// An index into [`PadMap::ACTIONS`].
    Action(usize),
    Done,
}

const ROWS: [Row; 6] =
    [Row::Calibrate, Row::Action(0), Row::Action(1), Row::Action(2), Row::Action(3), Row::Done];

/// What the sub-menu asks of the menu that holds it.
pub enum Outcome {
    StayOpen,
    Calibrate,
    Close,
}

pub struct JoystickAdjust {
    menu: Menu,
}

impl JoystickAdjust {
    pub fn new() -> Self {
        Self { menu: Menu::new(FIRST_ROW) }
    }

    pub fn update(&mut self, buttons: &mut PadMap, context: &mut Context) -> Outcome {
        let Some(act) = self.menu.update(ROWS.len(), context) else { return Outcome::StayOpen };
        match (act, ROWS[self.menu.row]) {
            (Act::Back, _) | (Act::Execute, Row::Done) => Outcome::Close,
            (Act::Execute, Row::Calibrate) => Outcome::Calibrate,
            (_, Row::Action(action)) => {
                buttons.0[action] = step_within(buttons.0[action], act.steps(), BUTTON_NUMBERS);
                context.blip(Blip::Change);
                Outcome::StayOpen
            }
            (Act::Step(_), Row::Calibrate | Row::Done) => Outcome::StayOpen,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, buttons: PadMap, context: &Context) {
        panel::shade(canvas, Rect::SCREEN, BACKGROUND_EIGHTHS);
        panel::titled(canvas, AREA, "Joystick adjust");
        for (index, row) in ROWS.into_iter().enumerate() {
            match row {
                Row::Calibrate => self.menu.draw_row(canvas, index, "Calibrate", ""),
                Row::Action(action) => {
                    let label = PadMap::ACTIONS[action];
                    let number = buttons.0[action];
                    self.menu.draw_row(canvas, index, label, format_args!("Button {number}"));
                }
                Row::Done => self.menu.draw_row(canvas, index, "Done", ""),
            }
        }
        SMALL.dim().lines(canvas, NOTE_PLACE, NOTE);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }
}
