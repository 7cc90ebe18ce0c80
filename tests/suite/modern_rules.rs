//! The modern rules and Dig as plain values: bags, hold, kicks, the lock delay and early presses.

use std::collections::HashSet;

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::*;
use retrace::blocks::{Computer, Mode, Setup, Strength};
use retrace::settings::{Choice, Seed};

const WAITING_FRAMES: usize = 10;
const LOCK_FRAMES: usize = 35;

fn setup(mode: Mode, rule_set: RuleSet) -> Setup {
    Setup { rule_set, ..Setup::new(mode, Clearing::Explode) }
}

fn start(setup: Setup, seed: u64) -> Game {
    retrace::tetris::contest(setup, Seed(seed)).first_game().clone()
}

fn modern() -> Game {
    start(setup(Mode::A, RuleSet::Modern), 0)
}

fn tap(game: &mut Game, button: GameButton) -> Events {
    game.step(Buttons::tap(button))
}

fn wait(game: &mut Game, frames: usize) {
    for _ in 0..frames {
        game.step(Buttons::NONE);
    }
}

fn shape_of(game: &Game) -> Shape {
    game.piece().unwrap().shape
}

fn cells_of(piece: Piece) -> Vec<(i8, i8)> {
    let mut cells: Vec<_> = piece.cells().map(|at| (at.column, at.row)).collect();
    cells.sort();
    cells
}

/// A game whose T came to rest on the floor in the latest frame.
fn resting() -> Game {
    let mut game = modern();
    game.phase = Phase::Falling(game.well.resting_place(game.rules.entering(Shape::T)));
    game.step(Buttons::NONE);
    game
}

fn frames_until_landing(game: &mut Game) -> usize {
    (1..1000).find(|_| game.step(Buttons::NONE).landed).expect("the piece never landed")
}

/// The cells of each orientation in the piece's box, with the rows parted by spaces.
const ORIENTATIONS: [(Shape, [&str; 4]); 6] = [
    (Shape::I, [".... ####", "..#. ..#. ..#. ..#.", ".... .... ####", ".#.. .#.. .#.. .#.."]),
    (Shape::J, ["#.. ###", ".## .#. .#.", "... ### ..#", ".#. .#. ##."]),
    (Shape::L, ["..# ###", ".#. .#. .##", "... ### #..", "##. .#. .#."]),
    (Shape::S, [".## ##.", ".#. .## ..#", "... .## ##.", "#.. ##. .#."]),
    (Shape::T, [".#. ###", ".#. .## .#.", "... ### .#.", ".#. ##. .#."]),
    (Shape::Z, ["##. .##", "..# .## .#.", "... ##. .##", ".#. ##. #.."]),
];

/// From one orientation, to another, and the five tests as they are usually published: x to the
/// right and y upwards.
type Kicks = [(u8, u8, [(i8, i8); 5]); 8];

