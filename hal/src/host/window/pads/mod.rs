//! From gilrs, the crate that reads real pads and sticks, to the emulated game port.
//!
//! This file alone talks to gilrs's devices. The rest is plain values that take the system as an
//! argument, so that every system's cases are tested on any of them.

mod change;
mod device;
mod event;
mod hub;
mod identity;
mod misread;
#[cfg(test)]
mod tests;

use gilrs::{EventType, Gamepad, Gilrs, GilrsBuilder, MappingSource};

use super::system::System;
use crate::joystick::GamePort;
use event::{Code, Event};
use hub::{DeviceId, Hub};
use identity::Identity;

pub struct Pads {
    /// `None` if the system has no gamepad support.
    gilrs: Option<Gilrs>,
    hub: Hub,
}

impl Pads {
    pub fn open() -> Self {
        // The default filters would hide the raw positions that calibration needs.
        let builder = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false);
        let gilrs = builder.build().inspect_err(|error| log::warn!("no pads: {error}")).ok();
        let mut hub = Hub::new(System::CURRENT);
        // Pads that are there from the start announce nothing.
        for (id, gamepad) in gilrs.iter().flat_map(Gilrs::gamepads) {
            hub.connect(DeviceId(id.into()), &identify(gamepad));
        }
        Self { gilrs, hub }
    }

    /// Passes on what has happened since the last call, and returns whether a pad was played with.
    pub fn poll(&mut self, port: &mut GamePort, is_in_background: bool) -> bool {
        let Some(gilrs) = &mut self.gilrs else { return false };
        self.hub.set_in_background(is_in_background, port);
        // This comes before the events, so that a socket stays empty for a frame when its pad is
        // pulled out, and the game pauses.
        self.hub.fill_sockets(port);
        let mut is_played_with = false;
        while let Some(news) = gilrs.next_event() {
            let id = DeviceId(news.id.into());
            match news.event {
                EventType::Connected => self.hub.connect(id, &identify(gilrs.gamepad(news.id))),
                EventType::Disconnected => self.hub.disconnect(id, port),
                other => {
                    let Some(event) = input_event(other) else { continue };
                    log::trace!("pad {}: {event:?}", id.0);
                    is_played_with |= self.hub.deliver(id, event, port);
                }
            }
        }
        is_played_with
    }
}

fn identify(gamepad: Gamepad<'_>) -> Identity {
    Identity {
        id: gamepad.uuid(),
        name: gamepad.name().to_owned(),
        vendor: gamepad.vendor_id().unwrap_or_default(),
        product: gamepad.product_id().unwrap_or_default(),
        is_mapped: gamepad.mapping_source() == MappingSource::SdlMappings,
    }
}

fn input_event(event: EventType) -> Option<Event> {
    let plain = |code: gilrs::ev::Code| Code(code.into_u32());
    match event {
        EventType::AxisChanged(axis, value, code) => Some(Event::Axis(axis, plain(code), value)),
        EventType::ButtonPressed(button, code) => Some(Event::Press(button, plain(code), true)),
        EventType::ButtonReleased(button, code) => Some(Event::Press(button, plain(code), false)),
        EventType::ButtonChanged(button, pressure, code) => {
            Some(Event::Pressure(button, plain(code), pressure))
        }
        _ => None,
    }
}
