//! The real binary on a private sound server that goes to sleep, goes away or hangs.

use std::io::{BufReader, Read};
use std::process::Stdio;

use crate::support::retrace;
use crate::support::sound::RATE;
use crate::support::x11::{Desktop, Running, eventually};

/// A sample that is louder than this is part of a sound.
const AUDIBLE: f32 = 0.02;
const RECORDER: &str =
    "parec -d capture.monitor --latency-msec=20 --format=float32le --rate=48000 --channels=1";

fn await_streams(desktop: &Desktop, count: usize) {
    eventually(&format!("{count} sound streams"), || {
        let list = desktop.tool("pactl list short sink-inputs")?;
        (String::from_utf8(list).unwrap().lines().count() == count).then_some(())
    });
}

/// Presses a key, and returns how many milliseconds its sound lasts.
fn length_of_sound(desktop: &Desktop, key: &str) -> usize {
    let mut recorder = desktop.spawn(RECORDER);
    let mut stream = BufReader::new(recorder.0.stdout.take().unwrap());
    let mut samples = std::iter::from_fn(|| {
        let mut bytes = [0; 4];
        stream.read_exact(&mut bytes).ok()?;
        Some(f32::from_le_bytes(bytes).abs())
    });
    samples.next().expect("the recorder should start");
    desktop.tool(&format!("xdotool key {key}")).unwrap();
    let from_start = samples.take(20 * RATE).skip_while(|&level| level < AUDIBLE);
    let sound: Vec<f32> = from_start.take(RATE / 2).collect();
    let end = sound.iter().rposition(|&level| level >= AUDIBLE).expect("nothing was heard");
    end * 1000 / RATE
}

/// Waits for a program to end, and returns its exit status and its standard error.
fn ending(mut program: Running) -> (Option<i32>, String) {
    let status = eventually("the program's end", || program.0.try_wait().unwrap());
    (status.code(), std::io::read_to_string(program.0.stderr.take().unwrap()).unwrap())
}

fn start_beep(desktop: &Desktop, tune: &str) -> Running {
    let mut command = desktop.prepare(retrace());
    command.args(["beep", tune]).env("RETRACE_LOG", "info").stderr(Stdio::piped());
    Running(command.spawn().unwrap())
}

fn suspend(desktop: &Desktop, server: &Running) {
    desktop.tool(&format!("kill -STOP {}", server.0.id())).unwrap();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_sound_sleeps_in_a_still_menu_and_its_next_blip_is_whole() {
    // Moving the cursor plays one note of this length.
    const BLIP_MILLIS: usize = 13;
    let desktop = Desktop::start();
    let _server = desktop.sound_server();
    let _game = desktop.open("/f --size 320x240");
    for key in ["Right", "Left"] {
        await_streams(&desktop, 0);
        let length = length_of_sound(&desktop, key);
        assert!(length >= BLIP_MILLIS, "the blip lasted {length} ms");
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_minimised_game_closes_its_sound_and_a_restored_one_opens_it() {
    let desktop = Desktop::start();
    let _server = desktop.sound_server();
    let (_game, window) = desktop.open("bench --window --scene fade --frames 9000 --size 320x240");
    await_streams(&desktop, 1);
    desktop.tool(&format!("xdotool windowminimize {window}")).unwrap();
    await_streams(&desktop, 0);
    desktop.tool(&format!("xdotool windowactivate {window}")).unwrap();
    await_streams(&desktop, 1);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn sound_returns_with_its_device_after_one_warning() {
    let desktop = Desktop::start();
    let (game, window) = desktop.open("bench --window --scene fade --frames 9000 --size 1x1");
    for _ in 0..2 {
        let _server = desktop.sound_server();
        await_streams(&desktop, 1);
    }
    desktop.tool(&format!("wmctrl -i -c {window}")).unwrap();
    let (status, errors) = ending(game);
    assert_eq!(status, Some(0));
    assert_eq!(errors.lines().count(), 1, "{errors}");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn beep_gives_up_on_a_sound_server_that_has_hung() {
    let desktop = Desktop::start();
    let server = desktop.sound_server();
    suspend(&desktop, &server);
    let (status, errors) = ending(start_beep(&desktop, "C"));
    assert_eq!(status, Some(1));
    assert!(errors.contains("does not answer"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn beep_gives_up_on_a_sound_server_that_hangs_in_mid_tune_and_logs_what_it_had_opened() {
    let desktop = Desktop::start();
    let server = desktop.sound_server();
    let beep = start_beep(&desktop, "T32 L1 C C C C C");
    await_streams(&desktop, 1);
    std::thread::sleep(std::time::Duration::from_secs(1));
    suspend(&desktop, &server);
    let (status, errors) = ending(beep);
    assert_eq!(status, Some(1));
    assert!(errors.contains("does not answer"), "{errors}");
    assert!(errors.contains("sound is open"), "{errors}");
}
