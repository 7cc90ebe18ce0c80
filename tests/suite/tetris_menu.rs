//! The Tetris manual's menu and files, through the real input path.

use retrace::settings::ramps::PULSING;
use retrace_hal::vga::Rect;

use crate::support::{Player, Scratch};

fn menu() -> Player {
    let mut player = Player::new("tetris");
    player.keys("Space");
    player
}

/// The menu with the play key in this place of Keyboard control waiting for its new key.
fn rebinding(place: usize) -> Player {
    let mut player = menu();
    player.point_at("Keyboard control").keys(&"Space ".repeat(place)).keys("Enter");
    player
}

#[test]
fn a_key_leads_from_the_introduction_to_the_menu_whose_arrow_flashes() {
    let mut player = Player::new("tetris");
    assert_eq!(player.run("wait 30").get("screen"), "title");
    assert_eq!(player.keys("K").get("screen"), "menu");
    let arrow = player.vga().dac.palette[PULSING];
    assert_ne!(player.run("wait 8").vga().dac.palette[PULSING], arrow);
}

#[test]
fn s_b_and_play_tetris_start_a_game_h_shows_help_and_esc_exits() {
    for key in ["S", "B", "Enter"] {
        assert_eq!(menu().keys(key).get("screen"), "play");
    }
    assert_eq!(menu().keys("H Right").get("page"), 2);
    assert_eq!(menu().keys("H Esc").get("screen"), "menu");
    assert!(menu().keys("Esc").0.has_ended(), "Esc did not exit");
}

#[test]
fn space_selects_the_sub_options_that_the_flags_name() {
    // Each option, the presses of Space on it, and the flag that means the same.
    let options = [
        ("Game type", 2, "--game c"),
        ("Drops", 1, "--drops quick"),
        ("Block set", 1, "--blocks circles"),
        ("Starting level", 7, "--level 7"),
        ("Obstacle height", 13, "--height 3"),
    ];
    let outcome = |player: &mut Player| {
        (player.keys("S Down").run("wait 9").get("game"), player.pixels(Rect::SCREEN))
    };
    for (option, presses, flag) in options {
        let chosen = outcome(menu().point_at(option).keys(&"Space ".repeat(presses)));
        let flagged = outcome(Player::new(&format!("tetris {flag}")).keys("Space"));
        assert!(chosen == flagged, "{option} gives another game than {flag}");
        assert!(chosen != outcome(&mut menu()), "{option} changed nothing");
    }
    assert_eq!(
        menu().point_at("Block clearing").keys("Space Space Space").get("sub_option"),
        "Shrink #2"
    );
}

#[test]
fn the_first_run_creates_two_files_and_only_save_configuration_keeps_the_menu() {
    let folder = Scratch::new();
    let saved_level = || Player::keeping(&folder, "tetris --play").number("level");
    let menu_at_level_1 = || {
        let mut player = Player::keeping(&folder, "tetris");
        player.keys("Space").point_at("Starting level").keys("Space");
        player
    };
    menu_at_level_1().keys("Esc");
    for file in ["TETRIS.CFG", "TETRIS.HS"] {
        assert!(folder.has(file), "the first run made no {file}");
    }
    assert_eq!(saved_level(), 0);
    menu_at_level_1().point_at("Save configuration").keys("Enter");
    assert_eq!(saved_level(), 1);
}

#[test]
fn a_click_on_the_key_bar_does_what_its_key_does() {
    for (x, screen) in [(125, "play"), (195, "help"), (235, "extras")] {
        let click = format!("mouse {x} 195; click left");
        assert_eq!(menu().run(&click).get("screen"), screen, "{click}");
    }
    assert!(menu().run("mouse 280 195; click left").0.has_ended(), "a click on Esc did not exit");
}

#[test]
fn a_play_key_is_redefined_by_the_next_key_press() {
    let start = menu().keys("S").column();
    assert_eq!(rebinding(0).keys("J S Left").column(), start);
    assert_eq!(rebinding(0).keys("J S J").column(), start - 1);
}

#[test]
fn esc_f11_f12_ctrl_alt_and_shift_cannot_be_play_keys() {
    let start = menu().keys("S").column();
    for key in ["Esc", "F11 Esc", "F12 Esc", "Ctrl Esc", "Alt Esc", "Shift Esc"] {
        assert_eq!(rebinding(0).keys(key).keys("S Left").column(), start - 1, "{key}");
    }
}

#[test]
fn one_key_can_serve_both_rotations_and_turns_once() {
    assert_eq!(rebinding(3).keys("X S X").cells(), menu().keys("S X").cells());
}

#[test]
fn a_binding_on_q_wins_in_play_but_not_while_paused() {
    let mut player = rebinding(0);
    assert_eq!(player.keys("Q S Q").get("screen"), "play");
    assert_eq!(player.keys("Esc Q").get("screen"), "menu");
}

#[test]
fn sound_can_be_muted() {
    assert!(menu().keys("S").is_audible(), "sound starts off");
    assert!(!menu().point_at("Sound control").keys("Space S").is_audible(), "sound stayed on");
}

#[test]
fn the_keyboard_control_type_ignores_the_joystick() {
    assert_eq!(menu().keys("S").pad("2").number("pieces"), 1);
    assert_eq!(menu().point_at("Control type").keys("Space S").pad("2").number("pieces"), 0);
}

#[test]
fn use_quick_drop_n_disables_the_quick_drop_key() {
    for key in ["Enter", "N"] {
        assert_eq!(
            menu().point_at("Configure control").keys(key).keys("S Space").number("pieces"),
            0
        );
    }
}

#[test]
fn a_low_move_sensitivity_is_a_quick_movement() {
    let start = menu().keys("S").column();
    for (value, frames) in [("1", 3), ("5", 16), ("9", 29)] {
        let mut player = menu();
        player
            .point_at("Configure control")
            .keys("Space")
            .keys(value)
            .keys("S")
            .run(&format!("down Left; wait {frames}"));
        assert_eq!(player.column(), start - 1, "sensitivity {value} repeated early");
        assert_eq!(player.run("wait 1").column(), start - 2, "sensitivity {value} repeated late");
    }
}

#[test]
fn joystick_adjust_calibrates_sets_buttons_0_to_3_and_is_left_by_esc() {
    let mut player = menu();
    assert_eq!(
        player.point_at("Configure control").keys("Space Space Enter Enter").get("program"),
        "calibrate"
    );
    assert_eq!(player.keys("Esc Down Down Down Right Right Esc").get("screen"), "menu");
    assert_eq!(player.keys("S").pad("2").number("pieces"), 0, "the old button still drops");
    assert_eq!(player.pad("0").number("pieces"), 1, "the new button does not drop");
}

#[test]
fn high_scores_can_be_viewed_and_deleting_the_file_erases_them() {
    let folder = Scratch::new();
    let view = || {
        let mut player = Player::keeping(&folder, "tetris");
        assert_eq!(
            player
                .keys("Space")
                .point_at("View high scores")
                .keys("Enter Right Right Right")
                .get("table"),
            "a"
        );
        player.pixels(Rect::SCREEN)
    };
    let blank = view();
    Player::keeping(&folder, "tetris --play").lose();
    assert_ne!(view(), blank);
    std::fs::remove_file(folder.path("TETRIS.HS")).unwrap();
    assert!(view() == blank, "the score outlived its file");
    assert!(folder.has("TETRIS.HS"), "the file was not made again");
}
