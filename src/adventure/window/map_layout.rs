//! Gives each place that has been found a cell of its own on a grid, as near as can be to where its
//! exits say that it lies.

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::adventure::Session;
use crate::adventure::database::{Motion, Room};

/// A place on the grid, or a step across it. Rows run south.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// The grid is flat, so up is drawn to the north-east, and any other way to the south-west.
const STEP_UP: Cell = Cell { column: 1, row: -1 };
const OTHER_STEP: Cell = Cell { column: -1, row: 1 };

impl Cell {
    fn plus(self, step: Self) -> Self {
        Self { column: self.column + step.column, row: self.row + step.row }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { column: self.column - other.column, row: self.row - other.row }
    }
}

/// An exit that the player has taken.
pub struct Link {
    pub from: Room,
    pub motion: Motion,
    pub to: Room,
}

impl Link {
    fn compass_step(&self) -> Option<Cell> {
        let &(.., (column, row)) =
            Motion::COMPASS.iter().find(|(point, ..)| *point == self.motion)?;
        Some(Cell { column, row })
    }

    pub fn is_by_compass(&self) -> bool {
        self.compass_step().is_some()
    }

    fn step(&self) -> Cell {
        match self.compass_step() {
            Some(step) => step,
            None if self.motion == Motion::UP => STEP_UP,
            None => OTHER_STEP,
        }
    }
}

pub fn links(session: &Session) -> Vec<Link> {
    let mut links = Vec::new();
    for (&from, exits) in &session.atlas.places {
        for (&motion, &to) in exits {
            links.push(Link { from, motion, to });
        }
    }
    links
}

/// Spreads out from the player, and then from any place that was not reached.
pub fn lay_out(session: &Session) -> BTreeMap<Room, Cell> {
    let mut links = links(session);
    // The points of the compass have the first claim to their cells.
    links.sort_by_key(|link| !link.is_by_compass());
    let mut cells = BTreeMap::new();
    let mut taken = HashSet::new();
    for &first in session.atlas.here.iter().chain(session.atlas.places.keys()) {
        let mut to_place = VecDeque::from([(first, Cell::default())]);
        while let Some((place, wanted)) = to_place.pop_front() {
            if cells.contains_key(&place) {
                continue;
            }
            let cell = nearest_free(wanted, &taken);
            cells.insert(place, cell);
            taken.insert(cell);
            for link in &links {
                if link.from == place {
                    to_place.push_back((link.to, cell.plus(link.step())));
                } else if link.to == place {
                    to_place.push_back((link.from, cell.minus(link.step())));
                }
            }
        }
    }
    cells
}

/// Searches ever larger squares round `wanted`.
fn nearest_free(wanted: Cell, taken: &HashSet<Cell>) -> Cell {
    let mut radius = 0;
    loop {
        for column in -radius..=radius {
            for row in -radius..=radius {
                let cell = wanted.plus(Cell { column, row });
                if !taken.contains(&cell) {
                    return cell;
                }
            }
        }
        radius += 1;
    }
}
