//! Tunes, written in GW-BASIC's PLAY language.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{Chars, FromStr};
use std::sync::Arc;
use std::time::Duration;

use super::{Clocks, Divisor, TIMER_HZ};

const LONGEST_SECONDS: f64 = 3600.0;
/// At a tempo of one quarter note a minute.
const WHOLE_NOTE_SECONDS: f64 = 240.0;
/// As in GW-BASIC, each dot multiplies by this, so two give 9/4 and not music's usual 7/4.
const DOT_FACTOR: f64 = 1.5;

const HIGHEST_OCTAVE: u32 = 6;
const SEMITONES_PER_OCTAVE: u32 = 12;
const HIGHEST_NOTE_NUMBER: u32 = (HIGHEST_OCTAVE + 1) * SEMITONES_PER_OCTAVE;
/// `O2 A`, counted in semitones from `O0 C`.
const CONCERT_A: f64 = 33.0;
const CONCERT_A_HZ: f64 = 440.0;

/// A length of n is 1/n of a whole note.
const SHORTEST_LENGTH: u32 = 64;
const TEMPOS: RangeInclusive<u32> = 32..=255;
const LOUDEST_VOLUME: u32 = 15;

/// The shares of its length for which a note sounds.
const NORMAL: f64 = 7.0 / 8.0;
const LEGATO: f64 = 1.0;
const STACCATO: f64 = 3.0 / 4.0;

/// A stretch of one pitch, or of silence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub pitch: Option<Divisor>,
    pub length: Clocks,
}

/// A parsed PLAY string of up to an hour. Cloning one is cheap.
///
/// | Command | Meaning |
/// |---|---|
/// | `A` to `G` | A note, with an optional `#`, `+` or `-` and an optional length |
/// | `N n` | A note by number, 1 to 84, or a rest for 0 |
/// | `P n` | A rest of length n |
/// | `.` | Makes the note or rest before it half as long again. `E.8` is `E8.` |
/// | `O n`, `>`, `<` | The octave, 0 to 6 and at first 4. `O2 A` is 440 Hz |
/// | `L n` | The length of notes, as 1/n of a whole note: 1 to 64, at first 4 |
/// | `T n` | Quarter notes a minute: 32 to 255, at first 120 |
/// | `MN`, `ML`, `MS` | Notes sound for 7/8, all or 3/4 of their length |
/// | `V n` | The Tandy's volume, 0 to 15. The speaker has one loudness, so only 0, silence, differs |
/// | `MF`, `MB` | Accepted; every tune plays in the background |
///
/// ```
/// let tune: retrace_hal::speaker::Tune = "T120 O2 L8 C E G >C4.".parse()?;
/// assert_eq!(tune.duration().as_millis(), 1500);
/// # Ok::<(), retrace_hal::speaker::TuneError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune(pub(super) Arc<[Span]>);

impl Tune {
    /// How long it lasts.
    pub fn duration(&self) -> Duration {
        const NANOSECONDS_PER_SECOND: u64 = 1_000_000_000;
        let clocks: u64 = self.0.iter().map(|span| span.length.0).sum();
        Duration::from_nanos(clocks * NANOSECONDS_PER_SECOND / u64::from(TIMER_HZ))
    }
}

/// Why a PLAY string was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {position}: {cause}")]
#[non_exhaustive]
pub struct TuneError {
    /// Where the faulty command starts, counted from 1.
    pub position: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl FromStr for Tune {
    type Err = TuneError;

    fn from_str(source: &str) -> Result<Self, TuneError> {
        let mut parser = Parser {
            rest: source.chars().peekable(),
            position: 0,
            // GW-BASIC's defaults.
            octave: 4,
            length: 4,
            tempo: 120,
            sounded_share: NORMAL,
            is_muted: false,
            seconds: 0.0,
            spans: Vec::new(),
        };
        while let Some(command) = parser.take_any() {
            let position = parser.position;
            parser.command(command).map_err(|cause| TuneError { position, cause })?;
        }
        Ok(Self(parser.spans.into()))
    }
}

/// Each of its methods fails with the cause, for a [`TuneError`].
struct Parser<'a> {
    rest: Peekable<Chars<'a>>,
    /// How many characters have been taken.
    position: usize,
    octave: u32,
    length: u32,
    tempo: u32,
    sounded_share: f64,
    is_muted: bool,
    /// How long the spans so far last.
    seconds: f64,
    spans: Vec<Span>,
}

