//! The host that people play on: minifb's window, rodio's sound and gilrs's gamepads.

mod error;
mod keys;
mod metronome;
mod pads;
mod paste;
mod platform;
mod presented;
mod screen;
mod sound;
mod system;

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::Size;
use crate::clock::Frames;
use crate::{Flow, Pc, Program};
pub use error::WindowError;
use metronome::Metronome;
use pads::Pads;
use paste::Paste;
pub use presented::Presented;
use screen::Screen;
use sound::Sound;

const NO_SOUND_WARNING: &str = "warning: no sound device; playing in silence until there is one";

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
        let screen = Screen::open(&self.title, self.size)?;
        let sound = if self.mute { None } else { Some(Sound::start()) };
        let mut devices = Devices { screen, pads: None, sound, has_warned_of_silence: false };
        let outcome = self.run_loop(&mut devices, program, observer);
        // A program that ended by itself has already kept what it must.
        if !matches!(outcome, Ok(Flow::Exit)) {
            program.close();
        }
        outcome.map(drop)
    }

    /// Returns [`Flow::Exit`] if the program ended, and [`Flow::Continue`] if it was cut short.
    fn run_loop(
        &self,
        devices: &mut Devices,
        program: &mut dyn Program,
        observer: &mut dyn FnMut(&Pc, Option<Presented>),
    ) -> Result<Flow, WindowError> {
        let mut pc = Pc::default();
        pc.set_saves_power(true);
        let mut metronome = Metronome::start();
        let mut paste = Paste::default();
        while !self.interrupted.load(Ordering::Relaxed) {
            let mut pass = Presented { frames: metronome.wait(&mut pc), ..Presented::default() };
            devices.screen.poll(&mut pc);
            if !devices.screen.is_open() {
                break;
            }
            pc.set_hidden(devices.screen.is_hidden());
            devices.poll_pads(&mut pc);
            devices.check_sound(&mut pc);
            paste.poll(&mut pc.clipboard);
            for frame in 0..pass.frames.0 {
                // The frame before this one was late, and is never shown.
                if frame > 0 {
                    observer(&pc, None);
                }
                if pc.run_frame(program) == Flow::Exit {
                    return Ok(Flow::Exit);
                }
                let started = Instant::now();
                devices.send_sound(&pc);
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
/// If there is no sound device, or it takes no samples for three seconds.
pub fn play_sound(program: &mut dyn Program) -> Result<(), WindowError> {
    let mut sound = Sound::start();
    sound.wait_until_playing().map_err(WindowError::NoSound)?;
    let mut pc = Pc::default();
    let mut metronome = Metronome::start();
    loop {
        for _ in 0..metronome.wait(&mut pc).0 {
            let flow = pc.run_frame(program);
            sound.send(&pc);
            if let Some(cause) = sound.failure() {
                return Err(WindowError::NoSound(cause.to_owned()));
            }
            if flow == Flow::Exit {
                return Ok(());
            }
        }
    }
}

/// The real things behind the emulated ones.
struct Devices {
    screen: Screen,
    /// `None` until the first picture is up, since looking for pads would delay it.
    pads: Option<Pads>,
    /// `None` if the window is muted.
    sound: Option<Sound>,
    has_warned_of_silence: bool,
}

impl Devices {
    fn poll_pads(&mut self, pc: &mut Pc) {
        if pc.frames() == Frames(0) {
            return;
        }
        let pads = self.pads.get_or_insert_with(Pads::open);
        let is_played_with = pads.poll(&mut pc.game_port, self.screen.is_in_background());
        if is_played_with {
            self.screen.hold_off_screen_saver();
        }
    }

    /// Tells `pc` whether it can be heard, and the player the first time that it cannot.
    fn check_sound(&mut self, pc: &mut Pc) {
        let has_failed = self.sound.as_ref().is_some_and(|sound| sound.failure().is_some());
        pc.set_heard(self.sound.is_some() && !has_failed);
        if has_failed && !self.has_warned_of_silence {
            self.has_warned_of_silence = true;
            // Unlike `eprintln`, this cannot panic on a closed pipe.
            let _ = writeln!(std::io::stderr(), "{NO_SOUND_WARNING}");
        }
    }

    fn send_sound(&mut self, pc: &Pc) {
        let Some(sound) = &mut self.sound else { return };
        sound.send(pc);
        let is_still = pc.picture_changed_at() < pc.frames();
        sound.sleep_in_silence(is_still || pc.is_hidden());
    }
}
