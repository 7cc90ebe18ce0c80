//! Saved games: by name, the one kept every turn, and the original programs' SUSPEND.

mod autosave;
mod stored;

use super::Session;
use super::phrasing::{self, YesOrNo};
use crate::adventure::engine::{Awaits, Loaded};
use crate::files::excerpt;
use crate::settings::DataStore;
pub use autosave::Autosave;
use autosave::set_aside;
pub use stored::Save;
use stored::{LONGEST_NAME, SET_ASIDE, SaveFiles};

const UNNAMED: &str = "game";
const SUSPENDED: &str = "suspended";

/// The name of a save, from what was typed after SAVE or RESTORE.
fn name_from(typed: &str) -> String {
    let name = typed.trim_matches(['"', ' ']);
    if name.is_empty() { UNNAMED.to_owned() } else { name.to_lowercase() }
}

impl Session {
    pub(super) fn save_as(&mut self, typed: &str, store: &DataStore) {
        let name = name_from(typed);
        if name.chars().count() > LONGEST_NAME {
            return self.say(format!("A save's name may have {LONGEST_NAME} characters at most."));
        }
        if name == SET_ASIDE || name == SUSPENDED || self.load_set_aside(&name, store).is_some() {
            return self.say(format!("Retrace uses the name \"{name}\" itself. Choose another."));
        }
        let file = self.save_files().named(&name);
        let earlier = store.load::<Save>(&file);
        if !store.save(&file, &self.snapshot(&name)) {
            return self.say("The save could not be written, and will last only until you leave.");
        }
        self.say(match earlier {
            Some(Save { turns, .. }) => {
                format!("Saved as \"{name}\". That replaces the earlier save, from turn {turns}.")
            }
            None => format!("Saved as \"{name}\"."),
        });
    }

    pub(super) fn restore(&mut self, typed: &str, store: &DataStore) {
        let name = name_from(typed);
        let files = self.save_files();
        let mut save =
            store.load(&files.named(&name)).or_else(|| self.load_set_aside(&name, store));
        // In the original programs, a bare RESTORE takes up the suspended game.
        if save.is_none() && typed.is_empty() {
            save = store.load(&files.named(SUSPENDED));
        }
        let quoted = excerpt(&name);
        if let Some(save) = save {
            self.take_up(&save, store);
        } else if store.names().iter().any(|file| files.is_another_games(file, &name)) {
            self.say(format!("The save {quoted} belongs to another game, and was not restored."));
        } else {
            self.say(format!("There is no save called {quoted}."));
            self.list_saves(store);
        }
    }

    pub(super) fn list_saves(&mut self, store: &DataStore) {
        let files = self.save_files();
        let mut listed = Vec::new();
        for file in store.names() {
            if files.includes(&file)
                && let Some(save) = store.load::<Save>(&file)
            {
                listed.push(format!("\"{}\" (turn {})", save.name, save.turns));
            }
        }
        listed.sort();
        if listed.is_empty() {
            self.say("This game has no saves yet.");
        } else {
            self.say(format!("This game's saves: {}.", listed.join(", ")));
        }
    }

    pub(super) fn save_suspended(&mut self, store: &DataStore) {
        let files = self.save_files();
        let file = files.named(SUSPENDED);
        let save = self.snapshot(SUSPENDED);
        // A longer game is not this one at an earlier turn, so it must be safe before it is replaced.
        if let Some(old) = store.load::<Save>(&file)
            && old.turns > save.turns
            && set_aside(&old, &files, store).is_none()
        {
            return;
        }
        store.save(&file, &save);
    }

    pub(super) fn resume_suspended(&mut self, store: &DataStore) {
        if let Some(save) = store.load(&self.save_files().named(SUSPENDED)) {
            self.take_up(&save, store);
        } else {
            self.say("There is no suspended game.");
        }
    }

    /// Keeps the present state for next time. After an ending short of victory, the turn before stays.
    pub(super) fn keep_current(&mut self, store: &DataStore) {
        let status = self.status();
        if !self.options.attended || status.turns == 0 {
            return;
        }
        let files = self.save_files();
        if status.awaits == Awaits::Command {
            let save = self.snapshot("");
            if let Some(name) = self.autosave.keep(&save, &files, store) {
                self.say(format!(
                    "Another game is being kept for next time, so this one is kept as \"{name}\"."
                ));
            }
        } else if status.is_won() {
            self.autosave.discard(&files, store);
        }
    }

    /// The game to offer at the start.
    pub(super) fn unfinished_game(&self, store: &DataStore) -> Option<Save> {
        let files = self.save_files();
        let file = if self.options.classic { files.named(SUSPENDED) } else { files.current().file };
        store.load(&file)
    }

    /// Takes `line` as the answer to "Continue it?".
    pub(super) fn answer_offer(&mut self, line: &str, store: &DataStore) {
        let wants_it = match phrasing::yes_or_no(line) {
            Some(answer) => answer == YesOrNo::Yes,
            None if line.trim().eq_ignore_ascii_case("restart") => false,
            None => return self.say("Continue that game? Answer YES or NO."),
        };
        let Some(save) = self.on_offer.take() else { return };
        if wants_it && self.take_up(&save, store) {
            return self.autosave.take_over(save);
        }
        // A classic game was offered from its SUSPEND, where it stays.
        if !self.options.classic
            && let Some(slot) = set_aside(&save, &self.save_files(), store)
        {
            self.say(format!("RESTORE {} brings it back.", slot.name.to_uppercase()));
            self.autosave.take_over(save);
        }
        self.start_afresh(store);
    }

    fn save_files(&self) -> SaveFiles {
        SaveFiles::of(&self.adventure)
    }

    fn load_set_aside(&self, name: &str, store: &DataStore) -> Option<Save> {
        store.load(&self.save_files().set_aside_called(name)?)
    }

    fn snapshot(&mut self, name: &str) -> Save {
        Save {
            identity: self.adventure.identity(),
            name: name.to_owned(),
            turns: self.status().turns,
            state: self.game.save(),
            atlas: self.atlas.to_stored(&self.adventure),
        }
    }

    /// Goes on from `save`, and returns whether that was possible.
    fn take_up(&mut self, save: &Save, store: &DataStore) -> bool {
        let is_this_games = save.identity == self.adventure.identity();
        let loaded = if is_this_games { self.game.load(&save.state) } else { None };
        let Some(loaded) = loaded else {
            self.say("That save belongs to another game, and was not restored.");
            return false;
        };
        self.say(match loaded {
            Loaded::Whole => "Restored.",
            Loaded::Partly => "Restored, except for what the game has renamed or lost since.",
        });
        self.atlas.add_stored(&save.atlas, &self.adventure);
        self.recap(store);
        self.record_for_undo();
        true
    }
}
