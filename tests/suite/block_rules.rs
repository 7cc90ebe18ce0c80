//! The falling-block rules as plain values: the rulings, and what no play can break.

use proptest::prelude::*;
use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::*;
use retrace::blocks::{Mode, Setup};
use retrace::settings::Seed;

use crate::support::seeded;

fn game(mode: Mode, level: u8, seed: u64) -> Game {
    let setup = Setup { level, ..Setup::new(mode, Clearing::Explode) };
    let contest = if mode == Mode::CoTris {
        retrace::cotris::contest(setup, Seed(seed))
    } else {
        retrace::tetris::contest(setup, Seed(seed))
    };
    contest.first_game().clone()
}

fn upright_i(column: i8, row: i8) -> Piece {
    Piece { orientation: 1, pivot: Position { column, row }, ..Piece::outside_well(Shape::I) }
}

/// Lays rows that lack only their first column, and puts an upright I in that gap.
pub fn prepare(game: &mut Game, lines: i8) {
    game.well = Well::new(game.rules.columns, game.rules.rows);
    let bottom_row = game.rules.rows - 1;
    for line in 0..lines {
        for column in 1..game.rules.columns {
            game.well.set(Position { column, row: bottom_row - line }, Some(Cell::Obstacle));
        }
    }
    game.phase = Phase::Falling(upright_i(0, bottom_row - 1));
}

/// Clears so many lines, and returns the points.
fn clear(game: &mut Game, lines: i8) -> u64 {
    prepare(game, lines);
    let before = game.score;
    assert_eq!(game.step(Buttons::tap(GameButton::Drop)).lines, lines as u8);
    game.score - before
}

/// Leaves the game alone until it is `done`, and returns the frames that this took.
fn frames_until(game: &mut Game, done: impl Fn(&Game) -> bool) -> usize {
    for frames in 1..=1000 {
        game.step(Buttons::NONE);
        if done(game) {
            return frames;
        }
    }
    panic!("the game never got there, and is in {:?}", game.phase);
}

/// The first `count` shapes of a game whose well is emptied after each.
fn dealt(mode: Mode, seed: u64, count: usize) -> Vec<Shape> {
    let mut game = game(mode, 0, seed);
    let mut shapes = Vec::new();
    for _ in 0..count {
        shapes.push(game.piece().unwrap().shape);
        game.step(Buttons::tap(GameButton::Drop));
        game.well = Well::new(game.rules.columns, game.rules.rows);
        frames_until(&mut game, |game| game.piece().is_some());
    }
    shapes
}

#[test]
fn tetris_lines_score_40_100_300_and_1200() {
    let points = [1, 2, 3, 4].map(|lines| clear(&mut game(Mode::A, 0, 0), lines));
    assert_eq!(points, [40, 100, 300, 1200]);
}

#[test]
fn tetris_lines_are_multiplied_by_the_level_plus_one_and_at_most_by_ten() {
    let mut game = game(Mode::A, 0, 0);
    let multipliers: Vec<u64> = (0..30).map(|_| clear(&mut game, 4) / 1200).collect();
    assert_eq!(multipliers[..6], [1, 1, 1, 2, 2, 3]);
    assert_eq!(multipliers[23..], [10; 7]);
    assert_eq!(game.level(), 12);
}

#[test]
fn the_level_rises_only_when_the_tens_of_lines_pass_it() {
    let mut game = game(Mode::A, 2, 0);
    for level in [2, 2, 2, 2, 2, 2, 2, 3] {
        clear(&mut game, 4);
        assert_eq!(game.level(), level, "at {} lines", game.lines);
    }
}

#[test]
fn cotris_lines_score_100_times_the_level_and_four_add_1000() {
    const I_VALUE: u64 = 6;
    let mut game = game(Mode::CoTris, 0, 0);
    assert_eq!(
        [1, 2, 3, 4, 1, 4].map(|lines| clear(&mut game, lines) - I_VALUE),
        [100, 200, 300, 1400, 200, 1800]
    );
    assert_eq!(game.level(), 2);
    assert_eq!(game.frames_per_row(), 50);
}

#[test]
fn cotris_objects_are_worth_5_to_15_and_dropping_adds_nothing() {
    let values = Shape::TETROMINOES.into_iter().chain(Shape::PENTOMINOES).map(|shape| {
        let mut game = game(Mode::CoTris, 0, 0);
        game.phase = Phase::Falling(game.rules.entering(shape));
        game.step(Buttons::tap(GameButton::Drop));
        format!("{}{}", shape.letter(), game.score)
    });
    assert_eq!(values.collect::<Vec<_>>().join(" "), "I6 J8 L8 O5 S9 T7 Z9 P11 U12 W13 V14 +15");
}

#[test]
fn each_level_has_its_frames_a_row() {
    let mut game = game(Mode::A, 0, 0);
    for frames in [56, 50, 44, 38, 33, 27, 21, 15, 9, 7, 6, 5, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1] {
        assert_eq!(game.frames_per_row(), frames, "at level {}", game.level());
        // Ten lines bring the next level.
        for lines in [4, 4, 2] {
            clear(&mut game, lines);
        }
    }
}

