//! Draws the menu: its two panels, and each option with its sub-options, its dot and its values.

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Colour, Point, Rect};

use super::items::{Control, Dots, Item};
use super::layout::{INDENT, PANELS, Place};
use crate::settings::ramps::{PANEL, PULSING, WHITE};
use crate::tetris::art;
use crate::ui::menu::arrow;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{KeyLabel, panel};

const LOGO_TOP: i32 = 1;
const LOGO_HEIGHT: f32 = 13.0;
/// Behind the option that the arrow is on.
const HIGHLIGHT: Colour = PANEL.shade(5);
/// Between the edge of an option and its arrow and label.
const MARGIN: i32 = 1;
/// The room for the dot, on the left of a sub-option.
const DOT_WIDTH: i32 = 6;
/// Between a sub-option's value and its right edge.
const VALUE_MARGIN: i32 = 3;

/// All of the screen that never changes.
pub fn backdrop() -> Canvas {
    let mut canvas = Canvas::default();
    art::backdrop(&mut canvas, art::TALL_SKYLINE);
    art::logo(&mut canvas, LOGO_TOP, LOGO_HEIGHT);
    for (area, division) in PANELS {
        panel::titled(&mut canvas, area, division.title);
    }
    canvas
}

/// What the options are to show.
pub struct MenuView<'a> {
    pub dots: &'a Dots,
    /// The option that the arrow is on.
    pub current: Item,
    /// The play key that has the dot is waiting to be given a new key.
    pub is_awaiting_key: bool,
    /// The keyboard's, which says what is printed on each key.
    pub layout: &'a Layout,
}

impl MenuView<'_> {
    pub fn draw_option(&self, canvas: &mut Canvas, place: Place) {
        let is_current = place.item == self.current;
        let corner = place.area.origin();
        if is_current {
            canvas.fill(place.area, HIGHLIGHT);
            arrow(canvas, corner.offset(MARGIN, MARGIN));
        }
        let pen = if is_current { BOLD.bright() } else { BOLD };
        pen.left(canvas, corner.offset(INDENT, MARGIN), place.item.label());

        for (index, label) in place.item.sub_options().enumerate() {
            let area = place.sub_option_area(index);
            let has_dot = self.dots.get(place.item) == index;
            draw_sub_option(canvas, area, label, has_dot);

            let value_end = Point::new(area.right() - VALUE_MARGIN, area.y);
            match place.item {
                Item::Keyboard => self.draw_play_key(canvas, value_end, index),
                Item::Configure => self.draw_control(canvas, value_end, Control::ALL[index]),
                _ => {}
            }
        }
    }

    fn draw_play_key(&self, canvas: &mut Canvas, end: Point, index: usize) {
        if self.is_awaiting_key && index == self.dots.play_key {
            SMALL.ink(PULSING).right(canvas, end, "Press a key");
        } else {
            let key = self.dots.config.keys.0[index];
            SMALL.accent().right(canvas, end, KeyLabel::of(key, self.layout));
        }
    }

    fn draw_control(&self, canvas: &mut Canvas, end: Point, control: Control) {
        let config = &self.dots.config;
        match control {
            Control::QuickDrop => {
                SMALL.accent().right(canvas, end, if config.quick_drop_key { 'y' } else { 'n' });
            }
            Control::Sensitivity => SMALL.accent().right(canvas, end, config.setup.sensitivity),
            Control::JoystickAdjust => {}
        }
    }
}

fn draw_sub_option(canvas: &mut Canvas, area: Rect, label: &str, has_dot: bool) {
    if has_dot {
        SMALL.ink(WHITE).left(canvas, area.origin(), '•');
    }
    let pen = if has_dot { SMALL.bright() } else { SMALL.dim() };
    pen.left(canvas, area.origin().offset(DOT_WIDTH, 0), label);
}
