//! The game's side of real sound, on a device that may be missing, hang or go away.
//!
//! Each frame's port writes go through a [`Feed`] to a [`Follower`] on the audio thread. An open
//! stream wakes the processor hundreds of times a second, so the device is closed during silence.
//! The writes of the next sound wait in the queue while it opens again, and are all heard.
//!
//! To *sleep* is to close the device. The *keeper* is the thread that opens and closes it.

mod device;
mod keeper;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::Pc;
use crate::clock::Frames;
use crate::speaker::{Feed, Follower, Volume};
use device::{BLOCKS_TO_START, Progress};
use keeper::{Keeper, NO_ANSWER, START_ALLOWANCE, Wish};

/// The silence after which the sound sleeps, if the picture is still or hidden too.
const SHORT_SILENCE: Duration = Duration::from_secs(1);
/// Waking delays a sound a little, so it waits longer while a game is going on.
const LONG_SILENCE: Duration = Duration::from_secs(10);
/// The longest that the exit waits for the device to close.
const CLOSE_ALLOWANCE: Duration = Duration::from_millis(250);
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// The follower's rate until a device gives its own.
const USUAL_RATE_HZ: u32 = 48_000;

pub struct Sound {
    feed: Feed,
    progress: Arc<Progress>,
    /// What the keeper was last told.
    wish: Wish,
    wishes: Sender<Wish>,
    failures: Receiver<String>,
    /// Why nothing can be heard.
    failure: Option<String>,
    silent_frames: Frames,
    /// The frames for which the device has been wanted and has played nothing.
    stalled_frames: Frames,
    blocks_seen: u64,
    /// Declared after `wishes`, whose closing ends the thread that this waits for.
    _keeper: BriefJoin,
}

impl Sound {
    /// Starts to open the default device, and does not wait for it.
    pub fn start() -> Self {
        let (feed, follower) = Follower::new(USUAL_RATE_HZ);
        let (wishes, wishes_heard) = channel();
        let (failures_told, failures) = channel();
        let progress = Arc::<Progress>::default();
        let keeper = Keeper::new(wishes_heard, failures_told, Arc::clone(&progress));
        Self {
            feed,
            progress,
            wish: Wish::Awake,
            wishes,
            failures,
            failure: None,
            silent_frames: Frames(0),
            stalled_frames: Frames(0),
            blocks_seen: 0,
            _keeper: BriefJoin(std::thread::spawn(move || keeper.run(follower))),
        }
    }

    /// Waits until the device is playing, or says why it is not.
    pub fn wait_until_playing(&self) -> Result<(), String> {
        let deadline = Instant::now() + START_ALLOWANCE;
        while self.progress.blocks_played.load(Ordering::Relaxed) < BLOCKS_TO_START {
            if let Ok(cause) = self.failures.recv_timeout(POLL_INTERVAL) {
                return Err(cause);
            }
            if Instant::now() > deadline {
                return Err(NO_ANSWER.to_owned());
            }
        }
        Ok(())
    }

    /// Why nothing can be heard, if that is so.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Passes on the frame that `pc` has just run, and wakes the device if there is sound in it.
    pub fn send(&mut self, pc: &Pc) {
        let volume = if pc.is_hidden() { Volume::MUTE } else { pc.speaker.volume };
        let has_sound = volume != Volume::MUTE && Feed::has_news(pc);
        if self.wish == Wish::Asleep && !has_sound {
            return self.feed.skip(pc);
        }
        self.feed.send_at(pc, volume);
        if self.wish == Wish::Asleep {
            self.tell_keeper(Wish::Awake);
        }
        if has_sound || !self.progress.is_silent.load(Ordering::Relaxed) {
            self.silent_frames = Frames(0);
        } else {
            self.silent_frames.0 += 1;
        }
        self.follow_device();
    }

    /// Closes the device once it has been silent for long enough. `is_still` says that the picture
    /// is at rest too.
    pub fn sleep_in_silence(&mut self, is_still: bool) {
        let enough = if is_still { SHORT_SILENCE } else { LONG_SILENCE };
        // A device that has just stopped must be left to the keeper, which looks for another.
        let is_working = self.stalled_frames == Frames(0);
        if self.wish == Wish::Awake && is_working && self.silent_frames.duration() >= enough {
            self.tell_keeper(Wish::Asleep);
        }
    }

    fn tell_keeper(&mut self, wish: Wish) {
        self.wish = wish;
        // If the keeper has gone, the device stalls, and that is reported.
        let _ = self.wishes.send(wish);
    }

    /// Keeps `failure` up to date. Only samples that are taken prove that a device works.
    fn follow_device(&mut self) {
        let blocks_played = self.progress.blocks_played.load(Ordering::Relaxed);
        if blocks_played == self.blocks_seen {
            self.stalled_frames.0 += 1;
        } else {
            self.blocks_seen = blocks_played;
            self.stalled_frames = Frames(0);
            self.failure = None;
        }
        if let Ok(cause) = self.failures.try_recv() {
            self.fail(cause);
        } else if self.failure.is_none() && self.stalled_frames.duration() > START_ALLOWANCE {
            self.fail(NO_ANSWER.to_owned());
        }
    }

    fn fail(&mut self, cause: String) {
        if self.failure.as_ref() != Some(&cause) {
            log::warn!("no sound: {cause}");
        }
        self.failure = Some(cause);
    }
}

/// A thread that is given a moment to finish, but cannot hold up the exit if it hangs.
struct BriefJoin(JoinHandle<()>);

impl Drop for BriefJoin {
    fn drop(&mut self) {
        let deadline = Instant::now() + CLOSE_ALLOWANCE;
        while !self.0.is_finished() && Instant::now() < deadline {
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}
