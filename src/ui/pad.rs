//! A joystick as a four-way switch.
//!
//! A position is x and y, each from `-FULL_TRAVEL` to `FULL_TRAVEL`, with 0 at the centre.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;

use super::PadMake;
use crate::settings::{Calibration, Calibrations, FULL_TRAVEL};

/// A direction starts at half of the travel and ends below a third, so it never chatters.
pub const DEAD_ZONE: i32 = FULL_TRAVEL / 2;
const RELEASE_ZONE: i32 = FULL_TRAVEL / 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// The way that a position lies furthest, if it is outside the dead zone.
    fn pushed(position: [i32; 2]) -> Option<Self> {
        // Of equals the last wins, so an exact diagonal is sideways.
        let all = [Self::Up, Self::Down, Self::Left, Self::Right];
        let furthest = all.into_iter().max_by_key(|way| way.travel(position))?;
        if furthest.travel(position) > DEAD_ZONE { Some(furthest) } else { None }
    }

    /// How far a position lies this way.
    fn travel(self, [x, y]: [i32; 2]) -> i32 {
        match self {
            Self::Left => -x,
            Self::Right => x,
            Self::Up => -y,
            Self::Down => y,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    pub plugged: bool,
    /// A diagonal keeps the direction that came first.
    pub direction: Option<Direction>,
    /// How long the direction has been held, 0 in its first frame.
    pub held_frames: u32,
    /// The direction was pushed straight from the centre, and not rolled into from another.
    pub deliberate: bool,
    /// How long buttons 0 and 1 have been held together.
    pub squeezed_frames: u32,
    pub make: PadMake,
}

impl Pad {
    /// Takes one frame's calibrated position, or `None` if no stick is plugged in.
    pub(super) fn follow(&mut self, position: Option<[i32; 2]>) {
        self.plugged = position.is_some();
        let position = position.unwrap_or_default();
        if self.direction.is_some_and(|held| held.travel(position) > RELEASE_ZONE) {
            self.held_frames = self.held_frames.saturating_add(1);
            return;
        }
        let is_diagonal = position.iter().all(|axis| axis.abs() > DEAD_ZONE);
        self.deliberate = self.direction.is_none() && !is_diagonal;
        self.direction = Direction::pushed(position);
        self.held_frames = 0;
    }
}

/// The calibrated position of the stick in `socket`, if there is one. An axis that nobody is
/// steering with is at the centre.
pub(super) fn position(pc: &Pc, socket: Socket, calibrations: &Calibrations) -> Option<[i32; 2]> {
    let stick = pc.game_port.stick(socket)?;
    let calibration = calibrations.of(stick.model()).unwrap_or(Calibration::IDEAL);
    let mut position = calibration.position(stick.counts());
    for (axis, steers) in position.iter_mut().zip(stick.steering()) {
        if !steers {
            *axis = 0;
        }
    }
    Some(position)
}
