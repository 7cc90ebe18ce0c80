//! Cards as a host plays them: resampled, changed in mid-note, and on a device that comes and goes.
//!
//! The FM chip is written to in pairs of a register and a value, which `cards::ym3812` has a table
//! of. In register B0h, 32h presses the key of the first channel and 12h lifts it.

use std::time::Duration;

use retrace_hal::Pc;
use retrace_hal::cards::ultrasound::{Loudness, Pan, Repeat, Speed, VoiceWrite};
use retrace_hal::cards::{Card, CardWrite, ym3812};
use retrace_hal::host::Headless;
use retrace_hal::speaker::{Feed, Follower, Volume};

use crate::listening::*;
use crate::waves::{peak, steepest};

/// 48,000 samples a second over 70.086 frames, rounded.
const SAMPLES_PER_FRAME: usize = 685;

#[test]
fn a_note_keeps_its_pitch_and_level_at_any_rate() {
    for rate_hz in [8000, 22_050, 44_100, 48_000, 96_000] {
        let sound =
            left(&record_at(rate_hz, Card::AdLib, 70, at_first(|pc| write_fm(pc, &FM_A440))));
        assert_near(pitch(&sound[1000..], rate_hz), 440.0, 0.1);
        // One voice peaks at 4,084 of 32,768 (-18.09 dB), and the default volume takes off 1.16.
        assert_near(level_at(440.0, &sound, rate_hz), -19.25, 0.1);
    }
}

#[test]
fn resampling_adds_no_false_tone_to_a_high_note() {
    // The frequency number 824 (338h) in octave 7, which is about 5 kHz. 8,192 is 2^(20 - 7).
    let hertz = 824.0 * f64::from(ym3812::RATE_HZ) / 8192.0;
    let high_note = [&FM_A440[..3], &[(0xA0, 0x38), (0xB0, 0x3F)]].concat();
    for rate_hz in [44_100, 48_000] {
        let sound =
            left(&record_at(rate_hz, Card::AdLib, 70, at_first(|pc| write_fm(pc, &high_note))));
        // Poor interpolation leaves the note's images round the chip's rate, folded at the host's.
        let gap = f64::from(ym3812::RATE_HZ - rate_hz);
        for false_tone in [hertz + gap, (hertz - gap).abs()] {
            let margin = level_at(hertz, &sound, rate_hz) - level_at(false_tone, &sound, rate_hz);
            assert!(margin > 90.0, "{false_tone} Hz is only {margin} dB down at {rate_hz} Hz");
        }
    }
}

#[test]
fn a_key_that_is_lifted_and_pressed_in_one_frame_strikes_again() {
    // As `FM_A440`, but it decays quickly and does not hold.
    let plucked = [(0x23, 0x01), (0x63, 0xF9), (0x83, 0xF9), (0xA0, 0x44), (0xB0, 0x32)];
    let sound = record(Card::AdLib, 40, |pc| match pc.frames().0 {
        0 => write_fm(pc, &plucked),
        30 => write_fm(pc, &[(0xB0, 0x12), (0xB0, 0x32)]),
        _ => {}
    });
    assert!(peak(&sound[25 * SAMPLES_PER_FRAME..29 * SAMPLES_PER_FRAME]) < 0.001, "it never died");
    assert!(peak(&sound[30 * SAMPLES_PER_FRAME..]) > 0.05, "it was not struck again");
}

#[test]
fn a_write_can_wait_for_its_moment_within_the_frame() {
    let start_after = |millis| {
        let drive = at_first(|pc| {
            pc.card.wait_until(Duration::from_millis(millis));
            write_fm(pc, &FM_A440);
        });
        record(Card::AdLib, 3, drive).iter().position(|sample| sample.abs() > 0.01).unwrap() as f64
    };
    // 10 ms is 480 samples.
    assert_near(start_after(10) - start_after(0), 480.0, 2.0);
}

#[test]
fn changing_the_card_in_mid_note_leaves_no_click_and_no_note() {
    let steady = record(Card::AdLib, 10, at_first(|pc| write_fm(pc, &FM_A440)));
    for next_card in [None, Some(Card::AdLib), Some(Card::SoundBlaster), Some(Card::UltraSound)] {
        // Each frame meets the wave at another point of its cycle.
        for moment in 3..8 {
            let sound = record(Card::AdLib, 12, |pc| match pc.frames().0 {
                0 => write_fm(pc, &FM_A440),
                frame if frame == moment => pc.card.install(next_card),
                _ => {}
            });
            assert!(steepest(&sound) <= steepest(&steady) * 1.01, "a click at frame {moment}");
            assert_eq!(peak(&sound[9 * SAMPLES_PER_FRAME..]), 0.0, "a note under {next_card:?}");
        }
    }
}

#[test]
fn every_operator_at_full_volume_does_not_clip() {
    let drive = at_first(|pc| {
        pc.speaker.volume = Volume::from_percent(100);
        for (channel, modulator) in (0..).zip(ym3812::MODULATOR_OFFSETS) {
            for operator in [modulator, modulator + ym3812::CARRIER_DISTANCE] {
                write_fm(pc, &[(0x20 + operator, 0x21), (0x60 + operator, 0xF0)]);
            }
            write_fm(pc, &[(0xC0 + channel, 1), (0xB0 + channel, 0x2E)]);
        }
    });
    // The mixer's limiter holds peaks at 0.99.
    assert_near(peak(&record(Card::AdLib, 20, drive)).into(), 0.99, 0.001);
}

