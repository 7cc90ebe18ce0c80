//! What the lists offer at each step of a command. Every word comes from the game's own choices,
//! which hold nothing that the player has not seen.

use crate::adventure::Session;
use crate::adventure::database::Motion;
use crate::adventure::engine::{Awaits, Takes, VerbChoice};
use crate::adventure::session::OwnWord;
use crate::adventure::window::key_bar::Action;
use crate::settings::DataStore;

// The panes of each step fill the screen's width.
const EXITS_WIDTH: i32 = 68;
const VERBS_WIDTH: i32 = 196;
const SIDE_WIDTH: i32 = 56;
const MAIN_WIDTH: i32 = EXITS_WIDTH + VERBS_WIDTH;
/// Names for saves that need no spelling.
const SLOTS: [&str; 4] = ["1", "2", "3", "4"];

/// What is to be chosen next.
#[derive(Clone, PartialEq, Eq)]
pub enum Step {
    Start,
    /// With what its verb takes.
    Thing(Takes),
    /// One of these, and then a second thing.
    Preposition(Vec<String>),
    Topic,
    Puzzle,
    NameToSave,
    NameToRestore,
    Letter,
}

/// What choosing an entry does.
#[derive(Clone)]
pub enum Pick {
    /// Adds these words to the command, and goes on.
    Then(String, Step),
    /// Adds these words, and gives the command.
    Finish(String),
    Letter(char),
    /// Shows the next page of the pane at this position.
    TurnPage(usize),
    Act(Action),
}

#[derive(Clone)]
pub struct Entry {
    pub label: String,
    pub pick: Pick,
}

/// A point of the compass, or up, down, in or out.
pub struct Bearing {
    pub entry: Entry,
    pub motion: Motion,
    /// An exit is seen that way. The others can be tried too.
    pub has_exit: bool,
}

pub enum Contents {
    List(Vec<Entry>),
    Compass(Vec<Bearing>),
}

pub struct Pane {
    pub title: String,
    pub width: i32,
    pub contents: Contents,
}

pub struct Offers<'a> {
    pub session: &'a Session,
    pub store: &'a DataStore,
    /// The game has pictures, which can be turned off.
    pub has_scenes: bool,
}

fn finishing(word: String) -> Entry {
    Entry { label: word.clone(), pick: Pick::Finish(word) }
}

fn leading(word: String, step: Step) -> Entry {
    Entry { label: word.clone(), pick: Pick::Then(word, step) }
}

