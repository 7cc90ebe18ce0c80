//! Work on other threads that must finish even if the program is ending, such as hanging up.

use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// Long enough for a slow modem to finish sending and hang up.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// Dropping the last clone waits for the work. The switchboard keeps one, so no frame waits.
#[derive(Clone)]
pub struct Errands(Rc<Tally>);

/// Nothing is ever sent. Each errand holds a sender, so the channel closes when all have ended.
struct Tally {
    running: Option<Sender<()>>,
    all_ended: Receiver<()>,
}

impl Default for Errands {
    fn default() -> Self {
        let (running, all_ended) = channel();
        Self(Rc::new(Tally { running: Some(running), all_ended }))
    }
}

impl Errands {
    pub fn run(&self, errand: impl FnOnce() + Send + 'static) {
        let running = self.0.running.clone();
        std::thread::spawn(move || {
            errand();
            drop(running);
        });
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        self.running = None;
        let _closed_or_too_late = self.all_ended.recv_timeout(LONGEST_WAIT);
    }
}
