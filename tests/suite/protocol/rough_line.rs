//! A line in memory that can delay, reorder, lose, repeat and damage packets, and be cut.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use retrace_hal::clock::Frames;

use super::simulation::{Chance, Line};

/// The shares are of all packets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faults {
    pub least_delay: u64,
    /// Each packet takes up to so many frames more.
    pub jitter: u64,
    pub lost: f64,
    pub repeated: f64,
    pub damaged: f64,
}

pub struct RoughLine {
    pub is_cut: bool,
    /// It takes a packet only so often.
    pub gap: Frames,
    /// Every packet that it was given, with the time.
    pub log: Vec<(Duration, Vec<u8>)>,
    faults: Faults,
    chance: Chance,
    on_the_way: Vec<(Duration, Vec<u8>)>,
}

impl RoughLine {
    pub fn pair(faults: Faults, seed: u64) -> [Self; 2] {
        [seed, !seed].map(|seed| Self {
            is_cut: false,
            gap: Frames(0),
            log: Vec::new(),
            faults,
            chance: Chance::seed_from_u64(seed),
            on_the_way: Vec::new(),
        })
    }

    pub fn delaying(frames: u64) -> [Self; 2] {
        Self::pair(Faults { least_delay: frames, ..Faults::default() }, 0)
    }

    fn carry(&mut self, now: Duration, mut packet: Vec<u8>) {
        if self.is_cut || self.chance.random_bool(self.faults.lost) {
            return;
        }
        if self.chance.random_bool(self.faults.damaged) {
            let place = self.chance.random_range(0..packet.len());
            if self.chance.random() {
                packet[place] ^= self.chance.random_range(1..=u8::MAX);
            } else {
                packet.truncate(place);
            }
        }
        let delay = self.faults.least_delay + self.chance.random_range(0..=self.faults.jitter);
        self.on_the_way.push((now + Frames(delay).duration(), packet));
    }
}

impl Line for RoughLine {
    fn is_ready(&self, now: Duration) -> bool {
        self.log.last().is_none_or(|(sent, _)| now >= *sent + self.gap.duration())
    }

    fn send(&mut self, now: Duration, packet: Vec<u8>) {
        self.log.push((now, packet.clone()));
        if self.chance.random_bool(self.faults.repeated) {
            self.carry(now, packet.clone());
        }
        self.carry(now, packet);
    }

    fn receive(&mut self, now: Duration) -> Vec<Vec<u8>> {
        let arrived = self.on_the_way.extract_if(.., |(arrival, _)| *arrival <= now);
        arrived.map(|(_, packet)| packet).collect()
    }
}
