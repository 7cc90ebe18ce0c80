//! Where the menu's options lie, and drawing them.

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::items::{DIVISIONS, Dots, Item, QUICK_DROP, SENSITIVITY};
use crate::settings::ramps::{PANEL, PULSING, WHITE};
use crate::tetris::art;
use crate::ui::menu::arrow;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Input, KeyLabel, panel};

const PANELS: [Rect; 2] = [Rect::new(2, 18, 157, 169), Rect::new(161, 18, 157, 169)];
const LABEL_HEIGHT: i32 = 10;
const SUB_HEIGHT: i32 = 8;
const INDENT: i32 = 10;

pub fn backdrop() -> Canvas {
    let mut canvas = Canvas::default();
    art::backdrop(&mut canvas, 110);
    art::LOGO.sized(13.0).draw(&mut canvas, Point::new(160, 1), "TETRIS");
    for (area, (title, _)) in PANELS.into_iter().zip(DIVISIONS) {
        panel::titled(&mut canvas, area, title);
    }
    canvas
}

/// Every option, with the area that it and its sub-options take.
pub fn places() -> impl Iterator<Item = (Item, Rect)> {
    PANELS.into_iter().zip(DIVISIONS).flat_map(|(panel, (_, items))| {
        items.iter().scan(panel.y + 17, move |y, &item| {
            let (subs, across) = item.sub_options();
            let height = LABEL_HEIGHT + SUB_HEIGHT * subs.len().div_ceil(across) as i32;
            let place = Rect::new(panel.x + 3, *y, panel.width - 6, height);
            *y += height + 1 + 2 * i32::from(across == 1 && !subs.is_empty());
            Some((item, place))
        })
    })
}

/// The area of each of an option's sub-options.
pub fn sub_places(item: Item, place: Rect) -> impl Iterator<Item = Rect> {
    let (subs, across) = item.sub_options();
    let width = (place.width - INDENT) / across as i32;
    (0..subs.len()).map(move |sub| {
        Rect::new(
            place.x + INDENT + (sub % across) as i32 * width,
            place.y + LABEL_HEIGHT + (sub / across) as i32 * SUB_HEIGHT,
            width,
            SUB_HEIGHT,
        )
    })
}

pub fn options(
    canvas: &mut Canvas,
    dots: &Dots,
    current: Item,
    awaiting_key: bool,
    layout: &Layout,
) {
    for (item, place) in places() {
        if item == current {
            canvas.fill(place, PANEL.shade(5));
            arrow(canvas, place.origin().offset(1, 1));
        }
        (if item == current { BOLD.bright() } else { BOLD }).left(
            canvas,
            place.origin().offset(INDENT, 1),
            item.label(),
        );
        for (sub, (label, area)) in
            item.sub_options().0.iter().zip(sub_places(item, place)).enumerate()
        {
            let has_dot = dots.get(item) == sub;
            if has_dot {
                SMALL.ink(WHITE).left(canvas, area.origin(), '•');
            }
            (if has_dot { SMALL.bright() } else { SMALL.dim() }).left(
                canvas,
                area.origin().offset(6, 0),
                label,
            );
            let (end, value) = (Point::new(area.right() - 3, area.y), SMALL.accent());
            match (item, sub) {
                (Item::Keyboard, _) if has_dot && awaiting_key => {
                    SMALL.ink(PULSING).right(canvas, end, "Press a key")
                }
                (Item::Keyboard, _) => {
                    value.right(canvas, end, KeyLabel::of(dots.config.keys.0[sub], layout))
                }
                (Item::Configure, QUICK_DROP) => {
                    value.right(canvas, end, if dots.config.quick_drop_key { 'y' } else { 'n' })
                }
                (Item::Configure, SENSITIVITY) => {
                    value.right(canvas, end, dots.config.setup.sensitivity)
                }
                _ => {}
            }
        }
    }
}

pub const KEYS: panel::Keys<'_> = &[
    ("Space", "Pick"),
    ("Enter", "Do"),
    ("S", "Play"),
    ("H", "Help"),
    ("E", "Extras"),
    ("Esc", "Exit"),
];

pub fn keys(canvas: &mut Canvas, input: &Input) {
    let pad = [("Button 1", "Pick"), ("0", "Do"), ("2", "Extras"), ("3", "Play"), ("Back", "Exit")];
    panel::key_bar_for(canvas, input, KEYS, &pad);
}
