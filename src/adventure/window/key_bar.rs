//! The bar of keys in the game's own language. Its keys can be clicked on.

use retrace_hal::vga::{Canvas, WIDTH};

use crate::adventure::story::language::Phrasebook;
use crate::ui::text::{self, SMALL};
use crate::ui::{Input, panel};

/// The least room that a key takes besides its words.
const GAPS_PER_KEY: i32 = 11;
pub const ARROWS: &str = "← ↑ ↓ →";

/// What the window does at a key, a click on the bar or a choice from a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    Map,
    SwitchSize,
    SwitchPictures,
    SwitchLists,
    PageUp,
    PageDown,
    /// One step out of whatever is open.
    Back,
    Leave,
}

struct Entry {
    key: String,
    label: String,
    action: Option<Action>,
}

pub struct KeyBar<'a> {
    phrasebook: &'a Phrasebook,
    entries: Vec<Entry>,
}

impl<'a> KeyBar<'a> {
    pub fn new(phrasebook: &'a Phrasebook) -> Self {
        Self { phrasebook, entries: Vec::new() }
    }

    /// `key` is a reply's name, or else stands as it is. `label` is a reply's name.
    pub fn add(&mut self, key: &str, label: &str, action: Option<Action>) {
        let is_reply = self.phrasebook.has_reply(key);
        let key = if is_reply { self.phrasebook.text(key) } else { key.to_owned() };
        let label = self.phrasebook.text(label);
        self.entries.push(Entry {
            key: text::drawable(&key),
            label: text::drawable(&label),
            action,
        });
    }

    /// Leaves out the key with the reply `label`, if the bar is too full.
    pub fn drop_if_crowded(&mut self, label: &str) {
        let width = |entry: &Entry| SMALL.measure(&entry.key) + SMALL.measure(&entry.label);
        let needed: i32 = self.entries.iter().map(|entry| width(entry) + GAPS_PER_KEY).sum();
        if needed > WIDTH {
            let label = text::drawable(&self.phrasebook.text(label));
            self.entries.retain(|entry| entry.label != label);
        }
    }

    fn keys(&self) -> Vec<(&str, &str)> {
        self.entries.iter().map(|entry| (entry.key.as_str(), entry.label.as_str())).collect()
    }

    pub fn clicked(&self, input: &Input) -> Option<Action> {
        self.entries[panel::clicked_key(input, &self.keys())?].action
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        panel::key_bar(canvas, &self.keys());
    }
}
