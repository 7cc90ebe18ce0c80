//! The speaker, PLAY strings, and playing on a sound card with a clock of its own.
//!
//! A PLAY string is a tune in GW-BASIC's language, which `Tune` has a table of.

mod waves;

use retrace_hal::clock::Frames;
use retrace_hal::host::{Headless, Microphone};
use retrace_hal::speaker::{Divisor, Follower, Priority, Speaker, Tune, Volume};
use retrace_hal::{Flow, Pc, Program};
use waves::{peak, steepest};

/// The timer's 1,193,182 Hz over 440, rounded.
const A440: Divisor = Divisor(2712);

/// Calls its function with the speaker and the number of the frame.
struct Driver<F>(F);

impl<F: FnMut(&mut Speaker, u64)> Program for Driver<F> {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let frame = pc.frames().0;
        (self.0)(&mut pc.speaker, frame);
        Flow::Continue
    }
}

/// The samples of so many frames, at 48 kHz.
fn record(frames: u64, drive: impl FnMut(&mut Speaker, u64)) -> Vec<f32> {
    let mut host = Headless::new();
    let mut driver = Driver(drive);
    let mut microphone = Microphone::new(48_000);
    let mut samples = Vec::new();
    for _ in 0..frames {
        host.step(&mut driver);
        samples.extend(microphone.listen(&host.pc));
    }
    samples
}

/// What sounds at the end of each frame, with repeats left out.
fn pitches(frames: u64, drive: impl FnMut(&mut Speaker, u64)) -> Vec<Option<u32>> {
    let mut host = Headless::new();
    let mut driver = Driver(drive);
    let mut pitches = Vec::new();
    for _ in 0..frames {
        host.step(&mut driver);
        pitches.push(host.pc.speaker.sounding().map(|divisor| divisor.hertz().round() as u32));
    }
    pitches.dedup();
    pitches
}

fn tune(source: &str) -> Tune {
    source.parse().unwrap()
}

fn playing(tune: Tune) -> impl FnMut(&mut Speaker, u64) {
    move |speaker, frame| {
        if frame == 0 {
            speaker.play(&tune, Priority(0));
        }
    }
}

#[test]
fn divisors_divide_1193182_hz() {
    assert_eq!(Divisor::nearest(440.0), A440);
    assert_eq!(format!("{:.2}", A440.hertz()), "439.96");
    assert_eq!(format!("{:.4}", Divisor(0).hertz()), "18.2065");
}

#[test]
fn play_strings_have_gw_basics_pitches() {
    // `<` and `>` stop at octaves 0 and 6. B flat and A sharp are one pitch, and so are listed
    // once.
    let notes = tune("ml t255 l8 O2A N46 O2 C <<<<A O6>C; o2 b- a+");
    let heard = pitches(65, playing(notes));
    assert_eq!(heard, [Some(440), Some(880), Some(262), Some(110), Some(4187), Some(466), None]);
}

#[test]
fn play_strings_have_gw_basics_lengths() {
    // A quarter note lasts 500 ms at first. Each dot multiplies by 1.5, and `P0` takes no time.
    for (source, millis) in [
        ("C", 500),
        ("C8", 250),
        ("L2C0", 1000),
        ("T60C", 1000),
        ("C..", 1125),
        ("P8.P0N0", 875),
        ("", 0),
    ] {
        assert_eq!(
            (tune(source).duration().as_secs_f64() * 1000.0).round(),
            f64::from(millis),
            "{source}"
        );
    }
}

#[test]
fn normal_legato_and_staccato_notes_sound_for_their_share_of_the_length() {
    for (style, share) in [("MN", 0.875), ("ML", 1.0), ("MS", 0.75)] {
        // A half note lasts one second, so its share is also the time at which it ends.
        let note = tune(&format!("{style} L2 A"));
        let samples = record(80, playing(note));
        let end = samples.iter().rposition(|sample| sample.abs() > 0.08).unwrap();
        assert!((end as f64 / 48_000.0 - share).abs() < 0.002, "{style} ends at {end}");
    }
}

#[test]
fn a_bad_play_string_is_refused_with_its_position() {
    let endless = format!("C{}", ".".repeat(5000));
    for bad in [
        "B#",
        "C-",
        "E+",
        "F-",
        "O7",
        "L0",
        "T31",
        "T256",
        "P",
        "N85",
        "C65",
        "MX",
        "H",
        "XA$;",
        "C99999999999",
        &endless,
    ] {
        // The bad command starts at the third character, after "A ".
        assert_eq!(format!("A {bad}").parse::<Tune>().unwrap_err().position, 3, "{bad}");
    }
}

