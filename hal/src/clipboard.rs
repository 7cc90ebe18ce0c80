//! The host system's clipboard. It is read only when a program asks, and the text comes a few
//! frames later, or never if there is none.

/// The clipboard.
#[derive(Clone, Debug, Default)]
pub struct Clipboard {
    is_requested: bool,
    text: Option<String>,
}

impl Clipboard {
    /// Asks the host for the text on the clipboard.
    pub fn request(&mut self) {
        self.is_requested = true;
        self.text = None;
    }

    /// The text that was asked for, once it has come. It may be of any length, and hold anything.
    pub fn take_text(&mut self) -> Option<String> {
        self.text.take()
    }

    /// For hosts: whether the program has asked since this was last called.
    pub fn take_request(&mut self) -> bool {
        std::mem::take(&mut self.is_requested)
    }

    /// For hosts: answers a request.
    pub fn deliver(&mut self, text: String) {
        self.text = Some(text);
    }
}
