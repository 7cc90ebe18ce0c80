//! One call through a Hayes modem, from waking it to putting the receiver down.

use std::time::{Duration, Instant};

use super::reply::{Reply, ReplyReader};
use crate::ui::switchboard::{Baud, LineTrouble, PhoneNumber, Stage};

/// Echo off, and replies in words. The modem's other settings are left as its owner has them.
const WAKE: &str = "ATE0V1\r";
const ANSWER: &str = "ATA\r";
/// Any key stops a modem that is still connecting.
const ABORT: &str = "\r";
/// With silence before and after it, this makes a modem take commands in the middle of a call.
const ESCAPE: &str = "+++";
const HANG_UP: &str = "ATH\r";

/// The modem wants a full second.
const SILENCE_BEFORE_ESCAPE: Duration = Duration::from_millis(1200);
const TIME_TO_REPLY: Duration = Duration::from_millis(1500);
/// A modem gives up by itself after about a minute.
const TIME_TO_CONNECT: Duration = Duration::from_secs(90);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Calling(Stage),
    Online,
    HangingUp,
    /// The call is over, for this reason.
    OnHook(LineTrouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Waking,
    WaitingForRing,
    Connecting,
    Online,
    Aborting,
    KeepingSilent,
    Escaping,
    HangingUp,
    OnHook,
}

pub struct Modem {
    /// With no number, the modem answers.
    number: Option<PhoneNumber>,
    step: Step,
    /// When the step ends if the modem says nothing.
    deadline: Option<Instant>,
    /// Why the call is ending. A hang-up without this only clears the way for waking again.
    ending: Option<LineTrouble>,
    was_cleared: bool,
    has_rung: bool,
    replies: ReplyReader,
    /// The slowest of the port's speed and those that the modem reported.
    pub speed: Baud,
    pub output: Vec<u8>,
}

impl Modem {
    pub fn new(number: Option<PhoneNumber>, port_speed: Baud, now: Instant) -> Self {
        Self {
            number,
            step: Step::Waking,
            deadline: Some(now + TIME_TO_REPLY),
            ending: None,
            was_cleared: false,
            has_rung: false,
            replies: ReplyReader::default(),
            speed: port_speed,
            output: WAKE.into(),
        }
    }

    pub fn progress(&self) -> Progress {
        match (self.step, &self.ending) {
            (Step::OnHook, Some(why)) => Progress::OnHook(why.clone()),
            (_, Some(_)) => Progress::HangingUp,
            (Step::Online, None) => Progress::Online,
            (Step::WaitingForRing, None) => Progress::Calling(Stage::WaitingForRing),
            (Step::Connecting, None) if self.number.is_some() => Progress::Calling(Stage::Dialling),
            (Step::Connecting, None) => Progress::Calling(Stage::Answering),
            (_, None) => Progress::Calling(Stage::WakingModem),
        }
    }

    pub fn hear(&mut self, byte: u8, now: Instant) {
        let Some(reply) = self.replies.hear(byte) else { return };
        match (self.step, reply) {
            (Step::Waking, Reply::Ok) => self.start_call(now),
            (Step::Waking, Reply::Ring) => self.has_rung = true,
            (Step::Waking, Reply::Failure(LineTrouble::ModemError)) => {
                self.wake_failed(LineTrouble::ModemError, now);
            }
            (Step::WaitingForRing, Reply::Ring) => self.command(ANSWER, Step::Connecting, now),
            // A modem may be set to answer by itself.
            (Step::WaitingForRing | Step::Connecting, Reply::Carrier(speed)) => self.slow_to(speed),
            (Step::WaitingForRing | Step::Connecting, Reply::Connect(speed)) => {
                self.slow_to(speed);
                self.enter(Step::Online, now);
            }
            (Step::Connecting, Reply::Failure(why))
            | (Step::Online, Reply::Failure(why @ LineTrouble::NoCarrier)) => self.finish(why, now),
            (Step::Aborting, Reply::Connect(_)) => self.enter(Step::KeepingSilent, now),
            (Step::Aborting | Step::Escaping, Reply::Ok) | (Step::Aborting, Reply::Failure(_)) => {
                self.command(HANG_UP, Step::HangingUp, now)
            }
            (Step::KeepingSilent | Step::Escaping, Reply::Failure(LineTrouble::NoCarrier))
            | (Step::HangingUp, Reply::Ok | Reply::Failure(_)) => self.after_hanging_up(now),
            _ => {}
        }
    }

    pub fn tick(&mut self, now: Instant) {
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.step {
            Step::Waking => self.wake_failed(LineTrouble::ModemSilent, now),
            Step::Connecting => self.hang_up(LineTrouble::NoAnswer, now),
            Step::KeepingSilent => self.command(ESCAPE, Step::Escaping, now),
            Step::Aborting | Step::Escaping => self.command(HANG_UP, Step::HangingUp, now),
            Step::HangingUp => self.after_hanging_up(now),
            Step::WaitingForRing | Step::Online | Step::OnHook => {}
        }
    }

    /// Nothing else may be written to the port from now on.
    pub fn hang_up(&mut self, why: LineTrouble, now: Instant) {
        self.ending.get_or_insert(why);
        match self.step {
            Step::Waking | Step::WaitingForRing => self.enter(Step::OnHook, now),
            Step::Connecting => self.command(ABORT, Step::Aborting, now),
            Step::Online => self.enter(Step::KeepingSilent, now),
            _already_hanging_up => {}
        }
    }

    fn start_call(&mut self, now: Instant) {
        match &self.number {
            Some(number) => self.command(&format!("ATDT{number}\r"), Step::Connecting, now),
            None if self.has_rung => self.command(ANSWER, Step::Connecting, now),
            None => self.enter(Step::WaitingForRing, now),
        }
    }

    /// The modem may still be in a call that a crashed program left, or hold half a command.
    /// So it is hung up once, and tried again.
    fn wake_failed(&mut self, why: LineTrouble, now: Instant) {
        if self.was_cleared {
            self.finish(why, now);
        } else {
            self.was_cleared = true;
            self.enter(Step::KeepingSilent, now);
        }
    }

    fn after_hanging_up(&mut self, now: Instant) {
        if self.ending.is_some() {
            self.enter(Step::OnHook, now);
        } else {
            self.command(WAKE, Step::Waking, now);
        }
    }

    fn finish(&mut self, why: LineTrouble, now: Instant) {
        self.ending = Some(why);
        self.enter(Step::OnHook, now);
    }

    fn slow_to(&mut self, reported: Option<Baud>) {
        if let Some(speed) = reported {
            self.speed = self.speed.min(speed);
        }
    }

    fn command(&mut self, command: &str, next: Step, now: Instant) {
        self.output.extend(command.bytes());
        self.enter(next, now);
    }

    fn enter(&mut self, step: Step, now: Instant) {
        self.step = step;
        self.deadline = match step {
            Step::Waking | Step::Aborting | Step::Escaping | Step::HangingUp => {
                Some(now + TIME_TO_REPLY)
            }
            Step::Connecting => Some(now + TIME_TO_CONNECT),
            Step::KeepingSilent => Some(now + SILENCE_BEFORE_ESCAPE),
            Step::WaitingForRing | Step::Online | Step::OnHook => None,
        };
    }
}
