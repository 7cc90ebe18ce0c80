//! What Left, Right and Down do between one piece and the next.

use crate::support::Player;

const MODERN: &str = "tetris --play --rules modern";
const CLASSIC: &str = "tetris --play";

/// Drops the first piece, and goes straight on with `script`.
fn after_a_drop(game: &str, script: &str) -> Player {
    let mut player = Player::new(game);
    player.run("wait 5; key Space").run(script);
    player
}

/// How far `script` moves the second piece to the right.
fn columns_moved(game: &str, script: &str) -> i8 {
    after_a_drop(game, script).run("wait 20").column() - after_a_drop(game, "wait 20").column()
}

#[test]
fn taps_between_pieces_move_the_next_one_under_the_modern_rules_only() {
    let cases = [
        ("wait 7; down Left; wait 8; up Left", -1),
        ("key Right", 1),
        ("key Left; key Left", -2),
        ("key Left; key Right", 0),
    ];
    for (script, columns) in cases {
        assert_eq!(columns_moved(MODERN, script), columns, "{script}");
        assert_eq!(columns_moved(CLASSIC, script), 0, "classic: {script}");
    }
}

#[test]
fn a_key_held_from_between_pieces_repeats_on_time_and_adds_no_tap() {
    // It repeats 12 frames after the press, and 2 after that.
    assert_eq!(columns_moved(MODERN, "wait 2; down Left; wait 15; up Left"), -2);
}

#[test]
fn a_drop_waits_for_the_tap_that_came_before_it() {
    let hasty = after_a_drop(MODERN, "wait 5; down Left; wait 6; key Space; up Left; wait 3");
    let patient = after_a_drop(MODERN, "wait 20; key Left; key Space");
    assert_eq!(hasty.game("well"), patient.game("well"));
}

#[test]
fn a_held_down_hurries_a_new_piece_under_the_modern_rules_only() {
    let row = |game| after_a_drop(game, "down Down; wait 30").row();
    assert!(row(MODERN) >= 8, "the modern piece is in row {}", row(MODERN));
    assert!(row(CLASSIC) <= 2, "the classic piece is in row {}", row(CLASSIC));
}

#[test]
fn a_held_down_hurries_the_piece_that_hold_brings() {
    let row = Player::new(MODERN).run("down Down; wait 5; key C; wait 20").row();
    assert!(row >= 8, "the piece is in row {row}");
}

#[test]
fn a_held_down_that_drops_pieces_drops_only_one() {
    let mut player = Player::new(&format!("{MODERN} --drops quick"));
    assert_eq!(player.run("wait 5; down Down; wait 60").number("pieces"), 1);
}
