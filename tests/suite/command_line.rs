//! The commands, flags and script lines, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::sound::{RATE, measure, read_wav};
use crate::support::{Player, Scratch, retrace, run};

fn state(args: &[&str], script: impl AsRef<[u8]>) -> Value {
    let ran = run(&[args, &["--script", "-"]].concat(), script);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    serde_json::from_str(ran.out.lines().last().unwrap()).unwrap()
}

#[test]
fn slash_f_goes_before_or_after_the_command_and_slash_question_is_help() {
    for args in [["/f", "tetris"], ["tetris", "/F"], ["tetris", "-f"], ["--no-fade", "tetris"]] {
        assert_eq!(state(&args, "key Enter\nstate")["screen"], "menu");
    }
    assert_eq!(state(&["tetris", "/f", "--fade"], "key Enter\nstate")["screen"], "title");
    assert!(run(&["/?"], "").out.contains("Usage: retrace"));
}

#[test]
fn a_state_line_has_the_documented_fields() {
    let state = state(&["tetris", "--play", "/f"], "wait 3\nstick 0 -1\nstate");
    assert_eq!(
        [&state["frame"], &state["program"], &state["screen"], &state["stick"]],
        [&json!(3), &json!("tetris"), &json!("play"), &json!([0, -127])]
    );
    assert_eq!(
        (state["game"]["well"][19].as_str(), state["game"]["piece"].as_array().map(Vec::len)),
        (Some(".........."), Some(4))
    );
}

#[test]
fn a_script_reads_alike_however_it_was_saved() {
    let clean = state(&["tetris", "--play", "/f"], "key Left\nwait 9\nstate\n");
    let untidy = "\u{FEFF}# A title\r\n\r\n  KEY left \r\twait\t9\r\nState\r\n\x1A";
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        [untidy.as_bytes(), &utf16]
            .iter()
            .all(|script| state(&["tetris", "--play", "/f"], script) == clean)
    );
}

#[test]
fn failures_are_one_message_with_status_1_and_wrong_arguments_2() {
    let failures: [(&[&str], &str, &str); 6] = [
        (
            &["--script", "-"],
            "wait 1\n\nkey \x1B[31m",
            "standard input, line 3: there is no key called \"?[31m\"",
        ),
        (&["--script", "-"], "stick 2 0", "not a number from -1 to 1"),
        (&["--script", "/no/such/script"], "", "/no/such/script"),
        (&["beep", "CDH"], "", "at character 3"),
        (&["beep"], "", "--wav"),
        (&["tetris"], "", "--script"),
    ];
    for (args, input, cause) in failures {
        let ran = run(args, input);
        assert!(
            ran.status == 1 && ran.err.lines().count() == 1 && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
    for args in [&["tetris", "--level", "10"][..], &["--size", "0x0"], &["/x"]] {
        assert_eq!(run(args, "").status, 2);
    }
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_is_no_failure() {
    let mut child = retrace()
        .args(["--script", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "state").unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .contains("launcher")
    );
    writeln!(input, "state").unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_shot_is_video_memory_and_the_dac_and_a_script_always_sounds_the_same() {
    let folder = Scratch::new();
    for name in ["a.wav", "b.wav"] {
        state(
            &["tetris", "/f", "--wav", &folder.path(name)],
            format!("wait 70\nshot {}\nstate", folder.path("a.png")),
        );
    }
    let samples = read_wav(&folder.path("a.wav"));
    assert!(
        samples.len() == 47_940
            && samples.iter().any(|sample| *sample > 0.1)
            && folder.read("a.wav") == folder.read("b.wav")
    );
    let mut png =
        png::Decoder::new(std::io::Cursor::new(folder.read("a.png"))).read_info().unwrap();
    let (mut pixels, mut twin) = (vec![0; 64_000], Player::new("tetris"));
    png.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, twin.run("wait 70").vga().memory.bytes());
    assert_eq!(
        png.info().palette.as_deref().unwrap(),
        retrace::ui::screenshot::colour_table(twin.vga())
    );
}

#[test]
fn a_3_khz_beep_is_in_tune_and_70_db_clean() {
    let folder = Scratch::new();
    assert_eq!(run(&["beep", "T32 O5 L1 G", "--wav", &folder.path("g.wav")], "").status, 0);
    let (pitch, off_harmonic_db) = measure(&read_wav(&folder.path("g.wav"))[RATE..5 * RATE]);
    println!("{pitch} Hz, {off_harmonic_db:.1} dB");
    assert!((pitch / (1_193_182.0 / 380.0) - 1.0).abs() < 0.0005 && off_harmonic_db < -70.0);
}

#[test]
fn scores_prints_the_tables_and_their_folder() {
    let folder = Scratch::new();
    Player::keeping(&folder, "cotris --play").lose().run("key K; type \"Zoë\"; key Enter");
    let text = run(&["scores", "--data-dir", &folder.path("")], "").out;
    assert!(text.contains(" 1. \"Zoë\"") && text.contains(&folder.path("")));
    let all: Value =
        serde_json::from_str(&run(&["scores", "--json", "--data-dir", &folder.path("")], "").out)
            .unwrap();
    assert_eq!(
        (&all["cotris"]["hall-of-fame"][0]["name"], &all["tetris"]["b"]),
        (&json!("\"Zoë\""), &json!([]))
    );
}

#[test]
fn p18_a_foreign_file_is_set_aside_the_player_is_told_and_play_goes_on() {
    let folder = Scratch::new();
    folder.file("TETRIS.HS", "1994");
    let ran = run(
        &["tetris", "--play", "/f", "--script", "-", "--data-dir", &folder.path("")],
        "key Space\nstate",
    );
    assert!(
        ran.status == 0
            && ran.err.contains("TETRIS.HS.BAD1")
            && ran.out.contains("set aside")
            && ran.out.contains("\"pieces\":1")
    );
    assert_eq!(folder.read("TETRIS.HS.BAD1"), b"1994");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning() {
    let folder = Scratch::new();
    let ran = run(
        &["cotris", "--play", "/f", "--script", "-", "--data-dir", &folder.file("file", "")],
        "key F2\nkey F3\nkey Space\nstate",
    );
    assert!(
        ran.status == 0 && ran.err.lines().count() == 1 && ran.out.contains("\"pieces\":1"),
        "{}",
        ran.err
    );
}

#[test]
fn an_output_never_costs_an_input() {
    let folder = Scratch::new();
    let (script, replay) = (folder.file("play.txt", "key Space"), folder.path("game.rpl"));
    run(&["tetris", "--play", "--script", &script, "--record", &replay], "");
    let (book, before) = (folder.file("HINTS.TXT", "[0]\nA hint."), folder.read("game.rpl"));
    for args in [
        &["tetris", "--script", &script, "--wav", &script][..],
        &["replay", &replay, "--gif", &replay],
        &["hints", "pack", &book, "-o", &book],
    ] {
        let ran = run(args, "");
        assert!(ran.status == 1 && ran.err.contains("would be overwritten"), "{}", ran.err);
    }
    assert_eq!((folder.read("play.txt"), folder.read("game.rpl")), (b"key Space".into(), before));
    let game = folder.file("game.dat", crate::support::PLAIN_GAME);
    assert_eq!(run(&["dat", "convert", &game, "--to", "fixed", "-o", &game], "").status, 0);
    assert_eq!(folder.read("game.dat.bak"), crate::support::PLAIN_GAME.as_bytes());
}
