//! An import of a zip that means harm, or onto a disk that fails.

use std::io::{Cursor, Write};

use proptest::proptest;
use retrace::settings::DataStore;
use retrace::transfer::{self, safe_name};
use retrace_saves::failures;
use zip::write::SimpleFileOptions;

use super::{Files, files_in, holding, import, sample, store_at, zipped};
use crate::support::{Scratch, assert_contains, seeded};

/// A zip of so many small files, each of which claims to have `stated_size` bytes.
fn lying_zip(count: usize, stated_size: u32) -> Vec<u8> {
    const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
    const SIZE_OFFSET: usize = 24;
    let files = (0..count).map(|number| (format!("LOG{number}.TXT"), vec![b'x'; 1000])).collect();
    let mut zip = zipped(&files);
    for start in 0..zip.len() {
        if zip[start..].starts_with(DIRECTORY_ENTRY) {
            zip[start + SIZE_OFFSET..][..4].copy_from_slice(&stated_size.to_le_bytes());
        }
    }
    zip
}

fn refusal(zip: &[u8]) -> String {
    format!("{:#}", transfer::unpack(zip).err().expect("the zip is refused"))
}

#[test]
fn no_name_leads_out_of_the_folder_or_to_a_device() {
    let replay = &sample("v1")["TETRIS.RPL"];
    let paths =
        ["../../up.rpl", "..\\back.rpl", "C:drive.rpl", "con.rpl", "a\x1B[2J.rpl", "Zoë.rpl"];
    for path in paths {
        let folder = Scratch::new();
        let store = store_at(&folder.path("data"));
        import(&zipped(&Files::from([(path.to_owned(), replay.clone())])), &store);
        let wanted = ["UP.RPL", "BACK.RPL", "C_DRIVE.RPL", "_CON.RPL", "A__2J.RPL", "ZOE.RPL"];
        let name = store.names().concat();
        assert!(wanted.contains(&name.as_str()), "{path:?} became {name:?}");
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1, "{path:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_safe_name_is_plain(name in "[a-c./\\\\: ~\u{0}é\u{202E}-]{0,200}") {
        let safe = safe_name(&name);
        assert!(safe.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-~".contains(&byte)), "{safe}");
        assert!(!safe.starts_with(['.', '-']), "{safe}");
        assert!(!safe.ends_with('.'), "{safe}");
        assert!(safe.len() < 150, "{safe}");
    }
}

#[test]
fn a_bomb_is_refused_by_its_stated_size_or_by_passing_it() {
    assert_contains(&refusal(&lying_zip(5, 60 << 20)), "limit of 256 MB");
    assert_contains(&refusal(&lying_zip(1, 10)), "\"LOG0.TXT\" is damaged");
}

#[test]
fn too_many_files_are_refused() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let unpacked = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for number in 0..=20_000 {
        zip.start_file(number.to_string(), unpacked).unwrap();
    }
    assert_contains(&refusal(&zip.finish().unwrap().into_inner()), "more than 20000 files");
}

#[test]
fn links_and_damaged_and_oversize_files_are_left_out_by_name() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("LOG0001.TXT", "../diary.txt", SimpleFileOptions::default()).unwrap();
    zip.start_file("TETRIS.HS", SimpleFileOptions::default()).unwrap();
    zip.write_all(&sample("v1")["TETRIS.HS"][..30]).unwrap();
    let store = DataStore::in_memory();
    let details = import(&zip.finish().unwrap().into_inner(), &store).details();
    let wanted = [
        "\"LOG0001.TXT\" was left out: it is a link.",
        "\"TETRIS.HS\" was left out: it is damaged.",
    ];
    assert_eq!(details, wanted);
    assert_contains(&import(&lying_zip(1, 65 << 20), &store).details()[0], "limit of 64 MB");
    assert_eq!(store.names(), [""; 0]);
}

#[test]
fn a_disk_that_fails_at_any_step_loses_nothing() {
    let ours = sample("v1");
    let theirs = zipped(&sample("blocks-v2"));
    let folder = Scratch::new();
    let store = store_at(&folder.path(""));
    import(&transfer::export(&holding(&ours)).unwrap().zip, &store);
    // Each attempt gets a little further than the last, until one succeeds.
    for failing_step in 0.. {
        let mut steps = 0;
        let fails = move |_| {
            steps += 1;
            steps > failing_step
        };
        let contents = transfer::unpack(&theirs).unwrap();
        let outcome = failures::inject(fails, || transfer::import(contents, &store));
        let left = files_in(&store);
        for (name, bytes) in &ours {
            assert!(left.values().any(|kept| kept == bytes), "step {failing_step} lost {name}");
        }
        match outcome {
            Ok(_) => return assert!(failing_step > 0, "no step failed"),
            Err(error) => assert_contains(&error.to_string(), "import again"),
        }
    }
}
