//! One match as one side runs it: its own well from its keys, at once, and the other well from the
//! buttons that arrive.
//!
//! The other well is never run past this side's own. The recording has the frames for which both
//! sides' buttons are known.

use std::collections::VecDeque;

use retrace_hal::clock::Frames;

use super::channel::Channel;
use super::checksum::checksum;
use super::offer::Terms;
use super::packet::Message;
use super::state::Stop;
use crate::blocks::rules::{Buttons, Contest, Events, Match, RuleSet, opponent_of};
use crate::blocks::{LiveContest, Playhead, Recording, Setup, Track};
use crate::settings::Seed;

/// A second.
const FRAMES_PER_CHECK: u64 = 70;
/// The most that one message holds. A message of them must fit a packet even if every button
/// changes in every frame.
const FRAMES_PER_MESSAGE: usize = 16;
/// The other well runs a frame for each of this side's, and one more for so many that it has in
/// hand. That smooths out buttons that arrive in bursts.
const FRAMES_IN_HAND_PER_EXTRA_STEP: usize = 16;
/// These rules' tracks have all seven buttons.
const TRACK_CODE: RuleSet = RuleSet::Modern;

/// Gives the match that a setup and a seed begin with.
pub type ContestMaker = fn(Setup, Seed) -> Contest;

/// A match that is over or was stopped, to be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub recording: Recording,
    /// As it stands at the end of the recording.
    pub contest: Contest,
}

/// The other side's checksum of its own well after a frame.
struct Check {
    frame: u64,
    sum: [u8; 4],
}

pub(super) struct Wells {
    pub contest: Contest,
    opening: Contest,
    recording: Recording,
    player: usize,
    /// This side's latest buttons, which are in no message yet.
    unposted: Vec<Buttons>,
    /// The other side's buttons, which its well has yet to run.
    in_hand: VecDeque<Buttons>,
    /// Its checksums, which its well has yet to reach.
    checks_in_hand: VecDeque<Check>,
    frames_received: u64,
    last_checked_frame: u64,
    /// Each player's buttons that wait for the other's of the same frame.
    unrecorded: [VecDeque<Buttons>; 2],
    /// The other well has come out differently here than on its own computer.
    pub has_differed: bool,
    /// The other well runs a frame only when this side's needs it to.
    pub is_scripted: bool,
}

impl Wells {
    pub fn new(terms: &Terms, make_contest: ContestMaker, is_scripted: bool) -> Self {
        let opening = make_contest(terms.setup, terms.seed);
        Self {
            contest: opening.clone(),
            opening,
            recording: terms.empty_recording(),
            player: terms.player,
            unposted: Vec::new(),
            in_hand: VecDeque::new(),
            checks_in_hand: VecDeque::new(),
            frames_received: 0,
            last_checked_frame: 0,
            unrecorded: Default::default(),
            has_differed: false,
            is_scripted,
        }
    }

    fn the_match(&self) -> &Match {
        let Contest::Match(the_match) = &self.contest else { unreachable!("terms give a match") };
        the_match
    }

    fn step_well(&mut self, player: usize, buttons: Buttons) -> Events {
        let Contest::Match(the_match) = &mut self.contest else {
            unreachable!("terms give a match")
        };
        the_match.step_well(player, buttons)
    }

    fn other(&self) -> usize {
        opponent_of(self.player)
    }

    fn own_frames(&self) -> u64 {
        self.the_match().frames_run(self.player).0
    }

    fn delay(&self) -> u64 {
        self.recording.setup.linked.map_or(0, |linked| linked.delay.0.into())
    }

    pub fn has_own_finished(&self) -> bool {
        self.the_match().has_finished(self.player)
    }

    pub fn is_complete(&self) -> bool {
        self.has_own_finished() && self.the_match().has_finished(self.other())
    }

    pub fn is_full(&self) -> bool {
        self.recording.is_full()
    }

    /// Whether the other side's buttons are here for every frame that this side has run.
    pub fn is_level(&self) -> bool {
        self.frames_received >= self.own_frames()
    }

    /// Whether nothing can go on until more of the other side's buttons arrive.
    pub fn is_held_up(&self) -> bool {
        if self.has_own_finished() {
            !self.is_level()
        } else {
            self.own_frames() >= self.frames_received + self.delay()
        }
    }

    /// Whether this side has used three quarters of the lead that it is allowed.
    pub fn is_far_ahead(&self) -> bool {
        let lead = self.own_frames().saturating_sub(self.frames_received);
        !self.has_own_finished() && lead > self.delay() * 3 / 4
    }

