//! Two sides that have greeted each other: the lobby, matches with their pauses, and the parting.
//!
//! Messages arrive once and in order, so nothing here deals with a bad line.

use retrace_hal::clock::Frames;

use super::channel::Channel;
use super::offer::{Offer, Terms};
use super::packet::{Batch, Message, Reason};
use super::state::{State, Stop};
use super::wells::{ContestMaker, Replay, Wells};
use crate::blocks::rules::{Buttons, Events};

const BEATS: u64 = 3;
/// Both are as on one computer.
const BEAT_BEFORE_A_MATCH: Frames = Frames(56);
const BEAT_AFTER_A_PAUSE: Frames = Frames(35);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Lobby,
    Match,
    Over,
}

#[derive(Clone, Copy, Default)]
struct Countdown {
    frames_left: Frames,
    beat: Frames,
}

/// Each side says that it stops, whichever began it.
struct Parting {
    cause: Stop,
    /// The lesser of the two sides' lengths for the replay.
    length: Frames,
    has_other_stopped: bool,
}

pub(super) struct Session {
    pub terms: Terms,
    pub channel: Channel,
    pub wells: Wells,
    pub is_ready: bool,
    pub is_other_ready: bool,
    /// The latest match's, until it is taken.
    pub replay: Option<Replay>,
    make_contest: ContestMaker,
    stage: Stage,
    counts_down: bool,
    countdown: Countdown,
    /// Pauses and resumptions so far. Each side keeps the higher count, so two that cross are one.
    pauses: u64,
    is_paused_by_other: bool,
    parting: Option<Parting>,
}

impl Session {
    pub fn new(terms: Terms, make_contest: ContestMaker, offer: &Offer) -> Self {
        Self {
            wells: Wells::new(&terms, make_contest, offer.is_scripted),
            terms,
            channel: Channel::default(),
            is_ready: false,
            is_other_ready: false,
            replay: None,
            make_contest,
            stage: Stage::Lobby,
            counts_down: offer.counts_down,
            countdown: Countdown::default(),
            pauses: 0,
            is_paused_by_other: false,
            parting: None,
        }
    }

    pub fn state(&self) -> State {
        if let Some(parting) = &self.parting {
            return State::Stopped(parting.cause);
        }
        let Countdown { frames_left, beat } = self.countdown;
        match self.stage {
            Stage::Lobby => State::Lobby,
            Stage::Over => State::Over,
            Stage::Match if self.is_paused() => State::Paused { by_other: self.is_paused_by_other },
            Stage::Match if frames_left > Frames(0) => {
                State::Countdown { frames_left, beat: frames_left.0.div_ceil(beat.0) as u32 }
            }
            Stage::Match => State::Playing,
        }
    }

    fn is_paused(&self) -> bool {
        !self.pauses.is_multiple_of(2)
    }

    pub fn ready(&mut self) {
        if matches!(self.state(), State::Lobby | State::Over) && !self.is_ready {
            self.is_ready = true;
            self.channel.post(Message::Ready);
            self.start_if_both_are_ready();
        }
    }

    fn start_if_both_are_ready(&mut self) {
        if !self.is_ready || !self.is_other_ready {
            return;
        }
        if self.stage == Stage::Over {
            self.terms.seed.0 = self.terms.seed.0.wrapping_add(1);
            self.wells = Wells::new(&self.terms, self.make_contest, self.wells.is_scripted);
        }
        self.stage = Stage::Match;
        self.is_ready = false;
        self.is_other_ready = false;
        self.pauses = 0;
        self.count_down(BEAT_BEFORE_A_MATCH);
    }

    fn count_down(&mut self, beat: Frames) {
        if self.counts_down {
            self.countdown = Countdown { frames_left: Frames(BEATS * beat.0), beat };
        }
    }

    /// Gives the player time to find the keys again.
    pub fn count_down_to_resume(&mut self) {
        self.count_down(BEAT_AFTER_A_PAUSE);
    }

    pub fn pause(&mut self) {
        let is_running = matches!(self.state(), State::Playing | State::Countdown { .. });
        if is_running && !self.wells.has_own_finished() {
            self.is_paused_by_other = false;
            self.count_own_pause();
        }
    }

    pub fn resume(&mut self) {
        if matches!(self.state(), State::Paused { .. }) {
            self.count_down_to_resume();
            self.count_own_pause();
        }
    }

    fn count_own_pause(&mut self) {
        self.pauses += 1;
        self.wells.post_buttons(&mut self.channel);
        self.channel.post(Message::Pauses(self.pauses));
        self.review();
    }

