//! The promises of the atomic writer.

#[cfg(unix)]
use std::fs;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use retrace_saves::Replacement;

fn replace(path: &Path) -> io::Result<()> {
    let mut replacement = Replacement::begin(path)?;
    replacement.write_all(b"new")?;
    replacement.commit()
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    file.as_file().set_permissions(permissions).unwrap();
    assert_eq!(replace(file.path()).unwrap_err().to_string(), "it is read-only");
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_is_followed_and_the_file_has_the_usual_mode() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::os::unix::fs::symlink("target", path("link")).unwrap();
    replace(&path("link")).unwrap();
    assert!(path("link").is_symlink());
    assert_eq!(fs::read(path("target")).unwrap(), b"new");
    let usual = File::create(path("usual")).unwrap().metadata().unwrap().permissions();
    assert_eq!(path("target").metadata().unwrap().permissions(), usual);
}

#[test]
fn old_temporary_files_are_cleared_and_nothing_else_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    // Each file's name, its date, and whether it must stay. The second is named as the first
    // release named its temporary files, and the last as a person might name a copy.
    let cases = [
        (".retrace-aB3dE6.tmp", SystemTime::UNIX_EPOCH, false),
        (".TETRIS.HS.aB3dE6", SystemTime::UNIX_EPOCH, false),
        (".retrace-young1.tmp", SystemTime::now(), true),
        (".TETRIS.HS.backup", SystemTime::UNIX_EPOCH, true),
    ];
    for (name, modified, _) in cases {
        File::create(path(name)).unwrap().set_modified(modified).unwrap();
    }
    replace(&path("OTHER")).unwrap();
    for (name, _, stays) in cases {
        assert_eq!(path(name).exists(), stays, "{name}");
    }
}
