//! The map: the places found so far, scrolled to a chosen one, and the exits from that one.

mod layout;
mod routes;
mod sheet;

use std::collections::BTreeMap;

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};
use serde_json::{Value, json};

use super::nearest::nearest_ahead;
use crate::adventure::Session;
use crate::adventure::database::Room;
use crate::ui::text::{self, SMALL};
use crate::ui::{Direction, Report, panel};
use layout::{CELL_HEIGHT, CELL_WIDTH, Cell, lay_out};
use routes::Route;
pub use sheet::AREA;
use sheet::{Emphasis, Sheet, on_screen};

const EXITS_PANEL: Rect = Rect::new(0, AREA.bottom(), WIDTH, panel::KEY_BAR.y - AREA.bottom());
const EXITS_TEXT: Rect = Rect::new(6, EXITS_PANEL.y + 5, WIDTH - 12, 18);

pub struct MapView {
    cells: BTreeMap<Room, Cell>,
    routes: Vec<Route>,
    chosen: Option<Room>,
}

impl MapView {
    pub fn new(session: &Session) -> Self {
        let cells = lay_out(&session.atlas.findings);
        Self {
            routes: routes::find(session.atlas.links(), &cells),
            chosen: session.atlas.here.or(cells.keys().next().copied()),
            cells,
        }
    }

    /// Chooses the nearest place in a direction, if there is one.
    pub fn pan(&mut self, direction: Direction) {
        let places = self.cells.iter().map(|(&place, cell)| (place, cell.middle()));
        self.chosen = nearest_ahead(self.chosen_point(), direction, places).or(self.chosen);
    }

    /// Chooses the place that is nearest to a point of the screen.
    pub fn point_at(&mut self, pointer: Point) {
        let origin = on_screen(Point::new(0, 0), self.centre());
        let pointed = Cell::containing(pointer.offset(-origin.x, -origin.y));
        // A click beside the chosen place leads on to the next, however far off that is.
        let others = self
            .cells
            .iter()
            .filter(|&(&place, &cell)| Some(place) != self.chosen || cell == pointed);
        let nearest = others.min_by_key(|(_, cell)| cell.squared_distance(pointed));
        self.chosen = nearest.map(|(&place, _)| place).or(self.chosen);
    }

    fn chosen_point(&self) -> Point {
        self.chosen.map_or(Cell::default(), |place| self.cells[&place]).middle()
    }

    /// The point of the map that is in the middle of the screen.
    fn centre(&self) -> Point {
        let chosen = self.chosen_point();
        let across: Vec<i32> = self.cells.values().map(|cell| cell.middle().x).collect();
        let down: Vec<i32> = self.cells.values().map(|cell| cell.middle().y).collect();
        Point::new(
            scrolled(chosen.x, &across, AREA.width - CELL_WIDTH),
            scrolled(chosen.y, &down, AREA.height - CELL_HEIGHT),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        canvas.clipped(AREA, |canvas| {
            let mut sheet = Sheet { canvas, centre: self.centre() };
            sheet.rule();
            for &place in self.cells.keys() {
                self.draw_place(&mut sheet, session, place);
            }
            for route in &self.routes {
                sheet.route(route);
            }
        });
        panel::raised(canvas, EXITS_PANEL);
        SMALL.bright().paragraph(canvas, EXITS_TEXT, &text::drawable(&self.summary(session)));
    }

    fn draw_place(&self, sheet: &mut Sheet<'_>, session: &Session, place: Room) {
        let cell = self.cells[&place];
        if !AREA.inset(-CELL_WIDTH).contains(sheet.box_area(cell).centre()) {
            return;
        }
        let emphasis = Emphasis {
            is_chosen: self.chosen == Some(place),
            has_player: session.atlas.here == Some(place),
        };
        sheet.place(cell, &text::drawable(&session.adventure.room_title(place)), emphasis);
        for way in session.untried_ways(place) {
            // The way back along a line that is drawn leads nowhere new.
            let port = Cell::towards(way.motion).map(|step| cell.port(step));
            if !port.is_some_and(|port| self.has_compass_line_at(port)) {
                sheet.untried(cell, way.motion);
            }
        }
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<Point>> {
        self.routes.iter().flat_map(|route| &route.lines)
    }

    fn has_compass_line_at(&self, port: Point) -> bool {
        let by_compass = self.routes.iter().filter(|route| route.is_by_compass);
        by_compass.flat_map(|route| &route.lines).any(|line| line.contains(&port))
    }

    fn summary(&self, session: &Session) -> String {
        match self.chosen {
            Some(place) => session.place_in_words(place),
            None => session.phrasebook.text("map-empty"),
        }
    }

    /// Adds the boxes and the lines, in the map's own pixels, and the text beneath them.
    pub fn report(&self, report: Report, session: &Session) -> Report {
        let mut places = Vec::new();
        for (&place, cell) in &self.cells {
            let Rect { x, y, width, height } = cell.box_area();
            let name = session.adventure.room_title(place);
            places.push(json!({ "name": name, "box": [x, y, width, height] }));
        }
        let corners = |line: &Vec<Point>| line.iter().map(|at| json!([at.x, at.y])).collect();
        let lines: Vec<Value> = self.lines().map(corners).collect();
        report.with("places", places).with("lines", lines).with("exits", self.summary(session))
    }
}

/// Along one axis, the centre that is nearest to `wanted` and shows nothing beyond the outermost of
/// `middles`. `span` is how far apart two middles can be and both be seen.
fn scrolled(wanted: i32, middles: &[i32], span: i32) -> i32 {
    let first = middles.iter().copied().min().unwrap_or(wanted);
    let last = middles.iter().copied().max().unwrap_or(wanted);
    if last - first <= span {
        return first.midpoint(last);
    }
    wanted.clamp(first + span / 2, last - span / 2)
}
