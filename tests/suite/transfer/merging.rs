//! What an import makes of files that both sides have.

use retrace::blocks::Mode;
use retrace::blocks::history::History;
use retrace::blocks::keeping::recent_replays;
use retrace::hints::Hints;
use retrace::settings::{DataStore, Settings, SoundDevice, SoundSettings};

use super::{
    Files, adventure, carry, enter, files_in, holding, import, names_and_seeds, play_tetris,
    sample, zipped,
};
use crate::support::{Player, assert_contains};

fn after_games(seeds: impl IntoIterator<Item = u32>, name: &str) -> DataStore {
    let store = DataStore::in_memory();
    for seed in seeds {
        play_tetris(&store, seed, name);
    }
    store
}

fn games_played(store: &DataStore) -> u32 {
    History::load(store, Mode::A).games
}

#[test]
fn scores_are_merged_and_each_keeps_its_own_replay() {
    let here = after_games([1, 2], "Ann");
    let summary = carry(&after_games([3], "Bob"), &here);
    assert_eq!(names_and_seeds(&here), [("Ann".into(), 1), ("Ann".into(), 2), ("Bob".into(), 3)]);
    assert_eq!(recent_replays(&here).len(), 3);
    assert_contains(&summary.details().concat(), "TETRIS.HS has 1 new score.");
}

#[test]
fn games_that_go_there_and_back_count_once() {
    let desktop = after_games([1, 2], "Ann");
    let browser = after_games([3], "Bob");
    carry(&desktop, &browser);
    play_tetris(&browser, 4, "Bob");
    play_tetris(&desktop, 5, "Ann");
    carry(&browser, &desktop);
    carry(&desktop, &browser);
    for store in [&desktop, &browser] {
        assert_eq!(games_played(store), 5);
        assert_eq!(names_and_seeds(store).len(), 5);
        assert_eq!(recent_replays(store).len(), 5);
    }
    assert_eq!(History::load(&desktop, Mode::A).total, History::load(&browser, Mode::A).total);
}

#[test]
fn full_tables_and_lists_lose_no_replay_even_after_the_next_game() {
    let here = after_games(1..=8, "Ann");
    let there = after_games(11..=14, "Bob");
    carry(&there, &here);
    assert_eq!(names_and_seeds(&here).len(), 10);
    assert_eq!(games_played(&here), 12);
    play_tetris(&here, 20, "Ann");
    let kept = files_in(&here);
    for name in recent_replays(&there) {
        let replay = &files_in(&there)[&name];
        assert!(kept.values().any(|bytes| bytes == replay), "{name} is gone");
    }
}

#[test]
fn replays_of_cleared_tables_are_not_taken_for_those_of_imported_scores() {
    let mut cleared = files_in(&after_games([1], "Ann"));
    cleared.remove("TETRIS.HS");
    let here = holding(&cleared);
    carry(&after_games([2], "Bob"), &here);
    assert_eq!(names_and_seeds(&here), [("Bob".into(), 2)]);
}

#[test]
fn saves_of_the_same_name_and_both_games_in_progress_can_be_restored() {
    let here = DataStore::in_memory();
    enter(&mut adventure(&here), "get lantern|save deep");
    let there = DataStore::in_memory();
    enter(&mut adventure(&there), "i|i|up|save deep|i");
    let details = carry(&there, &here).details();
    let wanted = [
        "RESTORE DEEP 2 takes up the imported save \"deep\".",
        "RESTORE IMPORTED 2 takes up the imported adventure in progress.",
    ];
    assert_eq!(details, wanted);
    let mut player = adventure(&here);
    enter(&mut player, "yes");
    for (name, turns) in [("deep 2", 3), ("imported 2", 4), ("deep", 1)] {
        enter(&mut player, &format!("restore {name}"));
        assert_eq!(player.get("turns"), turns, "{name}");
    }
}

#[test]
fn a_second_cotris_game_is_kept_with_a_replay_to_take_over() {
    let here = holding(&sample("v1"));
    carry(&holding(&sample("blocks-v2")), &here);
    let files = files_in(&here);
    assert_eq!(files["COTRIS.SAV"], sample("v1")["COTRIS.SAV"]);
    assert_eq!(files["COTRIS~2.SAV"], sample("blocks-v2")["COTRIS.SAV"]);
    let replay = retrace::replay::from_bytes(&files["COTRIS~2.RPL"], "it").unwrap();
    assert_ne!(retrace::replay::verify(&replay)["game"]["phase"], "over");
}

#[test]
fn chosen_settings_stay_but_untouched_ones_give_way() {
    let theirs = sample("keys")["v3-further-bindings.cfg"].clone();
    let zip = zipped(&Files::from([("TETRIS.CFG".to_owned(), theirs.clone())]));
    let chosen = holding(&sample("v1"));
    import(&zip, &chosen);
    assert_eq!(files_in(&chosen)["TETRIS.CFG"], sample("v1")["TETRIS.CFG"]);
    assert_eq!(files_in(&chosen)["TETRIS~2.CFG"], theirs);

    let untouched = DataStore::in_memory();
    Player::in_store(&untouched, "tetris");
    import(&zip, &untouched);
    assert_eq!(files_in(&untouched)["TETRIS.CFG"], theirs);
}

#[test]
fn files_of_settings_in_which_nothing_was_chosen_give_way() {
    let there = holding(&sample("v1"));
    SoundSettings::default().change(&there, |sound| sound.device = SoundDevice::AdLib);
    let here = DataStore::in_memory();
    SoundSettings::default().change(&here, |_| {});
    Player::in_store(&here, "cotris --play").run("wait 1");
    let before = files_in(&here);
    carry(&there, &here);
    for name in ["SOUND.CFG", "COTRIS.CFG"] {
        assert_ne!(files_in(&here)[name], before[name], "{name}");
        assert_eq!(files_in(&here)[name], files_in(&there)[name], "{name}");
    }
}

#[test]
fn full_screen_is_no_choice_that_keeps_imported_settings_out() {
    let there = DataStore::in_memory();
    Settings::default().change(&there, |settings| settings.calm = true);
    let here = DataStore::in_memory();
    Settings::default().change(&here, |settings| settings.fullscreen = true);
    carry(&there, &here);
    assert_eq!(Settings::load(&here), Settings { fullscreen: true, ..Settings::load(&there) });

    let chosen = DataStore::in_memory();
    Settings::default().change(&chosen, |settings| settings.large_print = true);
    let before = Settings::load(&chosen);
    carry(&there, &chosen);
    assert_eq!(Settings::load(&chosen), before);
}

#[test]
fn hints_that_were_read_on_either_side_count_as_read() {
    const BOOK: &[u8] = b"[0]\nOne.\n\nTwo.\n\n[1]\nThree.\n";
    let having_read = |topics: &[u8]| {
        let store = DataStore::in_memory();
        for &topic in topics {
            Hints::held(BOOK, &store).unwrap().show(topic, 0);
        }
        store
    };
    let here = having_read(&[0, 0]);
    carry(&having_read(&[0, 1]), &here);
    let mut hints = Hints::held(BOOK, &here).unwrap();
    let levels_read = [0, 1].map(|topic| hints.progress.levels_read(&hints.book, topic));
    assert_eq!(levels_read, [Some(2), Some(1)]);
}

#[test]
fn screenshots_of_the_same_name_are_both_kept() {
    let shot = |content: &str| Files::from([("SHOT0001.PNG".to_owned(), content.into())]);
    let here = holding(&shot("ours"));
    import(&zipped(&shot("theirs")), &here);
    assert_eq!(files_in(&here)["SHOT0001~2.PNG"], b"theirs");
}
