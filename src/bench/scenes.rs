//! What is measured.

use retrace_hal::Pc;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Colour, Palette, Rect, Rgb};

use crate::adventure::{self, PlayOptions, Session};
use crate::blocks::Demo;
use crate::blocks::draw::Clearing;
use crate::blocks::rules::{Cell, Contest, Phase, Piece, Position, Shape};
use crate::settings::{Seed, Theme};
use crate::tetris::{self, Config};
use crate::ui::{Context, Next, Report, Screen};

/// 3,140 Hz, as in the program that DOSBox is measured with.

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub(super) build: fn(&mut Context) -> Box<dyn Screen>,
}

pub const SCENES: [Scene; 8] = [
    Scene { name: "play", build: |context| Box::new(tetris::demo(Config::default(), context)) },
    Scene { name: "disintegrate", build: |context| clearing(Clearing::Disintegrate, context) },
    Scene { name: "explode", build: |context| clearing(Clearing::Explode, context) },
    Scene { name: "shrink1", build: |context| clearing(Clearing::Shrink1, context) },
    Scene { name: "shrink2", build: |context| clearing(Clearing::Shrink2, context) },
    Scene { name: "dominoes", build: |context| clearing(Clearing::Dominoes, context) },
    Scene { name: "adventure", build: typing },
    Scene { name: "fade", build: |_| Box::new(FadeScene(0)) },
];

/// A real screen, and something that meddles with it before each frame.
struct Directed<S> {
    screen: Box<S>,
    direct: fn(&mut S, &mut Pc),
}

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
    if matches!(game.phase, Phase::Waiting { .. }) || game.well.height() == 0 {
        let (floor, columns) = (game.well.rows() - 1, game.well.columns());
        for (row, column) in
            (floor - 3..=floor).flat_map(|row| (1..columns).map(move |column| (row, column)))
        {
            game.well.set(
                Position { column, row },
                Some(Cell::Block(Shape::TETROMINOES[(row + column) as usize % 7])),
            );
        }
        game.phase = Phase::Falling(Piece {
            shape: Shape::I,
            orientation: 1,
            pivot: Position { column: 0, row: floor - 1 },
        });
    }
}

/// The bundled game, with LOOK typed into it twice a second.
fn typing(context: &mut Context) -> Box<dyn Screen> {
    let session = Session::new(adventure::bundled(&context.store), Seed(1), PlayOptions::default());
    let direct = |_: &mut _, pc: &mut Pc| {
        if pc.frames().0.is_multiple_of(7) {
            let key = [Key::L, Key::O, Key::O, Key::K, Key::Enter][pc.frames().0 as usize / 7 % 5];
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
}

/// The worst case: every pixel changes in every frame, over a tone. It holds the frame's number.
struct FadeScene(u32);

impl Screen for FadeScene {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        self.0 += 1;
        context.audio.hold_test_tone();
        if context.input.any() { Next::Pop } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.paint(Rect::SCREEN, |at, _| Colour((at.x ^ at.y) as u8));
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("bench", "fade")
    }

    /// Blue moves by one level a frame in every entry, however dark the entry is.
    fn tint(&self, palette: &mut Palette, _: &Context) {
        let level = (self.0 % 126).abs_diff(63);
        for (entry, colour) in (0..).zip(&mut palette.0) {
            *colour =
                Rgb::new((entry * level / 256) as u8, (entry * level / 256) as u8, level as u8);
        }
    }
}
