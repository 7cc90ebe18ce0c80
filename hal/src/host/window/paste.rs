//! Reads the system's clipboard on a thread of its own, since a reading waits for the program that
//! owns the text.

use std::thread::{self, JoinHandle};

use crate::clipboard::Clipboard;

#[derive(Default)]
pub struct Paste {
    reading: Option<JoinHandle<Result<String, arboard::Error>>>,
}

impl Paste {
    /// Starts a reading if one is wanted, and hands over one that has ended.
    pub fn poll(&mut self, clipboard: &mut Clipboard) {
        if clipboard.take_request() && self.reading.is_none() {
            self.reading = thread::Builder::new().spawn(read).ok();
        }
        // A clipboard that is empty, or holds a picture, pastes nothing.
        if let Some(ended) = self.reading.take_if(|reading| reading.is_finished())
            && let Ok(Ok(text)) = ended.join()
        {
            clipboard.deliver(text);
        }
    }
}

fn read() -> Result<String, arboard::Error> {
    arboard::Clipboard::new()?.get_text()
}
