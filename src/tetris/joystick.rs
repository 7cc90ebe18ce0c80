//! Joystick adjust: the sub-menu that calibrates the stick and gives each action a button.

use std::ops::RangeInclusive;

use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use crate::blocks::{PadAction, PadMap};
use crate::settings::ramps::ALERT;
use crate::ui::menu::{Act, Menu, step_within};
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, PadMake, panel};

const AREA: Rect = Rect::new(74, 34, 172, 124);
const FIRST_ROW: Rect = Rect::new(AREA.x + 5, AREA.y + 20, AREA.width - 10, 12);
const NOTE: &str = "On a pad: South, West, North, Start.";
const NOTE_PLACE: Point = Point::new(AREA.centre().x, AREA.bottom() - 15);
const WARNING_SHADE: i32 = 6;
const BUTTON_NUMBERS: RangeInclusive<u8> = 0..=3;

const KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Enter", "Execute"), ("Esc", "Menu")];
const PAD_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("B0", "Execute"), ("Back", "Menu")];

#[derive(Clone, Copy)]
enum Row {
    Calibrate,
    Action(PadAction),
    Done,
    More,
}

const ROWS: [Row; 7] = [
    Row::Calibrate,
    Row::Action(PadAction::RotateRight),
    Row::Action(PadAction::RotateLeft),
    Row::Action(PadAction::Drop),
    Row::Action(PadAction::Pause),
    Row::Done,
    Row::More,
];

/// What the sub-menu asks of the menu that holds it.
pub enum Outcome {
    StayOpen,
    Calibrate,
    ShowAllKeys,
    Close,
}

pub struct JoystickAdjust {
    backdrop: Canvas,
    menu: Menu,
}

impl JoystickAdjust {
    pub fn new() -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop_with_logo(&mut backdrop);
        Self { backdrop, menu: Menu::new(FIRST_ROW) }
    }

    pub fn update(&mut self, buttons: &mut PadMap, context: &mut Context) -> Outcome {
        let Some(act) = self.menu.update(ROWS.len(), context) else { return Outcome::StayOpen };
        match (act, ROWS[self.menu.row]) {
            (Act::Back, _) | (Act::Execute, Row::Done) => Outcome::Close,
            (Act::Execute, Row::Calibrate) => Outcome::Calibrate,
            (Act::Execute, Row::More) => Outcome::ShowAllKeys,
            (_, Row::Action(action)) => {
                let number = step_within(buttons.number(action), act.steps(), BUTTON_NUMBERS);
                buttons.0[action as usize] = number;
                context.blip(Blip::Change);
                Outcome::StayOpen
            }
            (Act::Step(_), Row::Calibrate | Row::Done | Row::More) => Outcome::StayOpen,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, buttons: PadMap, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, AREA, "Joystick adjust");
        for (index, row) in ROWS.into_iter().enumerate() {
            match row {
                Row::Calibrate => self.menu.draw_row(canvas, index, "Calibrate", ""),
                Row::Action(action) => {
                    let button = context.input.pad_make.name(buttons.number(action));
                    self.menu.draw_row(canvas, index, action.label(), button);
                }
                Row::Done => self.menu.draw_row(canvas, index, "Done", ""),
                Row::More => self.menu.draw_row(canvas, index, "More buttons", ""),
            }
        }
        draw_note(canvas, buttons, context.input.pad_make);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }
}

/// Warns of two actions on one button, or else says where the numbered buttons are.
fn draw_note(canvas: &mut Canvas, buttons: PadMap, make: PadMake) {
    for action in PadAction::ALL {
        if let Some(other) = buttons.sharer(action) {
            let warning = format_args!("{} and {} clash.", action.label(), other.label());
            return SMALL.ink(ALERT.shade(WARNING_SHADE)).centred(canvas, NOTE_PLACE, warning);
        }
    }
    if make == PadMake::Plain {
        SMALL.dim().centred(canvas, NOTE_PLACE, NOTE);
    }
}
