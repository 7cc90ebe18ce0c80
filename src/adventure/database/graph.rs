//! A database's map in Graphviz's DOT language.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Condition, Database, Destination, Exit, Meaning, Motion, Room};
use crate::ui::text::wrap;

/// Joins lines as a DOT string. Graphviz reads entities and backslashes even inside quotes.
fn quoted(lines: &[String]) -> String {
    let escaped = lines
        .iter()
        .map(|line| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"));
    format!("\"{}\"", escaped.collect::<Vec<_>>().join("\\n"))
}

fn condition(exit: Exit) -> String {
    match exit.condition() {
        _ if exit.is_certain() => String::new(),
        Condition::Chance(percent) => format!(" ({percent}%)"),
        Condition::Carrying(object) => format!(" (carrying {})", object.0),
        Condition::CarryingOrAt(object) => format!(" (with {})", object.0),
        Condition::StateIsNot(object, state) => format!(" ({} not in state {state})", object.0),
    }
}

pub fn to_dot(database: &Database) -> String {
    let listed = database.words.iter().filter_map(|word| {
        if let Meaning::Motion(motion) = word.meaning {
            Some((motion, word.spelling.as_str()))
        } else {
            None
        }
    });
    let mut names: HashMap<Motion, &str> =
        Motion::directions().chain([(Motion::FORCED, "forced")]).collect();
    listed.for_each(|(motion, word)| _ = names.entry(motion).or_insert(word));
    let mut edges: BTreeMap<(Room, u16, String), Vec<String>> = BTreeMap::new();
    let mut specials = BTreeSet::new();
    for (from, exit) in database.all_exits() {
        let name =
            names.get(&exit.motion).map_or(exit.motion.0.to_string(), |name| name.to_lowercase());
        let to = match exit.destination() {
            Destination::Room(Room(to)) => to,
            Destination::Special(number) => {
                specials.insert(number);
                number
            }
            Destination::Message(_) => continue,
        };
        edges.entry((from, to, condition(exit))).or_default().push(name);
    }
    let mut dot = String::from("digraph adventure {\n  node [shape=box];\n");
    if edges.keys().any(|(_, to, _)| *to == Room::NOWHERE.0) {
        dot += "  0 [label=\"death\", shape=octagon];\n";
    }
    for number in specials {
        dot += &format!("  {number} [label=\"special {number}\", shape=diamond];\n");
    }
    for room in database.rooms() {
        dot += &format!(
            "  {} [label={}];\n",
            room.0,
            quoted(&wrap(&format!("{}. {}", room.0, database.room_summary(room)), 28))
        );
    }
    for ((from, to, condition), motions) in edges {
        let style = if condition.is_empty() { "" } else { ", style=dashed" };
        dot += &format!(
            "  {} -> {} [label={}{style}];\n",
            from.0,
            to,
            quoted(&wrap(&(motions.join(" ") + &condition), 24))
        );
    }
    dot + "}\n"
}
