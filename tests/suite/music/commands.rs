//! `retrace music`, and the files that it writes.
//!
//! The *corpus* is a folder of outside files that the project does not ship. The *die-accurate
//! emulator* is Nuked-OPL2-Lite, which was made from photographs of the FM chip.

use std::process::Command;

use retrace::audio::Music;
use retrace_hal::cards::ym3812;

use super::studio::level;
use crate::support::sound::{RATE, read_wav};
use crate::support::{Scratch, assert_contains, corpus, run, saved_forms};

const SHORT_SCORE: &str = "tempo 400\nvoice lead brass pan 0\n\nsection a\nlead c5/4 f#5 g5/2 |\n";

fn succeed(args: &[&str]) {
    let ran = run(args, "");
    assert_eq!(ran.status, 0, "{}", ran.err);
}

fn read_samples(path: &str) -> (hound::WavSpec, Vec<i16>) {
    let mut reader = hound::WavReader::open(path).unwrap();
    (reader.spec(), reader.samples().map(Result::unwrap).collect())
}

#[test]
fn with_no_name_it_lists_the_pieces_one_to_a_line() {
    let names: Vec<&str> = Music::ALL.iter().map(|piece| piece.name()).collect();
    assert_eq!(run(&["music"], "").out.lines().collect::<Vec<_>>(), names);
}

#[test]
fn an_unknown_piece_and_a_faulty_score_are_failures_that_say_why() {
    let folder = Scratch::new();
    let unknown = run(&["music", "korobeiniki", "--mute"], "");
    assert_eq!(unknown.status, 1);
    assert_contains(&unknown.err, "`retrace music` lists the pieces");
    let faulty =
        run(&["music", &folder.file("a.txt", "title A\nsection a\nlead c4/1"), "--mute"], "");
    assert_eq!(faulty.status, 1);
    assert_contains(&faulty.err, "a.txt: line 3: ");
}

#[test]
fn a_score_sounds_the_same_however_it_was_saved() {
    let folder = Scratch::new();
    let wav_of = |bytes: &[u8]| {
        succeed(&["music", &folder.file("a.txt", bytes), "--wav", &folder.path("a.wav")]);
        folder.read("a.wav")
    };
    let clean = wav_of(SHORT_SCORE.as_bytes());
    assert!(wav_of(SHORT_SCORE.to_uppercase().as_bytes()) == clean, "capitals");
    for (form, bytes) in saved_forms(SHORT_SCORE) {
        assert!(wav_of(&bytes) == clean, "{form}");
    }
}

#[test]
fn stereo_keeps_the_ultrasounds_sides_apart() {
    let folder = Scratch::new();
    let wav = folder.path("a.wav");
    succeed(&[
        "music",
        &folder.file("a.txt", SHORT_SCORE),
        "--sound",
        "ultrasound",
        "--stereo",
        "--wav",
        &wav,
    ]);
    let (spec, samples) = read_samples(&wav);
    assert_eq!(spec.channels, 2);
    assert!(samples.iter().step_by(2).any(|&left| left > 1000), "the left is silent");
    assert!(samples.iter().skip(1).step_by(2).all(|&right| right == 0), "the right is not silent");
}

#[test]
fn a_register_program_gives_the_chips_own_samples_through_its_last_write() {
    let folder = Scratch::new();
    // Each line is a sample's number, a register and a value. A440's key goes down at sample 2.
    let program = folder.file("a.txt", "0 23 21\n0 63 F0\n0 A0 44\n2 b0 32\n\n8 B0 12\n");
    succeed(&["music", "--registers", &program, "--wav", &folder.path("a.wav")]);
    let (spec, samples) = read_samples(&folder.path("a.wav"));
    assert_eq!(spec.sample_rate, ym3812::RATE_HZ);
    // The note is heard two samples after its key, with the emulator's first values.
    assert_eq!(samples, [0, 0, 0, 0, 238, 463, 686, 906, 1124]);
}

#[test]
fn a_faulty_register_program_is_refused_by_its_line() {
    let folder = Scratch::new();
    for (program, cause) in [
        ("5 20 01\n4 20 01", "line 2: this write is earlier"),
        ("5 20 100", "line 1: the value must be from 00 to FF"),
        // The limit is an hour at 49,716 samples a second.
        ("999999999999 20 01", "line 1: the sample must be a number from 0 to 178977600"),
        ("", "there is no write"),
    ] {
        let ran = run(
            &[
                "music",
                "--registers",
                &folder.file("a.txt", program),
                "--wav",
                &folder.path("a.wav"),
            ],
            "",
        );
        assert_eq!(ran.status, 1);
        assert_contains(&ran.err, cause);
        assert!(!folder.has("a.wav"), "{program:?} left a file");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_command_gives_the_die_accurate_emulators_samples() {
    let folder = Scratch::new();
    let program = corpus("opl2/23-random-writes.txt");
    succeed(&["music", "--registers", program.to_str().unwrap(), "--wav", &folder.path("a.wav")]);
    let (_, ours) = read_samples(&folder.path("a.wav"));
    let (_, theirs) = read_samples(program.with_extension("wav").to_str().unwrap());
    assert!(ours.len() > theirs.len() / 2, "only {} samples", ours.len());
    assert!(ours == theirs[..ours.len()], "the samples differ");
}

/// AdPlug emulates the later OPL3, and has no filters, so levels are compared and not samples.
#[test]
#[ignore = "needs adplay"]
fn adplay_plays_an_exported_vgm_at_our_length_and_levels() {
    /// Our card's gain at the default volume: 3.5 times a quarter.
    const OUR_GAIN_DB: f64 = -1.2;
    let folder = Scratch::new();
    let [vgm, our_wav, their_wav] =
        ["a.vgm", "ours.wav", "theirs.wav"].map(|name| folder.path(name));
    succeed(&["music", "night-train", "--vgm", &vgm, "--wav", &our_wav]);
    let options = [
        "-e", "nuked", "-O", "disk", "-d", &their_wav, "-f", "48000", "--16bit", "--stereo",
        "--once", &vgm,
    ];
    Command::new("adplay").args(options).output().unwrap();

    let ours = read_wav(&our_wav);
    let (_, both_sides) = read_samples(&their_wav);
    let theirs: Vec<f64> =
        both_sides.iter().step_by(2).map(|&left| f64::from(left) / 32_768.0).collect();
    let ratio = theirs.len() as f64 / ours.len() as f64;
    assert!((ratio - 1.0).abs() < 0.01, "adplay's is {ratio} times as long");
    for (window, (ours, theirs)) in
        ours.chunks_exact(2 * RATE).zip(theirs.chunks_exact(2 * RATE)).enumerate()
    {
        let difference = level(ours) - OUR_GAIN_DB - level(theirs);
        assert!(difference.abs() < 2.0, "{difference} dB apart after {} s", 2 * window);
    }
}
