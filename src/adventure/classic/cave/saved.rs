//! The format of the cave's saves. Changing this order needs a new version and a migration.

use super::{Cave, Edition, Prompt, Question};
use crate::adventure::engine::{Exchange, Exchangeable, Field};

/// A prompt is stored as its place here, and a hint's as 100 or 200 more than the hint's number.
const PROMPTS: [Prompt; 11] = [
    Prompt::Command,
    Prompt::Challenge,
    Prompt::Own,
    Prompt::Suspended,
    Prompt::Over,
    Prompt::Question(Question::Instructions),
    Prompt::Question(Question::Quit),
    Prompt::Question(Question::QuitAfterScore),
    Prompt::Question(Question::AnotherLife),
    Prompt::Question(Question::Clue),
    Prompt::Question(Question::Suspend),
];

impl Field for Prompt {
    fn to_number(&self) -> i32 {
        match self {
            Self::Question(Question::NeedHint(hint)) => 100 + i32::from(*hint),
            Self::Question(Question::WantHint(hint)) => 200 + i32::from(*hint),
            other => PROMPTS.iter().position(|prompt| prompt == other).unwrap_or(0) as i32,
        }
    }

    fn from_number(number: i32) -> Option<Self> {
        match number {
            104..=109 => Some(Self::Question(Question::NeedHint(number as u8 - 100))),
            204..=209 => Some(Self::Question(Question::WantHint(number as u8 - 200))),
            _ => PROMPTS.get(usize::try_from(number).ok()?).copied(),
        }
    }
}

impl<E: Edition> Exchangeable for Cave<E> {
    fn exchange(&mut self, exchange: &mut Exchange<'_>) {
        self.world.exchange(exchange);
        exchange.fields([&mut self.previous, &mut self.before_previous]);
        exchange.fields([
            &mut self.turns,
            &mut self.deaths,
            &mut self.lamp_life,
            &mut self.unseen,
            &mut self.lost,
        ]);
        exchange.fields([&mut self.long_period, &mut self.looks, &mut self.wests, &mut self.chant]);
        exchange.fields([&mut self.warned_of_lamp, &mut self.was_dark, &mut self.gave_up]);
        exchange.fields(&mut self.visits);
        exchange.field(&mut self.verb);
        exchange.field(&mut self.object);
        exchange.field(&mut self.default_reply);
        exchange.field(&mut self.prompt);
        exchange.field(&mut self.generator);

        let dwarves = &mut self.dwarves;
        for dwarf in dwarves.band.iter_mut().chain([&mut dwarves.pirate]) {
            exchange.fields([&mut dwarf.room, &mut dwarf.last_room]);
            exchange.field(&mut dwarf.has_seen);
        }
        exchange.fields([&mut dwarves.anger, &mut dwarves.kills]);
        exchange.field(&mut dwarves.knife_room);

        let closing = &mut self.closing;
        exchange.fields([&mut closing.first_clock, &mut closing.second_clock]);
        exchange.fields([&mut closing.has_begun, &mut closing.is_closed, &mut closing.panicked]);
        exchange.field(&mut closing.ending);

        exchange.fields(&mut self.hints.taken);
        exchange.fields(&mut self.hints.turns_in_area);
        self.edition.exchange(exchange);
    }
}
