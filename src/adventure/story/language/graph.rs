//! The map of a game that is written by names, in Graphviz's DOT language.

use super::room::{Leads, Way};
use super::script::Script;
use crate::adventure::database::{Database, MotionNames, Room, dot_label};

const LABEL_COLUMNS: usize = 24;
/// A longer name is cut short, so that a label cannot grow with every exit that repeats it.
const LONGEST_DOOR_NAME: usize = 40;

pub fn to_dot(script: &Script, database: &Database) -> String {
    let motion_names = MotionNames::of(database);
    let mut dot = String::from("digraph adventure {\n  node [shape=box];\n");
    for id in script.rooms.ids() {
        let room = &script.rooms[id];
        let Room(from) = room.room;
        let title = format!("{} ({})", room.title, script.rooms.name(id));
        dot += &format!("  {from} [label={}];\n", dot_label(&title, LABEL_COLUMNS));
        for way in &room.ways {
            let Leads::To { room: Room(to), door } = way.leads else { continue };
            let is_always_open = door.is_none() && way.condition.is_none();
            let style = if is_always_open { "" } else { ", style=dashed" };
            let label = dot_label(&describe(way, script, &motion_names), LABEL_COLUMNS);
            dot += &format!("  {from} -> {to} [label={label}{style}];\n");
        }
    }
    dot + "}\n"
}

fn describe(way: &Way, script: &Script, motion_names: &MotionNames) -> String {
    let mut words: Vec<String> =
        way.motions.iter().map(|&motion| motion_names.get(motion)).collect();
    if let Leads::To { door: Some(door), .. } = way.leads
        && let Some(thing) = script.thing_of(door)
    {
        let name: String = script.things.name(thing).chars().take(LONGEST_DOOR_NAME).collect();
        words.push(format!("({name})"));
    }
    words.join(" ")
}
