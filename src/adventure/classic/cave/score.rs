//! The score, and the end of the game.

use std::cmp::Ordering;

use super::names::{message, object, room, state};
use super::{Cave, Edition, Prompt, Step};

const FOR_FINDING: i32 = 2;
const FOR_NOT_GIVING_UP: i32 = 4;
const FOR_GOING_DEEP: i32 = 25;
const FOR_THE_CLOSING: i32 = 25;
const FOR_THE_BEST_ENDING: i32 = 45;

impl<E: Edition> Cave<E> {
    /// The score and the most that there could be. Not giving up counts only when it `is_final`.
    pub fn score(&self, is_final: bool) -> (i32, i32) {
        let (mut score, mut most) =
            (E::survival_points(self, self.deaths), E::survival_points(self, 0));
        let mut count = |earned: bool, points: i32| {
            score += if earned { points } else { 0 };
            most += points;
        };
        for &treasure in self.treasures.iter() {
            let for_keeping = match treasure.cmp(&E::SITE.chest) {
                Ordering::Less => 10,
                Ordering::Equal => 12,
                Ordering::Greater => 14,
            };
            count(self.world[treasure].is_found(), FOR_FINDING);
            count(
                self.world[treasure].state == state::PLAIN
                    && self.world.lies_in(treasure, room::BUILDING),
                for_keeping,
            );
        }
        count(is_final && !self.gave_up, FOR_NOT_GIVING_UP);
        count(self.dwarves.anger != 0, FOR_GOING_DEEP);
        count(self.closing.has_begun, FOR_THE_CLOSING);
        count(self.world.lies_in(object::MAGAZINE, room::WITTS_END), E::SITE.magazine_points);
        count(true, E::SITE.free_points);
        let for_the_ending = match self.closing.ending {
            _ if !self.closing.is_closed => 0,
            None => 10,
            Some(message::BLAST_KILLS) => 25,
            Some(message::BLAST_FLOODS) => 30,
            Some(_) => FOR_THE_BEST_ENDING,
        };
        let hints: i32 = (0..)
            .zip(self.hints.taken)
            .filter(|&(_, taken)| taken)
            .map(|(number, _)| self.hint_cost(number))
            .sum();
        (score + for_the_ending - hints, most + FOR_THE_BEST_ENDING)
    }

    pub fn tell_score(&mut self) {
        let (score, most) = self.score(false);
        self.out.score_so_far(score, most);
    }

    pub(super) fn end(&mut self) -> Step {
        let (score, most) = self.score(true);
        self.out.final_score(score, most, self.turns);
        if self.edition.earns_rank() {
            self.out.rank(score);
        }
        Step::Await(Prompt::Over)
    }
}
