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
        retrace::cotris::contest(Seed(seed))
    } else {
        retrace::tetris::contest(setup, Seed(seed))
    };
    contest.games()[0].clone()
}

/// Lays rows that an upright I completes, and puts one at their foot.
pub fn prepare(game: &mut Game, lines: i8) {
    game.well = Well::new(game.rules.columns, game.rules.rows);
    let floor = game.rules.rows - 1;
    for (row, column) in (0..lines)
        .flat_map(|line| (1..game.rules.columns).map(move |column| (floor - line, column)))
    {
        game.well.set(Position { column, row }, Some(Cell::Obstacle));
    }
    game.phase = Phase::Falling(Piece {
        shape: Shape::I,
        orientation: 1,
        pivot: Position { column: 0, row: floor - 1 },
    });
}

/// Clears so many lines, and returns the points.
fn clear(game: &mut Game, lines: i8) -> u64 {
    prepare(game, lines);
    let before = game.score;
    assert_eq!(game.step(Buttons::tap(GameButton::Drop)).lines, lines as u8);
    game.score - before
}

fn frames_until(game: &mut Game, done: impl Fn(&Game) -> bool) -> usize {
    1 + (0..1000).position(|_| (game.step(Buttons::NONE), done(game)).1).unwrap()
}

fn dealt(mode: Mode, seed: u64, count: usize) -> Vec<Shape> {
    let mut game = game(mode, 0, seed);
    let next = |_| {
        let shape = game.piece().unwrap().shape;
        game.step(Buttons::tap(GameButton::Drop));
        game.well = Well::new(game.rules.columns, game.rules.rows);
        frames_until(&mut game, |game| game.piece().is_some());
        shape
    };
    (0..count).map(next).collect()
}

#[test]
fn tetris_lines_score_40_100_300_1200_times_the_level_plus_one_at_most_ten() {
    assert_eq!(
        [1, 2, 3, 4].map(|lines| clear(&mut game(Mode::A, 0, 0), lines)),
        [40, 100, 300, 1200]
    );
    let mut game = game(Mode::A, 0, 0);
    let points: Vec<u64> = (0..30).map(|_| clear(&mut game, 4) / 1200).collect();
    assert_eq!(
        (&points[..6], &points[23..], game.level()),
        (&[1, 1, 1, 2, 2, 3][..], &[10; 7][..], 12)
    );
}

#[test]
fn the_level_rises_only_when_the_tens_of_lines_pass_it() {
    let mut game = game(Mode::A, 2, 0);
    assert_eq!([(); 8].map(|()| (clear(&mut game, 4), game.level()).1), [2, 2, 2, 2, 2, 2, 2, 3]);
}

#[test]
fn cotris_lines_score_100_times_the_level_and_four_add_1000() {
    const I_VALUE: u64 = 6;
    let mut game = game(Mode::CoTris, 0, 0);
    assert_eq!(
        [1, 2, 3, 4, 1, 4].map(|lines| clear(&mut game, lines) - I_VALUE),
        [100, 200, 300, 1400, 200, 1800]
    );
    assert_eq!((game.level(), game.frames_per_row()), (2, 50));
}

#[test]
fn cotris_objects_are_worth_5_to_15_and_dropping_adds_nothing() {
    let values = Shape::TETROMINOES.into_iter().chain(Shape::PENTOMINOES).map(|shape| {
        let mut game = game(Mode::CoTris, 0, 0);
        game.phase = Phase::Falling(Piece::entering(shape, 18));
        game.step(Buttons::tap(GameButton::Drop));
        format!("{}{}", shape.letter(), game.score)
    });
    assert_eq!(values.collect::<Vec<_>>().join(" "), "I6 J8 L8 O5 S9 T7 Z9 P11 U12 W13 V14 +15");
}

#[test]
fn each_level_has_its_frames_a_row() {
    let mut game = game(Mode::A, 0, 0);
    let speeds =
        (0..22).map(|_| (game.frames_per_row(), [4, 4, 2].map(|lines| clear(&mut game, lines))).0);
    assert_eq!(
        speeds.collect::<Vec<_>>(),
        [56, 50, 44, 38, 33, 27, 21, 15, 9, 7, 6, 5, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1]
    );
}

