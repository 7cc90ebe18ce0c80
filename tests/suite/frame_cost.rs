//! The benchmark's output, and what a frame must not cost. Speed itself is left to the benchmarks.

use retrace::bench::{HeadlessLoop, SCENES};
use retrace::settings::Settings;
use retrace_hal::Flow;
use retrace_hal::host::{Headless, Microphone, ScanOut, Size};
use retrace_hal::keyboard::Key;
use retrace_hal::speaker::Follower;
use serde_json::Value;

use crate::support::{Player, run};

const SIZE: Size = Size { width: 700, height: 500 };

#[test]
fn no_frame_of_the_computers_play_a_clearing_or_a_fade_allocates() {
    // An adventure builds its replies as strings.
    for scene in SCENES.into_iter().filter(|scene| scene.name != "adventure") {
        let mut render_loop = HeadlessLoop::new(scene, SIZE, Settings::default());
        let counted = allocation_counter::measure(|| {
            for _ in 0..500 {
                render_loop.frame();
            }
        });
        assert_eq!(counted.count_total, 0, "{}", scene.name);
    }
}

#[test]
fn no_frame_of_play_by_keyboard_allocates() {
    const KEYS: [Key; 4] = [Key::Left, Key::Z, Key::Down, Key::Right];
    for game in ["tetris", "tetris --rules modern", "cotris"] {
        let mut runner = Player::new(&format!("{game} --play --fade")).0;
        let mut scan_out = ScanOut::new(SIZE, runner.host.pc.monitor);
        let mut buffer = vec![0; SIZE.width * SIZE.height];
        let mut microphone = Microphone::new(48_000);
        runner.host.step(&mut runner.shell);
        let counted = allocation_counter::measure(|| {
            for key in KEYS.into_iter().cycle().take(160) {
                runner.host.pc.keyboard.press(key, None);
                assert_eq!(runner.host.step(&mut runner.shell), Flow::Continue);
                runner.host.pc.keyboard.release(key);
                scan_out.update(&runner.host.pc.vga, &mut buffer);
                microphone.listen(&runner.host.pc);
            }
        });
        assert_eq!(counted.count_total, 0, "{game}");
        assert_ne!(runner.state()["game"]["pieces"], 0, "no piece landed in {game}");
    }
}

#[test]
fn no_frame_of_a_celebration_the_records_card_or_a_count_in_allocates() {
    for (game, pause) in [("tetris", "Esc"), ("cotris", "F4")] {
        let mut player = Player::new(&format!("{game} --play --count-in"));
        player.make_lines(1).lose().keys("R").make_lines(10).keys(pause).keys(pause);
        for field in ["applause", "count_in"] {
            assert!(!player.get(field).is_null(), "{game} has no {field}");
        }
        let runner = &mut player.0;
        let counted = allocation_counter::measure(|| {
            for _ in 0..200 {
                runner.host.step(&mut runner.shell);
            }
        });
        assert_eq!(counted.count_total, 0, "{game}");
    }
}

#[test]
fn the_audio_thread_allocates_nothing_however_much_has_waited_for_it() {
    let mut shell = Player::new("tetris --demo").0.shell;
    let mut host = Headless::new();
    let (mut feed, mut follower) = Follower::new(48_000);
    let mut block = [0.0; 128];
    follower.resume(44_100);
    for _ in 0..2000 {
        host.step(&mut shell);
        feed.send(&host.pc);
        let counted = allocation_counter::measure(|| follower.render(&mut block));
        assert_eq!(counted.count_total, 0, "in frame {}", host.pc.frames().0);
    }
}

#[test]
fn bench_needs_no_display_and_reports_every_stage_of_every_scene() {
    let printed = run(&["bench", "--json", "--frames", "3"], "").out;
    let report: Value = serde_json::from_str(&printed).unwrap();
    let scenes = report["scenes"].as_array().unwrap();
    assert_eq!(scenes.len(), SCENES.len());
    for scene in scenes {
        let stages: Vec<&String> = scene["stages"].as_object().unwrap().keys().collect();
        assert_eq!(stages, ["game", "drawing", "scan_out", "sound"], "{scene}");
        assert_eq!(scene["frames"], 3, "{scene}");
    }
}

#[test]
fn bench_prints_a_table_of_only_the_scene_asked_for() {
    let table = run(&["bench", "--scene", "fade", "--frames", "3"], "").out;
    assert!(table.contains("fade"), "{table}");
    assert!(table.contains("scan-out"), "{table}");
    assert!(!table.contains("explode"), "{table}");
}

#[test]
fn the_launchers_benchmark_reaches_its_results() {
    let mut player = Player::new("");
    assert_eq!(player.keys("Down Left Enter").run("wait 300").get("screen"), "results");
}
