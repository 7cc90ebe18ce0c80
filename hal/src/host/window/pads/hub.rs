//! Shares the game port's two sockets among any number of pads and sticks. Those that a player has
//! used come first.

use super::change::Change;
use super::device::Device;
use super::event::{Event, translate};
use super::identity::Identity;
use crate::host::window::system::System;
use crate::joystick::{Button, GamePort, Socket};

/// gilrs's number for a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceId(pub usize);

struct Connection {
    id: DeviceId,
    device: Device,
    socket: Option<Socket>,
}

pub struct Hub {
    system: System,
    /// In the order in which they came.
    connections: Vec<Connection>,
    /// Another window has the focus, so what the player does is not meant for this one.
    is_in_background: bool,
}

impl Hub {
    pub fn new(system: System) -> Self {
        Self { system, connections: Vec::new(), is_in_background: false }
    }

    /// Adds a device. It gets a socket from the next [`fill_sockets`](Self::fill_sockets).
    pub fn connect(&mut self, id: DeviceId, identity: &Identity) {
        if self.index_of(id).is_some() {
            return;
        }
        let device = Device::new(identity.model(self.system), identity.layout(self.system));
        log::info!(
            "pad {:?} ({:04x}:{:04x}) is connected; its layout is {:?}",
            identity.name,
            identity.vendor,
            identity.product,
            device.layout
        );
        self.connections.push(Connection { id, device, socket: None });
    }

    pub fn disconnect(&mut self, id: DeviceId, port: &mut GamePort) {
        let Some(index) = self.index_of(id) else { return };
        let gone = self.connections.remove(index);
        log::info!("pad {:?} is gone", gone.device.model.name);
        if let Some(socket) = gone.socket {
            port.unplug(socket);
        }
    }

    /// Gives each empty socket to a device that has none, and first to one that has been used.
    pub fn fill_sockets(&mut self, port: &mut GamePort) {
        for socket in Socket::ALL {
            if self.holder_of(socket).is_some() {
                continue;
            }
            let is_waiting = |it: &Connection| it.socket.is_none();
            let used = self.connections.iter().position(|it| is_waiting(it) && it.device.is_used());
            if let Some(index) = used.or(self.connections.iter().position(is_waiting)) {
                self.seat(index, Some(socket), port);
            }
        }
    }

    /// Lets go of everything when another window takes the focus, since pads know nothing of focus.
    pub fn set_in_background(&mut self, is_in_background: bool, port: &mut GamePort) {
        if is_in_background == self.is_in_background {
            return;
        }
        self.is_in_background = is_in_background;
        for connection in &self.connections {
            self.update_joystick(connection, port);
        }
    }

    /// Passes an event on to the port, and returns whether it shows that a player is at the pad.
    pub fn deliver(&mut self, id: DeviceId, event: Event, port: &mut GamePort) -> bool {
        let Some(index) = self.index_of(id) else { return false };
        let device = &mut self.connections[index].device;
        let Some(change) = translate(self.system, device.layout, event) else { return false };
        // The axes are followed even in the background, to be right when the focus returns.
        let was_used = device.is_used();
        let is_by_hand = device.apply(change);
        if is_by_hand && !was_used {
            self.promote(index, port);
        }
        if self.is_in_background {
            return false;
        }
        let connection = &self.connections[index];
        let Some(joystick) = connection.socket.and_then(|socket| port.stick_mut(socket)) else {
            return false;
        };
        match change {
            Change::Button(button, down) => joystick.set_button(button, down),
            _ => connection.device.steer(joystick),
        }
        is_by_hand
    }

    /// A device that is used for the first time changes places with the first that never was.
    fn promote(&mut self, index: usize, port: &mut GamePort) {
        let own_socket = self.connections[index].socket;
        for socket in Socket::ALL {
            if own_socket == Some(socket) {
                return;
            }
            let Some(holder) = self.holder_of(socket) else { continue };
            if !self.connections[holder].device.is_used() {
                self.seat(holder, own_socket, port);
                self.seat(index, Some(socket), port);
                return;
            }
        }
    }

    /// Plugs a device into `socket`, in place of what was there. With `None` it waits for one.
    fn seat(&mut self, index: usize, socket: Option<Socket>, port: &mut GamePort) {
        self.connections[index].socket = socket;
        let Some(socket) = socket else { return };
        let connection = &self.connections[index];
        log::info!("pad {:?} is joystick {socket:?}", connection.device.model.name);
        port.unplug(socket);
        port.plug(socket, connection.device.model.clone());
        self.update_joystick(connection, port);
    }

    /// Brings a device's joystick up to date, after a change of socket or of focus.
    fn update_joystick(&self, connection: &Connection, port: &mut GamePort) {
        let Some(joystick) = connection.socket.and_then(|socket| port.stick_mut(socket)) else {
            return;
        };
        if !self.is_in_background {
            return connection.device.steer(joystick);
        }
        joystick.set_steering([false; 2]);
        for button in Button::NUMBERED.into_iter().chain([Button::Back]) {
            joystick.set_button(button, false);
        }
    }

    fn index_of(&self, id: DeviceId) -> Option<usize> {
        self.connections.iter().position(|connection| connection.id == id)
    }

    fn holder_of(&self, socket: Socket) -> Option<usize> {
        self.connections.iter().position(|connection| connection.socket == Some(socket))
    }
}
