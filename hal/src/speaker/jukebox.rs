//! Shares the one voice between an effect and the music.

use super::{Clocks, Divisor, Tune};

/// Decides which of two tunes is heard. The higher wins, and the newer wins a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(pub u8);

/// A place in a tune.
#[derive(Clone, Debug)]
struct Needle {
    tune: Tune,
    next_span: usize,
    pitch: Option<Divisor>,
    left: Clocks,
}

impl Needle {
    fn at_start(tune: &Tune) -> Option<Self> {
        let first = tune.0.first()?;
        Some(Self { tune: tune.clone(), next_span: 1, pitch: first.pitch, left: first.length })
    }

    fn load_next(&mut self, tempo_percent: u16) -> Option<()> {
        let span = self.tune.0.get(self.next_span)?;
        self.next_span += 1;
        self.pitch = span.pitch;
        self.left = Clocks((span.length.0 * 100).div_ceil(tempo_percent.into()));
        Some(())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Jukebox {
    pub tempo_percent: u16,
    effect: Option<(Needle, Priority)>,
    music: Option<Needle>,
    announced: Option<Divisor>,
}

impl Default for Jukebox {
    fn default() -> Self {
        Self { tempo_percent: 100, effect: None, music: None, announced: None }
    }
}

impl Jukebox {
    pub fn play(&mut self, tune: &Tune, priority: Priority) {
        if self.effect.as_ref().is_none_or(|(_, playing)| priority >= *playing) {
            self.effect = Needle::at_start(tune).map(|needle| (needle, priority));
        }
    }

    pub fn stop_effect(&mut self) {
        self.effect = None;
    }

    pub fn is_playing(&self) -> bool {
        self.effect.is_some()
    }

    pub fn start_music(&mut self, tune: &Tune) {
        self.music = Needle::at_start(tune);
        self.tempo_percent = 100;
    }

    pub fn stop_music(&mut self) {
        self.music = None;
    }

    /// The pitch that should sound, if that differs from the last answer.
    pub fn take_change(&mut self) -> Option<Option<Divisor>> {
        let pitch = match (&self.effect, &self.music) {
            (Some((effect, _)), _) => effect.pitch,
            (None, Some(music)) if self.tempo_percent > 0 => music.pitch,
            (None, _) => None,
        };
        (std::mem::replace(&mut self.announced, pitch) != pitch).then_some(pitch)
    }

    /// Moves on to the next change or by `limit`, whichever is sooner, and returns how far.
    pub fn advance(&mut self, limit: Clocks) -> Clocks {
        let music = self.music.as_mut().filter(|_| self.tempo_percent > 0);
        let ends =
            [self.effect.as_ref().map(|(effect, _)| effect.left), music.as_ref().map(|m| m.left)];
        let step = ends.into_iter().flatten().fold(limit, Clocks::min);
        if let Some(music) = music {
            // The tail of a note that an effect has cut into would sound like a wrong one.
            if self.effect.is_some() {
                music.pitch = None;
            }
            music.left.0 -= step.0;
            if music.left == Clocks(0) {
                music.next_span %= music.tune.0.len();
                music.load_next(self.tempo_percent);
            }
        }
        self.effect.take_if(|(effect, _)| {
            effect.left.0 -= step.0;
            effect.left == Clocks(0) && effect.load_next(100).is_none()
        });
        step
    }
}
