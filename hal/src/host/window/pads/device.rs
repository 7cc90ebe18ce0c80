//! One device: what is held on it, and whether anybody is using it.
//!
//! Much that looks like a joystick is not being played with: pedals that rest at one end, and some
//! keyboards, tablets and LED controllers. Their axes must not steer until they have been moved.
//!
//! Positions run from -1 to 1, with 0 at the centre. gilrs is the crate that reads the devices.

use super::change::{Arm, Change, Line};
use super::event::Layout;
use crate::joystick::{Joystick, Model};

/// An axis has been moved once it is this far from where it rested. Noise is far smaller.
const LEAST_MOVEMENT: f32 = 0.25;
/// An axis that rests further than this from the centre would steer by itself.
const OFF_CENTRE: f32 = 0.4;
/// The most that a reading is taken to waver by: a couple of counts of an 8-bit axis.
const NOISE: f32 = 0.02;

/// What has been seen of an axis. gilrs tells nothing of one until it first changes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum History {
    Unseen,
    /// It has given one reading, which may be its rest or may be a push.
    SeenOnce(f32),
    /// It has stayed near this position.
    Resting(f32),
    Moved,
}

#[derive(Clone, Copy, Debug)]
struct StickAxis {
    position: f32,
    history: History,
}

impl StickAxis {
    fn move_to(&mut self, position: f32) {
        self.position = position;
        self.history = match self.history {
            History::Unseen => History::SeenOnce(position),
            History::SeenOnce(rest) | History::Resting(rest)
                if (position - rest).abs() < LEAST_MOVEMENT =>
            {
                History::Resting(rest)
            }
            _ => History::Moved,
        };
    }

    /// The end at which the only reading so far lay, if the axis jumps from there to the centre.
    /// That is a D-pad's first push, which could not be told from a resting pedal until now.
    fn tap_ended_by(self, position: f32) -> Option<f32> {
        let History::SeenOnce(first) = self.history else { return None };
        let is_tap = first.abs() > 1.0 - NOISE && position.abs() < NOISE;
        if is_tap { Some(first) } else { None }
    }

    /// Takes an axis that has given no reading yet to be resting at the centre.
    fn assume_centred(&mut self) {
        if self.history == History::Unseen {
            self.history = History::Resting(0.0);
        }
    }

    /// Whether its position counts as the player's. One that rests off the centre does not.
    fn steers(self) -> bool {
        match self.history {
            History::SeenOnce(rest) | History::Resting(rest) => rest.abs() < OFF_CENTRE,
            History::Moved => true,
            History::Unseen => false,
        }
    }
}

pub struct Device {
    pub model: Model,
    pub layout: Layout,
    /// It has been moved or pressed.
    is_used: bool,
    /// By [`Line`].
    axes: [StickAxis; 2],
    /// By [`Arm`].
    arms_held: [bool; 4],
    /// A push of the stick that is over, and has yet to be shown.
    missed_tap: Option<[f32; 2]>,
}

impl Device {
    pub fn new(model: Model, layout: Layout) -> Self {
        let mut axis = StickAxis { position: 0.0, history: History::Unseen };
        // A known gamepad's stick springs back to the centre.
        if layout != Layout::Unknown {
            axis.assume_centred();
        }
        Self {
            model,
            layout,
            is_used: false,
            axes: [axis; 2],
            arms_held: [false; 4],
            missed_tap: None,
        }
    }

    pub fn is_used(&self) -> bool {
        self.is_used
    }

    /// Takes in a change, and returns whether it was the work of a hand, and not noise or a release.
    pub fn apply(&mut self, change: Change) -> bool {
        self.missed_tap = None;
        let is_by_hand = match change {
            Change::Stick(line, position) => self.move_stick(line, position),
            Change::Arm(arm, down) => {
                self.arms_held[arm as usize] = down;
                down
            }
            Change::Rocker { arms, held } => {
                for arm in arms {
                    self.arms_held[arm as usize] = held == Some(arm);
                }
                held.is_some()
            }
            Change::Button(_, down) => down,
        };
        if is_by_hand {
            self.is_used = true;
            self.axes.iter_mut().for_each(StickAxis::assume_centred);
        }
        is_by_hand
    }

    /// Returns whether a hand moved it.
    fn move_stick(&mut self, line: Line, position: f32) -> bool {
        let axis = &mut self.axes[line as usize];
        if let Some(end) = axis.tap_ended_by(position) {
            let mut tap = [0.0; 2];
            tap[line as usize] = end;
            self.missed_tap = Some(tap);
        }
        let distance = (position - axis.position).abs();
        let was_moved = axis.history == History::Moved;
        axis.move_to(position);
        if was_moved {
            // A slow push comes in small steps, and drift near the centre is not a hand's work.
            distance > NOISE && position.abs() > OFF_CENTRE
        } else {
            axis.history == History::Moved
        }
    }

    /// Sets the emulated stick's axes. The D-pad acts as a stick pushed to its end, and overrides
    /// the real one while it is held.
    pub fn steer(&self, joystick: &mut Joystick) {
        if let Some([x, y]) = self.missed_tap {
            joystick.flick(x, y);
        }
        if self.arms_held.contains(&true) {
            let push = |arm: Arm| f32::from(self.arms_held[arm as usize]);
            joystick.flick(push(Arm::Right) - push(Arm::Left), push(Arm::Down) - push(Arm::Up));
            joystick.set_steering([true; 2]);
        } else {
            let [x, y] = self.axes;
            joystick.set_axes(x.position, y.position);
            joystick.set_steering([x.steers(), y.steers()]);
        }
    }
}
