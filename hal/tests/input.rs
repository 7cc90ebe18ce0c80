//! The clock, the keyboard and the game port.

use std::time::Duration;

use retrace_hal::clock::{Frames, Pacer};
use retrace_hal::host::Headless;
use retrace_hal::joystick::{Button, Count, Model, Socket};
use retrace_hal::keyboard::{Key, Keystroke};
use retrace_hal::{Flow, Pc, Program};

struct Idle;

impl Program for Idle {
    fn frame(&mut self, _: &mut Pc) -> Flow {
        Flow::Continue
    }
}

/// Runs a frame, and returns the keystrokes that it saw.
fn strokes(host: &mut Headless) -> Vec<Keystroke> {
    host.step(&mut Idle);
    host.pc.keyboard.strokes().to_vec()
}

#[test]
fn a_frame_is_14368_over_1007000_seconds() {
    assert_eq!(Frames(1_007_000).duration(), Duration::from_secs(14_368));
    // 100 frames last 1.4268123 s. These are that times each rate, rounded down.
    assert_eq!(Frames(100).ticks(1_193_182), 1_702_446);
    assert_eq!(Frames(100).ticks(48_000), 68_486);
    assert_eq!(Frames(100).ticks(44_100), 62_922);
}

#[test]
fn a_minute_is_4205_frames_on_any_screen() {
    for rate in [30, 60, 144, 240] {
        let mut pacer = Pacer::default();
        let mut frames = 0;
        for refresh in 0..=60 * rate {
            let now = Duration::from_secs(refresh.into()) / rate;
            frames += pacer.due(now).frames.0;
        }
        assert!(frames.abs_diff(4205) <= 1, "{frames} frames at {rate} Hz");
    }
}

#[test]
fn slow_presenting_catches_up_evenly() {
    let mut pacer = Pacer::default();
    pacer.due(Duration::ZERO);
    for pass in 1..=20 {
        let frames = pacer.due(Duration::from_millis(50 * pass)).frames.0;
        // 50 ms is three and a half frames.
        assert!((3..=4).contains(&frames), "pass {pass} ran {frames} frames");
    }
}

#[test]
fn a_hiccup_is_partly_made_up_and_a_stall_does_not_race() {
    let mut pacer = Pacer::default();
    pacer.due(Duration::ZERO);
    // 21 frames are due, of which ten at most are made up.
    let hiccup = pacer.due(Duration::from_millis(300));
    assert_eq!(hiccup.frames, Frames(10));
    assert!(!hiccup.stalled);
    let stall = pacer.due(Duration::from_secs(60));
    assert_eq!(stall.frames, Frames(1));
    assert!(stall.stalled);
    assert_eq!(pacer.due(pacer.next_deadline()).frames, Frames(1));
}

#[test]
fn a_key_repeats_after_500_ms_at_10_9_a_second() {
    let mut host = Headless::new();
    host.pc.keyboard.press(Key::A, Some('a'));
    // Both are in frames, at 70.086 a second.
    let delay = 35;
    let ten_seconds = 701;
    let mut frames_with_a_stroke = Vec::new();
    for frame in 0..delay + ten_seconds {
        if !strokes(&mut host).is_empty() {
            frames_with_a_stroke.push(frame);
        }
    }
    // Repeats are 6.4 frames apart. After the press come the first repeat and 109 more.
    assert_eq!(frames_with_a_stroke[..4], [0, 35, 41, 48]);
    assert_eq!(frames_with_a_stroke.len(), 1 + 110);
}

#[test]
fn only_the_latest_key_repeats() {
    let mut host = Headless::new();
    host.pc.keyboard.press(Key::A, None);
    host.pc.keyboard.press(Key::B, None);
    host.pc.keyboard.release(Key::B);
    // Only the two presses are seen: A is still held, but does not begin to repeat.
    assert_eq!((0..100).map(|_| strokes(&mut host).len()).sum::<usize>(), 2);
}

#[test]
fn a_short_tap_is_seen_and_a_second_waits_a_frame() {
    let mut host = Headless::new();
    for _ in 0..2 {
        host.pc.keyboard.press(Key::Left, None);
        host.pc.keyboard.release(Key::Left);
    }
    for tap in ["first", "second"] {
        assert_eq!(strokes(&mut host).len(), 1, "the {tap} tap");
        assert!(host.pc.keyboard.was_pressed(Key::Left), "the {tap} tap");
    }
    assert!(strokes(&mut host).is_empty());
    assert!(!host.pc.keyboard.was_pressed(Key::Left));
}

#[test]
fn losing_focus_releases_alt() {
    let mut host = Headless::new();
    host.pc.keyboard.press(Key::Alt, None);
    host.pc.keyboard.press(Key::X, Some('x'));
    let with_alt = strokes(&mut host).pop().unwrap();
    assert!(with_alt.alt);
    assert_eq!(with_alt.text, None);

    host.pc.set_focus(false);
    host.pc.set_focus(true);
    host.pc.keyboard.press(Key::S, Some('s'));
    let afterwards = strokes(&mut host).pop().unwrap();
    assert!(!afterwards.alt);
    assert_eq!(afterwards.text, Some('s'));
    assert!(!host.pc.keyboard.is_down(Key::X));
}

#[test]
fn an_axis_times_from_24_to_1124_microseconds() {
    let counts =
        [-9.0, -1.0, 0.0, 1.0, f32::NAN].map(|deflection| Count::from_deflection(deflection).0);
    assert_eq!(counts, [24, 24, 574, 1124, 574]);
}

#[test]
fn a_pads_tap_within_a_frame_is_seen() {
    let mut host = Headless::new();
    let stick = host.pc.game_port.plug(Socket::B, Model::new([0; 16], "pad"));
    stick.flick(-1.0, 0.0);
    stick.set_axes(0.0, 0.0);
    stick.set_button(Button::B2, true);
    stick.set_button(Button::B2, false);

    host.step(&mut Idle);
    let stick = host.pc.game_port.stick(Socket::B).unwrap();
    assert_eq!(stick.counts(), [Count::MIN, Count::CENTRE]);
    assert!(stick.was_pressed(Button::B2));

    host.step(&mut Idle);
    let stick = host.pc.game_port.stick(Socket::B).unwrap();
    assert_eq!(stick.counts(), [Count::CENTRE, Count::CENTRE]);
    assert!(!stick.was_pressed(Button::B2));
}

#[test]
fn a_count_gives_back_the_deflection_that_made_it() {
    for deflection in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        assert_eq!(Count::from_deflection(deflection).deflection(), deflection);
    }
    assert_eq!(Count(u16::MAX).deflection(), 1.0);
}
