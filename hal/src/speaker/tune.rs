//! Tunes, written in GW-BASIC's PLAY language.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{Chars, FromStr};
use std::sync::Arc;
use std::time::Duration;

use super::{Clocks, Divisor, TIMER_HZ};

const LONGEST_SECONDS: f64 = 3600.0;
const HIGHEST_OCTAVE: u32 = 6;
/// `O2 A`, counted in semitones from `O0 C`.
const CONCERT_A: f64 = 33.0;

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
/// | `.` | Makes the note or rest before it half as long again |
/// | `O n`, `>`, `<` | The octave, 0 to 6 and at first 4. `O2 A` is 440 Hz |
/// | `L n` | The length of notes, as 1/n of a whole note: 1 to 64, at first 4 |
/// | `T n` | Quarter notes a minute: 32 to 255, at first 120 |
/// | `MN`, `ML`, `MS` | Notes sound for 7/8, all or 3/4 of their length |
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
        let clocks: u64 = self.0.iter().map(|span| span.length.0).sum();
        Duration::from_nanos(clocks * 1_000_000_000 / u64::from(TIMER_HZ))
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
            octave: 4,
            length: 4,
            tempo: 120,
            sounded_share: 7.0 / 8.0,
            seconds: 0.0,
            spans: Vec::new(),
        };
        while let Some(command) = parser.take(|_| true) {
            let position = parser.position;
            parser.command(command).map_err(|cause| TuneError { position, cause })?;
        }
        Ok(Self(parser.spans.into()))
    }
}

struct Parser<'a> {
    rest: Peekable<Chars<'a>>,
    position: usize,
    octave: u32,
    length: u32,
    tempo: u32,
    sounded_share: f64,
    seconds: f64,
    spans: Vec<Span>,
}

impl Parser<'_> {
    fn command(&mut self, command: char) -> Result<(), String> {
        match command {
            'A'..='G' => self.lettered_note(command)?,
            'N' => {
                let number = self.argument(command, 0..=84)?;
                self.note(number.checked_sub(1), self.length)?;
            }
            'P' => match self.argument(command, 0..=64)? {
                0 => while self.take(|c| c == '.').is_some() {},
                length => self.note(None, length)?,
            },
            'O' => self.octave = self.argument(command, 0..=HIGHEST_OCTAVE)?,
            '>' => self.octave = (self.octave + 1).min(HIGHEST_OCTAVE),
            '<' => self.octave = self.octave.saturating_sub(1),
            'L' => self.length = self.argument(command, 1..=64)?,
            'T' => self.tempo = self.argument(command, 32..=255)?,
            'M' => match self.take(|_| true) {
                Some('N') => self.sounded_share = 7.0 / 8.0,
                Some('L') => self.sounded_share = 1.0,
                Some('S') => self.sounded_share = 3.0 / 4.0,
                Some('F' | 'B') => {}
                _ => return Err("M must be followed by N, L, S, F or B".into()),
            },
            ';' => {}
            'X' | '=' => {
                return Err("there are no BASIC variables here; write the value out".into());
            }
            other => {
                return Err(format!("{other:?} is no command; use A-G, N, P, O, L, T, M, < or >"));
            }
        }
        Ok(())
    }

    fn lettered_note(&mut self, letter: char) -> Result<(), String> {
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
        let length = match self.number() {
            None | Some(0) => self.length,
            Some(length @ 1..=64) => length,
            Some(_) => return Err("a note's length runs from 1 to 64".into()),
        };
        self.note(Some(12 * self.octave + semitone), length)
    }

    fn note(&mut self, semitone: Option<u32>, length: u32) -> Result<(), String> {
        let mut seconds = 240.0 / f64::from(self.tempo * length);
        while self.take(|c| c == '.').is_some() {
            seconds *= 1.5;
        }
        let (start, end) = (self.seconds, self.seconds + seconds);
        if end > LONGEST_SECONDS {
            return Err("a tune may last an hour at most".into());
        }
        if let Some(semitone) = semitone {
            let hertz = 440.0 * ((f64::from(semitone) - CONCERT_A) / 12.0).exp2();
            self.span_until(Some(Divisor::nearest(hertz)), start + seconds * self.sounded_share);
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
        let wanted =
            || format!("{command} needs a number from {} to {}", range.start(), range.end());
        self.number().filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    fn number(&mut self) -> Option<u32> {
        let digits = std::iter::from_fn(|| self.take(|c| c.is_ascii_digit())?.to_digit(10));
        digits.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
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
