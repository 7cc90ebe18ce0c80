//! The block games' files as they were first written with the modern rules: version 2 of tables,
//! replays and saves, and version 1 of the figures and of the choices for more games.
//! These samples never change.

use std::fs;

use retrace::blocks::history::{History, Rung};
use retrace::blocks::rules::{RuleSet, ShiftTiming};
use retrace::blocks::{Mode, Strength, Verdict};
use retrace::replay;
use serde_json::{Value, json};

use crate::support::{Player, Scratch, run};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/blocks-v2");

fn copy_of_samples() -> Scratch {
    let folder = Scratch::new();
    for file in fs::read_dir(SAMPLES).unwrap().flatten() {
        fs::copy(file.path(), folder.path(file.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

#[test]
fn replays_of_the_new_games_end_as_they_did() {
    // Score, lines and pieces.
    let endings = [
        ("MODERN.RPL", "/game", [3751, 8, 31]),
        ("DIG.RPL", "/game", [18819, 59, 129]),
        ("DAILY.RPL", "/game", [1029, 3, 24]),
        ("RECENT-000004.RPL", "/games/0", [8190, 53, 143]),
        ("RECENT-000004.RPL", "/games/1", [424, 3, 26]),
    ];
    for (name, path, figures) in endings {
        let state = replay::verify(&replay::read(format!("{SAMPLES}/{name}").as_ref()).unwrap());
        let game = state.pointer(path).unwrap();
        assert_eq!(
            ["score", "lines", "pieces"].map(|field| game[field].clone()),
            figures,
            "{name}"
        );
        assert_eq!(game["phase"], "over", "{name}");
    }
}

#[test]
fn a_recent_match_keeps_its_opponent_and_its_ending() {
    let recording = replay::read(format!("{SAMPLES}/RECENT-000004.RPL").as_ref()).unwrap();
    assert_eq!(recording.setup.opponent, Some(Strength::Novice));
    let ending = recording.ending.unwrap();
    assert_eq!(ending.verdict, Verdict::Won);
    assert_eq!(ending.wins, [2, 0]);
    assert_eq!(ending.moment.day.to_string(), "1994-12-26");
}

#[test]
fn the_tables_open_with_their_dates_and_the_last_name() {
    let folder = copy_of_samples();
    let printed = run(&["scores", "--json", "--data-dir", &folder.path("")], "").out;
    let scores: Value = serde_json::from_str(&printed).unwrap();
    let fields = ["name", "score", "date", "starting_level", "height"];
    let first_in = |table: &Value| json!(fields.map(|field| table[0][field].clone()));
    assert_eq!(first_in(&scores["tetris"]["modern-a"]), json!(["Zoë", 3751, "1994-12-26", 12, 2]));
    assert_eq!(first_in(&scores["tetris"]["dig"]), json!(["Zoë", 18819, "1994-12-26", 0, 0]));
    assert_eq!(first_in(&scores["tetris"]["daily"]), json!(["Zoë", 1029, "1994-12-26", 5, 0]));
    assert_eq!(first_in(&scores["cotris"]["fast"]), json!(["Zoë", 73, "1994-12-26", 4, 0]));
    assert_eq!(Player::keeping(&folder, "tetris --play").lose().keys("Enter").get("name"), "Zoë");
}

#[test]
fn the_saved_cotris_game_opens_at_its_level() {
    let player = Player::keeping(&copy_of_samples(), "cotris --load");
    assert_eq!(["score", "level", "pieces"].map(|field| player.number(field)), [8, 4, 1]);
}

#[test]
fn the_figures_and_the_ladder_open() {
    let folder = copy_of_samples();
    let player = Player::keeping(&folder, "tetris");
    let store = &player.0.shell.context.store;
    let history = History::load(store, Mode::A);
    let modes: Vec<Mode> = history.recent.iter().map(|game| game.mode).collect();
    assert_eq!(modes, [Mode::A, Mode::Dig, Mode::Daily, Mode::Match]);
    assert_eq!(history.recent[1].work.pieces, 129);
    assert_eq!(history.best.score, 18819);
    assert_eq!(history.rung(RuleSet::Modern, Strength::Novice), Rung { won: 1, lost: 0 });
    assert_eq!(History::load(store, Mode::CoTris).total.score, 73);
}

#[test]
fn the_choices_for_more_games_open() {
    let folder = copy_of_samples();
    let path = folder.path("game.rpl");
    Player::with(["tetris", "--record", &path, "--data-dir", &folder.path("")])
        .keys("Enter M Enter")
        .0
        .finish()
        .unwrap();
    let setup = replay::read(path.as_ref()).unwrap().setup;
    assert_eq!(setup.rule_set, RuleSet::Modern);
    assert_eq!(setup.level, 2);
    assert_eq!(setup.heights[0], 1);
    assert_eq!(setup.repeat, ShiftTiming { delay: 11, period: 1 });
}
