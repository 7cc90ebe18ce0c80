//! A record of play in the store, kept on request.

use crate::adventure::story::language::Phrasebook;
use crate::files::printable;
use crate::settings::DataStore;

#[derive(Clone, Copy)]
pub enum Switch {
    On,
    Off,
    /// To whichever it is not.
    Over,
}

#[derive(Default)]
pub struct Transcript {
    /// The file's name, while the transcript is on.
    file: Option<String>,
}

impl Transcript {
    /// Answers TRANSCRIPT.
    pub fn switch(&mut self, switch: Switch, phrasebook: &Phrasebook, store: &DataStore) -> String {
        let turns_on = match switch {
            Switch::On => true,
            Switch::Off => false,
            Switch::Over => self.file.is_none(),
        };
        if !turns_on {
            self.file = None;
            return phrasebook.text("transcript-off");
        }
        if !store.is_lasting() {
            return phrasebook.text("transcript-no-folder");
        }
        match store.create_numbered("LOG", "TXT", &[]) {
            Ok(name) => {
                let path = printable(&store.path_of(&name).to_string_lossy());
                self.file = Some(name);
                phrasebook.reply("transcript-on", &[("path", path.into())])
            }
            Err(error) => {
                phrasebook.reply("transcript-failed", &[("cause", error.to_string().into())])
            }
        }
    }

    /// Adds a paragraph, if the transcript is on.
    pub fn note(&mut self, text: &str, phrasebook: &Phrasebook, store: &DataStore) {
        let Some(name) = &self.file else { return };
        if let Err(error) = store.append_bytes(name, format!("{text}\n\n").as_bytes()) {
            self.file = None;
            let cause = [("cause", error.to_string().into())];
            store.notices().warn(&phrasebook.reply("transcript-stopped", &cause));
        }
    }
}
