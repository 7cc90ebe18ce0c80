//! Bevelled panels, and the bar that names a screen's keys.
//!
//! Lengths are in pixels. `PANEL` is a run of shades: `shade(n)` is the nth from the darkest, and
//! `dithered` takes a brightness from 0 to 1. All are chosen for their look.

use retrace_hal::vga::{Canvas, Colour, HEIGHT, Point, Rect, WIDTH};

use super::text::survey::{self, Mark};
use super::text::{HEADING, SMALL};
use super::{Input, KeyBar};
use crate::settings::ramps::{BLACK, PANEL, dimmed};

/// Keys, each with what it does.
pub type Keys<'a> = &'a [(&'a str, &'a str)];

pub const KEY_BAR: Rect = Rect::new(0, HEIGHT - 11, WIDTH, 11);

const SHADOW_OFFSET: i32 = 3;
/// A shadow leaves so many eighths of the brightness.
const SHADOW_EIGHTHS: i32 = 3;
/// The black outline and the two bevels.
const BORDER: i32 = 3;
const HEADING_HEIGHT: i32 = 12;
/// From the top of a heading's band, or of the key bar, to its text.
const TEXT_DROP: i32 = 2;
// Round the space beneath a heading.
const SIDE_MARGIN: i32 = 8;
const END_MARGIN: i32 = 5;
/// Between a key and its action.
const KEY_GAP: i32 = 4;
/// Between an action and the next key, where there is room.
const WIDEST_SPACING: i32 = 16;
/// More than a bar has room for.
const MOST_KEYS: usize = 10;

/// A panel that stands out from the screen and casts a shadow.
pub fn raised(canvas: &mut Canvas, area: Rect) {
    const TOP_BRIGHTNESS: f32 = 0.27;
    const DIMMING: f32 = 0.13;
    let shadow = Rect { x: area.x + SHADOW_OFFSET, y: area.y + SHADOW_OFFSET, ..area };
    shade(canvas, shadow, SHADOW_EIGHTHS);
    canvas.paint(area, |at, _| {
        let dimmed_by = DIMMING * (at.y - area.y) as f32 / area.height as f32;
        PANEL.dithered(TOP_BRIGHTNESS - dimmed_by, at)
    });
    canvas.outline(area, BLACK);
    bevel(canvas, area.inset(1), PANEL.shade(11), PANEL.shade(1));
    bevel(canvas, area.inset(2), PANEL.shade(7), PANEL.shade(3));
    survey::note(canvas, Mark::Panel { area, room: area.inset(BORDER) });
}

/// A raised panel with a heading. Returns the space beneath the heading.
pub fn titled(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    const TOP_BRIGHTNESS: f32 = 0.48;
    const DIMMING_PER_ROW: f32 = 0.015;
    raised(canvas, area);
    let band = Rect { height: HEADING_HEIGHT, ..area.inset(BORDER) };
    canvas.paint(band, |at, _| {
        PANEL.dithered(TOP_BRIGHTNESS - DIMMING_PER_ROW * (at.y - band.y) as f32, at)
    });
    let rule = Rect { y: band.bottom(), height: 1, ..band };
    canvas.fill(rule, PANEL.shade(1));
    HEADING.centred(canvas, Point::new(area.centre().x, band.y + TEXT_DROP), title);
    Rect {
        x: area.x + SIDE_MARGIN,
        y: band.bottom() + END_MARGIN,
        width: area.width - 2 * SIDE_MARGIN,
        height: area.bottom() - band.bottom() - 2 * END_MARGIN,
    }
}

/// A dark hollow of exactly `area`, with its rim outside it.
pub fn sunken(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, PANEL.shade(0));
    bevel(canvas, area.inset(-1), BLACK, PANEL.shade(8));
    survey::note(canvas, Mark::Panel { area: area.inset(-1), room: area });
}

/// An outline in two colours, which looks raised if the top left is the lighter.
pub fn bevel(canvas: &mut Canvas, area: Rect, top_left: Colour, bottom_right: Colour) {
    canvas.outline(area, bottom_right);
    canvas.fill(Rect { width: area.width - 1, height: 1, ..area }, top_left);
    canvas.fill(Rect { width: 1, height: area.height - 1, ..area }, top_left);
}

/// Darkens what is there to `eighths` / 8.
pub fn shade(canvas: &mut Canvas, area: Rect, eighths: i32) {
    canvas.paint(area, |_, colour| dimmed(colour, eighths));
}

fn key_width(&(key, action): &(&str, &str)) -> i32 {
    SMALL.measure(key) + KEY_GAP + SMALL.measure(action)
}

/// The part of the bar that each key and its action take. They are evenly spaced, and centred.
/// This is an iterator because the bar is drawn during play, which must not allocate.
fn key_places(keys: Keys<'_>) -> impl Iterator<Item = Rect> {
    let count = keys.len() as i32;
    let spare = WIDTH - keys.iter().map(key_width).sum::<i32>();
    let spacing = (spare / (count + 1)).min(WIDEST_SPACING);
    let mut x = (spare - spacing * (count - 1)) / 2;
    keys.iter().map(move |key| {
        let place = Rect { x, width: key_width(key), ..KEY_BAR };
        x = place.right() + spacing;
        place
    })
}

pub fn key_bar(canvas: &mut Canvas, keys: Keys<'_>) {
    KeyBar::note(keys);
    let top_edge = Rect { height: 1, ..KEY_BAR };
    canvas.fill(KEY_BAR, PANEL.shade(1));
    canvas.fill(top_edge, PANEL.shade(6));
    survey::note(canvas, Mark::Panel { area: KEY_BAR, room: KEY_BAR });
    for ((key, action), place) in keys.iter().zip(key_places(keys)) {
        let end = SMALL.accent().left(canvas, place.origin().offset(0, TEXT_DROP), key);
        SMALL.left(canvas, end.offset(KEY_GAP, 0), action);
    }
}

/// The index of the key that was just clicked on in the bar, if one was.
pub fn clicked_key(input: &Input, keys: Keys<'_>) -> Option<usize> {
    if !input.clicked() {
        return None;
    }
    let pointer = input.pointer?;
    key_places(keys).position(|place| place.contains(pointer))
}

/// The bar of a screen that waits for any key.
pub fn go_on_bar(canvas: &mut Canvas, input: &Input) {
    key_bar_for(canvas, input, &[("Any key", "Go on")], &[("Any button", "Go on")]);
}

/// The bar for whichever of keyboard and pad is in use. `pad` names buttons as a plain stick has
/// them, from "B0" to "Back", and the bar shows what is printed on the pad in hand.
pub fn key_bar_for(canvas: &mut Canvas, input: &Input, keyboard: Keys<'_>, pad: Keys<'_>) {
    if !input.prefers_pad {
        return key_bar(canvas, keyboard);
    }
    let mut named = [("", ""); MOST_KEYS];
    for (place, &(button, action)) in named.iter_mut().zip(pad) {
        *place = (input.pad_make.translate(button), action);
    }
    key_bar(canvas, &named[..pad.len().min(MOST_KEYS)]);
}
