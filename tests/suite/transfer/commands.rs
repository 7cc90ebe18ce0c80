//! `retrace export` and `retrace import`, and the zips that they read.

use super::{Files, SAMPLES, files_in, import, sample, store_at, zipped};
use crate::support::{Run, Scratch, assert_contains, run};
use retrace::settings::DataStore;

fn with_data(command: &str, file: &str, data: &str) -> Run {
    run(&[command, file, "--data-dir", data], "")
}

#[test]
fn an_export_carries_every_file_to_an_empty_folder() {
    for name in ["v1", "blocks-v2", "sound"] {
        let folder = Scratch::new();
        let zip = folder.path("all.zip");
        let count = sample(name).len();
        let exported = with_data("export", &zip, &format!("{SAMPLES}/{name}"));
        assert_eq!(exported.out, format!("Exported {count} files to {zip}.\n"));
        let imported = with_data("import", &zip, &folder.path("data"));
        assert_eq!(imported.out, format!("Import: {count} files added.\n"));
        assert!(files_in(&store_at(&folder.path("data"))) == sample(name), "{name} differs");
        let again = with_data("import", &zip, &folder.path("data"));
        assert_eq!(again.out, format!("Import: {count} files already here.\n"));
    }
}

#[test]
fn the_frozen_export_opens_whole() {
    let store = DataStore::in_memory();
    import(&std::fs::read(format!("{SAMPLES}/export/v1.zip")).unwrap(), &store);
    assert!(files_in(&store) == sample("v1"));
}

#[test]
fn a_folder_that_was_zipped_by_hand_gives_the_same_as_an_export() {
    for prefix in ["retrace/", "Users\\Zoë\\AppData\\retrace\\", "./"] {
        let mut files = Files::new();
        for (name, bytes) in sample("v1") {
            files.insert(format!("__MACOSX/retrace/._{name}"), b"resource fork".to_vec());
            files.insert(format!("{prefix}{}", name.to_lowercase()), bytes);
        }
        files.insert(format!("{prefix}.lock"), Vec::new());
        files.insert(format!("{prefix}Thumbs.db"), b"thumbs".to_vec());
        let store = DataStore::in_memory();
        let summary = import(&zipped(&files), &store);
        assert!(files_in(&store) == sample("v1"), "{prefix}");
        assert_contains(&summary.headline(), "1 file left out");
    }
}

#[test]
fn an_export_leaves_out_other_files_and_says_so() {
    let folder = Scratch::new();
    folder.file("LOG0001.TXT", "play");
    folder.file("diary.txt", "private");
    let exported = with_data("export", &folder.path("all.zip"), &folder.path(""));
    assert_contains(&exported.out, "Exported 1 file to");
    assert_contains(&exported.out, "\"diary.txt\" was left out");
}

#[test]
fn an_export_replaces_no_file_of_another_kind() {
    let folder = Scratch::new();
    let diary = folder.file("diary.txt", "private");
    assert_eq!(with_data("export", &diary, &folder.path("data")).status, 1);
    assert_eq!(folder.read("diary.txt"), b"private");
}

#[test]
fn what_is_no_export_is_refused_with_the_cause() {
    let folder = Scratch::new();
    let whole = zipped(&sample("v1"));
    let mut scores = sample("v1").remove("TETRIS.HS").unwrap();
    scores.pop();
    let only_damaged = Files::from([("TETRIS.HS".to_owned(), scores)]);
    let cases = [
        (zipped(&only_damaged), "was left out: it is damaged"),
        (b"hello".to_vec(), "is no zip file"),
        (whole[..whole.len() / 2].to_vec(), "the archive is damaged"),
        (zipped(&sample("shed")), "adventure --install"),
    ];
    for (bytes, cause) in cases {
        let ran = with_data("import", &folder.file("x.zip", bytes), &folder.path("data"));
        assert_eq!(ran.status, 1, "{cause}");
        assert_contains(&ran.err, cause);
        assert!(!folder.has("data"), "{cause}");
    }
}