#[test]
fn the_first_piece_hangs_70_frames_and_the_next_comes_10_after_a_landing() {
    const FRAMES_PER_ROW: usize = 7;
    let mut game = game(Mode::A, 9, 0);
    let row = |game: &Game| game.piece().unwrap().pivot.row;
    assert_eq!(frames_until(&mut game, |game| row(game) == 1), 70 + FRAMES_PER_ROW);
    assert_eq!(frames_until(&mut game, |game| row(game) == 2), FRAMES_PER_ROW);
    game.step(Buttons::tap(GameButton::Drop));
    assert_eq!(frames_until(&mut game, |game| game.piece().is_some()), 10);
}

#[test]
fn blocks_above_a_line_fall_into_the_gap_while_game_bs_clock_stops() {
    let mut game = game(Mode::B, 0, 0);
    clear(&mut game, 1);
    assert_eq!(frames_until(&mut game, |game| matches!(game.phase, Phase::Waiting { .. })), 35);
    assert_eq!(game.clock.0, 1, "only the frame of the drop counts");
    assert_eq!(game.well.height(), 3, "three cells of the I are left");
    assert_eq!(game.well.row(19)[1], None, "the line is gone");
}

#[test]
fn pieces_turn_as_on_the_nes_without_kicks() {
    let upright = |shape| {
        let mut cells: Vec<_> = Piece::outside_well(shape)
            .turned(Turn::Clockwise)
            .cells()
            .map(|at| (at.column, at.row))
            .collect();
        cells.sort();
        cells
    };
    assert_eq!(upright(Shape::S), [(0, -1), (0, 0), (1, 0), (1, 1)]);
    assert_eq!(upright(Shape::Z), [(0, 0), (0, 1), (1, -1), (1, 0)]);
    assert_eq!(upright(Shape::I), [(0, -2), (0, -1), (0, 0), (0, 1)]);
    assert_eq!(upright(Shape::T), [(-1, 0), (0, -1), (0, 0), (0, 1)]);
    let mut game = game(Mode::A, 0, 0);
    game.phase = Phase::Falling(upright_i(0, 5));
    assert!(!game.step(Buttons::tap(GameButton::RotateRight)).turned, "it was kicked off the wall");
}

#[test]
fn a_piece_that_lands_above_the_well_ends_the_game() {
    let mut game = game(Mode::A, 0, 0);
    game.well.set(Position { column: 0, row: 2 }, Some(Cell::Obstacle));
    game.phase = Phase::Falling(upright_i(0, 0));
    assert!(game.step(Buttons::tap(GameButton::Drop)).lost, "the game goes on");
}

#[test]
fn each_tetromino_is_dealt_as_often_as_the_others() {
    let shapes = dealt(Mode::A, 1, 7000);
    for wanted in Shape::TETROMINOES {
        let count = shapes.iter().filter(|&&shape| shape == wanted).count();
        assert!(count.abs_diff(1000) < 90, "{count} of {wanted:?} in 7000");
    }
}

#[test]
fn a_piece_repeats_the_last_about_once_in_49() {
    let shapes = dealt(Mode::A, 1, 7000);
    let repeats = shapes.array_windows().filter(|[first, second]| first == second).count();
    assert!(repeats.abs_diff(7000 / 49) < 40, "{repeats} repeats in 7000");
}

#[test]
fn a_quarter_of_cotris_pieces_are_pentominoes() {
    let shapes = dealt(Mode::CoTris, 1, 8000);
    let count = shapes.iter().filter(|shape| Shape::PENTOMINOES.contains(shape)).count();
    assert!(count.abs_diff(2000) < 120, "{count} pentominoes in 8000");
}

/// Up to so many `frames` of random play, as spans in each of which one button is in one state.
pub fn buttons(frames: usize) -> impl Strategy<Value = Vec<Buttons>> {
    let button = prop::sample::select(&GameButton::ALL[..]);
    // Most spans are short, and one in ten is long enough for pieces to fall by themselves.
    let length = prop_oneof![9 => 1..6_usize, 1 => 6..400_usize];
    let span = (button, any::<bool>(), any::<bool>(), length);
    prop::collection::vec(span, 0..frames / 8).prop_map(move |spans| {
        let mut play = Vec::new();
        for (button, held, starts_with_press, length) in spans {
            for frame in 0..length {
                play.push(Buttons::of(button, held, starts_with_press && frame == 0));
            }
        }
        play.truncate(frames);
        play
    })
}

fn cells_in_each_row(well: &Well) -> Vec<usize> {
    (0..well.rows()).map(|row| well.filled_cells(row).count()).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_sequence_of_keys_breaks_the_well(cotris: bool, level in 0..10_u8, seed: u64, inputs in buttons(3000)) {
        let mut game = game(if cotris { Mode::CoTris } else { Mode::A }, level, seed);
        let mut landed_cells = 0;
        for input in inputs {
            let before = game.piece();
            if game.step(input).landed {
                landed_cells += before.unwrap().cells().count();
            }
            if let Some(piece) = game.piece() {
                let columns = game.well.columns() as usize;
                let rows = cells_in_each_row(&game.well);
                let in_well: usize = rows.iter().sum();
                let cleared = game.lines as usize * columns;
                prop_assert!(game.well.has_room_for(piece), "the piece overlaps the stack");
                prop_assert!(!rows.contains(&columns), "a full row was left in the well");
                prop_assert_eq!(in_well + cleared, landed_cells, "cells were lost or gained");
            }
        }
    }
}
