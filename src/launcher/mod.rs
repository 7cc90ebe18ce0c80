//! The menu of games, which `retrace` opens with.

mod options;
mod shelf;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use crate::bench::BenchScreen;
use crate::blocks::FRAMES_BEFORE_ATTRACT;
use crate::settings::ramps::{BACKDROP, PANEL, PULSING};
use crate::settings::{Settings, Theme};
use crate::ui::calibrate::Calibrate;
use crate::ui::logo::Lettering;
use crate::ui::text::{BOLD, HEADING, SMALL};
use crate::ui::{Blip, Context, Direction, Nav, Next, Report, Screen, panel, scenery};
use crate::{adventure, cotris, tetris};
use options::Options;
use shelf::Shelf;

const LOGO: Lettering =
    Lettering { height: 30.0, width: 1.1, weight: 0.24, slant: 0.25, round: false };
const MARGIN: i32 = 8;

type Picture = fn(&mut Canvas, Rect, &Settings);

struct Entry {
    label: &'static str,
    blurb: &'static str,
    /// A game has one, and the others are buttons.
    picture: Option<Picture>,
    open: fn(&mut Context) -> Next,
}

/// The games, and then the row of buttons beneath them.
const ENTRIES: &[Entry] = &[
    Entry {
        label: "Tetris",
        blurb: "Version 1.1: three games, four ways to clear a line.",
        picture: Some(|canvas, area, _| tetris::picture(canvas, area)),
        open: |context| Next::Push(tetris::title(tetris::load(context), context)),
    },
    Entry {
        label: "CoTris",
        blurb: "A wider well, and five awkward shapes more.",
        picture: Some(cotris::picture),
        open: |context| Next::Push(cotris::hardware_screen(context)),
    },
    Entry {
        label: "Slack Water",
        blurb: "A text adventure, with a hint book on F1.",
        picture: Some(|canvas, area, _| scenery::cave(canvas, area)),
        open: |context| shelf::play(Ok(adventure::bundled(&context.store)), context),
    },
    Entry {
        label: "Adventures",
        blurb: "Colossal Cave, FunAdv and others that you install.",
        picture: None,
        open: |context| Next::push(Shelf::new(context)),
    },
    Entry {
        label: "Calibrate",
        blurb: "Teach Retrace a joystick's centre and corners.",
        picture: None,
        open: |_| Next::push(Calibrate::default()),
    },
    Entry {
        label: "Settings",
        blurb: "Fades, volume, colours and the shape of the picture.",
        picture: None,
        open: |_| Next::push(Options::new()),
    },
    Entry {
        label: "Benchmark",
        blurb: "How little of each frame the render loop needs.",
        picture: None,
        open: |_| Next::push(BenchScreen::default()),
    },
];

fn games() -> usize {
    ENTRIES.partition_point(|entry| entry.picture.is_some())
}

/// Each row shares the width of the screen among its entries.
fn place(entry: usize) -> Rect {
    let cell = |nth: usize, count: usize, gap: i32, y, height| {
        let pitch = (WIDTH - 2 * MARGIN + gap) / count as i32;
        Rect::new(MARGIN + pitch * nth as i32, y, pitch - gap, height)
    };
    match entry.checked_sub(games()) {
        None => cell(entry, games(), 8, 45, 94),
        Some(button) => cell(button, ENTRIES.len() - games(), 4, 163, 19),
    }
}

fn backdrop(logo_height: f32) -> Canvas {
    let mut canvas = Canvas::default();
    scenery::horizon(&mut canvas, Rect::SCREEN, BACKDROP);
    LOGO.sized(logo_height).draw(&mut canvas, Point::new(160, 5), "RETRACE");
    canvas
}

#[derive(Default)]
pub struct Launcher {
    picture: Canvas,
    entry: usize,
}

impl Launcher {
    fn go(&self, direction: Direction) -> usize {
        let (row, other) = if self.entry < games() {
            (0..games(), games()..ENTRIES.len())
        } else {
            (games()..ENTRIES.len(), 0..games())
        };
        let along = |steps: usize| row.start + (self.entry - row.start + steps) % row.len();
        match direction {
            Direction::Left => along(row.len() - 1),
            Direction::Right => along(1),
            Direction::Up | Direction::Down => other
                .min_by_key(|&entry| place(entry).centre().x.abs_diff(place(self.entry).centre().x))
                .unwrap_or(0),
        }
    }
}

impl Screen for Launcher {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        if context.input.idle_frames >= FRAMES_BEFORE_ATTRACT {
            return Next::push(tetris::attract(pc, &context.settings));
        }
        let (input, before) = (&context.input, self.entry);
        let pointed = input
            .pointer
            .and_then(|at| (0..ENTRIES.len()).find(|&entry| place(entry).contains(at)));
        self.entry = if let Some(Nav::Go(direction)) = input.nav() {
            self.go(direction)
        } else {
            pointed.unwrap_or(before)
        };
        if input.nav() == Some(Nav::Back) {
            return Next::Pop;
        }
        if matches!(input.nav(), Some(Nav::Execute | Nav::Pick))
            || (input.clicked() && pointed.is_some())
        {
            context.blip(Blip::Accept);
            return (ENTRIES[self.entry].open)(context);
        }
        if self.entry != before {
            context.blip(Blip::Move);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        for (number, entry) in ENTRIES.iter().enumerate() {
            let (area, is_current) = (place(number), number == self.entry);
            let label = Point::new(area.centre().x, area.bottom() - 13);
            if is_current {
                canvas.fill(Rect::new(area.x + 3, label.y - 3, area.width - 6, 13), PANEL.shade(6));
                canvas.outline(area, PULSING);
                canvas.outline(area.inset(1), PULSING);
            }
            let pen = if entry.picture.is_none() {
                SMALL.bright()
            } else if is_current {
                HEADING
            } else {
                BOLD
            };
            pen.centred(canvas, label, entry.label);
        }
        SMALL.bright().centred(canvas, Point::new(160, 148), ENTRIES[self.entry].blurb);
        let keyboard =
            [("Arrows", "Move"), ("Enter", "Open"), ("F11", "Full screen"), ("Esc", "Quit")];
        panel::key_bar_for(
            canvas,
            &context.input,
            &keyboard,
            &[("Arrows", "Move"), ("Button 0", "Open"), ("Back", "Quit")],
        );
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("launcher", "menu").with("option", ENTRIES[self.entry].label)
    }

    /// The pictures are drawn here because the settings may have changed them.
    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        let mut canvas = backdrop(LOGO.height);
        panel::shade(&mut canvas, Rect::new(0, 145, 320, 13), 2);
        for (number, entry) in ENTRIES.iter().enumerate() {
            panel::raised(&mut canvas, place(number));
            if let Some(picture) = entry.picture {
                let area = Rect { height: 71, ..place(number).inset(5) };
                panel::sunken(&mut canvas, area);
                canvas.clipped(area, |canvas| picture(canvas, area, &context.settings));
            }
        }
        self.picture = canvas;
    }
}
