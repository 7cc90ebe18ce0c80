//! `--trace`: the events of a game, a line each, with none of the database's text.

use crate::adventure::database::TextId;
use crate::adventure::engine::{Awaits, Event, Status};

pub fn line(event: &Event) -> Option<String> {
    Some(match event {
        Event::Text(TextId::Long(room)) => format!("L{}", room.0),
        Event::Text(TextId::Short(room)) => format!("S{}", room.0),
        Event::Text(TextId::Name(object)) => format!("I{}", object.0),
        Event::Text(TextId::State(object, state)) => format!("O{}.{state}", object.0),
        Event::Text(TextId::Message(message)) => format!("M{}", message.0),
        Event::Text(TextId::Rank(rank)) => format!("C{rank}"),
        Event::Text(TextId::Magic(number)) => format!("W{number}"),
        Event::BuiltIn(text) => text
            .arguments
            .iter()
            .fold(format!("B {}", text.name), |line, argument| line + " " + argument),
        Event::Prose(text) => format!("P {}", text.replace('\n', " ")),
        Event::Draw { tag, range, result } => format!("? {tag} {range} {result}"),
        Event::Cue(_) | Event::Went(_) | Event::Suspend | Event::Resume => return None,
    })
}

pub fn state(status: Status) -> String {
    match status.awaits {
        Awaits::Suspended | Awaits::Nothing => "end".to_owned(),
        _ => format!("= rng {} room {} turns {}", status.generator, status.room.0, status.turns),
    }
}
