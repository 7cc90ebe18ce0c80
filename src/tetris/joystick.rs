//! Joystick adjust: the sub-menu that calibrates the stick and sets its buttons.

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::PadMap;
use crate::ui::calibrate::Calibrate;
use crate::ui::menu::{Act, Menu, step_within};
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Next, panel};

const AREA: Rect = Rect::new(70, 42, 180, 116);
const CALIBRATE_ROW: usize = 0;
/// The rows between are the actions.
const DONE_ROW: usize = PadMap::ACTIONS.len() + 1;

pub struct JoystickAdjust(Menu);

impl JoystickAdjust {
    pub fn new() -> Self {
        Self(Menu::new(Rect::new(AREA.x + 5, AREA.y + 20, AREA.width - 10, 12)))
    }

    /// Returns `None` when the sub-menu is left.
    pub fn update(&mut self, buttons: &mut PadMap, context: &mut Context) -> Option<Next> {
        match (self.0.update(DONE_ROW + 1, context), self.0.row) {
            (Some(Act::Back), _) | (Some(Act::Execute), DONE_ROW) => return None,
            (Some(Act::Execute), CALIBRATE_ROW) => return Some(Next::push(Calibrate::default())),
            (None, _) | (_, CALIBRATE_ROW | DONE_ROW) => {}
            (Some(act), row) => {
                buttons.0[row - 1] = step_within(buttons.0[row - 1], act.steps(), 0..=3);
                context.blip(Blip::Change);
            }
        }
        Some(Next::Stay)
    }

    pub fn draw(&self, canvas: &mut Canvas, buttons: PadMap, context: &Context) {
        panel::shade(canvas, Rect::SCREEN, 4);
        let inside = panel::titled(canvas, AREA, "Joystick adjust");
        self.0.draw_row(canvas, CALIBRATE_ROW, "Calibrate", "");
        for (row, (action, button)) in (1..).zip(PadMap::ACTIONS.into_iter().zip(buttons.0)) {
            self.0.draw_row(canvas, row, action, format_args!("Button {button}"));
        }
        self.0.draw_row(canvas, DONE_ROW, "Done", "");
        SMALL.dim().lines(
            canvas,
            Point::new(inside.x + 2, inside.bottom() - 17),
            "On a gamepad, 0 to 3 are South,\nWest, North and Start.",
        );
        let keys = |execute, back| {
            [("↑ ↓", "Move"), ("← →", "Change"), (execute, "Execute"), (back, "Menu")]
        };
        panel::key_bar_for(
            canvas,
            &context.input,
            &keys("Enter", "Esc"),
            &keys("Button 0", "Back"),
        );
    }
}
