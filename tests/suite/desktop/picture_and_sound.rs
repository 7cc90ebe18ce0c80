//! What reaches the X server and the sound server, against the same game played by a script.

use std::io::{BufReader, Read};

use retrace::blocks::rules::GameButton;
use retrace_hal::vga::{Point, Rect};

use super::game::{Played, recorded};
use crate::support::Player;
use crate::support::sound::{RATE, measure};
use crate::support::x11::{Desktop, eventually};

/// At this size the picture is 800 by 600, between two bars. A VGA row is then three of the window's
/// rows, and two VGA columns are five of its columns, of which the first is not blended.
const WINDOW_SIZE: &str = "1280x600";
const WINDOW_WIDTH: usize = 1280;
const BAR_WIDTH: usize = 240;
/// A part of the well that no falling piece reaches during the test.
const LOWER_WELL: Rect = Rect::new(106, 150, 108, 35);
/// Samples quieter than this are the silence before a sound.
const SILENCE: f64 = 0.02;

/// Waits until the window shows in the lower well what `twin` has there.
fn await_picture(what: &str, desktop: &Desktop, window: &str, twin: &Player) {
    let vga = twin.vga();
    eventually(what, || {
        let picture = desktop.picture(window);
        let (pixels, _) = picture.as_chunks::<3>();
        for y in LOWER_WELL.y..LOWER_WELL.bottom() {
            for x in (LOWER_WELL.x..LOWER_WELL.right()).step_by(2) {
                let row = y as usize * 3;
                let column = BAR_WIDTH + x as usize * 5 / 2;
                let expected = vga.dac.shown(vga.memory.get(Point::new(x, y)).unwrap());
                if pixels.get(row * WINDOW_WIDTH + column) != Some(&expected.to_8_bit()) {
                    return None;
                }
            }
        }
        Some(())
    });
}

/// The pitch in hertz of the first `length` samples that sound once `cause` has been called.
fn next_pitch(desktop: &Desktop, length: usize, cause: impl FnOnce()) -> f64 {
    const PATIENCE_SAMPLES: usize = 20 * RATE;
    let mut recorder = desktop.spawn(
        "parec -d capture.monitor --latency-msec=20 --format=float32le --rate=48000 --channels=1",
    );
    let mut stream = BufReader::new(recorder.0.stdout.take().unwrap());
    let mut samples = std::iter::from_fn(|| {
        let mut bytes = [0; size_of::<f32>()];
        stream.read_exact(&mut bytes).ok()?;
        Some(f64::from(f32::from_le_bytes(bytes)))
    });
    samples.next().expect("the recorder has not started");
    cause();
    let sound = samples.take(PATIENCE_SAMPLES).skip_while(|sample| sample.abs() < SILENCE);
    let mut tone: Vec<f64> = sound.take(length).collect();
    assert_eq!(tone.len(), length, "nothing was heard");
    // The measurement wants a whole second, with the tone in its middle.
    tone.resize(RATE, 0.0);
    tone.rotate_right((RATE - length) / 2);
    measure(&tone).0
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn real_keys_change_the_picture_and_a_restored_window_is_paused_and_repainted() {
    let desktop = Desktop::start();
    let args = recorded(&desktop, &format!("tetris --mute --seed 0 --size {WINDOW_SIZE}"));
    let (running, window) = desktop.open(&args);
    let mut twin = Player::new("tetris");
    let expect = |what: &str, twin: &Player| await_picture(what, &desktop, &window, twin);

    expect("the title", twin.run("wait 1"));
    desktop.xdotool("key Return s");
    expect("the empty well", twin.keys("Enter S"));
    desktop.xdotool("key --delay 0 Left sleep 0.1 key --delay 0 space");
    expect("the landed piece", twin.keys("Left Space"));

    // xdotool's own `--sync` returns before the window is hidden.
    desktop.xdotool(&format!("windowminimize {window}"));
    eventually("the window to hide", || {
        if desktop.visible_window().is_none() { Some(()) } else { None }
    });
    desktop.xdotool(&format!("sleep 0.5 windowactivate --sync {window}"));
    expect("the pause, in a repainted window", twin.run("blur; wait 1; focus"));
    desktop.xdotool("key Escape");
    expect("the game to resume", twin.keys("Esc"));

    desktop.xdotool("key F11");
    desktop.await_size(&window, "1366x768");
    desktop.xdotool("key q Escape");
    running.assert_ends_quietly();
    assert_eq!(Played::read(&desktop).presses, [GameButton::Left, GameButton::Drop]);
}

#[test]
#[ignore = "needs Xvfb, a window manager and PulseAudio"]
fn a_real_key_makes_a_sound_of_the_right_pitch() {
    const MOVE_HZ: f64 = 440.0;
    const MOVE_SAMPLES: usize = 600;
    let desktop = Desktop::start();
    let _sound = desktop.sound_server();
    // The music is turned off, so that the move is all there is to hear.
    let mut setter = Player::with(["tetris", "--data-dir", &desktop.path("data")]);
    setter.keys("Space E").point_at("Music").keys("Left");
    let _running = desktop.open("tetris --play /f");
    desktop.xdotool("sleep 1");
    let pitch = next_pitch(&desktop, MOVE_SAMPLES, || desktop.xdotool("key --delay 0 Left"));
    assert!((pitch - MOVE_HZ).abs() < 15.0, "a move sounded at {pitch} Hz");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn beep_sounds_its_pitch_on_a_real_device() {
    /// The nearest that the timer comes to 440 Hz.
    const A_HZ: f64 = 439.96;
    let desktop = Desktop::start();
    let _sound = desktop.sound_server();
    let mut beep = None;
    let pitch = next_pitch(&desktop, RATE, || beep = Some(desktop.launch("beep O2L1A")));
    assert!((pitch - A_HZ).abs() <= 1.0, "{pitch} Hz");
    beep.unwrap().assert_ends_quietly();
}
