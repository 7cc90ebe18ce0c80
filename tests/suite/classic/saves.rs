//! The save format of the classic rules, held to saves that the first release made.
//!
//! In `tests/samples/classic/v1`, each save lies beside the commands that led to it with seed 1.
//! These samples never change: a new format version adds its own.

use std::fs;
use std::path::Path;

use retrace::adventure::engine::SavedState;

use super::{Explorer, SALT_MINE, WATERWORKS};
use crate::support::{Scratch, converse};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/classic/v1");
/// A save's file name starts with a checksum of its game's tables.
const SALT_MINE_STEM: &str = "ADV-7CA10D83";
const WATERWORKS_STEM: &str = "ADV-424ED3D5";

struct Sample {
    database: &'static str,
    file_stem: &'static str,
    name: &'static str,
}

impl Sample {
    fn all() -> Vec<Self> {
        let of_salt_mine = ["hint", "dragon", "dwarves", "closing", "victory"].map(|name| Self {
            database: SALT_MINE,
            file_stem: SALT_MINE_STEM,
            name,
        });
        let of_waterworks = ["password", "wizard", "ring", "mail"].map(|name| Self {
            database: WATERWORKS,
            file_stem: WATERWORKS_STEM,
            name,
        });
        of_salt_mine.into_iter().chain(of_waterworks).collect()
    }

    fn file_name(&self) -> String {
        format!("{}-{}.SAV", self.file_stem, self.name.to_uppercase())
    }

    fn frozen_bytes(&self) -> Vec<u8> {
        fs::read(Path::new(FOLDER).join(self.file_name())).unwrap()
    }

    /// With `|` between them.
    fn commands(&self) -> String {
        let text = fs::read_to_string(format!("{FOLDER}/{}.txt", self.name)).unwrap();
        text.lines().collect::<Vec<_>>().join("|")
    }

    /// Where `converse` keeps this save, within its scratch folder.
    fn path_in_scratch(&self) -> String {
        format!("data/{}", self.file_name())
    }

    /// A scratch folder whose data folder has only the frozen save.
    fn installed(&self) -> Scratch {
        let folder = Scratch::new();
        fs::create_dir(folder.path("data")).unwrap();
        folder.file(&self.path_in_scratch(), self.frozen_bytes());
        folder
    }
}

#[test]
fn the_same_commands_make_the_same_save_as_the_first_release_did() {
    for sample in Sample::all() {
        let folder = Scratch::new();
        converse(
            &folder,
            &[sample.database],
            &format!("{}|save {}", sample.commands(), sample.name),
        );
        let is_same = folder.read(&sample.path_in_scratch()) == sample.frozen_bytes();
        assert!(is_same, "the save {:?} differs from the frozen one", sample.name);
    }
}

#[test]
fn a_save_of_the_first_release_is_restored_with_nothing_lost() {
    for sample in Sample::all() {
        let folder = sample.installed();
        let output =
            converse(&folder, &[sample.database], &format!("restore {0}|save {0}", sample.name));
        assert!(output.contains("Restored."), "{}:\n{output}", sample.name);
        let is_same = folder.read(&sample.path_in_scratch()) == sample.frozen_bytes();
        assert!(is_same, "the save {:?} changed on being restored and saved again", sample.name);
    }
}

#[test]
fn a_restored_game_goes_on_as_the_unbroken_game_does() {
    let rest = "look|hoist|yes|wazu|inventory|wait|wait|wait|back|score";
    for sample in Sample::all() {
        let mut unbroken = Explorer::new(sample.database);
        unbroken.types(&sample.commands());
        let mut restored = Explorer::new(sample.database);
        restored.game.load(&unbroken.game.save()).expect(sample.name);
        for command in rest.split('|') {
            unbroken.types(command);
            restored.types(command);
            assert_eq!(restored.reply, unbroken.reply, "{}, at {command:?}", sample.name);
            assert_eq!(restored.status(), unbroken.status(), "{}, at {command:?}", sample.name);
        }
    }
}

#[test]
fn a_state_of_the_other_edition_is_refused_and_changes_nothing() {
    let foreign: SavedState = Explorer::new(WATERWORKS).game.save();
    let mut player = Explorer::new(SALT_MINE);
    let before = player.types("no|in|get lamp").game.save();
    assert_eq!(player.game.load(&foreign), None);
    assert_eq!(player.game.save(), before);
}
