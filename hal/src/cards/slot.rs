//! The slot that holds a sound card, as a program sees it.

use std::time::Duration;

use super::write::{Card, CardWrite, SlotEvent};
use super::ym3812::{CHANNELS, register};
use crate::clock::Frames;
use crate::speaker::{Clocks, TIMER_HZ};

/// Room for a frame that loads every instrument, so that playing allocates nothing.
const EVENTS_ROOM: usize = 512;
const FM_REGISTERS: usize = 256;

/// The machine's one slot for a sound card. It is empty at first.
#[derive(Clone, Debug)]
pub struct Slot {
    card: Option<Card>,
    frame_start: Clocks,
    /// The time that writes are given.
    now: Clocks,
    events: Vec<(Clocks, SlotEvent)>,
    /// The card as it was before `events`, for a host that has missed some frames.
    earlier: Snapshot,
}

/// What lasts in a card. Sampled sounds are not kept: a host that has missed their start leaves them out.
#[derive(Clone, Debug)]
struct Snapshot {
    card: Option<Card>,
    fm_registers: [u8; FM_REGISTERS],
}

impl Snapshot {
    fn switched_on(card: Option<Card>) -> Self {
        Self { card, fm_registers: [0; FM_REGISTERS] }
    }
}

impl Default for Slot {
    fn default() -> Self {
        Self {
            card: None,
            frame_start: Clocks(0),
            now: Clocks(0),
            events: Vec::with_capacity(EVENTS_ROOM),
            earlier: Snapshot::switched_on(None),
        }
    }
}

impl Slot {
    /// The card that is in the slot.
    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// Puts in a card that has just been switched on, or with `None` empties the slot. Whatever
    /// was sounding fades out first, within 10 ms, so this is also how to stop every note.
    pub fn install(&mut self, card: Option<Card>) {
        self.card = card;
        self.events.push((self.now, SlotEvent::Install(card)));
    }

    /// Writes to the card, at the start of this frame unless [`wait_until`](Self::wait_until) has
    /// moved on. The card spaces writes to the FM chip as that needs.
    pub fn write(&mut self, write: CardWrite) {
        self.events.push((self.now, SlotEvent::Write(write)));
    }

    /// Makes this frame's later writes act so long after its start, as a timer interrupt would.
    /// Time never runs backwards, nor past the end of the frame.
    pub fn wait_until(&mut self, into_frame: Duration) {
        let clocks = Clocks((into_frame.as_secs_f64() * f64::from(TIMER_HZ)) as u64);
        let last = Clocks(Clocks::in_frames(Frames(1)).0 - 1);
        self.now = self.now.max(Clocks(self.frame_start.0 + clocks.min(last).0));
    }

    /// The latest frame's writes, in order.
    pub fn writes(&self) -> impl Iterator<Item = CardWrite> {
        self.events.iter().filter_map(|&(_, event)| match event {
            SlotEvent::Write(write) => Some(write),
            SlotEvent::Install(_) => None,
        })
    }

    /// The latest frame's events, timed from the start of the first frame.
    pub(crate) fn events(&self) -> &[(Clocks, SlotEvent)] {
        &self.events
    }

    /// Events that bring any card to where this one was as the latest frame began.
    pub(crate) fn restatement(&self) -> impl Iterator<Item = SlotEvent> {
        // The registers that start notes (the keys) go last, so that no note is struck with half of
        // its instrument. Zeros are left out, since a newly installed card has them already.
        let holds_a_key = |register: &u8| {
            let notes = register::KEY_BLOCK..register::KEY_BLOCK + CHANNELS as u8;
            notes.contains(register) || *register == register::RHYTHM
        };
        let others = (0..=u8::MAX).filter(move |register| !holds_a_key(register));
        let keys = (0..=u8::MAX).filter(holds_a_key);
        let writes = others
            .chain(keys)
            .map(|register| (register, self.earlier.fm_registers[usize::from(register)]))
            .filter(|&(_, value)| value != 0)
            .map(|(register, value)| SlotEvent::Write(CardWrite::Fm { register, value }));
        std::iter::once(SlotEvent::Install(self.earlier.card)).chain(writes)
    }

    /// Moves the events of the frame before into the snapshot.
    pub(crate) fn begin_frame(&mut self) {
        // Events from between two frames belong to the new one.
        let past = self.events.partition_point(|&(time, _)| time < self.frame_start);
        for (_, event) in self.events.drain(..past) {
            match event {
                SlotEvent::Install(card) => self.earlier = Snapshot::switched_on(card),
                SlotEvent::Write(CardWrite::Fm { register, value }) => {
                    self.earlier.fm_registers[usize::from(register)] = value;
                }
                SlotEvent::Write(_) => {}
            }
        }
    }

    /// Moves the clock to the start of the next frame. `completed` counts all frames so far.
    pub(crate) fn end_frame(&mut self, completed: Frames) {
        self.frame_start = Clocks::in_frames(completed);
        self.now = self.frame_start;
    }
}
