//! A model of two Hayes modems and the line between them, or of a cable. It is given the time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GUARD_TIME: Duration = Duration::from_secs(1);
const RING_EVERY: Duration = Duration::from_secs(2);
const BITS_FOR_A_BYTE: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Equipment {
    Cable,
    Modems,
    /// Modems that answer every dial command with these words.
    Refusing(&'static str),
    SwitchedOff,
}

#[derive(Clone, Copy)]
pub struct Conditions {
    pub equipment: Equipment,
    pub bits_a_second: u32,
    pub latency: Duration,
    pub damage_one_byte_in: Option<u32>,
    pub seed: u64,
}

impl Conditions {
    pub const NOISY_2400: Self = Self {
        equipment: Equipment::Modems,
        bits_a_second: 2400,
        latency: Duration::from_millis(75),
        damage_one_byte_in: Some(1000),
        seed: 1994,
    };

    /// The same line, with no damage.
    pub fn clean(equipment: Equipment) -> Self {
        Self { equipment, damage_one_byte_in: None, ..Self::NOISY_2400 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    OnHook,
    Dialling {
        next_ring: Instant,
    },
    Online,
    /// In a call, but taking commands.
    Escaped,
}

struct Modem {
    mode: Mode,
    echoes: bool,
    typed: Vec<u8>,
    commands: Vec<String>,
    last_written: Instant,
    /// The plus signs that have followed a silence.
    pluses: usize,
    sending_until: Instant,
    arriving: VecDeque<(Instant, u8)>,
    for_computer: Vec<u8>,
}

impl Modem {
    fn say(&mut self, words: &str) {
        self.for_computer.extend(format!("\r\n{words}\r\n").bytes());
    }

    fn is_in_call(&self) -> bool {
        matches!(self.mode, Mode::Online | Mode::Escaped)
    }
}

/// The two sides are numbered 0 and 1.
pub struct Telephone {
    conditions: Conditions,
    modems: [Modem; 2],
    noise: Xoshiro256PlusPlus,
    /// The longest that a byte has waited for the line.
    pub longest_queue: Duration,
    /// While this is set, the line carries nothing and no modem says so.
    pub is_dead: bool,
}

impl Telephone {
    pub fn new(conditions: Conditions, now: Instant) -> Self {
        let modem = || Modem {
            mode: if conditions.equipment == Equipment::Cable {
                Mode::Online
            } else {
                Mode::OnHook
            },
            echoes: true,
            typed: Vec::new(),
            commands: Vec::new(),
            last_written: now,
            pluses: 0,
            sending_until: now,
            arriving: VecDeque::new(),
            for_computer: Vec::new(),
        };
        Self {
            conditions,
            modems: [modem(), modem()],
            noise: Xoshiro256PlusPlus::seed_from_u64(conditions.seed),
            longest_queue: Duration::ZERO,
            is_dead: false,
        }
    }

    /// A side's computer writes to its port.
    pub fn write(&mut self, side: usize, bytes: &[u8], now: Instant) {
        if self.conditions.equipment == Equipment::SwitchedOff {
            return;
        }
        for &byte in bytes {
            match self.modems[side].mode {
                Mode::Online => self.transmit(side, byte, now),
                Mode::OnHook | Mode::Escaped => self.type_in(side, byte, now),
                Mode::Dialling { .. } => {
                    self.modems[side].mode = Mode::OnHook;
                    self.modems[side].say("NO CARRIER");
                }
            }
        }
    }

    /// A side's computer reads from its port.
    pub fn read(&mut self, side: usize, now: Instant) -> Vec<u8> {
        if matches!(self.modems[1 - side].mode, Mode::Dialling { next_ring } if now >= next_ring) {
            self.modems[1 - side].mode = Mode::Dialling { next_ring: now + RING_EVERY };
            self.modems[side].say("RING");
        }
        let modem = &mut self.modems[side];
        if modem.mode == Mode::Online && modem.pluses == 3 && now - modem.last_written >= GUARD_TIME
        {
            modem.pluses = 0;
            modem.mode = Mode::Escaped;
            modem.say("OK");
        }
        while let Some((_, byte)) = modem.arriving.pop_front_if(|(due, _)| *due <= now) {
            if modem.mode == Mode::Online {
                modem.for_computer.push(byte);
            }
        }
        std::mem::take(&mut modem.for_computer)
    }

    /// Ends the call. Each modem that was in it reports the loss.
    pub fn cut(&mut self) {
        for modem in self.modems.iter_mut().filter(|modem| modem.is_in_call()) {
            modem.mode = Mode::OnHook;
            modem.arriving.clear();
            modem.say("NO CARRIER");
        }
    }

    pub fn commands(&self, side: usize) -> Vec<String> {
        self.modems[side].commands.clone()
    }

    pub fn is_on_hook(&self) -> bool {
        self.modems.iter().all(|modem| modem.mode == Mode::OnHook)
    }

    fn transmit(&mut self, side: usize, mut byte: u8, now: Instant) {
        let modem = &mut self.modems[side];
        let may_escape = modem.pluses > 0 || now - modem.last_written >= GUARD_TIME;
        modem.pluses = if byte == b'+' && may_escape { modem.pluses + 1 } else { 0 };
        modem.last_written = now;

        let start = modem.sending_until.max(now);
        self.longest_queue = self.longest_queue.max(start - now);
        let byte_time = Duration::from_secs(1) * BITS_FOR_A_BYTE / self.conditions.bits_a_second;
        modem.sending_until = start + byte_time;
        let due = modem.sending_until + self.conditions.latency;

        if self.conditions.damage_one_byte_in.is_some_and(|odds| self.noise.random_ratio(1, odds)) {
            byte ^= self.noise.random_range(1..=u8::MAX);
        }
        if !self.is_dead {
            self.modems[1 - side].arriving.push_back((due, byte));
        }
    }

    fn type_in(&mut self, side: usize, byte: u8, now: Instant) {
        let modem = &mut self.modems[side];
        if modem.echoes {
            modem.for_computer.push(byte);
        }
        if byte != b'\r' {
            modem.typed.push(byte);
            return;
        }
        // A modem ignores all that comes before AT.
        let line = String::from_utf8_lossy(&std::mem::take(&mut modem.typed)).into_owned();
        if let Some(start) = line.find("AT") {
            self.obey(side, &line[start..], now);
        }
    }

    fn obey(&mut self, side: usize, command: &str, now: Instant) {
        let is_ringing = matches!(self.modems[1 - side].mode, Mode::Dialling { .. });
        let is_other_free = self.modems[1 - side].mode == Mode::OnHook;
        let modem = &mut self.modems[side];
        modem.commands.push(command.to_owned());
        match command {
            "ATE0V1" => {
                modem.echoes = false;
                modem.say("OK");
            }
            "ATA" if is_ringing => self.connect(now),
            "ATA" => modem.say("NO CARRIER"),
            "ATH" => {
                modem.mode = Mode::OnHook;
                modem.say("OK");
                self.cut();
            }
            _ if command.starts_with("ATDT") => match self.conditions.equipment {
                Equipment::Refusing(words) => modem.say(words),
                _ if is_other_free => modem.mode = Mode::Dialling { next_ring: now },
                _ => modem.say("BUSY"),
            },
            _ => modem.say("ERROR"),
        }
    }

    fn connect(&mut self, now: Instant) {
        for modem in &mut self.modems {
            modem.mode = Mode::Online;
            modem.last_written = now;
            modem.say(&format!("CONNECT {}/ARQ", self.conditions.bits_a_second));
        }
    }
}
