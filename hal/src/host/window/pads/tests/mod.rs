//! Pads on every system, from gilrs's events to what a program reads.

mod database;
mod devices;

use super::event::Event;
use super::hub::{DeviceId, Hub};
use super::identity::Identity;
use crate::host::window::system::System;
use crate::joystick::{Button, Count, GamePort, Socket};

const CENTRE: [i32; 2] = [0, 0];
const LEFT: [i32; 2] = [-1, 0];
const RIGHT: [i32; 2] = [1, 0];
const UP: [i32; 2] = [0, -1];
const DOWN: [i32; 2] = [0, 1];

/// A game port with devices on it, which are numbered from 0.
struct Desk {
    hub: Hub,
    port: GamePort,
}

impl Desk {
    fn new(system: System, devices: &[Identity]) -> Self {
        let mut desk = Self { hub: Hub::new(system), port: GamePort::default() };
        for (number, identity) in devices.iter().enumerate() {
            desk.hub.connect(DeviceId(number), identity);
        }
        desk.hub.fill_sockets(&mut desk.port);
        desk
    }

    /// Runs a frame in which a device sent `events`. Returns whether it was played with.
    fn frame(&mut self, device: usize, events: &[Event]) -> bool {
        let mut is_played_with = false;
        for &event in events {
            is_played_with |= self.hub.deliver(DeviceId(device), event, &mut self.port);
        }
        self.port.latch();
        is_played_with
    }

    /// The way that the first joystick steers, as -1, 0 or 1 on each axis.
    fn direction(&self) -> [i32; 2] {
        // Half of the 550 counts from an ideal stick's centre to its end.
        const HALF_THROW: i32 = 275;
        let stick = self.port.stick(Socket::A).unwrap();
        [0, 1].map(|axis| {
            let throw = i32::from(stick.counts()[axis].0) - i32::from(Count::CENTRE.0);
            if stick.steering()[axis] && throw.abs() > HALF_THROW { throw.signum() } else { 0 }
        })
    }

    /// The buttons that are held on the first joystick.
    fn held(&self) -> Vec<Button> {
        let stick = self.port.stick(Socket::A).unwrap();
        let all = Button::NUMBERED.into_iter().chain([Button::Back]);
        all.filter(|&button| stick.is_down(button)).collect()
    }

    /// The names of the devices in the two sockets.
    fn seated(&self) -> [&str; 2] {
        Socket::ALL.map(|socket| self.port.stick(socket).map_or("", |stick| &stick.model().name))
    }
}
