//! Random draws.
//!
//! Every draw advances the one generator, so one more or fewer would change all that follow, and
//! the game would part from the original's transcripts. The originals often drew a number that
//! they had no use for. Those draws are made here too, and are called idle.

use super::{Cave, Edition};
use crate::adventure::engine::Event;

const IDLE_TAG: &str = "idle";
/// A chance draws a number from 0 to 99.
const PERCENT_RANGE: u32 = 100;

impl<E: Edition> Cave<E> {
    /// A number below `range`. A trace shows `tag` as what it was for.
    pub fn draw(&mut self, tag: &'static str, range: u32) -> u32 {
        let result = E::draw(&mut self.generator, range);
        self.out.push(Event::Draw { tag, range, result });
        result
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, tag: &'static str, percent: u32) -> bool {
        self.draw(tag, PERCENT_RANGE) < percent
    }

    /// A chance that `can_happen` only in some cases. In the others its draw is idle, and it fails.
    pub fn chance_if(&mut self, can_happen: bool, tag: &'static str, percent: u32) -> bool {
        if !can_happen {
            self.idle_chance();
            return false;
        }
        self.chance(tag, percent)
    }

    /// Draws a number and throws it away. `range` matters only because a trace shows it.
    pub fn idle_draw(&mut self, range: u32) {
        self.draw(IDLE_TAG, range);
    }

    /// The idle draw that stands in for a `chance`.
    pub fn idle_chance(&mut self) {
        self.idle_draw(PERCENT_RANGE);
    }

    /// The originals advance the generator at the start, and before they read each command.
    pub(super) fn stir_generator(&mut self) {
        self.idle_draw(1);
    }
}
