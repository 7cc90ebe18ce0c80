//! The adventures that have been installed, and how to get the two classics.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::adventure::{self, Installed, PlayOptions, Session, Shelved};
use crate::settings::Theme;
use crate::ui::menu::{Act, Menu};
use crate::ui::text::{self, BOLD, SMALL};
use crate::ui::{Context, Next, Report, Screen, panel};

const AREA: Rect = Rect::new(8, 30, 304, 153);
const ROWS_SHOWN: usize = 10;

/// Each game, where its data is, and the commands that fetch and install it.
const SOURCES: [(&str, &str, &str); 2] = [
    (
        "Colossal Cave",
        "In a terminal, with Python installed:",
        "pip download --no-deps adventure\nretrace adventure --install adventure-*",
    ),
    (
        "FunAdv",
        "Save SMIT0370/FUNADV.DAT from this repository:",
        "github.com/Quuxplusone/Advent\nretrace adventure --install FUNADV.DAT",
    ),
];

pub fn play(shelved: anyhow::Result<Shelved>, context: &mut Context) -> Next {
    let seed = context.next_seed();
    match shelved.and_then(|shelved| {
        adventure::screens(Session::new(shelved, seed, PlayOptions::default()), context)
    }) {
        Ok(screen) => Next::Push(screen),
        Err(error) => {
            context.notices.warn(&format!("{error:#}"));
            Next::Stay
        }
    }
}

pub struct Shelf {
    backdrop: Canvas,
    games: Vec<Installed>,
    menu: Menu,
    /// The first game on the screen, when there are more than fit.
    first: usize,
    shows_sources: bool,
}

impl Shelf {
    pub fn new(context: &mut Context) -> Self {
        let (games, menu) = (
            adventure::installed(&context.store),
            Menu::new(Rect::new(AREA.x + 5, AREA.y + 19, AREA.width - 10, 11)),
        );
        Self {
            backdrop: super::backdrop(18.0),
            shows_sources: games.is_empty(),
            games,
            menu,
            first: 0,
        }
    }

    fn shown(&self) -> &[Installed] {
        &self.games[self.first..self.games.len().min(self.first + ROWS_SHOWN)]
    }

    fn draw_sources(canvas: &mut Canvas) {
        let inside = panel::titled(canvas, AREA, "Get the classic adventures");
        SMALL.left(
            canvas,
            inside.origin(),
            "Retrace plays both, but their data is not ours to ship.",
        );
        for (row, (game, source, commands)) in (0..).zip(SOURCES) {
            let top = inside.origin().offset(0, 16 + 56 * row);
            BOLD.bright().left(canvas, top, game);
            SMALL.left(canvas, top.offset(0, 12), source);
            panel::sunken(canvas, Rect::new(top.x, top.y + 23, inside.width, 24));
            SMALL.accent().lines(canvas, Point::new(top.x + 4, top.y + 26), commands);
        }
        panel::key_bar(canvas, &[("Any key", "Back")]);
    }
}

impl Screen for Shelf {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        if self.shows_sources {
            self.shows_sources = !context.input.any() || self.games.is_empty();
            return if context.input.any() && self.games.is_empty() {
                Next::Pop
            } else {
                Next::Stay
            };
        }
        match self.menu.update(self.shown().len() + 1, context) {
            Some(Act::Back) => return Next::Pop,
            Some(Act::Execute) => match self.shown().get(self.menu.row) {
                Some(game) => return play(game.open(&context.store), context),
                None => self.shows_sources = true,
            },
            Some(Act::Step(_)) => {
                self.first = Some(self.first + ROWS_SHOWN)
                    .filter(|&next| next < self.games.len())
                    .unwrap_or(0)
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        if self.shows_sources {
            return Self::draw_sources(canvas);
        }
        panel::titled(canvas, AREA, "Installed adventures");
        let short = |name: &str| text::drawable(name).chars().take(22).collect::<String>();
        for (row, game) in self.shown().iter().enumerate() {
            self.menu.draw_row(canvas, row, &short(&game.title), short(&game.file_name));
        }
        self.menu.draw_row(canvas, self.shown().len(), "Get the classics...", "");
        let keys = |open, back| [("← →", "More"), ("↑ ↓", "Move"), (open, "Open"), (back, "Back")];
        let skipped = usize::from(self.games.len() <= ROWS_SHOWN);
        panel::key_bar_for(
            canvas,
            &context.input,
            &keys("Enter", "Esc")[skipped..],
            &keys("Button 0", "Back")[skipped..],
        );
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("launcher", "adventures").with(
            "installed",
            self.games.iter().map(|game| game.title.as_str()).collect::<Vec<_>>(),
        )
    }
}
