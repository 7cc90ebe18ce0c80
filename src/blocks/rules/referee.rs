//! The rule of a match between two computers: what one well does reaches the other so many frames
//! later.
//!
//! Each well counts its own frames, and may be ahead of the other by as much as that delay. A well
//! learns only what is as old as the delay, even about its own loss. Both therefore decide each
//! round alike, in whatever order they are stepped.

use std::ops::RangeInclusive;

/// From the loss that decides a round to the next round: two and a half seconds.
pub(super) const FRAMES_BETWEEN_ROUNDS: u8 = 175;
/// A well looks back by the delay, at another that may be ahead by as much.
const FRAMES_REMEMBERED: usize = 2 * FRAMES_BETWEEN_ROUNDS as usize + 1;

/// The frames that pass before rows that were sent arrive, or a loss counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackDelay(pub u8);

impl AttackDelay {
    /// On one computer everything acts in the frame in which it happens.
    pub const NONE: Self = Self(0);
    /// A second, which outlasts a slow line or a packet that is lost several times.
    pub const USUAL: Self = Self(70);
    /// A round must be decided by the time that the next one starts.
    pub const LINKED: RangeInclusive<u8> = 1..=FRAMES_BETWEEN_ROUNDS;
}

/// All that a well did in one frame that matters to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Deed {
    pub rows_sent: u8,
    pub lost: bool,
}

/// How far one well has come, and the match as it stands there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Course {
    /// Those that it has run, which is also the number of the latest.
    pub frames: u64,
    pub rounds_finished: u32,
    pub wins: [u8; 2],
    /// The last frame of the round before this one.
    round_began_after: u64,
    /// The last frame of this round, once it is decided.
    round_ends_at: Option<u64>,
}

impl Course {
    pub fn is_round_decided(&self) -> bool {
        self.round_ends_at.is_some()
    }

    pub fn is_next_round_due(&self) -> bool {
        self.round_ends_at == Some(self.frames)
    }

    pub fn begin_next_round(&mut self) {
        self.rounds_finished += 1;
        self.round_began_after = self.frames;
        self.round_ends_at = None;
    }
}

/// What a well learns at the end of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    /// So many rows arrive, which is usually none.
    Rows(u8),
    RoundWon,
    /// If both lost in one frame, both hear this.
    RoundLost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Referee {
    pub delay: AttackDelay,
    pub courses: [Course; 2],
    /// What each well did in its latest frames, in a ring.
    deeds: [[Deed; FRAMES_REMEMBERED]; 2],
}

impl Referee {
    pub fn new(delay: AttackDelay) -> Self {
        let deeds = [[Deed::default(); FRAMES_REMEMBERED]; 2];
        Self { delay, courses: Default::default(), deeds }
    }

    /// Whether the other well has run the frame that `player`'s next one will learn of.
    pub fn allows_step(&self, player: usize) -> bool {
        let other = &self.courses[opponent_of(player)];
        self.courses[player].frames < other.frames + u64::from(self.delay.0)
    }

    /// Counts a frame in which `player` did `deed`.
    pub fn end_frame(&mut self, player: usize, deed: Deed) -> News {
        let course = &mut self.courses[player];
        course.frames += 1;
        self.deeds[player][place_in_ring(course.frames)] = deed;

        let then = course.frames.saturating_sub(self.delay.0.into());
        if then <= course.round_began_after || course.is_round_decided() {
            return News::Rows(0);
        }
        let opponent = opponent_of(player);
        let own = self.deeds[player][place_in_ring(then)];
        let others = self.deeds[opponent][place_in_ring(then)];
        if !own.lost && !others.lost {
            return News::Rows(others.rows_sent);
        }
        course.round_ends_at = Some(then + u64::from(FRAMES_BETWEEN_ROUNDS));
        if !own.lost {
            course.wins[player] += 1;
            return News::RoundWon;
        }
        if !others.lost {
            course.wins[opponent] += 1;
        }
        News::RoundLost
    }
}

pub fn opponent_of(player: usize) -> usize {
    1 - player
}

fn place_in_ring(frame: u64) -> usize {
    (frame % FRAMES_REMEMBERED as u64) as usize
}
