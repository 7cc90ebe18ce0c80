//! What a window does to save power: it keeps a still picture, and stops decoration.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use retrace_hal::clock::Frames;

use crate::support::Player;

const HALF_A_MINUTE: u32 = 2103;

/// A player whose machine saves power, as in a window.
fn in_window(args: &str) -> Player {
    let mut player = Player::new(args);
    player.0.host.pc.set_saves_power(true);
    player
}

/// In how many of the next hundred frames the host would have to look at the picture.
fn busy_frames(player: &mut Player) -> usize {
    let mut busy = 0;
    for _ in 0..100 {
        let pc = &player.run("wait 1").0.host.pc;
        if pc.picture_changed_at() == pc.frames() {
            busy += 1;
        }
    }
    busy
}

#[test]
fn a_waiting_game_only_pulses_and_after_half_a_minute_does_nothing() {
    for (program, key) in
        [("tetris --play", "Esc"), ("cotris --play", "F4"), ("adventure", "Space")]
    {
        let mut player = in_window(program);
        player.keys(key).run("wait 100");
        let busy = busy_frames(&mut player);
        assert!((1..50).contains(&busy), "{program}: {busy} frames changed at first");
        player.run(&format!("wait {HALF_A_MINUTE}"));
        assert_eq!(busy_frames(&mut player), 0, "{program}, after half a minute");
        assert_ne!(busy_frames(player.keys("Down")), 0, "{program}, after a key");
    }
}

#[test]
fn under_a_script_decoration_never_stops() {
    let mut player = Player::new("tetris --play");
    player.keys("Esc").0.shell.context.input.idle_frames = 2 * HALF_A_MINUTE;
    let before = player.run("wait 1").0.host.pc.vga.dac.palette.clone();
    assert!(player.run("wait 6").0.host.pc.vga.dac.palette != before);
    assert_eq!(player.0.host.pc.picture_changed_at(), Frames(9));
}

#[test]
fn a_hidden_game_plays_on_undrawn_and_is_drawn_when_it_is_shown() {
    let mut watched = Player::new("tetris --demo");
    let mut hidden = in_window("tetris --demo");
    hidden.0.host.pc.set_hidden(true);
    let blank = hidden.0.host.pc.vga.memory.clone();
    assert_eq!(hidden.run("wait 200").get("game"), watched.run("wait 200").get("game"));
    assert!(hidden.0.host.pc.vga.memory == blank, "it was drawn while hidden");
    hidden.0.host.pc.set_hidden(false);
    let shown = &hidden.run("wait 1").0.host.pc.vga.memory;
    assert!(*shown == watched.run("wait 1").0.host.pc.vga.memory, "it is out of date");
}

/// A screen that says that it is still when it is not would freeze in a window, and nowhere else.
#[test]
fn a_kept_picture_is_always_the_one_that_would_have_been_drawn() {
    const LINES: &str = "key Up; key Down; key Down; key Left; key Right; key Enter; key Enter; \
        key Space; key Esc; key E; key H; key P; key W; key F2; key F3; key F4; key PageUp; \
        blur; focus; stick 1 0; stick 0 0; unplug; mouse 100 100; mouse 200 120; click left";
    let lines: Vec<&str> = LINES.split(';').collect();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1994);
    for program in ["--fade", "tetris", "tetris --play", "cotris", "cotris --play", "adventure"] {
        let mut drawn = Player::new(program);
        let mut kept = in_window(program);
        for _ in 0..80 {
            let line = *lines.choose(&mut dice).unwrap();
            for line in [line, "wait 1", "wait 3", "wait 8"] {
                drawn.run(line);
                kept.run(line);
                let is_same = kept.0.host.pc.vga.memory == drawn.0.host.pc.vga.memory;
                assert!(is_same, "{program}: after `{line}`, on {}", kept.0.state());
            }
            // The benchmark's screen shows real times, which differ.
            if kept.0.has_ended() || kept.get("program") == "bench" {
                break;
            }
        }
    }
}

#[test]
fn a_finished_game_is_kept_only_once_its_ending_has_been_drawn() {
    for program in ["tetris --play --drops quick", "cotris --play"] {
        let [drawn, kept] = [Player::new(program), in_window(program)].map(|mut player| {
            while player.await_piece().game("phase") != "over" {
                player.pad("2");
            }
            player.run("wait 300").0.host.pc.vga.memory.clone()
        });
        assert!(kept == drawn, "{program}");
    }
}
