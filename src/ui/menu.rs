//! A column of choices with a pulsing arrow, worked by keys, pad or mouse.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::text::{BOLD, SMALL};
use super::{Blip, Context, Direction, Nav, panel};
use crate::settings::ramps::{PANEL, PULSING};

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
    pub row: usize,
    /// The place of the top row. The others follow beneath it.
    first: Rect,
}

impl Menu {
    pub const fn new(first: Rect) -> Self {
        Self { row: 0, first }
    }

    fn place(&self, row: usize) -> Rect {
        Rect { y: self.first.y + row as i32 * self.first.height, ..self.first }
    }

    pub fn update(&mut self, rows: usize, context: &mut Context) -> Option<Act> {
        let before = self.row;
        let pointed = context
            .input
            .pointer
            .and_then(|at| (0..rows).find(|&row| self.place(row).contains(at)));
        let nav = context.input.nav();
        self.row = match nav {
            Some(Nav::Go(Direction::Up)) => before + rows - 1,
            Some(Nav::Go(Direction::Down)) => before + 1,
            _ => pointed.unwrap_or(before),
        } % rows;
        if self.row != before {
            context.blip(Blip::Move);
        }
        match nav {
            Some(Nav::Execute) => Some(Act::Execute),
            Some(Nav::Pick | Nav::Go(Direction::Right)) => Some(Act::Step(1)),
            Some(Nav::Go(Direction::Left)) => Some(Act::Step(-1)),
            Some(Nav::Back) => Some(Act::Back),
            _ => (context.input.clicked() && pointed.is_some()).then_some(Act::Execute),
        }
    }

    /// Draws one row: its label on the left, and its value, if any, on the right.
    pub fn draw_row(
        &self,
        canvas: &mut Canvas,
        row: usize,
        label: &str,
        value: impl std::fmt::Display,
    ) {
        let place = self.place(row);
        let at = place.origin().offset(12, (place.height - 8) / 2);
        if row == self.row {
            canvas.fill(place, PANEL.shade(6));
            arrow(canvas, at.offset(-10, 0));
        }
        (if row == self.row { BOLD.bright() } else { BOLD }).left(canvas, at, label);
        SMALL.accent().right(canvas, Point::new(place.right() - 3, at.y), value);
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
    pub fn new(title: &'static str, rows: &'static [&'static str]) -> Self {
        const ROW_HEIGHT: i32 = 12;
        let width =
            rows.iter().map(|row| BOLD.measure(row) + 14).fold(BOLD.measure(title), i32::max) + 20;
        let height = ROW_HEIGHT * rows.len() as i32 + 26;
        let area = Rect::new(Rect::SCREEN.centre().x - width / 2, 94 - height / 2, width, height);
        Self {
            menu: Menu::new(Rect::new(area.x + 5, area.y + 20, width - 10, ROW_HEIGHT)),
            title,
            rows,
            area,
        }
    }

    /// The row that was chosen, if one was.
    pub fn update(&mut self, context: &mut Context) -> Option<usize> {
        (self.menu.update(self.rows.len(), context) == Some(Act::Execute)).then_some(self.menu.row)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        panel::titled(canvas, self.area, self.title);
        self.rows
            .iter()
            .enumerate()
            .for_each(|(row, label)| self.menu.draw_row(canvas, row, label, ""));
    }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

/// `value` moved by `steps` within `range`, round its ends.
pub fn step_within(value: u8, steps: isize, range: std::ops::RangeInclusive<u8>) -> u8 {
    let (first, count) = (isize::from(*range.start()), range.len() as isize);
    (first + (isize::from(value) - first + steps).rem_euclid(count)) as u8
}
