//! What the tests share.

#[cfg(target_os = "linux")]
pub mod modems;
mod placement;
mod player;
pub mod relay;
pub mod sound;
pub mod stranger;
pub mod telephone;
pub mod virtual_pad;
pub mod wires;
pub mod x11;

use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

pub use player::Player;
use proptest::test_runner::{Config, RngSeed};
use retrace::files::Encoding;

/// A path in the folder of other people's files, which the project does not ship.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("RETRACE_CORPUS").expect("RETRACE_CORPUS must name the corpus"))
        .join(path)
}

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1994), failure_persistence: None, ..Config::default() }
}

/// The real binary, cut off from the user's own data. On Linux it has no display or sound card either.
pub fn retrace() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retrace"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "RETRACE_DATA_DIR", "RETRACE_LOG"] {
        command.env_remove(variable);
    }
    // The usual data folder is found through these, on Linux, macOS and Windows.
    for variable in ["XDG_DATA_HOME", "HOME", "APPDATA"] {
        command.env(variable, env!("CARGO_TARGET_TMPDIR"));
    }
    command.env("ALSA_CONFIG_PATH", "/dev/null");
    command
}

/// A port on 127.0.0.1 that nothing was using a moment ago.
pub fn free_port() -> u16 {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port()
}

/// How a run of the real binary ended, and what it printed.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs the real binary with this standard input.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = retrace()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let Output { status, stdout, stderr } = std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: status.code().unwrap(),
        out: String::from_utf8(stdout).unwrap(),
        err: String::from_utf8(stderr).unwrap(),
    }
}

/// A folder that lasts as long as a test. Its name has a space and an accent, as users' folders do.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("données ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file and returns its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}

/// A small database with every section, every travel condition and no rules of its own. It is an
/// adventure in the classic format of numbered sections.
pub const PLAIN_GAME: &str = include_str!("../../samples/plain.dat");

/// What the real binary prints for commands with `|` between them, in a pipe.
pub fn converse(folder: &Scratch, args: &[&str], commands: &str) -> String {
    let data = folder.path("data");
    let usual_args = ["adventure", "--text", "--seed", "1", "--data-dir", &data];
    let ran = run(&[&usual_args, args].concat(), commands.replace('|', "\n"));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

/// The answer to the last of those commands, on one line.
pub fn last_answer(folder: &Scratch, args: &[&str], commands: &str) -> String {
    let conversation = converse(folder, args, commands);
    let last_turn = conversation.rsplit("\n> ").next().unwrap();
    let (_command, answer) = last_turn.split_once('\n').unwrap();
    answer.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` with spaces up to the next tab stop in place of each tab.
fn expand_tabs(text: &str) -> String {
    const TAB_WIDTH: usize = 8;
    let mut expanded = String::new();
    for line in text.lines() {
        let mut column = 0;
        for character in line.chars() {
            if character == '\t' {
                let spaces = TAB_WIDTH - column % TAB_WIDTH;
                expanded += &" ".repeat(spaces);
                column += spaces;
            } else {
                expanded.push(character);
                column += 1;
            }
        }
        expanded.push('\n');
    }
    expanded
}

/// A text as people and their editors might have saved it, with a name for each form.
pub fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let with_mark = format!("\u{FEFF}{text}");
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", with_mark.clone().into()),
        ("UTF-16", Encoding::UTF_16LE.encode(&with_mark)),
        ("end-of-file byte", format!("{text}\x1A").into()),
        ("CP437", Encoding::Cp437.encode(text)),
        ("Latin-1", Encoding::WINDOWS_1252.encode(text)),
        ("double spacing", text.replace('\n', "\n\n").into()),
        // A line of -1 ends each section of an adventure's database.
        ("blank lines", text.replace("-1\n", "-1\n\n\n").into()),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("expanded tabs", expand_tabs(text).into()),
        ("title", format!("My cave, 2nd edition\n\n{text}").into()),
        ("no final newline", text.trim_end().into()),
    ]
}

#[track_caller]
pub fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "there is no {wanted:?} in:\n{text}");
}