#[test]
fn an_ultrasound_is_heard_in_stereo() {
    let writes = [
        VoiceWrite::Play(&[0, 9000, 0, -9000, 0], Repeat::From(0)),
        VoiceWrite::Speed(Speed(64)),
        VoiceWrite::Volume(Loudness::FULL),
        VoiceWrite::Pan(Pan::RIGHT),
    ];
    let drive = at_first(|pc| {
        for write in writes {
            pc.card.write(CardWrite::Voice(13, write));
        }
    });
    let sound = record_at(RATE_HZ, Card::UltraSound, 70, drive);
    let right: Vec<f32> = sound.iter().map(|[_, right]| *right).collect();
    assert_eq!(peak(&left(&sound)), 0.0);
    // A speed of 64 in 1,024ths takes 64 of the chip's 44,100 frames to go round four points.
    assert_near(pitch(&right[1000..], RATE_HZ), 44_100.0 / 64.0, 0.1);
}

/// An AdLib whose writes go to an audio thread's end, as in a window.
struct Live {
    host: Headless,
    feed: Feed,
    follower: Follower,
}

impl Live {
    fn new() -> Self {
        let (feed, follower) = Follower::new(RATE_HZ);
        let mut host = Headless::new();
        host.pc.card.install(Some(Card::AdLib));
        Self { host, feed, follower }
    }

    /// Runs a frame that the device does not play.
    fn send(&mut self, drive: impl FnMut(&mut Pc)) {
        self.host.step(&mut Driver(drive));
        self.feed.send(&self.host.pc);
    }

    /// Runs frames without a write, and returns what the device plays meanwhile.
    fn listen(&mut self, frames: usize) -> Vec<f32> {
        let mut sound = vec![0.0; frames * SAMPLES_PER_FRAME];
        for samples in sound.chunks_mut(SAMPLES_PER_FRAME) {
            self.send(|_| {});
            self.follower.render(samples);
        }
        sound
    }
}

#[test]
fn a_key_that_was_lifted_while_the_device_was_lost_leaves_no_stuck_note() {
    let mut live = Live::new();
    live.send(|pc| write_fm(pc, &FM_A440));
    assert!(peak(&live.listen(5)) > 0.05, "the note never began");
    // The queue fills up, so the key's own write is dropped.
    for _ in 0..5000 {
        live.send(|_| {});
    }
    live.send(|pc| write_fm(pc, &[(0xB0, 0x12)]));
    live.follower.skip_backlog();
    live.follower.resume(44_100);
    assert_eq!(peak(&live.listen(10)[5 * SAMPLES_PER_FRAME..]), 0.0);
}

#[test]
fn a_note_that_began_unheard_is_played_with_its_instrument() {
    let mut live = Live::new();
    live.host.step(&mut Driver(|pc: &mut Pc| write_fm(pc, &FM_A440)));
    live.feed.skip(&live.host.pc);
    assert_near(pitch(&live.listen(70)[1000..], RATE_HZ), 440.0, 0.1);
}

#[test]
fn a_held_note_fades_in_on_a_new_device() {
    let mut live = Live::new();
    live.send(|pc| write_fm(pc, &FM_A440));
    let steady = live.listen(5);
    live.follower.resume(RATE_HZ);
    let resumed = [&[0.0], &live.listen(5)[..]].concat();
    assert!(steepest(&resumed) <= steepest(&steady) * 1.01, "it came in with a click");
    assert!(peak(&resumed) > 0.05, "it did not come back");
}

#[test]
fn a_card_whose_notes_have_died_lets_the_device_sleep() {
    let mut live = Live::new();
    live.send(|pc| write_fm(pc, &FM_A440));
    live.listen(30);
    assert!(!live.follower.is_silent());
    live.send(|pc| write_fm(pc, &[(0xB0, 0x12)]));
    live.listen(30);
    assert!(live.follower.is_silent());
}

#[test]
fn a_card_that_is_written_to_and_plays_nothing_lets_the_device_sleep() {
    for card in [Card::AdLib, Card::SoundBlaster, Card::UltraSound] {
        let mut live = Live::new();
        live.send(|pc| {
            pc.card.install(Some(card));
            pc.card.write(CardWrite::Voice(0, VoiceWrite::Stop));
        });
        live.listen(30);
        assert!(live.follower.is_silent(), "{card:?}");
    }
}

#[test]
fn the_audio_thread_allocates_nothing_even_when_the_card_changes() {
    let mut live = Live::new();
    for card in [Card::SoundBlaster, Card::UltraSound, Card::AdLib] {
        live.send(|pc| {
            pc.card.install(Some(card));
            for _ in 0..200 {
                write_fm(pc, &FM_A440);
            }
        });
        let mut frames = [[0.0; 2]; 4096];
        let counted = allocation_counter::measure(|| live.follower.render_stereo(&mut frames));
        assert_eq!(counted.count_total, 0, "{card:?}");
    }
}
