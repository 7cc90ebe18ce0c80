//! What the speaker plays, written out as notes.

use std::fmt::{self, Display};

use retrace_hal::speaker::{Divisor, PortWrite, Speaker, TIMER_HZ, Volume};

const NOTE_NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const CONCERT_A_HZ: f64 = 440.0;
/// From C0 up to that A.
const CONCERT_A_SEMITONES: f64 = 57.0;

/// The pitch changed at this tick of the timer. `None` is silence.
struct Change {
    tick: u64,
    pitch: Option<Divisor>,
}

#[derive(Default)]
pub struct Tones(Vec<Change>);

impl Tones {
    /// Adds the frame that has just run.
    pub fn hear(&mut self, speaker: &Speaker) {
        if speaker.volume == Volume::MUTE {
            return;
        }
        for (tick, write) in speaker.timed_writes() {
            match write {
                PortWrite::Count(divisor) => self.0.push(Change { tick, pitch: Some(divisor) }),
                PortWrite::Port61 { speaker: false, .. } => {
                    self.0.push(Change { tick, pitch: None })
                }
                _ => {}
            }
        }
    }

    pub fn is_silent(&self) -> bool {
        self.0.iter().all(|change| change.pitch.is_none())
    }
}

/// A line for each note: its name, its divisor, its length, and the silence after it.
impl Display for Tones {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let from_first_note = self.0.iter().skip_while(|change| change.pitch.is_none());
        let changes: Vec<&Change> = from_first_note.collect();
        for (index, change) in changes.iter().enumerate() {
            let length = changes.get(index + 1).map(|next| milliseconds(next.tick - change.tick));
            if let Some(divisor) = change.pitch {
                write!(f, "\n{:3} {:5}", note_name(divisor), divisor.0)?;
            }
            match (change.pitch, length) {
                (Some(_), Some(length)) => write!(f, " {length:6.1} ms")?,
                (Some(_), None) => write!(f, " still sounding")?,
                (None, Some(length)) => write!(f, ", rest {length:.1}")?,
                (None, None) => {}
            }
        }
        writeln!(f)
    }
}

fn milliseconds(ticks: u64) -> f64 {
    ticks as f64 * 1000.0 / f64::from(TIMER_HZ)
}

fn note_name(divisor: Divisor) -> String {
    let hertz = f64::from(TIMER_HZ) / f64::from(divisor.0);
    let semitones = (CONCERT_A_SEMITONES + 12.0 * (hertz / CONCERT_A_HZ).log2()).round() as usize;
    format!("{}{}", NOTE_NAMES[semitones % 12], semitones / 12)
}
