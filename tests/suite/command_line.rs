//! The commands, flags and script lines, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::sound::{RATE, measure, read_wav};
use crate::support::{PLAIN_GAME, Player, Scratch, retrace, run};

/// The last `state` line of a script, which must run without a fault.
fn state(args: &[&str], script: impl AsRef<[u8]>) -> Value {
    let ran = run(&[args, &["--script", "-"]].concat(), script);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    serde_json::from_str(ran.out.lines().last().unwrap()).unwrap()
}

/// The run must fail with status 1, and one line that contains `cause`.
fn assert_fails(args: &[&str], input: &str, cause: &str) {
    let ran = run(args, input);
    assert_eq!(ran.status, 1, "{args:?}: {}", ran.err);
    assert_eq!(ran.err.lines().count(), 1, "{args:?}: {}", ran.err);
    assert!(ran.err.contains(cause), "{args:?}: {}", ran.err);
}

#[test]
fn slash_f_goes_before_or_after_the_command_and_the_last_word_on_fades_counts() {
    for args in [["/f", "tetris"], ["tetris", "/F"], ["tetris", "-f"], ["--no-fade", "tetris"]] {
        assert_eq!(state(&args, "key Enter\nstate")["screen"], "menu", "{args:?}");
    }
    assert_eq!(state(&["tetris", "/f", "--fade"], "key Enter\nstate")["screen"], "title");
}

#[test]
fn slash_question_mark_is_help() {
    let help = run(&["/?"], "").out;
    assert!(help.contains("Usage: retrace"), "{help}");
}

#[test]
fn a_state_line_has_the_documented_fields() {
    let state = state(&["tetris", "--play", "/f"], "wait 3\nstick 0 -1\nstate");
    assert_eq!(state["frame"], 3);
    assert_eq!(state["program"], "tetris");
    assert_eq!(state["screen"], "play");
    assert_eq!(state["stick"], json!([0, -127]));
    assert_eq!(state["game"]["well"][19], "..........");
    assert_eq!(state["game"]["piece"].as_array().unwrap().len(), 4);
}

#[test]
fn a_script_reads_alike_however_it_was_saved() {
    let args = ["tetris", "--play", "/f"];
    let clean = state(&args, "key Left\nwait 9\nstate\n");
    let untidy = "\u{FEFF}# A title\r\n\r\n  KEY left \r\twait\t9\r\nState\r\n\x1A";
    let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(state(&args, untidy), clean, "UTF-8");
    assert_eq!(state(&args, utf16), clean, "UTF-16");
}

#[test]
fn a_failure_is_one_message_with_status_1() {
    let from_input = ["--script", "-"];
    let no_such_key = "standard input, line 3: there is no key called \"?[31m\"";
    assert_fails(&from_input, "wait 1\n\nkey \x1B[31m", no_such_key);
    assert_fails(&from_input, "stick 2 0", "not a number from -1 to 1");
    assert_fails(&["--script", "/no/such/script"], "", "/no/such/script");
    assert_fails(&["beep", "CDH"], "", "at character 3");
}

/// On other systems a test cannot take the display and the sound card away.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_sound_card_the_message_says_what_would_work() {
    assert_fails(&["beep"], "", "--wav");
    assert_fails(&["tetris"], "", "--script");
}

#[test]
fn wrong_arguments_are_status_2() {
    for args in [&["tetris", "--level", "20"][..], &["--size", "0x0"], &["/x"]] {
        assert_eq!(run(args, "").status, 2, "{args:?}");
    }
}

#[test]
fn the_tests_never_use_the_players_own_data_folder() {
    let scores = run(&["scores"], "").out;
    assert!(scores.contains(env!("CARGO_TARGET_TMPDIR")), "{scores}");
}