    pub fn step(&mut self, buttons: Buttons) -> [Events; 2] {
        let mut events = [Events::default(); 2];
        match self.state() {
            State::Countdown { .. } => self.countdown.frames_left.0 -= 1,
            State::Playing | State::Over => events = self.wells.step(buttons, &mut self.channel),
            // An ending goes on moving, though the other side has gone.
            State::Stopped(_) if self.wells.is_complete() => {
                events = self.wells.step(buttons, &mut self.channel);
            }
            _ => {}
        }
        self.review();
        events
    }

    /// Acts on whatever has ended the match, or must end the link.
    fn review(&mut self) {
        if self.wells.has_differed {
            self.stop(Stop::Difference);
        } else if self.wells.is_full() {
            self.stop(Stop::TooLong);
        } else if self.channel.is_overflowing() {
            self.stop(Stop::Nonsense);
        } else if self.stage == Stage::Match && self.wells.is_complete() {
            self.stage = Stage::Over;
            self.replay = Some(self.wells.replay());
        }
    }

    pub fn receive(&mut self, batch: Batch) {
        if let Err(cause) = self.obey_all(batch) {
            self.stop(cause);
        }
        self.review();
    }

    fn obey_all(&mut self, batch: Batch) -> Result<(), Stop> {
        for message in self.channel.accept(batch)? {
            self.obey(message)?;
        }
        Ok(())
    }

    fn obey(&mut self, message: Message) -> Result<(), Stop> {
        let is_stopping = self.parting.is_some();
        match message {
            Message::Stop { reason, frames } => self.obey_stop(reason, Frames(frames)),
            // Buttons that crossed this side's stop still belong in the replay.
            Message::Buttons { frames, track } if self.stage == Stage::Match => {
                self.wells.receive_buttons(frames, track)?;
            }
            _ if is_stopping => {}
            // The match is over here, and goes on there.
            Message::Buttons { .. } if self.stage == Stage::Over => return Err(Stop::Difference),
            Message::Buttons { .. } => return Err(Stop::Nonsense),
            Message::Check(sum) => self.wells.receive_check(sum)?,
            Message::Pauses(count) => self.obey_pauses(count)?,
            Message::Ready => {
                self.is_other_ready = true;
                self.start_if_both_are_ready();
            }
        }
        Ok(())
    }

    fn obey_pauses(&mut self, count: u64) -> Result<(), Stop> {
        if count > self.pauses + 1 {
            return Err(Stop::Nonsense);
        }
        if count > self.pauses {
            self.pauses = count;
            self.is_paused_by_other = true;
            self.count_down_to_resume();
        }
        Ok(())
    }

    fn obey_stop(&mut self, reason: Reason, length: Frames) {
        self.wells.has_differed |= matches!(reason, Reason::Difference);
        self.stop(match reason {
            Reason::Left => Stop::OtherLeft,
            Reason::Silence => Stop::Silence,
            Reason::Difference => Stop::Difference,
            Reason::Nonsense => Stop::Nonsense,
            Reason::TooLong => Stop::TooLong,
        });
        if let Some(parting) = &mut self.parting {
            parting.length = parting.length.min(length);
            parting.has_other_stopped = true;
        }
        self.conclude();
    }

    /// Only the first cause counts.
    pub fn stop(&mut self, cause: Stop) {
        if self.parting.is_some() {
            return;
        }
        let reason = match cause {
            Stop::Left | Stop::OtherLeft => Reason::Left,
            Stop::NoGreeting | Stop::Silence => Reason::Silence,
            Stop::Difference => Reason::Difference,
            Stop::Nonsense | Stop::OtherVersion(_) => Reason::Nonsense,
            Stop::TooLong => Reason::TooLong,
        };
        let length = self.wells.length_at_parting();
        self.wells.post_buttons(&mut self.channel);
        self.channel.post(Message::Stop { reason, frames: length.0 });
        self.parting = Some(Parting { cause, length, has_other_stopped: false });
    }

    /// Whether each side has heard the other stop.
    pub fn has_parted(&self) -> bool {
        let has_other_stopped = self.parting.as_ref().is_some_and(|it| it.has_other_stopped);
        has_other_stopped && self.channel.is_delivered()
    }

    pub fn unfinished_replay(&self) -> Option<Replay> {
        if self.stage != Stage::Match {
            return None;
        }
        Some(self.wells.replay_so_far()).filter(|replay| replay.recording.length > Frames(0))
    }

    /// Settles the replay of a match that was stopped, with the buttons that are here by now.
    pub fn conclude(&mut self) {
        let Some(parting) = &self.parting else { return };
        if self.stage != Stage::Match {
            return;
        }
        self.stage = Stage::Over;
        self.wells.catch_up();
        let replay = self.wells.replay_up_to(parting.length);
        if replay.recording.length > Frames(0) {
            self.replay = Some(replay);
        }
    }
}
