//! Recording, watching, verifying and exporting replays.

use proptest::prelude::*;
use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{Buttons, Contest, GameButton, RuleSet, ShiftTiming};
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

fn viewer(folder: &Scratch) -> Player {
    let (path, _) = recorded(folder, "tetris");
    Player::with(["replay", &path])
}

#[test]
fn verify_gives_the_final_game() {
    let folder = Scratch::new();
    for game in ["tetris", "cotris"] {
        let (path, last) = recorded(&folder, game);
        let ran = run(&["replay", &path, "--verify"], "");
        let state: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(state["game"], last, "{game}");
    }
}

#[test]
fn a_replay_that_is_cut_short_is_called_damaged() {
    let folder = Scratch::new();
    recorded(&folder, "tetris");
    let cut = folder.file("cut.rpl", &folder.read("game.rpl")[..40]);
    let ran = run(&["replay", &cut, "--verify"], "");
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("cut.rpl: it is damaged"), "{}", ran.err);
}

#[test]
fn a_paused_viewer_steps_by_frames_and_by_pieces() {
    let mut player = viewer(&Scratch::new());
    assert_eq!(player.keys("Space Right Right Right Left").get("position"), 2);
    assert_eq!(player.keys("Down Down Down Up").number("pieces"), 2);
}

#[test]
fn up_doubles_the_viewers_speed() {
    let mut player = viewer(&Scratch::new());
    player.run("down Up; wait 10");
    assert_eq!(player.get("position"), 20);
}

#[test]
fn right_seeks_five_seconds_in_a_running_viewer() {
    let mut player = viewer(&Scratch::new());
    // A key takes two frames, in which the replay runs on.
    assert_eq!(player.keys("Right").get("position"), 350 + 2);
    assert_eq!(player.keys("Home").get("position"), 2);
}

#[test]
fn a_game_that_is_taken_over_starts_paused_and_enters_no_table() {
    let mut player = viewer(&Scratch::new());
    let watched = player.keys("Right Space").game("well");
    assert_eq!(player.keys("T").game("well"), watched);
    assert_eq!(player.game("phase"), "paused");
    player.keys("Esc").lose().keys("Enter");
    assert_eq!(player.get("program"), "replay");
}

#[test]
fn a_high_score_and_the_last_eight_games_keep_their_replays() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "tetris --play");
    let end = player.lose().get("game");
    assert_eq!(player.keys("Enter Enter W End").get("game"), end, "the high score's replay");

    let game_of_one_piece = "key S; key Space; wait 350; key Q";
    player.keys("Esc Enter").run(&[game_of_one_piece; 12].join(";"));
    let mut replays = player.0.shell.context.store.names();
    replays.retain(|name| name.ends_with(".RPL"));
    assert_eq!(replays.len(), 1 + 8, "{replays:?}");
    player.keys("E").point_at("Recent games").keys("Enter Enter End");
    assert_eq!(player.number("pieces"), 1, "the latest game's replay");
}

#[test]
fn a_table_that_was_set_aside_keeps_its_replays() {
    let folder = Scratch::new();
    Player::keeping(&folder, "tetris --play").lose();
    let first = folder.read("TETRIS-BEST1.RPL");
    folder.file("TETRIS.HS", "junk");
    Player::keeping(&folder, "tetris --play --seed 5").lose();
    assert_eq!(folder.read("TETRIS-BEST1.RPL"), first);
    assert!(folder.has("TETRIS-BEST2.RPL"), "the new table's game has no replay");
}

#[test]
fn a_stick_with_two_buttons_can_leave_the_viewer() {
    let mut player = viewer(&Scratch::new());
    assert!(player.run("wait 1; button 1 down; wait 2").0.has_ended());
}

#[test]
fn a_gif_lasts_as_long_as_the_game() {
    const FINAL_HOLD_CENTISECONDS: u64 = 200;
    let folder = Scratch::new();
    let (path, _) = recorded(&folder, "tetris");
    assert_eq!(run(&["replay", &path, "--gif", &folder.path("game.gif")], "").status, 0);
    let decoder = gif::Decoder::new(std::io::Cursor::new(folder.read("game.gif"))).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (320, 200));
    let total: u64 = decoder.into_iter().map(|frame| u64::from(frame.unwrap().delay)).sum();
    let shown = total - FINAL_HOLD_CENTISECONDS;
    let played = retrace::replay::read(path.as_ref()).unwrap().length.ticks(100);
    assert!(shown.abs_diff(played) <= 2, "{played} centiseconds of play last for {shown}");
}

