//! What scripts that were written for the first release rely on.

use crate::support::{Scratch, assert_contains, last_answer};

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
