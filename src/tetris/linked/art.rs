//! Pictures of what joins two players: their computers, the line between them, a modem and a
//! telephone's keypad.
//!
//! Each colour is a ramp of shades: `shade(n)` is the nth from the darkest, and `dithered` takes a
//! brightness from 0 to 1. The places and the shades are chosen for their look.

use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::audio::LineSound;
use crate::settings::ramps::{self, ACCENT, ALERT, BLACK, BLUE, GOOD, GREY, PANEL};
use crate::ui::panel;
use crate::ui::text::{BOLD, SMALL};

// A computer's parts, from its top left.
pub const COMPUTER: Rect = Rect::new(0, 0, 44, 38);
const MONITOR: Rect = Rect::new(6, 0, 32, 25);
const TUBE: Rect = Rect::new(10, 4, 24, 17);
const NECK: Rect = Rect::new(15, 24, 14, 4);
const CASE: Rect = Rect::new(0, 27, 44, 11);
const DRIVES: [Rect; 2] = [Rect::new(24, 30, 16, 1), Rect::new(28, 33, 12, 1)];
const POWER_LAMP: Rect = Rect::new(4, 32, 3, 2);
/// The game on a tube that is on. Each digit is a piece's colour.
const BLOCKS: [&str; 5] = ["...555..", "....5...", "0......2", "0633.442", "0633442."];
const BLOCK_SIZE: i32 = 3;

/// The line runs this far beneath the computers' tops.
const LINE_TOP: i32 = 31;
const PULSE_PITCH: i32 = 14;
const PULSE_WIDTH: i32 = 4;
const FRAMES_PER_PIXEL: u64 = 2;
/// The middle of a broken line is missing.
const BREAK_WIDTH: i32 = 22;

pub const MODEM: Rect = Rect::new(0, 0, 150, 36);
const MODEM_FRONT: Rect = Rect::new(4, 10, 142, 22);
const LAMP_NAMES: [&str; 8] = ["HS", "AA", "CD", "OH", "RD", "SD", "TR", "MR"];
const FIRST_LAMP: Rect = Rect::new(13, 14, 5, 3);
const LAMP_PITCH: i32 = 17;
const LAMP_NAME_DROP: i32 = 7;

const KEY: Rect = Rect::new(0, 0, 20, 15);
const KEY_PITCH: Point = Point::new(22, 17);
const KEY_TEXT_DROP: i32 = 4;

/// How the line between two computers is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wire {
    Idle,
    /// Pulses run to the other computer, and have done so for this long.
    Calling(Frames),
    Broken,
}

/// This computer at the left of `area`, the other one, still dark, at its right, and the line.
pub fn two_computers(canvas: &mut Canvas, area: Rect, wire: Wire) {
    let far_corner = Point::new(area.right() - COMPUTER.width, area.y);
    let left = area.x + COMPUTER.width;
    line(canvas, Rect::new(left, area.y + LINE_TOP, far_corner.x - left, 2), wire);
    computer(canvas, area.origin(), true);
    computer(canvas, far_corner, false);
}

fn line(canvas: &mut Canvas, area: Rect, wire: Wire) {
    let gap = Rect { x: area.centre().x - BREAK_WIDTH / 2, width: BREAK_WIDTH, ..area };
    canvas.paint(Rect { height: area.height + 1, ..area }, |at, behind| match wire {
        Wire::Broken if (gap.x..gap.right()).contains(&at.x) => behind,
        _ if at.y == area.bottom() => BLACK,
        Wire::Calling(time) if is_on_pulse(at.x, time) => ACCENT.shade(13),
        _ if at.y == area.y => GREY.shade(9),
        _ => GREY.shade(6),
    });
    if wire == Wire::Broken {
        for x in [gap.x, gap.right()] {
            let plug = Rect::new(x - 3, area.y - 2, 6, 6);
            canvas.fill(plug, ALERT.shade(4));
            panel::bevel(canvas, plug, ALERT.shade(6), ALERT.shade(1));
        }
    }
}

