//! Saved games: by name, the one kept every turn, and the original programs' SUSPEND.

use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::{Session, phrasing};
use crate::adventure::engine::{Awaits, Loaded, SavedState};
use crate::files::excerpt;
use crate::settings::{DataStore, require};

const LONGEST_NAME: usize = 32;
const UNNAMED: &str = "game";
const SUSPENDED: &str = "suspended";
/// Where an unfinished game goes when the player chooses not to continue it.
const ABANDONED: &str = "previous";
const NAMED_SUFFIX: &str = ".SAV";
const CURRENT_SUFFIX: &str = ".NOW";

#[derive(Serialize, Deserialize)]
pub struct Save {
    identity: String,
    name: String,
    pub turns: i32,
    state: SavedState,
    /// Each place found, with each of its exits as a motion and the place that it led to.
    atlas: Vec<(String, Vec<(u16, String)>)>,
}

impl Stored for Save {
    const KIND: Kind = Kind(*b"ADVSAVE ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 16 << 20;

    /// The game itself checks the state as it takes it.
    fn validate(&self) -> Result<(), String> {
        require(
            self.name.chars().count() <= LONGEST_NAME
                && !self.name.contains(crate::files::is_unprintable),
            "the name",
        )
    }
}

/// The end of the file name for a save. Whatever is typed stays inside one harmless name.
fn file_tail(name: &str) -> String {
    let safe = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_ascii_uppercase().to_string()
        } else {
            format!("_{byte:02X}")
        }
    };
    let spelt: String = name.bytes().map(safe).collect();
    let spelt = if spelt.len() > 3 * LONGEST_NAME {
        format!("{:08X}", crc32fast::hash(name.as_bytes()))
    } else {
        spelt
    };
    format!("-{spelt}{NAMED_SUFFIX}")
}

fn tidy(name: &str) -> String {
    Some(name.trim_matches(['"', ' ']).to_lowercase())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| UNNAMED.to_owned())
}

impl Session {
    fn snapshot(&mut self, name: &str) -> Save {
        let (identity, atlas) = (self.adventure.identity(), self.atlas.to_stored(&self.adventure));
        Save {
            identity,
            name: name.to_owned(),
            turns: self.status().turns,
            state: self.game.save(),
            atlas,
        }
    }

    fn file_name(&self, name: &str) -> String {
        self.adventure.file_stem() + &file_tail(name)
    }

    fn current_file(&self) -> String {
        self.adventure.file_stem() + CURRENT_SUFFIX
    }

    fn take_up(&mut self, save: &Save, store: &DataStore) -> bool {
        let loaded =
            (save.identity == self.adventure.identity()).then(|| self.game.load(&save.state));
        let report = match loaded.flatten() {
            Some(Loaded::Whole) => "Restored.",
            Some(Loaded::Partly) => "Restored, except for what the game has renamed or lost since.",
            None => {
                self.say("That save belongs to another game, and was not restored.");
                return false;
            }
        };
        self.say(report);
        self.atlas.add_stored(&save.atlas, &self.adventure);
        self.recap(store);
        true
    }

    pub(super) fn save_as(&mut self, typed: &str, store: &DataStore) {
        let name = tidy(typed);
        if name.chars().count() > LONGEST_NAME {
            return self.say(format!("A save's name may have {LONGEST_NAME} characters at most."));
        }
        if [ABANDONED, SUSPENDED].contains(&name.as_str()) {
            return self.say(format!("Retrace uses the name \"{name}\" itself. Choose another."));
        }
        let saved = store.save(&self.file_name(&name), &self.snapshot(&name));
        self.say(if saved {
            format!("Saved as \"{name}\".")
        } else {
            "The save could not be written, and will last only until you leave.".to_owned()
        });
    }

    pub(super) fn restore(&mut self, typed: &str, store: &DataStore) {
        let name = tidy(typed);
        let unnamed_too = typed.is_empty().then_some(SUSPENDED);
        if let Some(save) = [name.as_str()]
            .into_iter()
            .chain(unnamed_too)
            .find_map(|name| store.load::<Save>(&self.file_name(name)))
        {
            self.take_up(&save, store);
        } else if store
            .names()
            .iter()
            .any(|file| file.ends_with(&file_tail(&name)) && *file != self.file_name(&name))
        {
            self.say(format!(
                "The save {} belongs to another game, and was not restored.",
                excerpt(&name)
            ));
        } else {
            self.say(format!("There is no save called {}.", excerpt(&name)));
            self.list_saves(store);
        }
    }

    pub(super) fn list_saves(&mut self, store: &DataStore) {
        let stem = self.adventure.file_stem();
        let files = store
            .names()
            .into_iter()
            .filter(|file| file.starts_with(&stem) && file.ends_with(NAMED_SUFFIX));
        let saves: Vec<String> = files
            .filter_map(|file| store.load::<Save>(&file))
            .map(|save| format!("\"{}\" (turn {})", save.name, save.turns))
            .collect();
        self.say(if saves.is_empty() {
            "This game has no saves yet.".to_owned()
        } else {
            format!("This game's saves: {}.", saves.join(", "))
        });
    }

    pub(super) fn save_suspended(&mut self, store: &DataStore) {
        store.save(&self.file_name(SUSPENDED), &self.snapshot(SUSPENDED));
    }

    pub(super) fn resume_suspended(&mut self, store: &DataStore) {
        match store.load::<Save>(&self.file_name(SUSPENDED)) {
            Some(save) => _ = self.take_up(&save, store),
            None => self.say("There is no suspended game."),
        }
    }

    /// Keeps the present state for next time. After an ending short of victory, the turn before stays.
    pub(super) fn keep_current(&mut self, store: &DataStore) {
        let status = self.status();
        match status.awaits {
            _ if !self.options.attended || status.turns == 0 => {}
            Awaits::Command => _ = store.save(&self.current_file(), &self.snapshot("")),
            _ if status.is_won() => store.discard::<Save>(&self.current_file()),
            Awaits::Answer | Awaits::Suspended | Awaits::Nothing => {}
        }
    }

    pub(super) fn unfinished_game(&self, store: &DataStore) -> Option<Save> {
        store.load(&if self.options.classic {
            self.file_name(SUSPENDED)
        } else {
            self.current_file()
        })
    }

    pub(super) fn answer_offer(&mut self, line: &str, store: &DataStore) {
        let answer = phrasing::yes_or_no(line)
            .or(line.trim().eq_ignore_ascii_case("restart").then_some(false));
        let Some((answer, save)) = answer.and_then(|answer| Some((answer, self.on_offer.take()?)))
        else {
            return self.say("Continue that game? Answer YES or NO.");
        };
        if answer && self.take_up(&save, store) {
            return;
        }
        if !self.options.classic
            && store.save(&self.file_name(ABANDONED), &Save { name: ABANDONED.to_owned(), ..save })
        {
            self.say(format!("RESTORE {} brings it back.", ABANDONED.to_uppercase()));
        }
        self.start_afresh(store);
    }
}
