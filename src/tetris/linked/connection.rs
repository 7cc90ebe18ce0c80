//! Makes a call, and then moves packets between its transport and the protocol.

use std::fmt::Display;

use retrace_hal::clock::Frames;

use super::side::{Origin, Side};
use crate::blocks::keeping::{Draft, keep_replay_over};
use crate::link::protocol::{Link, Offer, PATIENCE, Replay, State, Stop};
use crate::tetris::rules::contest;
use crate::ui::Context;
use crate::ui::switchboard::{Call, Hosting, LineState, LineTrouble, Outage, Stage, Transport};

/// A host that was not there is called again after a quarter of a second.
const REDIAL_PAUSE: Frames = Frames(18);

pub struct Connection {
    pub call: Call,
    /// There is one from the moment at which the line first opens.
    pub link: Option<Link>,
    /// The present match's replay has been kept.
    pub has_kept_replay: bool,
    draft: Draft,
    /// It is made once, since it takes one of the run's seeds.
    offer: Option<Offer>,
    /// There is none before the call is made, or once it is over.
    transport: Option<Box<dyn Transport>>,
    line: LineState,
    /// Since the call was wanted.
    time: Frames,
    next_attempt: Frames,
    time_in_lobby: Frames,
}

/// Why a connection cannot go on.
pub enum Break {
    Line(LineTrouble),
    Link(Stop),
    /// Only a script gives up on that.
    NeverReady,
}

impl Break {
    /// It says what to do.
    pub fn message(&self) -> &dyn Display {
        match self {
            Self::Line(trouble) => trouble,
            Self::Link(stop) => stop,
            Self::NeverReady => &"The other side was not ready within 30 seconds. Start again.",
        }
    }

    /// Whether one side has simply left. That is a failure only if the other wants to play on.
    pub fn is_goodbye(&self) -> bool {
        matches!(
            self,
            Self::Link(Stop::Left | Stop::OtherLeft)
                | Self::Line(LineTrouble::HungUp | LineTrouble::OtherSideLeft)
        )
    }
}

impl Connection {
    /// The first [`exchange`](Self::exchange) makes the call.
    pub fn new(call: Call) -> Self {
        let stage = match call {
            Call::Host { .. } => Stage::Listening,
            Call::Join { .. } => Stage::Connecting,
            Call::Serial { .. } => Stage::WakingModem,
        };
        Self {
            call,
            link: None,
            has_kept_replay: false,
            draft: Draft::default(),
            offer: None,
            transport: None,
            line: LineState::Calling(stage),
            time: Frames(0),
            next_attempt: Frames(0),
            time_in_lobby: Frames(0),
        }
    }

    pub fn stage(&self) -> Stage {
        if let LineState::Calling(stage) = self.line { stage } else { Stage::Greeting }
    }

    pub fn outage(&self) -> Option<Outage> {
        if let LineState::Dropped(outage) = self.line { Some(outage) } else { None }
    }

    pub fn hosting(&self) -> Option<&Hosting> {
        self.transport.as_ref()?.hosting()
    }

    /// Receives and sends all that is due, after `elapsed` of real time.
    pub fn exchange(&mut self, elapsed: Frames, side: &Side, context: &mut Context) {
        self.time.0 += elapsed.0;
        self.work_line(side, context);
        let Some(transport) = &mut self.transport else { return };
        if self.link.is_none() && self.line == LineState::Open {
            let offer = self.offer.get_or_insert_with(|| side.offer(transport.end(), context));
            self.link = Some(Link::new(offer.clone(), contest));
        }
        let Some(link) = &mut self.link else { return };
        while let Some(packet) = transport.receive() {
            link.receive(&packet);
        }
        link.pass_time(elapsed);
        if link.state() == State::Lobby {
            self.time_in_lobby.0 += elapsed.0;
        }
        if side.is_unattended() && link.state() == State::Lobby && !link.is_ready() {
            link.ready();
        }
        let has_stopped = matches!(link.state(), State::Stopped(_));
        if link.is_closed() || (has_stopped && self.has_line_failed()) {
            return self.close(context);
        }
        self.send();
    }

