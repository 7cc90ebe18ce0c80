//! The real binary in a real window, with real keys, sound and a virtual pad.

use std::io::Read;
use std::process::Command;

use retrace::blocks::rules::{Game, GameButton};
use retrace::blocks::{Playback, Recording, StoredRecording};

use crate::support::Player;
use crate::support::sound::{RATE, measure};
use crate::support::x11::{Desktop, Running, eventually};

/// The game in a replay file, and how often each button was pressed in it.
fn recorded(path: &str) -> (Game, [usize; 6]) {
    let recording =
        Recording::from(retrace_saves::read_file::<StoredRecording>(path.as_ref()).unwrap());
    let (mut playback, mut presses) =
        (Playback::new(retrace::tetris::contest(recording.setup, recording.seed)), [0; 6]);
    while let Some(([input, _], _)) = playback.step(&recording) {
        GameButton::ALL
            .into_iter()
            .for_each(|button| presses[button as usize] += usize::from(input.pressed.has(button)));
    }
    (playback.contest.games()[0].clone(), presses)
}

/// Plays `game` with `act`, which is given the window's id. Closing the window must end the program
/// without a word. Returns what was recorded.
fn played(game: &str, act: impl FnOnce(&Desktop, &str)) -> (Game, [usize; 6]) {
    let desktop = Desktop::start();
    let path = desktop.path("game.rpl");
    let (running, window) = desktop.open(&format!("{game} --play /f --mute --record {path}"));
    act(&desktop, &window);
    desktop.tool(&format!("wmctrl -i -c {window}")).unwrap();
    assert_eq!(ending(running), "");
    recorded(&path)
}

/// Waits for the program to end well, and returns its standard error.
fn ending(mut game: Running) -> String {
    assert!(eventually("the program's end", || game.0.try_wait().unwrap()).success());
    game.0.stderr.take().map(|errors| std::io::read_to_string(errors).unwrap()).unwrap_or_default()
}

/// The pitch of the next sound that the server gets once `cause` has been called, over so many samples.
fn next_pitch(desktop: &Desktop, length: usize, mut cause: impl FnMut()) -> f64 {
    let mut recorder = desktop.spawn(
        "parec -d capture.monitor --latency-msec=20 --format=float32le --rate=48000 --channels=1",
    );
    let mut stream = std::io::BufReader::new(recorder.0.stdout.take().unwrap());
    let mut samples = std::iter::from_fn(|| {
        let mut bytes = [0; 4];
        stream.read_exact(&mut bytes).ok().map(|()| f64::from(f32::from_le_bytes(bytes)))
    });
    samples.next().unwrap();
    cause();
    let mut tone: Vec<f64> =
        samples.take(20 * RATE).skip_while(|sample| sample.abs() < 0.02).take(length).collect();
    assert_eq!(tone.len(), length, "nothing was heard");
    tone.resize(RATE, 0.0);
    tone.rotate_right((RATE - length) / 2);
    measure(&tone).0
}

fn stream_count(desktop: &Desktop) -> usize {
    desktop
        .tool("pactl list short sink-inputs")
        .map_or(0, |list| list.iter().filter(|&&byte| byte == b'\n').count())
}

