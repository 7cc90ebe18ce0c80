//! A contest as a script's `state` line gives it.

use retrace_hal::clock::Frames;
use serde_json::{Value, json};

use super::rules::{Cell, Contest, Game, Goal, Phase, Piece, RuleSet, Shape, Well};
use crate::ui::Report;

/// Adds `contest` to a screen's report.
pub fn describe(report: Report, contest: &Contest, is_paused: bool) -> Report {
    match contest {
        Contest::Solo(game) => report.with("game", describe_game(game, is_paused)),
        Contest::Match(the_match) => {
            let games = the_match.games.each_ref().map(|game| describe_game(game, is_paused));
            report.with("games", games).with("wins", the_match.wins).with("round", the_match.round)
        }
    }
}

fn describe_game(game: &Game, is_paused: bool) -> Value {
    let phase = if is_paused { "paused" } else { phase_name(game.phase) };
    let mut described = json!({
        "phase": phase,
        "score": game.score,
        "lines": game.lines,
        "level": game.level(),
        "pieces": game.pieces,
        "well": rows_as_text(&game.well),
        "piece": game.piece().map(columns_and_rows),
        "next": game.next().letter(),
        "clock": clock(game).0,
        "incoming": game.incoming,
    });
    if game.rules.rule_set == RuleSet::Modern {
        let queue: String = game.queue().iter().map(|shape| shape.letter()).collect();
        described["hold"] = json!(game.hold.map(Shape::letter));
        described["queue"] = json!(queue);
    }
    described
}

/// The time on the screen and in the tables. For the manuals' games, though, scripts rely on a clock
/// that stops while lines are cleared.
fn clock(game: &Game) -> Frames {
    let is_dig = matches!(game.rules.goal, Some(Goal::Dig));
    if is_dig || game.rules.rule_set == RuleSet::Modern { game.time() } else { game.clock }
}

fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Falling(_) => "falling",
        Phase::Clearing { .. } => "clearing",
        Phase::Waiting { .. } => "waiting",
        Phase::Over { .. } => "over",
    }
}

/// A line for each row, from the top, with a character for each cell.
fn rows_as_text(well: &Well) -> Vec<String> {
    let character = |cell: &Option<Cell>| match cell {
        None => '.',
        Some(Cell::Obstacle) => '#',
        Some(Cell::Block(shape)) => shape.letter(),
    };
    (0..well.rows()).map(|row| well.row(row).iter().map(character).collect()).collect()
}

fn columns_and_rows(piece: Piece) -> Vec<[i8; 2]> {
    piece.cells().map(|at| [at.column, at.row]).collect()
}
