//! Recording, watching, verifying and exporting replays.

use proptest::prelude::*;
use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{Buttons, GameButton};
use retrace::blocks::{Mode, Recording, Setup, StoredRecording};
use retrace::replay::Film;
use retrace::settings::{Choice, Seed};
use retrace_hal::clock::Frames;
use serde_json::Value;

use crate::block_rules::buttons;
use crate::support::{Player, Scratch, run, seeded};

/// Records a short game that ends in mid-play, and returns the file and the final `game`.
fn recorded(folder: &Scratch, game: &str) -> (String, Value) {
    let path = folder.path("game.rpl");
    let mut player = Player::with([game, "--play", "--record", &path]);
    let last = player.make_lines(2).run("wait 800").get("game");
    player.0.finish().unwrap();
    (path, last)
}

#[test]
fn verify_gives_the_final_game_and_a_damaged_replay_a_clear_error() {
    let folder = Scratch::new();
    for game in ["tetris", "cotris"] {
        let (path, last) = recorded(&folder, game);
        assert_eq!(
            serde_json::from_str::<Value>(&run(&["replay", &path, "--verify"], "").out).unwrap()["game"],
            last
        );
    }
    let ran =
        run(&["replay", &folder.file("cut.rpl", &folder.read("game.rpl")[..40]), "--verify"], "");
    assert!(ran.status == 1 && ran.err.contains("cut.rpl: it is damaged"));
}

#[test]
fn the_viewer_pauses_steps_changes_speed_seeks_and_lets_the_player_take_over() {
    let folder = Scratch::new();
    let mut player = Player::with(["replay", &recorded(&folder, "tetris").0]);
    assert_eq!(player.keys("Space Right Right Right Left").get("position"), 2);
    assert_eq!(player.keys("Down Down Down Up").number("pieces"), 2);
    assert_eq!(
        player
            .keys("Home")
            .run("down Space; down Up; wait 1; up Space; up Up; wait 10")
            .get("position"),
        21
    );
    assert_eq!(player.keys("Space Home Space Right Space").get("position"), 358);
    let watched = player.game("well");
    assert_eq!((player.keys("T").game("well"), player.game("phase")), (watched, "paused".into()));
    assert_eq!(
        player.keys("Esc").lose().keys("Enter").get("program"),
        "replay",
        "such a game enters no table"
    );
}

#[test]
fn a_high_score_and_the_last_few_games_keep_their_replays() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "tetris --play");
    let end = player.lose().get("game");
    assert_eq!(player.keys("Enter Enter W End").get("game"), end);
    player.keys("Esc Enter").keys(&"S Space Q ".repeat(12));
    assert_eq!(
        player.0.shell.context.store.names().iter().filter(|name| name.ends_with(".RPL")).count(),
        1 + 8
    );
    assert_eq!(
        player.keys("E").point_at("Recent games").keys("Enter Enter End").number("pieces"),
        1
    );
}

#[test]
fn a_table_that_was_set_aside_keeps_its_replays() {
    let folder = Scratch::new();
    Player::keeping(&folder, "tetris --play").lose();
    let first = folder.read("TETRIS-BEST1.RPL");
    folder.file("TETRIS.HS", "junk");
    Player::keeping(&folder, "tetris --play --seed 5").lose();
    assert!(folder.read("TETRIS-BEST1.RPL") == first && folder.has("TETRIS-BEST2.RPL"));
}

#[test]
fn a_stick_with_two_buttons_can_leave_the_viewer() {
    let folder = Scratch::new();
    let mut viewer = Player::with(["replay", &recorded(&folder, "tetris").0]);
    assert!(viewer.run("wait 1; button 1 down; wait 2").0.has_ended());
}

#[test]
fn a_gif_lasts_as_long_as_the_game() {
    let folder = Scratch::new();
    let (path, _) = recorded(&folder, "tetris");
    assert_eq!(run(&["replay", &path, "--gif", &folder.path("game.gif")], "").status, 0);
    let decoder = gif::Decoder::new(std::io::Cursor::new(folder.read("game.gif"))).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (320, 200));
    let centiseconds: u64 = decoder.into_iter().map(|frame| u64::from(frame.unwrap().delay)).sum();
    assert!(
        (centiseconds - 200)
            .abs_diff(retrace::replay::read(path.as_ref()).unwrap().length.ticks(100))
            <= 2
    );
}

#[test]
fn ten_minutes_at_15_presses_a_second_are_under_30_kb() {
    let mut recording = Recording::new(Setup::new(Mode::A, Clearing::Explode), Seed(0));
    (0..42_052).for_each(|frame| {
        recording.push([
            Buttons::of(
                GameButton::ALL[frame * 15 / 70 % 6],
                frame * 15 % 70 < 40,
                frame * 15 % 70 < 15,
            ),
            Buttons::NONE,
        ])
    });
    assert!(retrace_saves::encode(&StoredRecording::from(&recording)).unwrap().len() < 20_000);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn p19_every_frame_of_a_replay_is_as_it_was_played(
        mode in prop::sample::select(Mode::ALL), level in 0..10_u8, heights in [0..10_u8, 0..10_u8], down_drops: bool, sensitivity in 1..10_u8, seed: u64,
        left in buttons(3000), right in buttons(3000), seeks in prop::collection::vec(any::<prop::sample::Index>(), 20),
    ) {
        let setup = Setup { level, heights, down_drops, sensitivity, ..Setup::new(mode, Clearing::Explode) };
        let start = |setup, seed| if mode == Mode::CoTris { retrace::cotris::contest(seed) } else { retrace::tetris::contest(setup, seed) };
        let (mut recording, mut played) = (Recording::new(setup, Seed(seed)), vec![start(setup, Seed(seed))]);
        for inputs in left.into_iter().zip(right.into_iter().chain(std::iter::repeat(Buttons::NONE))) {
            let mut next = played[played.len() - 1].clone();
            next.step(inputs.into());
            recording.push(inputs.into());
            played.push(next);
        }
        let stored = Recording::from(retrace_saves::decode::<StoredRecording>(&retrace_saves::encode(&StoredRecording::from(&recording)).unwrap()).unwrap());
        let first = start(stored.setup, stored.seed);
        let mut film = Film::new(stored, first);
        for state in &played {
            prop_assert!(film.now.contest == *state);
            film.step();
        }
        for frame in seeks.iter().map(|seek| seek.index(played.len())) {
            film.seek(Frames(frame as u64));
            prop_assert!(film.now.contest == played[frame]);
        }
    }
}
