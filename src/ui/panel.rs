//! Bevelled panels, and the bar that names a screen's keys.

use retrace_hal::vga::{Canvas, Colour, HEIGHT, Point, Rect, WIDTH};

use super::Input;
use super::text::{HEADING, SMALL};
use crate::settings::ramps::{BLACK, PANEL, dimmed};

/// Keys, each with what it does.
pub type Keys<'a> = &'a [(&'a str, &'a str)];

pub const KEY_BAR: Rect = Rect::new(0, HEIGHT - 11, WIDTH, 11);

/// A panel that stands out from the screen and casts a shadow.
pub fn raised(canvas: &mut Canvas, area: Rect) {
    shade(canvas, Rect { x: area.x + 3, y: area.y + 3, ..area }, 3);
    canvas.paint(area, |at, _| {
        PANEL.dithered(0.27 - 0.13 * (at.y - area.y) as f32 / area.height as f32, at)
    });
    canvas.outline(area, BLACK);
    bevel(canvas, area.inset(1), PANEL.shade(11), PANEL.shade(1));
    bevel(canvas, area.inset(2), PANEL.shade(7), PANEL.shade(3));
}

/// A raised panel with a heading. Returns the space beneath the heading.
pub fn titled(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    raised(canvas, area);
    let band = Rect { height: 12, ..area.inset(3) };
    canvas.paint(band, |at, _| PANEL.dithered(0.48 - 0.015 * (at.y - band.y) as f32, at));
    canvas.fill(Rect { y: band.bottom(), height: 1, ..band }, PANEL.shade(1));
    HEADING.centred(canvas, Point::new(area.centre().x, band.y + 2), title);
    Rect::new(area.x + 8, band.bottom() + 5, area.width - 16, area.bottom() - band.bottom() - 10)
}

/// A dark hollow of exactly `area`, with its rim outside it.
pub fn sunken(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, PANEL.shade(0));
    bevel(canvas, area.inset(-1), BLACK, PANEL.shade(8));
}

pub fn bevel(canvas: &mut Canvas, area: Rect, top_left: Colour, bottom_right: Colour) {
    canvas.outline(area, bottom_right);
    canvas.fill(Rect { width: area.width - 1, height: 1, ..area }, top_left);
    canvas.fill(Rect { width: 1, height: area.height - 1, ..area }, top_left);
}

/// Darkens what is there to `eighths` / 8.
pub fn shade(canvas: &mut Canvas, area: Rect, eighths: i32) {
    canvas.paint(area, |_, colour| dimmed(colour, eighths));
}

const KEY_GAP: i32 = 4;

/// The part of the bar that each key and its action take.
fn key_places(keys: Keys<'_>) -> impl Iterator<Item = Rect> {
    let widths =
        keys.iter().map(|(key, action)| SMALL.measure(key) + KEY_GAP + SMALL.measure(action));
    let (ink, count) = (widths.clone().sum::<i32>(), keys.len() as i32);
    let spacing = ((WIDTH - ink) / (count + 1)).min(16);
    widths.scan((WIDTH - ink - spacing * (count - 1)) / 2, move |x, width| {
        let place = Rect { x: *x, width, ..KEY_BAR };
        *x += width + spacing;
        Some(place)
    })
}

pub fn key_bar(canvas: &mut Canvas, keys: Keys<'_>) {
    canvas.fill(KEY_BAR, PANEL.shade(1));
    canvas.fill(Rect { height: 1, ..KEY_BAR }, PANEL.shade(6));
    for ((key, action), place) in keys.iter().zip(key_places(keys)) {
        let end = SMALL.accent().left(canvas, place.origin().offset(0, 2), key);
        SMALL.left(canvas, end.offset(KEY_GAP, 0), action);
    }
}

/// The key that was just clicked on in the bar, if one was.
pub fn clicked_key<'a>(input: &Input, keys: Keys<'a>) -> Option<&'a str> {
    let at = input.pointer.filter(|_| input.clicked())?;
    Some(keys[key_places(keys).position(|place| place.contains(at))?].0)
}

/// The bar of a screen that waits for any key.
pub fn go_on_bar(canvas: &mut Canvas, input: &Input) {
    key_bar_for(canvas, input, &[("Any key", "Go on")], &[("Any button", "Go on")]);
}

/// The bar for whichever of keyboard and pad is in use.
pub fn key_bar_for(canvas: &mut Canvas, input: &Input, keyboard: Keys<'_>, pad: Keys<'_>) {
    key_bar(canvas, if input.prefers_pad { pad } else { keyboard });
}
