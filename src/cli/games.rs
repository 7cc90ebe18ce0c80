//! The first screens of the block games, by their arguments.

use super::args::{BlocksName, ClearName, CotrisArgs, DropsName, GameName, TetrisArgs};
use crate::blocks::Mode;
use crate::blocks::draw::{BlockSet, Clearing};
use crate::ui::{Context, Screen};
use crate::{cotris, tetris};

pub fn tetris(args: &TetrisArgs, context: &mut Context) -> Vec<Box<dyn Screen>> {
    let mut config = tetris::load(context);
    let setup = &mut config.setup;
    setup.mode = args.game.map_or(setup.mode, |game| match game {
        GameName::A => Mode::A,
        GameName::B => Mode::B,
        GameName::C => Mode::C,
    });
    setup.level = args.level.unwrap_or(setup.level);
    setup.heights[0] = args.height.unwrap_or(setup.heights[0]);
    setup.down_drops = args.drops.map_or(setup.down_drops, |drops| drops == DropsName::Quick);
    setup.look.blocks = args.blocks.map_or(setup.look.blocks, |blocks| match blocks {
        BlocksName::Squares => BlockSet::Squares,
        BlocksName::Circles => BlockSet::Circles,
    });
    setup.look.clearing = args.clear.map_or(setup.look.clearing, |clear| match clear {
        ClearName::Disintegrate => Clearing::Disintegrate,
        ClearName::Explode => Clearing::Explode,
        ClearName::Shrink1 => Clearing::Shrink1,
        ClearName::Shrink2 => Clearing::Shrink2,
    });
    if args.play {
        tetris::play_at_once(config, context)
    } else if args.demo {
        vec![Box::new(tetris::demo(config, context))]
    } else {
        vec![tetris::title(config, context)]
    }
}

pub fn cotris(args: &CotrisArgs, context: &mut Context) -> Vec<Box<dyn Screen>> {
    match args {
        CotrisArgs { play: true, .. } => cotris::play_at_once(context),
        CotrisArgs { demo: true, .. } => vec![Box::new(cotris::demo(context))],
        CotrisArgs { load: true, .. } => cotris::load_at_once(context),
        _ => vec![cotris::hardware_screen(context)],
    }
}
