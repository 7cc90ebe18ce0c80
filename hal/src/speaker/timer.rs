//! What drives the PC speaker: channel 2 of the 8253 timer in mode 3 (square wave), and port 61h.
//!
//! With a count of N the output is high for ⌈N/2⌉ clocks and low for ⌊N/2⌋. Bit 0 of port 61h is
//! the channel's gate, and bit 1 connects the output to the speaker.

use crate::clock::Frames;

/// The timer's input clock.
pub const TIMER_HZ: u32 = 1_193_182;

/// Tones from smaller counts are above 23 kHz, and the cone does not move.
const SMALLEST_AUDIBLE_COUNT: u64 = 50;

/// The counter has 16 bits, and a count of 0 takes it all the way round.
const LARGEST_COUNT: u64 = 65_536;

/// A time or a length of time, in ticks of the timer's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clocks(pub u64);

impl Clocks {
    /// The whole clocks in so many frames.
    pub fn in_frames(frames: Frames) -> Self {
        Self(frames.ticks(TIMER_HZ))
    }

    pub(super) const fn from_millis(millis: u64) -> Self {
        Self(millis * TIMER_HZ as u64 / 1000)
    }
}

/// A count for the timer's channel 2. The tone is 1,193,182 Hz divided by it, and 0 is 65,536.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divisor(pub u16);

impl Divisor {
    /// The count whose tone is nearest to `hertz`.
    pub fn nearest(hertz: f64) -> Self {
        let count = (f64::from(TIMER_HZ) / hertz).round().clamp(1.0, LARGEST_COUNT as f64) as u64;
        if count == LARGEST_COUNT { Self(0) } else { Self(count as u16) }
    }

    /// The tone's frequency.
    pub fn hertz(self) -> f64 {
        f64::from(TIMER_HZ) / self.clocks() as f64
    }

    fn clocks(self) -> u64 {
        if self.0 == 0 { LARGEST_COUNT } else { self.0.into() }
    }
}

/// A write to one of the ports behind the speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PortWrite {
    /// B6h to port 43h. The output goes high, and stays so until a count arrives.
    SquareWaveMode,
    /// Both bytes to port 42h. A running wave finishes its half-cycle first.
    Count(Divisor),
    /// The two low bits of port 61h.
    Port61 {
        /// Clearing this halts the wave with the output high. Setting it restarts the cycle.
        gate: bool,
        /// Connects the speaker.
        speaker: bool,
    },
}

/// The timer's channel and the speaker behind it, followed from one edge of the wave to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Channel {
    /// `None` until a count has been written.
    divisor: Option<Divisor>,
    gate: bool,
    connected: bool,
    /// Whether the output is in the low half of its cycle.
    low: bool,
    /// `None` while the wave is halted.
    next_edge: Option<Clocks>,
}

impl Channel {
    pub fn write(&mut self, now: Clocks, write: PortWrite) {
        match write {
            PortWrite::SquareWaveMode => self.divisor = None,
            PortWrite::Count(divisor) => self.divisor = Some(divisor),
            PortWrite::Port61 { gate, speaker } => {
                self.gate = gate;
                self.connected = speaker;
            }
        }
        if self.running_count().is_none() {
            self.low = false;
            self.next_edge = None;
        } else if self.next_edge.is_none() {
            self.schedule(now);
        }
    }

    pub fn next_edge(&self) -> Option<Clocks> {
        self.next_edge
    }

    /// Passes the edge that falls at `now`.
    pub fn flip(&mut self, now: Clocks) {
        self.low = !self.low;
        self.schedule(now);
    }

    /// Where the cone is driven. It rests midway, so a note starts and ends without a thump.
    pub fn drive(&self) -> f32 {
        let ultrasonic = self.gate && self.divisor.is_some() && self.running_count().is_none();
        if !self.connected || ultrasonic {
            return 0.0;
        }
        if self.low { -1.0 } else { 1.0 }
    }

    /// The count, if it is making a wave that could be heard.
    fn running_count(&self) -> Option<u64> {
        let count = self.divisor?.clocks();
        if self.gate && count >= SMALLEST_AUDIBLE_COUNT { Some(count) } else { None }
    }

    fn schedule(&mut self, now: Clocks) {
        let half_cycle = |count: u64| if self.low { count / 2 } else { count.div_ceil(2) };
        self.next_edge = self.running_count().map(|count| Clocks(now.0 + half_cycle(count)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ON: PortWrite = PortWrite::Port61 { gate: true, speaker: true };

    /// A channel that began to sound with this count at time 0.
    fn running(count: u16) -> Channel {
        let mut channel = Channel::default();
        channel.write(Clocks(0), PortWrite::Count(Divisor(count)));
        channel.write(Clocks(0), ON);
        channel
    }

    /// The times of the wave's next three edges.
    fn edges(channel: &mut Channel) -> [u64; 3] {
        std::array::from_fn(|_| {
            let edge = channel.next_edge().unwrap();
            channel.flip(edge);
            edge.0
        })
    }

    #[test]
    fn an_odd_count_is_high_for_the_longer_half() {
        assert_eq!(edges(&mut running(101)), [51, 101, 152]);
    }

    #[test]
    fn zero_counts_as_65536() {
        assert_eq!(edges(&mut running(0)), [32_768, 65_536, 98_304]);
    }

    #[test]
    fn a_new_count_waits_for_the_half_cycle() {
        let mut channel = running(1000);
        channel.write(Clocks(10), PortWrite::Count(Divisor(100)));
        assert_eq!(edges(&mut channel), [500, 550, 600]);
    }

    #[test]
    fn a_control_word_or_a_closed_gate_stops_the_wave_high() {
        for stop in [PortWrite::SquareWaveMode, PortWrite::Port61 { gate: false, speaker: true }] {
            let mut channel = running(1000);
            channel.flip(Clocks(500));
            channel.write(Clocks(600), stop);
            assert_eq!((channel.next_edge(), channel.drive()), (None, 1.0));
            channel.write(Clocks(700), PortWrite::Count(Divisor(1000)));
            channel.write(Clocks(700), ON);
            // The wave restarts at 700, and half of its cycle is 500.
            assert_eq!(channel.next_edge(), Some(Clocks(1200)));
        }
    }

    #[test]
    fn a_disconnected_or_ultrasonic_speaker_rests() {
        let mut channel = running(1000);
        channel.write(Clocks(1), PortWrite::Port61 { gate: true, speaker: false });
        assert_eq!(channel.drive(), 0.0);
        // This is one below the smallest audible count.
        assert_eq!(running(49).drive(), 0.0);
    }
}
