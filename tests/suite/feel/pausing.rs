//! The pause, and the count-in that follows it.

use retrace_hal::vga::Rect;

use super::{GAMES, against_the_computer, friends};
use crate::support::{Player, Scratch};

const COUNT_IN_FRAMES: u32 = 105;
/// The foot of Tetris's well, beneath the count-in's figure.
const FOOT_OF_WELL: Rect = Rect::new(105, 100, 110, 85);

#[test]
fn play_resumes_after_three_beats_in_which_nothing_moves() {
    for (game, pause) in GAMES {
        let mut player = Player::new(&format!("{game} --count-in"));
        let before = player.run("wait 90").get("game");
        player.keys(pause).run(&format!("down {pause}; wait 1"));
        let mut beats = Vec::new();
        for _ in 0..COUNT_IN_FRAMES {
            beats.push(player.get("count_in"));
            player.run("down Left; up Left; wait 1");
        }
        beats.dedup();
        assert_eq!(beats, [3, 2, 1], "{game}");
        assert_eq!(player.get("game"), before, "{game}");
        assert_ne!(player.run("wait 1").get("game"), before, "{game}");
    }
}

#[test]
fn a_script_that_does_not_ask_for_the_count_in_resumes_at_once() {
    for (game, pause) in GAMES {
        assert_eq!(Player::new(game).keys(pause).keys(pause).game("phase"), "falling", "{game}");
    }
}

#[test]
fn the_well_is_in_view_during_the_count_in() {
    let mut player = Player::new("tetris --play --height 5 --count-in");
    let in_play = player.run("wait 1").pixels(FOOT_OF_WELL);
    assert!(player.keys("Esc").pixels(FOOT_OF_WELL) != in_play, "the pause shows the well");
    assert!(player.keys("Esc").pixels(FOOT_OF_WELL) == in_play, "the count-in hides the well");
}

#[test]
fn taking_over_a_replay_counts_in() {
    for sample in ["TETRIS", "COTRIS", "MATCH"] {
        let mut player = Player::new(&format!("replay tests/samples/v1/{sample}.RPL --count-in"));
        assert_eq!(player.keys("3 T Enter").get("count_in"), 3, "{sample}");
    }
}

#[test]
fn a_match_counts_in_and_its_cards_are_gone_before_a_piece_falls() {
    const CARD: Rect = Rect::new(10, 96, 80, 72);
    assert_eq!(friends("--count-in").get("count_in"), 3);
    let mut player = friends("--level 9");
    let with_card = player.pixels(CARD);
    let hanging = player.get("games")[0]["piece"].clone();
    while player.get("games")[0]["piece"] == hanging {
        player.run("wait 1");
    }
    assert!(player.pixels(CARD) != with_card, "a piece is falling towards the card");
}

#[test]
fn no_single_key_loses_a_match() {
    for key in ["Q", "R", "Y", "Esc", "Enter"] {
        for mut player in [against_the_computer(), friends("")] {
            let clock = player.run("wait 50").get("games")[0]["clock"].as_u64();
            player.keys(key);
            assert!(player.get("games")[0]["clock"].as_u64() >= clock, "{key} ended the match");
        }
    }
    assert_eq!(against_the_computer().keys("Q Q Q Enter").get("screen"), "play");
    assert_eq!(against_the_computer().keys("Q Y").get("screen"), "extras");
}

#[test]
fn the_pause_changes_and_keeps_the_volume_and_the_music() {
    for (game, pause) in GAMES {
        let folder = Scratch::new();
        let levels = |player: &Player| {
            let context = &player.0.shell.context;
            [context.settings.volume.percent(), context.sound.music.percent()]
        };
        let mut player = Player::keeping(&folder, game);
        let wanted = levels(&player).map(|percent| percent - 10);
        player.keys(pause).point_at("Volume").keys("Left").point_at("Music").keys("Left");
        assert_eq!(levels(&Player::keeping(&folder, game)), wanted, "{game}");
    }
}

#[test]
fn the_pause_turns_the_shadow_on_for_this_game_and_the_next() {
    let folder = Scratch::new();
    let foot = |player: &mut Player| player.run("wait 1").pixels(FOOT_OF_WELL);
    let mut player = Player::keeping(&folder, "tetris --play");
    let without = foot(&mut player);
    let with = foot(player.keys("Esc").point_at("Shadow").keys("Enter Esc"));
    assert!(with != without, "no shadow appeared");
    assert!(foot(&mut Player::keeping(&folder, "tetris --play")) == with, "it was forgotten");
}

#[test]
fn the_sound_card_is_reached_from_both_pauses_and_from_the_menu() {
    for (game, key) in [("tetris --play", "Esc"), ("cotris --play", "F4"), ("tetris", "Enter")] {
        let mut player = Player::new(game);
        let screen = player.keys(key).point_at("Sound card").get("screen");
        assert_ne!(player.keys("Enter").get("screen"), screen, "{game}");
        assert_eq!(player.keys("Esc").get("screen"), screen, "{game}");
    }
}

#[test]
fn q_in_a_modern_game_or_dig_pauses_with_the_arrow_on_quit() {
    for flags in ["--rules modern", "--game dig"] {
        let mut player = Player::new(&format!("tetris --play {flags}"));
        assert_eq!(player.keys("Q").game("phase"), "paused", "{flags}");
        assert_eq!(player.get("option"), "Quit game", "{flags}");
        assert_eq!(player.keys("Esc").game("phase"), "falling", "{flags}");
        assert_eq!(player.keys("Q Enter").get("screen"), "menu", "{flags}");
    }
}
