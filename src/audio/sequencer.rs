//! Keeps the place in a score, and says what falls due in each frame.

use std::sync::Arc;

use retrace_hal::clock::Frames;

use super::names::Tempo;
use super::score::{Action, Score};

/// A moment within a frame, from 0 at its start to 1 at its end.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Moment(pub f64);

impl Moment {
    pub const START: Self = Self(0.0);
    const END: Self = Self(1.0);
}

pub struct Sequencer {
    score: Arc<Score>,
    /// In ticks, with the fraction kept so that the tempo is exact.
    position: f64,
    next_event: usize,
}

impl Sequencer {
    pub fn new(score: Arc<Score>) -> Self {
        Self { score, position: 0.0, next_event: 0 }
    }

    pub fn score(&self) -> &Arc<Score> {
        &self.score
    }

    /// Plays from a moment of this frame to its end, and gives `play` each action that falls in
    /// between. Returns the moment at which the score ended, if it did. The `tempo` is not 0.
    pub fn advance(
        &mut self,
        from: Moment,
        tempo: Tempo,
        mut play: impl FnMut(Moment, Action),
    ) -> Option<Moment> {
        let speed = f64::from(tempo.0) / f64::from(Tempo::AS_WRITTEN.0);
        let ticks_per_frame =
            self.score.ticks_per_second() * speed * Frames(1).duration().as_secs_f64();
        let start = self.position;
        // Where in this frame a time of the score falls.
        let moment_of = |ticks: u32| Moment(from.0 + (f64::from(ticks) - start) / ticks_per_frame);
        self.position += (Moment::END.0 - from.0) * ticks_per_frame;

        while let Some(event) = self.score.events.get(self.next_event)
            && f64::from(event.at.0) < self.position
        {
            play(moment_of(event.at.0), event.action);
            self.next_event += 1;
        }
        let length = self.score.length.0;
        if f64::from(length) < self.position { Some(moment_of(length)) } else { None }
    }
}
