//! The score, and the end of the game.
//!
//! The points are the original program's. The closing is the start of the end game, which is played
//! in the repository and ends with a blast.

use std::cmp::Ordering;

use super::closing::Ending;
use super::names::object::MAGAZINE;
use super::names::{hint, room, state};
use super::{Cave, Edition, Prompt, Step};
use crate::adventure::database::Object;

const FOR_SEEING_A_TREASURE: i32 = 2;
// For leaving a treasure in the building. Those numbered above the chest are harder to get.
const FOR_AN_EASY_TREASURE: i32 = 10;
const FOR_THE_CHEST: i32 = 12;
const FOR_A_HARD_TREASURE: i32 = 14;

const FOR_GOING_DEEP: i32 = 25;
const FOR_THE_CLOSING: i32 = 25;
const FOR_NOT_GIVING_UP: i32 = 4;

// A player who reaches the repository gets one of these.
const FOR_NO_BLAST: i32 = 10;
const FOR_BEING_BLOWN_UP: i32 = 25;
const FOR_THE_FLOOD: i32 = 30;
const FOR_VICTORY: i32 = 45;

pub struct Score {
    pub earned: i32,
    pub possible: i32,
}

impl Score {
    /// Counts an achievement that is worth `points`.
    fn count(&mut self, points: i32, is_achieved: bool) {
        self.possible += points;
        if is_achieved {
            self.earned += points;
        }
    }
}

impl<E: Edition> Cave<E> {
    /// The score if the player gave up now.
    pub(super) fn score(&self) -> Score {
        let mut score = Score {
            earned: E::survival_points(self, self.deaths),
            possible: E::survival_points(self, 0),
        };
        for &treasure in self.treasures.iter() {
            score.count(FOR_SEEING_A_TREASURE, self.world[treasure].is_found());
            score.count(Self::worth_of(treasure), self.is_safely_home(treasure));
        }
        score.count(FOR_GOING_DEEP, self.dwarves.are_awake());
        score.count(FOR_THE_CLOSING, self.closing.has_begun);
        score.count(E::NUMBERS.magazine_points, self.world.lies_in(MAGAZINE, room::WITTS_END));
        score.earned += E::NUMBERS.free_points + self.points_for_ending() - self.cost_of_hints();
        score.possible += E::NUMBERS.free_points + FOR_VICTORY + FOR_NOT_GIVING_UP;
        score
    }

    /// The score of a game that has ended.
    pub(super) fn final_score(&self) -> Score {
        let mut score = self.score();
        if !self.gave_up {
            score.earned += FOR_NOT_GIVING_UP;
        }
        score
    }

    fn worth_of(treasure: Object) -> i32 {
        match treasure.cmp(&E::NUMBERS.chest) {
            Ordering::Less => FOR_AN_EASY_TREASURE,
            Ordering::Equal => FOR_THE_CHEST,
            Ordering::Greater => FOR_A_HARD_TREASURE,
        }
    }

    /// A broken vase, for one, does not count.
    fn is_safely_home(&self, treasure: Object) -> bool {
        self.world.lies_in(treasure, room::BUILDING) && self.world[treasure].state == state::PLAIN
    }

    fn points_for_ending(&self) -> i32 {
        if !self.closing.is_closed {
            return 0;
        }
        match self.closing.ending {
            None => FOR_NO_BLAST,
            Some(Ending::BlownUp) => FOR_BEING_BLOWN_UP,
            Some(Ending::Flood) => FOR_THE_FLOOD,
            Some(Ending::Victory) => FOR_VICTORY,
        }
    }

    fn cost_of_hints(&self) -> i32 {
        let taken = (0..=hint::LAST).filter(|&number| self.hints.is_taken(number));
        taken.map(|number| self.hint_cost(number)).sum()
    }

    pub fn tell_score(&mut self) {
        let score = self.score();
        self.out.score_so_far(score.earned, score.possible);
    }

    pub(super) fn end(&mut self) -> Step {
        let score = self.final_score();
        self.out.final_score(score.earned, score.possible, self.turns);
        if self.edition.earns_rank() {
            self.out.rank(score.earned);
        }
        Step::Await(Prompt::Over)
    }
}
