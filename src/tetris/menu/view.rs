//! Draws the menu: each option with its choice, and the sub-options and help of the current one.

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::help_line::help_line;
use super::items::{Control, Dots, Item};
use super::layout::{PANELS, Place, STRIP, sub_option_area};
use crate::settings::ramps::{ALERT, PULSING, WHITE};
use crate::tetris::art;
use crate::ui::menu::{HIGHLIGHT, arrow, on_off};
use crate::ui::text::{BOLD, HEADING, Pen, SMALL};
use crate::ui::{KeyLabel, panel};

const LOGO_TOP: i32 = 3;
const LOGO_HEIGHT: f32 = 17.0;
/// Within an option's row.
const ARROW_PLACE: Point = Point::new(1, 2);
const LABEL_PLACE: Point = Point::new(10, 2);
const VALUE_MARGIN: i32 = 2;
/// The room for the dot, on the left of a sub-option.
const DOT_WIDTH: i32 = 6;
/// Between a sub-option's value and the next sub-option.
const SUB_VALUE_MARGIN: i32 = 8;
/// The help stands beneath the sub-options, or beneath a headline if there are none.
const HELP_PLACE: Point = Point::new(STRIP.centre().x, STRIP.bottom() - 14);
const HEADLINE_PLACE: Point = Point::new(STRIP.centre().x, STRIP.y + 11);
const UNSAVED: Pen = SMALL.ink(ALERT.shade(6));
const UNSAVED_END: Point = Point::new(STRIP.right() - 2, 13);

/// All of the screen that never changes.
pub fn backdrop() -> Canvas {
    let mut canvas = Canvas::default();
    art::sky(&mut canvas);
    art::logo(&mut canvas, LOGO_TOP, LOGO_HEIGHT);
    for (area, division) in PANELS {
        panel::titled(&mut canvas, area, division.title);
    }
    panel::raised(&mut canvas, STRIP);
    canvas
}

/// What the options are to show.
pub struct MenuView<'a> {
    pub dots: &'a Dots,
    /// The option that the arrow is on.
    pub current: Item,
    /// The play key that has the dot is waiting to be given a new key.
    pub is_awaiting_key: bool,
    /// Something differs from what Save configuration last kept.
    pub is_unsaved: bool,
    /// The keyboard's, which says what is printed on each key.
    pub layout: &'a Layout,
}

impl MenuView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, places: &[Place]) {
        for &place in places {
            self.draw_option(canvas, place);
        }
        for (index, label) in self.current.sub_options().enumerate() {
            self.draw_sub_option(canvas, index, label);
        }
        if self.current == Item::Play {
            HEADING.centred(canvas, HEADLINE_PLACE, self.dots.config.setup.title());
        } else if self.current.sub_option(0).is_none() {
            HEADING.centred(canvas, HEADLINE_PLACE, self.current.label());
        }
        SMALL.centred(canvas, HELP_PLACE, help_line(self.current, self.dots));
        if self.is_unsaved {
            UNSAVED.right(canvas, UNSAVED_END, "Changes not saved");
        }
    }

    fn draw_option(&self, canvas: &mut Canvas, Place { item, area }: Place) {
        let is_current = item == self.current;
        if is_current {
            canvas.fill(area, HIGHLIGHT);
            arrow(canvas, area.origin().offset(ARROW_PLACE.x, ARROW_PLACE.y));
        }
        let pen = if is_current { BOLD.bright() } else { BOLD };
        let label_place = area.origin().offset(LABEL_PLACE.x, LABEL_PLACE.y);
        pen.left(canvas, label_place, item.label());

        let end = Point::new(area.right() - VALUE_MARGIN, label_place.y);
        let config = &self.dots.config;
        let value = match item {
            Item::Save if self.is_unsaved => return UNSAVED.right(canvas, end, '•'),
            Item::Keyboard | Item::Configure => return,
            // Their sub-options' own names are too long for the row.
            Item::Sound => on_off(config.sound),
            Item::ControlType if config.joystick => "Both",
            Item::ControlType => "Keys",
            // A flag can choose what the menu does not offer.
            Item::Level => return SMALL.accent().right(canvas, end, config.setup.level),
            Item::GameType => return SMALL.accent().right(canvas, end, config.setup.title()),
            _ => item.sub_option(self.dots.get(item)).unwrap_or_default(),
        };
        SMALL.accent().right(canvas, end, value);
    }

    fn draw_sub_option(&self, canvas: &mut Canvas, index: usize, label: &str) {
        let area = sub_option_area(self.current, index);
        let has_dot = self.dots.get(self.current) == index;
        let has_value = matches!(self.current, Item::Keyboard | Item::Configure);
        let spare_width = area.width - DOT_WIDTH - SMALL.measure(label);
        let start = area.origin().offset(if has_value { 0 } else { spare_width / 2 }, 1);
        if has_dot {
            SMALL.ink(WHITE).left(canvas, start, '•');
        }
        let pen = if has_dot { SMALL.bright() } else { SMALL.dim() };
        let label_end = pen.left(canvas, start.offset(DOT_WIDTH, 0), label);

        let width = area.right() - SUB_VALUE_MARGIN - label_end.x;
        let room = Rect { x: label_end.x, y: start.y, width, ..area };
        match self.current {
            Item::Keyboard => self.draw_play_key(canvas, room, index),
            Item::Configure => self.draw_control(canvas, room, Control::ALL[index]),
            _ => {}
        }
    }

    fn draw_play_key(&self, canvas: &mut Canvas, room: Rect, index: usize) {
        let end = Point::new(room.right(), room.y);
        if self.is_awaiting_key && index == self.dots.play_key {
            SMALL.ink(PULSING).right(canvas, end, "Press…");
        } else {
            let key = KeyLabel::short(self.dots.config.keys.0[index], self.layout);
            SMALL.accent().right(canvas, end, SMALL.fitted(key, room.width - VALUE_MARGIN));
        }
    }

    fn draw_control(&self, canvas: &mut Canvas, room: Rect, control: Control) {
        let end = Point::new(room.right(), room.y);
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
