//! The CoTris manual, through the real input path.

use retrace::cotris::CoTris;
use retrace::ui::scores;

use crate::support::{Player, Scratch};

fn playing() -> Player {
    Player::new("cotris --play --seed 3")
}

#[test]
fn the_hardware_screen_follows_joystick_and_mouse_until_any_key() {
    let mut player = Player::new("cotris");
    assert_eq!(player.run("wait 1").get("joystick"), false);
    assert_eq!(player.get("mouse"), false);
    assert_eq!(player.run("stick 0 0; mouse 9 9; wait 1").get("joystick"), true);
    assert_eq!(player.get("mouse"), true);
    assert_eq!(player.run("unplug; wait 1").get("joystick"), false);
    assert_eq!(player.get("mouse"), true);
    assert_eq!(player.keys("K").get("screen"), "title");
}

#[test]
fn left_alone_the_title_alternates_with_the_hall_of_fame() {
    let mut player = Player::new("cotris");
    player.keys("K");
    let mut screens: Vec<_> = (0..20).map(|_| player.run("wait 100").get("screen")).collect();
    screens.dedup();
    assert_eq!(screens, ["title", "scores", "title", "scores"]);
    assert_eq!(player.keys("K").get("screen"), "title");
}

#[test]
fn p_plays_l_loads_s_toggles_sound_and_q_quits() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "cotris");
    for file in ["COTRIS.CFG", "COTRIS.HS"] {
        assert!(folder.has(file), "the first run made no {file}");
    }
    assert_eq!(player.keys("K L").get("notice"), "No game is saved. Alt+S in play saves one.");
    assert!(player.is_audible(), "sound starts off");
    assert!(!player.keys("S").is_audible(), "S left the sound on");
    assert!(player.keys("Q").0.has_ended(), "Q did not quit");

    let mut player = Player::keeping(&folder, "cotris");
    assert_eq!(player.keys("K P").get("screen"), "play");
    assert!(!player.is_audible(), "the next run forgot that sound is off");
}

#[test]
fn the_well_is_18_by_16_and_levels_count_from_1_rising_every_10_lines() {
    let mut player = playing();
    assert_eq!(player.game("well"), serde_json::json!(vec![".".repeat(18); 16]));
    assert_eq!(player.number("level"), 1);
    assert_eq!(player.make_lines(10).number("level"), 2);
}

#[test]
fn arrows_move_down_hurries_space_drops_and_z_and_c_rotate() {
    let start = playing();
    assert_eq!(playing().keys("Left").column(), start.column() - 1);
    assert_eq!(playing().keys("Right").column(), start.column() + 1);
    assert_eq!(playing().run("down Down; wait 8").row(), start.row() + 4);
    assert_eq!(playing().keys("Space").number("pieces"), 1);
    assert_ne!(playing().keys("C").cells(), start.cells(), "C did not turn the piece");
    assert_eq!(playing().keys("C Z").cells(), start.cells(), "Z did not turn it back");
}

#[test]
fn esc_asks_before_it_exits_the_game() {
    let mut player = playing();
    assert_eq!(player.keys("Esc").game("phase"), "paused");
    assert_eq!(player.keys("N").game("phase"), "falling");
    assert_eq!(player.keys("Esc Y").get("screen"), "title");
}

#[test]
fn alt_m_toggles_sound_and_alt_p_pauses_as_do_f3_and_f4() {
    let mut player = playing();
    assert!(!player.keys("Alt+M").is_audible(), "Alt+M left the sound on");
    assert!(player.keys("F3").is_audible(), "F3 left the sound off");
    assert_eq!(player.keys("Alt+P").game("phase"), "paused");
    assert_eq!(player.keys("F4").game("phase"), "falling");
}

#[test]
fn alt_s_saves_and_the_game_comes_back_paused_with_the_same_pieces_to_come() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "cotris --play --seed 5");
    assert_eq!(player.make_lines(1).await_piece().keys("Left Alt+S").game("phase"), "falling");
    let saved = player.keys("F4 F2").get("game");
    let mut loaded = Player::keeping(&folder, "cotris --load");
    assert_eq!(loaded.get("game"), saved);
    assert_eq!(Player::keeping(&folder, "cotris").keys("K L").get("game"), saved);
    assert_eq!(loaded.keys("F4").lose().get("game"), player.keys("F4").lose().get("game"));
}

#[test]
fn after_alt_tab_plain_s_does_not_save() {
    let folder = Scratch::new();
    Player::keeping(&folder, "cotris --play").run("down Alt; wait 1; blur; wait 1; focus; key S");
    assert!(!folder.has("COTRIS.SAV"), "Alt was still taken to be down");
}

#[test]
fn game_over_pauses_or_takes_a_key_and_the_hall_of_fame_keeps_19_characters() {
    assert_eq!(playing().lose().keys("K").get("screen"), "name");
    let mut player = playing();
    assert_eq!(player.lose().run("wait 100").get("screen"), "play");
    assert_eq!(player.run("wait 200").get("screen"), "name");
    assert_eq!(
        player.run("wait 2000; type abcdefghijklmnopqrstuvwxyz; key Enter").get("screen"),
        "scores"
    );
    assert_eq!(
        scores::peek::<CoTris>(&player.0.shell.context.store)[0][0].name,
        "abcdefghijklmnopqrs"
    );
    assert_eq!(player.run("wait 500").get("screen"), "title");
}

#[test]
fn it_plays_by_joystick_and_by_mouse() {
    let by_keys = playing().keys("C Left Left Space").game("well");
    assert_eq!(playing().pad("0 left left 2").game("well"), by_keys);
    assert_eq!(
        playing().run("click left; mouse 143 90; click right; wait 3").game("well"),
        by_keys
    );
}
