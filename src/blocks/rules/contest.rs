//! A game for one, or a match for two: a function of a seed and the players' buttons alone.

use super::{Events, Game, Input, Phase, Rules, Tally};
use crate::settings::Seed;

/// The rows sent for no line, one, two, three and four.
const ROWS_SENT: [u8; 5] = [0, 0, 1, 2, 4];
const FRAMES_BETWEEN_ROUNDS: u8 = 175;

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
    pub fn games(&self) -> &[Game] {
        match self {
            Self::Solo(game) => std::slice::from_ref(game),
            Self::Match(pair) => &pair.games,
        }
    }

    pub fn step(&mut self, inputs: [Input; 2]) -> [Events; 2] {
        match self {
            Self::Solo(game) => [game.step(inputs[0]), Events::default()],
            Self::Match(pair) => pair.step(inputs),
        }
    }

    /// A player's figures over all the rounds.
    pub fn tally(&self, player: usize) -> Tally {
        match self {
            Self::Solo(game) => Tally::default().with(game),
            Self::Match(pair) => pair.earlier[player].with(&pair.games[player]),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Solo(game) => game.is_over(),
            Self::Match(pair) => pair.winner().is_some(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub games: [Game; 2],
    pub wins: [u8; 2],
    pub wins_needed: u8,
    /// Counted from 1.
    pub round: u32,
    earlier: [Tally; 2],
    seed: Seed,
}

impl Match {
    pub fn new(rules: [Rules; 2], wins_needed: u8, seed: Seed) -> Self {
        Self {
            games: rules.map(|rules| Game::new(rules, seed)),
            wins: [0; 2],
            wins_needed,
            round: 1,
            earlier: Default::default(),
            seed,
        }
    }

    /// The index of the player who has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.wins_needed)
    }

    pub fn step(&mut self, inputs: [Input; 2]) -> [Events; 2] {
        let mut events = [0, 1].map(|player| self.games[player].step(inputs[player]));
        for (player, other) in [(0, 1), (1, 0)] {
            self.games[other].incoming += ROWS_SENT[usize::from(events[player].lines)];
            // If both lose in one frame, nobody wins the round.
            if events[other].lost && !events[player].lost {
                self.games[player].end(true, &mut events[player]);
                self.wins[player] += 1;
            }
        }
        if self.winner().is_none()
            && matches!(self.games[0].phase, Phase::Over { frames: FRAMES_BETWEEN_ROUNDS, .. })
        {
            self.round += 1;
            self.earlier = [0, 1].map(|player| self.earlier[player].with(&self.games[player]));
            let seed = Seed(self.seed.0 ^ u64::from(self.round) << 48);
            self.games = [0, 1].map(|player| Game::new(self.games[player].rules, seed));
        }
        events
    }
}
