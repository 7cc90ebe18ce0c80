//! Every tune and effect, and the way to hear it.
//!
//! One more step serves here. `listen N` records the frame that has just run, and N more.

use retrace::audio::{AdventureEffect, Effect};
use retrace_hal::host::Headless;
use retrace_hal::speaker::{Priority, Tune};
use retrace_hal::{Flow, Pc, Program};

use super::route::{Route, take_step};
use super::tones::Tones;
use crate::support::{Player, Scratch};

/// Makes a test of each line.
macro_rules! sounds {
    ($($name:ident: $command:expr, $steps:expr;)*) => {
        $(#[test]
        fn $name() {
            assert_sounds_as_recorded(Route { name: stringify!($name), command: $command, steps: $steps });
        })*
    };
}

/// Steps that start a game of Tetris with the music off, and then take `$steps`.
macro_rules! without_music {
    ($steps:literal) => {
        concat!("keys Enter E; option Music; keys Left Esc S; wait 20;", $steps)
    };
}

sounds! {
    menu_move: "", "wait 1; down Right; wait 1; up Right; listen 20";
    menu_change: "", "keys Down Right Right Enter; option Calm effects; wait 20; down Right; wait 1; up Right; listen 20";
    menu_accept: "calibrate", "stick 0 0; wait 1; down Enter; wait 1; listen 20";
    menu_refuse: "calibrate", "stick 0 0; key Enter; wait 20; down Enter; wait 1; listen 30";

    tetris_fanfare: "tetris", "wait 1; listen 280";
    tetris_sleigh_road: "tetris --play --seed 0", "wait 1; listen 1500";
    tetris_paper_waltz: "tetris --play --seed 1", "wait 1; listen 1850";
    tetris_foundry: "tetris --play --seed 2", "wait 1; listen 850";
    tetris_music_hurried: "tetris --play --height 9", "wait 1; listen 150";
    tetris_music_under_an_effect: "tetris --play", "wait 20; down Space; wait 1; listen 60";
    tetris_shift: "tetris", without_music!("down Left; wait 1; up Left; listen 20");
    tetris_turn: "tetris", without_music!("down Z; wait 1; listen 20");
    tetris_land: "tetris", without_music!("down Space; wait 1; listen 20");
    tetris_clear: "tetris --demo", "until-clearing 1; listen 40";
    tetris_four_lines: "replay tests/samples/four-lines-tetris.rpl", "until-clearing 4; listen 70";
    tetris_level: "tetris --demo", "until /game/level 1; listen 40";
    tetris_win: "tetris --demo --game b", "until /game/phase over; listen 160";
    tetris_lose: "tetris --play --height 9", "down Down; until /game/phase over; listen 160";
    tetris_raise: "tetris", "keys Enter E; option Music; key Left; option Opponent; keys Left Up Enter; wait 800; down Space; until /games/0/well #; listen 14";
    tetris_attract_is_silent: "tetris", "until /screen demo; wait 1; listen 200";

    cotris_fanfare: "cotris", "wait 1; down Enter; wait 1; listen 220";
    cotris_shift: "cotris --play", "wait 20; down Left; wait 1; up Left; listen 20";
    cotris_turn: "cotris --play", "wait 20; down Z; wait 1; listen 20";
    cotris_land: "cotris --play", "wait 20; down Space; wait 1; listen 20";
    cotris_clear: "cotris --demo", "until-clearing 1; listen 40";
    cotris_four_lines: "replay tests/samples/four-lines-cotris.rpl", "until-clearing 4; listen 80";
    cotris_level: "cotris --demo", "until /game/level 2; listen 44";
    cotris_lose: "cotris --play", "down Down; until /game/phase over; listen 160";

    adventure_title: "adventure", "wait 1; listen 760";
    adventure_treasure: "adventure tests/samples/endings.dat", "type push bell; down Enter; wait 1; listen 50";
    adventure_death: "adventure tests/samples/endings.dat", "type push trap; down Enter; wait 1; listen 220";
    adventure_victory: "adventure tests/samples/endings.dat", "type push gate; down Enter; wait 1; listen 170";
}

fn assert_sounds_as_recorded(route: Route) {
    let folder = Scratch::new();
    let mut player = route.start(&folder);
    let mut tones = Tones::default();
    for step in route.steps() {
        let Some(frames) = step.strip_prefix("listen ") else {
            take_step(&mut player, step);
            continue;
        };
        tones.hear(&player.0.host.pc.speaker);
        for _ in 0..frames.parse().unwrap() {
            player.run("wait 1");
            tones.hear(&player.0.host.pc.speaker);
        }
    }
    let text = if tones.is_silent() { "silence".to_owned() } else { tones.to_string() };
    super::assert_as_recorded("sounds", route.name, text.trim());
}

/// Only the classic games call for these two, so they are played by name.
#[test]
fn the_danger_and_the_bell_of_an_adventure() {
    let effects =
        [("adventure_danger", AdventureEffect::Danger), ("adventure_bell", AdventureEffect::Bell)];
    for (name, effect) in effects {
        let mut player = Player::new("adventure tests/samples/plain.dat");
        let mut tones = Tones::default();
        player.run("wait 1").0.shell.context.audio.play(Effect::Adventure(effect));
        for _ in 0..40 {
            tones.hear(&player.run("wait 1").0.host.pc.speaker);
        }
        super::assert_as_recorded("sounds", name, tones.to_string().trim());
    }
}

/// The game plays most of its tunes deep in the story, so they are taken from its source.
#[test]
fn the_tunes_of_slack_water() {
    let mut text = String::new();
    for line in include_str!("../../../adventures/GAME.DAT").lines() {
        let Some(declaration) = line.strip_prefix("tune ") else { continue };
        let (name, source) = declaration.split_once(' ').unwrap();
        let tune: Tune = source.trim_matches('"').parse().unwrap();
        text += &format!("{name}:{}\n", tones_of(&tune));
    }
    super::assert_as_recorded("sounds", "slack_water_tunes", &text);
}

fn tones_of(tune: &Tune) -> Tones {
    struct Idle;
    impl Program for Idle {
        fn frame(&mut self, _: &mut Pc) -> Flow {
            Flow::Continue
        }
    }

    let mut host = Headless::new();
    let mut tones = Tones::default();
    host.pc.speaker.play(tune, Priority(0));
    while host.pc.speaker.is_playing() {
        host.step(&mut Idle);
        tones.hear(&host.pc.speaker);
    }
    tones
}