#[test]
fn a_tune_yields_only_to_an_equal_or_higher_priority() {
    let tunes = [("O2A", 5), ("O3A", 4), ("O1A", 5)]
        .map(|(source, priority)| (tune(source), Priority(priority)));
    let heard = pitches(60, |speaker, frame| {
        if let Some((tune, priority)) = tunes.get(frame as usize) {
            speaker.play(tune, *priority);
        }
    });
    assert_eq!(heard, [Some(440), Some(220), None]);
}

#[test]
fn music_keeps_time_under_an_effect_and_returns_on_its_next_note() {
    let music = tune("ML O2 A >A");
    let effect = tune("ML L32 O1 A");
    let heard = pitches(75, |speaker, frame| match frame {
        0 => speaker.start_music(&music),
        5 => speaker.play(&effect, Priority(0)),
        _ => {}
    });
    assert_eq!(heard, [Some(440), Some(220), None, Some(880), Some(440)]);
}

#[test]
fn output_is_exactly_zero_within_100_ms_of_a_beep() {
    let samples =
        record(30, |speaker, frame| if frame < 3 { speaker.tone(A440) } else { speaker.silence() });
    let (beep, after) = samples.split_at(Frames(3).ticks(48_000) as usize + 4800);
    assert!(peak(beep) > 0.1, "the beep was not heard");
    assert_eq!(peak(after), 0.0);
}

#[test]
fn stopping_or_muting_a_note_leaves_no_click_and_no_offset() {
    let steady = record(40, |speaker, _| speaker.tone(A440));
    let endings: [fn(&mut Speaker); 2] = [Speaker::stop, |speaker| speaker.volume = Volume::MUTE];
    for end in endings {
        // Each frame meets the wave at another point of its cycle.
        for moment in 10..20 {
            let samples =
                record(
                    40,
                    |speaker, frame| {
                        if frame < moment { speaker.tone(A440) } else { end(speaker) }
                    },
                );
            assert!(steepest(&samples) <= steepest(&steady) * 1.01, "a click at frame {moment}");
            assert_eq!(peak(&samples[20_000..]), 0.0, "an offset after frame {moment}");
        }
    }
}

#[test]
fn no_note_clips_at_full_volume() {
    for divisor in [0, 20_000, 10_000, 2712, 300].map(Divisor) {
        let samples = record(20, |speaker, _| {
            speaker.volume = Volume::from_percent(100);
            speaker.tone(divisor);
        });
        assert!(peak(&samples) < 1.0, "{divisor:?}");
    }
}

#[test]
fn an_hour_of_drift_brings_no_gap_no_delay_and_no_change_of_pitch() {
    const RATE: u32 = 8000;
    // The samples that the card asks for at a time: about 21 ms.
    const PERIOD: usize = 171;
    let hour = Frames::within(std::time::Duration::from_secs(3600)).0;
    // The card's clock is 0.05% slow or fast, which is 1.8 s in an hour.
    for true_rate in [RATE - 4, RATE + 4] {
        let (mut feed, mut follower) = Follower::new(RATE);
        let mut host = Headless::new();
        let mut driver = Driver(
            |speaker: &mut Speaker, frame| {
                if frame < hour { speaker.tone(A440) } else { speaker.silence() }
            },
        );
        let mut heard = Vec::new();
        while host.pc.frames().0 < hour + 20 {
            host.step(&mut driver);
            feed.send(&host.pc);
            while (heard.len() as u64) < host.pc.frames().ticks(true_rate) {
                heard.extend([0.0; PERIOD]);
                follower.render(heard.last_chunk_mut::<PERIOD>().unwrap());
            }
        }
        let (during, after) = heard.split_at(Frames(hour).ticks(true_rate) as usize);
        // The last period may be too short to judge.
        let whole_periods = during.chunks(PERIOD).rev().skip(1);
        let gaps = whole_periods.filter(|period| peak(period) <= 0.05).count();
        assert_eq!(gaps, 0, "gaps on a card that runs at {true_rate} Hz");

        let cycles = during.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        let hertz = cycles as f64 * f64::from(RATE) / during.len() as f64;
        assert!((hertz - A440.hertz()).abs() < 0.01, "the pitch became {hertz} Hz");

        let allowed_delay = RATE as usize * 45 / 1000;
        assert!(peak(&after[allowed_delay..]) < 0.01, "the tone ended late");
    }
}

#[test]
fn a_stalled_game_leaves_no_note_hanging() {
    let (mut feed, mut follower) = Follower::new(48_000);
    let mut host = Headless::new();
    host.step(&mut Driver(|speaker: &mut Speaker, _| speaker.tone(A440)));
    feed.send(&host.pc);
    // The peaks of four tenths of a second. The follower gives a silent game up after 150 ms.
    let peaks = [(); 4].map(|()| {
        let mut tenth = [0.0; 4800];
        follower.render(&mut tenth);
        peak(&tenth)
    });
    assert!(peaks[0] > 0.1, "the note never began: {peaks:?}");
    assert_eq!(peaks[3], 0.0, "the note still hangs: {peaks:?}");
}