const USUAL_KICKS: Kicks = [
    (0, 1, [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (1, 0, [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (1, 2, [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (2, 1, [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (2, 3, [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    (3, 2, [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (3, 0, [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (0, 3, [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
];
const I_KICKS: Kicks = [
    (0, 1, [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (1, 0, [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (1, 2, [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (2, 1, [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (2, 3, [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (3, 2, [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (3, 0, [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (0, 3, [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
];

/// The cells of a picture whose box has its top left corner in this column and row.
fn cells_in(picture: &str, left: i8, top: i8) -> Vec<(i8, i8)> {
    let mut cells = Vec::new();
    for (row, line) in (top..).zip(picture.split(' ')) {
        for (column, mark) in (left..).zip(line.chars()) {
            if mark == '#' {
                cells.push((column, row));
            }
        }
    }
    cells.sort();
    cells
}

#[test]
fn pieces_enter_flat_side_down_in_the_middle_and_wholly_inside_the_well() {
    let rules = modern().rules;
    for (shape, [picture, ..]) in ORIENTATIONS {
        let top = if shape == Shape::I { -1 } else { 0 };
        assert_eq!(cells_of(rules.entering(shape)), cells_in(picture, 3, top), "{shape:?}");
    }
    assert_eq!(cells_of(rules.entering(Shape::O)), cells_in("## ##", 4, 0));
}

#[test]
fn every_kick_of_every_piece_is_tried_in_its_order() {
    const BOX_LEFT: i8 = 3;
    const BOX_TOP: i8 = 8;
    for (shape, pictures) in ORIENTATIONS {
        for (from, to, tests) in if shape == Shape::I { I_KICKS } else { USUAL_KICKS } {
            let pivot = Position { column: BOX_LEFT + 1, row: BOX_TOP + 1 };
            let piece = Piece { shape, orientation: from, pivot, rule_set: RuleSet::Modern };
            let turn = if to == (from + 1) % 4 { Turn::Clockwise } else { Turn::Anticlockwise };
            let places =
                tests.map(|(x, y)| cells_in(pictures[to as usize], BOX_LEFT + x, BOX_TOP - y));
            // With the earlier tests' places taken, the first of the rest wins. After five, none does.
            for blocked in 0..=places.len() {
                let has_room = |place| !places[..blocked].contains(&cells_of(place));
                let turned = piece.turned_where(turn, has_room).map(cells_of);
                assert_eq!(
                    turned.as_ref(),
                    places.get(blocked),
                    "{shape:?} {from} to {to}, test {blocked}"
                );
            }
        }
    }
}

#[test]
fn an_o_does_not_move_when_it_is_turned() {
    let mut game = modern();
    let piece = game.rules.entering(Shape::O);
    game.phase = Phase::Falling(piece);
    tap(&mut game, GameButton::RotateRight);
    assert_eq!(game.piece(), Some(piece));
}

#[test]
fn the_last_kick_spins_a_t_into_a_slot_for_three_lines() {
    let mut game = modern();
    let stack = "##........ #......... #.######## #..####### #.########";
    for (column, row) in cells_in(stack, 0, 15) {
        game.well.set(Position { column, row }, Some(Cell::Obstacle));
    }
    let pivot = Position { column: 2, row: 16 };
    game.phase = Phase::Falling(Piece { pivot, ..game.rules.entering(Shape::T) });
    assert!(tap(&mut game, GameButton::RotateRight).turned, "the turn was refused");
    assert_eq!(tap(&mut game, GameButton::Drop).lines, 3);
}

#[test]
fn pieces_come_in_shuffled_bags_of_seven_and_as_the_queue_of_three_showed() {
    let mut game = modern();
    let mut shapes = Vec::new();
    let mut queues = Vec::new();
    for _ in 0..7 * 20 {
        shapes.push(shape_of(&game));
        queues.push(game.queue().to_vec());
        tap(&mut game, GameButton::Drop);
        game.well = Well::new(10, 20);
        wait(&mut game, WAITING_FRAMES);
    }
    for (queue, following) in queues.iter().zip(shapes[1..].windows(3)) {
        assert_eq!(queue, following);
    }
    let mut orders = HashSet::new();
    for bag in shapes.chunks(7) {
        let mut letters: Vec<char> = bag.iter().map(|shape| shape.letter()).collect();
        orders.insert(letters.clone());
        letters.sort();
        assert_eq!(String::from_iter(letters), "IJLOSTZ");
    }
    assert!(orders.len() > 17, "20 bags came in only {} orders", orders.len());
}

#[test]
fn hold_works_once_a_piece_and_gives_the_piece_back_as_it_entered() {
    let mut game = modern();
    let first = game.piece().unwrap();
    let second = game.next();
    tap(&mut game, GameButton::Left);
    assert!(tap(&mut game, GameButton::Hold).held, "nothing was held");
    assert_eq!(game.hold, Some(first.shape));
    assert_eq!(shape_of(&game), second);
    assert!(!tap(&mut game, GameButton::Hold).held, "hold worked twice");

    tap(&mut game, GameButton::Drop);
    wait(&mut game, WAITING_FRAMES);
    let third = shape_of(&game);
    let queue = game.queue().to_vec();
    tap(&mut game, GameButton::Hold);
    assert_eq!(game.piece(), Some(first));
    assert_eq!(game.hold, Some(third));
    assert_eq!(game.queue(), queue);
}

#[test]
fn hold_does_nothing_at_all_under_the_classic_rules() {
    let mut pressed = start(setup(Mode::A, RuleSet::Classic), 0);
    let mut idle = pressed.clone();
    tap(&mut pressed, GameButton::Hold);
    wait(&mut idle, 1);
    assert_eq!(pressed, idle);
}

#[test]
fn a_turn_or_a_hold_between_pieces_counts_for_the_next() {
    use GameButton::{Hold, RotateLeft, RotateRight};
    let cases: [(&[GameButton], u8); 4] =
        [(&[RotateRight], 1), (&[RotateLeft], 3), (&[RotateRight; 2], 2), (&[RotateLeft, Hold], 3)];
    for (presses, orientation) in cases {
        let mut game = modern();
        // An O would show no turn.
        while game.queue()[..2].contains(&Shape::O) {
            tap(&mut game, GameButton::Drop);
            wait(&mut game, WAITING_FRAMES);
        }
        let next = game.next();
        tap(&mut game, GameButton::Drop);
        for &button in presses {
            tap(&mut game, button);
        }
        wait(&mut game, WAITING_FRAMES - presses.len());
        assert_eq!(game.piece().unwrap().orientation, orientation, "after {presses:?}");
        assert_eq!(game.hold == Some(next), presses.contains(&Hold), "after {presses:?}");
    }
}

#[test]
fn a_resting_piece_lands_after_35_frames_even_with_down_held() {
    assert_eq!(frames_until_landing(&mut resting()), LOCK_FRAMES);
    let mut game = resting();
    let landing =
        (1..).find(|&frame| game.step(Buttons::of(GameButton::Down, true, frame == 1)).landed);
    assert_eq!(landing, Some(LOCK_FRAMES));
}

#[test]
fn fifteen_moves_renew_the_lock_delay_and_the_sixteenth_does_not() {
    const PAUSE: usize = 20;
    for (moves, frames_left) in [(1, LOCK_FRAMES), (15, LOCK_FRAMES), (16, LOCK_FRAMES - PAUSE - 1)]
    {
        let mut game = resting();
        for &button in [GameButton::Left, GameButton::Right].iter().cycle().take(moves) {
            wait(&mut game, PAUSE);
            tap(&mut game, button);
        }
        assert_eq!(game.pieces, 0, "it landed within {moves} moves");
        assert_eq!(frames_until_landing(&mut game), frames_left, "after {moves} moves");
    }
}

#[test]
fn endless_turning_does_not_keep_a_piece_from_landing() {
    for shape in Shape::TETROMINOES {
        let mut game = resting();
        game.phase = Phase::Falling(game.well.resting_place(game.rules.entering(shape)));
        let lands = (0..1000).any(|_| tap(&mut game, GameButton::RotateRight).landed);
        assert!(lands, "{shape:?} is still in the air");
    }
}

#[test]
fn the_delay_and_the_rate_of_repeat_are_set_apart() {
    let frames_of_shifts = |delay, period| {
        let repeat = ShiftTiming { delay, period };
        let mut game = start(Setup { repeat, ..setup(Mode::A, RuleSet::Modern) }, 0);
        game.phase = Phase::Falling(game.rules.entering(Shape::O));
        let mut frames = Vec::new();
        for frame in 0..40 {
            if game.step(Buttons::of(GameButton::Right, true, frame == 0)).shifted {
                frames.push(frame);
            }
        }
        assert_eq!(cells_of(game.piece().unwrap())[0].0, 8, "it stopped short of the wall");
        frames
    };
    assert_eq!(frames_of_shifts(20, 1), [0, 20, 21, 22]);
    assert_eq!(frames_of_shifts(4, 8), [0, 4, 12, 20]);
    assert_eq!(frames_of_shifts(9, 0), [0, 9]);
}

#[test]
fn dig_has_ten_rows_with_one_gap_each_and_no_two_gaps_in_line() {
    for seed in 0..50 {
        let well = start(setup(Mode::Dig, RuleSet::Classic), seed).well;
        assert_eq!(well.height(), 10, "seed {seed}");
        let mut gaps = Vec::new();
        for row in 10..20 {
            assert_eq!(well.filled_cells(row).count(), 9, "seed {seed}, row {row}");
            gaps.extend(well.row(row).iter().position(Option::is_none));
        }
        gaps.sort();
        assert_eq!(gaps, Vec::from_iter(0..10), "seed {seed}");
    }
}

#[test]
fn dig_is_won_with_its_last_obstacle_under_both_rules() {
    for &rule_set in RuleSet::ALL {
        let mut game = start(setup(Mode::Dig, rule_set), 1);
        let mut computer = Computer::alone(Strength::Master);
        while game.well.obstacle_rows() > 0 {
            assert!(!game.is_over(), "{rule_set:?} ended with obstacles left");
            game.step(computer.play(&game));
        }
        assert!(game.is_won(), "{rule_set:?} goes on with no obstacle left");
    }
}

#[test]
fn only_game_bs_clock_stops_while_lines_clear() {
    for (mode, frames) in [(Mode::A, 21), (Mode::B, 1), (Mode::C, 21), (Mode::Dig, 21)] {
        let mut game = start(setup(mode, RuleSet::Classic), 0);
        crate::block_rules::prepare(&mut game, 1);
        tap(&mut game, GameButton::Drop);
        wait(&mut game, 20);
        assert_eq!(game.time().0, frames, "{mode:?}");
    }
}

#[test]
fn every_strength_makes_modern_lines_and_the_stronger_ones_hold() {
    for &strength in Strength::ALL {
        let mut game = modern();
        let mut computer = Computer::opponent(strength);
        while game.pieces < 30 && !game.is_over() {
            game.step(computer.play(&game));
        }
        assert!(game.lines >= 4, "{strength:?} made {} lines", game.lines);
        assert_eq!(
            game.hold.is_some(),
            strength.rank() >= Strength::Regular.rank(),
            "{strength:?}"
        );
    }
}

#[test]
fn a_modern_match_between_two_computers_allocates_nothing() {
    let mut contest = retrace::tetris::contest(setup(Mode::Match, RuleSet::Modern), Seed(0));
    let mut computers = [Strength::Expert, Strength::Master].map(Computer::opponent);
    let counted = allocation_counter::measure(|| {
        for _ in 0..1000 {
            let buttons = [0, 1].map(|player| computers[player].play(&contest.games()[player]));
            contest.step(buttons);
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(contest.games()[1].lines > 0, "the Master made no line");
}