#[test]
fn the_data_folder_is_named_by_the_option_or_else_by_the_variable() {
    let folder = Scratch::new();
    let scores_with = |args: &[&str]| {
        let mut command = retrace();
        command.env("RETRACE_DATA_DIR", folder.path("variable")).arg("scores").args(args);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let scores = scores_with(&[]);
    assert!(scores.contains(&folder.path("variable")), "{scores}");
    let scores = scores_with(&["--data-dir", &folder.path("option")]);
    assert!(scores.contains(&folder.path("option")), "{scores}");
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_is_no_failure() {
    let mut command = retrace();
    command.args(["--script", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());

    writeln!(input, "state").unwrap();
    let mut answer = String::new();
    output.read_line(&mut answer).unwrap();
    assert!(answer.contains("launcher"), "{answer}");

    drop(output);
    writeln!(input, "state").unwrap();
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn dat_picture_writes_its_picture_even_if_its_output_is_a_closed_pipe() {
    let folder = Scratch::new();
    let source = folder.file("SCENES.TXT", "scene a\n  if dark\n    fill ff0000\n  end\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);

    let mut command = retrace();
    command.args(["dat", "picture", &source, "a", "-o", &folder.path("a.png")]).stdout(writer);
    assert_eq!(command.status().unwrap().code(), Some(0));
    assert!(folder.has("a.png"), "the picture was lost");
}

#[test]
fn a_script_always_sounds_the_same() {
    /// 70 frames, at 70.086 a second.
    const SAMPLES: usize = 47_940;
    let folder = Scratch::new();
    for name in ["a.wav", "b.wav"] {
        state(&["tetris", "/f", "--wav", &folder.path(name)], "wait 70\nstate");
    }
    let samples = read_wav(&folder.path("a.wav"));
    assert_eq!(samples.len(), SAMPLES);
    assert!(samples.iter().any(|&sample| sample > 0.1), "the title is silent");
    assert!(folder.read("a.wav") == folder.read("b.wav"), "the two runs differ");
}

#[test]
fn a_shot_is_video_memory_and_the_dac() {
    let folder = Scratch::new();
    state(&["tetris", "/f"], format!("wait 70\nshot {}\nstate", folder.path("a.png")));
    let mut twin = Player::new("tetris");
    let vga = twin.run("wait 70").vga();

    let file = std::io::Cursor::new(folder.read("a.png"));
    let mut png = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; vga.memory.bytes().len()];
    png.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, vga.memory.bytes());
    assert_eq!(png.info().palette.as_deref().unwrap(), retrace::ui::screenshot::colour_table(vga));
}

#[test]
fn a_3_khz_beep_is_in_tune_and_70_db_clean() {
    /// The timer's clock, over the divisor that is nearest to this G.
    const PITCH_HZ: f64 = 1_193_182.0 / 380.0;
    let folder = Scratch::new();
    assert_eq!(run(&["beep", "T32 O5 L1 G", "--wav", &folder.path("g.wav")], "").status, 0);
    let (pitch, off_harmonic_db) = measure(&read_wav(&folder.path("g.wav"))[RATE..5 * RATE]);
    println!("{pitch} Hz, {off_harmonic_db:.1} dB");
    assert!((pitch / PITCH_HZ - 1.0).abs() < 0.0005, "out of tune");
    assert!(off_harmonic_db < -70.0, "not clean");
}

#[test]
fn scores_prints_the_tables_and_their_folder() {
    let folder = Scratch::new();
    let data = folder.path("");
    Player::keeping(&folder, "cotris --play").lose().run("key K; type \"Zoë\"; key Enter");

    let text = run(&["scores", "--data-dir", &data], "").out;
    assert!(text.contains(" 1. \"Zoë\""), "{text}");
    assert!(text.contains(&data), "{text}");

    let json = run(&["scores", "--json", "--data-dir", &data], "").out;
    let tables: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(tables["cotris"]["hall-of-fame"][0]["name"], "\"Zoë\"");
    assert_eq!(tables["tetris"]["b"], json!([]));
}

#[test]
fn a_foreign_file_is_set_aside_the_player_is_told_and_play_goes_on() {
    let folder = Scratch::new();
    folder.file("TETRIS.HS", "1994");
    let args = ["tetris", "--play", "/f", "--script", "-", "--data-dir", &folder.path("")];
    let ran = run(&args, "key Space\nstate");
    assert_eq!(ran.status, 0);
    assert!(ran.err.contains("TETRIS.HS.BAD1"), "{}", ran.err);
    assert!(ran.out.contains("set aside"), "{}", ran.out);
    assert!(ran.out.contains("\"pieces\":1"), "{}", ran.out);
    assert_eq!(folder.read("TETRIS.HS.BAD1"), b"1994");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning() {
    let folder = Scratch::new();
    let not_a_folder = folder.file("file", "");
    let args = ["cotris", "--play", "/f", "--script", "-", "--data-dir", &not_a_folder];
    let ran = run(&args, "key F2\nkey F3\nkey Space\nstate");
    assert_eq!(ran.status, 0);
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    assert!(ran.out.contains("\"pieces\":1"), "{}", ran.out);
}

#[test]
fn an_output_never_costs_an_input() {
    let folder = Scratch::new();
    let script = folder.file("play.txt", "key Space");
    let book = folder.file("HINTS.TXT", "[0]\nA hint.");
    let replay = folder.path("game.rpl");
    run(&["tetris", "--play", "--script", &script, "--record", &replay], "");
    let contents = || ["play.txt", "HINTS.TXT", "game.rpl"].map(|name| folder.read(name));
    let before = contents();

    let refusal = "would be overwritten";
    assert_fails(&["tetris", "--script", &script, "--wav", &script], "", refusal);
    assert_fails(&["replay", &replay, "--gif", &replay], "", refusal);
    assert_fails(&["hints", "pack", &book, "-o", &book], "", refusal);
    assert_eq!(contents(), before);
}

#[test]
fn a_database_that_is_converted_in_place_is_kept_as_a_backup() {
    let folder = Scratch::new();
    let game = folder.file("game.dat", PLAIN_GAME);
    assert_eq!(run(&["dat", "convert", &game, "--to", "fixed", "-o", &game], "").status, 0);
    assert_eq!(folder.read("game.dat.bak"), PLAIN_GAME.as_bytes());
}
