//! A whole serial line without its port: the modem if there is one, the talk, and redialling.

use std::time::{Duration, Instant};

use super::modem::{Modem, Progress};
use super::note::Token;
use super::talk::Talk;
use crate::ui::switchboard::{
    Baud, End, LONGEST_SILENCE, LineState, LineTrouble, Manner, Outage, Stage,
};

/// Modems fall silent for some seconds while they retrain. After this long, the call is dead.
const SILENCE_BEFORE_REDIAL: Duration = Duration::from_secs(10);
const TIME_TO_GREET: Duration = Duration::from_secs(15);
/// The exchange and the other modem need a moment to free the line.
const REST_BEFORE_REDIAL: Duration = Duration::from_secs(2);
const MOST_REDIALS: u32 = 10;

pub struct SerialLine {
    manner: Manner,
    port_speed: Baud,
    modem: Option<Modem>,
    talk: Talk,
    state: LineState,
    /// The calls made since the line was last open.
    redials: u32,
    redial_at: Option<Instant>,
}

impl SerialLine {
    pub fn new(manner: Manner, port_speed: Baud, token: Token, now: Instant) -> Self {
        let modem = modem_for(&manner, port_speed, now);
        let stage = if modem.is_some() { Stage::WakingModem } else { Stage::Greeting };
        Self {
            manner,
            port_speed,
            modem,
            talk: Talk::new(token, port_speed, now),
            state: LineState::Calling(stage),
            redials: 0,
            redial_at: None,
        }
    }

    /// Takes the bytes that the port has read, and gives those that it must write.
    pub fn advance(&mut self, heard: &[u8], now: Instant) -> Vec<u8> {
        for &byte in heard {
            self.hear(byte, now);
        }
        if let Some(modem) = &mut self.modem {
            modem.tick(now);
        }
        if !self.has_failed() {
            self.state = self.next_state(now);
        } else if now >= self.talk.idle_from {
            self.hang_modem_up(now);
        }

        let mut output = std::mem::take(&mut self.talk.output);
        if !self.has_carrier() {
            output.clear();
        }
        if let Some(modem) = &mut self.modem {
            output.append(&mut modem.output);
        }
        output
    }

    pub fn state(&self) -> LineState {
        self.state.clone()
    }

    pub fn receive(&mut self) -> Option<Vec<u8>> {
        self.talk.inbox.pop_front()
    }

    pub fn is_ready_to_send(&self, now: Instant) -> bool {
        self.state == LineState::Open && self.talk.is_ready_to_send(now)
    }

    pub fn send(&mut self, packet: &[u8], now: Instant) {
        if self.state == LineState::Open {
            self.talk.send(packet, now);
        }
    }

    /// Keep advancing the line afterwards, until it [is finished](Self::is_finished).
    pub fn hang_up(&mut self, now: Instant) {
        if self.has_opened() {
            self.talk.say_goodbye(now);
        }
        self.fail(LineTrouble::HungUp);
    }

    /// The first trouble is the one that stays.
    pub fn fail(&mut self, trouble: LineTrouble) {
        if !self.has_failed() {
            self.state = LineState::Failed(trouble);
        }
    }

    /// Whether all is sent and the modem is on the hook, so that the port can be closed.
    pub fn is_finished(&self, now: Instant) -> bool {
        let is_on_hook = matches!(self.progress(), None | Some(Progress::OnHook(_)));
        self.has_failed() && is_on_hook && now >= self.talk.idle_from
    }

    pub fn end(&self) -> Option<End> {
        match self.manner {
            Manner::Cable => None,
            Manner::Dial(_) => Some(End::Guest),
            Manner::Answer => Some(End::Host),
        }
    }

    fn hear(&mut self, byte: u8, now: Instant) {
        let had_carrier = self.has_carrier();
        if had_carrier {
            self.talk.hear(byte, now);
        }
        let Some(modem) = &mut self.modem else { return };
        modem.hear(byte, now);
        if !had_carrier && modem.progress() == Progress::Online {
            self.talk.start_again(modem.speed, now);
        }
    }

    fn next_state(&mut self, now: Instant) -> LineState {
        if let Some(trouble) = self.talk.trouble.take() {
            if trouble == LineTrouble::AnotherVersion {
                // The other side may have missed the earlier hellos, and must learn it too.
                self.talk.say_hello(now);
            }
            return LineState::Failed(trouble);
        }
        match self.progress() {
            None | Some(Progress::Online) => self.converse(now),
            Some(Progress::Calling(stage)) if !self.has_opened() => LineState::Calling(stage),
            Some(Progress::Calling(_) | Progress::HangingUp) => self.state(),
            Some(Progress::OnHook(why)) if self.has_opened() => self.redial(why, now),
            Some(Progress::OnHook(why)) => LineState::Failed(why),
        }
    }

    fn converse(&mut self, now: Instant) -> LineState {
        self.talk.say_hello_if_due(now);
        let silence = now - self.talk.last_heard;
        if self.talk.is_greeted && silence < LONGEST_SILENCE {
            self.redials = 0;
            return LineState::Open;
        }
        if self.has_opened() {
            if silence >= SILENCE_BEFORE_REDIAL {
                self.hang_modem_up(now);
            }
            return self.dropped(Outage::Silence);
        }
        if silence >= TIME_TO_GREET {
            if self.modem.is_some() {
                return LineState::Failed(LineTrouble::NotRetrace);
            }
            if self.talk.has_heard_itself {
                return LineState::Failed(LineTrouble::Echo);
            }
        }
        // A cable costs nothing, so it waits for as long as the player likes.
        LineState::Calling(Stage::Greeting)
    }

    /// The side that dialled dials again, and the side that answered waits for the ring.
    fn redial(&mut self, why: LineTrouble, now: Instant) -> LineState {
        if self.redials == MOST_REDIALS {
            return LineState::Failed(why);
        }
        let due = *self.redial_at.get_or_insert(now + REST_BEFORE_REDIAL);
        if now >= due || self.manner == Manner::Answer {
            self.redial_at = None;
            self.redials += 1;
            self.modem = modem_for(&self.manner, self.port_speed, now);
        }
        self.dropped(Outage::NoCarrier)
    }

    /// An outage keeps its first cause until it is over.
    fn dropped(&self, cause: Outage) -> LineState {
        if self.state == LineState::Open { LineState::Dropped(cause) } else { self.state() }
    }

    fn hang_modem_up(&mut self, now: Instant) {
        if let Some(modem) = &mut self.modem {
            modem.hang_up(LineTrouble::NoCarrier, now);
        }
    }

    fn progress(&self) -> Option<Progress> {
        self.modem.as_ref().map(Modem::progress)
    }

    fn has_carrier(&self) -> bool {
        matches!(self.progress(), None | Some(Progress::Online))
    }

    fn has_opened(&self) -> bool {
        matches!(self.state, LineState::Open | LineState::Dropped(_))
    }

    fn has_failed(&self) -> bool {
        matches!(self.state, LineState::Failed(_))
    }
}

fn modem_for(manner: &Manner, port_speed: Baud, now: Instant) -> Option<Modem> {
    match manner {
        Manner::Cable => None,
        Manner::Dial(number) => Some(Modem::new(Some(number.clone()), port_speed, now)),
        Manner::Answer => Some(Modem::new(None, port_speed, now)),
    }
}
