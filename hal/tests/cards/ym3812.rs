//! The FM chip, against figures from its rules and against a die-accurate emulator's output.
//!
//! That emulator is Nuked-OPL2-Lite, which was made from photographs of the chip. The *corpus* is a
//! folder of outside files, named by `RETRACE_CORPUS`, that holds its recordings. A write is a
//! register and a value, which `cards::ym3812` has a table of.

use std::path::PathBuf;

use retrace_hal::cards::CardWrite;
use retrace_hal::cards::ym3812::{Frequency, RATE_HZ, Ym3812};

use crate::listening::{FM_A440, assert_near, pitch};

const SECOND: usize = RATE_HZ as usize;

fn chip_after(writes: &[(u8, u8)]) -> Ym3812 {
    let mut chip = Ym3812::new();
    for &(register, value) in writes {
        chip.write(register, value);
    }
    chip
}

fn samples(chip: &mut Ym3812, count: usize) -> Vec<i16> {
    (0..count).map(|_| chip.sample()).collect()
}

fn peak(samples: &[i16]) -> f64 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap().into()
}

fn decibels(ratio: f64) -> f64 {
    20.0 * ratio.log10()
}

#[test]
fn a_note_sounds_at_the_pitch_that_was_asked_for() {
    for hertz in [55.0, 261.63, 440.0, 3520.0] {
        let mut chip = chip_after(&FM_A440);
        for write in Frequency::nearest(hertz).press(0) {
            let CardWrite::Fm { register, value } = write else { panic!("{write:?} is not FM") };
            chip.write(register, value);
        }
        let sound: Vec<f32> = samples(&mut chip, SECOND).into_iter().map(f32::from).collect();
        assert_near(pitch(&sound, RATE_HZ) / hertz, 1.0, 0.002);
    }
}

#[test]
fn f_580_in_block_4_is_a440() {
    let sound: Vec<f32> =
        samples(&mut chip_after(&FM_A440), SECOND).into_iter().map(f32::from).collect();
    assert_near(pitch(&sound, RATE_HZ), 440.0, 0.05);
}

#[test]
fn a_sine_starts_two_samples_after_its_key_and_loses_its_low_bits_when_loud() {
    let sound = samples(&mut chip_after(&FM_A440), 100);
    assert_eq!(sound[..2], [0, 0]);
    // These are the emulator's first samples of the same note.
    assert_eq!(sound[2..7], [238, 463, 686, 906, 1124]);
    // The peak of 4,084 has twelve bits, of which the converter keeps nine.
    assert_eq!(sound.iter().max(), Some(&4080));
}

#[test]
fn each_eight_steps_of_total_level_are_6_db() {
    let loud = peak(&samples(&mut chip_after(&FM_A440), 1000));
    // Register 43h is the carrier's total level. 16 steps are 12 dB.
    let softer = [&FM_A440[..], &[(0x43, 16)]].concat();
    assert_near(decibels(loud / peak(&samples(&mut chip_after(&softer), 1000))), 12.0, 0.1);
}

#[test]
fn a_waveform_is_lost_until_the_test_register_allows_it() {
    let half_sine = (0xE3, 1);
    let lowest = |writes: &[(u8, u8)]| {
        let sound = samples(&mut chip_after(&[writes, &FM_A440].concat()), 1000);
        sound.into_iter().min().unwrap()
    };
    // The wave stays a whole sine, whose trough of -4,085 loses three bits. A half sine has none.
    assert_eq!(lowest(&[half_sine, (0x01, 0x20)]), -4088);
    assert_eq!(lowest(&[(0x01, 0x20), half_sine]), 0);
}

#[test]
fn a_release_at_rate_8_takes_a_third_of_a_second_and_ends_in_exact_silence() {
    // Block 1 adds nothing to the rate.
    let mut chip =
        chip_after(&[(0x23, 0x21), (0x63, 0xF0), (0x83, 0x08), (0xA0, 0x44), (0xB0, 0x26)]);
    samples(&mut chip, 100);
    chip.write(0xB0, 0x06);
    let mut length = 0;
    while !chip.is_silent() {
        chip.sample();
        length += 1;
    }
    // Rate 8 takes a step every 32 samples, and a note is over after 504 steps.
    assert_near(f64::from(length) / f64::from(RATE_HZ), 0.324, 0.005);
    assert_eq!(samples(&mut chip, 1000), [0; 1000]);
}

#[test]
fn the_deep_tremolo_is_4_9_db() {
    // 23h turns the carrier's tremolo on, and BDh makes it deep: 26 units of 0.188 dB.
    let trembling = [&FM_A440[..], &[(0x23, 0xA1), (0xBD, 0x80)]].concat();
    let sound = samples(&mut chip_after(&trembling), SECOND / 2);
    // A cycle of 440 Hz is 113 samples.
    let peaks: Vec<f64> = sound.chunks_exact(113).map(peak).collect();
    let highest = peaks.iter().copied().fold(0.0, f64::max);
    let lowest = peaks.iter().copied().fold(f64::MAX, f64::min);
    assert_near(decibels(highest / lowest), 4.9, 0.2);
}

/// Seeded writes to every register reach the drums, the feedback and the late channels. The sum was
/// recorded while the chip equalled the emulator on every program of the corpus.
#[test]
fn random_writes_give_the_recorded_samples() {
    let mut chip = Ym3812::new();
    // A linear congruential generator, so that the writes never change with a crate's version.
    let mut state: u32 = 1994;
    let mut random_byte = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state.to_be_bytes()[0]
    };
    let mut checksum = crc32fast::Hasher::new();
    for _ in 0..8000 {
        chip.write(random_byte(), random_byte());
        for sample in samples(&mut chip, 25) {
            checksum.update(&sample.to_le_bytes());
        }
    }
    assert_eq!(checksum.finalize(), 2_338_370_516);
}

#[test]
#[ignore = "needs the corpus"]
fn every_sample_equals_the_die_accurate_emulators() {
    const WAV_HEADER_BYTES: usize = 44;
    let folder = PathBuf::from(std::env::var_os("RETRACE_CORPUS").unwrap()).join("opl2");
    let mut programs = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        programs += 1;
        let program = std::fs::read_to_string(&path).unwrap();
        let mut lines = program.lines().map(|line| line.split(' ').collect::<Vec<_>>()).peekable();
        let wav = std::fs::read(path.with_extension("wav")).unwrap();
        let (expected, _) = wav[WAV_HEADER_BYTES..].as_chunks();
        let mut chip = Ym3812::new();
        for (index, &bytes) in expected.iter().enumerate() {
            while let Some(line) = lines.next_if(|line| line[0].parse() == Ok(index)) {
                let byte = |hex: &str| u8::from_str_radix(hex, 16).unwrap();
                chip.write(byte(line[1]), byte(line[2]));
            }
            assert_eq!(chip.sample(), i16::from_le_bytes(bytes), "sample {index} of {path:?}");
        }
    }
    assert!(programs >= 23, "only {programs} programs were found");
}
