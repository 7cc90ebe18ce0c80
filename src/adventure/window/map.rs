//! The map: the places found so far, laid out round one of them.

use std::collections::{BTreeMap, VecDeque};

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::adventure::Session;
use crate::adventure::database::{Motion, Room};
use crate::settings::ramps::{ACCENT, PANEL, PULSING, TEXT};
use crate::ui::text::{self, SMALL};
use crate::ui::{Direction, panel};

const AREA: Rect = Rect::new(0, 12, 320, 148);
const PITCH: Point = Point::new(80, 38);
const BOX: Point = Point::new(66, 23);
const NAME_COLUMNS: usize = 12;

type Cell = (i32, i32);

pub struct MapView {
    cells: BTreeMap<Room, Cell>,
    /// The place in the middle.
    centre: Option<Room>,
    picture: Canvas,
}

/// The step on the grid for a motion, if it is a point of the compass.
fn step(motion: Motion) -> Option<Cell> {
    Motion::COMPASS.iter().find(|(point, ..)| *point == motion).map(|&(.., step)| step)
}

/// Spreads out from the player. A place goes the way that its exit points, or to the nearest free cell.
fn lay_out(session: &Session) -> BTreeMap<Room, Cell> {
    let (atlas, mut cells) = (&session.atlas, BTreeMap::new());
    let links = || {
        atlas
            .places
            .iter()
            .flat_map(|(&from, exits)| exits.iter().map(move |(&motion, &to)| (from, motion, to)))
    };
    for &first in atlas.here.iter().chain(atlas.places.keys()) {
        let mut open = VecDeque::from([(first, (0, 0))]);
        while let Some((place, wanted)) = open.pop_front() {
            if cells.contains_key(&place) {
                continue;
            }
            let ring = |radius: i32| {
                (-radius..=radius).flat_map(move |x| {
                    (-radius..=radius).map(move |y| (wanted.0 + x, wanted.1 + y))
                })
            };
            let (x, y) = (0..)
                .flat_map(ring)
                .find(|cell| !cells.values().any(|taken| taken == cell))
                .unwrap_or(wanted);
            cells.insert(place, (x, y));
            let mut around: Vec<_> =
                links().filter(|&(from, _, to)| from == place || to == place).collect();
            around.sort_by_key(|&(_, motion, _)| step(motion).is_none());
            for (from, motion, to) in around {
                let (dx, dy) =
                    step(motion).unwrap_or(if motion == Motion::UP { (1, -1) } else { (-1, 1) });
                open.push_back(if from == place {
                    (to, (x + dx, y + dy))
                } else {
                    (from, (x - dx, y - dy))
                });
            }
        }
    }
    cells
}

impl MapView {
    pub fn new(session: &Session, backdrop: &Canvas) -> Self {
        let cells = lay_out(session);
        let mut view = Self {
            centre: session.atlas.here.or(cells.keys().next().copied()),
            cells,
            picture: Canvas::default(),
        };
        view.render(session, backdrop);
        view
    }

    /// Centres on the nearest place in a direction.
    pub fn pan(&mut self, direction: Direction, session: &Session, backdrop: &Canvas) {
        let Some(&(x, y)) = self.centre.and_then(|centre| self.cells.get(&centre)) else { return };
        let offset = |cell: &Cell| match direction {
            Direction::Left => (x - cell.0, cell.1 - y),
            Direction::Right => (cell.0 - x, cell.1 - y),
            Direction::Up => (y - cell.1, cell.0 - x),
            Direction::Down => (cell.1 - y, cell.0 - x),
        };
        let ahead = self
            .cells
            .iter()
            .map(|(place, cell)| (place, offset(cell)))
            .filter(|(_, (along, _))| *along > 0);
        self.centre = ahead
            .min_by_key(|(_, (along, aside))| along + 2 * aside.abs())
            .map(|(place, _)| *place)
            .or(self.centre);
        self.render(session, backdrop);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas
            .clipped(Rect { y: AREA.y, ..Rect::SCREEN }, |canvas| canvas.copy_from(&self.picture));
    }

    fn render(&mut self, session: &Session, backdrop: &Canvas) {
        let mut canvas = backdrop.clone();
        let notes = Rect::new(2, AREA.bottom(), 316, panel::KEY_BAR.y - AREA.bottom());
        if let Some(centre) = self.centre {
            canvas.clipped(AREA, |canvas| self.draw_places(canvas, session, centre));
        }
        panel::raised(&mut canvas, notes);
        let exits =
            self.centre.and_then(|centre| session.atlas.places.get(&centre)).into_iter().flatten();
        let ways: Vec<String> = exits
            .map(|(&motion, &to)| {
                format!(
                    "{}: {}",
                    session.adventure.motion_name(motion).to_uppercase(),
                    session.adventure.room_title(to)
                )
            })
            .collect();
        let summary = if ways.is_empty() {
            "No way from here has been taken yet.".to_owned()
        } else {
            ways.join(". ")
        };
        for (row, line) in (0..).zip(text::wrap_within(&text::drawable(&summary), 61, 3)) {
            SMALL.bright().left(&mut canvas, notes.origin().offset(5, 3 + 8 * row), line);
        }
        panel::key_bar(&mut canvas, &[("Arrows", "Move about"), ("F2 or Esc", "Back to the game")]);
        self.picture = canvas;
    }

    fn draw_places(&self, canvas: &mut Canvas, session: &Session, centre: Room) {
        let origin = self.cells.get(&centre).copied().unwrap_or_default();
        let position = |place: &Room| {
            self.cells.get(place).map(|(x, y)| {
                AREA.centre().offset((x - origin.0) * PITCH.x, (y - origin.1) * PITCH.y)
            })
        };
        for (from, exits) in &session.atlas.places {
            for (motion, ends) in exits
                .iter()
                .filter_map(|(motion, to)| Some((motion, position(from).zip(position(to))?)))
            {
                canvas.line(
                    ends.0,
                    ends.1,
                    if step(*motion).is_some() { TEXT.shade(11) } else { ACCENT.shade(7) },
                );
            }
        }
        for (place, at) in self.cells.keys().filter_map(|place| Some((*place, position(place)?))) {
            let area = Rect::new(at.x - BOX.x / 2, at.y - BOX.y / 2, BOX.x, BOX.y);
            panel::raised(canvas, area);
            if place == centre {
                canvas.fill(area.inset(2), PANEL.shade(6));
                canvas.outline(area, PULSING);
            }
            let title = text::drawable(&session.adventure.room_title(place));
            let name = text::wrap_within(&title, NAME_COLUMNS, 2);
            let pen =
                if Some(place) == session.atlas.here { SMALL.accent() } else { SMALL.bright() };
            for (row, line) in (0..).zip(&name) {
                pen.centred(canvas, at.offset(0, 8 * row - 4 * name.len() as i32), line);
            }
        }
    }
}
