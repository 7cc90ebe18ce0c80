//! The atomic writer: a new file is made beside the old one, and takes its name when complete.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failures::{self, Step};
use crate::leftovers;

/// The most symbolic links in a chain, as in Linux. A longer chain is taken for a loop.
const MOST_LINKS: usize = 40;

/// The new content of a file. The old file is untouched until [`commit`](Self::commit), and stays
/// if this is dropped first.
#[derive(Debug)]
pub struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// Starts to create or replace the file at `path`. A link is followed, and stays a link.
    ///
    /// # Errors
    ///
    /// If the file is read-only or is no plain file, or its folder cannot be written.
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        let old = target.metadata().ok();
        if let Some(old) = &old {
            require_replaceable(&target, old)?;
        }
        let folder = folder_of(&target);
        leftovers::clear_once(folder);
        failures::before(Step::Create)?;
        // Made by `File`, it has the usual permissions and not the private ones of a temporary file.
        let temporary = tempfile::Builder::new()
            .prefix(leftovers::PREFIX)
            .suffix(leftovers::SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = &old {
            inherit_access(temporary.as_file(), old);
        }
        Ok(Self { temporary, target })
    }

    /// The new file, for a writer that has to seek.
    pub fn as_file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Puts the new file in place of the old one, in one step.
    ///
    /// # Errors
    ///
    /// If the system refuses, and then the old file is still there.
    pub fn commit(self) -> io::Result<()> {
        self.commit_if(|| Ok(true))?;
        Ok(())
    }

    /// Commits if `is_wanted`, which is asked after all the slow work. Returns its answer.
    pub(crate) fn commit_if(
        self,
        is_wanted: impl FnOnce() -> io::Result<bool>,
    ) -> io::Result<bool> {
        failures::before(Step::Sync)?;
        self.temporary.as_file().sync_all()?;
        if !is_wanted()? {
            return Ok(false);
        }
        failures::before(Step::Rename)?;
        let mut temporary = self.temporary.into_temp_path();
        fs::rename(&temporary, &self.target)?;
        // The temporary name is gone, so nothing must be deleted under it.
        temporary.disable_cleanup(true);
        // This makes the new name outlast a power cut. Not every system can sync a folder.
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            let _ = folder.sync_all();
        }
        Ok(true)
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        failures::before(Step::Write)?;
        self.temporary.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file().flush()
    }
}

/// Where `path` leads. Unlike `canonicalize`, this works when nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it is a link that leads round in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// A rename asks only the folder's permission. It would replace a protected file, or /dev/null.
fn require_replaceable(path: &Path, old: &Metadata) -> io::Result<()> {
    if !old.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    // Opening it, which changes nothing, asks the system whether this user may write it.
    File::options().write(true).open(path)?;
    Ok(())
}

/// Gives the new file the old one's owner and permissions, as far as the disk has such things.
fn inherit_access(new: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, Some(old.uid()), Some(old.gid()));
    }
    let _ = new.set_permissions(old.permissions());
}
