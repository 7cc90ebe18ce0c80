//! The adventures that have been installed, and how to get Colossal Cave and FunAdv.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::backdrop;
use crate::adventure::{self, Installed, PlayOptions, Session, Shelved};
use crate::settings::Theme;
use crate::ui::menu::{Act, Menu};
use crate::ui::text::{self, BOLD, FIXED, SMALL};
use crate::ui::{Context, HostKind, Next, Report, Screen, panel};

const AREA: Rect = Rect::new(8, 30, 304, 153);
const ROWS_TOP: i32 = 19;
const ROW_HEIGHT: i32 = 10;
const ROWS_SHOWN: usize = 10;
const TITLE_WIDTH: i32 = 180;
const FILE_NAME_WIDTH: i32 = 92;
/// The rows after the games. The second is for a stick that has no button to go back with.
const LAST_ROWS: [&str; 2] = ["Get the classics...", "Done"];

// The page of sources, in pixels down from the top of its text, and then from the top of a source.
const FIRST_SOURCE_TOP: i32 = 16;
const SOURCE_PITCH: i32 = 56;
const INSTRUCTION_TOP: i32 = 12;
const COMMANDS_TOP: i32 = 23;
const COMMANDS_HEIGHT: i32 = 24;
const COMMANDS_INSET: Point = Point::new(4, 3);

/// How to fetch and install a game.
struct Source {
    game: &'static str,
    instruction: &'static str,
    commands: &'static str,
}

const DESKTOP_SOURCES: [Source; 2] = [
    Source {
        game: "Colossal Cave",
        instruction: "In a terminal, with Python installed:",
        commands: "pip download --no-deps adventure\nretrace adventure --install adventure-*",
    },
    Source {
        game: "FunAdv",
        instruction: "Save SMIT0370/FUNADV.DAT from this repository:",
        commands: "github.com/Quuxplusone/Advent\nretrace adventure --install FUNADV.DAT",
    },
];

const PAGE_SOURCES: [Source; 2] = [
    Source {
        game: "Colossal Cave",
        instruction: "Download the source of this Python package:",
        commands: "adventure, on PyPI, as a tar.gz\nDrop it on this page, or press Open.",
    },
    Source {
        game: "FunAdv",
        instruction: "Save SMIT0370/FUNADV.DAT from this repository:",
        commands: "github.com/Quuxplusone/Advent\nDrop it on this page, or press Open.",
    },
];

/// Starts an adventure, or tells the player why it could not be opened.
pub fn play(opened: anyhow::Result<Shelved>, context: &mut Context) -> Next {
    let seed = context.next_seed();
    let session = opened.map(|shelved| Session::new(shelved, seed, PlayOptions::default()));
    match session.and_then(|session| adventure::screens(session, context)) {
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
    pub fn new() -> Self {
        Self {
            backdrop: backdrop::with_small_logo(),
            games: Vec::new(),
            menu: Menu::within(AREA, ROWS_TOP, ROW_HEIGHT),
            first: 0,
            shows_sources: false,
        }
    }

    fn shown(&self) -> &[Installed] {
        let end = self.games.len().min(self.first + ROWS_SHOWN);
        &self.games[self.first..end]
    }

    fn turn_page(&mut self) {
        self.first += ROWS_SHOWN;
        if self.first >= self.games.len() {
            self.first = 0;
        }
    }

    fn update_list(&mut self, context: &mut Context) -> Next {
        let rows = self.shown().len() + LAST_ROWS.len();
        match self.menu.update(rows, context) {
            Some(Act::Execute) if self.menu.row == rows - 1 => return Next::Pop,
            Some(Act::Back) => return Next::Pop,
            Some(Act::Execute) => match self.shown().get(self.menu.row) {
                Some(game) => return play(game.open(&context.store), context),
                None => self.shows_sources = true,
            },
            Some(Act::Step(_)) => self.turn_page(),
            None => {}
        }
        Next::Stay
    }

    fn draw_list(&self, canvas: &mut Canvas, context: &Context) {
        panel::titled(canvas, AREA, "Installed adventures");
        for (row, game) in self.shown().iter().enumerate() {
            let title = BOLD.fitted(text::drawable(&game.title), TITLE_WIDTH).to_string();
            let file_name = SMALL.fitted(text::drawable(&game.file_name), FILE_NAME_WIDTH);
            self.menu.draw_row(canvas, row, &title, file_name);
        }
        for (row, label) in (self.shown().len()..).zip(LAST_ROWS) {
            self.menu.draw_row(canvas, row, label, "");
        }

        let keys = |open, back| [("← →", "More"), ("↑ ↓", "Move"), (open, "Open"), (back, "Leave")];
        // With one page there are no more games, so the first hint is left out.
        let skipped = if self.games.len() > ROWS_SHOWN { 0 } else { 1 };
        let keyboard = keys("Enter", "Esc");
        let pad = keys("B0", "Back");
        panel::key_bar_for(canvas, &context.input, &keyboard[skipped..], &pad[skipped..]);
    }
}

fn draw_sources(canvas: &mut Canvas, context: &Context) {
    let inside = panel::titled(canvas, AREA, "Get the classic adventures");
    SMALL.left(canvas, inside.origin(), "Retrace plays both, but their data is not ours to ship.");
    let mut top = inside.origin().offset(0, FIRST_SOURCE_TOP);
    let sources = match context.host {
        HostKind::Desktop => DESKTOP_SOURCES,
        HostKind::Page => PAGE_SOURCES,
    };
    for source in sources {
        BOLD.bright().left(canvas, top, source.game);
        SMALL.left(canvas, top.offset(0, INSTRUCTION_TOP), source.instruction);
        let hollow = Rect { y: top.y + COMMANDS_TOP, height: COMMANDS_HEIGHT, ..inside };
        panel::sunken(canvas, hollow);
        let text_start = hollow.origin().offset(COMMANDS_INSET.x, COMMANDS_INSET.y);
        FIXED.accent().lines(canvas, text_start, source.commands);
        top.y += SOURCE_PITCH;
    }
    panel::go_on_bar(canvas, &context.input);
}

impl Screen for Shelf {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        if !self.shows_sources {
            return self.update_list(context);
        }
        if context.input.any() {
            if self.games.is_empty() {
                return Next::Pop;
            }
            self.shows_sources = false;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        if self.shows_sources {
            draw_sources(canvas, context);
        } else {
            self.draw_list(canvas, context);
        }
    }

    /// The list is read here because a game that is dropped on the page is installed, and then
    /// played over this screen.
    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        self.games = adventure::installed(&context.store);
        self.shows_sources = self.games.is_empty();
        if self.first >= self.games.len() {
            self.first = 0;
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        let titles: Vec<&str> = self.games.iter().map(|game| game.title.as_str()).collect();
        Report::new("launcher", "adventures").with("installed", titles)
    }
}