impl Offers<'_> {
    pub fn panes(&self, step: &Step) -> Vec<Pane> {
        let mut panes = match step {
            Step::Start => return self.opening_panes(),
            Step::Thing(takes) => self.things(takes),
            Step::Preposition(words) => {
                let joining = |word: &String| leading(word.clone(), Step::Thing(Takes::Thing));
                let mut entries = vec![self.entry("list-do", Pick::Finish(String::new()))];
                entries.extend(words.iter().map(joining));
                vec![self.pane("list-joining", MAIN_WIDTH, entries)]
            }
            Step::Topic => vec![self.words("list-topics", self.session.choices().topics)],
            Step::Puzzle => vec![self.puzzles()],
            Step::NameToSave => vec![self.words("list-saves", SLOTS.map(str::to_owned).into())],
            Step::NameToRestore => {
                vec![self.words("list-saves", self.session.save_names(self.store))]
            }
            Step::Letter => vec![self.letters()],
        };
        panes.push(self.controls(step));
        panes
    }

    fn opening_panes(&self) -> Vec<Pane> {
        let mut panes = match self.session.awaits() {
            Awaits::Command => vec![self.compass(), self.verbs()],
            Awaits::Answer => {
                let answers = [OwnWord::Yes, OwnWord::No].map(|word| self.session.word(word));
                vec![self.words("list-answers", answers.into())]
            }
            Awaits::Suspended | Awaits::Nothing => {
                let words = [OwnWord::Undo, OwnWord::Restart, OwnWord::Quit];
                vec![self.words("list-answers", words.map(|word| self.session.word(word)).into())]
            }
        };
        panes.push(self.about_the_game());
        panes
    }

    fn pane(&self, title: &str, width: i32, entries: Vec<Entry>) -> Pane {
        Pane {
            title: self.session.phrasebook.text(title),
            width,
            contents: Contents::List(entries),
        }
    }

    /// A pane of words that each end the command.
    fn words(&self, title: &str, words: Vec<String>) -> Pane {
        self.pane(title, MAIN_WIDTH, words.into_iter().map(finishing).collect())
    }

    fn entry(&self, reply: &str, pick: Pick) -> Entry {
        Entry { label: self.session.phrasebook.text(reply).to_lowercase(), pick }
    }

    fn spelling(&self) -> Entry {
        self.entry("list-spell", Pick::Then(String::new(), Step::Letter))
    }

    fn compass(&self) -> Pane {
        let phrasebook = &self.session.phrasebook;
        let ways = self.session.ways_from_here();
        let mut bearings = Vec::new();
        for (motion, name) in Motion::directions() {
            let is_point = motion.compass_step().is_some();
            let reply = if is_point { format!("compass-{name}") } else { name.to_owned() };
            let pick = Pick::Finish(self.session.command_for(motion));
            bearings.push(Bearing {
                entry: Entry { label: phrasebook.text(&reply), pick },
                motion,
                has_exit: ways.iter().any(|way| way.motion == motion),
            });
        }
        let title = phrasebook.text("list-exits");
        Pane { title, width: EXITS_WIDTH, contents: Contents::Compass(bearings) }
    }

    /// The exits that have no place on the compass come first.
    fn verbs(&self) -> Pane {
        let mut entries = Vec::new();
        for way in self.session.ways_from_here() {
            if !way.motion.is_direction() {
                entries.push(finishing(way.word));
            }
        }
        for VerbChoice { word, takes } in self.session.choices().verbs {
            let word = self.session.adventure.whole_word(&word);
            entries.push(match takes {
                Takes::Nothing => finishing(word),
                Takes::Topic => leading(word, Step::Topic),
                takes => leading(word, Step::Thing(takes)),
            });
        }
        self.pane("list-verbs", VERBS_WIDTH, entries)
    }

    fn things(&self, takes: &Takes) -> Vec<Pane> {
        let entry = |name: &String| {
            let name = self.session.adventure.whole_word(name);
            match takes {
                Takes::TwoThings(words) => leading(name, Step::Preposition(words.clone())),
                Takes::ThingAndTopic(preposition) => {
                    let pick = Pick::Then(format!("{name} {preposition}"), Step::Topic);
                    Entry { label: name, pick }
                }
                _ => finishing(name),
            }
        };
        let choices = self.session.choices();
        vec![
            self.pane("list-nearby", MAIN_WIDTH / 2, choices.nearby.iter().map(entry).collect()),
            self.pane("list-carried", MAIN_WIDTH / 2, choices.carried.iter().map(entry).collect()),
        ]
    }

    fn puzzles(&self) -> Pane {
        let mut entries = Vec::new();
        for puzzle in self.session.puzzles() {
            let pick = Pick::Finish(puzzle.number.to_string());
            entries.push(Entry { label: puzzle.title, pick });
        }
        self.pane("list-puzzles", MAIN_WIDTH, entries)
    }

    fn letters(&self) -> Pane {
        let mut entries = Vec::new();
        for letter in self.session.phrasebook.text("list-alphabet").chars() {
            entries.push(Entry { label: letter.to_string(), pick: Pick::Letter(letter) });
        }
        self.pane("list-letters", MAIN_WIDTH, entries)
    }

    fn controls(&self, step: &Step) -> Pane {
        let finish = self.entry("list-do", Pick::Finish(String::new()));
        let back = self.entry("list-back", Pick::Act(Action::Back));
        let entries = match step {
            Step::Letter => vec![finish, self.entry("list-space", Pick::Letter(' ')), back],
            Step::Preposition(_) => vec![self.spelling(), back],
            _ => vec![finish, self.spelling(), back],
        };
        self.pane("list-command", SIDE_WIDTH, entries)
    }

    fn about_the_game(&self) -> Pane {
        let word = |word: OwnWord| self.session.word(word);
        let mut entries = vec![self.spelling(), self.entry("bar-map", Pick::Act(Action::Map))];
        if self.session.offers_hints() {
            entries.push(if self.session.puzzles().is_empty() {
                finishing(word(OwnWord::Hint))
            } else {
                leading(word(OwnWord::Hint), Step::Puzzle)
            });
        }
        if !self.session.options.classic {
            entries.push(finishing(word(OwnWord::Undo)));
            entries.push(leading(word(OwnWord::Save), Step::NameToSave));
            entries.push(leading(word(OwnWord::Restore), Step::NameToRestore));
        }
        if self.has_scenes {
            entries.push(self.entry("bar-picture", Pick::Act(Action::SwitchPictures)));
        }
        entries.push(self.entry("bar-leave", Pick::Act(Action::Leave)));
        self.pane("list-game", SIDE_WIDTH, entries)
    }
}