impl Parser<'_> {
    fn command(&mut self, command: char) -> Result<(), String> {
        match command {
            'A'..='G' => self.lettered_note(command)?,
            'N' => self.numbered_note()?,
            'P' => self.pause()?,
            'O' => self.octave = self.argument(command, 0..=HIGHEST_OCTAVE)?,
            '>' => self.octave = (self.octave + 1).min(HIGHEST_OCTAVE),
            '<' => self.octave = self.octave.saturating_sub(1),
            'L' => self.length = self.argument(command, 1..=SHORTEST_LENGTH)?,
            'T' => self.tempo = self.argument(command, TEMPOS)?,
            'V' => self.is_muted = self.argument(command, 0..=LOUDEST_VOLUME)? == 0,
            'M' => match self.take_any() {
                Some('N') => self.sounded_share = NORMAL,
                Some('L') => self.sounded_share = LEGATO,
                Some('S') => self.sounded_share = STACCATO,
                Some('F' | 'B') => {}
                _ => return Err("M must be followed by N, L, S, F or B".into()),
            },
            ';' => {}
            'X' | '=' => {
                return Err("there are no BASIC variables here; write the value out".into());
            }
            other => {
                return Err(format!(
                    "{other:?} is no command; use A-G, N, P, O, L, T, V, M, < or >"
                ));
            }
        }
        Ok(())
    }

    fn lettered_note(&mut self, letter: char) -> Result<(), String> {
        /// How far above the octave's C each of A to G lies.
        const SEMITONES_FROM_A_TO_G: [u32; 7] = [9, 11, 0, 2, 4, 5, 7];
        let natural = SEMITONES_FROM_A_TO_G[letter as usize - 'A' as usize];
        let semitone = match (letter, self.take(|c| "#+-".contains(c))) {
            (_, None) => natural,
            ('C' | 'F', Some(sign @ '-')) | ('B' | 'E', Some(sign @ ('#' | '+'))) => {
                return Err(format!("{letter}{sign} is not a black key; name the white one"));
            }
            (_, Some('-')) => natural - 1,
            (_, Some(_)) => natural + 1,
        };
        let early_dots = self.dots();
        let length = match self.number() {
            // As in GW-BASIC, a length of 0 means the one that `L` set.
            None | Some(0) => self.length,
            Some(length @ 1..=SHORTEST_LENGTH) => length,
            Some(_) => return Err(format!("a note's length runs from 1 to {SHORTEST_LENGTH}")),
        };
        let dots = early_dots + self.dots();
        self.add_note(Some(SEMITONES_PER_OCTAVE * self.octave + semitone), length, dots)
    }

    fn numbered_note(&mut self) -> Result<(), String> {
        let semitone = match self.argument('N', 0..=HIGHEST_NOTE_NUMBER)? {
            0 => None,
            number => Some(number - 1),
        };
        let dots = self.dots();
        self.add_note(semitone, self.length, dots)
    }

    fn pause(&mut self) -> Result<(), String> {
        let early_dots = self.dots();
        let length = self.argument('P', 0..=SHORTEST_LENGTH)?;
        let dots = early_dots + self.dots();
        // As in GW-BASIC, `P0` does nothing.
        if length == 0 { Ok(()) } else { self.add_note(None, length, dots) }
    }

    /// Adds the note that is `semitone` above `O0 C`, or a rest for `None`.
    fn add_note(&mut self, semitone: Option<u32>, length: u32, dots: usize) -> Result<(), String> {
        let mut seconds = WHOLE_NOTE_SECONDS / f64::from(self.tempo * length);
        for _ in 0..dots {
            seconds *= DOT_FACTOR;
        }
        let start = self.seconds;
        let end = start + seconds;
        if end > LONGEST_SECONDS {
            return Err("a tune may last an hour at most".into());
        }
        if let Some(semitone) = semitone
            && !self.is_muted
        {
            let octaves_above_a =
                (f64::from(semitone) - CONCERT_A) / f64::from(SEMITONES_PER_OCTAVE);
            let pitch = Divisor::nearest(CONCERT_A_HZ * octaves_above_a.exp2());
            self.span_until(Some(pitch), start + seconds * self.sounded_share);
        }
        self.span_until(None, end);
        Ok(())
    }

    /// Rounds the ends and not the lengths, so that a long tune keeps time.
    fn span_until(&mut self, pitch: Option<Divisor>, end: f64) {
        let clocks = |seconds: f64| (seconds * f64::from(TIMER_HZ)).round() as u64;
        let length = Clocks(clocks(end) - clocks(self.seconds));
        self.seconds = end;
        if length > Clocks(0) {
            self.spans.push(Span { pitch, length });
        }
    }

    fn argument(&mut self, command: char, range: RangeInclusive<u32>) -> Result<u32, String> {
        match self.number() {
            Some(number) if range.contains(&number) => Ok(number),
            _ => Err(format!("{command} needs a number from {} to {}", range.start(), range.end())),
        }
    }

    /// Takes the digits that come next. Too many make the largest number, which nothing accepts.
    fn number(&mut self) -> Option<u32> {
        let mut number = self.digit()?;
        while let Some(digit) = self.digit() {
            number = number.saturating_mul(10).saturating_add(digit);
        }
        Some(number)
    }

    fn digit(&mut self) -> Option<u32> {
        self.take(|c| c.is_ascii_digit())?.to_digit(10)
    }

    /// Takes the dots that come next, and counts them.
    fn dots(&mut self) -> usize {
        let mut count = 0;
        while self.take(|c| c == '.').is_some() {
            count += 1;
        }
        count
    }

    fn take_any(&mut self) -> Option<char> {
        self.take(|_| true)
    }

    /// The next character other than a space, in upper case, if it is `wanted`.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        while self.rest.next_if(|c| c.is_whitespace()).is_some() {
            self.position += 1;
        }
        let taken = self.rest.next_if(|&c| wanted(c))?;
        self.position += 1;
        Some(taken.to_ascii_uppercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tune(source: &str) -> Tune {
        source.parse().unwrap()
    }

    #[test]
    fn a_volume_changes_nothing_unless_it_is_0() {
        assert_eq!(tune("T150 V12 O3 L8 CEG"), tune("T150 O3 L8 CEG"));
        assert_eq!(tune("v15 C v0 E v1 G"), tune("C P4 G"));
    }

    #[test]
    fn a_volume_above_15_is_refused() {
        let error = "C V16".parse::<Tune>().unwrap_err();
        assert_eq!(error.to_string(), "at character 3: V needs a number from 0 to 15");
    }

    #[test]
    fn dots_may_stand_before_a_length() {
        for (early, usual) in
            [("E.8 D16", "E8. D16"), ("F#..2", "F#2.."), ("C.4.", "C4.."), ("P.8", "P8.")]
        {
            assert_eq!(tune(early), tune(usual), "{early}");
        }
    }
}
