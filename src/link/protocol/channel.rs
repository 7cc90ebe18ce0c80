//! Delivers messages once and in order, over a line that may lose, repeat or reorder packets.
//!
//! A batch repeats what was new in the one before, which makes up for one lost packet at once.
//! To repeat all that is not acknowledged would choke a modem, since longer packets are slower to
//! be acknowledged and so grow longer still. That is done only when the other side reports a gap,
//! or when there is nothing new to send, which is also how a cut line is mended.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::packet::{Batch, Message, ROOM_FOR_MESSAGES};
use super::state::Stop;

/// An honest side leaves at most a few seconds of buttons unacknowledged. This is also far below
/// the 65,536 message numbers, so an old number is never taken for a new one.
const MOST_UNACKNOWLEDGED: usize = 1024;
/// The least covers two batches of calm play. The most keeps a burst from choking a modem.
const ROOM_FOR_REPEATS: RangeInclusive<usize> = 12..=40;
/// A gap goes on being reported for a round trip after it is filled, which is about so many batches.
const BATCHES_PER_ROUND_TRIP: u8 = 3;

#[derive(Default)]
pub(super) struct Channel {
    /// Oldest first.
    unacknowledged: VecDeque<Message>,
    /// The number of the first of them.
    first: u16,
    /// How many of them have been sent at least once.
    sent: usize,
    /// The place among them from which the next batch goes on.
    next: usize,
    /// The size of what was new in the latest batch.
    fresh_bytes: usize,
    /// Until so many more batches are sent, a report of a gap is taken for an old one.
    deaf_batches: u8,

    /// The number of the other side's next message.
    awaited: u16,
    /// Later ones have come, and were dropped.
    has_gap: bool,
    owes_acknowledgement: bool,
}

impl Channel {
    pub fn post(&mut self, message: Message) {
        self.unacknowledged.push_back(message);
    }

    /// Whether the other side has acknowledged everything.
    pub fn is_delivered(&self) -> bool {
        self.unacknowledged.is_empty()
    }

    pub fn is_overflowing(&self) -> bool {
        self.unacknowledged.len() > MOST_UNACKNOWLEDGED
    }

    /// Whether a message is waiting for its turn to be sent.
    pub fn has_news(&self) -> bool {
        self.next < self.unacknowledged.len()
    }

    pub fn owes_acknowledgement(&self) -> bool {
        self.owes_acknowledgement
    }

    pub fn next_batch(&mut self) -> Batch {
        if !self.has_news() {
            self.next = 0;
        }
        let places = self.choose_places();
        self.next = places.end;
        self.sent = self.sent.max(places.end);
        self.deaf_batches = self.deaf_batches.saturating_sub(1);
        self.owes_acknowledgement = false;
        Batch {
            awaited: self.awaited,
            has_gap: self.has_gap,
            first: self.first.wrapping_add(places.start as u16),
            messages: self.unacknowledged.range(places).cloned().collect(),
        }
    }

    fn choose_places(&mut self) -> Range<usize> {
        let mut room = ROOM_FOR_MESSAGES;
        let fresh = count_that_fit(self.unacknowledged.range(self.next..), &mut room);
        let wanted = self.fresh_bytes.clamp(*ROOM_FOR_REPEATS.start(), *ROOM_FOR_REPEATS.end());
        self.fresh_bytes = ROOM_FOR_MESSAGES - room;
        room = room.min(wanted);
        let repeats = count_that_fit(self.unacknowledged.range(..self.next).rev(), &mut room);
        self.next - repeats..self.next + fresh
    }

    /// Returns the messages of `batch` that are new.
    pub fn accept(&mut self, batch: Batch) -> Result<Vec<Message>, Stop> {
        self.hear_acknowledgement(&batch)?;
        let Some(repeated) = distance(batch.first, self.awaited) else {
            self.has_gap = true;
            self.owes_acknowledgement = true;
            return Ok(Vec::new());
        };
        let fresh: Vec<Message> = batch.messages.into_iter().skip(repeated).collect();
        if !fresh.is_empty() {
            self.awaited = self.awaited.wrapping_add(fresh.len() as u16);
            self.has_gap = false;
            self.owes_acknowledgement = true;
        }
        Ok(fresh)
    }

    fn hear_acknowledgement(&mut self, batch: &Batch) -> Result<(), Stop> {
        // A packet that was overtaken acknowledges less than is known already.
        let Some(count) = distance(self.first, batch.awaited) else { return Ok(()) };
        if count > self.sent {
            return Err(Stop::Nonsense);
        }
        self.unacknowledged.drain(..count);
        self.first = batch.awaited;
        self.sent -= count;
        self.next = self.next.saturating_sub(count);
        if batch.has_gap && self.deaf_batches == 0 {
            self.next = 0;
            self.deaf_batches = BATCHES_PER_ROUND_TRIP;
        }
        Ok(())
    }
}

/// How many of `messages` fit in `room` bytes, from which they are taken.
fn count_that_fit<'a>(messages: impl Iterator<Item = &'a Message>, room: &mut usize) -> usize {
    let mut count = 0;
    for message in messages {
        let Some(left) = room.checked_sub(message.size_in_bytes()) else { break };
        *room = left;
        count += 1;
    }
    count
}

/// How far one message number is past another, or `None` if it comes before. Read as signed, their
/// difference is right even where the numbers start again from 0.
fn distance(from: u16, to: u16) -> Option<usize> {
    to.wrapping_sub(from).cast_signed().try_into().ok()
}
