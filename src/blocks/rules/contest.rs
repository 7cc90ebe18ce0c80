//! A game for one, or a match for two: a function of a seed and the players' buttons alone.
//!
//! Players are numbered from 0, on the left. A game for one ignores the second player's buttons.

use retrace_hal::clock::Frames;

use super::buttons::Buttons;
use super::events::Events;
use super::game::{Game, Phase};
use super::referee::{AttackDelay, Deed, FRAMES_BETWEEN_ROUNDS, News, Referee, opponent_of};
use super::tally::Tally;
use super::terms::Rules;
use crate::settings::Seed;

/// The rows sent to the opponent for clearing no line, one, two, three and four.
const ROWS_SENT: [u8; 5] = [0, 0, 1, 2, 4];
/// A later round's number goes into the seed's high bits, since one match's seed and the next
/// differ in their low ones.
const ROUND_SEED_SHIFT: u32 = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "stepping and copying a contest should not touch the heap"
)]
pub enum Contest {
    Solo(Game),
    Match(Match),
}

impl Contest {
    /// Each player's game.
    pub fn games(&self) -> &[Game] {
        match self {
            Self::Solo(game) => std::slice::from_ref(game),
            Self::Match(the_match) => &the_match.games,
        }
    }

    /// The only game, or in a match the one on the left.
    pub fn first_game(&self) -> &Game {
        &self.games()[0]
    }

    /// Runs a frame with each player's buttons, and says what happened to each.
    pub fn step(&mut self, buttons: [Buttons; 2]) -> [Events; 2] {
        match self {
            Self::Solo(game) => [game.step(buttons[0]), Events::default()],
            Self::Match(the_match) => the_match.step(buttons),
        }
    }

    /// A player's figures over all the rounds.
    pub fn tally(&self, player: usize) -> Tally {
        let mut tally = match self {
            Self::Solo(_) => Tally::default(),
            Self::Match(the_match) => the_match.earlier_rounds[player],
        };
        tally.add(&self.games()[player]);
        tally
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Solo(game) => game.is_over(),
            Self::Match(the_match) => the_match.winner().is_some(),
        }
    }
}

/// Rounds of two games side by side, with the same pieces. The last well standing wins a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub games: [Game; 2],
    pub wins: [u8; 2],
    pub wins_needed: u8,
    /// Counted from 1.
    pub round: u32,
    earlier_rounds: [Tally; 2],
    seed: Seed,
    /// It has a part only if attacks are delayed.
    referee: Referee,
}

impl Match {
    pub fn new(rules: [Rules; 2], wins_needed: u8, delay: AttackDelay, seed: Seed) -> Self {
        Self {
            games: rules.map(|rules| Game::new(rules, seed)),
            wins: [0; 2],
            wins_needed,
            round: 1,
            earlier_rounds: Default::default(),
            seed,
            referee: Referee::new(delay),
        }
    }

    /// The player who has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.wins_needed)
    }

    /// Runs a frame of both wells.
    pub fn step(&mut self, buttons: [Buttons; 2]) -> [Events; 2] {
        if self.referee.delay == AttackDelay::NONE {
            self.step_without_delay(buttons)
        } else {
            [self.step_well(0, buttons[0]), self.step_well(1, buttons[1])]
        }
    }

    fn step_without_delay(&mut self, buttons: [Buttons; 2]) -> [Events; 2] {
        let mut events = [self.games[0].step(buttons[0]), self.games[1].step(buttons[1])];
        for (player, opponent) in [(0, 1), (1, 0)] {
            self.games[opponent].incoming += ROWS_SENT[usize::from(events[player].lines)];
            // If both lose in one frame, nobody wins the round.
            if events[opponent].lost && !events[player].lost {
                self.games[player].win(&mut events[player]);
                self.wins[player] += 1;
            }
        }
        if self.is_next_round_due() {
            self.round += 1;
            self.next_round_for(0, self.round);
            self.next_round_for(1, self.round);
        }
        events
    }

    fn is_next_round_due(&self) -> bool {
        // Both games end in the same frame, so either can tell how long ago that was.
        let Phase::Over { frames, .. } = self.games[0].phase else { return false };
        frames == FRAMES_BETWEEN_ROUNDS && self.winner().is_none()
    }

    fn next_round_for(&mut self, player: usize, round: u32) {
        let seed = Seed(self.seed.0 ^ (u64::from(round) << ROUND_SEED_SHIFT));
        let game = &mut self.games[player];
        self.earlier_rounds[player].add(game);
        *game = Game::new(game.rules, seed);
    }
}

/// With a delay, each well can be stepped by itself.
impl Match {
    /// The frames that a well has run, up to the end of the match.
    pub fn frames_run(&self, player: usize) -> Frames {
        Frames(self.referee.courses[player].frames)
    }

    /// Whether a well has run the frame that ends the match.
    pub fn has_finished(&self, player: usize) -> bool {
        self.referee.courses[player].wins.contains(&self.wins_needed)
    }

    /// Whether a well can run a frame without waiting for the other.
    pub fn may_step(&self, player: usize) -> bool {
        self.has_finished(player) || self.referee.allows_step(player)
    }

    /// Runs a frame of one well, which [`Self::may_step`] must allow.
    pub fn step_well(&mut self, player: usize, buttons: Buttons) -> Events {
        debug_assert!(self.may_step(player), "well {player} is too far ahead");
        if self.has_finished(player) {
            // Only the picture of the ending moves.
            return self.games[player].step(buttons);
        }
        let is_decided = self.referee.courses[player].is_round_decided();
        let game = &mut self.games[player];
        // A well that has topped out may yet win, so it stands as it is and announces nothing.
        let awaits_decision = game.is_over() && !is_decided;
        let mut events = if awaits_decision { Events::default() } else { game.step(buttons) };
        let deed = Deed { rows_sent: ROWS_SENT[usize::from(events.lines)], lost: events.lost };
        events.lost = false;

        match self.referee.end_frame(player, deed) {
            News::Rows(rows) => game.incoming += rows,
            News::RoundWon => game.win(&mut events),
            News::RoundLost => game.lose(&mut events),
        }
        self.follow_course(player);
        events
    }

    fn follow_course(&mut self, player: usize) {
        if self.referee.courses[player].is_next_round_due() && !self.has_finished(player) {
            let course = &mut self.referee.courses[player];
            course.begin_next_round();
            let round = course.rounds_finished + 1;
            self.next_round_for(player, round);
        }
        // The score is that of whichever well is ahead.
        if self.frames_run(player) >= self.frames_run(opponent_of(player)) {
            let course = self.referee.courses[player];
            self.wins = course.wins;
            self.round = course.rounds_finished + 1;
        }
    }
}
