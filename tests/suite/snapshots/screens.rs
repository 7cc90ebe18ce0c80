//! Every screen, and the way to it. To pin another, add a line: its name, the arguments, and the
//! steps that `route.rs` and `picture.rs` explain.

use super::picture::assert_looks_as_recorded;
use super::route::Route;

/// Makes a test of each line, and lists them all in `SCREENS`.
macro_rules! screens {
    ($($name:ident: $command:expr, $steps:expr;)*) => {
        pub const SCREENS: &[Route] =
            &[$(Route { name: stringify!($name), command: $command, steps: $steps }),*];

        $(#[test]
        fn $name() {
            let route = SCREENS.iter().find(|route| route.name == stringify!($name));
            assert_looks_as_recorded(*route.unwrap());
        })*
    };
}

screens! {
    launcher: "", "wait 1; look; keys Right; look; keys Right; look; keys Down";
    launcher_with_a_pad: "", "stick 0 0; wait 1; stick 1 0; wait 1";
    launcher_fading_in: "--fade", "wait 7";
    launcher_settings: "", "keys Down Right Right Enter; look; option Volume; keys Left; look; option Done";
    launcher_palettes: "", "keys Down Right Right Enter; option Palette; keys Right; look; keys Right; look; keys Right";
    sound_setup: "", "keys Down Right Right Enter; option Sound set-up; key Enter; look; key Right; look; key Right; look; key Right";
    launcher_no_adventures: "", "keys Down Enter";
    launcher_adventures: "adventure --install tests/samples/plain.dat &&", "keys Down Enter";
    bench: "", "keys Down Left Enter; ignore 170 34 135 10; ignore 16 46 288 44; look; ignore 90 104 215 73; until /screen results";

    calibrate_waiting: "calibrate", "wait 1";
    calibrate_centre: "calibrate", "stick 0 0; wait 1";
    calibrate_upper_left: "calibrate", "stick 0 0; key Enter; stick -0.9 -0.9; wait 1";
    calibrate_refused: "calibrate", "stick 0 0; keys Enter Enter";
    calibrate_lower_right: "calibrate", "stick 0 0; key Enter; stick -0.9 -0.9; key Enter; stick 0.9 0.9; wait 1";
    calibrate_test: "calibrate", "stick 0 0; key Enter; stick -0.9 -0.9; key Enter; stick 0.9 0.9; key Enter; stick 0.6 -0.3; wait 1";

    tetris_title: "tetris", "wait 1; look; wait 30";
    tetris_menu: "tetris", "key Enter; look; option Block clearing; key Space; look; option Configure control; key Space";
    tetris_menu_with_a_pad: "tetris", "stick 0 0; wait 1; button 0 down; wait 2";
    tetris_menu_awaiting_a_key: "tetris", "key Enter; option Keyboard control; key Enter";
    tetris_menu_saved: "tetris", "key Enter; option Save configuration; key Enter; wait 10";
    tetris_joystick_adjust: "tetris", "key Enter; option Configure control; keys Space Space Enter";
    tetris_help: "tetris", "keys Enter H; look; key Right; look; key Right; look; key Right";
    tetris_extras: "tetris", "keys Enter E; look; option Opponent; key Right";
    tetris_no_recent_games: "tetris", "keys Enter E; option Recent games; key Enter";
    tetris_recent_games: "tetris --play", "lose; key Enter; say Ada; keys Esc E; option Recent games; key Enter";
    tetris_game_a: "tetris --play", "make-lines 1; wait 60";
    tetris_game_b: "tetris --play --game b --height 4 --level 3", "wait 120";
    tetris_game_c_with_circles: "tetris --play --game c --blocks circles", "make-lines 1; wait 60";
    tetris_next_hidden: "tetris --play", "wait 20; key N";
    tetris_play_with_a_pad: "tetris --play", "stick 0 0; wait 20; button 0 down; wait 1";
    tetris_shadow_and_level_colours: "tetris --level 5", "keys Enter E; option Level colours; keys Right Down Right Esc S; make-lines 1; wait 60";
    tetris_patterned_and_calm: "", "keys Down Right Right Enter; option Calm effects; keys Right Down Right Esc Left Left Up Enter Enter S; make-lines 1; wait 12";
    tetris_paused: "tetris --play", "wait 20; key Esc";
    tetris_counting_in: "tetris --play --count-in --height 3", "wait 20; keys Esc Esc";
    tetris_keys_and_pad: "tetris", "key Enter; option Keys and pad; key Enter; look; key Enter; look; key Z; look; option Repeat rate (ARR)";
    tetris_menu_unsaved: "tetris", "key Enter; option Game type; key Space; look; option Starting level; look; option Keyboard control; look; option Save configuration";
    tetris_new_level: "tetris --play", "make-lines 10; wait 20";
    tetris_record_and_pace: "tetris --play --game b", "make-lines 25; wait 90; look; key R; wait 1; look; wait 60; make-lines 4; wait 40";
    tetris_modern_hold: "tetris --play --rules modern", "wait 20; look; keys Space; wait 12; key C; look; stick 0 0; button 0 down; wait 1; look; key Esc";
    tetris_modern_dig: "tetris --play --rules modern --game dig", "wait 20; look; lose";
    tetris_game_over: "tetris --play --height 9", "down Down; until /game/phase over; wait 12; look; wait 40";
    tetris_game_won: "tetris --demo --game b", "until /game/phase over; wait 40";
    tetris_demo: "tetris --demo --seed 2 --height 4", "wait 200";
    tetris_disintegrate: "tetris --demo --clear disintegrate", "until-clearing 1; wait 6; look; wait 10; look; wait 10";
    tetris_explode: "tetris --demo --clear explode", "until-clearing 1; wait 6; look; wait 10; look; wait 10";
    tetris_shrink1: "tetris --demo --clear shrink1", "until-clearing 1; wait 6; look; wait 10; look; wait 10";
    tetris_shrink2: "tetris --demo --clear shrink2 --blocks circles", "until-clearing 1; wait 6; look; wait 10; look; wait 10";
    tetris_four_lines: "replay tests/samples/four-lines-tetris.rpl", "until-clearing 4; wait 2; look; wait 14";
    tetris_name_entry: "tetris --play", "make-lines 1; lose; key Enter; type Ada Lovelace";
    tetris_name_entry_with_no_line: "tetris --play", "lose; key Enter";
    tetris_tables: "tetris --play", "make-lines 1; lose; key Enter; say Ada; look; key Right; look; key Right";

    more_games: "tetris", "keys Enter M; look; option Dig; look; option Head-to-head; look; option Rules; look; key Right; look; option Back";
    more_daily: "tetris --daily --play", "lose; key Enter; say Ada; keys Esc M; option Daily game; look; key Enter";
    more_ladder: "tetris", "keys Enter M; option Ladder; key Enter";
    more_no_figures: "tetris", "keys Enter M; option Figures; key Enter";
    more_figures: "tetris --play", "make-lines 1; lose; key Enter; say Ada; keys Esc M; option Figures; key Enter; look; key Left";
    cotris_figures: "cotris", "keys Enter F";

    match_start: "tetris", "keys Enter E Enter; wait 20";
    match_paused: "tetris", "keys Enter E Enter; wait 20; key Esc";
    match_counting_in: "tetris --rules modern --count-in", "keys Enter E Enter; wait 20";
    match_quit_question: "tetris", "keys Enter E; option Opponent; keys Left Up Enter; wait 20; key Q";
    match_lost_to_the_computer: "tetris --level 9 --drops quick", "keys Enter E; option Opponent; keys Left Up Enter; until /wins [0,2]; wait 60";
    match_against_the_computer: "tetris", "keys Enter E; option Opponent; keys Left Up Enter; wait 20; look; until /games/0/well #; wait 5";
    match_round_and_end: "tetris", "keys Enter E; option Right handicap; keys Left Up Up Up Enter; down Down; until /games/1/phase over; wait 40; look; until /games/1/phase falling; up Down; wait 1; down Down; until /games/1/phase over; wait 200";

    linked_extras: "tetris", "stranger absent; keys Enter E; option Host a match";
    linked_host: "tetris", "stranger absent; keys Enter E; option Host a match; key Enter; type Ada; key Enter; look; key Enter; wait 9";
    linked_join: "tetris", "stranger absent; keys Enter E; option Join a match; key Enter; look; key Enter; say 192.168.1; say tr9kxw; look; say .20:2000; key Enter";
    linked_join_with_a_pad: "tetris", "stranger absent; keys Enter E; option Join a match; keys Enter Enter; button 0 down; wait 1; stick 1 0; wait 1";
    linked_dial: "tetris", "stranger absent; call Modem or cable; wait 68; look; keys Esc; option Dial";
    linked_answer_and_cable: "tetris", "stranger absent; keys Enter E; option Modem or cable; key Enter; option Answer; key Enter; look; keys Esc Down Enter";
    linked_wrong_code: "tetris", "stranger refusing; call Join a match";
    linked_lobby: "tetris --rules modern", "stranger eager; call Host a match; wait 40";
    linked_countdown: "tetris --rules modern --count-in", "stranger eager; call Host a match; play; wait 20";
    linked_play_and_results: "tetris --level 9", "stranger eager; call Host a match; play; wait 100; look; key Esc; look; key Esc; until /option Rematch; wait 80";
    linked_round_lost: "tetris", "stranger eager; keys Enter E; option Left handicap; key Left; option Host a match; keys Enter Enter Enter; play; wait 20; key Space; wait 12; key Space; wait 12; key Space; wait 12; key Space; until /games/0/phase over; wait 30; look; until /wins [0,1]; wait 45";
    linked_paused_by_the_host: "tetris", "stranger pausing; call Join a match; play; wait 90; look; until /option Resume";
    linked_waiting: "tetris", "stranger cut; call Join a match; play; until /seconds_left 27; look; until /screen failed";
    linked_difference: "tetris", "stranger faulty; call Host a match; play; until /screen failed; wait 10";
    linked_widest_name: "tetris", "stranger wide; call Join a match; wait 20; look; key Enter; wait 20; look; key Esc; look; key Esc; until /option Rematch";

    cotris_hardware: "cotris", "wait 1; look; stick 0 0; mouse 10 10; wait 1";
    cotris_title: "cotris", "key Enter; look; keys Down Down Enter";
    cotris_nothing_to_load: "cotris", "keys Enter L; wait 10";
    cotris_play: "cotris --play", "make-lines 1; wait 60";
    cotris_play_with_the_mouse: "cotris --play", "wait 20; mouse 120 100; wait 1; mouse 130 100; wait 20";
    cotris_play_with_a_pad: "cotris --play", "stick 0 0; wait 20; button 0 down; wait 1";
    cotris_paused: "cotris --play", "wait 20; key F4";
    cotris_saved: "cotris --play", "wait 20; key F2; wait 10";
    cotris_abandon: "cotris --play", "wait 20; key Esc";
    cotris_dominoes: "cotris --demo", "until-clearing 1; wait 6; look; wait 10; look; wait 10";
    cotris_counting_in: "cotris --play --count-in", "wait 20; keys F4 F4";
    cotris_record_and_pace: "cotris --play", "make-lines 2; lose; look; key R; make-lines 1; wait 40";
    cotris_game_over: "cotris --play", "lose";
    cotris_name_entry: "cotris --play", "make-lines 1; lose; key Enter; type Grace";
    cotris_empty_hall_of_fame: "cotris", "wait 1; key Enter; until /screen scores";
    cotris_hall_of_fame: "cotris --play", "make-lines 1; lose; key Enter; say Grace";

    replay_of_tetris: "replay tests/samples/v1/TETRIS.RPL", "keys 5 Up; look; key Space";
    replay_at_its_end: "replay tests/samples/v1/TETRIS.RPL", "key End";
    replay_of_a_match: "replay tests/samples/v1/MATCH.RPL", "key 5";
    replay_of_cotris: "replay tests/samples/v1/COTRIS.RPL", "key 5";

    adventure_title: "adventure", "wait 1";
    adventure_opening: "adventure", "key Enter";
    adventure_play: "adventure", "key Enter; walk 4; type sou";
    adventure_scrolled_back: "adventure", "key Enter; walk 6; key PageUp";
    adventure_large_print: "adventure", "keys Enter F3; look; walk 2";
    adventure_map: "adventure", "key Enter; walk 24; key F2; look; key Left";
    adventure_hints: "adventure", "key Enter; walk 2; key F1; look; say 1";
    adventure_no_picture: "adventure", "keys Enter F4; walk 2";
    adventure_lists: "adventure", "keys Enter; walk 4; keys F5 Right Right; look; key Enter; look; keys Esc Esc";
    adventure_spelling: "adventure tests/samples/window/ferry.dat", "mouse 160 150; click left; mouse 290 29; click left; keys Right Enter";
    adventure_leaving: "adventure", "key Enter; walk 1; key Esc";
    adventure_ended: "adventure tests/samples/endings.dat", "say push gate";
    adventure_classic: "adventure tests/samples/plain.dat --classic", "wait 1; look; key Esc";
}
