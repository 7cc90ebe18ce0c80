//! The map: the places found so far, drawn round one of them, and the exits from that one.

use std::collections::BTreeMap;

use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use super::map_layout::{Cell, lay_out, links};
use super::view::STATUS_BAR;
use crate::adventure::Session;
use crate::adventure::database::Room;
use crate::settings::ramps::{ACCENT, PULSING, TEXT};
use crate::ui::menu::HIGHLIGHT;
use crate::ui::text::{self, SMALL};
use crate::ui::{Direction, panel};

const AREA: Rect = Rect::new(0, STATUS_BAR.bottom(), WIDTH, 148);
const CELL_WIDTH: i32 = 80;
const CELL_HEIGHT: i32 = 38;
const BOX_WIDTH: i32 = 66;
const BOX_HEIGHT: i32 = 23;
const NAME_COLUMNS: usize = 12;
const NAME_ROWS: usize = 2;
const LINE_PITCH: i32 = 8;
const COMPASS_LINK: Colour = TEXT.shade(11);
const OTHER_LINK: Colour = ACCENT.shade(7);

const EXITS_PANEL: Rect = Rect::new(2, AREA.bottom(), 316, panel::KEY_BAR.y - AREA.bottom());
const EXITS_TEXT: Point = EXITS_PANEL.origin().offset(5, 3);
const EXITS_COLUMNS: usize = 61;
const EXITS_ROWS: usize = 3;

pub struct MapView {
    cells: BTreeMap<Room, Cell>,
    /// The place in the middle.
    centre: Option<Room>,
    /// Drawn only when the centre changes.
    picture: Canvas,
}

impl MapView {
    pub fn new(session: &Session, backdrop: &Canvas) -> Self {
        let cells = lay_out(session);
        let centre = session.atlas.here.or(cells.keys().next().copied());
        let mut view = Self { cells, centre, picture: Canvas::default() };
        view.render(session, backdrop);
        view
    }

    /// Centres on the nearest place in a direction, if there is one.
    pub fn pan(&mut self, direction: Direction, session: &Session, backdrop: &Canvas) {
        let origin = self.centre_cell();
        let ahead = self.cells.iter().filter_map(|(&place, cell)| {
            Some((distance_ahead(cell.minus(origin), direction)?, place))
        });
        if let Some((_, nearest)) = ahead.min() {
            self.centre = Some(nearest);
            self.render(session, backdrop);
        }
    }

    /// Leaves the status bar as it is.
    pub fn draw(&self, canvas: &mut Canvas) {
        let below_status = Rect { y: AREA.y, ..Rect::SCREEN };
        canvas.clipped(below_status, |canvas| canvas.copy_from(&self.picture));
    }

    fn centre_cell(&self) -> Cell {
        self.centre.and_then(|centre| self.cells.get(&centre).copied()).unwrap_or_default()
    }

    /// The middle of a place's box, which may be off the screen.
    fn position(&self, place: Room) -> Point {
        let offset = self.cells[&place].minus(self.centre_cell());
        AREA.centre().offset(offset.column * CELL_WIDTH, offset.row * CELL_HEIGHT)
    }

    fn render(&mut self, session: &Session, backdrop: &Canvas) {
        let mut canvas = backdrop.clone();
        canvas.clipped(AREA, |canvas| {
            for link in links(session) {
                let colour = if link.is_by_compass() { COMPASS_LINK } else { OTHER_LINK };
                canvas.line(self.position(link.from), self.position(link.to), colour);
            }
            for &place in self.cells.keys() {
                self.draw_place(canvas, session, place);
            }
        });
        self.draw_exits(&mut canvas, session);
        panel::key_bar(&mut canvas, &[("Arrows", "Move about"), ("F2 or Esc", "Back to the game")]);
        self.picture = canvas;
    }

    fn draw_place(&self, canvas: &mut Canvas, session: &Session, place: Room) {
        let middle = self.position(place);
        let corner = middle.offset(-BOX_WIDTH / 2, -BOX_HEIGHT / 2);
        let area = Rect::new(corner.x, corner.y, BOX_WIDTH, BOX_HEIGHT);
        panel::raised(canvas, area);
        if self.centre == Some(place) {
            canvas.fill(area.inset(2), HIGHLIGHT);
            canvas.outline(area, PULSING);
        }
        let title = text::drawable(&session.adventure.room_title(place));
        let lines = text::wrap_within(&title, NAME_COLUMNS, NAME_ROWS);
        let pen = if session.atlas.here == Some(place) { SMALL.accent() } else { SMALL.bright() };
        let mut at = middle.offset(0, -LINE_PITCH * lines.len() as i32 / 2);
        for line in lines {
            pen.centred(canvas, at, line);
            at.y += LINE_PITCH;
        }
    }

    fn draw_exits(&self, canvas: &mut Canvas, session: &Session) {
        panel::raised(canvas, EXITS_PANEL);
        let summary = text::drawable(&self.describe_exits(session));
        let mut at = EXITS_TEXT;
        for line in text::wrap_within(&summary, EXITS_COLUMNS, EXITS_ROWS) {
            SMALL.bright().left(canvas, at, line);
            at.y += LINE_PITCH;
        }
    }

    fn describe_exits(&self, session: &Session) -> String {
        let mut ways = Vec::new();
        for link in links(session) {
            if self.centre == Some(link.from) {
                let motion = session.adventure.motion_name(link.motion).to_uppercase();
                ways.push(format!("{motion}: {}", session.adventure.room_title(link.to)));
            }
        }
        if ways.is_empty() {
            return "No way from here has been taken yet.".to_owned();
        }
        ways.join(". ")
    }
}

/// How far off a cell at `offset` is, if it lies in `direction` at all. A step aside counts double,
/// so that a place straight ahead is preferred.
fn distance_ahead(offset: Cell, direction: Direction) -> Option<i32> {
    let (ahead, aside) = match direction {
        Direction::Left => (-offset.column, offset.row),
        Direction::Right => (offset.column, offset.row),
        Direction::Up => (-offset.row, offset.column),
        Direction::Down => (offset.row, offset.column),
    };
    if ahead > 0 { Some(ahead + 2 * aside.abs()) } else { None }
}
