//! Delivers messages once and in order, over a line that may lose, repeat or reorder packets.
//!
//! Every batch starts with the oldest message that is not yet acknowledged. Any one packet that
//! gets through therefore makes progress, and a lost packet or a cut line needs no special care.

use std::collections::VecDeque;

use super::packet::{Batch, Message, ROOM_FOR_MESSAGES};
use super::state::Stop;

/// An honest side leaves at most a few seconds of buttons unacknowledged. This is also far below
/// the 65,536 message numbers, so an old number is never taken for a new one.
const MOST_UNACKNOWLEDGED: usize = 1024;

#[derive(Default)]
pub(super) struct Channel {
    /// Oldest first.
    unacknowledged: VecDeque<Message>,
    /// The number of the first of them.
    first: u16,
    /// How many of them have been sent at least once.
    sent: usize,
    /// The number of the other side's next message.
    awaited: u16,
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

    /// Whether the next batch would hold a message that has never been sent.
    pub fn has_news(&self) -> bool {
        self.sent < self.unacknowledged.len() && self.sent < self.count_that_fits()
    }

    pub fn owes_acknowledgement(&self) -> bool {
        self.owes_acknowledgement
    }

    pub fn next_batch(&mut self) -> Batch {
        let count = self.count_that_fits();
        self.sent = self.sent.max(count);
        self.owes_acknowledgement = false;
        let messages = self.unacknowledged.iter().take(count).cloned().collect();
        Batch { awaited: self.awaited, first: self.first, messages }
    }

    fn count_that_fits(&self) -> usize {
        let mut bytes = 0;
        for (count, message) in self.unacknowledged.iter().enumerate() {
            bytes += message.size_in_bytes();
            if bytes > ROOM_FOR_MESSAGES {
                return count;
            }
        }
        self.unacknowledged.len()
    }

    /// Returns the messages of `batch` that are new.
    pub fn accept(&mut self, batch: Batch) -> Result<Vec<Message>, Stop> {
        // Read as signed, a difference is right even where the numbers start again from 0.
        let acknowledged = batch.awaited.wrapping_sub(self.first).cast_signed();
        let repeated = self.awaited.wrapping_sub(batch.first).cast_signed();
        // A packet that was overtaken acknowledges less than is known already.
        let acknowledged = acknowledged.max(0).cast_unsigned();
        if usize::from(acknowledged) > self.sent || repeated < 0 {
            return Err(Stop::Nonsense);
        }
        self.unacknowledged.drain(..usize::from(acknowledged));
        self.sent -= usize::from(acknowledged);
        self.first = self.first.wrapping_add(acknowledged);

        let fresh: Vec<Message> = batch.messages.into_iter().skip(repeated as usize).collect();
        self.awaited = self.awaited.wrapping_add(fresh.len() as u16);
        self.owes_acknowledgement |= !fresh.is_empty();
        Ok(fresh)
    }
}
