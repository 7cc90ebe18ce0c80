//! The Tetris manual's rules of play, through the real input path.

use std::collections::HashSet;

use retrace::tetris::Tetris;
use retrace::ui::scores::{self, Outcome};
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Palette, Rect};

use crate::support::{Player, Scratch};

const WELL: Rect = Rect::new(105, 5, 110, 180);
const NEXT_BOX: Rect = Rect::new(224, 1, 92, 53);

fn playing(options: &str) -> Player {
    Player::new(&format!("tetris --play {options}"))
}

fn tables(player: &mut Player) -> Vec<Vec<scores::Entry>> {
    scores::peek::<Tetris>(&player.0.shell.context.store)
}

#[test]
fn a_held_key_moves_at_once_after_16_frames_and_then_every_6() {
    let mut player = Player::new("cotris --play");
    let start = player.run("down Left").column();
    let moved: Vec<i8> = (0..29).map(|_| start - player.run("wait 1").column()).collect();
    assert_eq!(moved, [&[1; 16][..], &[2; 6], &[3; 6], &[4]].concat());
}

#[test]
fn the_charge_is_kept_from_piece_to_piece() {
    let mut player = playing("");
    let start = player.run("down Right; wait 20; key Space").await_piece().column();
    assert_eq!(player.run("wait 1").column(), start + 1);
}

#[test]
fn the_systems_key_repeat_changes_nothing() {
    const FRAMES: u32 = 60;
    let game_with_repeats = |period: u32| {
        let mut player = playing("");
        for frame in 0..FRAMES {
            if frame % period == 0 {
                player.run("down Left; down X; down Space");
            }
            player.run("wait 1");
        }
        player.get("game")
    };
    let with_no_repeat = game_with_repeats(FRAMES);
    assert_eq!(with_no_repeat["pieces"], 1);
    for period in [7, 1] {
        assert_eq!(game_with_repeats(period), with_no_repeat, "repeating every {period} frames");
    }
}

#[test]
fn holding_right_resumes_after_a_tap_of_left() {
    let mut player = playing("");
    let start = player.column();
    assert_eq!(player.run("down Right; wait 2; key Left").column(), start);
    assert!(player.run("wait 17").column() > start, "Right did not take over again");
}

#[test]
fn a_drop_then_left_in_one_frame_lands_in_place_and_short_taps_count() {
    assert_eq!(
        playing("").run("down Space; down Left; wait 1").game("well"),
        playing("").keys("Space").game("well")
    );
    assert_eq!(
        playing("").run("down Left; up Left; down Left; up Left; wait 2").column(),
        playing("").column() - 2
    );
}

#[test]
fn lost_focus_and_a_stall_pause_and_release_the_keys() {
    let mut player = playing("");
    assert_eq!(
        player.run("down Left; wait 1; blur; wait 1; focus; wait 99").game("phase"),
        "paused"
    );
    assert_eq!(player.keys("Esc").run("wait 30").column(), playing("").column() - 1);
    player.0.host.pc.report_stall();
    assert_eq!(player.run("wait 1").game("phase"), "paused");
}

#[test]
fn commands_go_by_the_typed_text_or_by_the_key_of_another_script() {
    for (key, text, screen) in [(Key::A, 'q', "menu"), (Key::Q, 'a', "play"), (Key::Q, 'й', "menu")]
    {
        let mut player = playing("");
        player.0.host.pc.keyboard.press(key, Some(text));
        assert_eq!(player.run("wait 1").get("screen"), screen);
    }
}

#[test]
fn normal_drops_fall_a_row_in_2_frames_and_score_only_an_unbroken_hold() {
    let mut player = playing("");
    let start = player.row();
    assert_eq!(player.run("down Down; wait 10").row(), start + 5);
    assert_eq!(player.run("wait 40").number("score"), playing("").keys("Space").number("score"));
    assert_eq!(
        player.await_piece().run("wait 20").cells().iter().map(|&[_, row]| row).min(),
        Some(0),
        "each piece needs a fresh press"
    );
    assert_eq!(playing("").run("down Down; wait 10; up Down; wait 900").number("score"), 0);
}

#[test]
fn quick_drops_land_at_once_and_score_the_rows() {
    const BOTTOM_ROW: i8 = 19;
    let lowest_row = playing("").cells().iter().map(|&[_, row]| row).max().unwrap();
    for (options, key) in [("--drops quick", "Down"), ("", "Space")] {
        let mut player = playing(options);
        assert_eq!(player.keys(key).number("pieces"), 1, "{key}");
        assert_eq!(player.number("score"), i64::from(BOTTOM_ROW - lowest_row), "{key}");
    }
}

