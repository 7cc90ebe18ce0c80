//! How fast Tetris's music goes: it hurries as a stack nears the top.

use crate::audio::Tempo;
use crate::blocks::rules::Contest;

/// Up to this many rows, a stack leaves the music as it is written.
const CALM_HEIGHT: i8 = 11;
/// What each row above that adds to the tempo.
const PERCENT_PER_ROW: u16 = 8;

/// In a match the higher stack sets the tempo, and the music waits between rounds.
pub fn tempo(contest: &Contest) -> Tempo {
    if contest.first_game().is_over() {
        return Tempo::HELD;
    }
    let highest = contest.games().iter().map(|game| game.well.height()).max().unwrap_or(0);
    let rows_of_danger = (highest - CALM_HEIGHT).max(0) as u16;
    Tempo(Tempo::AS_WRITTEN.0 + PERCENT_PER_ROW * rows_of_danger)
}
