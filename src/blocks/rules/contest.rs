//! A game for one, or a match for two: a function of a seed and the players' buttons alone.
//!
//! Players are numbered from 0, on the left. A game for one ignores the second player's buttons.

use super::buttons::Buttons;
use super::events::Events;
use super::game::{Game, Phase};
use super::tally::Tally;
use super::terms::Rules;
use crate::settings::Seed;

/// The rows sent to the opponent for clearing no line, one, two, three and four.
const ROWS_SENT: [u8; 5] = [0, 0, 1, 2, 4];
/// Two and a half seconds.
const FRAMES_BETWEEN_ROUNDS: u8 = 175;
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
}

impl Match {
    pub fn new(rules: [Rules; 2], wins_needed: u8, seed: Seed) -> Self {
        Self {
            games: rules.map(|rules| Game::new(rules, seed)),
            wins: [0; 2],
            wins_needed,
            round: 1,
            earlier_rounds: Default::default(),
            seed,
        }
    }

    /// The player who has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.wins_needed)
    }

    pub fn step(&mut self, buttons: [Buttons; 2]) -> [Events; 2] {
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
            self.begin_next_round();
        }
        events
    }

    fn is_next_round_due(&self) -> bool {
        // Both games end in the same frame, so either can tell how long ago that was.
        let Phase::Over { frames, .. } = self.games[0].phase else { return false };
        frames == FRAMES_BETWEEN_ROUNDS && self.winner().is_none()
    }

    fn begin_next_round(&mut self) {
        self.round += 1;
        let seed = Seed(self.seed.0 ^ (u64::from(self.round) << ROUND_SEED_SHIFT));
        for (game, tally) in self.games.iter_mut().zip(&mut self.earlier_rounds) {
            tally.add(game);
            *game = Game::new(game.rules, seed);
        }
    }
}
