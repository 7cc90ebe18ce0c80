//! Who may have the host's one seat, and whose code is looked at next.
//!
//! Wrong codes ban nobody: a stranger may share the real guest's address, behind a router or as a
//! web page on the guest's computer. They slow guessing down, and send the guesser to the back.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::link::network::message::{Knock, Refusal, Ticket};
use crate::ui::switchboard::{Code, unguessable};

/// After a wrong code no code is looked at for this long, not even the right one.
pub const PAUSE_AFTER_WRONG_CODE: Duration = Duration::from_millis(100);
const WRONG_CODES_REMEMBERED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Free,
    Taken,
}

/// A knock's place in the queue. The least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    AtOnce,
    AfterWrongCodes(usize),
}

pub struct Door {
    code: Code,
    ticket: Option<Ticket>,
    paused_until: Option<Instant>,
    /// Where the latest wrong codes came from.
    guessers: VecDeque<IpAddr>,
}

impl Door {
    pub fn new(code: Code) -> Self {
        Self { code, ticket: None, paused_until: None, guessers: VecDeque::new() }
    }

    /// Gives nothing if the knock cannot be answered yet.
    pub fn turn(&self, knock: &Knock, from: IpAddr, now: Instant) -> Option<Turn> {
        // A ticket is too long to guess, so a guest who is coming back never waits.
        let Knock::WithCode(_) = knock else { return Some(Turn::AtOnce) };
        if self.paused_until.is_some_and(|until| now < until) {
            return None;
        }
        Some(Turn::AfterWrongCodes(self.guessers.iter().filter(|&&ip| ip == from).count()))
    }

    pub fn answer(
        &mut self,
        knock: &Knock,
        from: IpAddr,
        seat: Seat,
        now: Instant,
    ) -> Result<Ticket, Refusal> {
        match knock {
            Knock::OtherVersion(_) => Err(Refusal::AnotherVersion),
            // The seat may still look taken, if the guest noticed the drop first.
            Knock::WithTicket(ticket) if self.ticket == Some(*ticket) => Ok(*ticket),
            Knock::WithTicket(_) => Err(Refusal::UnknownTicket),
            Knock::WithCode(code) if *code != self.code => {
                self.note_wrong_code(from, now);
                Err(Refusal::WrongCode)
            }
            Knock::WithCode(_) if seat == Seat::Taken => Err(Refusal::MatchFull),
            Knock::WithCode(_) => Ok(*self.ticket.insert(Ticket(unguessable()))),
        }
    }

    fn note_wrong_code(&mut self, from: IpAddr, now: Instant) {
        self.paused_until = Some(now + PAUSE_AFTER_WRONG_CODE);
        if self.guessers.len() == WRONG_CODES_REMEMBERED {
            self.guessers.pop_front();
        }
        self.guessers.push_back(from);
    }
}
