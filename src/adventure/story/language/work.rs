//! A count of the times that declared things are visited or compared, kept only in tests. It shows
//! how work grows with the size of a game, which a clock on a busy machine cannot.

use std::cell::Cell;

thread_local! {
    static DONE: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn count_one() {
    DONE.set(DONE.get() + 1);
}

/// How much work `job` does.
pub fn done_by(job: impl FnOnce()) -> usize {
    let before = DONE.get();
    job();
    DONE.get() - before
}