    /// Runs a frame of this side's well if it can, and lets the other well follow.
    pub fn step(&mut self, buttons: Buttons, channel: &mut Channel) -> [Events; 2] {
        let mut events = [Events::default(); 2];
        let had_finished = self.has_own_finished();
        if had_finished {
            self.step_well(self.player, Buttons::NONE);
        } else if !self.is_held_up() {
            if !self.the_match().may_step(self.player) {
                events[self.other()] = self.step_other(1);
            }
            events[self.player] = self.step_own(buttons, channel);
        }
        if self.is_complete() {
            self.step_well(self.other(), Buttons::NONE);
        } else if had_finished && self.is_level() {
            events[self.other()] = self.catch_up();
        } else if !self.is_scripted {
            let extra_steps = self.in_hand.len() / FRAMES_IN_HAND_PER_EXTRA_STEP;
            events[self.other()] |= self.step_other(1 + extra_steps);
        }
        events
    }

    /// Runs the other well as far as it can go.
    pub fn catch_up(&mut self) -> Events {
        self.step_other(self.in_hand.len())
    }

    fn step_own(&mut self, buttons: Buttons, channel: &mut Channel) -> Events {
        let events = self.step_well(self.player, buttons);
        self.record(self.player, buttons);
        self.unposted.push(buttons);
        if self.own_frames().is_multiple_of(FRAMES_PER_CHECK) || self.has_own_finished() {
            self.post_buttons(channel);
            channel.post(Message::Check(checksum(self.the_match(), self.player)));
        } else if self.unposted.len() == FRAMES_PER_MESSAGE {
            self.post_buttons(channel);
        }
        events
    }

    fn step_other(&mut self, most_frames: usize) -> Events {
        let other = self.other();
        let mut events = Events::default();
        for _ in 0..most_frames {
            let is_level = self.the_match().frames_run(other).0 == self.own_frames();
            if is_level {
                break;
            }
            let Some(buttons) = self.in_hand.pop_front() else { break };
            events |= self.step_well(other, buttons);
            self.compare_due_check();
        }
        events
    }

    fn compare_due_check(&mut self) {
        let frames_run = self.the_match().frames_run(self.other()).0;
        if let Some(check) = self.checks_in_hand.pop_front_if(|check| check.frame == frames_run) {
            self.has_differed |= check.sum != checksum(self.the_match(), self.other());
        }
    }

    fn record(&mut self, player: usize, buttons: Buttons) {
        self.unrecorded[player].push_back(buttons);
        let [hosts, guests] = &mut self.unrecorded;
        if let (Some(&host), Some(&guest)) = (hosts.front(), guests.front())
            && !self.recording.is_full()
        {
            self.recording.push([host, guest]);
            hosts.pop_front();
            guests.pop_front();
        }
    }

    pub fn frames_unposted(&self) -> usize {
        self.unposted.len()
    }

    pub fn post_buttons(&mut self, channel: &mut Channel) {
        if self.unposted.is_empty() {
            return;
        }
        let frames = self.unposted.len() as u8;
        let mut track = Track::from_bytes(Vec::new(), TRACK_CODE);
        for buttons in self.unposted.drain(..) {
            track.push(buttons);
        }
        channel.post(Message::Buttons { frames, track: track.bytes().to_vec() });
    }

    /// The track needs no check, since any bytes play as some buttons.
    pub fn receive_buttons(&mut self, frames: u8, track: Vec<u8>) -> Result<(), Stop> {
        let last_frame = self.frames_received + u64::from(frames);
        let is_too_far_ahead = last_frame > self.own_frames() + self.delay();
        let skips_a_check = last_frame > self.last_checked_frame + FRAMES_PER_CHECK;
        if frames == 0 || is_too_far_ahead || skips_a_check {
            return Err(Stop::Nonsense);
        }
        let track = Track::from_bytes(track, TRACK_CODE);
        let mut head = Playhead::default();
        for _ in 0..frames {
            let buttons = head.read(&track);
            self.in_hand.push_back(buttons);
            self.record(self.other(), buttons);
        }
        self.frames_received = last_frame;
        Ok(())
    }

    pub fn receive_check(&mut self, sum: [u8; 4]) -> Result<(), Stop> {
        if self.last_checked_frame == self.frames_received {
            return Err(Stop::Nonsense);
        }
        self.last_checked_frame = self.frames_received;
        self.checks_in_hand.push_back(Check { frame: self.frames_received, sum });
        self.compare_due_check();
        Ok(())
    }

    /// How long a replay this side can answer for, if it stops now. Once its own well has finished
    /// the other side may have kept the whole match already, so it must not be cut short.
    pub fn length_at_parting(&self) -> Frames {
        if self.has_own_finished() { Frames(self.own_frames()) } else { self.recording.length }
    }

    /// The whole of a match that is complete.
    pub fn replay(&self) -> Replay {
        Replay { recording: self.recording.clone(), contest: self.contest.clone() }
    }

    /// As far as both sides' buttons are here.
    pub fn replay_so_far(&self) -> Replay {
        self.replay_up_to(self.recording.length)
    }

    /// The first `length` frames, or as many as there are.
    pub fn replay_up_to(&self, length: Frames) -> Replay {
        let LiveContest { contest, recording, .. } =
            LiveContest::new(self.opening.clone(), &self.recording, length);
        Replay { recording, contest }
    }
}
