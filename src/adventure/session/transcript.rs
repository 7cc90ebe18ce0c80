//! A record of play in the data folder, kept on request.

use std::fs::File;
use std::io::Write;

use crate::settings::DataStore;

#[derive(Default)]
pub struct Transcript(Option<File>);

impl Transcript {
    /// Turns it on or off, or with no `wish` the other way. Returns what to tell the player.
    pub fn switch(&mut self, wish: Option<bool>, store: &DataStore) -> String {
        if !wish.unwrap_or(self.0.is_none()) {
            self.0 = None;
            return "The transcript is off.".into();
        }
        match store
            .unused_path("LOG", "TXT")
            .map(|path| File::create_new(&path).map(|file| (file, path)))
        {
            Some(Ok((file, path))) => {
                self.0 = Some(file);
                format!(
                    "Play is being written to {}",
                    crate::files::printable(&path.display().to_string())
                )
            }
            Some(Err(error)) => format!("The transcript cannot be written: {error}."),
            None => "There is no data folder to write a transcript in.".into(),
        }
    }

    pub fn note(&mut self, text: &str, store: &DataStore) {
        if let Some(Err(error)) = self.0.as_mut().map(|file| writeln!(file, "{text}\n")) {
            self.0 = None;
            store.notices().warn(&format!("The transcript has stopped: {error}."));
        }
    }
}
