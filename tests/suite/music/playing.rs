//! Scores and effects on each device: pitch, time, loudness and silence.

use retrace::audio::{Audio, Blip, BlockEffect, Effect, Music, Occasion, SoundSet, Tempo};
use retrace::settings::{Choice, Seed, SoundDevice};
use retrace_hal::cards::CardWrite;
use retrace_hal::speaker::Volume;

use super::studio::{RATE_HZ, Studio, level, peak};
use crate::support::sound::measure;

const CARDS: [SoundDevice; 3] = [SoundDevice::AdLib, SoundDevice::Blaster, SoundDevice::UltraSound];
/// A score of one note, at 440 Hz, that lasts for eight seconds less a short gap.
const HELD_NOTE: &str = "tempo 30\nvoice lead organ\nsection a\nlead a4/1";
const LANDING: Effect = Effect::Blocks(SoundSet::Tetris, BlockEffect::Land);
const FOUR_LINES: Effect = Effect::Blocks(SoundSet::Tetris, BlockEffect::FourLines);
/// Frames in a second, near enough.
const SECOND: u32 = 70;

fn pitch_of(samples: &[f32]) -> f64 {
    let (pitch, _) = measure(&samples.iter().copied().map(f64::from).collect::<Vec<_>>());
    pitch
}

#[test]
fn every_piece_lasts_a_minute_or_more() {
    for piece in Music::ALL {
        let seconds = piece.score().duration().as_secs();
        assert!(seconds >= 60, "{} lasts {seconds} s", piece.name());
    }
}

#[test]
fn a4_is_within_five_cents_of_440_hz_on_every_device() {
    for &device in SoundDevice::ALL {
        let pitch = pitch_of(&Studio::playing(device, HELD_NOTE).listen(2 * SECOND));
        // Five cents, or hundredths of a semitone, are 1.3 Hz here.
        assert!((pitch - 440.0).abs() < 1.3, "{device:?} plays {pitch} Hz");
    }
}

#[test]
fn the_four_devices_play_a_piece_within_3_db_of_each_other() {
    for piece in [Music::BirchRound, Music::CopperWire, Music::EmptySea] {
        let level_on = |device: &SoundDevice| {
            let mut studio = Studio::new(*device);
            studio.desk.audio.start_music(piece);
            level(&studio.listen(6 * SECOND))
        };
        let mut levels: Vec<f64> = SoundDevice::ALL.iter().map(level_on).collect();
        levels.sort_by(f64::total_cmp);
        assert!(levels[3] - levels[0] <= 3.0, "{} has levels of {levels:?}", piece.name());
    }
}

#[test]
fn every_effect_is_heard_on_every_device_does_not_clip_and_ends_in_silence() {
    for &device in SoundDevice::ALL {
        let mut studio = Studio::new(device);
        studio.desk.volume = Volume::from_percent(100);
        for effect in retrace::audio::effects() {
            studio.desk.audio.play(effect);
            let mut loudest = peak(&studio.listen(SECOND / 2));
            let mut half_seconds = 1;
            // Listens until a whole half second is silent.
            while let latest @ 1e-9.. = peak(&studio.listen(SECOND / 2)) {
                loudest = loudest.max(latest);
                half_seconds += 1;
                assert!(half_seconds < 20, "{} never ends on {device:?}", effect.name());
            }
            assert!(
                (0.05..1.0).contains(&loudest),
                "{} peaks at {loudest} on {device:?}",
                effect.name()
            );
        }
    }
}

#[test]
fn a_loop_keeps_the_beat_at_any_tempo() {
    for percent in [100, 173] {
        let mut studio = Studio::playing(
            SoundDevice::AdLib,
            "tempo 137\ntime 1/4\nvoice lead woodblock\nsection a\nlead c6/4",
        );
        studio.desk.audio.set_tempo(Tempo(percent));
        let samples = studio.listen(8 * SECOND);
        // The samples in one beat. Each strike is looked for from 2,000 samples before it is due.
        let beat = RATE_HZ as f64 * 60.0 / 137.0 * 100.0 / f64::from(percent);
        for number in 1..17 {
            let due = (f64::from(number) * beat) as usize;
            let strike =
                samples[due - 2000..].iter().position(|sample| sample.abs() > 0.02).unwrap();
            // The card's queue and the resampler delay every note by under a millisecond.
            assert!((2000..2048).contains(&strike), "beat {number} at {percent}% is at {strike}");
        }
    }
}

#[test]
fn on_a_card_an_effect_sounds_over_the_music() {
    for device in CARDS {
        let mut studio = Studio::playing(device, HELD_NOTE);
        let alone = level(&studio.listen(SECOND));
        studio.desk.audio.play(FOUR_LINES);
        let together = level(&studio.listen(SECOND / 2));
        assert!(together > alone + 3.0, "{device:?} goes from {alone} to {together} dB");
        let pitch = pitch_of(&studio.listen(4 * SECOND)[2 * RATE_HZ..]);
        assert!((pitch - 440.0).abs() < 2.0, "{device:?} lost the note, and plays {pitch} Hz");
    }
}

#[test]
fn on_the_speaker_the_melody_survives_an_effect_every_tenth_of_a_second() {
    let mut studio = Studio::playing(SoundDevice::Speaker, HELD_NOTE);
    let mut frames_of_melody = 0;
    for frame in 0..SECOND {
        if frame % 7 == 0 {
            studio.desk.audio.play(Effect::Blocks(SoundSet::Tetris, BlockEffect::Shift));
        }
        studio.listen(1);
        if studio.host.pc.speaker.sounding().is_some_and(|tone| tone.hertz().round() == 440.0) {
            frames_of_melody += 1;
        }
    }
    // Each of the ten effects lasts about one frame, and may take two from the melody.
    assert!(frames_of_melody >= 50, "the melody had {frames_of_melody} frames of {SECOND}");
}

