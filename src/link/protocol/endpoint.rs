//! One end of a link. It finds the other end, and decides when to send and when to give up.
//!
//! It has two counts of time. [`Link::step`] runs a frame of the game, as fast as the caller likes.
//! [`Link::pass_time`] counts real time, which alone makes it repeat itself or lose patience. A
//! window calls both once a frame.

use retrace_hal::clock::Frames;

use super::offer::{Offer, Terms};
use super::packet::{Batch, Greeting, Route, Unreadable};
use super::session::Session;
use super::state::{PATIENCE, State, Stop};
use super::wells::{ContestMaker, Replay};
use crate::blocks::rules::{Buttons, Contest, Events};

/// In play, 14 packets a second.
const FRAMES_PER_PACKET: usize = 5;
/// What is not acknowledged is sent again after so long.
const REPEAT_AFTER: Frames = Frames(7);
/// A side with nothing to say shows this often that it is there.
const HEARTBEAT: Frames = Frames(21);
/// Two seconds with no packet are a drop.
const SILENCE_OF_A_DROP: Frames = Frames(140);
/// A shorter wait for the other side's buttons is not worth a message.
const LONGEST_HICCUP: Frames = Frames(35);
/// How long a side that has stopped goes on saying so: three seconds.
const LINGER: Frames = Frames(210);
/// Packets beyond this rate are dropped unread. An honest side sends one a frame at most.
const PACKETS_PER_FRAME: u64 = 16;
const MOST_PACKETS_AT_ONCE: u64 = 256;

/// The other side, once its greeting has come.
struct Peer {
    greeting: Greeting,
    session: Session,
    /// A batch has come from it, which shows that it has this side's greeting too.
    has_answered: bool,
}

pub struct Link {
    offer: Offer,
    /// The offer as it is sent.
    greeting: Greeting,
    make_contest: ContestMaker,
    peer: Option<Peer>,
    /// Why it stopped before there was a peer.
    failure: Option<Stop>,
    /// Until the peer has answered, greetings and batches take turns.
    has_just_greeted: bool,
    packets_allowed: u64,
    since_sent: Frames,
    since_heard: Frames,
    /// How long play has waited for the other side's buttons.
    held_up_for: Frames,
    stopped_for: Frames,
}

impl Link {
    pub fn new(offer: Offer, make_contest: ContestMaker) -> Self {
        Self {
            greeting: offer.greeting(),
            offer,
            make_contest,
            peer: None,
            failure: None,
            has_just_greeted: false,
            packets_allowed: MOST_PACKETS_AT_ONCE,
            since_sent: HEARTBEAT,
            since_heard: Frames(0),
            held_up_for: Frames(0),
            stopped_for: Frames(0),
        }
    }

    pub fn state(&self) -> State {
        if let Some(cause) = self.failure {
            return State::Stopped(cause);
        }
        let Some(peer) = &self.peer else { return State::Greeting };
        let state = peer.session.state();
        if matches!(state, State::Stopped(_)) {
            state
        } else if !peer.has_answered {
            State::Greeting
        } else if self.since_heard >= SILENCE_OF_A_DROP || self.held_up_for >= LONGEST_HICCUP {
            State::Waiting { frames_left: Frames(PATIENCE.0.saturating_sub(self.waited().0)) }
        } else {
            state
        }
    }

    fn is_waiting(&self) -> bool {
        matches!(self.state(), State::Waiting { .. })
    }

    fn waited(&self) -> Frames {
        self.since_heard.max(self.held_up_for)
    }

    /// From the lobby on.
    fn session(&self) -> Option<&Session> {
        let peer = self.peer.as_ref()?;
        if peer.has_answered { Some(&peer.session) } else { None }
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        let peer = self.peer.as_mut()?;
        if peer.has_answered { Some(&mut peer.session) } else { None }
    }

    /// From the lobby on.
    pub fn terms(&self) -> Option<&Terms> {
        Some(&self.session()?.terms)
    }

    /// Both wells, from the lobby on. The other side's is usually some frames behind.
    pub fn contest(&self) -> Option<&Contest> {
        Some(&self.session()?.wells.contest)
    }

    pub fn is_ready(&self) -> bool {
        self.session().is_some_and(|session| session.is_ready)
    }

