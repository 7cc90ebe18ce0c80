//! A whole card: its chips, the queue of writes in front of them and the filters behind.
//!
//! A *frame* here is one sample for each loudspeaker.

use std::collections::VecDeque;

use super::blaster::Dsp;
use super::ultrasound::{self, Gf1};
use super::write::{Card, CardWrite};
use super::ym3812::{self, Ym3812};
use crate::signal::{Section, Stereo};

/// The FM chip takes a write every second sample. Without the gap, a key that is lifted and pressed
/// at the same moment would not strike a new note.
const SAMPLES_PER_FM_WRITE: u8 = 2;
/// Room for every register to be written twice over.
const FM_QUEUE_ROOM: usize = 512;
// The corners of the cards' output filters, as DOSBox Staging has them.
const BLASTER_FM_LOW_PASS_HZ: f64 = 12_000.0;
const ULTRASOUND_LOW_PASS_HZ: f64 = 8000.0;
/// The size of the largest 16-bit sample.
const FULL_SCALE: f32 = 32_768.0;

/// The chips of every model, so that changing the card allocates nothing.
#[derive(Clone, Debug)]
pub struct Board {
    card: Option<Card>,
    fm: Ym3812,
    /// Registers and values that wait for the FM chip.
    fm_queue: VecDeque<(u8, u8)>,
    samples_until_fm_write: u8,
    blaster_fm_filter: Section,
    /// The Sound Blaster's sampled channel.
    dsp: Dsp,
    /// The UltraSound's chip.
    gf1: Gf1,
    ultrasound_filters: [Section; 2],
}

impl Board {
    /// An empty slot.
    pub fn new() -> Self {
        let ultrasound_filter =
            Section::low_pass(ULTRASOUND_LOW_PASS_HZ, ultrasound::RATE_HZ.into());
        Self {
            card: None,
            fm: Ym3812::new(),
            fm_queue: VecDeque::with_capacity(FM_QUEUE_ROOM),
            samples_until_fm_write: 0,
            blaster_fm_filter: Section::low_pass(BLASTER_FM_LOW_PASS_HZ, ym3812::RATE_HZ.into()),
            dsp: Dsp::new(),
            gf1: Gf1::default(),
            ultrasound_filters: [ultrasound_filter.clone(), ultrasound_filter],
        }
    }

    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// Becomes a card that has just been switched on.
    pub fn install(&mut self, card: Option<Card>) {
        self.card = card;
        self.fm = Ym3812::new();
        self.fm_queue.clear();
        self.blaster_fm_filter.clear();
        self.dsp.reset();
        self.gf1 = Gf1::default();
        self.ultrasound_filters.iter_mut().for_each(Section::clear);
    }

    pub fn write(&mut self, write: CardWrite) {
        match (write, self.card) {
            (CardWrite::Fm { register, value }, Some(Card::AdLib | Card::SoundBlaster)) => {
                // If the queue is full, the oldest write acts at once, so that none is lost.
                if self.fm_queue.len() == FM_QUEUE_ROOM {
                    self.take_fm_write();
                }
                self.fm_queue.push_back((register, value));
            }
            (CardWrite::Dsp(command), Some(Card::SoundBlaster)) => self.dsp.command(command),
            (CardWrite::Voice(voice, write), Some(Card::UltraSound)) => {
                self.gf1.write(voice, write)
            }
            // The card has no such chip, so the write is lost.
            _ => {}
        }
    }

    /// Whether the chips have nothing left to do.
    pub fn is_silent(&self) -> bool {
        self.fm_queue.is_empty()
            && self.fm.is_silent()
            && self.dsp.is_silent()
            && self.gf1.is_silent()
    }

    /// The next frame, at the rate of the card's main chip.
    pub fn frame(&mut self) -> Stereo {
        match self.card {
            None => [0.0; 2],
            Some(Card::AdLib) => [self.fm_sample(); 2],
            Some(Card::SoundBlaster) => {
                let fm = self.fm_sample();
                [self.blaster_fm_filter.run(fm.into()) as f32 + self.dsp.sample(); 2]
            }
            Some(Card::UltraSound) => {
                let frame = self.gf1.frame();
                std::array::from_fn(|side| {
                    self.ultrasound_filters[side].run(frame[side].into()) as f32 / FULL_SCALE
                })
            }
        }
    }

    fn fm_sample(&mut self) -> f32 {
        if self.samples_until_fm_write == 0 {
            self.take_fm_write();
            self.samples_until_fm_write = SAMPLES_PER_FM_WRITE;
        }
        self.samples_until_fm_write -= 1;
        f32::from(self.fm.sample()) / FULL_SCALE
    }

    fn take_fm_write(&mut self) {
        if let Some((register, value)) = self.fm_queue.pop_front() {
            self.fm.write(register, value);
        }
    }
}
