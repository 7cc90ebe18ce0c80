//! The results, and playing again.

use retrace::blocks::draw::Figure;
use retrace::blocks::rules::Tally;
use retrace::tetris::Tetris;
use retrace::ui::scores;
use retrace_hal::clock::Frames;
use retrace_hal::vga::Rect;

use super::{GAMES, against_the_computer, friends, lose_match, top_out};
use crate::support::Player;

#[test]
fn r_in_the_pause_or_at_the_results_starts_the_same_kind_of_game_with_new_pieces() {
    for (game, pause) in GAMES {
        let second_game = Player::new(&format!("{game} --seed 1")).run("wait 1").game("well");
        let second_piece = Player::new(&format!("{game} --seed 1")).game("piece");
        let mut paused = Player::new(game);
        let mut lost = Player::new(game);
        for player in [paused.keys("Space").keys(pause), lost.lose()] {
            assert_eq!(player.keys("R").game("phase"), "falling", "{game}");
            assert_eq!(player.game("well"), second_game, "{game}");
            assert_eq!(player.game("piece"), second_piece, "{game}");
        }
    }
}

#[test]
fn r_in_play_restarts_only_the_games_beyond_the_manual() {
    assert_eq!(Player::new("tetris --play").keys("Space R").number("pieces"), 1);
    assert_eq!(Player::new("tetris --play --rules modern").keys("Space R").number("pieces"), 0);
}

#[test]
fn a_retry_keeps_the_score_that_was_just_made() {
    let mut player = Player::new("tetris --play");
    player.lose().keys("R").lose().keys("R");
    assert_eq!(scores::peek::<Tetris>(&player.0.shell.context.store)[0].len(), 2);
}

#[test]
fn r_after_a_match_is_a_rematch_against_the_same_opponent() {
    for (mut player, is_computer) in [(against_the_computer(), true), (friends(""), false)] {
        lose_match(&mut player).run("wait 36").keys("R");
        assert_eq!(player.get("wins"), serde_json::json!([0, 0]));
        let has_played = player.run("wait 300").get("games")[1]["pieces"] != 0;
        assert_eq!(has_played, is_computer);
    }
}

#[test]
fn the_results_are_in_view_for_all_the_time_that_keys_are_ignored() {
    const RESULTS: Rect = Rect::new(224, 20, 92, 100);
    let mut player = Player::new("tetris --play");
    let at_once = top_out(&mut player).pixels(RESULTS);
    assert!(player.run("wait 300").pixels(RESULTS) == at_once, "the results came late");
}

#[test]
fn the_results_outlast_a_drop_key_that_is_still_being_hammered() {
    for (game, _) in GAMES {
        let mut player = Player::new(&format!("{game} --count-in"));
        top_out(&mut player);
        for _ in 0..12 {
            assert_eq!(player.run("wait 10; key Space").get("screen"), "play", "{game}");
        }
        assert_ne!(player.run("wait 36; key Space").get("screen"), "play", "{game}");
    }
}

#[test]
fn the_rate_of_pieces_goes_by_real_time() {
    let mut tally = Tally { pieces: 20, ..Tally::default() };
    tally.stats.frames = Frames(701);
    assert_eq!(Figure::Rate.of(tally).to_string(), "2.00");
}

#[test]
fn a_game_with_no_line_sets_no_record_to_beat() {
    let mut player = Player::new("tetris --play");
    assert!(player.lose().get("applause").is_null());
    assert!(player.keys("R").make_lines(1).get("applause").is_null());
}
