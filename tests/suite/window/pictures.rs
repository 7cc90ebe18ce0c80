//! The room's picture and music.

use retrace_hal::vga::{Colour, Rect, Rgb};

use super::{FERRY, enter};
use crate::support::{Player, Scratch};

const PICTURE: Rect = Rect::new(0, 12, 320, 88);

/// The colours that the picture's pixels have on the screen.
fn seen(player: &Player) -> Vec<Rgb> {
    let palette = &player.vga().dac.palette;
    player.pixels(PICTURE).into_iter().map(|entry| palette[Colour(entry)]).collect()
}

fn brightness(player: &Player) -> u32 {
    seen(player).into_iter().flat_map(Rgb::levels).map(u32::from).sum()
}

#[test]
fn the_picture_follows_the_room_and_the_story() {
    let mut player = Player::new(FERRY);
    assert_eq!(player.run("wait 1").get("picture"), "river");
    let with_coin = seen(enter(&mut player, "north"));
    assert_eq!(player.get("picture"), "hut-inside");
    assert!(seen(enter(&mut player, "take coin")) != with_coin, "the coin is still shown");
    assert!(enter(&mut player, "south|east").get("picture").is_null(), "the jetty has a picture");
}

#[test]
fn a_new_picture_fades_in_unless_fades_are_off() {
    let mut at_once = Player::new(FERRY);
    let full = brightness(enter(&mut at_once, "north"));
    let mut fading = Player::new(&format!("{FERRY} --fade"));
    enter(fading.run("wait 20"), "north");
    let levels: Vec<u32> = (0..30).map(|_| brightness(fading.run("wait 1"))).collect();
    assert!(levels.iter().any(|&level| level < full / 4), "it never grew dark: {levels:?}");
    assert_eq!(levels.last(), Some(&full));
}

#[test]
fn water_moves_through_the_dac_alone() {
    let mut player = Player::new(FERRY);
    let before = seen(player.run("wait 1"));
    let pixels = player.pixels(PICTURE);
    assert!(seen(player.run("wait 20")) != before, "the river stands still");
    assert!(player.pixels(PICTURE) == pixels, "its pixels changed");
}

#[test]
fn turning_pictures_off_is_remembered_in_a_file_that_keeps_its_form() {
    let frozen = include_bytes!("../../samples/window/ADVENT.CFG");
    let folder = Scratch::new();
    assert!(Player::keeping(&folder, FERRY).keys("F4").get("picture").is_null(), "it is still on");
    assert_eq!(folder.read("ADVENT.CFG"), frozen);
    let mut later = Player::keeping(&folder, FERRY);
    assert!(later.run("wait 1").get("picture").is_null(), "it came back by itself");
    assert_eq!(later.keys("F4").get("picture"), "river");
}

#[test]
fn a_rooms_music_plays_there_and_nowhere_else() {
    let sounds = |player: &mut Player| {
        (0..70).any(|_| player.run("wait 1").0.host.pc.speaker.sounding().is_some())
    };
    let mut player = Player::new(&format!("{FERRY} --music"));
    assert!(sounds(&mut player), "the bank is silent");
    assert!(!sounds(enter(&mut player, "east").run("wait 10")), "the jetty has music");
}