    pub fn is_other_ready(&self) -> bool {
        self.session().is_some_and(|session| session.is_other_ready)
    }

    /// Whether both wells have been played to the end of the match.
    pub fn is_match_complete(&self) -> bool {
        self.session().is_some_and(|session| session.wells.is_complete())
    }

    /// Whether each side has the other's buttons for every frame that this side has run.
    pub fn has_other_caught_up(&self) -> bool {
        let Some(Session { wells, channel, .. }) = self.session() else { return true };
        wells.is_level() && wells.frames_unposted() == 0 && channel.is_delivered()
    }

    /// Whether a step would only wait for the other side.
    pub fn is_held_up(&self) -> bool {
        match self.state() {
            State::Greeting | State::Waiting { .. } => true,
            State::Lobby => self.is_ready(),
            _ => self.lacks_buttons(),
        }
    }

    /// Whether this side will soon be held up, unless it lets the other catch up. A script has no
    /// pace of its own, and so no lead to give back.
    pub fn is_far_ahead(&self) -> bool {
        !self.offer.is_scripted && self.session().is_some_and(|it| it.wells.is_far_ahead())
    }

    /// Whether either side has found a difference, even after something else had stopped the link.
    pub fn has_differed(&self) -> bool {
        self.session().is_some_and(|session| session.wells.has_differed)
    }

    fn lacks_buttons(&self) -> bool {
        let Some(session) = self.session() else { return false };
        session.state() == State::Playing && session.wells.is_held_up()
    }

    /// Whether it has stopped, and has nothing more to hear. Send the next packet, if there is one,
    /// and hang up.
    pub fn is_closed(&self) -> bool {
        let has_parted = self.peer.as_ref().is_some_and(|peer| peer.session.has_parted());
        has_parted || self.stopped_for >= LINGER
    }

    /// Agrees to the match, or to a rematch. That cannot be taken back.
    pub fn ready(&mut self) {
        if let Some(session) = self.session_mut() {
            session.ready();
        }
    }

    pub fn pause(&mut self) {
        if let Some(session) = self.session_mut() {
            session.pause();
        }
        self.end_wait_if_over();
    }

    /// Either side can end a pause.
    pub fn resume(&mut self) {
        if let Some(session) = self.session_mut() {
            session.resume();
        }
    }

    /// Go on carrying packets until it is closed, so that the other side hears of it.
    pub fn leave(&mut self) {
        self.stop(Stop::Left);
    }

    /// Leaves without waiting for an answer, as when the window closes.
    pub fn close(&mut self) {
        self.leave();
        self.stopped_for = LINGER;
        if let Some(peer) = &mut self.peer {
            peer.session.conclude();
        }
    }

    fn stop(&mut self, cause: Stop) {
        match &mut self.peer {
            Some(peer) => peer.session.stop(cause),
            None => self.failure = self.failure.or(Some(cause)),
        }
    }

    /// Gives each match once: when it is over, or when a stop has settled where it ends.
    pub fn take_replay(&mut self) -> Option<Replay> {
        self.session_mut()?.replay.take()
    }

    /// The match that is under way, as far as it has come.
    pub fn unfinished_replay(&self) -> Option<Replay> {
        self.session()?.unfinished_replay()
    }

    /// Runs a frame of whatever moves: the countdown, the wells or the ending. `buttons` are this
    /// side's, and act in this very frame. The events are the host's and the guest's.
    pub fn step(&mut self, buttons: Buttons) -> [Events; 2] {
        self.allow_packets(Frames(1));
        let is_waiting = self.is_waiting();
        match self.session_mut() {
            Some(session) if !is_waiting => session.step(buttons),
            _ => Default::default(),
        }
    }

    /// Counts real time.
    pub fn pass_time(&mut self, time: Frames) {
        self.allow_packets(time);
        add(&mut self.since_sent, time);
        if matches!(self.state(), State::Stopped(_)) {
            add(&mut self.stopped_for, time);
            if self.stopped_for >= LINGER {
                self.close();
            }
            return;
        }
        add(&mut self.since_heard, time);
        if self.lacks_buttons() {
            add(&mut self.held_up_for, time);
        }
        if self.waited() >= PATIENCE {
            let has_met = self.session().is_some();
            self.stop(if has_met { Stop::Silence } else { Stop::NoGreeting });
        }
    }

