//! The benchmark's output, and what a frame must not cost. Speed itself is left to the benchmarks.

use retrace::bench::{Rig, SCENES};
use retrace::settings::Settings;
use retrace_hal::Flow;
use retrace_hal::host::{Microphone, ScanOut, Size};
use retrace_hal::keyboard::Key;
use serde_json::Value;

use crate::support::{Player, run};

const SIZE: Size = Size { width: 700, height: 500 };

#[test]
fn no_frame_of_play_clearing_or_fading_allocates() {
    for scene in SCENES.into_iter().filter(|scene| scene.name != "adventure") {
        let mut rig = Rig::new(scene, SIZE, Settings::default());
        assert_eq!(
            allocation_counter::measure(|| (0..500).for_each(|_| _ = rig.frame())).count_total,
            0,
            "{}",
            scene.name
        );
    }
    for game in ["tetris", "cotris"] {
        let mut runner = Player::new(&format!("{game} --play --fade")).0;
        let (mut scan_out, mut buffer, mut microphone) = (
            ScanOut::new(SIZE, runner.host.pc.monitor),
            vec![0; 700 * 500],
            Microphone::new(48_000),
        );
        runner.host.step(&mut runner.shell);
        let counted = allocation_counter::measure(|| {
            for key in [Key::Left, Key::Z, Key::Down, Key::Right].into_iter().cycle().take(160) {
                runner.host.pc.keyboard.press(key, None);
                assert_eq!(runner.host.step(&mut runner.shell), Flow::Continue);
                runner.host.pc.keyboard.release(key);
                scan_out.update(&runner.host.pc.vga, &mut buffer);
                microphone.listen(&runner.host.pc);
            }
        });
        assert_eq!(counted.count_total, 0, "{game}");
        assert!(runner.state()["game"]["pieces"].as_u64() > Some(0), "{game}");
    }
}

#[test]
fn bench_needs_no_display_and_reports_every_stage_of_every_scene() {
    let report: Value =
        serde_json::from_str(&run(&["bench", "--json", "--frames", "3"], "").out).unwrap();
    let scenes = report["scenes"].as_array().unwrap();
    assert!(
        scenes.len() == SCENES.len()
            && scenes.iter().all(
                |scene| scene["frames"] == 3 && scene["stages"].as_object().unwrap().len() == 4
            )
    );
    let table = run(&["bench", "--scene", "fade", "--frames", "3"], "").out;
    assert!(table.contains("fade") && table.contains("scan-out") && !table.contains("explode"));
    assert_eq!(Player::new("").keys("Down Left Enter").run("wait 300").get("screen"), "results");
}
