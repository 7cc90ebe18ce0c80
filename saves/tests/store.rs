//! The promises about stored files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use retrace_saves::{Body, Cause, FormatError, Kind, Store, Stored, decode, encode};
use serde::{Deserialize, Serialize};

const NAME: &str = "GAME.HS";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Names(Vec<String>);

impl Stored for Names {
    const KIND: Kind = Kind(*b"NAMELIST");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 1 << 20;

    fn validate(&self) -> Result<(), String> {
        if self.0.iter().any(String::is_empty) { Err("an empty name".into()) } else { Ok(()) }
    }
}

/// Version 2 of the format of `Names`, which keeps only how many there were.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Count(u64);

impl Stored for Count {
    const KIND: Kind = Names::KIND;
    const VERSION: u16 = 2;
    const LIMIT_BYTES: usize = 64;

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }

    fn migrate(_: u16, body: Body<'_>) -> Result<Self, FormatError> {
        Ok(Self(body.decode::<Names>()?.0.len() as u64))
    }
}

fn names(name: &str, count: usize) -> Names {
    Names(vec![name.to_owned(); count])
}

/// A file of `Names`, version 1, with this body and a right checksum.
fn with_body(body: &[u8]) -> Vec<u8> {
    let bytes = [b"RETRACE\x1ANAMELIST\x01\x00", body].concat();
    [&bytes[..], &crc32fast::hash(&bytes).to_le_bytes()].concat()
}

#[test]
fn the_layout_is_magic_kind_version_body_and_checksum() {
    // The body is one name, of two bytes.
    assert_eq!(encode(&names("Al", 1)).unwrap(), with_body(b"\x01\x02Al"));
}

#[test]
fn a_file_cut_anywhere_or_with_any_byte_changed_is_reported_and_kept() {
    let whole = encode(&names("Ada", 3)).unwrap();
    let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
    let changed = (0..whole.len() * 8).map(|bit| {
        let mut bytes = whole.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::at(folder.path());
    for (number, bytes) in cut.chain(changed).enumerate() {
        fs::write(folder.path().join(NAME), &bytes).unwrap();
        assert!(matches!(store.load::<Names>(NAME).unwrap_err().cause, Cause::SetAside(..)));
        assert_eq!(
            fs::read(folder.path().join(format!("{NAME}.BAD{}", number + 1))).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_newer_file_stays_in_place_while_the_run_goes_on_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    Store::at(folder.path()).save(NAME, &Count(7)).unwrap();
    let mut store = Store::at(folder.path());
    for _ in 0..2 {
        let cause = store.save(NAME, &names("Ada", 1)).unwrap_err().cause;
        assert!(matches!(cause, Cause::Format(FormatError::Newer(2))));
    }
    assert_eq!(store.load(NAME).unwrap(), Some(names("Ada", 1)));
    assert!(store.remove::<Names>(NAME).is_err());
    assert_eq!(Store::at(folder.path()).load(NAME).unwrap(), Some(Count(7)));
}

#[test]
fn an_older_version_is_migrated() {
    assert_eq!(decode(&encode(&names("Ada", 3)).unwrap()), Ok(Count(3)));
}

#[test]
fn limits_and_validation_hold_in_both_directions() {
    assert_eq!(encode(&names("Ada", 1 << 20)), Err(FormatError::TooLarge(1 << 20)));
    assert!(matches!(encode(&names("", 1)), Err(FormatError::Invalid(_))));
    // The bodies are: one empty name, a name that claims 2^60 - 1 bytes (FDh starts a 64-bit
    // length), no names and then a stray byte, and one that is too large.
    assert!(matches!(decode::<Names>(&with_body(b"\x01\x00")), Err(FormatError::Invalid(_))));
    assert_eq!(
        decode::<Names>(&with_body(b"\x01\xFD\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x0F")),
        Err(FormatError::Damaged)
    );
    assert_eq!(decode::<Names>(&with_body(b"\x00\x00")), Err(FormatError::Damaged));
    assert_eq!(decode::<Names>(&with_body(&[0; 1 << 20])), Err(FormatError::TooLarge(1 << 20)));
}

#[test]
fn a_folder_that_cannot_be_written_keeps_values_for_the_run() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::at(file.path().join("folder"));
    assert!(matches!(store.save(NAME, &Count(1)).unwrap_err().cause, Cause::Write(_)));
    assert_eq!(store.load(NAME).unwrap(), Some(Count(1)));
    assert_eq!(store.names(), [NAME]);
}

#[test]
fn a_name_cannot_leave_the_folder() {
    let outer = tempfile::tempdir().unwrap();
    assert!(Store::at(outer.path().join("inner")).save("../OUT", &Count(1)).is_err());
    assert!(!outer.path().join("OUT").exists());
}

#[test]
fn copies_that_update_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let add_one = |old: Option<Count>| Count(old.map_or(1, |count| count.0 + 1));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..20).for_each(|_| Store::at(folder.path()).update(NAME, add_one).unwrap())
            });
        }
    });
    // Four threads added 20 each.
    assert_eq!(Store::at(folder.path()).load(NAME).unwrap(), Some(Count(80)));
}

#[test]
fn a_copy_that_stopped_with_the_lock_does_not_undo_what_was_written_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let mut other = Store::at(folder.path());
    // On the first try, another copy waits in vain for the lock and then writes 10.
    let add_one_slowly = |old: Option<Count>| {
        if old.is_none() {
            other.save(NAME, &Count(10)).unwrap();
        }
        Some(Count(old.map_or(1, |count| count.0 + 1)))
    };
    Store::at(folder.path()).revise(NAME, add_one_slowly).unwrap();
    assert!(other.has_missed_lock());
    assert_eq!(other.load(NAME).unwrap(), Some(Count(11)));
}

/// The test runs itself as the writer, and kills that at a range of moments.
#[test]
fn a_writer_killed_at_any_moment_leaves_a_whole_file() {
    const WRITER_FOLDER: &str = "RETRACE_SAVES_WRITER_FOLDER";
    let versions = [names("old", 100_000), names("newer", 100_000)];
    if let Some(folder) = std::env::var_os(WRITER_FOLDER) {
        for version in versions.iter().cycle().take(10_000) {
            Store::at(&folder).save(NAME, version).unwrap();
            println!("saved");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    for round in 0..20 {
        let mut writer = Command::new(std::env::current_exe().unwrap());
        writer
            .args(["a_writer_killed", "--nocapture"])
            .env(WRITER_FOLDER, folder.path())
            .stdout(Stdio::piped());
        let mut writer = writer.spawn().unwrap();
        let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        std::thread::sleep(Duration::from_micros(900 * round));
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!(versions.contains(&Store::at(folder.path()).load(NAME).unwrap().unwrap()));
    }
}
