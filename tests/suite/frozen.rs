//! Files as the first release wrote them. These samples never change: a new format version adds its own.

use std::fs;

use retrace::settings::Settings;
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

fn expected(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../samples/v1.json")).unwrap()[name].clone()
}

#[test]
fn settings_calibration_and_both_games_options_open() {
    let folder = version_1();
    let mut player = Player::keeping(&folder, "tetris --play");
    let settings = Settings::load(&player.0.shell.context.store);
    assert_eq!((settings.volume.percent(), settings.patterned), (40, true));
    assert_eq!(
        (player.number("level"), player.run("stick 0.6 -0.5").get("stick")),
        (3, json!([127, -127]))
    );
    assert!(player.keys("Q E Enter").get("games")[1]["well"].to_string().contains('#'));
    assert!(!Player::keeping(&folder, "cotris --play").run("wait 1").is_audible());
}

#[test]
fn scores_and_the_saved_cotris_game_open() {
    let folder = version_1();
    let scores: Value =
        serde_json::from_str(&run(&["scores", "--json", "--data-dir", &folder.path("")], "").out)
            .unwrap();
    assert_eq!(
        (&scores["tetris"]["a"][0]["name"], &scores["cotris"]["hall-of-fame"][0]["name"]),
        (&json!("Zoë"), &json!("Ada"))
    );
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
        assert!(
            essence(&state) == essence(&expected(name)) && state["frame"].as_u64() > Some(500),
            "{name}"
        );
    }
}

#[test]
fn a_save_of_the_bundled_game_can_be_played_to_the_full_score() {
    let (folder, rest) = (
        version_1(),
        include_str!("../../adventures/WALKTHROUGH.TXT")
            .lines()
            .skip(130)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    let ran = run(
        &["adventure", "--text", "--data-dir", &folder.path("")],
        format!("restore halfway\nhint 1 1\n{rest}"),
    );
    assert!(ran.out.contains("400 of 400") && ran.out.contains("1 of 3:"));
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
        let (folder, path) = (version_1(), crate::support::corpus("adventure/data").join(name));
        let answer = last_answer(
            &folder,
            &[path.to_str().unwrap(), "--data-dir", &folder.path("")],
            "restore deep|score",
        );
        assert!(answer.contains(expected(score).as_str().unwrap()), "{answer}");
    }
}
