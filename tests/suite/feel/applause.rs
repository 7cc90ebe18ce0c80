//! Celebrations, the changing sky, and the chase after the record.

use retrace::settings::PaletteSet;
use retrace::settings::ramps::BACKDROP;
use retrace_hal::vga::{Rect, Rgb};

use super::{friends, lose_match};
use crate::support::{Player, Scratch};

const WELL: Rect = Rect::new(105, 5, 110, 180);

fn horizon(player: &mut Player) -> Rgb {
    player.run("wait 1").vga().dac.palette[BACKDROP.shade(14)]
}

#[test]
fn a_new_level_is_celebrated_without_touching_the_well_or_the_clock() {
    let mut player = Player::new("tetris --play");
    let mut calm = Player::new("tetris --play");
    for each in [&mut player, &mut calm] {
        assert_eq!(each.make_lines(10).get("applause"), "level");
    }
    let clock = player.await_piece().number("clock");
    calm.await_piece().0.shell.context.settings.calm = true;
    for frame in 0..40 {
        let is_same = player.run("wait 1").pixels(WELL) == calm.run("wait 1").pixels(WELL);
        assert!(is_same, "something was drawn in the well in frame {frame}");
    }
    assert!(player.pixels(Rect::SCREEN) != calm.pixels(Rect::SCREEN), "nothing was drawn");
    assert_eq!(player.number("clock"), clock + 40);
}

#[test]
fn four_lines_are_celebrated_in_both_games() {
    for game in ["tetris", "cotris"] {
        let replay = format!("replay tests/samples/four-lines-{game}.rpl");
        let mut player = Player::new(&replay);
        let mut lines = 0;
        while player.run("wait 1").number("lines") != lines + 4 {
            lines = player.number("lines");
        }
        // Taken over a frame before the drop, the piece is already in its place.
        player.keys("Space");
        while player.game("phase") != "falling" {
            player.keys("Left");
        }
        assert_eq!(player.keys("T Enter Space").get("applause"), "four lines", "{game}");
    }
}

#[test]
fn a_won_match_is_celebrated_and_then_comes_to_rest() {
    let mut player = friends("");
    assert_eq!(lose_match(&mut player).get("applause"), "match");
    assert!(player.run("wait 300").get("applause").is_null());
}

#[test]
fn the_lights_round_a_well_pass_no_more_than_twice_a_second() {
    const FRAME_OF_WELL: Rect = Rect::new(201, 0, 3, 189);
    let mut player = friends("");
    lose_match(&mut player);
    let mut before = player.pixels(FRAME_OF_WELL);
    let mut brightenings = vec![0; before.len()];
    for _ in 0..70 {
        let now = player.run("wait 1").pixels(FRAME_OF_WELL);
        for (index, count) in brightenings.iter_mut().enumerate() {
            if now[index] > before[index] + 1 {
                *count += 1;
            }
        }
        before = now;
    }
    assert_eq!(brightenings.into_iter().max(), Some(2));
}

#[test]
fn the_sky_changes_by_degrees_with_each_level_unless_a_palette_is_chosen() {
    let mut skies: Vec<Rgb> = Vec::new();
    for level in 0..10 {
        let sky = horizon(&mut Player::new(&format!("tetris --play --level {level}")));
        assert!(!skies.contains(&sky), "level {level} has the sky of a lower one");
        skies.push(sky);
    }
    let mut player = Player::new("tetris --play");
    let on_the_way = horizon(player.make_lines(10).run("wait 60"));
    assert!(!skies.contains(&on_the_way), "the sky changed at a stroke");
    assert_eq!(horizon(player.run("wait 90")), skies[1]);

    let [low, high] = ["0", "5"].map(|level| {
        let mut player = Player::new(&format!("tetris --play --level {level}"));
        player.0.shell.context.settings.palette = PaletteSet::Amber;
        horizon(&mut player)
    });
    assert_eq!(low, high);
}

#[test]
fn the_keys_give_way_to_the_record_after_the_first_pieces() {
    const CARD: Rect = Rect::new(224, 57, 92, 55);
    let mut player = Player::new("tetris --play");
    let keys = player.run("wait 1").pixels(CARD);
    assert!(player.place_piece().pixels(CARD) == keys, "the keys went too soon");
    assert!(player.make_lines(3).pixels(CARD) != keys, "the keys are still there");
    assert!(player.keys("Esc").pixels(CARD) == keys, "the pause does not show the keys");
}

#[test]
fn the_same_play_is_on_pace_with_its_own_record() {
    for game in ["tetris --play --game b", "tetris --play --game c", "tetris --play"] {
        let folder = Scratch::new();
        let mut first = Player::keeping(&folder, game);
        assert_eq!(first.make_lines(25).lose().get("applause"), "record", "{game}");
        let mut same = Player::keeping(&folder, game);
        assert_eq!(same.make_lines(5).await_piece().get("lead"), 0, "{game}");
    }
}

#[test]
fn a_late_start_is_behind_the_record_by_the_time_lost() {
    let game = "tetris --play --game b";
    let folder = Scratch::new();
    Player::keeping(&folder, game).make_lines(25).await_piece();
    let mut late = Player::keeping(&folder, game);
    assert_eq!(late.run("wait 60").make_lines(3).await_piece().get("lead"), -60);
}

#[test]
fn passing_the_record_is_celebrated_in_mid_game() {
    for game in ["tetris --play", "cotris --play"] {
        let folder = Scratch::new();
        Player::keeping(&folder, game).make_lines(1).lose();
        let mut player = Player::keeping(&folder, game);
        while player.get("applause") != "record" {
            assert!(player.place_piece().number("lines") < 9, "{game} never celebrated");
        }
        assert_ne!(player.game("phase"), "over");
    }
}

#[test]
fn the_shrinking_sequences_only_ever_shrink_and_move_in_nearly_every_frame() {
    for sequence in ["shrink1", "shrink2"] {
        let mut player = Player::new(&format!("tetris --play --clear {sequence}"));
        player.make_lines(1);
        let mut pictures = Vec::new();
        while player.game("phase") == "clearing" {
            pictures.push(player.pixels(WELL));
            player.run("wait 1");
        }
        // The lightest shade of a piece is the one glint on each block, unless something glows.
        let glints = |picture: &Vec<u8>| {
            picture.iter().filter(|&&entry| (96..200).contains(&entry) && entry % 8 == 7).count()
        };
        let most_glints = pictures.iter().map(glints).max();
        assert_eq!(most_glints, Some(glints(&pictures[0])), "{sequence} glows");
        let still = pictures.array_windows().filter(|[before, after]| before == after).count();
        assert!(still <= 3, "{sequence} stood still in {still} frames");
    }
}
