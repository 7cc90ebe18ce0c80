//! Two copies of Retrace on a serial line: their greeting, their packets, and the pace of sending.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::framing::{Deframer, frame};
use super::note::{Hello, Note, Token};
use crate::ui::switchboard::{Baud, LineTrouble, MAX_PACKET, MOST_WAITING_PACKETS};

/// A byte takes ten bits with its start and stop. The extra half lets a queue in the modem drain.
const BITS_FOR_A_BYTE: f64 = 10.5;
/// A side with nothing else to say repeats its hello.
const HELLO_EVERY: Duration = Duration::from_millis(700);
/// Packets are lost while the line is this far behind.
const LONGEST_QUEUE: Duration = Duration::from_secs(1);
/// Nothing can be asked for again after a goodbye, so last words are repeated.
const FAREWELLS: usize = 2;

pub struct Talk {
    token: Token,
    /// The other side's token, once it has shown that it hears this side.
    partner: Option<Token>,
    last_token_heard: Option<Token>,
    /// Whether the partner has greeted this side since the carrier came.
    pub is_greeted: bool,
    owes_hello: bool,
    pub has_heard_itself: bool,
    pub trouble: Option<LineTrouble>,
    /// When the partner last spoke, or else when the carrier came.
    pub last_heard: Instant,
    speed: Baud,
    /// When the line will have carried all that it was given.
    pub idle_from: Instant,
    deframer: Deframer,
    last_packet: Option<Note>,
    pub inbox: VecDeque<Vec<u8>>,
    pub output: Vec<u8>,
}

impl Talk {
    pub fn new(token: Token, speed: Baud, now: Instant) -> Self {
        Self {
            token,
            partner: None,
            last_token_heard: None,
            is_greeted: false,
            owes_hello: true,
            has_heard_itself: false,
            trouble: None,
            last_heard: now,
            speed,
            idle_from: now,
            deframer: Deframer::default(),
            last_packet: None,
            inbox: VecDeque::new(),
            output: Vec::new(),
        }
    }

    /// The modems have connected. After a redial, only the same partner is accepted.
    pub fn start_again(&mut self, speed: Baud, now: Instant) {
        self.is_greeted = false;
        self.owes_hello = true;
        self.last_heard = now;
        self.speed = speed;
        self.idle_from = now;
    }

    pub fn hear(&mut self, byte: u8, now: Instant) {
        let Some(note) = self.deframer.hear(byte).and_then(|bytes| Note::decode(&bytes)) else {
            return;
        };
        match note {
            Note::Hello(hello) => self.hear_hello(hello, now),
            Note::OtherVersion(_) => self.trouble = Some(LineTrouble::AnotherVersion),
            // This may be left over from an earlier call.
            Note::Packet(_) | Note::Goodbye if !self.is_greeted => {}
            Note::Packet(packet) => {
                self.last_heard = now;
                if self.inbox.len() < MOST_WAITING_PACKETS {
                    self.inbox.push_back(packet);
                }
            }
            Note::Goodbye => self.trouble = Some(LineTrouble::OtherSideLeft),
        }
    }

    fn hear_hello(&mut self, hello: Hello, now: Instant) {
        if hello.from == self.token {
            self.has_heard_itself = true;
            return;
        }
        if self.partner.is_some_and(|partner| partner != hello.from) {
            self.trouble = Some(LineTrouble::OtherSideLeft);
            return;
        }
        self.last_token_heard = Some(hello.from);
        if hello.wants_reply {
            self.owes_hello = true;
        }
        if hello.to == Some(self.token) {
            self.partner = Some(hello.from);
            self.is_greeted = true;
            self.last_heard = now;
        }
    }

    pub fn say_hello_if_due(&mut self, now: Instant) {
        let due = if self.owes_hello { self.idle_from } else { self.idle_from + HELLO_EVERY };
        if now >= due {
            self.say_hello(now);
        }
    }

    pub fn say_hello(&mut self, now: Instant) {
        self.owes_hello = false;
        let wants_reply = !self.is_greeted;
        let hello = Hello { from: self.token, to: self.last_token_heard, wants_reply };
        self.say(&Note::Hello(hello), now);
    }

    pub fn is_ready_to_send(&self, now: Instant) -> bool {
        now >= self.idle_from && !self.owes_hello
    }

    pub fn send(&mut self, packet: &[u8], now: Instant) {
        if packet.len() <= MAX_PACKET && self.idle_from < now + LONGEST_QUEUE {
            let note = Note::Packet(packet.to_vec());
            self.say(&note, now);
            self.last_packet = Some(note);
        }
    }

    pub fn say_goodbye(&mut self, now: Instant) {
        for note in self.last_packet.take().into_iter().chain([Note::Goodbye]) {
            for _ in 0..FAREWELLS {
                self.say(&note, now);
            }
        }
    }

    fn say(&mut self, note: &Note, now: Instant) {
        let framed = frame(&note.encode());
        let bits = framed.len() as f64 * BITS_FOR_A_BYTE;
        let on_the_line = Duration::from_secs_f64(bits / f64::from(self.speed.bits_a_second()));
        self.idle_from = self.idle_from.max(now) + on_the_line;
        self.output.extend(framed);
    }
}
