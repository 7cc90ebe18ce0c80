//! One direction of a TCP connection over a path with a round trip of 150 ms, which loses 5% of
//! the segments and 5% of the acknowledgements.
//!
//! Nothing is lost to the program. Instead a lost segment holds up all that follow it until it has
//! been sent again, and makes the sender slow down as Reno does.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::{Chance, Line};

const LOSS: f64 = 0.05;
const ONE_WAY_MS: Range<u64> = 55..96;
/// A segment counts as lost after a round trip and a quarter, if a later one has got through.
const OVERTAKEN_AFTER: Duration = Duration::from_millis(188);
/// A round trip and Linux's least margin of 200 ms. It doubles each time that it runs out.
const FIRST_TIMEOUT: Duration = Duration::from_millis(350);
/// In segments.
const FIRST_WINDOW: f64 = 10.0;
const LEAST_WINDOW: f64 = 2.0;
/// A masked WebSocket frame's header, and a byte for the transport.
const FRAMING_BYTES: usize = 7;
/// IPv4, and TCP with timestamps.
const HEADER_BYTES: usize = 52;

/// How the sender finds out that a segment was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    /// From the acknowledgements of later segments (RACK), or else by a timeout.
    Selective,
    /// By a timeout alone.
    Timeout,
}

/// The packets that were written since the segment before.
type Payload = Vec<Vec<u8>>;

struct InFlight {
    payload: Payload,
    last_sent: Duration,
}

/// It says all that the receiver had, so a later one makes up for one that is lost.
struct Acknowledgement {
    arrival: Duration,
    all_before: u64,
    beyond: Vec<u64>,
    /// When the segment that drew it was sent.
    echo: Duration,
}

struct Segment {
    arrival: Duration,
    sent: Duration,
    number: u64,
    payload: Payload,
}

pub struct Tcp {
    /// What the program wrote, with its framing.
    pub bytes_written: usize,
    /// With headers, repeats and an acknowledgement for every segment.
    pub bytes_on_the_path: usize,
    recovery: Recovery,
    chance: Chance,

    unsent: Payload,
    next_number: u64,
    in_flight: BTreeMap<u64, InFlight>,
    window: f64,
    timeout: Duration,
    /// When the latest segment that is known to have arrived was sent.
    latest_echo: Duration,

    segments: Vec<Segment>,
    acknowledgements: Vec<Acknowledgement>,

    awaited: u64,
    out_of_order: BTreeMap<u64, Payload>,
    readable: VecDeque<Vec<u8>>,
}

impl Tcp {
    pub fn pair(seed: u64, recovery: Recovery) -> [Self; 2] {
        [seed, !seed].map(|seed| Self {
            bytes_written: 0,
            bytes_on_the_path: 0,
            recovery,
            chance: Chance::seed_from_u64(seed),
            unsent: Vec::new(),
            next_number: 0,
            in_flight: BTreeMap::new(),
            window: FIRST_WINDOW,
            timeout: FIRST_TIMEOUT,
            latest_echo: Duration::ZERO,
            segments: Vec::new(),
            acknowledgements: Vec::new(),
            awaited: 0,
            out_of_order: BTreeMap::new(),
            readable: VecDeque::new(),
        })
    }

    /// When something that is sent `now` arrives, unless it is lost.
    fn cross(&mut self, now: Duration) -> Option<Duration> {
        if self.chance.random_bool(LOSS) {
            return None;
        }
        Some(now + Duration::from_millis(self.chance.random_range(ONE_WAY_MS)))
    }

    fn transmit(&mut self, now: Duration, number: u64, payload: Payload) {
        let bytes: usize = payload.iter().map(|packet| packet.len() + FRAMING_BYTES).sum();
        self.bytes_on_the_path += HEADER_BYTES + bytes;
        if let Some(arrival) = self.cross(now) {
            self.segments.push(Segment { arrival, sent: now, number, payload: payload.clone() });
        }
        self.in_flight.insert(number, InFlight { payload, last_sent: now });
    }

    fn send_what_the_window_allows(&mut self, now: Duration) {
        if !self.unsent.is_empty() && self.in_flight.len() < self.window as usize {
            let payload = std::mem::take(&mut self.unsent);
            self.transmit(now, self.next_number, payload);
            self.next_number += 1;
        }
    }

    fn take_segments(&mut self, now: Duration) {
        let arrived: Vec<Segment> = self.segments.extract_if(.., |it| it.arrival <= now).collect();
        for segment in arrived {
            if segment.number >= self.awaited {
                self.out_of_order.insert(segment.number, segment.payload);
            }
            while let Some(payload) = self.out_of_order.remove(&self.awaited) {
                self.readable.extend(payload);
                self.awaited += 1;
            }
            self.bytes_on_the_path += HEADER_BYTES;
            if let Some(arrival) = self.cross(segment.arrival) {
                self.acknowledgements.push(Acknowledgement {
                    arrival,
                    all_before: self.awaited,
                    beyond: self.out_of_order.keys().copied().collect(),
                    echo: segment.sent,
                });
            }
        }
    }

    fn take_acknowledgements(&mut self, now: Duration) {
        for heard in self.acknowledgements.extract_if(.., |it| it.arrival <= now) {
            let before = self.in_flight.len();
            self.in_flight
                .retain(|number, _| *number >= heard.all_before && !heard.beyond.contains(number));
            self.latest_echo = self.latest_echo.max(heard.echo);
            let delivered = before - self.in_flight.len();
            if delivered > 0 {
                self.timeout = FIRST_TIMEOUT;
                self.window = (self.window + delivered as f64 / self.window).min(FIRST_WINDOW);
            }
        }
    }

    fn repeat_a_lost_segment(&mut self, now: Duration) {
        let oldest = self.in_flight.iter().min_by_key(|(_, segment)| segment.last_sent);
        let Some((&number, segment)) = oldest else { return };
        let age = now - segment.last_sent;
        let is_overtaken = segment.last_sent < self.latest_echo && age >= OVERTAKEN_AFTER;
        let payload = segment.payload.clone();
        if is_overtaken && self.recovery == Recovery::Selective {
            self.window = (self.window / 2.0).max(LEAST_WINDOW);
        } else if age >= self.timeout {
            self.timeout *= 2;
            self.window = 1.0;
        } else {
            return;
        }
        self.transmit(now, number, payload);
    }
}

impl Line for Tcp {
    /// The system's buffer never fills at these rates.
    fn is_ready(&self, _: Duration) -> bool {
        true
    }

    fn send(&mut self, now: Duration, packet: Vec<u8>) {
        self.bytes_written += packet.len() + FRAMING_BYTES;
        self.unsent.push(packet);
        self.send_what_the_window_allows(now);
    }

    fn receive(&mut self, now: Duration) -> Vec<Vec<u8>> {
        self.take_segments(now);
        self.take_acknowledgements(now);
        self.repeat_a_lost_segment(now);
        self.send_what_the_window_allows(now);
        self.readable.drain(..).collect()
    }
}
