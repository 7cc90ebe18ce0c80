//! What a session gives its front end in answer to a line, and the limit on how much.

use crate::adventure::engine::Cue;
use crate::adventure::story::language::Phrasebook;

/// Twice what a story may say to one command, so that its own message about that gets through.
pub const MOST_ANSWER_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// A database's text, with its own line breaks.
    Typeset(String),
    /// An item of a list.
    Item(String),
    /// Each line is a paragraph, for the front end to break.
    Flowing(String),
    /// A room's title, above its description.
    Heading(String),
    /// A line of `--trace`.
    Trace(String),
    Cue(Cue),
}

impl Output {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Typeset(text)
            | Self::Item(text)
            | Self::Flowing(text)
            | Self::Heading(text)
            | Self::Trace(text) => Some(text),
            Self::Cue(_) => None,
        }
    }
}

/// The outputs for one line, as they are gathered.
#[derive(Default)]
pub struct Answer {
    outputs: Vec<Output>,
    bytes: usize,
}

impl Answer {
    /// An output that passes the limit is dropped, and so is each one after it.
    pub fn add(&mut self, output: Output) {
        let text = output.text().unwrap_or_default();
        // Counting a line break for each puts a limit on outputs that have no text, too.
        self.bytes += text.len() + "\n".len();
        if !self.is_full() {
            self.outputs.push(output);
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_ANSWER_BYTES
    }

    pub fn finish(mut self, phrasebook: &Phrasebook) -> Vec<Output> {
        if self.is_full() {
            let limit = [("limit", MOST_ANSWER_BYTES.into())];
            self.outputs.push(Output::Flowing(phrasebook.reply("session-long-answer", &limit)));
        }
        self.outputs
    }
}
