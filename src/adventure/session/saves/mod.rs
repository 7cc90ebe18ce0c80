//! Saved games: by name, the one kept every turn, and the original programs' SUSPEND.

mod autosave;
mod carried;
mod names;
mod stored;

use super::own_words::YesOrNo;
use super::{OwnWord, Session};
use crate::adventure::engine::{Awaits, Loaded};
use crate::files::excerpt;
use crate::settings::DataStore;
pub use autosave::Autosave;
use autosave::set_aside;
pub use carried::SaveFile;
use names::SUSPENDED;
pub use stored::Save;
use stored::{LONGEST_NAME, SET_ASIDE, SaveFiles};

struct Listed {
    name: String,
    turns: i32,
}

impl Session {
    pub(super) fn save_as(&mut self, typed: &str, store: &DataStore) {
        let name = self.stored_name(typed);
        if name.chars().count() > LONGEST_NAME {
            return self.reply_with("save-long-name", &[("limit", LONGEST_NAME.into())]);
        }
        if name == SET_ASIDE || name == SUSPENDED || self.load_set_aside(&name, store).is_some() {
            return self.reply_with("save-reserved", &[("name", self.shown_name(&name).into())]);
        }
        let file = self.save_files().named(&name);
        let earlier = store.load::<Save>(&file);
        if !store.save(&file, &self.snapshot(&name)) {
            return self.reply("save-unwritten");
        }
        let shown = ("name", self.shown_name(&name).into());
        match earlier {
            Some(old) => self.reply_with("save-replaced", &[shown, ("turns", old.turns.into())]),
            None => self.reply_with("save-done", &[shown]),
        }
    }

    pub(super) fn restore(&mut self, typed: &str, store: &DataStore) {
        let name = self.stored_name(typed);
        let files = self.save_files();
        let mut save =
            store.load(&files.named(&name)).or_else(|| self.load_set_aside(&name, store));
        // In the original programs, a bare RESTORE takes up the suspended game.
        if save.is_none() && typed.is_empty() {
            save = store.load(&files.named(SUSPENDED));
        }
        let quoted = [("name", excerpt(&self.shown_name(&name)).into())];
        if let Some(save) = save {
            self.take_up(&save, store);
        } else if store.names().iter().any(|file| files.is_another_games(file, &name)) {
            self.reply_with("save-of-other-game", &quoted);
        } else {
            self.reply_with("save-missing", &quoted);
            self.list_saves(store);
        }
    }

    pub(super) fn list_saves(&mut self, store: &DataStore) {
        let mut listed = Vec::new();
        for save in self.named_saves(store) {
            let values = [("name", save.name.into()), ("turns", save.turns.into())];
            listed.push(self.phrasebook.reply("save-listed", &values));
        }
        if listed.is_empty() {
            self.reply("save-list-empty");
        } else {
            self.reply_with("save-list", &[("saves", listed.join(", ").into())]);
        }
    }

    /// What RESTORE could be followed by.
    pub fn save_names(&self, store: &DataStore) -> Vec<String> {
        self.named_saves(store).into_iter().map(|save| save.name).collect()
    }

    /// This game's saves, in the order of the names that the player knows them by.
    fn named_saves(&self, store: &DataStore) -> Vec<Listed> {
        let files = self.save_files();
        let mut saves = Vec::new();
        for file in store.names() {
            if files.includes(&file)
                && let Some(save) = store.load::<Save>(&file)
            {
                saves.push(Listed { name: self.shown_name(&save.name), turns: save.turns });
            }
        }
        saves.sort_by(|one, other| one.name.cmp(&other.name));
        saves
    }

    pub(super) fn save_suspended(&mut self, store: &DataStore) {
        let files = self.save_files();
        let file = files.named(SUSPENDED);
        let save = self.snapshot(SUSPENDED);
        // A longer game is not this one at an earlier turn, so it must be safe before it is
        // replaced.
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
            self.reply("save-none-suspended");
        }
    }

    /// Keeps the present state for next time. After an ending short of victory, the turn before
    /// stays.
    pub(super) fn keep_current(&mut self, store: &DataStore) {
        if let Some(save) = self.keepable() {
            self.keep(&save, store);
        } else if self.is_worth_keeping() && self.status().is_won() {
            self.autosave.discard(&self.save_files(), store);
        }
    }

    /// The present state, unless the game could not go on from it next time.
    pub(super) fn keepable(&mut self) -> Option<Save> {
        if self.is_worth_keeping() && self.status().awaits == Awaits::Command {
            Some(self.snapshot(""))
        } else {
            None
        }
    }

    pub(super) fn keep(&mut self, save: &Save, store: &DataStore) {
        if let Some(name) = self.autosave.keep(save, &self.save_files(), store) {
            self.reply_with("save-kept-apart", &[("name", self.shown_name(&name).into())]);
        }
    }

    fn is_worth_keeping(&self) -> bool {
        self.options.attended && self.status().turns > 0
    }

    /// Whether a player who has just quit can take this game up again.
    pub(super) fn is_place_kept(&self) -> bool {
        let status = self.status();
        status.turns > 0 && !status.is_won() && self.autosave.has_game()
    }

    /// The game to offer at the start.
    pub(super) fn unfinished_game(&self, store: &DataStore) -> Option<Save> {
        let files = self.save_files();
        let file = if self.options.classic { files.named(SUSPENDED) } else { files.current().file };
        store.load(&file)
    }

    /// Asks whether to continue `save`. What a classic game prints is fixed, so it has no cue.
    pub(super) fn offer_in_words(&self, save: &Save) -> String {
        let values = [("title", self.adventure.title().into()), ("turns", save.turns.into())];
        let question = self.phrasebook.reply("session-continue", &values);
        if self.options.classic {
            return question;
        }
        format!("{question} {}", self.phrasebook.text("session-continue-how"))
    }

    /// Takes `line` as the answer to "Continue it?".
    pub(super) fn answer_offer(&mut self, line: &str, store: &DataStore) {
        let wants_it = match self.yes_or_no(line) {
            Some(answer) => answer == YesOrNo::Yes,
            None if self.is_word(OwnWord::Restart, line) => false,
            None => return self.reply("session-continue-again"),
        };
        let Some(save) = self.on_offer.take() else { return };
        if wants_it && self.take_up(&save, store) {
            return self.autosave.take_over(save);
        }
        // A classic game was offered from its SUSPEND, where it stays.
        if !self.options.classic
            && let Some(slot) = set_aside(&save, &self.save_files(), store)
        {
            let name = self.shown_name(&slot.name).to_uppercase();
            self.reply_with("save-set-aside", &[("name", name.into())]);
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
            self.reply("save-does-not-fit");
            return false;
        };
        self.reply(match loaded {
            Loaded::Whole => "save-restored",
            Loaded::Partly => "save-restored-partly",
        });
        self.atlas.add_stored(&save.atlas, &self.adventure);
        self.recap(store);
        self.record_for_undo();
        true
    }
}
