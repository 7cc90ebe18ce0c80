//! Keeps frames to their rate in real time, by giving a [`Pacer`] the real clock.

use std::time::{Duration, Instant, SystemTime};

use crate::Pc;
use crate::clock::{Frames, Pacer};

/// A jump of the calendar by more than this means that the computer has slept. The monotonic clock
/// stands still meanwhile, and so cannot tell.
const SUSPEND_GAP: Duration = Duration::from_secs(2);

pub struct Metronome {
    pacer: Pacer,
    start: Instant,
    /// The calendar's time at the last wait.
    calendar: SystemTime,
}

impl Metronome {
    pub fn start() -> Self {
        Self { pacer: Pacer::default(), start: Instant::now(), calendar: SystemTime::now() }
    }

    /// Sleeps until a frame is due, and returns how many are. It tells `pc` of a stall.
    pub fn wait(&mut self, pc: &mut Pc) -> Frames {
        std::thread::sleep(self.pacer.next_deadline().saturating_sub(self.start.elapsed()));
        let due = self.pacer.due(self.start.elapsed());
        let now = SystemTime::now();
        let was_suspended = now.duration_since(self.calendar).is_ok_and(|gap| gap > SUSPEND_GAP);
        self.calendar = now;
        if due.stalled || was_suspended {
            log::debug!("the host stood still before frame {}", pc.frames().0);
            pc.report_stall();
        }
        due.frames
    }
}