fn is_on_pulse(x: i32, time: Frames) -> bool {
    let travelled = (time.0 / FRAMES_PER_PIXEL % PULSE_PITCH as u64) as i32;
    (x - travelled).rem_euclid(PULSE_PITCH) < PULSE_WIDTH
}

pub fn computer(canvas: &mut Canvas, corner: Point, is_on: bool) {
    for part in [NECK, MONITOR, CASE] {
        casing(canvas, moved(part, corner));
    }
    for drive in DRIVES {
        canvas.fill(moved(drive, corner), GREY.shade(2));
    }
    canvas.fill(moved(POWER_LAMP, corner), GOOD.shade(if is_on { 6 } else { 1 }));
    let tube = moved(TUBE, corner);
    panel::bevel(canvas, tube.inset(-1), GREY.shade(4), GREY.shade(14));
    if !is_on {
        return canvas
            .paint(tube, |at, _| GREY.dithered(0.16 - 0.008 * (at.y - tube.y) as f32, at));
    }
    canvas.fill(tube, BLUE.shade(0));
    let top = tube.bottom() - BLOCK_SIZE * BLOCKS.len() as i32;
    for (row, digits) in (0..).zip(BLOCKS) {
        for (column, digit) in (0..).zip(digits.chars()) {
            let Some(piece) = digit.to_digit(10) else { continue };
            let ramp = ramps::piece(piece as u8);
            let x = tube.x + column * BLOCK_SIZE;
            let block = Rect::new(x, top + row * BLOCK_SIZE, BLOCK_SIZE, BLOCK_SIZE);
            canvas.fill(block, ramp.shade(5));
            panel::bevel(canvas, block, ramp.shade(6), ramp.shade(3));
        }
    }
}

/// A box of grey plastic, lit from above.
fn casing(canvas: &mut Canvas, area: Rect) {
    canvas.paint(area, |at, _| {
        GREY.dithered(0.78 - 0.16 * (at.y - area.y) as f32 / area.height as f32, at)
    });
    canvas.outline(area, BLACK);
    panel::bevel(canvas, area.inset(1), GREY.shade(14), GREY.shade(6));
}

/// `lit` names the lamps that are on, such as "OH TR MR".
pub fn modem(canvas: &mut Canvas, corner: Point, lit: &str) {
    casing(canvas, moved(MODEM, corner));
    let front = moved(MODEM_FRONT, corner);
    canvas.fill(front, GREY.shade(1));
    panel::bevel(canvas, front, BLACK, GREY.shade(13));
    let mut lamp = moved(FIRST_LAMP, corner);
    for name in LAMP_NAMES {
        if lit.contains(name) {
            canvas.fill(lamp.inset(-1), ALERT.shade(2));
            canvas.fill(lamp, ALERT.shade(6));
        } else {
            canvas.fill(lamp, ALERT.shade(1));
        }
        let beneath = Point::new(lamp.centre().x + 1, lamp.y + LAMP_NAME_DROP);
        SMALL.ink(GREY.shade(10)).flat().centred(canvas, beneath, name);
        lamp.x += LAMP_PITCH;
    }
}

/// `pressed` is the place of the key that is down.
pub fn keypad(canvas: &mut Canvas, corner: Point, pressed: Option<usize>) {
    for (place, label) in LineSound::KEYPAD.chars().enumerate() {
        let column = (place % LineSound::KEYPAD_COLUMNS) as i32;
        let row = (place / LineSound::KEYPAD_COLUMNS) as i32;
        let key = moved(KEY, corner.offset(column * KEY_PITCH.x, row * KEY_PITCH.y));
        if pressed == Some(place) {
            canvas.fill(key, ACCENT.shade(11));
            panel::bevel(canvas, key, ACCENT.shade(5), ACCENT.shade(14));
        } else {
            casing(canvas, key);
        }
        let top = Point::new(key.centre().x + 1, key.y + KEY_TEXT_DROP);
        BOLD.ink(PANEL.shade(1)).flat().centred(canvas, top, label);
    }
}

fn moved(part: Rect, corner: Point) -> Rect {
    Rect { x: corner.x + part.x, y: corner.y + part.y, ..part }
}
