//! A database's map in Graphviz's DOT language.

use std::collections::{BTreeMap, HashMap};

use super::exit::{Condition, Destination, Exit};
use super::ids::Room;
use super::model::Database;
use super::motion::Motion;
use crate::ui::text::wrap;

const ROOM_LABEL_COLUMNS: usize = 28;
const EDGE_LABEL_COLUMNS: usize = 24;
/// A longer word is cut short, so that a label cannot grow with every exit that repeats it.
const LONGEST_MOTION_NAME: usize = 40;

/// An arrow on the map. All the motions that go the same way on the same condition share one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: Room,
    /// A room, or a special destination.
    to: u16,
    /// Empty, or a remark to follow the motions.
    condition: String,
}

pub fn to_dot(database: &Database) -> String {
    let edges = edges(database);
    let mut dot = String::from("digraph adventure {\n  node [shape=box];\n");
    if edges.keys().any(|edge| edge.to == Room::NOWHERE.0) {
        dot += "  0 [label=\"death\", shape=octagon];\n";
    }
    for number in database.specials() {
        dot += &format!("  {number} [label=\"special {number}\", shape=diamond];\n");
    }
    for room @ Room(number) in database.rooms() {
        let summary = format!("{number}. {}", database.room_summary(room));
        dot += &format!("  {number} [label={}];\n", dot_label(&summary, ROOM_LABEL_COLUMNS));
    }
    for (Edge { from: Room(from), to, condition }, motions) in edges {
        let style = if condition.is_empty() { "" } else { ", style=dashed" };
        let label = dot_label(&(motions.join(" ") + &condition), EDGE_LABEL_COLUMNS);
        dot += &format!("  {from} -> {to} [label={label}{style}];\n");
    }
    dot + "}\n"
}

/// Each edge, with the names of its motions.
fn edges(database: &Database) -> BTreeMap<Edge, Vec<String>> {
    let names = MotionNames::of(database);
    let mut edges: BTreeMap<Edge, Vec<String>> = BTreeMap::new();
    for (from, exit) in database.all_exits() {
        let to = match exit.destination() {
            Destination::Room(Room(number)) | Destination::Special(number) => number,
            Destination::Message(_) => continue,
        };
        let name = names.get(exit.motion);
        edges.entry(Edge { from, to, condition: condition(exit) }).or_default().push(name);
    }
    edges
}

/// The directions go by their usual names, and other motions by their first words.
pub struct MotionNames(HashMap<Motion, String>);

impl MotionNames {
    pub fn of(database: &Database) -> Self {
        let built_in = Motion::directions().chain([(Motion::FORCED, "forced")]);
        let mut names: HashMap<Motion, String> =
            built_in.map(|(motion, name)| (motion, name.to_owned())).collect();
        for (motion, word) in database.motion_words() {
            let name = word.to_lowercase().chars().take(LONGEST_MOTION_NAME).collect();
            names.entry(motion).or_insert(name);
        }
        Self(names)
    }

    pub fn get(&self, motion: Motion) -> String {
        self.0.get(&motion).cloned().unwrap_or_else(|| motion.0.to_string())
    }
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

/// `text` as a DOT string, wrapped. Graphviz reads entities and backslashes even inside quotes.
pub fn dot_label(text: &str, columns: usize) -> String {
    let escape =
        |line: &String| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    let lines: Vec<String> = wrap(text, columns).iter().map(escape).collect();
    format!("\"{}\"", lines.join("\\n"))
}
