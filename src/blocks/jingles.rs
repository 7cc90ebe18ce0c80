//! The sounds that a game's events make.

use retrace_hal::speaker::{Priority, Speaker, Tune};

use super::rules::Events;
use crate::ui::tune;

/// A game's sounds, as PLAY strings or parsed.
pub struct Jingles<T = Tune> {
    pub shift: T,
    pub turn: T,
    pub land: T,
    pub raise: T,
    pub clear: T,
    pub four_lines: T,
    pub level: T,
    pub win: T,
    pub lose: T,
}

impl Jingles<&str> {
    pub fn parse(&self) -> Jingles {
        Jingles {
            shift: tune(self.shift),
            turn: tune(self.turn),
            land: tune(self.land),
            raise: tune(self.raise),
            clear: tune(self.clear),
            four_lines: tune(self.four_lines),
            level: tune(self.level),
            win: tune(self.win),
            lose: tune(self.lose),
        }
    }
}

impl Jingles {
    /// Plays the sound of the most important of `events`, unless a more important one is playing.
    pub fn play(&self, events: Events, speaker: &mut Speaker) {
        let rising_in_importance = [
            (events.shifted, &self.shift, 1),
            (events.turned, &self.turn, 1),
            (events.landed, &self.land, 2),
            (events.raised, &self.raise, 3),
            (events.lines > 0, &self.clear, 4),
            (events.levelled_up, &self.level, 5),
            (events.lines == 4, &self.four_lines, 6),
            (events.lost, &self.lose, 7),
            (events.won, &self.win, 8),
        ];
        if let Some((_, tune, priority)) =
            rising_in_importance.into_iter().rfind(|(happened, ..)| *happened)
        {
            speaker.play(tune, Priority(priority));
        }
    }
}
