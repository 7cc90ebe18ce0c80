//! A socket once the guest is seated. Both ends treat it alike.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::message::Message;
use super::socket::{Socket, SocketState};
use crate::ui::switchboard::{LONGEST_SILENCE, MAX_PACKET, MOST_WAITING_PACKETS, Outage};

/// The rest stay in the socket, which slows their sender down.
const MOST_MESSAGES_A_FRAME: usize = 32;

const STILL_HERE_EVERY: Duration = Duration::from_secs(1);

pub enum Ending {
    Dropped(Outage),
    Goodbye,
}

pub struct Conversation {
    socket: Box<dyn Socket>,
    /// The time of the last poll.
    now: Instant,
    last_heard: Instant,
    last_said: Instant,
}

impl Conversation {
    pub fn new(socket: Box<dyn Socket>, now: Instant) -> Self {
        Self { socket, now, last_heard: now, last_said: now }
    }

    /// Adds the packets that have come to `inbox`.
    pub fn poll(&mut self, inbox: &mut VecDeque<Vec<u8>>, now: Instant) -> Result<(), Ending> {
        self.now = now;
        self.listen(inbox)?;
        if now - self.last_said >= STILL_HERE_EVERY {
            self.say(&Message::StillHere);
        }
        Ok(())
    }

    fn listen(&mut self, inbox: &mut VecDeque<Vec<u8>>) -> Result<(), Ending> {
        let state = self.socket.state();
        let room = MOST_WAITING_PACKETS - inbox.len();
        for _ in 0..room.min(MOST_MESSAGES_A_FRAME) {
            // The line is judged only when all is read, so a stall on this side is no silence.
            let Some(bytes) = self.socket.receive() else { return self.judge(&state) };
            self.last_heard = self.now;
            match Message::decode(&bytes) {
                Some(Message::Packet(packet)) => inbox.push_back(packet),
                Some(Message::StillHere) => {}
                Some(Message::Goodbye) => return Err(Ending::Goodbye),
                _ => return Err(Ending::Dropped(Outage::Cut)),
            }
        }
        Ok(())
    }

    fn judge(&self, state: &SocketState) -> Result<(), Ending> {
        if *state != SocketState::Open {
            return Err(Ending::Dropped(Outage::Cut));
        }
        if self.now - self.last_heard >= LONGEST_SILENCE {
            return Err(Ending::Dropped(Outage::Silence));
        }
        Ok(())
    }

    pub fn is_ready_to_send(&self) -> bool {
        !self.socket.is_backed_up()
    }

    pub fn send(&mut self, packet: &[u8]) {
        if packet.len() <= MAX_PACKET {
            self.say(&Message::Packet(packet.to_vec()));
        }
    }

    pub fn leave(mut self) {
        self.say(&Message::Goodbye);
        self.socket.close_gently();
    }

    fn say(&mut self, message: &Message) {
        self.socket.send(&message.encode());
        self.last_said = self.now;
    }
}
