//! How copies of the program take turns in a folder, without waiting on one that has stopped.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

/// A copy that holds the lock this long, and writes nothing, is stopped or hung.
const PATIENCE: Duration = Duration::from_secs(1);
/// The whole wait, however many busy copies get in first.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// The time between two tries.
const PAUSE: Duration = Duration::from_millis(1);

#[derive(Debug, Default)]
pub(super) struct Lock {
    /// The file that was last given to `take`. Closing it lets any lock on it go.
    file: Option<File>,
    /// The last wait timed out, so each later call tries once, without waiting, until one succeeds.
    is_stuck: bool,
}

impl Lock {
    /// Locks `file`, which guards `folder`. Returns false if another copy would not let go.
    pub(super) fn take(&mut self, file: File, folder: &Path) -> bool {
        let is_acquired =
            if self.is_stuck { try_acquire(&file) } else { acquire_patiently(&file, folder) };
        self.is_stuck = !is_acquired;
        // After a failure the file holds no lock, and keeping it until `release` does no harm.
        self.file = Some(file);
        is_acquired
    }

    pub(super) fn release(&mut self) {
        self.file = None;
    }
}

/// Locks `file` if it can, without waiting. Returns false only if another copy holds the lock. Any
/// other error counts as success, so that a disk which has no locks can still be written.
fn try_acquire(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Waits for the lock and takes it. Returns false if it gave up. A change in `folder` shows that
/// the holder is still at work, and so extends the wait.
fn acquire_patiently(file: &File, folder: &Path) -> bool {
    let start = Instant::now();
    let mut quiet_since = start;
    let mut last_change = changed_at(folder);
    while !try_acquire(file) {
        let change = changed_at(folder);
        if change != last_change {
            last_change = change;
            quiet_since = Instant::now();
        }
        if quiet_since.elapsed() > PATIENCE || start.elapsed() > LONGEST_WAIT {
            return false;
        }
        std::thread::sleep(PAUSE);
    }
    true
}

fn changed_at(folder: &Path) -> Option<SystemTime> {
    folder.metadata().ok()?.modified().ok()
}
