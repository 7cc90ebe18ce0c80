//! Files as the first release wrote them. These samples never change: a new format version adds its own.

use std::fs;

use retrace::settings::{Choice, DataStore, Notices, PaletteSet, Settings};
use retrace::tetris::Config;
use retrace_hal::speaker::Volume;
use serde_json::{Value, json};

use crate::support::{Player, Scratch, last_answer, run};

/// A copy of the data folder of format version 1.
fn version_1() -> Scratch {
    let folder = Scratch::new();
    for file in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1")).unwrap().flatten()
    {
        fs::copy(file.path(), folder.path(file.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

fn store_in(folder: &Scratch) -> DataStore {
    DataStore::new(retrace_saves::Store::at(folder.path("")), Notices::default())
}

fn expected(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../samples/v1.json")).unwrap()[name].clone()
}

#[test]
fn every_setting_opens() {
    let folder = version_1();
    let wanted = Settings {
        fades: true,
        volume: Volume::from_percent(40),
        palette: PaletteSet::Original,
        fullscreen: false,
        square_pixels: false,
        scan_lines: false,
        calm: false,
        patterned: true,
        large_print: false,
        sentence_case: true,
    };
    assert_eq!(Settings::load(&store_in(&folder)), wanted);
}

/// One sample cannot tell two switches apart that are both off, so each is turned on alone.
#[test]
fn each_switch_keeps_its_place_in_the_settings_file() {
    let stored_order: [fn(Settings) -> bool; 8] = [
        |settings| settings.fades,
        |settings| settings.fullscreen,
        |settings| settings.square_pixels,
        |settings| settings.scan_lines,
        |settings| settings.calm,
        |settings| settings.patterned,
        |settings| settings.large_print,
        |settings| settings.sentence_case,
    ];
    let folder = Scratch::new();
    for place in 0..stored_order.len() {
        let switches: [bool; 8] = std::array::from_fn(|other| other == place);
        // The header of version 1, a volume of 40 and palette 1.
        let mut bytes = b"RETRACE\x1ASETTINGS\x01\x00\x28\x01".to_vec();
        bytes.extend(switches.map(u8::from));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        folder.file("RETRACE.CFG", bytes);
        let settings = Settings::load(&store_in(&folder));
        assert_eq!(stored_order.map(|switch| switch(settings)), switches);
        assert_eq!(settings.palette.number(), 1);
    }
}

#[test]
fn the_calibration_and_both_games_options_open() {
    let folder = version_1();
    let mut player = Player::keeping(&folder, "tetris --play");
    let mut wanted = Config::default();
    wanted.setup.level = 3;
    assert_eq!(retrace::tetris::load(&mut player.0.shell.context), wanted);
    assert_eq!(player.run("stick 0.6 -0.5").get("stick"), json!([127, -127]));
    let right_well = player.keys("Q E Enter").get("games")[1]["well"].to_string();
    assert!(right_well.contains('#'), "the handicap is lost: {right_well}");
    assert!(!Player::keeping(&folder, "cotris --play").run("wait 1").is_audible());
}

#[test]
fn scores_and_the_saved_cotris_game_open() {
    let folder = version_1();
    let scores: Value =
        serde_json::from_str(&run(&["scores", "--json", "--data-dir", &folder.path("")], "").out)
            .unwrap();
    assert_eq!(scores["tetris"]["a"][0]["name"], "Zoë");
    assert_eq!(scores["cotris"]["hall-of-fame"][0]["name"], "Ada");
    assert_eq!(
        Player::keeping(&folder, "cotris --load").game("well"),
        expected("COTRIS.SAV")["well"]
    );
}

#[test]
fn replays_of_every_kind_end_as_they_did() {
    let folder = version_1();
    for name in ["TETRIS.RPL", "GAME-B.RPL", "COTRIS.RPL", "MATCH.RPL"] {
        let state: Value =
            serde_json::from_str(&run(&["replay", &folder.path(name), "--verify"], "").out)
                .unwrap();
        let games = |state: &Value| {
            state["games"].as_array().cloned().unwrap_or(vec![state["game"].clone()])
        };
        let essence = |state: &Value| {
            games(state)
                .iter()
                .map(|game| ["score", "lines", "pieces", "well"].map(|field| game[field].clone()))
                .collect::<Vec<_>>()
        };
        assert_eq!(essence(&state), essence(&expected(name)), "{name}");
        assert!(state["frame"].as_u64() > Some(500), "{name} ended early");
    }
}

#[test]
fn a_save_of_the_bundled_game_can_be_played_to_the_full_score() {
    const COMMANDS_BEFORE_THE_SAVE: usize = 130;
    let folder = version_1();
    let walkthrough: Vec<&str> = include_str!("../../adventures/WALKTHROUGH.TXT").lines().collect();
    let rest = walkthrough[COMMANDS_BEFORE_THE_SAVE..].join("\n");
    let ran = run(
        &["adventure", "--text", "--data-dir", &folder.path("")],
        format!("restore halfway\nhint 1 1\n{rest}"),
    );
    assert!(ran.out.contains("400 of 400"), "the full score was not reached");
    assert!(ran.out.contains("1 of 3:"), "the hint that had been read is forgotten");
}

#[test]
fn an_installed_game_and_its_unfinished_play_open() {
    assert_eq!(
        Player::keeping(&version_1(), "").keys("Down Enter Enter Y Enter").get("place"),
        "Roof"
    );
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn saves_of_colossal_cave_and_funadv_open() {
    for (name, score) in [("woods350-v2.advent.dat", "cave"), ("funadv.FUNADV.DAT", "funadv")] {
        let folder = version_1();
        let path = crate::support::corpus("adventure/data").join(name);
        let answer = last_answer(
            &folder,
            &[path.to_str().unwrap(), "--data-dir", &folder.path("")],
            "restore deep|score",
        );
        assert!(answer.contains(expected(score).as_str().unwrap()), "{answer}");
    }
}