#[test]
fn ten_minutes_at_15_presses_a_second_are_under_20_kb() {
    const FRAMES_PER_SECOND: usize = 70;
    const PRESSES_PER_SECOND: usize = 15;
    let mut recording = Recording::new(Setup::new(Mode::A, Clearing::Explode), Seed(0));
    for frame in 0..10 * 60 * FRAMES_PER_SECOND {
        let press = frame * PRESSES_PER_SECOND / FRAMES_PER_SECOND;
        // How far this press has got, in seventieths.
        let progress = frame * PRESSES_PER_SECOND % FRAMES_PER_SECOND;
        let is_new = progress < PRESSES_PER_SECOND;
        let is_held = progress < 40;
        let button = GameButton::ALL[press % GameButton::ALL.len()];
        recording.push([Buttons::of(button, is_held, is_new), Buttons::NONE]);
    }
    let bytes = retrace_saves::encode(&StoredRecording::from(&recording)).unwrap().len();
    assert!(bytes < 20_000, "{bytes} bytes");
}

fn setups() -> impl Strategy<Value = Setup> {
    let modes = prop::sample::select(Mode::ALL);
    let game = (modes, prop::sample::select(RuleSet::ALL), Setup::LEVELS, [Setup::HEIGHTS; 2]);
    let controls = (any::<bool>(), Setup::SENSITIVITIES, ShiftTiming::DELAYS, ShiftTiming::PERIODS);
    (game, controls).prop_map(|(game, controls)| {
        let (mode, rule_set, level, heights) = game;
        let (down_drops, sensitivity, delay, period) = controls;
        let repeat = ShiftTiming { delay, period };
        let usual = Setup::new(mode, Clearing::Explode);
        Setup { rule_set, level, heights, down_drops, sensitivity, repeat, ..usual }
    })
}

fn start_of(recording: &Recording) -> Contest {
    if recording.setup.mode == Mode::CoTris {
        retrace::cotris::contest(recording.setup, recording.seed)
    } else {
        retrace::tetris::contest(recording.setup, recording.seed)
    }
}

fn stored_and_read_again(recording: &Recording) -> Recording {
    let bytes = retrace_saves::encode(&StoredRecording::from(recording)).unwrap();
    retrace_saves::decode::<StoredRecording>(&bytes).unwrap().into()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_frame_of_a_replay_is_as_it_was_played(
        setup in setups(),
        seed: u64,
        left in buttons(3000),
        right in buttons(3000),
        seeks in prop::collection::vec(any::<prop::sample::Index>(), 20),
    ) {
        let mut recording = Recording::new(setup, Seed(seed));
        let mut contest = start_of(&recording);
        let mut played = vec![contest.clone()];
        for (frame, &left) in left.iter().enumerate() {
            let both = [left, right.get(frame).copied().unwrap_or(Buttons::NONE)];
            contest.step(both);
            recording.push(both);
            played.push(contest.clone());
        }

        let read = stored_and_read_again(&recording);
        let start = start_of(&read);
        let mut film = Film::new(read, start);
        for (frame, expected) in played.iter().enumerate() {
            prop_assert!(film.now.contest == *expected, "frame {} differs in play", frame);
            film.step();
        }
        for seek in seeks {
            let frame = seek.index(played.len());
            film.seek(Frames(frame as u64));
            prop_assert!(film.now.contest == played[frame], "frame {} differs after a seek", frame);
        }
    }
}

#[test]
fn holding_button_0_takes_over_from_where_it_was_pressed() {
    let mut player = Player::new("replay tests/samples/v1/TETRIS.RPL");
    let piece = player.run("stick 0 0").keys("5 Space").cells();
    player.run("button 0 down; wait 60");
    assert_eq!(player.get("program"), "replay");
    while player.get("program") == "replay" && player.get("frame").as_u64() < Some(100) {
        player.run("wait 1");
    }
    assert_eq!(player.get("program"), "tetris");
    assert_eq!(player.cells(), piece);
}
