//! A column of choices with a pulsing arrow, worked by keys, pad or mouse.

use std::fmt::Display;
use std::ops::RangeInclusive;

use retrace_hal::speaker::Volume;
use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use super::text::{BOLD, SMALL};
use super::{Blip, Context, Direction, Nav, panel};
use crate::settings::ramps::{PANEL, PULSING};
use crate::settings::step_round;

/// Behind whatever is under the arrow.
pub const HIGHLIGHT: Colour = PANEL.shade(6);

// Within a row, in pixels.
const TEXT_HEIGHT: i32 = 8;
const ARROW_INDENT: i32 = 2;
const LABEL_INDENT: i32 = 12;
const VALUE_MARGIN: i32 = 3;
/// From the side of a panel to its rows.
const PANEL_MARGIN: i32 = 5;
/// Between two groups of rows. It keeps their divider clear of the letters' tails.
const GROUP_GAP: i32 = 3;
/// From a divider down to its row.
const DIVIDER_RISE: i32 = 2;
const DIVIDER: Colour = PANEL.shade(8);

/// What the player did to the row under the arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Execute,
    /// Asked for the next value, or with -1 for the one before.
    Step(isize),
    Back,
}

impl Act {
    /// For a row that holds a value, which Enter changes too.
    pub fn steps(self) -> isize {
        if let Self::Step(steps) = self { steps } else { 1 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Menu {
    /// The row under the arrow.
    pub row: usize,
    /// The place of the top row. The others follow beneath it.
    first: Rect,
    /// The rows that have a divider above them.
    group_starts: &'static [usize],
}

impl Menu {
    pub const fn new(first: Rect) -> Self {
        Self { row: 0, first, group_starts: &[] }
    }

    /// A menu as wide as `panel` allows, whose rows start `top` pixels below the panel's top.
    pub const fn within(panel: Rect, top: i32, row_height: i32) -> Self {
        let width = panel.width - 2 * PANEL_MARGIN;
        Self::new(Rect::new(panel.x + PANEL_MARGIN, panel.y + top, width, row_height))
    }

    /// Leaves room for a divider above each of these rows.
    pub const fn divided_at(self, group_starts: &'static [usize]) -> Self {
        Self { group_starts, ..self }
    }

    pub fn place(&self, row: usize) -> Rect {
        let gaps = self.group_starts.iter().filter(|&&start| start <= row).count() as i32;
        Rect { y: self.first.y + row as i32 * self.first.height + gaps * GROUP_GAP, ..self.first }
    }

    fn row_at(&self, at: Point, rows: usize) -> Option<usize> {
        (0..rows).find(|&row| self.place(row).contains(at))
    }

    /// Moves the arrow among so many `rows`, round their ends, and says what was done to its row.
    pub fn update(&mut self, rows: usize, context: &mut Context) -> Option<Act> {
        let before = self.row;
        let pointed = context.input.pointer.and_then(|at| self.row_at(at, rows));
        let nav = context.input.nav();
        self.row = match nav {
            Some(Nav::Go(Direction::Up)) => step_round(before, -1, rows),
            Some(Nav::Go(Direction::Down)) => step_round(before, 1, rows),
            // The remainder brings the arrow back if the menu has become shorter.
            _ => pointed.unwrap_or(before % rows),
        };
        if self.row != before {
            context.blip(Blip::Move);
        }
        match nav {
            Some(Nav::Execute) => Some(Act::Execute),
            Some(Nav::Pick | Nav::Go(Direction::Right)) => Some(Act::Step(1)),
            Some(Nav::Go(Direction::Left)) => Some(Act::Step(-1)),
            Some(Nav::Back) => Some(Act::Back),
            _ if context.input.clicked() && pointed.is_some() => Some(Act::Execute),
            _ => None,
        }
    }

    /// Draws one row: its label on the left, and its value, if any, on the right.
    pub fn draw_row(&self, canvas: &mut Canvas, row: usize, label: &str, value: impl Display) {
        let place = self.place(row);
        let y = place.y + (place.height - TEXT_HEIGHT) / 2;
        if self.group_starts.contains(&row) {
            let width = place.width - LABEL_INDENT - VALUE_MARGIN;
            let line = Rect::new(place.x + LABEL_INDENT, place.y - DIVIDER_RISE, width, 1);
            canvas.fill(line, DIVIDER);
        }
        let mut pen = BOLD;
        if row == self.row {
            canvas.fill(place, HIGHLIGHT);
            arrow(canvas, Point::new(place.x + ARROW_INDENT, y));
            pen = BOLD.bright();
        }
        pen.left(canvas, Point::new(place.x + LABEL_INDENT, y), label);
        SMALL.accent().right(canvas, Point::new(place.right() - VALUE_MARGIN, y), value);
    }
}

pub fn arrow(canvas: &mut Canvas, at: Point) {
    BOLD.ink(PULSING).left(canvas, at, '►');
}

/// A small titled menu over the middle of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Dialog {
    pub menu: Menu,
    title: &'static str,
    rows: &'static [&'static str],
    area: Rect,
}

impl Dialog {
    /// A little above the middle of the screen, because of the key bar.
    const CENTRE: Point = Point::new(WIDTH / 2, 94);
    const ROWS_TOP: i32 = 20;
    const ROW_HEIGHT: i32 = 12;
    const BOTTOM_MARGIN: i32 = 6;
    const SIDE_MARGIN: i32 = 10;
    const ARROW_ROOM: i32 = 14;

    pub fn new(title: &'static str, rows: &'static [&'static str]) -> Self {
        let widest_row = rows.iter().map(|row| BOLD.measure(row)).max().unwrap_or(0);
        let widest = BOLD.measure(title).max(widest_row + Self::ARROW_ROOM);
        let width = widest + 2 * Self::SIDE_MARGIN;
        let height = Self::ROWS_TOP + Self::ROW_HEIGHT * rows.len() as i32 + Self::BOTTOM_MARGIN;
        let corner = Self::CENTRE.offset(-width / 2, -height / 2);
        let area = Rect::new(corner.x, corner.y, width, height);
        Self { menu: Menu::within(area, Self::ROWS_TOP, Self::ROW_HEIGHT), title, rows, area }
    }

    /// The row that was chosen, if one was.
    pub fn update(&mut self, context: &mut Context) -> Option<usize> {
        match self.menu.update(self.rows.len(), context) {
            Some(Act::Execute) => Some(self.menu.row),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        panel::titled(canvas, self.area, self.title);
        for (row, label) in self.rows.iter().enumerate() {
            self.menu.draw_row(canvas, row, label, "");
        }
    }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

/// `value` moved by `steps` within `range`, round its ends.
pub fn step_within(value: u8, steps: isize, range: RangeInclusive<u8>) -> u8 {
    let first = isize::from(*range.start());
    let place = isize::from(value) - first + steps;
    (first + place.rem_euclid(range.len() as isize)) as u8
}

/// The arrows stop at the ends, so that nothing jumps from silent to loudest or back. Enter goes up
/// and round to silence, so that one key reaches every volume.
pub fn step_volume(volume: Volume, act: Act) -> Volume {
    const PERCENT_PER_NOTCH: u8 = 10;
    const LOUDEST_NOTCH: u8 = 100 / PERCENT_PER_NOTCH;
    let notch = volume.percent() / PERCENT_PER_NOTCH;
    let next = match act {
        Act::Step(steps) => (isize::from(notch) + steps).clamp(0, LOUDEST_NOTCH.into()) as u8,
        _ => step_within(notch, act.steps(), 0..=LOUDEST_NOTCH),
    };
    Volume::from_percent(next * PERCENT_PER_NOTCH)
}
