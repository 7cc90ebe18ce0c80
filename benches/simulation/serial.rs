//! One direction of a noisy call at 2400 bps.

use std::collections::VecDeque;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use retrace_hal::clock::Frames;

use super::{Chance, Line};

/// Ten bits: eight, a start and a stop.
const BYTE_TIME: Duration = Duration::from_micros(4167);
const LATENCY: Duration = Duration::from_millis(75);
const DAMAGED_BYTES: f64 = 0.001;
/// At least what the serial transport adds to a packet: so many bytes, and an escape for every so
/// many.
const FRAMING_BYTES: usize = 6;
const BYTES_PER_ESCAPE: usize = 20;

pub struct Serial {
    pub bytes_sent: usize,
    pub packets_damaged: usize,
    chance: Chance,
    free_at: Duration,
    /// The last packet's end was damaged, so the next one runs into it.
    is_end_lost: bool,
    on_the_way: VecDeque<(Duration, Vec<u8>)>,
}

impl Serial {
    pub fn pair(seed: u64) -> [Self; 2] {
        [seed, !seed].map(|seed| Self {
            bytes_sent: 0,
            packets_damaged: 0,
            chance: Chance::seed_from_u64(seed),
            free_at: Duration::ZERO,
            is_end_lost: false,
            on_the_way: VecDeque::new(),
        })
    }
}

impl Line for Serial {
    fn is_ready(&self, now: Duration) -> bool {
        self.free_at < now + Frames(1).duration()
    }

    fn send(&mut self, now: Duration, mut packet: Vec<u8>) {
        let bytes = packet.len() + FRAMING_BYTES + packet.len() / BYTES_PER_ESCAPE;
        self.bytes_sent += bytes;
        self.free_at = self.free_at.max(now) + BYTE_TIME * bytes as u32;

        let mut is_damaged = self.is_end_lost;
        for _ in 1..bytes {
            is_damaged |= self.chance.random_bool(DAMAGED_BYTES);
        }
        self.is_end_lost = self.chance.random_bool(DAMAGED_BYTES);
        if is_damaged || self.is_end_lost {
            self.packets_damaged += 1;
            let place = self.chance.random_range(0..packet.len());
            packet[place] ^= self.chance.random_range(1..=u8::MAX);
        }
        self.on_the_way.push_back((self.free_at + LATENCY, packet));
    }

    fn receive(&mut self, now: Duration) -> Vec<Vec<u8>> {
        let count = self.on_the_way.partition_point(|(arrival, _)| *arrival <= now);
        self.on_the_way.drain(..count).map(|(_, packet)| packet).collect()
    }
}
