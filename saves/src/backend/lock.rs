//! How copies of the program take turns in a folder, without waiting on one that has stopped.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

/// A copy that holds the lock this long, and writes nothing, is stopped or hung.
const PATIENCE: Duration = Duration::from_secs(1);
/// The whole wait, however many busy copies get in first.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(1);

#[derive(Debug, Default)]
pub(super) struct Lock {
    /// Closing the file lets the lock go.
    held: Option<File>,
    /// The last wait was in vain, so there is no more waiting until the lock has been free.
    is_stuck: bool,
}

impl Lock {
    /// Locks `file`, which guards `folder`. Returns false if another copy would not let go.
    pub(super) fn take(&mut self, file: File, folder: &Path) -> bool {
        self.is_stuck = if self.is_stuck { is_taken(&file) } else { !wait_for(&file, folder) };
        self.held = Some(file);
        !self.is_stuck
    }

    pub(super) fn release(&mut self) {
        self.held = None;
    }
}

/// Tries to lock `file`. On a disk that has no locks, nobody else has it either.
fn is_taken(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Returns whether the lock came free.
fn wait_for(file: &File, folder: &Path) -> bool {
    let start = Instant::now();
    let mut quiet_since = start;
    let mut last_change = changed_at(folder);
    while is_taken(file) {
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
