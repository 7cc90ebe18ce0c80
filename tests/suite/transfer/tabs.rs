//! Two of a browser's tabs, over a model of its database.

use retrace::blocks::Mode;
use retrace::blocks::history::History;
use retrace::blocks::keeping::recent_replays;
use retrace::settings::{DataStore, Notices, Settings};
use retrace::transfer::{Change, Mirror};

use super::{
    Files, adventure, enter, enter_name, files_in, lose_tetris, names_and_seeds, play_tetris,
};

#[derive(Default)]
struct Database {
    files: Files,
    journal: Vec<Vec<Change>>,
}

struct Tab {
    mirror: Mirror,
    store: DataStore,
}

impl Tab {
    fn open(database: &mut Database) -> Self {
        let mirror = Mirror::default();
        let tab = Self { store: DataStore::new(mirror.store(), Notices::default()), mirror };
        tab.settle(database);
        tab
    }

    fn write(&self, database: &mut Database) {
        database.journal.push(self.mirror.take_batch());
    }

    fn settle(&self, database: &mut Database) {
        let names: Vec<String> = database.files.keys().cloned().collect();
        self.mirror.note_names(&names);
        for (name, bytes) in &database.files {
            self.mirror.note_file(name.clone(), bytes);
        }
        for batch in database.journal.drain(..) {
            self.mirror.settle(batch).unwrap();
        }
        for change in self.mirror.take_settled() {
            match change.after {
                Some(bytes) => database.files.insert(change.name, bytes),
                None => database.files.remove(&change.name),
            };
        }
        self.mirror.catch_up();
    }
}

#[test]
fn tabs_that_never_hear_of_each_other_both_keep_their_scores_saves_and_replays() {
    let mut database = Database::default();
    let tabs = [Tab::open(&mut database), Tab::open(&mut database)];
    play_tetris(&tabs[0].store, 1, "Ann");
    enter(&mut adventure(&tabs[0].store), "i|save deep");
    play_tetris(&tabs[1].store, 2, "Bob");
    enter(&mut adventure(&tabs[1].store), "i|up|save deep");
    for tab in tabs {
        tab.write(&mut database);
    }
    let store = Tab::open(&mut database).store;
    assert_eq!(names_and_seeds(&store), [("Ann".into(), 1), ("Bob".into(), 2)]);
    assert_eq!(recent_replays(&store).len(), 2);
    assert_eq!(History::load(&store, Mode::A).games, 2);
    let mut player = adventure(&store);
    enter(&mut player, "yes|restore deep 2");
    assert_eq!(player.get("turns"), 2);
}

#[test]
fn games_that_end_and_are_named_at_the_same_moments_each_get_their_own_name() {
    let mut database = Database::default();
    let tabs = [Tab::open(&mut database), Tab::open(&mut database)];
    let mut write_at_once = || {
        tabs.iter().for_each(|tab| tab.write(&mut database));
        tabs.iter().for_each(|tab| tab.settle(&mut database));
    };
    let mut ann = lose_tetris(&tabs[0].store, 1);
    let mut bob = lose_tetris(&tabs[1].store, 2);
    write_at_once();
    enter_name(&mut ann, "Ann");
    enter_name(&mut bob, "Bob");
    write_at_once();
    assert_eq!(names_and_seeds(&tabs[0].store), [("Ann".into(), 1), ("Bob".into(), 2)]);
}

#[test]
fn tabs_that_take_turns_leave_just_what_one_would() {
    let mut database = Database::default();
    let tabs = [Tab::open(&mut database), Tab::open(&mut database)];
    let alone = DataStore::in_memory();
    for (seed, tab) in (1..=9).zip(tabs.iter().cycle()) {
        tab.settle(&mut database);
        play_tetris(&tab.store, seed, "Ann");
        tab.write(&mut database);
        play_tetris(&alone, seed, "Ann");
    }
    let files = files_in(&Tab::open(&mut database).store);
    assert_eq!(Vec::from_iter(files.keys().cloned()), alone.names());
    assert_eq!(files["TETRIS.HS"], files_in(&alone)["TETRIS.HS"]);
}

#[test]
fn a_change_that_is_made_during_a_settling_outlasts_it() {
    let mut database = Database::default();
    let tab = Tab::open(&mut database);
    Settings::default().change(&tab.store, |settings| settings.calm = true);
    tab.settle(&mut database);
    assert!(Settings::load(&tab.store).calm, "the tab has lost it");
    tab.write(&mut database);
    assert!(Settings::load(&Tab::open(&mut database).store).calm, "the database lacks it");
}