#[test]
fn pieces_rotate_left_and_right_and_up_rotates_right() {
    const ENTERING_T: [[i8; 2]; 4] = [[4, 0], [5, 0], [5, 1], [6, 0]];
    let with_seed = |seed: u32| playing(&format!("--seed {seed}"));
    let seed = (0..).find(|&seed| with_seed(seed).cells() == ENTERING_T).unwrap();
    let turned = |keys| with_seed(seed).keys(keys).cells();
    assert_eq!(turned("X"), [[4, 0], [5, -1], [5, 0], [5, 1]]);
    assert_eq!(turned("Up"), turned("X"));
    assert_eq!(turned("Z"), turned("X X X"));
}

#[test]
fn obstacles_are_one_and_a_half_rows_a_step_and_about_half_full() {
    for height in 0..=9 {
        let well = playing(&format!("--height {height}")).game("well");
        let rows: Vec<String> = serde_json::from_value(well).unwrap();
        let stack: Vec<&String> = rows.iter().rev().take_while(|row| row.contains('#')).collect();
        assert_eq!(stack.len(), height * 3 / 2, "rows at height {height}");
        for row in stack {
            assert!((4..=6).contains(&row.matches('#').count()), "{row} is not about half full");
        }
    }
}

#[test]
fn esc_pauses_hides_the_well_and_returns() {
    let mut player = playing("--height 5");
    let before = player.run("wait 1").get("game");
    assert_eq!(player.keys("Esc").run("wait 500").game("phase"), "paused");
    assert_eq!(player.pixels(WELL), playing("").keys("Esc").pixels(WELL));
    assert_eq!(player.run("down Esc; wait 1").get("game"), before);
}

#[test]
fn q_quits_to_the_menu_with_no_score_checked_and_esc_then_leaves() {
    let mut player = playing("");
    assert_eq!(player.keys("Space Q").get("screen"), "menu");
    assert_eq!(tables(&mut player)[0].len(), 0, "entries in the table");
    assert!(player.keys("Esc").0.has_ended(), "Esc did not leave the menu");
}

#[test]
fn n_removes_and_adds_the_next_box() {
    let mut player = playing("");
    let shown = player.run("wait 1").pixels(NEXT_BOX);
    assert_ne!(player.keys("N").pixels(NEXT_BOX), shown);
    assert_eq!(player.keys("N").pixels(NEXT_BOX), shown);
}

#[test]
fn slash_f_turns_fades_off_and_never_changes_a_game() {
    let mut fading = playing("--fade");
    let mut plain = playing("");
    assert_eq!(fading.run("wait 1").vga().dac.palette, Palette::BLACK);
    assert_ne!(plain.run("wait 1").vga().dac.palette, Palette::BLACK);
    // Wait for the fade to end and the first frame to be played.
    while fading.run("wait 1").number("clock") == 0 {}
    assert_eq!(
        fading.run("wait 300; key Space").get("game"),
        plain.run("wait 300; key Space").get("game")
    );
}

/// Every picture of the first clearing of a game, which `keys` start.
fn clearing_pictures(command: &str, keys: &str, calm: bool) -> Vec<Vec<u8>> {
    let mut player = Player::new(command);
    player.0.shell.context.settings.calm = calm;
    player.keys(keys).make_lines(1);
    let mut pictures = Vec::new();
    while player.game("phase") == "clearing" {
        pictures.push(player.run("wait 1").pixels(Rect::SCREEN));
    }
    pictures
}

#[test]
fn the_clearing_sequences_differ_last_alike_and_never_flash() {
    let mut seen = HashSet::new();
    for (command, keys) in [
        ("tetris --clear disintegrate", "Enter S"),
        ("tetris --clear explode", "Enter S"),
        ("tetris --clear shrink1", "Enter S"),
        ("tetris --clear shrink2", "Enter S"),
        ("tetris --blocks circles", "Enter S"),
        ("cotris", "Enter P"),
    ] {
        for calm in [false, true] {
            let case = format!("{command}, with calm {calm}");
            let pictures = clearing_pictures(command, keys, calm);
            assert_eq!(pictures.len(), 34, "frames of {case}");
            for [before, after] in pictures.array_windows() {
                let changed = before.iter().zip(after).filter(|(old, new)| old != new).count();
                assert!(changed < before.len() / 10, "{changed} pixels changed at once in {case}");
            }
            assert!(seen.insert((calm, pictures)), "{case} looks like an earlier sequence");
        }
    }
}

