//! What the player has entered for a call, and the call that it makes.

use std::fmt::Display;
use std::str::FromStr;

use super::rows::{Setting, Text, Way};
use crate::blocks::{PlayerName, Setup};
use crate::settings::{Choice, DataStore, step_round};
use crate::tetris::linked::memory::{LONGEST_TEXT, Memory};
use crate::ui::Context;
use crate::ui::field::{Field, Wheel};
use crate::ui::menu::step_within;
use crate::ui::switchboard::{Baud, Call, Code, Manner, Switchboard};

/// Why no call can be made yet.
pub struct Mistake {
    pub text: Text,
    pub advice: String,
}

pub struct Entries {
    /// Its first height is this player's handicap.
    pub setup: Setup,
    name: Field,
    address: Field,
    code: Field,
    port: Field,
    number: Field,
    speed: Baud,
}

impl Entries {
    /// Starts with what was entered last time.
    pub fn new(setup: Setup, context: &Context) -> Self {
        let memory = Memory::load(&context.store);
        let address = match context.switchboard.usual_host() {
            Some(host) => host.to_string(),
            None => memory.address,
        };
        Self {
            setup,
            name: Field::offering(&memory.name, PlayerName::MOST_CHARACTERS, Wheel::NAME),
            address: Field::offering(&address, LONGEST_TEXT, Wheel::ADDRESS),
            code: Field::offering("", Code::LONGEST, Wheel::CODE),
            port: Field::offering(&memory.serial_port, LONGEST_TEXT, Wheel::NAME),
            number: Field::offering(&memory.number, LONGEST_TEXT, Wheel::TELEPHONE),
            speed: Baud::new(memory.bits_per_second).unwrap_or(Baud::USUAL),
        }
    }

    pub fn text(&self, text: Text) -> &str {
        match text {
            Text::Name => &self.name.text,
            Text::Address => &self.address.text,
            Text::Code => &self.code.text,
            Text::Port => &self.port.text,
            Text::Number => &self.number.text,
        }
    }

    pub fn field(&mut self, text: Text) -> &mut Field {
        match text {
            Text::Name => &mut self.name,
            Text::Address => &mut self.address,
            Text::Code => &mut self.code,
            Text::Port => &mut self.port,
            Text::Number => &mut self.number,
        }
    }

    pub fn value(&self, setting: Setting) -> String {
        match setting {
            Setting::Speed => format!("{} bps", self.speed),
            Setting::Handicap => self.setup.heights[0].to_string(),
            Setting::Rules => self.setup.rule_set.label().to_owned(),
            Setting::Level => self.setup.level.to_string(),
            Setting::MatchLength => format!("Best of {}", self.setup.most_rounds()),
        }
    }

    /// Moves a value on by `steps`, round its ends.
    pub fn step(&mut self, setting: Setting, steps: isize) {
        let setup = &mut self.setup;
        match setting {
            Setting::Speed => self.speed = *step_among(&Baud::COMMON, &self.speed, steps),
            Setting::Handicap => {
                setup.heights[0] = step_within(setup.heights[0], steps, Setup::HEIGHTS);
            }
            Setting::Rules => setup.rule_set = setup.rule_set.step(steps),
            Setting::Level => setup.level = step_within(setup.level, steps, Setup::LEVELS),
            Setting::MatchLength => {
                setup.wins_needed = step_within(setup.wins_needed, steps, Setup::WINS_NEEDED);
            }
        }
    }

    /// Goes on to another of the ports that the computer has, if it has any.
    pub fn step_port(&mut self, steps: isize, switchboard: &dyn Switchboard) {
        let ports = switchboard.serial_ports();
        if !ports.is_empty() {
            let port = step_among(&ports, &self.port.text, steps).clone();
            self.port.offer(&port);
        }
    }

    pub fn call(&self, way: Way, switchboard: &mut dyn Switchboard) -> Result<Call, Mistake> {
        match way {
            Way::Host => Ok(Call::Host { address: None, code: switchboard.fresh_code() }),
            Way::Join => Ok(Call::Join {
                address: self.parse(Text::Address)?,
                code: self.parse(Text::Code)?,
            }),
            Way::Dial => self.serial_call(Manner::Dial(self.parse(Text::Number)?)),
            Way::Answer => self.serial_call(Manner::Answer),
            Way::Cable => self.serial_call(Manner::Cable),
        }
    }

    fn serial_call(&self, manner: Manner) -> Result<Call, Mistake> {
        let device = self.port.text.trim().to_owned();
        if device.is_empty() {
            let advice = "Type the serial port's name, such as COM3 or /dev/ttyUSB0.".to_owned();
            return Err(Mistake { text: Text::Port, advice });
        }
        Ok(Call::Serial { device, speed: self.speed, manner })
    }

    fn parse<T: FromStr<Err: Display>>(&self, text: Text) -> Result<T, Mistake> {
        self.text(text).parse().map_err(|error: T::Err| Mistake { text, advice: error.to_string() })
    }

    /// Keeps the name, and what `way` has used. A code serves only once, so it is not kept.
    pub fn remember(&self, way: Way, store: &DataStore) {
        Memory::change(store, |memory| {
            memory.name.clone_from(&self.name.text);
            match way {
                Way::Host => {}
                Way::Join => memory.address.clone_from(&self.address.text),
                Way::Dial | Way::Answer | Way::Cable => {
                    memory.serial_port.clone_from(&self.port.text);
                    memory.number.clone_from(&self.number.text);
                    memory.bits_per_second = self.speed.bits_a_second();
                }
            }
        });
    }
}

/// The choice that lies `steps` from `current`, round the ends, or the first if that is none of them.
fn step_among<'a, T: PartialEq>(choices: &'a [T], current: &T, steps: isize) -> &'a T {
    let Some(place) = choices.iter().position(|choice| choice == current) else {
        return &choices[0];
    };
    &choices[step_round(place, steps, choices.len())]
}
