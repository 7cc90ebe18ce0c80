//! `--trace`: the events of a game, a line each, with none of the database's text.

use std::fmt::Display;

use crate::adventure::database::TextId;
use crate::adventure::engine::{Awaits, Event, Status};

/// `None` for an event that a trace leaves out. A text appears as a letter for its kind, and its
/// number.
pub fn line(event: &Event) -> Option<String> {
    Some(match event {
        Event::Text(TextId::Long(room)) => format!("L{}", room.0),
        Event::Text(TextId::Short(room)) => format!("S{}", room.0),
        Event::Text(TextId::Name(object)) => format!("I{}", object.0),
        Event::Text(TextId::State(object, state)) => format!("O{}.{state}", object.0),
        Event::Text(TextId::Message(message)) => format!("M{}", message.0),
        Event::Text(TextId::Rank(rank)) => format!("C{rank}"),
        Event::Text(TextId::Magic(number)) => format!("W{number}"),
        Event::BuiltIn(text) => built_in(text.name, text.arguments.iter()),
        Event::Reply { name, numbers } => built_in(name, numbers.iter().map(|(_, number)| number)),
        Event::Prose(text) | Event::Item(text) => format!("P {}", text.replace('\n', " ")),
        Event::Draw { tag, range, result } => format!("? {tag} {range} {result}"),
        Event::Heading(_)
        | Event::Arrived(_)
        | Event::Cue(_)
        | Event::Went(_)
        | Event::Suspend
        | Event::Resume => {
            return None;
        }
    })
}

/// A text of Retrace's own appears as its name, and then what is put into it.
fn built_in(name: &str, arguments: impl Iterator<Item = impl Display>) -> String {
    let mut line = format!("B {name}");
    for argument in arguments {
        line += &format!(" {argument}");
    }
    line
}

/// The line that ends each answer.
pub fn state(status: Status) -> String {
    match status.awaits {
        Awaits::Suspended | Awaits::Nothing => "end".to_owned(),
        _ => format!("= rng {} room {} turns {}", status.generator, status.room.0, status.turns),
    }
}
