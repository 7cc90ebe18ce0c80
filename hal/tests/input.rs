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

fn strokes(host: &mut Headless) -> Vec<Keystroke> {
    host.step(&mut Idle);
    host.pc.keyboard.strokes().to_vec()
}

#[test]
fn a_frame_is_14368_over_1007000_seconds() {
    assert_eq!(Frames(1_007_000).duration(), Duration::from_secs(14_368));
    assert_eq!(
        [1_193_182, 48_000, 44_100].map(|rate| Frames(100).ticks(rate)),
        [1_702_446, 68_486, 62_922]
    );
}

#[test]
fn p5_a_minute_is_4205_frames_on_any_screen() {
    for rate in [30, 60, 144, 240] {
        let mut pacer = Pacer::default();
        let frames: u64 =
            (0..=60 * rate).map(|n| pacer.due(Duration::from_secs(n.into()) / rate).frames.0).sum();
        assert!(frames.abs_diff(4205) <= 1, "{frames} frames at {rate} Hz");
    }
}

#[test]
fn p6_slow_presenting_catches_up_evenly_and_a_stall_does_not_race() {
    let mut pacer = Pacer::default();
    pacer.due(Duration::ZERO);
    assert!((1..=20).all(|n| (3..=4).contains(&pacer.due(Duration::from_millis(50 * n)).frames.0)));
    let hiccup = pacer.due(Duration::from_millis(1300));
    assert_eq!((hiccup.frames, hiccup.stalled), (Frames(10), false));
    let stall = pacer.due(Duration::from_secs(60));
    assert_eq!((stall.frames, stall.stalled), (Frames(1), true));
    assert_eq!(pacer.due(pacer.next_deadline()).frames, Frames(1));
}

#[test]
fn a_key_repeats_after_500_ms_at_10_9_a_second() {
    let mut host = Headless::new();
    host.pc.keyboard.press(Key::A, Some('a'));
    let frames: Vec<u32> = (0..35 + 701).filter(|_| !strokes(&mut host).is_empty()).collect();
    assert_eq!((&frames[..4], frames.len()), (&[0, 35, 41, 48][..], 1 + 110));
}

#[test]
fn only_the_latest_key_repeats() {
    let mut host = Headless::new();
    host.pc.keyboard.press(Key::A, None);
    host.pc.keyboard.press(Key::B, None);
    host.pc.keyboard.release(Key::B);
    assert_eq!((0..100).map(|_| strokes(&mut host).len()).sum::<usize>(), 2);
}

#[test]
fn p4_a_short_tap_is_seen_and_a_second_waits_a_frame() {
    let mut host = Headless::new();
    for _ in 0..2 {
        host.pc.keyboard.press(Key::Left, None);
        host.pc.keyboard.release(Key::Left);
    }
    let seen =
        [(); 3].map(|()| (strokes(&mut host).len(), host.pc.keyboard.was_pressed(Key::Left)));
    assert_eq!(seen, [(1, true), (1, true), (0, false)]);
}

#[test]
fn p1_losing_focus_releases_alt() {
    let mut host = Headless::new();
    host.pc.keyboard.press(Key::Alt, None);
    host.pc.keyboard.press(Key::X, Some('x'));
    assert_eq!(
        strokes(&mut host).last().map(|stroke| (stroke.alt, stroke.text)),
        Some((true, None))
    );
    host.pc.set_focus(false);
    host.pc.set_focus(true);
    host.pc.keyboard.press(Key::S, Some('s'));
    assert_eq!(
        strokes(&mut host).last().map(|stroke| (stroke.alt, stroke.text)),
        Some((false, Some('s')))
    );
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
    let seen = [(); 2].map(|()| {
        host.step(&mut Idle);
        host.pc
            .game_port
            .stick(Socket::B)
            .map(|stick| (stick.counts()[0], stick.was_pressed(Button::B2)))
    });
    assert_eq!(seen, [Some((Count::MIN, true)), Some((Count::CENTRE, false))]);
}
