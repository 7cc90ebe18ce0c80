//! Finds a line for each link. A line that passed behind a box, or ran along another line, would
//! seem to join places that are not joined. Where there is no clear way, the two ends get a letter.

use std::collections::{BTreeMap, HashSet};

use retrace_hal::vga::Point;

use super::layout::Cell;
use crate::adventure::database::{Motion, Room};
use crate::adventure::session::Link;

const DIAGONAL_SQUARED: i32 = 2;
/// Places that are further apart than four cells are joined by a letter.
const FURTHEST_SQUARED: i32 = 16;
/// A line keeps so many pixels clear of every box.
const CLEARANCE: i32 = 2;
/// Lines that share more pixels than this do not merely cross.
const MOST_SHARED_PIXELS: usize = 3;

/// How two places are joined on the map.
pub struct Route {
    /// It leaves by the side that its direction names.
    pub is_by_compass: bool,
    /// The corners of one whole line, or of two stubs that each end at the letter.
    pub lines: Vec<Vec<Point>>,
    pub letter: Option<char>,
}

/// Where a line leaves a box, and where it reaches the gutter.
#[derive(Clone, Copy)]
struct End {
    port: Point,
    gutter: Point,
}

impl End {
    fn of(cell: Cell, step: Cell) -> Self {
        Self { port: cell.port(step), gutter: cell.gutter(step) }
    }
}

/// What a new line has to keep clear of.
struct Obstacles {
    boxes: HashSet<Cell>,
    line_pixels: HashSet<(i32, i32)>,
}

/// One route for each pair of places that a link joins.
pub fn find(mut links: Vec<Link>, cells: &BTreeMap<Room, Cell>) -> Vec<Route> {
    let distance = |link: &Link| cells[&link.from].squared_distance(cells[&link.to]);
    // Neighbours have the first claim to the gutters, and the compass the first to a pair.
    links.sort_by_key(|link| (distance(link), Cell::towards(link.motion).is_none()));
    let mut obstacles =
        Obstacles { boxes: cells.values().copied().collect(), line_pixels: HashSet::new() };
    let mut joined = HashSet::new();
    let mut letters = ('A'..='Z').chain('a'..='z').cycle();
    let mut routes = Vec::new();
    for link in &links {
        if !joined.insert((link.from.min(link.to), link.from.max(link.to))) {
            continue;
        }
        let from = cells[&link.from];
        let to = cells[&link.to];
        // Neighbours are joined straight, even where one could not be put on its proper side.
        let are_neighbours = distance(link) <= DIAGONAL_SQUARED;
        let way_back = links.iter().find(|back| back.from == link.to && back.to == link.from);
        let side = |link: &Link| if are_neighbours { None } else { Cell::towards(link.motion) };
        let leaving = side(link).unwrap_or(from.facing(to));
        let start = End::of(from, leaving);
        let end = End::of(to, way_back.and_then(side).unwrap_or(to.facing(from)));
        let is_by_compass = Cell::towards(link.motion) == Some(leaving);
        if distance(link) <= FURTHEST_SQUARED
            && let Some(line) = obstacles.claim(start, end)
        {
            routes.push(Route { is_by_compass, lines: vec![line], letter: None });
        } else {
            let lines = vec![obstacles.claim_stub(from, start), obstacles.claim_stub(to, end)];
            routes.push(Route { is_by_compass: false, lines, letter: letters.next() });
        }
    }
    routes
}

impl Obstacles {
    /// Takes the first clear way between two ends: straight, or round either corner.
    fn claim(&mut self, start: End, end: End) -> Option<Vec<Point>> {
        let from = start.gutter;
        let to = end.gutter;
        for bend in [from, Point::new(from.x, to.y), Point::new(to.x, from.y)] {
            let line = vec![start.port, from, bend, to, end.port];
            let pixels = pixels_of(&line);
            let shared = pixels.intersection(&self.line_pixels).count();
            if shared <= MOST_SHARED_PIXELS && self.clears_boxes(&[from, bend, to]) {
                self.line_pixels.extend(pixels);
                return Some(line);
            }
        }
        None
    }

    /// Takes a place for a letter on the edge of a box: at `wanted`, or else on any free side.
    fn claim_stub(&mut self, cell: Cell, wanted: End) -> Vec<Point> {
        let sides = Motion::directions().filter_map(|(motion, _)| Cell::towards(motion));
        let mut ends = std::iter::once(wanted).chain(sides.map(|side| End::of(cell, side)));
        let is_free = |end: &End| !self.line_pixels.contains(&(end.gutter.x, end.gutter.y));
        let End { port, gutter } = ends.find(is_free).unwrap_or(wanted);
        self.line_pixels.extend(pixels_of(&[port, gutter]));
        vec![port, Point::new(port.x.midpoint(gutter.x), port.y.midpoint(gutter.y))]
    }

    fn clears_boxes(&self, line: &[Point]) -> bool {
        pixels_of(line).into_iter().all(|(x, y)| {
            let at = Point::new(x, y);
            let cell = Cell::containing(at);
            !self.boxes.contains(&cell) || !cell.box_area().inset(-CLEARANCE).contains(at)
        })
    }
}

fn pixels_of(line: &[Point]) -> HashSet<(i32, i32)> {
    let mut pixels = HashSet::new();
    for pair in line.windows(2) {
        let right = pair[1].x - pair[0].x;
        let down = pair[1].y - pair[0].y;
        let steps = right.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            pixels.insert((pair[0].x + right * step / steps, pair[0].y + down * step / steps));
        }
    }
    pixels
}
