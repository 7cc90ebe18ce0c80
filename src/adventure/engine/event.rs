//! What a game tells its front end, and the few things that all the rule sets say.
//!
//! Section 20 is the part of a database that holds a game's own rules.

use std::rc::Rc;

use crate::adventure::database::{Database, Message, Motion, Room, TextId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// One of the database's texts.
    Text(TextId),
    BuiltIn(BuiltIn),
    /// The phrasebook's reply of this name, with a number for each of its slots.
    Reply {
        name: &'static str,
        numbers: Vec<(&'static str, i32)>,
    },
    /// A text of section 20 or of the hint book. Each of its lines is a paragraph.
    Prose(Rc<str>),
    /// The title of the room whose description follows.
    Heading(Rc<str>),
    /// A line of a list, such as the inventory.
    Item(Rc<str>),
    /// A random number below `range` was drawn, for the purpose that `tag` names.
    Draw {
        tag: &'static str,
        range: u32,
        result: u32,
    },
    Cue(Cue),
    /// The player set off by this motion.
    Went(Motion),
    /// On a walk to somewhere else, the player has come to this room.
    Arrived(Room),
    /// The game's own SUSPEND: the front end is to keep the game in a file.
    Suspend,
    /// The game's own RESTORE: the front end is to bring that file back.
    Resume,
}

/// A moment to mark with a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Treasure,
    Danger,
    Death,
    Victory,
    /// The tune with this index among section 20's.
    Tune(usize),
}

/// A text that a classic game had in its program, and not in its database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// Its name in a trace.
    pub name: &'static str,
    /// With `{}` for each argument.
    wording: &'static str,
    pub arguments: Vec<String>,
}

impl BuiltIn {
    pub const fn new(name: &'static str, wording: &'static str) -> Self {
        Self { name, wording, arguments: Vec::new() }
    }

    /// Adds the argument for the next `{}`.
    pub fn with(mut self, argument: impl ToString) -> Self {
        self.arguments.push(argument.to_string());
        self
    }

    /// The wording with its arguments filled in.
    pub fn text(&self) -> String {
        let mut pieces = self.wording.split("{}");
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (argument, piece_after) in self.arguments.iter().zip(pieces) {
            text += argument;
            text += piece_after;
        }
        text
    }
}

/// The events of one line.
#[derive(Clone, Debug)]
pub struct Events {
    database: Rc<Database>,
    pub list: Vec<Event>,
}

impl Events {
    pub fn new(database: Rc<Database>) -> Self {
        Self { database, list: Vec::new() }
    }

    pub fn push(&mut self, event: Event) {
        self.list.push(event);
    }

    /// A text that is missing or silent makes no event.
    pub fn text(&mut self, id: TextId) {
        if self.database.text(id).is_some() {
            self.push(Event::Text(id));
        }
    }

    /// Message 0 stands for no message, and makes no event.
    pub fn message(&mut self, message: Message) {
        if message != Message::NONE {
            self.text(TextId::Message(message));
        }
    }

    pub fn built_in(&mut self, text: BuiltIn) {
        self.push(Event::BuiltIn(text));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.push(Event::Cue(cue));
    }

    fn reply(&mut self, name: &'static str, numbers: &[(&'static str, i32)]) {
        self.push(Event::Reply { name, numbers: numbers.to_vec() });
    }

    pub fn final_score(&mut self, score: i32, full_score: i32, turns: i32) {
        self.reply("score-final", &[("score", score), ("most", full_score), ("turns", turns)]);
    }

    pub fn score_so_far(&mut self, score: i32, full_score: i32) {
        self.reply("score-now", &[("score", score), ("most", full_score)]);
    }

    /// The rank that a score earns, and how far off the next is.
    pub fn rank(&mut self, score: i32) {
        // The database gives the highest score of each rank, from the lowest rank up.
        let ceilings = &self.database.ranks;
        if ceilings.is_empty() {
            return;
        }
        let top_rank = ceilings.len() - 1;
        let rank = ceilings.iter().position(|&ceiling| score <= ceiling).unwrap_or(top_rank);
        let points_short = ceilings[rank] + 1 - score;
        let counted_from_one = rank as u16 + 1;
        self.text(TextId::Rank(counted_from_one));
        if rank == top_rank {
            self.reply("top-rank", &[]);
        } else {
            self.reply("next-rank", &[("points", points_short)]);
        }
    }

    pub fn hint_cost(&mut self, points: i32) {
        self.reply("hint-cost", &[("points", points)]);
    }

    /// For an answer that was neither.
    pub fn yes_or_no(&mut self) {
        self.reply("answer", &[]);
    }

    /// For a travel table that runs out of entries, or goes round for ever.
    pub fn broken_travel(&mut self) {
        self.reply("no-way", &[]);
    }
}
