//! The UltraSound's voices.
//!
//! A voice plays a list of points. `Speed(1024)` moves on by one point for each frame of output.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use retrace_hal::cards::ultrasound::*;

use crate::listening::assert_near;

const STEADY: &[i16] = &[10_000, 10_000];
const SLOPE: &[i16] = &[0, 1000, 2000, 3000, 4000];

/// A chip whose first voice plays at full volume, on the left alone.
fn playing(sample: &'static [i16], repeat: Repeat, speed: Speed) -> Gf1 {
    let mut chip = Gf1::default();
    chip.write(0, VoiceWrite::Play(sample, repeat));
    chip.write(0, VoiceWrite::Speed(speed));
    chip.write(0, VoiceWrite::Volume(Loudness::FULL));
    chip.write(0, VoiceWrite::Pan(Pan(0)));
    chip
}

/// The next frames' left side, in hundreds.
fn hundreds(chip: &mut Gf1, count: usize) -> Vec<i16> {
    (0..count).map(|_| (f32::from(chip.frame()[0]) / 100.0).round() as i16).collect()
}

#[test]
fn a_voice_interpolates_and_stops_at_its_end() {
    let mut chip = playing(SLOPE, Repeat::Never, Speed::nearest(22_050.0));
    assert_eq!(hundreds(&mut chip, 10), [0, 5, 10, 15, 20, 25, 30, 35, 0, 0]);
    assert!(chip.is_silent());
}

#[test]
fn a_loop_keeps_its_overshoot() {
    // At 1.5 points a frame, the position 4.5 is half a point past the end, and so becomes 2.5.
    let mut forwards = playing(SLOPE, Repeat::From(2), Speed(1536));
    assert_eq!(hundreds(&mut forwards, 7), [0, 15, 30, 25, 20, 35, 30]);
    let mut both_ways = playing(SLOPE, Repeat::BothWaysFrom(1), Speed(1536));
    assert_eq!(hundreds(&mut both_ways, 7), [0, 15, 30, 35, 20, 15, 30]);
}

#[test]
fn each_256_steps_of_volume_halve_the_gain_in_straight_lines() {
    assert_eq!([0xF00, 0xE80, 0xE00].map(|bits| Loudness(bits).gain()), [0.5, 0.375, 0.25]);
}

#[test]
fn ramps_81h_and_84h_fall_by_16_and_65_db_a_second() {
    // 1 or 4 steps every 64 frames, at 44,100 frames a second and 6.02 dB for 256 steps.
    for (rate, fall) in [(0x81, 16.2), (0x84, 64.8)] {
        let mut chip = playing(STEADY, Repeat::From(0), Speed(1024));
        chip.write(0, VoiceWrite::Ramp(Loudness::SILENT, RampRate(rate)));
        let half_second: Vec<f64> = (0..RATE_HZ / 2).map(|_| chip.frame()[0].into()).collect();
        let fallen = 20.0 * (half_second[0] / half_second.last().unwrap()).log10();
        assert_near(fallen, fall / 2.0, 0.6);
    }
}

#[test]
fn a_ramp_stops_at_its_target() {
    let mut chip = playing(STEADY, Repeat::From(0), Speed(1024));
    // The target loses its low four bits. E00h is a gain of a quarter, and is reached in nine
    // steps.
    chip.write(0, VoiceWrite::Ramp(Loudness(0xE0F), RampRate(0x3F)));
    assert_eq!(hundreds(&mut chip, 100)[9..], [25; 91]);
}

#[test]
fn pan_keeps_the_power() {
    // Full volume plays 10,000 as 9,980. The sides get sqrt(1 - pan / 15) and sqrt(pan / 15) of it.
    for (pan, expected) in [(0, [9980, 0]), (3, [8926, 4463]), (7, [7288, 6817]), (15, [0, 9980])] {
        let mut chip = playing(STEADY, Repeat::From(0), Speed(1024));
        chip.write(0, VoiceWrite::Pan(Pan(pan)));
        assert_eq!(chip.frame(), expected, "pan {pan}");
    }
}

fn any_write() -> impl Strategy<Value = VoiceWrite> {
    let point = || prop_oneof![0..6_u32, any::<u32>()];
    let repeat = prop_oneof![
        Just(Repeat::Never),
        point().prop_map(Repeat::From),
        point().prop_map(Repeat::BothWaysFrom)
    ];
    prop_oneof![
        (0..=SLOPE.len(), repeat)
            .prop_map(|(length, repeat)| VoiceWrite::Play(&SLOPE[..length], repeat)),
        any::<u16>().prop_map(|speed| VoiceWrite::Speed(Speed(speed))),
        any::<u16>().prop_map(|bits| VoiceWrite::Volume(Loudness(bits))),
        any::<(u16, u8)>()
            .prop_map(|(bits, rate)| VoiceWrite::Ramp(Loudness(bits), RampRate(rate))),
        any::<u8>().prop_map(|pan| VoiceWrite::Pan(Pan(pan))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_write_takes_a_voice_outside_its_sample(writes in prop::collection::vec(any_write(), 0..40)) {
        let mut chip = Gf1::default();
        for write in writes {
            chip.write(0, write);
            for _ in 0..20 {
                let [left, right] = chip.frame();
                prop_assert!((0..=4000).contains(&left), "left is {left}");
                prop_assert!((0..=4000).contains(&right), "right is {right}");
            }
        }
    }
}
