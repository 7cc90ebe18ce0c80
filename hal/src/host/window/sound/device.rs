//! The default sound device through rodio, and the code that runs on its audio thread.
//!
//! The audio thread never waits for the game. It reads a [`Follower`]'s queue and writes atomics.
//!
//! rodio plays sound through cpal, which uses ALSA on Linux. The follower turns the game's writes
//! to its sound ports into samples.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate};

use crate::signal::Stereo;
use crate::speaker::Follower;

/// The samples that the device asks for at a time. Two periods are buffered: 43 ms at 48 kHz.
/// Each period costs a sound server's threads five wake-ups, so a shorter one is dear.
const PERIOD_SAMPLES: u32 = 1024;
/// The samples, for each side, that are made at a time.
const BLOCK_SAMPLES: usize = 128;
/// A device that has taken this many blocks has filled its buffer, and started to drain it.
pub const BLOCKS_TO_START: u64 = 3 * PERIOD_SAMPLES as u64 / BLOCK_SAMPLES as u64;
/// cpal's ALSA thread retries at once after an error, and spins when the sound server has gone.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(2);

/// What the audio thread tells the others. It lasts from one device to the next.
#[derive(Default)]
pub struct Progress {
    pub blocks_played: AtomicU64,
    /// Everything that the game has sent has been played, and has died away.
    pub is_silent: AtomicBool,
}

/// A follower as the endless stream of samples that rodio wants.
struct Source {
    /// Only `drop` takes it out.
    follower: Option<Follower>,
    way_back: SyncSender<Follower>,
    rate: SampleRate,
    block: [Stereo; BLOCK_SAMPLES],
    /// The next sample of the block, counting left and right in turn.
    next: usize,
    progress: Arc<Progress>,
}

impl Iterator for Source {
    type Item = rodio::Sample;

    fn next(&mut self) -> Option<rodio::Sample> {
        if self.next == self.block.as_flattened().len() {
            let follower = self.follower.as_mut()?;
            follower.render_stereo(&mut self.block);
            self.progress.is_silent.store(follower.is_silent(), Ordering::Relaxed);
            self.progress.blocks_played.fetch_add(1, Ordering::Relaxed);
            self.next = 0;
        }
        let sample = self.block.as_flattened()[self.next];
        self.next += 1;
        Some(sample)
    }
}

impl rodio::Source for Source {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        rodio::nz!(2)
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Drop for Source {
    /// rodio never returns a source, and the follower holds the state of the emulated ports.
    fn drop(&mut self) {
        if let Some(follower) = self.follower.take() {
            let _ = self.way_back.try_send(follower);
        }
    }
}

/// The errors that a stream has reported.
struct Errors {
    /// The earliest that has not been read. Those behind it are dropped.
    unread: Receiver<cpal::Error>,
    is_outdated: Arc<AtomicBool>,
}

impl Errors {
    /// An empty record, and the callback that fills it from the audio thread.
    fn new() -> (Self, impl FnMut(cpal::Error) + Send + 'static) {
        let (sender, unread) = sync_channel(1);
        let errors = Self { unread, is_outdated: Arc::default() };
        let is_outdated = Arc::clone(&errors.is_outdated);
        let callback = move |error: cpal::Error| {
            // On Windows cpal plays on through the old device when the default changes, and only
            // says this. Other errors are normal while a stream starts.
            if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable)
            {
                is_outdated.store(true, Ordering::Relaxed);
            }
            let _ = sender.try_send(error);
            // This keeps ALSA from printing its own complaints on this thread.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            std::thread::sleep(PAUSE_AFTER_ERROR);
        };
        (errors, callback)
    }

    fn call_for_a_new_stream(&self) -> bool {
        if let Ok(error) = self.unread.try_recv() {
            log::debug!("the sound stream reported: {error}");
        }
        self.is_outdated.load(Ordering::Relaxed)
    }
}

/// An open device. Dropping it closes it.
pub struct Device {
    sink: MixerDeviceSink,
    errors: Errors,
}

impl Device {
    /// Opens the system's default device, or says why it cannot.
    pub fn open() -> Result<Self, String> {
        // ALSA would print its own complaints. This collects them, for this thread, instead.
        #[cfg(target_os = "linux")]
        let complaints = alsa::Output::local_error_handler();
        let opened = Self::open_with(BufferSize::Fixed(PERIOD_SAMPLES))
            .or_else(|_| Self::open_with(BufferSize::Default));
        #[cfg(target_os = "linux")]
        if let (Err(_), Ok(complaints)) = (&opened, complaints) {
            log::debug!("ALSA says: {:?}", complaints.borrow().to_string());
        }
        opened.map_err(|error| match std::error::Error::source(&error) {
            Some(cause) => format!("{error}: {cause}"),
            None => error.to_string(),
        })
    }

    fn open_with(buffer: BufferSize) -> Result<Self, DeviceSinkError> {
        let (errors, callback) = Errors::new();
        let builder = DeviceSinkBuilder::from_default_device()?.with_buffer_size(buffer);
        let mut sink = builder.with_error_callback(callback).open_stream()?;
        sink.log_on_drop(false);
        Ok(Self { sink, errors })
    }

    /// The stream's format, for the log.
    pub fn describe(&self) -> String {
        let config = self.sink.config();
        format!(
            "{} Hz, {} channels of {}, period {:?}",
            config.sample_rate(),
            config.channel_count(),
            config.sample_format(),
            config.buffer_size()
        )
    }

    /// Plays `follower` from now on. It comes back through the receiver when the device is closed.
    pub fn play(&self, mut follower: Follower, progress: Arc<Progress>) -> Receiver<Follower> {
        let rate = self.sink.config().sample_rate();
        follower.resume(rate.get());
        let (way_back, returned) = sync_channel(1);
        self.sink.mixer().add(Source {
            follower: Some(follower),
            way_back,
            rate,
            block: [[0.0; 2]; BLOCK_SAMPLES],
            // The block counts as used up, so the first call makes a new one.
            next: 2 * BLOCK_SAMPLES,
            progress,
        });
        returned
    }

    /// Whether the device has gone, or is no longer the default.
    pub fn is_outdated(&self) -> bool {
        self.errors.call_for_a_new_stream()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_default_device_calls_for_a_new_stream_even_behind_other_errors() {
        let (errors, mut report) = Errors::new();
        report(ErrorKind::BackendError.into());
        assert!(!errors.call_for_a_new_stream(), "errors at the start are normal");
        report(ErrorKind::Xrun.into());
        report(ErrorKind::StreamInvalidated.into());
        assert!(errors.call_for_a_new_stream());
    }
}
