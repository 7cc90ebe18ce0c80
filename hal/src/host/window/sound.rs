//! The speaker through rodio, on a device that may be missing or go away.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate};

use crate::Pc;
use crate::speaker::{Feed, Follower};

/// Two periods are buffered, which makes 21 ms at 48 kHz.
const PERIOD_SAMPLES: u32 = 512;
const BLOCK_SAMPLES: usize = 128;
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A sleeping or wireless device can take this long to ask for its first samples.
const START_ALLOWANCE: Duration = Duration::from_secs(3);

struct Source {
    follower: Follower,
    rate: SampleRate,
    block: [f32; BLOCK_SAMPLES],
    next: usize,
    blocks_pulled: Arc<AtomicU64>,
}

impl Iterator for Source {
    type Item = rodio::Sample;

    fn next(&mut self) -> Option<rodio::Sample> {
        if self.next == BLOCK_SAMPLES {
            self.follower.render(&mut self.block);
            self.blocks_pulled.fetch_add(1, Ordering::Relaxed);
            self.next = 0;
        }
        self.next += 1;
        Some(self.block[self.next - 1])
    }
}

impl rodio::Source for Source {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        rodio::nz!(1)
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

pub struct Device {
    sink: MixerDeviceSink,
    opened: Instant,
    blocks_pulled: Arc<AtomicU64>,
    blocks_seen: u64,
}

impl Device {
    pub fn open() -> Result<Self, String> {
        // ALSA would print its own complaints. This collects them, for this thread, instead.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let open = |buffer| {
            let builder = DeviceSinkBuilder::from_default_device()?.with_buffer_size(buffer);
            builder.with_error_callback(rest_after_error).open_stream()
        };
        let opened = open(BufferSize::Fixed(PERIOD_SAMPLES)).or_else(|_| open(BufferSize::Default));
        let mut sink = opened.map_err(|error| error.to_string())?;
        sink.log_on_drop(false);
        Ok(Self { sink, opened: Instant::now(), blocks_pulled: Arc::default(), blocks_seen: 0 })
    }

    pub fn connect(&mut self) -> Feed {
        let rate = self.sink.config().sample_rate();
        let (feed, follower) = Follower::new(rate.get());
        let blocks_pulled = Arc::clone(&self.blocks_pulled);
        self.sink.mixer().add(Source {
            follower,
            rate,
            block: [0.0; BLOCK_SAMPLES],
            next: BLOCK_SAMPLES,
            blocks_pulled,
        });
        feed
    }

    /// Waits until the device has filled its buffer and started to drain it.
    pub fn wait_until_running(&self) {
        let filled = 3 * u64::from(PERIOD_SAMPLES) / BLOCK_SAMPLES as u64;
        while self.blocks_pulled.load(Ordering::Relaxed) < filled
            && self.opened.elapsed() < START_ALLOWANCE
        {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Errors are normal while a stream starts, so only a device that takes no samples is lost.
    fn is_alive(&mut self) -> bool {
        let pulled = self.blocks_pulled.load(Ordering::Relaxed);
        std::mem::replace(&mut self.blocks_seen, pulled) != pulled
    }
}

/// Runs on the audio thread, which retries at once after an error and would otherwise spin.
fn rest_after_error<E>(_: E) {
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    std::thread::sleep(Duration::from_millis(2));
}

/// Sound for a window. A thread opens and watches the device, so that no frame waits for it.
pub struct Sound {
    feed: Option<Feed>,
    /// A feed for each device that opens, and `None` when there is none.
    new_feeds: Receiver<Option<Feed>>,
    is_missing: bool,
    keeper: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Sound {
    pub fn start() -> Self {
        let (feeds, new_feeds) = channel();
        let (stop, stopped) = channel();
        let keeper = std::thread::spawn(move || keep_device(&feeds, &stopped));
        Self { feed: None, new_feeds, is_missing: false, keeper: Some((stop, keeper)) }
    }

    pub fn is_missing(&self) -> bool {
        self.is_missing
    }

    pub fn send(&mut self, pc: &Pc) {
        if let Some(feed) = self.new_feeds.try_iter().last() {
            (self.is_missing, self.feed) = (feed.is_none(), feed);
        }
        if let Some(feed) = &mut self.feed {
            feed.send(pc);
        }
    }
}

impl Drop for Sound {
    /// Gives the device a moment to close, but does not let one that hangs hold up the exit.
    fn drop(&mut self) {
        let Some((stop, keeper)) = self.keeper.take() else { return };
        drop(stop);
        let deadline = Instant::now() + CHECK_INTERVAL;
        while !keeper.is_finished() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn keep_device(feeds: &Sender<Option<Feed>>, stopped: &Receiver<()>) {
    let rest = |interval| stopped.recv_timeout(interval) == Err(RecvTimeoutError::Timeout);
    let mut warning = Some("warning: no sound device; playing in silence until there is one");
    loop {
        if let Ok(mut device) = Device::open() {
            let _ = feeds.send(Some(device.connect()));
            while device.is_alive() || device.opened.elapsed() < START_ALLOWANCE {
                if !rest(CHECK_INTERVAL) {
                    return;
                }
            }
        }
        let _ = feeds.send(None);
        if let Some(warning) = warning.take() {
            let _ = writeln!(std::io::stderr(), "{warning}");
        }
        if !rest(RETRY_INTERVAL) {
            return;
        }
    }
}