#[test]
#[ignore = "needs Xvfb, a window manager and PulseAudio"]
fn real_keys_change_the_picture_and_make_sounds_of_the_right_pitch() {
    let desktop = Desktop::start();
    let _sound = desktop.sound_server();
    Player::with(["tetris", "--data-dir", &desktop.path("data")])
        .keys("Space E")
        .point_at("Music")
        .keys("Left");
    let (game, window) = desktop
        .open(&format!("tetris /f --seed 0 --size 1280x600 --record {}", desktop.path("game.rpl")));
    // At this size every VGA row is three of the window's, so every fifth column is unblended.
    let shows = |player: &Player, area: retrace_hal::vga::Rect| {
        let picture = desktop.picture(&window);
        let mut points = (area.y..area.bottom()).flat_map(|y| {
            (area.x..area.right()).step_by(2).map(move |x| retrace_hal::vga::Point::new(x, y))
        });
        let matches = points.all(|at| {
            let offset = 3 * (at.y * 3 * 1280 + 240 + at.x * 5 / 2) as usize;
            let colour = player.vga().dac.shown(player.vga().memory.get(at).unwrap());
            picture.get(offset..offset + 3) == Some(&colour.to_8_bit())
        });
        matches.then_some(())
    };
    let (mut twin, lower_well) =
        (Player::new("tetris"), retrace_hal::vga::Rect::new(106, 150, 108, 35));
    eventually("the title", || shows(twin.run("wait 1"), lower_well));
    desktop.tool("xdotool key Return s").unwrap();
    twin.keys("Enter S");
    eventually("the empty well", || shows(&twin, lower_well));
    eventually("the sound stream", || (stream_count(&desktop) == 1).then_some(()));
    let pitch = next_pitch(&desktop, 600, || drop(desktop.tool("xdotool key --delay 0 Left")));
    assert!((pitch - 440.0).abs() < 15.0, "a move sounded at {pitch} Hz");
    desktop.tool("xdotool sleep 0.1 key --delay 0 space").unwrap();
    twin.keys("Left Space");
    eventually("the landed piece", || shows(&twin, lower_well));
    // xdotool's own `--sync` returns before the window is hidden.
    desktop.tool(&format!("xdotool windowminimize {window}")).unwrap();
    eventually("the window to hide", || {
        desktop.tool("xdotool search --onlyvisible --name ^Retrace").is_none().then_some(())
    });
    desktop.tool(&format!("xdotool sleep 0.5 windowactivate --sync {window}")).unwrap();
    twin.run("blur; wait 1; focus");
    eventually("the pause, in a repainted window", || shows(&twin, lower_well));
    desktop.tool("xdotool key Escape").unwrap();
    twin.keys("Esc");
    eventually("the game to resume", || shows(&twin, lower_well));
    desktop.tool("xdotool key F11").unwrap();
    eventually("full screen", || (desktop.picture(&window).len() == 1366 * 768 * 3).then_some(()));
    desktop.tool("xdotool key q Escape").unwrap();
    assert_eq!(ending(game), "");
    assert_eq!(recorded(&desktop.path("game.rpl")).1, [1, 0, 0, 0, 0, 1]);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn full_screen_is_no_movement_of_the_mouse() {
    let (_, presses) = played("cotris", |desktop, _| {
        desktop.tool("xdotool sleep 0.7 key F11 sleep 0.7 key F11 sleep 0.7").unwrap();
    });
    assert_eq!(presses, [0; 6]);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn f11_leaves_a_full_screen_that_the_window_manager_began() {
    let desktop = Desktop::start();
    let (_game, window) = desktop.open("--mute");
    let await_width = |width: &str| {
        let geometry = || desktop.tool(&format!("xdotool getwindowgeometry {window}"));
        eventually(width, || {
            geometry().filter(|text| String::from_utf8_lossy(text).contains(width))
        })
    };
    desktop.tool(&format!("wmctrl -i -r {window} -b add,fullscreen")).unwrap();
    await_width("1366x");
    desktop.tool("xdotool sleep 0.3 key F11").unwrap();
    await_width("880x");
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_window_that_is_killed_between_frames_ends_the_program_in_good_order() {
    let desktop = Desktop::start();
    let path = desktop.path("game.rpl");
    // Xlib ends the process if the blow falls within one of its calls, so there are several tries.
    let ends_well = |_| {
        let (mut game, window) = desktop.open(&format!("tetris --play /f --mute --record {path}"));
        desktop
            .tool(&format!("xdotool sleep 0.5 key space sleep 0.5 windowkill {window}"))
            .unwrap();
        eventually("the program to end", || game.0.try_wait().unwrap()).success()
    };
    assert!((0..8).any(ends_well));
    assert_eq!(recorded(&path).0.pieces, 1);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn p1_the_click_that_brings_the_focus_back_chooses_nothing() {
    let (game, _) = played("tetris", |desktop, window| {
        let _other = desktop.spawn("display -geometry +0+0 -title Other -size 40x40 xc:red");
        eventually("the other window", || desktop.tool("wmctrl -a Other"));
        let on_quit = format!("mousemove --window {window} 440 350 click 1");
        let resume_and_drop = "key Escape sleep 0.3 key space sleep 0.5";
        desktop.tool(&format!("xdotool sleep 0.5 {on_quit} sleep 0.5 {resume_and_drop}")).unwrap();
    });
    assert_eq!(game.pieces, 1);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn a_click_shorter_than_a_frame_counts() {
    let (_, presses) = played("cotris", |desktop, window| {
        let clicks = "click --repeat 3 --delay 200 1 sleep 0.5";
        desktop
            .tool(&format!("xdotool sleep 0.5 mousemove --window {window} 440 300 {clicks}"))
            .unwrap();
    });
    assert_eq!(
        presses[GameButton::RotateLeft as usize] + presses[GameButton::RotateRight as usize],
        3
    );
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn beep_sounds_its_pitch_on_a_real_device() {
    let desktop = Desktop::start();
    let (_sound, mut beep) = (desktop.sound_server(), None);
    let pitch = next_pitch(&desktop, RATE, || {
        beep = Some(desktop.spawn(&format!("{} beep O2L1A", env!("CARGO_BIN_EXE_retrace"))))
    });
    assert!((pitch - 439.96).abs() <= 1.0, "{pitch} Hz");
    ending(beep.unwrap());
}

#[test]
#[ignore = "needs Xvfb, a window manager and PulseAudio"]
fn sound_returns_with_its_device_after_one_warning() {
    let desktop = Desktop::start();
    let (game, window) = desktop.open("--size 1x1");
    for _ in 0..2 {
        let _sound = desktop.sound_server();
        eventually("the sound stream", || (stream_count(&desktop) == 1).then_some(()));
    }
    desktop.tool(&format!("wmctrl -i -c {window}")).unwrap();
    assert_eq!(ending(game).lines().count(), 1);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn p2_p15_the_default_keys_work_and_never_repeat_in_other_layouts() {
    // The key codes that type z and x, or that lie where those do.
    for (layout, z, x) in [("de", 29, 53), ("fr", 25, 53), ("ru", 52, 53)] {
        let desktop = Desktop::start();
        desktop.tool(&format!("setxkbmap {layout}")).unwrap();
        let (game, window) =
            desktop.open(&format!("tetris /f --play --mute --record {}", desktop.path("game.rpl")));
        desktop
            .tool(&format!("xdotool sleep 0.3 key {z} keydown {x} sleep 1.2 keyup {x} sleep 0.3"))
            .unwrap();
        desktop.tool(&format!("wmctrl -i -c {window}")).unwrap();
        ending(game);
        assert_eq!(recorded(&desktop.path("game.rpl")).1, [0, 0, 0, 1, 1, 0], "{layout}");
    }
}

const AXIS: u16 = 3;
const KEY: u16 = 1;
const X: u16 = 0;
const Y: u16 = 1;
const HAT_X: u16 = 0x10;
const SOUTH: u16 = 0x130;
const NORTH: u16 = 0x134;
const SELECT: u16 = 0x13A;
const START: u16 = 0x13B;

/// Runs the real binary with an Xbox 360 pad that umockdev plays these events from, ten a second.
fn with_pad(desktop: &Desktop, args: &str, events: &[(u16, u16, i32)]) {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X}")).collect::<String>();
    let bits = |codes: &[u16], bytes: u16| {
        hex(&(0..bytes)
            .map(|byte| {
                codes.iter().filter(|&code| code / 8 == byte).map(|code| 1 << (code % 8)).sum()
            })
            .collect::<Vec<u8>>())
    };
    let axes = [X, Y, 2, 3, 4, 5, HAT_X, HAT_X + 1];
    let mut ioctl = format!(
        "@DEV /dev/input/event7\nEVIOCGID 0 03005E048E021401\nEVIOCGNAME(0) 4 {:0<256}\nEVIOCGBIT(1) 96 {}\nEVIOCGBIT(3) 8 {}\nEVIOCGBIT(21) 16 {}\n",
        hex(b"Pad"),
        bits(&[SOUTH, 0x131, 0x133, NORTH, 0x136, 0x137, SELECT, START, 0x13C, 0x13D, 0x13E], 96),
        bits(&axes, 8),
        bits(&[], 16),
    );
    for axis in axes {
        let end: i32 = if axis >= HAT_X { 1 } else { 100 };
        ioctl += &format!(
            "EVIOCGABS({axis}) 0 {}\n",
            hex([0, -end, end, 0, 0, 0].map(i32::to_le_bytes).as_flattened())
        );
    }
    let device = "P: /devices/virtual/input/input7/event7\nN: input/event7\nE: DEVNAME=/dev/input/event7\nE: SUBSYSTEM=input\n\
                  E: ID_INPUT=1\nE: ID_INPUT_JOYSTICK=1\nE: MAJOR=13\nE: MINOR=71\nA: dev=13:71\n";
    let timed =
        [(AXIS, X, 0); 5].iter().chain(events).zip(0..).map(|((kind, code, value), tenth)| {
            format!(
                "E: {0:.6} {kind:04x} {code:04x} {value}\nE: {0:.6} 0000 0000 0\n",
                f64::from(tenth) / 10.0
            )
        });
    for (name, content) in
        [("device", device.to_owned()), ("ioctl", ioctl), ("events", timed.collect())]
    {
        std::fs::write(desktop.path(name), content).unwrap();
    }
    let mut command = desktop.prepare(Command::new("umockdev-run"));
    command.args([
        "-d",
        &desktop.path("device"),
        "-i",
        &format!("/dev/input/event7={}", desktop.path("ioctl")),
    ]);
    command.args([
        "-e",
        &format!("/dev/input/event7={}", desktop.path("events")),
        "--",
        env!("CARGO_BIN_EXE_retrace"),
        "/f",
        "--mute",
    ]);
    ending(Running(command.args(args.split(' ')).spawn().unwrap()));
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_virtual_pad_is_calibrated_and_plays_through_gilrs() {
    let desktop = Desktop::start();
    let press = |button| [(KEY, button, 1), (KEY, button, 0)];
    let corner = |at| [(AXIS, X, at), (AXIS, Y, at)];
    with_pad(
        &desktop,
        "calibrate",
        [press(SOUTH), corner(-40), press(SOUTH), corner(40), press(SOUTH), press(SOUTH)]
            .as_flattened(),
    );
    // 30 is past the dead zone only by that calibration.
    let (nudge, d_pad_left) =
        ([(AXIS, X, 30), (AXIS, X, 0)], [(AXIS, HAT_X, -1), (AXIS, HAT_X, 0)]);
    let quit = [press(START), [(AXIS, Y, 40), (AXIS, Y, 0)], press(SOUTH), press(SELECT)];
    let play = [nudge, d_pad_left, d_pad_left, press(SOUTH), press(NORTH)];
    with_pad(
        &desktop,
        &format!("tetris --play --record {}", desktop.path("game.rpl")),
        &[play.as_flattened(), quit.as_flattened()].concat(),
    );
    let (game, presses) = recorded(&desktop.path("game.rpl"));
    assert_eq!((game.pieces, presses), (1, [2, 1, 0, 0, 1, 1]));
}
