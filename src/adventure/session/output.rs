//! What a session gives its front end in answer to a line, and the limit on how much.

use crate::adventure::engine::Cue;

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
    /// A line of `--trace`.
    Trace(String),
    Cue(Cue),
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
        let text = match &output {
            Output::Typeset(text)
            | Output::Item(text)
            | Output::Flowing(text)
            | Output::Trace(text) => text,
            Output::Cue(_) => "",
        };
        // Counting a line break for each puts a limit on outputs that have no text, too.
        self.bytes += text.len() + "\n".len();
        if !self.is_full() {
            self.outputs.push(output);
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_ANSWER_BYTES
    }

    pub fn finish(mut self) -> Vec<Output> {
        if self.is_full() {
            self.outputs.push(Output::Flowing(format!(
                "The answer to that line passed the limit of {MOST_ANSWER_BYTES} bytes, \
                 and the rest was dropped."
            )));
        }
        self.outputs
    }
}
