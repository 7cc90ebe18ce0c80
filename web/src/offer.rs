//! Files that the player has dropped on the page, or picked.

use retrace::opening;
use wasm_bindgen::prelude::*;

use crate::machine::Machine;

/// Files that are handed over together.
#[wasm_bindgen]
#[derive(Default)]
pub struct Offer(opening::Offer);

#[wasm_bindgen]
impl Offer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// How much of a file that begins with `start` is worth reading.
    #[wasm_bindgen(js_name = bytesWanted)]
    pub fn bytes_wanted(&self, start: &[u8]) -> usize {
        self.0.bytes_wanted(start) as usize
    }

    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.add(name, bytes);
    }
}

#[wasm_bindgen]
impl Machine {
    /// What comes of each file is shown on the PC's screen.
    pub fn open(&mut self, offer: Offer) {
        offer.0.open(&mut self.shell);
    }
}