#[test]
fn effects_that_are_turned_off_leave_the_music_exactly_as_it_is() {
    let requests: [fn(&mut Audio); 2] = [
        |audio| audio.play(FOUR_LINES),
        |audio| audio.play_authored(&"CEG".parse().unwrap(), Occasion::Story),
    ];
    for &device in SoundDevice::ALL {
        let heard = |request: fn(&mut Audio)| {
            let mut studio = Studio::playing(device, HELD_NOTE);
            studio.desk.settings.effects = Volume::MUTE;
            request(&mut studio.desk.audio);
            studio.listen(10)
        };
        for (number, request) in requests.into_iter().enumerate() {
            assert!(heard(request) == heard(|_| {}), "request {number} on {device:?}");
        }
    }
}

#[test]
fn a_lesser_effect_does_not_cut_into_a_greater() {
    for &device in SoundDevice::ALL {
        let heard = |effects: &[Effect]| {
            let mut studio = Studio::new(device);
            effects.iter().for_each(|&effect| studio.desk.audio.play(effect));
            studio.listen(10)
        };
        assert!(heard(&[FOUR_LINES, LANDING]) == heard(&[FOUR_LINES]), "{device:?}");
    }
}

#[test]
fn a_blip_outlasts_the_change_of_screen_that_it_announces() {
    let mut studio = Studio::new(SoundDevice::Speaker);
    studio.desk.audio.play(Effect::Menu(Blip::Accept));
    studio.desk.audio.stop();
    assert!(peak(&studio.listen(3)) > 0.05);
}

#[test]
fn a_stop_a_hold_and_a_volume_of_0_each_leave_no_note_sounding() {
    let endings: [fn(&mut Studio); 3] = [
        |studio| studio.desk.audio.stop(),
        |studio| studio.desk.audio.set_tempo(Tempo::HELD),
        |studio| studio.desk.settings.music = Volume::MUTE,
    ];
    for &device in SoundDevice::ALL {
        for (number, end) in endings.into_iter().enumerate() {
            let mut studio = Studio::playing(device, HELD_NOTE);
            assert!(peak(&studio.listen(10)) > 0.02, "{device:?} never began");
            end(&mut studio);
            studio.listen(SECOND);
            assert_eq!(peak(&studio.listen(10)), 0.0, "ending {number} on {device:?}");
        }
    }
}

#[test]
fn the_music_goes_on_through_every_change_of_device_and_leaves_no_note_behind() {
    let mut studio = Studio::new(SoundDevice::Speaker);
    studio.desk.audio.start_music(Music::Kalinka);
    for from in SoundDevice::ALL {
        for to in SoundDevice::ALL {
            studio.desk.settings.device = *from;
            studio.listen(9);
            studio.desk.settings.device = *to;
            assert!(
                peak(&studio.listen(SECOND / 2)[5000..]) > 0.02,
                "{from:?} to {to:?} is silent"
            );
        }
    }
    studio.desk.audio.stop();
    studio.listen(4 * SECOND);
    assert_eq!(peak(&studio.listen(10)), 0.0);
}

#[test]
fn music_that_is_left_alone_fades_to_silence_and_comes_back() {
    for &device in SoundDevice::ALL {
        let mut studio = Studio::new(device);
        studio.desk.audio.start_music(Music::NightTrain);
        let full = level(&studio.listen(SECOND));
        studio.desk.audio.set_left_alone(true);
        // The fade takes off 12 dB a second, and this is its second second.
        let fading = level(&studio.listen(2 * SECOND)[RATE_HZ..]);
        assert!(
            (full - 30.0..full - 8.0).contains(&fading),
            "{device:?}: {full} and then {fading} dB"
        );
        studio.listen(4 * SECOND);
        assert_eq!(peak(&studio.listen(10)), 0.0, "{device:?}");
        studio.desk.audio.set_left_alone(false);
        assert!(level(&studio.listen(2 * SECOND)) > full - 6.0, "{device:?} did not come back");
    }
}

#[test]
fn pieces_in_turn_follow_one_another_without_allocating() {
    let first = Music::TETRIS[0].score();
    let keys_struck = |studio: &mut Studio, frames: u64| {
        let mut count = 0;
        for _ in 0..frames {
            studio.host.step(&mut studio.desk);
            // Registers B0h to B5h belong to the six channels for notes, and their bit 20h is the
            // key.
            let is_key = |write: &CardWrite| matches!(write, CardWrite::Fm { register: 0xB0..=0xB5, value } if value & 0x20 != 0);
            count += studio.host.pc.card.writes().filter(is_key).count();
        }
        count
    };
    let frames_of = |piece: Music| retrace_hal::clock::Frames::within(piece.score().duration()).0;
    let mut alone = Studio::new(SoundDevice::AdLib);
    alone.desk.audio.start_music(Music::TETRIS[1]);
    let expected = keys_struck(&mut alone, frames_of(Music::TETRIS[1]));

    let mut studio = Studio::new(SoundDevice::AdLib);
    studio.desk.audio.start_in_turn(Music::TETRIS, Seed(0));
    keys_struck(&mut studio, frames_of(Music::TETRIS[0]) - 1);
    let counted = allocation_counter::measure(|| {
        let struck = keys_struck(&mut studio, frames_of(Music::TETRIS[1]));
        assert_eq!(struck, expected, "the second piece did not follow {}", first.title);
    });
    assert_eq!(counted.count_total, 0);
}
