//! The host that people play on: minifb's window, rodio's sound and gilrs's gamepads.

mod keys;
mod pads;
mod platform;
mod screen;
mod sound;
mod system;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use super::Size;
use crate::clock::{Frames, Pacer};
use crate::{Flow, Pc, Program};
use pads::Pads;
use screen::Screen;
use sound::Sound;

/// The monotonic clock stands still while a laptop sleeps, but the calendar jumps.
const SUSPEND_GAP: Duration = Duration::from_secs(2);

/// Why a program could not be run for real.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no display to open a window on.
    #[error("cannot open a window ({0})")]
    NoDisplay(String),
    /// The window could not be drawn.
    #[error("cannot draw in the window ({0})")]
    Present(String),
    /// There is no device to play sound on. Only [`play_sound`] minds.
    #[error("cannot open a sound device ({0})")]
    NoSound(String),
}

/// What one pass of the window's loop did, for benchmarks.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Presented {
    /// The frames run. More than one means that the others were late, and never shown.
    pub frames: Frames,
    /// The time taken to queue their sound.
    pub sound: Duration,
    /// The time taken to scan the picture out.
    pub scan_out: Duration,
    /// The time taken to hand it to the window system.
    pub present: Duration,
}

/// The settings for a window, and the loop that runs a program in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Window {
    /// The text of the title bar.
    pub title: String,
    /// The first size, or `None` for the largest usual one that fits the screen.
    pub size: Option<Size>,
    /// Opens no sound device.
    pub mute: bool,
    /// Setting this, from a signal handler say, acts like the close button.
    pub interrupted: Arc<AtomicBool>,
}

impl Window {
    /// A window with this title and the usual settings.
    pub fn new(title: &str) -> Self {
        Self { title: title.to_owned(), size: None, mute: false, interrupted: Arc::default() }
    }

    /// Runs `program` at 70.086 frames a second until it exits or the window is closed. Without
    /// a sound device it warns once on standard error, and plays on.
    ///
    /// On Linux this overwrites two environment variables, if they are set: `XMODIFIERS`, so that no
    /// input method is used, and `WAYLAND_DISPLAY` where there is an X server too, which works better.
    ///
    /// # Errors
    ///
    /// If there is no display, or it fails.
    pub fn run(&self, program: &mut dyn Program) -> Result<(), WindowError> {
        self.run_observed(program, &mut |_, _| {})
    }

    /// Like [`run`](Self::run), and calls `observer` after every frame. Only the last frame of a
    /// pass comes with what was [`Presented`].
    ///
    /// # Errors
    ///
    /// If there is no display, or it fails.
    pub fn run_observed(
        &self,
        program: &mut dyn Program,
        observer: &mut dyn FnMut(&Pc, Option<Presented>),
    ) -> Result<(), WindowError> {
        let mut devices = Devices {
            screen: Screen::open(&self.title, self.size)?,
            pads: Pads::default(),
            sound: (!self.mute).then(Sound::start),
        };
        let outcome = self.run_loop(&mut devices, program, observer);
        if !matches!(outcome, Ok(Flow::Exit)) {
            program.close();
        }
        outcome.map(drop)
    }

    fn run_loop(
        &self,
        devices: &mut Devices,
        program: &mut dyn Program,
        observer: &mut dyn FnMut(&Pc, Option<Presented>),
    ) -> Result<Flow, WindowError> {
        let mut pc = Pc::default();
        let mut metronome = Metronome::start();
        while !self.interrupted.load(Ordering::Relaxed) {
            let mut pass = Presented { frames: metronome.wait(&mut pc), ..Presented::default() };
            devices.screen.poll(&mut pc);
            if !devices.screen.is_open() {
                break;
            }
            devices.poll(&mut pc);
            for frame in 0..pass.frames.0 {
                if frame > 0 {
                    observer(&pc, None);
                }
                if pc.run_frame(program) == Flow::Exit {
                    return Ok(Flow::Exit);
                }
                let started = Instant::now();
                if let Some(sound) = &mut devices.sound {
                    sound.send(&pc);
                }
                pass.sound += started.elapsed();
            }
            devices.screen.show(&pc, &mut pass)?;
            observer(&pc, Some(pass));
        }
        Ok(Flow::Continue)
    }
}

/// Runs `program` at the real rate with sound but no window, until it exits.
///
/// # Errors
///
/// If there is no sound device.
pub fn play_sound(program: &mut dyn Program) -> Result<(), WindowError> {
    let mut device = sound::Device::open().map_err(WindowError::NoSound)?;
    let mut feed = device.connect();
    device.wait_until_running();
    let mut pc = Pc::default();
    let mut metronome = Metronome::start();
    loop {
        for _ in 0..metronome.wait(&mut pc).0 {
            let flow = pc.run_frame(program);
            feed.send(&pc);
            if flow == Flow::Exit {
                return Ok(());
            }
        }
    }
}

struct Devices {
    screen: Screen,
    pads: Pads,
    sound: Option<Sound>,
}

impl Devices {
    fn poll(&mut self, pc: &mut Pc) {
        pc.unheard = self.sound.as_ref().is_none_or(Sound::is_missing);
        // Looking for pads can wait until the first picture is up.
        if pc.frames() > Frames(0) {
            self.pads.poll(&mut pc.game_port);
        }
    }
}

/// A [`Pacer`] on the real clock.
struct Metronome {
    pacer: Pacer,
    start: Instant,
    calendar: SystemTime,
}

impl Metronome {
    fn start() -> Self {
        Self { pacer: Pacer::default(), start: Instant::now(), calendar: SystemTime::now() }
    }

    /// Sleeps until a frame is due, and returns how many are.
    fn wait(&mut self, pc: &mut Pc) -> Frames {
        std::thread::sleep(self.pacer.next_deadline().saturating_sub(self.start.elapsed()));
        let due = self.pacer.due(self.start.elapsed());
        let before = std::mem::replace(&mut self.calendar, SystemTime::now());
        if due.stalled || self.calendar.duration_since(before).is_ok_and(|gap| gap > SUSPEND_GAP) {
            pc.report_stall();
        }
        due.frames
    }
}
