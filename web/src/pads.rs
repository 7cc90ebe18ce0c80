//! The Gamepad API's pads, as sticks in the PC's game port.

use retrace_hal::joystick::{Button, Joystick, Model, Socket};
use wasm_bindgen::prelude::*;

use crate::Machine;

/// The API's standard layout: which of its buttons press each of the PC's.
const STANDARD_BUTTONS: [(Button, &[usize]); 5] = [
    (Button::B0, &[SOUTH]),
    (Button::B1, &[WEST]),
    (Button::B2, &[NORTH]),
    (Button::B3, &[START]),
    (Button::Back, &[EAST, BACK]),
];
const SOUTH: usize = 0;
const EAST: usize = 1;
const WEST: usize = 2;
const NORTH: usize = 3;
const BACK: usize = 8;
const START: usize = 9;
const D_PAD_UP: usize = 12;
const D_PAD_DOWN: usize = 13;
const D_PAD_LEFT: usize = 14;
const D_PAD_RIGHT: usize = 15;

/// An axis of an unknown device may be a pedal at rest. It steers once it has moved this far.
const LEAST_MOVEMENT: f32 = 0.25;

/// The makers' USB numbers, for pads whose names do not give their make away.
const VENDORS: [(&str, &str); 3] = [("045e", "Xbox"), ("054c", "Sony"), ("057e", "Nintendo")];

/// Where each socket's axes were first seen, until they have moved.
#[derive(Default)]
pub struct Pads {
    rests: [[Option<f32>; 2]; 2],
}

#[wasm_bindgen]
impl Machine {
    /// Plugs a `Gamepad` into socket 0 or 1 if need be, and reads it. `pressed` has a 1 for each
    /// button that is down.
    #[wasm_bindgen(js_name = setPad)]
    pub fn set_pad(
        &mut self,
        socket: usize,
        id: &str,
        is_standard: bool,
        axes: &[f32],
        pressed: &[u8],
    ) {
        let position = [0, 1].map(|axis| axes.get(axis).copied().unwrap_or_default());
        let is_down = |button: usize| pressed.get(button).is_some_and(|&state| state != 0);
        let port = &mut self.host.pc.game_port;
        let rests = &mut self.pads.rests[socket];
        if port.stick(Socket::ALL[socket]).is_none() {
            port.plug(Socket::ALL[socket], model_of(id));
            *rests = position.map(Some);
        }
        let Some(stick) = port.stick_mut(Socket::ALL[socket]) else { return };
        let [x, y] = position;
        stick.set_axes(x, y);
        if is_standard {
            read_standard(stick, is_down);
        } else {
            for (number, button) in Button::NUMBERED.into_iter().enumerate() {
                stick.set_button(button, is_down(number));
            }
            stick.set_steering([0, 1].map(|axis| has_moved(&mut rests[axis], position[axis])));
        }
    }

    pub fn unplug(&mut self, socket: usize) {
        self.host.pc.game_port.unplug(Socket::ALL[socket]);
    }
}

fn read_standard(stick: &mut Joystick, is_down: impl Fn(usize) -> bool) {
    for (button, sources) in STANDARD_BUTTONS {
        stick.set_button(button, sources.iter().any(|&source| is_down(source)));
    }
    // The D-pad acts as a stick pushed to its end, and overrides the real one while it is held.
    if [D_PAD_UP, D_PAD_DOWN, D_PAD_LEFT, D_PAD_RIGHT].into_iter().any(&is_down) {
        let push = |arm: usize| f32::from(is_down(arm));
        stick.flick(push(D_PAD_RIGHT) - push(D_PAD_LEFT), push(D_PAD_DOWN) - push(D_PAD_UP));
    }
}

fn has_moved(rest: &mut Option<f32>, position: f32) -> bool {
    rest.take_if(|rest| (position - *rest).abs() >= LEAST_MOVEMENT);
    rest.is_none()
}

/// A browser's `id` has the pad's name and its USB numbers, so it tells models apart. Chromium
/// writes "Name (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", and Firefox "054c-09cc-Name".
fn model_of(id: &str) -> Model {
    // Calibrations are stored under this, so it must never change.
    const PREFIX: &[u8; 12] = b"browser-pad-";
    let mut identity = [0; 16];
    identity[..PREFIX.len()].copy_from_slice(PREFIX);
    identity[PREFIX.len()..].copy_from_slice(&crc32fast::hash(id.as_bytes()).to_le_bytes());

    let mut name = id.rsplit_once(" (").map_or(id, |(name, _numbers)| name).to_owned();
    for (number, maker) in VENDORS {
        let is_theirs = id.starts_with(number) || id.contains(&format!("Vendor: {number}"));
        if is_theirs && !name.contains(maker) {
            name = format!("{maker} {name}");
        }
    }
    Model::new(identity, &name)
}
