//! The script language: runs any program with no window, feeds it input line by line, and reports
//! what it shows.

mod line;
mod wav;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use retrace_hal::host::Headless;
use retrace_hal::joystick::{Joystick, Model, Socket};
use retrace_hal::keyboard::Key;
use retrace_hal::{Flow, Program};
use serde_json::Value;

use crate::files::{self, Encoding};
use crate::ui::{Need, Shell, screenshot};
pub use line::Line;
pub use wav::{Channels, Wav};

/// While no line comes, an interruption is noticed and a link is served this often.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// While another computer holds the script up, it is listened for this often.
const LINK_POLL_INTERVAL: Duration = Duration::from_millis(1);
/// At its end a script waits this long for the other computer to catch up, and again to part.
const LONGEST_FAREWELL: Duration = Duration::from_secs(3);

/// Carries out a script's lines on a program that has no window.
pub struct Runner {
    pub host: Headless,
    pub shell: Shell,
    /// Where the sound goes, if anywhere.
    pub wav: Option<Wav>,
    /// Set from outside, by Ctrl+C.
    pub interrupted: Arc<AtomicBool>,
    exited: bool,
}

impl Runner {
    pub fn new(shell: Shell) -> Self {
        Self { host: Headless::new(), shell, wav: None, interrupted: Arc::default(), exited: false }
    }

    pub fn has_ended(&self) -> bool {
        self.exited || self.interrupted.load(Ordering::Relaxed)
    }

    /// What a `state` line prints.
    pub fn state(&self) -> Value {
        self.shell.state(&self.host.pc)
    }

    /// Runs the script at `path`, or on standard input for `-`, until it or the program ends.
    pub fn run(
        &mut self,
        path: &Path,
        encoding: Option<Encoding>,
        output: &mut dyn Write,
    ) -> Result<()> {
        let name = files::stream_name(path);
        let lines = files::stream_lines(path, encoding)?;
        let notices = self.shell.context.notices.clone();
        let mut number = 0_u64;
        while !self.has_ended() {
            let line = match lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    self.shell.attend(Need::NextFrame);
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) => break,
            };
            number += 1;
            let place = || format!("{name}, line {number}");
            let text = line.with_context(place)?.into_text(|notice| notices.warn(notice));
            self.carry_out(&text, output).with_context(place)?;
        }
        Ok(())
    }

    /// Ends the program as closing its window would.
    pub fn finish(&mut self) -> Result<()> {
        for need in [Need::CatchingUp, Need::Parting] {
            let deadline = Instant::now() + LONGEST_FAREWELL;
            while !self.has_ended() && !self.shell.attend(need) && Instant::now() < deadline {
                std::thread::sleep(LINK_POLL_INTERVAL);
            }
        }
        self.shell.close();
        if let Some(wav) = self.wav.take() {
            wav.finish()?;
        }
        Ok(())
    }

    /// A `state` line is written to `output`.
    pub fn carry_out(&mut self, line: &str, output: &mut dyn Write) -> Result<()> {
        let Some(line) = Line::parse(line)? else { return Ok(()) };
        match line {
            Line::Wait(frames) => self.wait(frames)?,
            Line::Down(key) => self.press(key),
            Line::Up(key) => self.host.pc.keyboard.release(key),
            Line::Key(keys) => {
                for &key in &keys {
                    self.press(key);
                }
                self.release_after_a_frame(&keys)?;
            }
            Line::Type(text) => {
                for character in text.chars() {
                    self.type_character(character)?;
                }
            }
            Line::Stick { socket, x, y } => self.stick(socket).set_axes(x, y),
            Line::Button { socket, button, is_down } => {
                self.stick(socket).set_button(button, is_down)
            }
            Line::Mouse(to) => self.host.pc.mouse.move_to(to),
            Line::Click(button) => {
                for down in [true, false] {
                    self.host.pc.mouse.set_button(button, down);
                    self.wait(1)?;
                }
            }
            Line::Unplug(socket) => self.host.pc.game_port.unplug(socket),
            Line::Blur => self.host.pc.set_focus(false),
            Line::Focus => self.host.pc.set_focus(true),
            Line::Shot(path) => screenshot::write(&self.host.pc.vga, &path)?,
            Line::State => {
                writeln!(output, "{}", files::printable_json(&self.state()))?;
                output.flush()?;
            }
        }
        Ok(())
    }

    fn wait(&mut self, frames: u32) -> Result<()> {
        for _ in 0..frames {
            // The link gives up by itself if the other side stays away.
            while !self.has_ended() && !self.shell.attend(Need::NextFrame) {
                std::thread::sleep(LINK_POLL_INTERVAL);
            }
            if self.has_ended() {
                break;
            }
            self.exited = self.host.step(&mut self.shell) == Flow::Exit;
            if let Some(wav) = &mut self.wav {
                wav.record(&self.host.pc)?;
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key) {
        self.host.pc.keyboard.press(key, key.character());
    }

    /// Runs one frame with the keys down, and one with them up.
    fn release_after_a_frame(&mut self, keys: &[Key]) -> Result<()> {
        self.wait(1)?;
        for &key in keys.iter().rev() {
            self.host.pc.keyboard.release(key);
        }
        self.wait(1)
    }

    /// A character that has no key on a US keyboard arrives as text alone.
    fn type_character(&mut self, character: char) -> Result<()> {
        let key = Key::from_character(character);
        match key {
            Some(key) => self.host.pc.keyboard.press(key, Some(character)),
            None => self.host.pc.keyboard.type_text(character),
        }
        self.release_after_a_frame(key.as_slice())
    }

    /// The joystick in `socket`, which is plugged in first if need be.
    fn stick(&mut self, socket: Socket) -> &mut Joystick {
        // Calibrations are stored under these ids.
        let model = match socket {
            Socket::A => Model::new(*b"retrace-script-1", "Script joystick"),
            Socket::B => Model::new(*b"retrace-script-2", "Script joystick 2"),
        };
        self.host.pc.game_port.plug(socket, model)
    }
}
