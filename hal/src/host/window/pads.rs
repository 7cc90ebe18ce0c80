//! From gilrs's raw events to the game port.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

use crate::joystick::{Button, GamePort, Joystick, Model, Socket};

/// Linux numbers a plain joystick's buttons from here, trigger first.
const FIRST_JOYSTICK_BUTTON: u32 = 0x120;

struct Pad {
    id: GamepadId,
    stick: [f32; 2],
    /// Left, right, up and down.
    d_pad: [bool; 4],
}

impl Pad {
    /// The D-pad acts as a stick pushed to its end, and overrides the real one while it is held.
    fn d_pad_position(&self) -> Option<[f32; 2]> {
        let [left, right, up, down] = self.d_pad.map(f32::from);
        self.d_pad.contains(&true).then_some([right - left, down - up])
    }

    fn apply(&mut self, event: EventType, joystick: &mut Joystick) {
        match event {
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.stick[0] = value,
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.stick[1] = -value,
            EventType::ButtonPressed(button, code) => self.set_button(button, code, true, joystick),
            EventType::ButtonReleased(button, code) => {
                self.set_button(button, code, false, joystick)
            }
            _ => return,
        }
        match self.d_pad_position() {
            Some([x, y]) => joystick.flick(x, y),
            None => joystick.set_axes(self.stick[0], self.stick[1]),
        }
    }

    fn set_button(
        &mut self,
        button: gilrs::Button,
        code: gilrs::ev::Code,
        down: bool,
        joystick: &mut Joystick,
    ) {
        use gilrs::Button::*;
        match button {
            DPadLeft => self.d_pad[0] = down,
            DPadRight => self.d_pad[1] = down,
            DPadUp => self.d_pad[2] = down,
            DPadDown => self.d_pad[3] = down,
            South => joystick.set_button(Button::B0, down),
            West => joystick.set_button(Button::B1, down),
            North => joystick.set_button(Button::B2, down),
            Start => joystick.set_button(Button::B3, down),
            East | Select => joystick.set_button(Button::Back, down),
            Unknown => unmapped_button(code)
                .into_iter()
                .for_each(|button| joystick.set_button(button, down)),
            _ => {}
        }
    }
}

/// A device with no known layout has its first four buttons in order, and a fifth to go back.
fn unmapped_button(code: gilrs::ev::Code) -> Option<Button> {
    let number = code.into_u32() & 0xFFFF;
    let number = number.checked_sub(FIRST_JOYSTICK_BUTTON).unwrap_or(number);
    Button::NUMBERED.into_iter().chain([Button::Back]).nth(number as usize)
}

#[derive(Default)]
pub struct Pads {
    /// Started on first use, and `None` inside if the system has no gamepad support.
    gilrs: Option<Option<Gilrs>>,
    sockets: [Option<Pad>; 2],
}

impl Pads {
    pub fn poll(&mut self, port: &mut GamePort) {
        // Pads that are there from the start announce nothing.
        let mut look_for_pads = self.gilrs.is_none();
        // The default filters would hide the raw positions that calibration needs.
        let start = || {
            GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build().ok()
        };
        let Some(gilrs) = self.gilrs.get_or_insert_with(start) else { return };
        loop {
            if look_for_pads {
                fill_sockets(&mut self.sockets, gilrs, port);
            }
            let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) else {
                return;
            };
            gilrs.update(&event);
            let Event { id, event, .. } = event;
            look_for_pads = matches!(event, EventType::Connected | EventType::Disconnected);
            for (socket, slot) in Socket::ALL.into_iter().zip(&mut self.sockets) {
                if slot.take_if(|pad| pad.id == id && event == EventType::Disconnected).is_some() {
                    port.unplug(socket);
                }
                if let (Some(pad), Some(joystick)) =
                    (slot.as_mut().filter(|pad| pad.id == id), port.stick_mut(socket))
                {
                    pad.apply(event, joystick);
                }
            }
        }
    }
}

fn fill_sockets(sockets: &mut [Option<Pad>; 2], gilrs: &Gilrs, port: &mut GamePort) {
    for (id, gamepad) in gilrs.gamepads() {
        let plugged = sockets.iter().flatten().any(|pad| pad.id == id);
        let free = Socket::ALL.into_iter().find(|&socket| sockets[socket as usize].is_none());
        if let Some(socket) = free.filter(|_| !plugged) {
            sockets[socket as usize] = Some(Pad { id, stick: [0.0; 2], d_pad: [false; 4] });
            port.plug(socket, Model::new(gamepad.uuid(), gamepad.name()));
        }
    }
}
