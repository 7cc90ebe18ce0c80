//! Tells the page what the top screen wants, for a phone's controls and for a screen reader.

use retrace::ui::Wants;
use wasm_bindgen::prelude::*;

use crate::Machine;
use crate::key_codes::code_of;

#[wasm_bindgen]
impl Machine {
    /// For each person who steers pieces, the codes of the seven keys for left, right, down, turn
    /// left, turn right, drop and hold.
    pub fn steering(&self) -> Vec<String> {
        match self.shell.wants() {
            Wants::Steering(people) => people.into_iter().flatten().map(code_of).collect(),
            _ => Vec::new(),
        }
    }

    /// What to call the line of text that is wanted, if one is.
    pub fn question(&self) -> Option<String> {
        match self.shell.wants() {
            Wants::Line(label) => Some(label.to_owned()),
            _ => None,
        }
    }

    /// The keys in the screen's key bar: for each its code, its cap and what it does.
    #[wasm_bindgen(js_name = keyBar)]
    pub fn key_bar(&self) -> Vec<String> {
        let keys = self.key_bar.keys(&self.host.pc.keyboard.layout);
        keys.into_iter().flat_map(|named| [code_of(named.key), named.cap, named.meaning]).collect()
    }

    /// The paragraphs that an adventure has written since the last call.
    #[wasm_bindgen(js_name = takeStory)]
    pub fn take_story(&mut self) -> Vec<String> {
        self.shell.context.narration.take()
    }
}
