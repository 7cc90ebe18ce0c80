//! Makes chosen steps of writing fail, so that a test can see what a full disk would leave.
//!
//! ```
//! use retrace_saves::Replacement;
//! use retrace_saves::failures::{self, Step};
//!
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("NOTES.TXT");
//! let no_rename = |step| step == Step::Rename;
//! let outcome = failures::inject(no_rename, || Replacement::begin(&path)?.commit());
//! assert!(outcome.is_err());
//! assert!(!path.exists());
//! # Ok::<(), std::io::Error>(())
//! ```

use std::cell::RefCell;
use std::io;

/// A change to the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Making the file that will replace another.
    Create,
    /// Putting bytes in a file.
    Write,
    /// Waiting until the disk has them.
    Sync,
    /// Giving a file another name.
    Rename,
    /// Deleting a file.
    Delete,
}

/// Says whether a step is to fail.
type Chooser = Box<dyn FnMut(Step) -> bool>;

thread_local! {
    static CHOOSER: RefCell<Option<Chooser>> = const { RefCell::new(None) };
}

/// Runs `job`. Before each step that it takes on this thread, `fails` says whether that step fails.
pub fn inject<T>(fails: impl FnMut(Step) -> bool + 'static, job: impl FnOnce() -> T) -> T {
    let outer = CHOOSER.replace(Some(Box::new(fails)));
    let outcome = job();
    CHOOSER.set(outer);
    outcome
}

/// Comes before each step. It does nothing except inside [`inject`].
pub(crate) fn before(step: Step) -> io::Result<()> {
    // The chooser is taken out while it runs, since it may write files itself.
    let Some(mut fails) = CHOOSER.take() else { return Ok(()) };
    let has_failed = fails(step);
    CHOOSER.set(Some(fails));
    if has_failed { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}
