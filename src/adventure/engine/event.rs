//! What a game tells its front end.

use std::rc::Rc;

use crate::adventure::database::{Database, Message, Motion, TextId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Text(TextId),
    BuiltIn(BuiltIn),
    /// A text of section 20 or of the hint book. Each of its lines is a paragraph.
    Prose(Rc<str>),
    /// A random number below `range` was drawn, for the purpose that `tag` names.
    Draw {
        tag: &'static str,
        range: u32,
        result: u32,
    },
    Cue(Cue),
    /// The player set off by this motion.
    Went(Motion),
    /// The original programs' own commands, for which the front end keeps the file.
    Suspend,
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

/// A text that no database holds.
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

    pub fn with(mut self, argument: impl ToString) -> Self {
        self.arguments.push(argument.to_string());
        self
    }

    /// `{s}` is an s unless the argument before it is 1.
    pub fn text(&self) -> String {
        let (mut text, mut last) = (String::new(), "");
        let mut arguments = self.arguments.iter();
        for piece in self.wording.split("{}") {
            text += &piece.replace("{s}", if last == "1" { "" } else { "s" });
            last = arguments.next().map_or("", String::as_str);
            text += last;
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

    pub fn message(&mut self, message: Message) {
        if message != Message::default() {
            self.text(TextId::Message(message));
        }
    }

    pub fn built_in(&mut self, text: BuiltIn) {
        self.push(Event::BuiltIn(text));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.push(Event::Cue(cue));
    }

    pub fn final_score(&mut self, score: i32, full_score: i32, turns: i32) {
        let text = BuiltIn::new("score-final", "Your final score is {} of {}, after {} turn{s}.");
        self.built_in(text.with(score).with(full_score).with(turns));
    }

    pub fn score_so_far(&mut self, score: i32, full_score: i32) {
        self.built_in(
            BuiltIn::new("score-now", "So far you have {} of the {} points.")
                .with(score)
                .with(full_score),
        );
    }

    /// The rank that a score earns, and how far off the next is.
    pub fn rank(&mut self, score: i32) {
        let Some(last) = self.database.ranks.len().checked_sub(1) else { return };
        let rank = self.database.ranks.iter().position(|&highest| highest >= score).unwrap_or(last);
        self.text(TextId::Rank(rank as u16 + 1));
        self.built_in(if rank == last {
            BuiltIn::new("top-rank", "There is no rank above this one. Well played!")
        } else {
            BuiltIn::new("next-rank", "The next rank is {} point{s} away.")
                .with(self.database.ranks[rank] + 1 - score)
        });
    }

    pub fn hint_cost(&mut self, points: i32) {
        self.built_in(
            BuiltIn::new("hint-cost", "A hint is on offer, at a price of {} point{s}.")
                .with(points),
        );
    }

    pub fn yes_or_no(&mut self) {
        self.built_in(BuiltIn::new("answer", "That needs a YES or a NO."));
    }

    /// For a travel table that runs out of entries, or goes round for ever.
    pub fn broken_travel(&mut self) {
        self.built_in(BuiltIn::new(
            "no-way",
            "That way leads nowhere: this game's map has a fault here.",
        ));
    }
}