    fn work_line(&mut self, side: &Side, context: &mut Context) {
        let is_calling = matches!(self.line, LineState::Calling(_));
        if is_calling && self.transport.is_none() && self.time >= self.next_attempt {
            match context.switchboard.open(self.call.clone()) {
                Ok(transport) => self.transport = Some(transport),
                Err(trouble) => self.line = LineState::Failed(trouble),
            }
        }
        if let Some(transport) = &mut self.transport {
            self.line = transport.poll();
        }
        // A host listens again if its guest has dropped before saying anything.
        if matches!(self.line, LineState::Calling(_)) {
            self.link = None;
        }
        // Two commands are often started together, and the guest's may be the quicker.
        let is_patient = side.origin != Origin::Menu && self.link.is_none() && self.time < PATIENCE;
        if is_patient && matches!(self.line, LineState::Failed(LineTrouble::NobodyThere(_))) {
            self.transport = None;
            self.line = LineState::Calling(Stage::Connecting);
            self.next_attempt = Frames(self.time.0 + REDIAL_PAUSE.0);
        }
    }

    pub fn send(&mut self) {
        if let (Some(transport), Some(link)) = (&mut self.transport, &mut self.link)
            && transport.is_ready_to_send()
            && let Some(packet) = link.next_packet()
        {
            transport.send(&packet);
        }
    }

    /// Why nothing more can be played, once that is so.
    pub fn broken(&self, side: &Side) -> Option<Break> {
        let Some(link) = &self.link else { return self.broken_call(side) };
        match (link.state(), &self.line) {
            (State::Stopped(stop), _) => Some(Break::Link(stop)),
            // The buttons that have come may yet be enough to finish the match.
            (State::Playing, _) if !link.is_held_up() => None,
            (_, LineState::Failed(trouble)) => Some(Break::Line(trouble.clone())),
            (State::Lobby, _)
                if side.origin == Origin::Script && self.time_in_lobby >= PATIENCE =>
            {
                Some(Break::NeverReady)
            }
            _ => None,
        }
    }

    fn broken_call(&self, side: &Side) -> Option<Break> {
        match (&self.line, &self.call) {
            (LineState::Failed(trouble), _) => Some(Break::Line(trouble.clone())),
            // A person can wait for as long as they like.
            _ if side.origin != Origin::Script || self.time < PATIENCE => None,
            (_, Call::Join { address, .. }) => {
                Some(Break::Line(LineTrouble::NobodyThere(address.clone())))
            }
            _ => Some(Break::Link(Stop::NoGreeting)),
        }
    }

    /// Keeps the replay of a match that has just ended, in whatever way.
    pub fn keep_replay(&mut self, context: &mut Context) {
        let Some(link) = &mut self.link else { return };
        if let Some(Replay { recording, contest }) = link.take_replay()
            && let Some(terms) = link.terms()
        {
            let draft = std::mem::take(&mut self.draft);
            keep_replay_over(&draft, &recording, &contest, terms.player, context);
            self.has_kept_replay = true;
        }
    }

    /// Keeps the replay of a match that may yet go on.
    pub fn safeguard(&mut self, context: &mut Context) {
        self.keep_replay(context);
        if let Some(replay) = self.link.as_ref().and_then(Link::unfinished_replay) {
            self.draft.keep(&replay.recording, &replay.contest, context);
        }
    }

    /// Begins to say goodbye, after which both sides have the same replay. If the other side cannot
    /// hear, it closes at once.
    pub fn leave(&mut self, context: &mut Context) {
        match &mut self.link {
            Some(link) if self.line == LineState::Open => link.leave(),
            _ => self.close(context),
        }
    }

    /// Hangs up now, with one last packet.
    pub fn close(&mut self, context: &mut Context) {
        if let Some(link) = &mut self.link {
            link.leave();
            if let (Some(transport), Some(packet)) = (&mut self.transport, link.next_packet()) {
                transport.send(&packet);
            }
            link.close();
        }
        self.keep_replay(context);
        self.transport = None;
        if !self.has_line_failed() {
            self.line = LineState::Failed(LineTrouble::HungUp);
        }
    }

    pub fn is_closed(&self) -> bool {
        self.transport.is_none() && self.has_line_failed()
    }

    fn has_line_failed(&self) -> bool {
        matches!(self.line, LineState::Failed(_))
    }
}
