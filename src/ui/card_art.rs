//! Pictures of the sound devices, for the set-up page.
//!
//! Each colour is a ramp of shades: `shade(n)` is the nth from the darkest, and `dithered` takes a
//! brightness from 0 to 1. The places and the shades are chosen for their look.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::panel;
use crate::settings::SoundDevice;
use crate::settings::ramps::{BLACK, BLUE, GREEN, GREY, ORANGE, RED, Ramp, YELLOW};

// Places are from the top left of the picture, which is 104x46.
const BOARD_TOP: i32 = 5;
const BOARD_HEIGHT: i32 = 31;
const BRACKET: Rect = Rect::new(96, 2, 3, 42);
const JACKS: [Rect; 2] = [Rect::new(99, 10, 3, 4), Rect::new(99, 19, 3, 4)];
const EDGE_CONNECTOR_TOP: i32 = BOARD_TOP + BOARD_HEIGHT;
const EDGE_CONNECTOR_HEIGHT: i32 = 5;
const EDGE_CONNECTOR_RIGHT: i32 = 90;
/// Tracks run along every so many rows, and pins stand in every so many columns.
const TRACK_PITCH: i32 = 3;
const PIN_PITCH: usize = 2;
const CAPACITOR_SIZE: i32 = 3;

/// A card's circuit board.
struct Board {
    colour: Ramp,
    left: i32,
    connector_left: i32,
    chips: &'static [Rect],
    capacitors: &'static [Point],
}

const ADLIB: Board = Board {
    colour: GREEN,
    left: 36,
    connector_left: 52,
    chips: &[
        Rect::new(41, 10, 24, 7),
        Rect::new(41, 24, 13, 5),
        Rect::new(59, 24, 13, 5),
        Rect::new(71, 11, 8, 5),
    ],
    capacitors: &[Point::new(84, 10), Point::new(84, 17), Point::new(79, 25), Point::new(87, 27)],
};

const BLASTER: Board = Board {
    colour: BLUE,
    left: 18,
    connector_left: 52,
    chips: &[
        Rect::new(23, 10, 32, 7),
        Rect::new(60, 10, 18, 6),
        Rect::new(23, 24, 12, 5),
        Rect::new(40, 23, 11, 8),
        Rect::new(57, 24, 14, 5),
    ],
    capacitors: &[
        Point::new(83, 9),
        Point::new(89, 14),
        Point::new(83, 19),
        Point::new(76, 26),
        Point::new(88, 27),
    ],
};

const ULTRASOUND: Board = Board {
    colour: RED,
    left: 5,
    connector_left: 30,
    chips: &[
        Rect::new(9, 9, 12, 4),
        Rect::new(9, 18, 12, 4),
        Rect::new(9, 27, 12, 4),
        Rect::new(25, 9, 12, 4),
        Rect::new(25, 18, 12, 4),
        Rect::new(25, 27, 12, 4),
        Rect::new(44, 12, 19, 16),
        Rect::new(68, 10, 11, 5),
        Rect::new(68, 24, 13, 5),
    ],
    capacitors: &[Point::new(85, 9), Point::new(89, 16), Point::new(86, 26)],
};

pub fn draw(canvas: &mut Canvas, area: Rect, device: SoundDevice) {
    panel::sunken(canvas, area);
    match device {
        SoundDevice::Speaker => draw_speaker(canvas, area),
        SoundDevice::AdLib => draw_board(canvas, area.origin(), &ADLIB),
        SoundDevice::Blaster => draw_board(canvas, area.origin(), &BLASTER),
        SoundDevice::UltraSound => draw_board(canvas, area.origin(), &ULTRASOUND),
    }
}

fn draw_board(canvas: &mut Canvas, origin: Point, board: &Board) {
    let placed = |part: Rect| Rect { x: origin.x + part.x, y: origin.y + part.y, ..part };
    let face = placed(Rect::new(board.left, BOARD_TOP, BRACKET.x - board.left, BOARD_HEIGHT));
    canvas.paint(face, |at, _| board.colour.shade(if at.y % TRACK_PITCH == 0 { 3 } else { 2 }));
    canvas.outline(face, board.colour.shade(4));

    let width = EDGE_CONNECTOR_RIGHT - board.connector_left;
    let connector =
        placed(Rect::new(board.connector_left, EDGE_CONNECTOR_TOP, width, EDGE_CONNECTOR_HEIGHT));
    canvas.paint(
        connector,
        |at, _| if at.x % 2 == 0 { YELLOW.shade(6) } else { board.colour.shade(1) },
    );

    for chip in board.chips.iter().copied().map(placed) {
        for x in (chip.x + 1..chip.right()).step_by(PIN_PITCH) {
            canvas.fill(Rect::new(x, chip.y - 1, 1, chip.height + 2), GREY.shade(12));
        }
        canvas.fill(chip, GREY.shade(2));
        canvas.fill(Rect { height: 1, ..chip }, GREY.shade(5));
    }
    for capacitor in board.capacitors {
        let can = placed(Rect::new(capacitor.x, capacitor.y, CAPACITOR_SIZE, CAPACITOR_SIZE));
        canvas.fill(can, ORANGE.shade(4));
        canvas.plot(can.origin(), ORANGE.shade(7));
    }
    // The metal darkens by two shades a column, from the left.
    canvas.paint(placed(BRACKET), |at, _| GREY.shade(13 - 2 * (at.x - origin.x - BRACKET.x)));
    for jack in JACKS {
        canvas.fill(placed(jack), YELLOW.shade(4));
    }
}

/// A loudspeaker from the front, lit from the upper left.
fn draw_speaker(canvas: &mut Canvas, area: Rect) {
    /// Pixels are 5:6, so a circle is wider than it is high.
    const RADIUS_ACROSS: f32 = 24.0;
    const RADIUS_DOWN: f32 = 20.0;
    // Where each ring ends, as a share of the radius.
    const DUST_CAP: f32 = 0.25;
    const CONE: f32 = 0.78;
    const SURROUND: f32 = 0.86;
    let centre = area.centre();
    canvas.paint(area.inset(1), |at, behind| {
        let across = (at.x - centre.x) as f32 / RADIUS_ACROSS;
        let down = (at.y - centre.y) as f32 / RADIUS_DOWN;
        // Positive to the upper left of the centre, and negative to the lower right.
        let towards_light = -(across + down) / 2.0;
        match (across * across + down * down).sqrt() {
            ..DUST_CAP => GREY.dithered(0.5 + 2.0 * towards_light, at),
            // The cone is hollow, so its far side is the lit one.
            ..CONE => GREY.dithered(0.25 - 0.3 * towards_light, at),
            ..SURROUND => BLACK,
            ..1.0 => GREY.dithered(0.65 + 0.35 * towards_light, at),
            _ => behind,
        }
    });
}
