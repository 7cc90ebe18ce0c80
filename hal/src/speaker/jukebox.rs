//! Shares the speaker, which plays one note at a time, between an effect and the music.

use super::{Clocks, Divisor, Tune};

/// Decides which of two tunes is heard. The higher wins, and the newer wins a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(pub u8);

/// A tune's tempo as it is written, in per cent.
const WRITTEN_TEMPO: u16 = 100;

/// A place in a tune, which is a list of spans: notes and rests.
#[derive(Clone, Debug)]
struct Playhead {
    tune: Tune,
    next_span: usize,
    /// What sounds now, as the number that the timer's clock is divided by. `None` is a rest.
    pitch: Option<Divisor>,
    /// How long until the next span.
    remaining: Clocks,
}

impl Playhead {
    /// `None` for an empty tune.
    fn at_start(tune: &Tune) -> Option<Self> {
        let first = tune.0.first()?;
        Some(Self { tune: tune.clone(), next_span: 1, pitch: first.pitch, remaining: first.length })
    }

    fn is_in_last_span(&self) -> bool {
        self.next_span == self.tune.0.len()
    }

    /// Begins the next span, or the first again after the last.
    fn begin_next_span(&mut self, tempo_percent: u16) {
        if self.is_in_last_span() {
            self.next_span = 0;
        }
        let span = &self.tune.0[self.next_span];
        self.next_span += 1;
        self.pitch = span.pitch;
        let length = (span.length.0 * u64::from(WRITTEN_TEMPO)).div_ceil(tempo_percent.into());
        self.remaining = Clocks(length);
    }
}

/// A tune that plays once, over the music.
#[derive(Clone, Debug)]
struct Effect {
    playhead: Playhead,
    priority: Priority,
}

/// What the speaker must do to follow the tunes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Tone(Divisor),
    Silence,
}

/// Keeps the places in an effect and in the music, and says which pitch should sound.
#[derive(Clone, Debug)]
pub(super) struct Jukebox {
    /// The music's tempo. At 0 it waits.
    pub tempo_percent: u16,
    effect: Option<Effect>,
    music: Option<Playhead>,
    /// The pitch that [`take_change`](Self::take_change) last asked for.
    announced: Option<Divisor>,
}

impl Default for Jukebox {
    fn default() -> Self {
        Self { tempo_percent: WRITTEN_TEMPO, effect: None, music: None, announced: None }
    }
}

impl Jukebox {
    pub fn play(&mut self, tune: &Tune, priority: Priority) {
        let is_outranked = self.effect.as_ref().is_some_and(|effect| effect.priority > priority);
        if !is_outranked {
            self.effect = Playhead::at_start(tune).map(|playhead| Effect { playhead, priority });
        }
    }

    pub fn stop_effect(&mut self) {
        self.effect = None;
    }

    pub fn is_playing(&self) -> bool {
        self.effect.is_some()
    }

    pub fn start_music(&mut self, tune: &Tune) {
        self.music = Playhead::at_start(tune);
        self.tempo_percent = WRITTEN_TEMPO;
    }

    pub fn stop_music(&mut self) {
        self.music = None;
    }

    /// What has changed since the last call. Only changes are reported, so that a tone which the
    /// program set itself is not cut off while no tune plays.
    pub fn take_change(&mut self) -> Option<Change> {
        let pitch = self.pitch();
        if pitch == self.announced {
            return None;
        }
        self.announced = pitch;
        Some(pitch.map_or(Change::Silence, Change::Tone))
    }

    /// Moves on to the end of a span or by `limit`, whichever is sooner, and returns how far.
    pub fn advance(&mut self, limit: Clocks) -> Clocks {
        let mut step = limit;
        if let Some(effect) = &self.effect {
            step = step.min(effect.playhead.remaining);
        }
        if let Some(music) = self.running_music() {
            step = step.min(music.remaining);
            self.advance_music(step);
        }
        self.advance_effect(step);
        step
    }

    fn pitch(&self) -> Option<Divisor> {
        match &self.effect {
            Some(effect) => effect.playhead.pitch,
            None => self.running_music()?.pitch,
        }
    }

    fn running_music(&self) -> Option<&Playhead> {
        if self.tempo_percent == 0 { None } else { self.music.as_ref() }
    }

    fn advance_music(&mut self, step: Clocks) {
        let Some(music) = &mut self.music else { return };
        // The tail of a note that an effect has cut into would sound like a wrong one.
        if self.effect.is_some() {
            music.pitch = None;
        }
        music.remaining.0 -= step.0;
        if music.remaining == Clocks(0) {
            music.begin_next_span(self.tempo_percent);
        }
    }

    fn advance_effect(&mut self, step: Clocks) {
        let Some(Effect { playhead, .. }) = &mut self.effect else { return };
        playhead.remaining.0 -= step.0;
        if playhead.remaining > Clocks(0) {
            return;
        }
        if playhead.is_in_last_span() {
            self.effect = None;
        } else {
            playhead.begin_next_span(WRITTEN_TEMPO);
        }
    }
}