    fn allow_packets(&mut self, time: Frames) {
        let more = time.0.saturating_mul(PACKETS_PER_FRAME);
        self.packets_allowed = self.packets_allowed.saturating_add(more).min(MOST_PACKETS_AT_ONCE);
    }

    fn end_wait_if_over(&mut self) {
        if !self.lacks_buttons() {
            self.held_up_for = Frames(0);
        }
    }

    /// Takes any bytes. Those that are damaged, or are not meant for this side, are ignored.
    pub fn receive(&mut self, packet: &[u8]) {
        if self.packets_allowed == 0 || self.failure.is_some() {
            return;
        }
        self.packets_allowed -= 1;
        let was_waiting = self.is_waiting();
        self.receive_batch(packet);
        if self.state() == State::Greeting {
            self.receive_greeting(packet);
        }
        self.end_wait_if_over();
        if was_waiting
            && !self.is_waiting()
            && let Some(session) = self.session_mut()
        {
            session.count_down_to_resume();
        }
    }

    fn receive_batch(&mut self, packet: &[u8]) {
        let Some(peer) = &mut self.peer else { return };
        let route = Route { from: peer.greeting.identity, to: self.greeting.identity };
        let batch = match Batch::from_packet(packet, route) {
            Ok(batch) => batch,
            Err(Unreadable::Malformed) => return peer.session.stop(Stop::Nonsense),
            Err(_) => return,
        };
        self.since_heard = Frames(0);
        peer.has_answered = true;
        peer.session.receive(batch);
    }

    fn receive_greeting(&mut self, packet: &[u8]) {
        let greeting = match Greeting::from_packet(packet) {
            Ok(greeting) => greeting,
            Err(Unreadable::Noise) => return,
            Err(Unreadable::OtherVersion(version)) => {
                return self.stop(Stop::OtherVersion(version));
            }
            Err(Unreadable::Malformed) => return self.stop(Stop::Nonsense),
        };
        let is_echo = greeting.identity == self.greeting.identity;
        let is_repeat = self.peer.as_ref().is_some_and(|peer| peer.greeting == greeting);
        if is_echo || is_repeat {
            return;
        }
        // A greeting that was left on the line by an earlier run gives way to a later one.
        match Terms::between(&self.greeting, &greeting) {
            Ok(terms) => {
                let session = Session::new(terms, self.make_contest, &self.offer);
                self.peer = Some(Peer { greeting, session, has_answered: false });
                self.since_sent = HEARTBEAT;
            }
            Err(cause) => self.stop(cause),
        }
    }

    /// The packet to send now, if there is one. Ask only when the line can take it: the longer it
    /// is left, the more one packet holds.
    pub fn next_packet(&mut self) -> Option<Vec<u8>> {
        if !self.prepare_to_send() {
            return None;
        }
        self.since_sent = Frames(0);
        match &mut self.peer {
            Some(peer) if peer.has_answered || self.has_just_greeted => {
                self.has_just_greeted = false;
                let route = Route { from: self.greeting.identity, to: peer.greeting.identity };
                Some(peer.session.channel.next_batch().to_packet(route))
            }
            _ => {
                self.has_just_greeted = true;
                Some(self.greeting.to_packet())
            }
        }
    }

    /// Posts this side's buttons if it is time to, and says whether a packet is due.
    fn prepare_to_send(&mut self) -> bool {
        let is_in_full_play = self.state() == State::Playing && !self.is_held_up();
        let Some(Peer { session, has_answered, .. }) = &mut self.peer else {
            return self.since_sent >= REPEAT_AFTER;
        };
        let channel = &mut session.channel;
        let has_enough = session.wells.frames_unposted() >= FRAMES_PER_PACKET;
        if has_enough || !is_in_full_play || self.since_sent >= REPEAT_AFTER {
            session.wells.post_buttons(channel);
        }
        // In full play an acknowledgement rides with the next buttons.
        let must_acknowledge = channel.owes_acknowledgement() && !is_in_full_play;
        let is_all_heard = *has_answered && channel.is_delivered();
        let interval = if is_all_heard { HEARTBEAT } else { REPEAT_AFTER };
        channel.has_news() || must_acknowledge || self.since_sent >= interval
    }
}

fn add(count: &mut Frames, time: Frames) {
    count.0 = count.0.saturating_add(time.0);
}
