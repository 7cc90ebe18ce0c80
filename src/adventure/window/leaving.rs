//! The question before a game is left. It stands over the text, since a picture cannot be shaded.

use retrace_hal::vga::{Canvas, Rect};

use crate::adventure::Session;
use crate::ui::menu::{Act, Menu};
use crate::ui::text::{self, BOLD};
use crate::ui::{Context, Nav, panel};

const AREA: Rect = Rect::new(70, 118, 180, 50);
const TEXT_WIDTH: i32 = AREA.width - 26;
const ROWS_TOP: i32 = 20;
const ROW_HEIGHT: i32 = 12;
/// Each with the reply that shows it.
const ROWS: [(Decision, &str); 2] =
    [(Decision::Leave, "bar-leave"), (Decision::PlayOn, "bar-play-on")];

#[derive(Clone, Copy)]
pub enum Decision {
    Leave,
    PlayOn,
}

pub struct Leaving {
    menu: Menu,
}

impl Leaving {
    pub fn new() -> Self {
        Self { menu: Menu::within(AREA, ROWS_TOP, ROW_HEIGHT) }
    }

    pub fn update(&mut self, context: &mut Context) -> Option<Decision> {
        let is_second_button = context.input.prefers_pad && context.input.nav() == Some(Nav::Pick);
        match self.menu.update(ROWS.len(), context) {
            Some(Act::Execute) => Some(ROWS[self.menu.row].0),
            Some(Act::Back) => Some(Decision::PlayOn),
            _ if is_second_button || context.input.clicked() => Some(Decision::PlayOn),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let fitted = |reply: &str| {
            BOLD.fitted(text::drawable(&session.phrasebook.text(reply)), TEXT_WIDTH).to_string()
        };
        let title = if session.options.classic { "leaving-unsaved" } else { "leaving-kept" };
        panel::titled(canvas, AREA, &fitted(title));
        for (row, (_, label)) in ROWS.into_iter().enumerate() {
            self.menu.draw_row(canvas, row, &fitted(label), "");
        }
    }
}
