//! The PC speaker: one square wave from channel 2 of the timer, switched by port 61h.
//!
//! A program may drive the ports itself, or hand over a [`Tune`] to be played in the background,
//! as a timer interrupt would. Either way the result is a list of timed [`PortWrite`]s, which the
//! host turns into samples.

mod follower;
mod jukebox;
mod synth;
mod timer;
mod tune;

use crate::clock::Frames;
pub use follower::{Feed, Follower};
pub use jukebox::Priority;
use jukebox::{Change, Jukebox};
pub(crate) use synth::Synth;
pub use synth::Volume;
pub(crate) use timer::Clocks;
pub use timer::{Divisor, PortWrite, TIMER_HZ};
pub use tune::{Tune, TuneError};

/// Room for a frame of the fastest tune, so that playing allocates nothing.
const WRITES_ROOM: usize = 64;

/// The speaker, as a program sees it.
#[derive(Clone, Debug)]
pub struct Speaker {
    /// How loud the host plays it. The original had no such control.
    pub volume: Volume,
    jukebox: Jukebox,
    sounding: Option<Divisor>,
    now: Clocks,
    writes: Vec<(Clocks, PortWrite)>,
}

impl Default for Speaker {
    fn default() -> Self {
        Self {
            volume: Volume::default(),
            jukebox: Jukebox::default(),
            sounding: None,
            now: Clocks(0),
            writes: Vec::with_capacity(WRITES_ROOM),
        }
    }
}

impl Speaker {
    /// Writes to a port, at the start of this frame.
    pub fn write(&mut self, write: PortWrite) {
        self.writes.push((self.now, write));
    }

    /// Sounds a tone until further notice. A change of pitch does not restart the wave.
    pub fn tone(&mut self, divisor: Divisor) {
        match self.sounding.replace(divisor) {
            Some(before) if before == divisor => {}
            Some(_) => self.write(PortWrite::Count(divisor)),
            None => {
                self.write(PortWrite::SquareWaveMode);
                self.write(PortWrite::Count(divisor));
                self.write(PortWrite::Port61 { gate: true, speaker: true });
            }
        }
    }

    /// Ends the tone.
    pub fn silence(&mut self) {
        if self.sounding.take().is_some() {
            self.write(PortWrite::Port61 { gate: false, speaker: false });
        }
    }

    /// The tone that [`tone`](Self::tone) or a tune is sounding.
    pub fn sounding(&self) -> Option<Divisor> {
        self.sounding
    }

    /// Plays `tune` once, over any music, unless one of higher priority is still playing.
    pub fn play(&mut self, tune: &Tune, priority: Priority) {
        self.jukebox.play(tune, priority);
    }

    /// Ends the tune from [`play`](Self::play), and leaves any music.
    pub fn stop_effect(&mut self) {
        self.jukebox.stop_effect();
    }

    /// Whether a tune from [`play`](Self::play) has yet to finish.
    pub fn is_playing(&self) -> bool {
        self.jukebox.is_playing()
    }

    /// Repeats `tune` from its start. It keeps time beneath other tunes, and comes back on its
    /// next note after them.
    pub fn start_music(&mut self, tune: &Tune) {
        self.jukebox.start_music(tune);
    }

    /// Sets the music's tempo as a percentage of the written one. At 0 it waits, in silence.
    pub fn set_music_tempo(&mut self, percent: u16) {
        self.jukebox.tempo_percent = percent;
    }

    /// Ends the music.
    pub fn stop_music(&mut self) {
        self.jukebox.stop_music();
    }

    /// Ends every tune and tone.
    pub fn stop(&mut self) {
        self.jukebox = Jukebox::default();
        self.silence();
    }

    /// The latest frame's writes, each with its time in ticks of [`TIMER_HZ`] since the first frame.
    pub fn timed_writes(&self) -> impl Iterator<Item = (u64, PortWrite)> {
        self.writes.iter().map(|&(time, write)| (time.0, write))
    }

    /// The latest frame's writes, timed from the start of the first frame.
    pub(crate) fn writes(&self) -> &[(Clocks, PortWrite)] {
        &self.writes
    }

    /// Forgets the writes of the frame before.
    pub(crate) fn begin_frame(&mut self, completed: Frames) {
        // Writes made between two frames belong to the new one.
        let start = Clocks::in_frames(completed);
        self.writes.retain(|&(time, _)| time >= start);
    }

    /// Plays the tunes to the end of the frame, with each write at its own time within it.
    pub(crate) fn end_frame(&mut self, completed: Frames) {
        let end = Clocks::in_frames(completed);
        while self.now < end {
            match self.jukebox.take_change() {
                Some(Change::Tone(divisor)) => self.tone(divisor),
                Some(Change::Silence) => self.silence(),
                None => {}
            }
            let rest_of_frame = Clocks(end.0 - self.now.0);
            self.now.0 += self.jukebox.advance(rest_of_frame).0;
        }
    }
}
