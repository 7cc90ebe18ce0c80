//! The host's end of a network line. It listens for as long as the line lives, and no longer.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::time::Instant;

use super::addresses;
use super::caller::Caller;
use super::door::{Door, Seat};
use super::porch::Porch;
use crate::link::errands::Errands;
use crate::link::network::Socket;
use crate::link::network::conversation::{Conversation, Ending};
use crate::link::network::message::Message;
use crate::ui::switchboard::{Code, End, Hosting, LineState, LineTrouble, Stage, Transport};

pub struct Host {
    /// Gone once the line has ended.
    porch: Option<Porch>,
    door: Door,
    guest: Option<Conversation>,
    /// Whether a guest has sent a packet. Until then, a drop frees the seat: the guest may never
    /// have been given its ticket.
    has_begun: bool,
    state: LineState,
    inbox: VecDeque<Vec<u8>>,
    hosting: Hosting,
}

impl Host {
    pub fn listen(
        address: SocketAddr,
        code: Code,
        page: Option<PathBuf>,
        errands: Errands,
    ) -> Result<Self, LineTrouble> {
        let trouble = |error: io::Error| match error.kind() {
            ErrorKind::AddrInUse => LineTrouble::PortInUse(address.port()),
            kind => {
                LineTrouble::CannotListen { address: address.to_string(), cause: kind.to_string() }
            }
        };
        let listener = TcpListener::bind(address).map_err(trouble)?;
        listener.set_nonblocking(true).map_err(trouble)?;
        let addresses = addresses::reaching(listener.local_addr().map_err(trouble)?);
        let page = page.filter(|page| page.is_file());
        Ok(Self {
            hosting: Hosting { addresses, serves_page: page.is_some() },
            porch: Some(Porch::new(listener, page, errands)),
            door: Door::new(code),
            guest: None,
            has_begun: false,
            state: LineState::Calling(Stage::Listening),
            inbox: VecDeque::new(),
        })
    }

    /// [`Transport::poll`], at a given time.
    pub fn poll_at(&mut self, now: Instant) -> LineState {
        self.converse(now);
        if let Some(porch) = &mut self.porch {
            porch.poll(now);
        }
        while let Some(porch) = &mut self.porch
            && let Some(caller) = porch.next_to_answer(&self.door, now)
        {
            self.answer(caller, now);
        }
        self.state.clone()
    }

    fn converse(&mut self, now: Instant) {
        let Some(guest) = &mut self.guest else { return };
        let outcome = guest.poll(&mut self.inbox, now);
        if !self.inbox.is_empty() {
            self.has_begun = true;
        }
        let Err(ending) = outcome else { return };
        self.guest = None;
        match ending {
            Ending::Goodbye => self.close(LineTrouble::OtherSideLeft),
            Ending::Dropped(outage) if self.has_begun => self.state = LineState::Dropped(outage),
            Ending::Dropped(_) => self.state = LineState::Calling(Stage::Listening),
        }
    }

    fn answer(&mut self, caller: Caller, now: Instant) {
        let from = caller.ip;
        let Some((knock, mut connection)) = caller.into_knock() else { return };
        let seat = if self.guest.is_some() || self.has_begun { Seat::Taken } else { Seat::Free };
        match self.door.answer(&knock, from, seat, now) {
            Ok(ticket) => {
                connection.send(&Message::Welcome(ticket).encode());
                self.guest = Some(Conversation::new(connection, now));
                self.state = LineState::Open;
            }
            Err(refusal) => connection.send(&Message::Refused(refusal).encode()),
        }
    }

    fn close(&mut self, why: LineTrouble) {
        self.porch = None;
        self.state = LineState::Failed(why);
    }
}

impl Transport for Host {
    fn poll(&mut self) -> LineState {
        self.poll_at(Instant::now())
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.inbox.pop_front()
    }

    fn is_ready_to_send(&self) -> bool {
        self.guest.as_ref().is_some_and(Conversation::is_ready_to_send)
    }

    fn send(&mut self, packet: &[u8]) {
        if let Some(guest) = &mut self.guest {
            guest.send(packet);
        }
    }

    fn hang_up(&mut self) {
        if let Some(guest) = self.guest.take() {
            guest.leave();
        }
        self.close(LineTrouble::HungUp);
    }

    fn end(&self) -> Option<End> {
        Some(End::Host)
    }

    fn hosting(&self) -> Option<&Hosting> {
        Some(&self.hosting)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.hang_up();
    }
}