#[test]
fn the_first_piece_hangs_70_frames_and_the_next_comes_10_after_a_landing() {
    let mut game = game(Mode::A, 9, 0);
    assert_eq!(
        [1, 2].map(|row| frames_until(&mut game, |game| game.piece().unwrap().pivot.row == row)),
        [77, 7]
    );
    game.step(Buttons::tap(GameButton::Drop));
    assert_eq!(frames_until(&mut game, |game| game.piece().is_some()), 10);
}

#[test]
fn blocks_above_a_line_fall_into_the_gap_while_game_bs_clock_stops() {
    let mut game = game(Mode::B, 0, 0);
    clear(&mut game, 1);
    assert_eq!(frames_until(&mut game, |game| matches!(game.phase, Phase::Waiting { .. })), 35);
    assert_eq!((game.clock.0, game.well.height(), game.well.row(19)[1]), (1, 3, None));
}

#[test]
fn pieces_turn_as_on_the_nes_without_kicks() {
    let upright = |shape| {
        let mut cells: Vec<_> = Piece::entering(shape, 0)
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
    game.phase = Phase::Falling(Piece {
        shape: Shape::I,
        orientation: 1,
        pivot: Position { column: 0, row: 5 },
    });
    assert!(!game.step(Buttons::tap(GameButton::RotateRight)).turned);
}

#[test]
fn a_piece_that_lands_above_the_well_ends_the_game() {
    let mut game = game(Mode::A, 0, 0);
    game.well.set(Position { column: 0, row: 2 }, Some(Cell::Obstacle));
    game.phase = Phase::Falling(Piece {
        shape: Shape::I,
        orientation: 1,
        pivot: Position { column: 0, row: 0 },
    });
    assert!(game.step(Buttons::tap(GameButton::Drop)).lost);
}

#[test]
fn pieces_are_even_rarely_repeat_and_in_cotris_are_a_quarter_pentominoes() {
    let shapes = dealt(Mode::A, 1, 7000);
    assert!(
        Shape::TETROMINOES.iter().all(|wanted| shapes
            .iter()
            .filter(|&shape| shape == wanted)
            .count()
            .abs_diff(1000)
            < 90)
    );
    assert!(shapes.windows(2).filter(|pair| pair[0] == pair[1]).count().abs_diff(7000 / 49) < 40);
    assert!(
        dealt(Mode::CoTris, 1, 8000)
            .iter()
            .filter(|shape| Shape::PENTOMINOES.contains(shape))
            .count()
            .abs_diff(2000)
            < 120
    );
}

pub fn buttons(frames: usize) -> impl Strategy<Value = Vec<Buttons>> {
    let change = (
        prop::sample::select(&GameButton::ALL[..]),
        any::<bool>(),
        any::<bool>(),
        prop_oneof![9 => 1..6_usize, 1 => 6..400_usize],
    );
    prop::collection::vec(change, 0..frames / 8).prop_map(move |changes| {
        let spans = changes.into_iter().map(|(button, held, pressed, length)| {
            (0..length).map(move |at| Buttons::of(button, held, pressed && at == 0))
        });
        spans.flatten().take(frames).collect()
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_sequence_of_keys_breaks_the_well(cotris: bool, level in 0..10_u8, seed: u64, inputs in buttons(3000)) {
        let mut game = game(if cotris { Mode::CoTris } else { Mode::A }, level, seed);
        let mut landed_cells = 0;
        for input in inputs {
            let piece = game.piece();
            landed_cells += piece.filter(|_| game.step(input).landed).map_or(0, |piece| piece.cells().count());
            if piece.is_none() {
                game.step(input);
            }
            if let Some(piece) = game.piece() {
                let filled: Vec<usize> = (0..game.well.rows()).map(|row| game.well.row(row).iter().flatten().count()).collect();
                prop_assert!(game.well.has_room_for(piece) && !filled.contains(&(game.well.columns() as usize)));
                prop_assert_eq!(filled.iter().sum::<usize>() + game.lines as usize * game.well.columns() as usize, landed_cells);
            }
        }
    }
}
