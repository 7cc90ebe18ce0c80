//! Where an arrow leads among things that lie about the screen.

use retrace_hal::vga::Point;

use crate::ui::Direction;

/// Which of `others` is the nearest in `direction` from `origin`, if any lies that way.
pub fn nearest_ahead<T: Ord>(
    origin: Point,
    direction: Direction,
    others: impl Iterator<Item = (T, Point)>,
) -> Option<T> {
    let ahead =
        others.filter_map(|(other, at)| Some((distance_ahead(origin, direction, at)?, other)));
    ahead.min().map(|(_, nearest)| nearest)
}

/// A step aside counts double, so that what is straight ahead is preferred.
fn distance_ahead(origin: Point, direction: Direction, to: Point) -> Option<i32> {
    let right = to.x - origin.x;
    let down = to.y - origin.y;
    let (ahead, aside) = match direction {
        Direction::Left => (-right, down),
        Direction::Right => (right, down),
        Direction::Up => (-down, right),
        Direction::Down => (down, right),
    };
    if ahead > 0 { Some(ahead + 2 * aside.abs()) } else { None }
}
