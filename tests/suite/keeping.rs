//! Nothing that a player keeps is lost to a second copy, a failed run or a slip of the hand.

use std::fs::{self, File};

use crate::support::{PLAIN_GAME, Player, Scratch, converse, last_answer, run};

fn adventure(folder: &Scratch) -> Player {
    let game = folder.file("game.dat", PLAIN_GAME);
    Player::with(["adventure", &game, "--data-dir", &folder.path("data")])
}

fn enter(player: &mut Player, lines: &str) {
    for line in lines.split('|') {
        player.run(&format!("type {line}; key Enter"));
    }
}

fn answer(folder: &Scratch, commands: &str) -> String {
    last_answer(folder, &[&folder.file("game.dat", PLAIN_GAME)], commands)
}

#[test]
fn a_game_that_was_set_aside_outlasts_any_number_of_shorter_ones() {
    let folder = Scratch::new();
    enter(&mut adventure(&folder), "up|up|up|up");
    for command in ["up", "down", "slide", "i", "get lantern"] {
        enter(&mut adventure(&folder), &format!("no|{command}"));
        enter(&mut adventure(&folder), &format!("no|{command}|look"));
    }
    let saves = answer(&folder, "saves");
    assert!(saves.contains("\"previous\" (turn 4)"), "{saves}");
    assert!(answer(&folder, "restore previous 2").contains("Restored"));
}

#[test]
fn two_copies_of_an_adventure_each_keep_their_game() {
    let folder = Scratch::new();
    let mut first = adventure(&folder);
    let mut second = adventure(&folder);
    enter(&mut first, "get lantern");
    enter(&mut second, "up");
    enter(&mut first, "up");
    enter(&mut second, "up|up");
    assert_eq!(answer(&folder, "saves"), "This game's saves: \"previous\" (turn 3).");
    let mut later = adventure(&folder);
    enter(&mut later, "yes");
    assert_eq!(later.get("place"), "Roof");
}

#[test]
fn names_with_full_stops_are_two_saves_and_replacing_one_says_so() {
    let folder = Scratch::new();
    assert_eq!(answer(&folder, "save St. Mary|save St. Paul"), "Saved as \"st. paul\".");
    assert!(answer(&folder, "save st. mary").contains("replaces the earlier save"));
}

#[test]
fn a_failed_run_replaces_no_output() {
    let folder = Scratch::new();
    let wav = folder.file("old.wav", "old");
    let replay = folder.file("old.rpl", "old");
    for script in [folder.path("missing.txt"), folder.file("bad.txt", "wait 2\nnonsense")] {
        let args = ["tetris", "--play", "--wav", &wav, "--record", &replay, "--script", &script];
        assert_eq!(run(&args, "").status, 1, "{script}");
        assert_eq!(folder.read("old.wav"), b"old", "{script}");
        assert_eq!(folder.read("old.rpl"), b"old", "{script}");
    }
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = Scratch::new();
    let game = folder.file("game.dat", PLAIN_GAME);
    let source = folder.file("HINTS.TXT", "[0]\nA hint.");
    let commands: [&[&str]; 4] = [
        &["hints", "pack", &source, "-o", &game],
        &["beep", "--wav", &game],
        &["tetris", "--play", "--script", "-", "--record", &game],
        &["tetris", "--script", "-"],
    ];
    for args in commands {
        let ran = run(args, format!("shot {game}"));
        assert!(ran.err.contains("was not replaced"), "{args:?}: {}", ran.err);
        assert_eq!(folder.read("game.dat"), PLAIN_GAME.as_bytes(), "{args:?}");
    }
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let folder = Scratch::new();
    let out = folder.path("out");
    let ran = run(&["tetris", "--script", "-", "--wav", &out, "--record", &out], "");
    assert!(ran.err.contains("two outputs"), "{}", ran.err);
}

#[test]
fn two_copies_on_the_extras_page_keep_both_changes() {
    let open = |folder: &Scratch| {
        let mut player = Player::keeping(folder, "tetris");
        player.keys("Enter E");
        player
    };
    let apart = Scratch::new();
    open(&apart).point_at("Level colours").keys("Right");
    open(&apart).point_at("Landing shadow").keys("Right");
    let together = Scratch::new();
    let mut first = open(&together);
    open(&together).point_at("Landing shadow").keys("Right");
    first.point_at("Level colours").keys("Right");
    assert_eq!(together.read("TETRIS.EXT"), apart.read("TETRIS.EXT"));
}

#[test]
fn a_held_lock_gives_one_warning_and_loses_no_save() {
    let folder = Scratch::new();
    fs::create_dir(folder.path("data")).unwrap();
    let lock = File::create(folder.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    let ran = run(&["adventure", "--text", "--data-dir", &folder.path("data")], "save a\nsave b");
    assert_eq!(ran.err.matches("seems to have stopped").count(), 1, "{}", ran.err);
    assert_eq!(converse(&folder, &[], "saves").matches("(turn 0)").count(), 2);
}

#[test]
fn json_and_argument_errors_carry_nothing_that_a_terminal_would_obey() {
    let folder = Scratch::new();
    let name = folder.path("\u{9B}31m\u{202E}");
    let json = run(&["scores", "--json", "--data-dir", &name], "").out;
    assert!(json.contains("\\u009b31m\\u202e"), "{json}");
    let error = run(&["tetris", "--level", "\u{9B}31m\u{202E}"], "");
    assert_eq!(error.status, 2);
    assert!(error.err.contains("?31m?"), "{}", error.err);
}
