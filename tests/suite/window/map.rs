//! The map, as Slack Water's walkthrough fills it.

use serde::Deserialize;

use super::{FERRY, enter};
use crate::support::{Player, Scratch, assert_contains};

const WALKTHROUGH: &str = include_str!("../../../adventures/WALKTHROUGH.TXT");
/// So many commands see the whole town.
const TOUR_LENGTH: usize = 120;
const STRETCH_LENGTH: usize = 30;

#[derive(Debug, PartialEq, Deserialize)]
struct Place {
    name: String,
    #[serde(rename = "box")]
    area: [i32; 4],
}

impl Place {
    /// The box's edge is where its own lines start, and so does not count.
    fn hides(&self, x: f64, y: f64) -> bool {
        let [left, top, width, height] = self.area.map(f64::from);
        x > left && x < left + width - 1.0 && y > top && y < top + height - 1.0
    }
}

struct Map {
    places: Vec<Place>,
    lines: Vec<Vec<[f64; 2]>>,
}

fn map_of(player: &mut Player) -> Map {
    player.keys("F2");
    let places = serde_json::from_value(player.get("places")).unwrap();
    let lines = serde_json::from_value(player.get("lines")).unwrap();
    player.keys("Esc");
    Map { places, lines }
}

/// The map after each stretch of the tour. The commands are played in the terminal and saved, and
/// each map is that of a new run, so that saving is tested too.
fn maps_of_the_tour() -> Vec<Map> {
    let commands: Vec<&str> = WALKTHROUGH.lines().collect();
    let mut maps = Vec::new();
    for length in (STRETCH_LENGTH..=TOUR_LENGTH).step_by(STRETCH_LENGTH) {
        let folder = Scratch::new();
        crate::support::converse(&folder, &[], &format!("{}|save", commands[..length].join("|")));
        let mut player = Player::with(["adventure", "--data-dir", &folder.path("data")]);
        maps.push(map_of(enter(player.keys("Enter F4"), "restore")));
    }
    maps
}

#[test]
fn no_line_passes_behind_a_box_and_no_place_moves_as_more_are_found() {
    let maps = maps_of_the_tour();
    for pair in maps.windows(2) {
        for place in &pair[0].places {
            assert!(pair[1].places.contains(place), "{} has moved", place.name);
        }
    }
    let map = maps.last().unwrap();
    assert!(map.places.len() > 20, "the tour found only {} places", map.places.len());
    for stretch in map.lines.iter().flat_map(|line| line.windows(2)) {
        let [x, y] = stretch[0];
        let [end_x, end_y] = stretch[1];
        for share in (0..=100).map(|percent| f64::from(percent) / 100.0) {
            let is_hidden =
                |place: &&Place| place.hides(x + (end_x - x) * share, y + (end_y - y) * share);
            assert_eq!(map.places.iter().find(is_hidden), None, "the line {stretch:?}");
        }
    }
}

#[test]
fn a_place_whose_cell_is_taken_still_lies_on_its_own_side() {
    let corners_after = |commands: &str, names: [&str; 2]| {
        let mut player = Player::new("adventure");
        let map = map_of(enter(player.keys("Enter F4"), commands));
        names.map(|name| {
            let [x, y, ..] = map.places.iter().find(|place| place.name == name).unwrap().area;
            (x, y)
        })
    };
    let [square, post] = corners_after("w|e|s|w|e|e|w|nw", ["Market Square", "Post Office"]);
    assert!(post.0 < square.0 && post.1 < square.1, "{post:?} is not northwest of {square:?}");
    let [halt, parcels] = corners_after("s|nw|se|n|w", ["Ebbing Halt", "Parcels Office"]);
    assert!(parcels.0 < halt.0, "{parcels:?} is not west of {halt:?}");
}

#[test]
fn the_way_back_is_listed_before_it_is_taken() {
    let mut player = Player::new("adventure");
    let exits = enter(player.keys("Enter F4"), "s|ne").keys("F2").get("exits");
    assert_eq!(exits, "Churchyard (here): southwest to Market Square; untried: east.");
}

#[test]
fn an_exit_is_untried_until_it_is_taken() {
    let mut player = Player::new(FERRY);
    let exits = |player: &mut Player| {
        let exits = player.keys("F2").get("exits");
        player.keys("Esc");
        exits
    };
    assert_eq!(
        exits(&mut player),
        "River Bank (here): no way out taken yet; untried: north, east."
    );
    enter(&mut player, "north|south");
    assert_eq!(exits(&mut player), "River Bank (here): north to Hut; untried: east.");
}

#[test]
fn the_arrows_and_the_mouse_move_about_the_map() {
    let mut player = Player::new(FERRY);
    enter(&mut player, "north|south|east").keys("F2 Left Up");
    assert_contains(&player.get("exits").to_string(), "Hut:");
    assert_contains(
        &player.run("mouse 300 110; click left").get("exits").to_string(),
        "Jetty (here)",
    );
}