#[test]
fn a_good_score_enters_the_top_ten_with_at_most_20_characters() {
    let mut player = playing("");
    while player.await_piece().game("phase") != "over" {
        player.keys("Space");
    }
    assert_eq!(
        player.keys("Enter Space").get("screen"),
        "play",
        "keys are ignored for half a second"
    );
    assert_eq!(player.run("wait 35; key Enter").get("screen"), "name");
    assert_eq!(
        player
            .run("type Zoë Q. Smithx; key Backspace; type -Featherstone; key Enter")
            .get("screen"),
        "scores"
    );
    assert_eq!(tables(&mut player)[0][0].name, "Zoë Q. Smith-Feather");
    assert_eq!(player.keys("Enter").get("screen"), "menu");
}

#[test]
fn closing_the_window_keeps_a_score_whose_name_was_being_typed() {
    let folder = Scratch::new();
    Player::keeping(&folder, "tetris --play").lose().run("key Enter; type Ad").0.finish().unwrap();
    assert_eq!(tables(&mut Player::keeping(&folder, "tetris"))[0][0].name, "Ad");
}

#[test]
fn late_presses_of_the_drop_key_do_not_fill_the_name() {
    assert_eq!(playing("").lose().keys("Enter Space Space").run("type A B").get("name"), "A B");
}

#[test]
fn copies_that_end_together_each_keep_their_score_and_replay() {
    const COPIES: usize = 6;
    let folder = Scratch::new();
    let together = std::sync::Barrier::new(COPIES);
    std::thread::scope(|scope| {
        for _ in 0..COPIES {
            scope.spawn(|| {
                together.wait();
                Player::keeping(&folder, "tetris --play").lose().0.finish().unwrap();
            });
        }
    });
    assert_eq!(tables(&mut Player::keeping(&folder, "tetris"))[0].len(), COPIES);
    for number in 1..=COPIES {
        assert!(folder.has(&format!("RECENT-{number:06}.RPL")), "replay {number} is missing");
    }
}

#[test]
fn games_b_and_c_end_at_25_lines_and_enter_only_their_own_table() {
    for (game, sizes) in [("b", [0, 1, 0]), ("c", [0, 0, 1])] {
        let mut player = playing(&format!("--game {game}"));
        assert_eq!(player.make_lines(25).await_piece().game("phase"), "over");
        assert_eq!(tables(&mut player)[..3].iter().map(Vec::len).collect::<Vec<_>>(), sizes);
    }
    assert_eq!(playing("").make_lines(25).await_piece().game("phase"), "falling");
    assert_eq!(
        playing("--game b").lose().keys("Enter").get("screen"),
        "menu",
        "a timed game counts only if it is finished"
    );
}

/// Offers an outcome to a table, and returns its entry's id if it earns a place.
fn offer(player: &Player, table: usize, outcome: Outcome) -> Option<u32> {
    let admission = scores::admit::<Tetris>(&player.0.shell.context.store, table, outcome)?;
    Some(admission.entry.id)
}

#[test]
fn tables_rank_by_lines_time_and_score_and_a_tie_goes_to_the_older() {
    let outcomes = [
        Outcome { score: 500, lines: 5, time: Frames(90), ..Outcome::default() },
        Outcome { score: 100, lines: 9, time: Frames(70), ..Outcome::default() },
        Outcome { score: 900, lines: 5, time: Frames(80), ..Outcome::default() },
        Outcome { score: 500, lines: 5, time: Frames(90), ..Outcome::default() },
        // This one scored nothing, and so enters no table.
        Outcome { score: 0, lines: 0, time: Frames(1), ..Outcome::default() },
    ];
    // For Games A, B and C, as indices into the outcomes.
    let rankings = [[1, 2, 0, 3], [1, 2, 0, 3], [2, 0, 3, 1]];
    let mut player = playing("");
    for (table, ranking) in rankings.into_iter().enumerate() {
        let ids = outcomes.map(|outcome| offer(&player, table, outcome));
        let listed: Vec<u32> = tables(&mut player)[table].iter().map(|entry| entry.id).collect();
        assert_eq!(listed, ranking.map(|index| ids[index].unwrap()), "table {table}");
    }
}

#[test]
fn a_full_table_turns_away_a_tie_with_its_last_entry() {
    let player = playing("");
    let outcome = Outcome { score: 1, ..Outcome::default() };
    for place in 1..=10 {
        assert!(offer(&player, 0, outcome).is_some(), "no room in place {place}");
    }
    assert_eq!(offer(&player, 0, outcome), None);
}
