//! The thread that opens, watches and closes the sound device.
//!
//! Any of those can hang for as long as a sound server does, so no frame may wait for them.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::device::{Device, Progress};
use crate::speaker::Follower;

/// How often an open device is checked, and how often a missing one is tried again.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A sleeping or wireless device can take this long to ask for its first samples.
pub const START_ALLOWANCE: Duration = Duration::from_secs(3);
/// Sound that has waited this long for a device is no longer worth hearing.
const STALE_AFTER: Duration = Duration::from_secs(1);
/// The cause given for a device that neither fails nor plays.
pub const NO_ANSWER: &str = "the sound device or server does not answer";

/// What the game wants. Closing the channel ends the thread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Awake,
    Asleep,
}

/// Why the keeper's work is over: the game has ended.
struct Dismissed;

/// Why a device is closed.
enum Closing {
    Sleep,
    Outdated,
    /// It has stopped taking samples.
    Lost,
}

pub struct Keeper {
    wishes: Receiver<Wish>,
    wish: Wish,
    /// The cause of each failure goes here.
    failures: Sender<String>,
    progress: Arc<Progress>,
}

impl Keeper {
    pub fn new(wishes: Receiver<Wish>, failures: Sender<String>, progress: Arc<Progress>) -> Self {
        Self { wishes, wish: Wish::Awake, failures, progress }
    }

    /// Plays `follower` on one device after another, until the game ends.
    pub fn run(mut self, follower: Follower) {
        let Err(Dismissed) = self.keep(follower);
    }

    fn keep(&mut self, mut follower: Follower) -> Result<std::convert::Infallible, Dismissed> {
        loop {
            while self.wish == Wish::Asleep {
                self.wish = self.wishes.recv().map_err(|_| Dismissed)?;
            }
            let wanted_since = Instant::now();
            let device = self.open()?;
            let delay = wanted_since.elapsed();
            log::info!("sound is open after {delay:.1?}: {}", device.describe());
            if delay >= STALE_AFTER {
                follower.skip_backlog();
            }
            let returned = device.play(follower, Arc::clone(&self.progress));
            match self.watch(&device)? {
                Closing::Sleep => log::info!("sound sleeps until there is something to hear"),
                Closing::Outdated => log::info!("the default sound device has changed or gone"),
                Closing::Lost => log::warn!("the sound device has stopped taking samples"),
            }
            drop(device);
            follower = returned.recv().map_err(|_| Dismissed)?;
        }
    }

    /// Tries until there is a device.
    fn open(&mut self) -> Result<Device, Dismissed> {
        loop {
            // Clears what the last device reported, or the game might put the sound to sleep.
            self.progress.is_silent.store(false, Ordering::Relaxed);
            match Device::open() {
                Ok(device) => return Ok(device),
                Err(cause) => self.failures.send(cause).map_err(|_| Dismissed)?,
            }
            self.wait(RETRY_INTERVAL)?;
        }
    }

    /// Waits until `device` should be closed.
    fn watch(&mut self, device: &Device) -> Result<Closing, Dismissed> {
        let opened = Instant::now();
        loop {
            let blocks_before = self.progress.blocks_played.load(Ordering::Relaxed);
            self.wait(CHECK_INTERVAL)?;
            if self.wish == Wish::Asleep {
                return Ok(Closing::Sleep);
            }
            if device.is_outdated() {
                return Ok(Closing::Outdated);
            }
            let has_stopped = self.progress.blocks_played.load(Ordering::Relaxed) == blocks_before;
            if has_stopped && opened.elapsed() > START_ALLOWANCE {
                return Ok(Closing::Lost);
            }
        }
    }

    /// Waits for `interval`, or for the game's next wish.
    fn wait(&mut self, interval: Duration) -> Result<(), Dismissed> {
        match self.wishes.recv_timeout(interval) {
            Ok(wish) => self.wish = wish,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(Dismissed),
        }
        Ok(())
    }
}
