//! A contest as a script's `state` line gives it.

use serde_json::{Value, json};

use super::rules::{Cell, Contest, Game, Phase};
use crate::ui::Report;

pub fn describe(report: Report, contest: &Contest, paused: bool) -> Report {
    match contest {
        Contest::Solo(game) => report.with("game", describe_game(game, paused)),
        Contest::Match(pair) => {
            let games: Vec<Value> =
                pair.games.iter().map(|game| describe_game(game, paused)).collect();
            report.with("games", games).with("wins", pair.wins).with("round", pair.round)
        }
    }
}

fn describe_game(game: &Game, paused: bool) -> Value {
    let phase = match game.phase {
        _ if paused => "paused",
        Phase::Falling(_) => "falling",
        Phase::Clearing { .. } => "clearing",
        Phase::Waiting { .. } => "waiting",
        Phase::Over { .. } => "over",
    };
    let letter = |cell: &Option<Cell>| match cell {
        None => '.',
        Some(Cell::Obstacle) => '#',
        Some(Cell::Block(shape)) => shape.letter(),
    };
    let well: Vec<String> =
        (0..game.well.rows()).map(|row| game.well.row(row).iter().map(letter).collect()).collect();
    let piece =
        game.piece().map(|piece| piece.cells().map(|at| [at.column, at.row]).collect::<Vec<_>>());
    json!({
        "phase": phase, "score": game.score, "lines": game.lines, "level": game.level(), "pieces": game.pieces,
        "well": well, "piece": piece, "next": game.next.letter(), "clock": game.clock.0, "incoming": game.incoming,
    })
}
