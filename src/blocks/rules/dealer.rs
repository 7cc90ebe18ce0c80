//! Which shapes come, and in what order.
//!
//! A tetromino is a shape of four cells, and a pentomino one of five, which only CoTris has.

use super::dice::Dice;
use super::rule_set::RuleSet;
use super::shape::Shape;
use super::terms::Rules;
use crate::settings::Seed;

/// How many shapes are chosen ahead, and under the modern rules shown.
pub const QUEUE_LENGTH: usize = 3;
/// Where there are pentominoes, they are one piece in this many.
const PENTOMINO_ODDS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    dice: Dice,
    source: Source,
    /// The next shape first.
    queue: [Shape; QUEUE_LENGTH],
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// Any shape may follow any other.
    Chance { has_pentominoes: bool, last: Option<Shape> },
    /// One of each tetromino, shuffled. The first `left` are still to be dealt.
    Bag { shapes: [Shape; 7], left: usize },
}

impl Dealer {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let mut dice = Dice::new(seed);
        let mut source = match rules.rule_set {
            RuleSet::Classic => {
                Source::Chance { has_pentominoes: rules.has_pentominoes, last: None }
            }
            RuleSet::Modern => Source::Bag { shapes: Shape::TETROMINOES, left: 0 },
        };
        let queue = std::array::from_fn(|_| source.draw(&mut dice));
        Self { dice, source, queue }
    }

    /// The shapes to come that the player may see, the next first.
    pub fn shown(&self) -> &[Shape] {
        match self.source {
            Source::Chance { .. } => &self.queue[..1],
            Source::Bag { .. } => &self.queue,
        }
    }

    /// Takes the next shape.
    pub fn deal(&mut self) -> Shape {
        let shape = self.queue[0];
        self.queue.rotate_left(1);
        self.queue[QUEUE_LENGTH - 1] = self.source.draw(&mut self.dice);
        shape
    }
}

impl Source {
    fn draw(&mut self, dice: &mut Dice) -> Shape {
        match self {
            Self::Chance { has_pentominoes, last } => {
                let shape = draw_by_chance(dice, *has_pentominoes, *last);
                *last = Some(shape);
                shape
            }
            Self::Bag { shapes, left } => {
                if *left == 0 {
                    dice.shuffle(shapes);
                    *left = shapes.len();
                }
                *left -= 1;
                shapes[*left]
            }
        }
    }
}

fn draw_by_chance(dice: &mut Dice, has_pentominoes: bool, last: Option<Shape>) -> Shape {
    // The family is chosen once, so that a redraw does not change its share.
    let family: &[Shape] = if has_pentominoes && dice.roll(PENTOMINO_ODDS) == 0 {
        &Shape::PENTOMINOES
    } else {
        &Shape::TETROMINOES
    };
    let first = dice.pick(family);
    // One redraw makes repeats rare without making them impossible.
    if Some(first) == last { dice.pick(family) } else { first }
}
