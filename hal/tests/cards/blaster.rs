//! The Sound Blaster's sampled channel.

use std::f64::consts::TAU;

use retrace_hal::cards::blaster::{DspCommand, TimeConstant};
use retrace_hal::cards::{Card, CardWrite};

use crate::listening::{RATE_HZ, assert_near, at_first, level_at, pitch, record};
use crate::waves::peak;

/// One cycle of a sine, in so many samples. It swings by 100 round 128, which is silence.
fn cycle(length: u32) -> &'static [u8] {
    let point = |index| 128.0 + 100.0 * (TAU * f64::from(index) / f64::from(length)).sin();
    (0..length).map(|index| point(index).round() as u8).collect::<Vec<u8>>().leak()
}

/// A second of the card after a `command` at 8,000 Hz.
fn play(card: Card, command: DspCommand) -> Vec<f32> {
    let drive = at_first(|pc| {
        // 1,000,000 / (256 - 131) is 8,000.
        pc.card.write(CardWrite::Dsp(DspCommand::SetTimeConstant(TimeConstant(131))));
        pc.card.write(CardWrite::Dsp(command));
    });
    record(card, 70, drive)
}

#[test]
fn the_rate_is_a_million_over_256_less_the_time_constant() {
    assert_eq!(
        [131, 165, 211].map(|constant| TimeConstant(constant).hertz().round()),
        [8000.0, 10_989.0, 22_222.0]
    );
    // 8,000 samples a second in cycles of 16 make 500 Hz. The first tenth of a second is skipped.
    let tone = play(Card::SoundBlaster, DspCommand::PlayRepeatedly(cycle(16)));
    assert_near(pitch(&tone[4800..], RATE_HZ), 500.0, 0.05);
}

#[test]
fn the_hold_leaves_an_image_that_the_filter_dulls_and_nothing_else() {
    let tone = play(Card::SoundBlaster, DspCommand::PlayRepeatedly(cycle(8)));
    let below_tone = |hertz| level_at(1000.0, &tone, RATE_HZ) - level_at(hertz, &tone, RATE_HZ);
    // Holding each sample until the next mirrors the 1,000 Hz tone at 8,000 - 1,000 Hz. That image
    // has a seventh of the strength, which is 16.9 dB down. The filter takes off 8 more.
    assert_near(below_tone(7000.0), 24.9, 0.5);
    // Plain sampling at the chip's 49,716 Hz would fold the image at 47,000 Hz down to 2,716.
    assert!(below_tone(2716.0) > 90.0, "a false tone is only {} dB down", below_tone(2716.0));
}

#[test]
fn a_block_that_is_played_once_ends_in_exact_silence() {
    // 800 samples, which last a tenth of a second.
    let block: &[u8] = cycle(16).repeat(50).leak();
    let sound = play(Card::SoundBlaster, DspCommand::PlayOnce(block));
    let end = sound.iter().rposition(|sample| sample.abs() > 0.05).unwrap();
    assert_near(end as f64 / f64::from(RATE_HZ), 0.1, 0.002);
    assert_eq!(peak(&sound[24_000..]), 0.0);
}

#[test]
fn an_adlib_has_no_sampled_channel() {
    assert_eq!(peak(&play(Card::AdLib, DspCommand::PlayRepeatedly(cycle(16)))), 0.0);
}
