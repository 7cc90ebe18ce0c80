//! The guest's end of a network line: it dials, knocks, and after a drop dials again.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use super::conversation::{Conversation, Ending};
use super::message::{Knock, Message, Refusal, Ticket};
use super::socket::{Socket, SocketState};
use crate::ui::switchboard::{
    Address, Code, End, LineState, LineTrouble, Outage, Stage, Transport,
};

/// A code may wait its turn behind strangers' wrong ones.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);
/// A ticket never waits, and a fresh try finds a mended network sooner than TCP's own retries do.
const REDIAL_PATIENCE: Duration = Duration::from_secs(4);
const REST_BETWEEN_TRIES: Duration = Duration::from_millis(400);
/// A crowded host may close a connection without a word.
const FIRST_TRIES: u32 = 4;

/// Starts one connection, without blocking.
pub type Dialler = Box<dyn FnMut(&Address) -> Box<dyn Socket>>;

pub struct Guest {
    address: Address,
    code: Code,
    dial: Dialler,
    phase: Phase,
    tries: u32,
    ticket: Option<Ticket>,
    last_outage: Option<Outage>,
    inbox: VecDeque<Vec<u8>>,
}

enum Phase {
    ReadyToDial,
    Dialling(Try),
    Knocking(Try),
    Resting { until: Instant },
    Seated(Conversation),
    Failed(LineTrouble),
}

struct Try {
    socket: Box<dyn Socket>,
    deadline: Instant,
}

impl Guest {
    pub fn new(address: Address, code: Code, dial: Dialler) -> Self {
        Self {
            address,
            code,
            dial,
            phase: Phase::ReadyToDial,
            tries: 0,
            ticket: None,
            last_outage: None,
            inbox: VecDeque::new(),
        }
    }

    /// [`Transport::poll`], at a given time.
    pub fn poll_at(&mut self, now: Instant) -> LineState {
        self.phase = match std::mem::replace(&mut self.phase, Phase::ReadyToDial) {
            Phase::ReadyToDial => self.start_try(now),
            Phase::Dialling(attempt) => self.await_connection(attempt, now),
            Phase::Knocking(attempt) => self.await_answer(attempt, now),
            Phase::Resting { until } if now >= until => Phase::ReadyToDial,
            Phase::Seated(conversation) => self.converse(conversation, now),
            unchanged @ (Phase::Resting { .. } | Phase::Failed(_)) => unchanged,
        };
        match (&self.phase, self.last_outage) {
            (Phase::Seated(_), _) => LineState::Open,
            (Phase::Failed(trouble), _) => LineState::Failed(trouble.clone()),
            (_, Some(outage)) => LineState::Dropped(outage),
            (_, None) => LineState::Calling(Stage::Connecting),
        }
    }

    fn start_try(&mut self, now: Instant) -> Phase {
        self.tries = self.tries.saturating_add(1);
        let patience = if self.ticket.is_some() { REDIAL_PATIENCE } else { FIRST_PATIENCE };
        Phase::Dialling(Try { socket: (self.dial)(&self.address), deadline: now + patience })
    }

    fn await_connection(&self, mut attempt: Try, now: Instant) -> Phase {
        match attempt.socket.state() {
            SocketState::Open => {
                let knock = match self.ticket {
                    Some(ticket) => Knock::WithTicket(ticket),
                    None => Knock::WithCode(self.code.clone()),
                };
                attempt.socket.send(&Message::Knock(knock).encode());
                Phase::Knocking(attempt)
            }
            SocketState::Closed(cause) => self.after_failed_try(cause, now),
            SocketState::Connecting if now < attempt.deadline => Phase::Dialling(attempt),
            SocketState::Connecting => self.after_failed_try(Some(self.nobody_there()), now),
        }
    }

    fn await_answer(&mut self, mut attempt: Try, now: Instant) -> Phase {
        let state = attempt.socket.state();
        let Some(answer) = attempt.socket.receive() else {
            return match state {
                SocketState::Closed(cause) => self.after_failed_try(cause, now),
                _ if now < attempt.deadline => Phase::Knocking(attempt),
                _ => self.after_failed_try(Some(self.nobody_there()), now),
            };
        };
        match Message::decode(&answer) {
            Some(Message::Welcome(ticket)) => {
                self.ticket = Some(ticket);
                Phase::Seated(Conversation::new(attempt.socket, now))
            }
            Some(Message::Refused(refusal)) => Phase::Failed(match refusal {
                Refusal::AnotherVersion => LineTrouble::AnotherVersion,
                Refusal::WrongCode => LineTrouble::WrongCode,
                Refusal::MatchFull => LineTrouble::MatchFull,
                Refusal::UnknownTicket => LineTrouble::OtherSideLeft,
            }),
            _ => Phase::Failed(LineTrouble::NotRetrace),
        }
    }

    /// A guest that has a seat never gives up. A new one does as soon as it knows the cause.
    fn after_failed_try(&self, cause: Option<LineTrouble>, now: Instant) -> Phase {
        let may_be_crowded = cause.is_none() && self.tries < FIRST_TRIES;
        if self.ticket.is_some() || may_be_crowded {
            return Phase::Resting { until: now + REST_BETWEEN_TRIES };
        }
        Phase::Failed(cause.unwrap_or_else(|| self.nobody_there()))
    }

    fn converse(&mut self, mut conversation: Conversation, now: Instant) -> Phase {
        match conversation.poll(&mut self.inbox, now) {
            Ok(()) => Phase::Seated(conversation),
            Err(Ending::Goodbye) => Phase::Failed(LineTrouble::OtherSideLeft),
            Err(Ending::Dropped(outage)) => {
                self.last_outage = Some(outage);
                Phase::Resting { until: now + REST_BETWEEN_TRIES }
            }
        }
    }

    fn nobody_there(&self) -> LineTrouble {
        LineTrouble::NobodyThere(self.address.clone())
    }
}

impl Transport for Guest {
    fn poll(&mut self) -> LineState {
        self.poll_at(Instant::now())
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.inbox.pop_front()
    }

    fn is_ready_to_send(&self) -> bool {
        matches!(&self.phase, Phase::Seated(conversation) if conversation.is_ready_to_send())
    }

    fn send(&mut self, packet: &[u8]) {
        if let Phase::Seated(conversation) = &mut self.phase {
            conversation.send(packet);
        }
    }

    fn hang_up(&mut self) {
        let hung_up = Phase::Failed(LineTrouble::HungUp);
        if let Phase::Seated(conversation) = std::mem::replace(&mut self.phase, hung_up) {
            conversation.leave();
        }
    }

    fn end(&self) -> Option<End> {
        Some(End::Guest)
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.hang_up();
    }
}
