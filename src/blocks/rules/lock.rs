//! The lock delay of the modern rules: a piece that has come to rest can still be moved for a while.

/// A piece lands when it has rested this long, half a second, without a renewal.
const LOCK_FRAMES: u8 = 35;
/// Each shift or turn renews the delay, but only so often, or a piece could be kept up for ever.
const MOST_RENEWALS: u8 = 15;

/// One piece's delay. It starts afresh whenever the piece gets lower than it has ever been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDelay {
    lowest_row: i8,
    has_rested: bool,
    frames: u8,
    renewals: u8,
}

impl LockDelay {
    pub fn at_row(row: i8) -> Self {
        Self { lowest_row: row, has_rested: false, frames: 0, renewals: 0 }
    }

    /// The piece has shifted or turned.
    pub fn renew(&mut self) {
        if self.has_rested && self.renewals < MOST_RENEWALS {
            self.renewals += 1;
            self.frames = 0;
        }
    }

    /// Counts a frame that the piece ends in `row`, and says whether it lands now.
    pub fn count_frame(&mut self, row: i8, is_resting: bool) -> bool {
        if row > self.lowest_row {
            *self = Self::at_row(row);
        }
        self.has_rested |= is_resting;
        // With no renewal left time runs in the air too, or kicks could put a landing off for ever.
        if is_resting || self.renewals == MOST_RENEWALS {
            self.frames = self.frames.saturating_add(1);
        }
        // The frame in which the piece came to rest, or was last moved, is no part of the delay.
        is_resting && self.frames > LOCK_FRAMES
    }
}
