//! What scripts that were written for the first release rely on.

use crate::support::{Scratch, assert_contains, converse, last_answer};

/// Each game here lies beside what the first release printed for it with `--classic --seed 1`.
const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1-classic");

#[track_caller]
fn assert_plays_as_frozen(game: &str) {
    let released = std::fs::read_to_string(format!("{FROZEN}/{game}.txt")).unwrap();
    let commands: Vec<&str> = released.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    let path = format!("{FROZEN}/{game}.dat");
    let today = converse(&Scratch::new(), &[&path, "--classic"], &commands.join("|"));
    for (answer, released_answer) in today.split("\n> ").zip(released.split("\n> ")) {
        assert_eq!(answer, released_answer);
    }
    assert_eq!(today, released);
}

#[test]
fn under_classic_a_plain_database_prints_what_the_first_release_did() {
    assert_plays_as_frozen("plain");
}

#[test]
fn under_classic_a_game_in_section_20_prints_what_the_first_release_did() {
    assert_plays_as_frozen("shop");
}

#[test]
fn without_classic_a_game_in_section_20_gets_todays_wording() {
    let answer = last_answer(&Scratch::new(), &[&format!("{FROZEN}/shop.dat")], "push vase");
    assert_eq!(answer, "Pushing the vase achieves nothing.");
}

#[test]
fn under_classic_a_game_in_section_20_keeps_replies_of_its_own() {
    let folder = Scratch::new();
    let shop = std::fs::read_to_string(format!("{FROZEN}/shop.dat")).unwrap();
    let source = shop.replace("capacity 3", r#"reply push-thing "It rocks.""#);
    let game = folder.file("GAME.DAT", source);
    assert_eq!(last_answer(&folder, &[&game, "--classic"], "push vase"), "It rocks.");
}

#[test]
fn map_lists_the_places_although_slack_water_has_a_thing_called_a_map() {
    assert_contains(&last_answer(&Scratch::new(), &[], "west|map"), "Parcels Office (here)");
}

#[test]
fn under_classic_an_authored_game_describes_a_room_briefly_once_it_has_been_seen() {
    let folder = Scratch::new();
    let source = r#"game test "Test"
        room porch "Porch"
          describe "A bare porch, open to the wind."
          brief "The porch."
          exit in to porch"#;
    let game = folder.file("GAME.DAT", source);
    assert_eq!(last_answer(&folder, &[&game, "--classic"], "in"), "The porch.");
    assert_contains(&last_answer(&folder, &[&game], "in"), "open to the wind");
}
