//! Draws the part of the map that is in view: squared paper, lines, boxes and untried exits.

use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use super::layout::Cell;
use super::routes::Route;
use crate::adventure::database::Motion;
use crate::adventure::window::view::STATUS_BAR;
use crate::settings::ramps::{ACCENT, ALERT, BACKDROP, BLACK, GREY, PANEL, PULSING};
use crate::ui::menu::HIGHLIGHT;
use crate::ui::panel;
use crate::ui::text::SMALL;

pub const AREA: Rect = Rect::new(0, STATUS_BAR.bottom(), WIDTH, 150);

const COMPASS_LINK: Colour = GREY.shade(13);
const OTHER_LINK: Colour = ACCENT.shade(9);
const UNTRIED: Colour = ALERT.shade(5);
const BOX_FACE: Colour = PANEL.shade(3);
const BOX_LIT_EDGE: Colour = PANEL.shade(10);
const BOX_SHADED_EDGE: Colour = PANEL.shade(1);
/// For the name of the place where the player is.
const PLAYER_INK: Colour = ACCENT.shade(14);
const RULING: Colour = BACKDROP.shade(9);
const RULING_WIDTH: i32 = 16;
const RULING_HEIGHT: i32 = 15;
const NAME_MARGIN: i32 = 1;
const LINE_PITCH: i32 = 9;
const LETTER_HEIGHT: i32 = 7;
/// An untried exit's mark reaches so far from its box, which is not as far as any line.
const MARK_REACH: i32 = 3;
/// From the middle of a box's top or bottom edge to the marks for up, down, in and out.
const MARK_ASIDE: i32 = 14;

/// How a place's box stands out.
pub struct Emphasis {
    pub is_chosen: bool,
    pub has_player: bool,
}

pub struct Sheet<'a> {
    pub canvas: &'a mut Canvas,
    /// The point of the map that is in the middle of the area.
    pub centre: Point,
}

pub fn on_screen(at: Point, centre: Point) -> Point {
    AREA.centre().offset(at.x - centre.x, at.y - centre.y)
}

impl Sheet<'_> {
    /// Dotted lines that move with the map, so that it is seen to scroll.
    pub fn rule(&mut self) {
        let origin = on_screen(Point::new(0, 0), self.centre);
        self.canvas.paint(AREA, |at, paper| {
            let is_ruled =
                (at.x - origin.x) % RULING_WIDTH == 0 || (at.y - origin.y) % RULING_HEIGHT == 0;
            if is_ruled && (at.x + at.y) % 2 == 0 { RULING } else { paper }
        });
    }

    pub fn route(&mut self, route: &Route) {
        let colour = if route.is_by_compass { COMPASS_LINK } else { OTHER_LINK };
        for line in &route.lines {
            let corners: Vec<Point> = line.iter().map(|&at| on_screen(at, self.centre)).collect();
            if !corners.iter().any(|&corner| AREA.inset(-AREA.width).contains(corner)) {
                continue;
            }
            for pair in corners.windows(2) {
                self.canvas.line(pair[0], pair[1], colour);
            }
            if let Some(letter) = route.letter {
                self.letter(corners[corners.len() - 1], letter);
            }
        }
    }

    fn letter(&mut self, middle: Point, letter: char) {
        let width = SMALL.advance(letter);
        let corner = middle.offset(-width / 2, -LETTER_HEIGHT / 2);
        let tag = Rect::new(corner.x - 1, corner.y - 1, width + 1, LETTER_HEIGHT + 2);
        self.canvas.fill(tag, BLACK);
        SMALL.accent().flat().left(self.canvas, corner, letter);
    }

    /// The place of a cell's box on the screen.
    pub fn box_area(&self, cell: Cell) -> Rect {
        let area = cell.box_area();
        let corner = on_screen(area.origin(), self.centre);
        Rect { x: corner.x, y: corner.y, ..area }
    }

    pub fn place(&mut self, cell: Cell, title: &str, emphasis: Emphasis) {
        let area = self.box_area(cell);
        // A place just out of view is drawn only for its marks, which may reach in.
        let in_view = AREA.intersection(area);
        if in_view.width <= 0 || in_view.height <= 0 {
            return;
        }
        self.canvas.fill(Rect { x: area.x + 1, y: area.y + 1, ..area }, BLACK);
        if emphasis.is_chosen {
            self.canvas.fill(area, HIGHLIGHT);
            self.canvas.outline(area, PULSING);
        } else {
            self.canvas.fill(area, BOX_FACE);
            panel::bevel(self.canvas, area, BOX_LIT_EDGE, BOX_SHADED_EDGE);
        }
        let pen = if emphasis.has_player { SMALL.ink(PLAYER_INK) } else { SMALL.bright() };
        let lines = name_lines(title, area.width - 2 * NAME_MARGIN);
        let mut at = area.centre().offset(1, 1 - LINE_PITCH * lines.len() as i32 / 2);
        for line in lines {
            pen.centred(self.canvas, at, line);
            at.y += LINE_PITCH;
        }
    }

    /// A point of the compass gets a stub. Up and down get an arrowhead, and others a dot.
    pub fn untried(&mut self, cell: Cell, motion: Motion) {
        if let Some(step) = Cell::towards(motion) {
            let port = on_screen(cell.port(step), self.centre);
            let tip = port.offset(step.column * MARK_REACH, step.row * MARK_REACH);
            self.canvas.line(port, tip, UNTRIED);
            let knob = port.offset(step.column * (MARK_REACH - 1), step.row * (MARK_REACH - 1));
            return self.dot(knob);
        }
        let area = self.box_area(cell);
        let above = Point::new(area.centre().x, area.y - 1);
        let below = Point::new(area.centre().x, area.bottom());
        match motion {
            Motion::UP => self.arrowhead(above.offset(MARK_ASIDE, 0), -1),
            Motion::DOWN => self.arrowhead(below.offset(-MARK_ASIDE, 0), 1),
            Motion::OUT => self.dot(below.offset(MARK_ASIDE, 1)),
            _ => self.dot(above.offset(-MARK_ASIDE, -1)),
        }
    }

    fn dot(&mut self, middle: Point) {
        self.canvas.fill(Rect::new(middle.x, middle.y, 1, 1).inset(-1), UNTRIED);
    }

    /// It points up if `row_step` is -1, and down if it is 1.
    fn arrowhead(&mut self, base: Point, row_step: i32) {
        for row in 0..=MARK_REACH {
            let middle = base.offset(0, row * row_step);
            let half_width = MARK_REACH - row;
            self.canvas.line(middle.offset(-half_width, 0), middle.offset(half_width, 0), UNTRIED);
        }
    }
}

/// A title on one line or two, which are broken between words and cut short if need be.
fn name_lines(title: &str, width: i32) -> Vec<String> {
    let fitted = |line: &str| SMALL.fitted(line.trim(), width).to_string();
    let spaces: Vec<usize> = title.match_indices(' ').map(|(index, _)| index).collect();
    if SMALL.measure(title) <= width || spaces.is_empty() {
        return vec![fitted(title)];
    }
    let last_fitting = spaces.iter().rfind(|&&space| SMALL.measure(&title[..space]) <= width);
    let (first, second) = title.split_at(*last_fitting.unwrap_or(&spaces[0]));
    vec![fitted(first), fitted(second)]
}
