//! The host's listening socket, and the callers who are not yet admitted.

use std::cmp::Reverse;
use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::time::Instant;

use super::caller::Caller;
use super::door::Door;
use crate::link::errands::Errands;

const MOST_CALLERS: usize = 64;
/// Few enough that a newcomer has time to knock before a flood can push it out again.
const MOST_ARRIVALS_A_FRAME: usize = 4;

pub struct Porch {
    listener: TcpListener,
    page: Option<PathBuf>,
    /// The oldest is first.
    callers: Vec<Caller>,
    errands: Errands,
}

impl Porch {
    /// The listener must be non-blocking.
    pub fn new(listener: TcpListener, page: Option<PathBuf>, errands: Errands) -> Self {
        Self { listener, page, callers: Vec::new(), errands }
    }

    pub fn poll(&mut self, now: Instant) {
        for _ in 0..MOST_ARRIVALS_A_FRAME {
            let Ok((stream, from)) = self.listener.accept() else { break };
            if let Ok(caller) = Caller::new(stream, from.ip(), now) {
                self.make_room();
                self.callers.push(caller);
            }
        }
        let advance = |caller: Caller| caller.advance(self.page.as_deref(), &self.errands, now);
        self.callers = self.callers.drain(..).filter_map(advance).collect();
    }

    /// Takes the caller whose knock is to be answered next. Among equals, that is the oldest.
    pub fn next_to_answer(&mut self, door: &Door, now: Instant) -> Option<Caller> {
        let turn_and_place = |(place, caller): (usize, &Caller)| {
            Some((door.turn(caller.knock()?, caller.ip, now)?, place))
        };
        let (_turn, place) = self.callers.iter().enumerate().filter_map(turn_and_place).min()?;
        Some(self.callers.remove(place))
    }

    /// A newcomer is never turned away, or idle connections could keep the real guest out. The
    /// address with the most connections loses its oldest.
    fn make_room(&mut self) {
        if self.callers.len() < MOST_CALLERS {
            return;
        }
        let crowd = |ip: IpAddr| self.callers.iter().filter(|caller| caller.ip == ip).count();
        let places = 0..self.callers.len();
        if let Some(place) = places.min_by_key(|&place| Reverse(crowd(self.callers[place].ip))) {
            self.callers.remove(place);
        }
    }
}

impl Drop for Porch {
    fn drop(&mut self) {
        for caller in self.callers.drain(..) {
            caller.dismiss(&self.errands);
        }
    }
}
