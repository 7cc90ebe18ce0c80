//! A record of play in the store, kept on request.

use crate::files::printable;
use crate::settings::DataStore;

#[derive(Default)]
pub struct Transcript {
    /// The file's name, while the transcript is on.
    file: Option<String>,
}

impl Transcript {
    /// Answers TRANSCRIPT followed by `word`. With neither "on" nor "off", it goes the other way.
    pub fn switch(&mut self, word: &str, store: &DataStore) -> String {
        let turns_on = match word {
            "on" => true,
            "off" => false,
            _ => self.file.is_none(),
        };
        if !turns_on {
            self.file = None;
            return "The transcript is off.".into();
        }
        if !store.is_lasting() {
            return "There is no data folder to write a transcript in.".into();
        }
        match store.create_numbered("LOG", "TXT", &[]) {
            Ok(name) => {
                let path = store.path_of(&name);
                self.file = Some(name);
                printable(&format!("Play is being written to {}", path.display()))
            }
            Err(error) => format!("The transcript cannot be written: {error}."),
        }
    }

    /// Adds a paragraph, if the transcript is on.
    pub fn note(&mut self, text: &str, store: &DataStore) {
        let Some(name) = &self.file else { return };
        if let Err(error) = store.append_bytes(name, format!("{text}\n\n").as_bytes()) {
            self.file = None;
            store.notices().warn(&format!("The transcript has stopped: {error}."));
        }
    }
}
