//! The scenes that the benchmark measures: the games' own screens, and a worst case.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Colour, Palette, Rect, Rgb};

use crate::adventure::{self, PlayOptions, Session};
use crate::blocks::Demo;
use crate::blocks::draw::Clearing;
use crate::blocks::rules::{Cell, Contest, Phase, Piece, Position, Shape};
use crate::settings::{Seed, Theme};
use crate::tetris::{self, Config};
use crate::ui::{Context, Next, Report, Screen};

/// The typing scene presses a key once in this many frames.
const FRAMES_PER_KEY: usize = 7;
const TYPED: [Key; 5] = [Key::L, Key::O, Key::O, Key::K, Key::Enter];
/// The I shape's orientation when it stands on end.
const UPRIGHT: u8 = 1;
const BRIGHTEST_LEVEL: u32 = 63;
/// The colours in the VGA's table, each with levels from 0 to [`BRIGHTEST_LEVEL`].
const DAC_ENTRIES: u32 = 256;

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub(super) build: fn(&mut Context) -> Box<dyn Screen>,
}

pub const SCENES: [Scene; 8] = [
    Scene { name: "play", build: |context| Box::new(tetris::demo(Config::default(), context)) },
    Scene {
        name: Clearing::Disintegrate.keyword(),
        build: |context| clearing(Clearing::Disintegrate, context),
    },
    Scene {
        name: Clearing::Explode.keyword(),
        build: |context| clearing(Clearing::Explode, context),
    },
    Scene {
        name: Clearing::Shrink1.keyword(),
        build: |context| clearing(Clearing::Shrink1, context),
    },
    Scene {
        name: Clearing::Shrink2.keyword(),
        build: |context| clearing(Clearing::Shrink2, context),
    },
    Scene {
        name: Clearing::Dominoes.keyword(),
        build: |context| clearing(Clearing::Dominoes, context),
    },
    Scene { name: "adventure", build: typing },
    Scene { name: "fade", build: |_| Box::new(FadeScene::default()) },
];

/// A real screen, and a function that sets it up or feeds it keys before each frame.
struct Directed<S> {
    screen: Box<S>,
    direct: fn(&mut S, &mut Pc),
}

/// A demonstration game that clears four lines again and again, with this animation.
fn clearing(sequence: Clearing, context: &mut Context) -> Box<dyn Screen> {
    let mut config = Config::default();
    config.setup.look.clearing = sequence;
    Box::new(Directed {
        screen: Box::new(tetris::demo(config, context)),
        direct: |demo: &mut Demo, _| prepare_four_lines(&mut demo.live.contest),
    })
}

/// Between clearings, lays four rows and an I that completes them.
fn prepare_four_lines(contest: &mut Contest) {
    let Contest::Solo(game) = contest else { return };
    let is_ready = matches!(game.phase, Phase::Waiting { .. }) || game.well.height() == 0;
    if !is_ready {
        return;
    }
    let floor = game.well.rows() - 1;
    for row in floor - 3..=floor {
        // The first column is left open for the I.
        for column in 1..game.well.columns() {
            let shape = Shape::TETROMINOES[(row + column) as usize % Shape::TETROMINOES.len()];
            game.well.set(Position { column, row }, Some(Cell::Block(shape)));
        }
    }
    let pivot = Position { column: 0, row: floor - 1 };
    game.phase =
        Phase::Falling(Piece { orientation: UPRIGHT, pivot, ..game.rules.entering(Shape::I) });
}

/// The bundled game, with LOOK typed into it twice a second.
fn typing(context: &mut Context) -> Box<dyn Screen> {
    let session = Session::new(adventure::bundled(&context.store), Seed(1), PlayOptions::default());
    let direct = |_: &mut _, pc: &mut Pc| {
        let frame = pc.frames().0 as usize;
        if frame.is_multiple_of(FRAMES_PER_KEY) {
            let key = TYPED[frame / FRAMES_PER_KEY % TYPED.len()];
            pc.keyboard.press(key, key.character());
            pc.keyboard.release(key);
        }
    };
    Box::new(Directed { screen: Box::new(adventure::Play::new(session, context)), direct })
}

impl<S: Screen> Screen for Directed<S> {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        (self.direct)(&mut self.screen, pc);
        self.screen.update(pc, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.screen.draw(canvas, context);
    }

    fn theme(&self) -> Theme {
        self.screen.theme()
    }

    fn report(&self) -> Report {
        self.screen.report()
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        self.screen.tint(palette, context);
    }

    fn cycle_colours(&self, palette: &mut Palette, time: Frames) {
        self.screen.cycle_colours(palette, time);
    }
}

/// The worst case: every pixel changes colour in every frame, over a tone.
#[derive(Default)]
struct FadeScene {
    frame: u32,
}

impl Screen for FadeScene {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        self.frame += 1;
        context.audio.hold_test_tone();
        if context.input.any() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        // An arbitrary pattern that uses all 256 colours.
        canvas.paint(Rect::SCREEN, |at, _| Colour((at.x ^ at.y) as u8));
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("bench", "fade")
    }

    /// Blue moves by one level a frame in every entry, however dark the entry is.
    fn tint(&self, palette: &mut Palette, _: &Context) {
        // This runs from 63 down to 0 and back, over and over.
        let blue = (self.frame % (2 * BRIGHTEST_LEVEL)).abs_diff(BRIGHTEST_LEVEL);
        for (entry, colour) in (0..).zip(&mut palette.0) {
            let yellow = (entry * blue / DAC_ENTRIES) as u8;
            *colour = Rgb::new(yellow, yellow, blue as u8);
        }
    }
}
