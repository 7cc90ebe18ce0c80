//! The screen that shows a game's tables, and takes the name for a new entry.

use std::marker::PhantomData;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::name::NameField;
use super::{Board, Clock, Entry, PLACES, Ranking};
use crate::settings::Theme;
use crate::settings::ramps::{ACCENT, PANEL, PULSING};
use crate::ui::text::{self, BOLD, SMALL};
use crate::ui::{Blip, Context, Direction, Nav, Next, Report, Request, Screen, panel};

const AREA: Rect = Rect::new(8, 32, 304, 151);
const FIRST_ROW: Rect = Rect::new(13, 61, 294, 11);
/// The right edges of the rank and of the three figures.
const COLUMNS: [i32; 4] = [32, 218, 256, 302];

pub struct Scores<B> {
    backdrop: Canvas,
    tables: Vec<Vec<Entry>>,
    table: usize,
    /// The row under the cursor, once there is one.
    row: Option<usize>,
    naming: Option<(u32, NameField)>,
    board: PhantomData<B>,
}

impl<B: Board> Scores<B> {
    /// Opens on `table`. With `to_name`, it first asks for the name of that entry.
    pub fn new(context: &mut Context, table: usize, to_name: Option<u32>) -> Self {
        let mut backdrop = Canvas::default();
        B::backdrop(&mut backdrop);
        let tables = super::load::<B>(&context.store);
        let row = tables[table].iter().position(|entry| Some(entry.id) == to_name);
        let naming = row.and(to_name).map(|id| (id, NameField::new(B::NAME_LENGTH)));
        Self { backdrop, tables, table, row, naming, board: PhantomData }
    }

    fn keep_name(&mut self, context: &mut Context) {
        let Some((id, field)) = self.naming.take() else { return };
        if !field.text.trim().is_empty() {
            super::rename::<B>(&context.store, id, field.text.trim());
        }
        self.tables = super::load::<B>(&context.store);
        self.row = self.tables[self.table].iter().position(|entry| entry.id == id);
    }

    fn browse(&mut self, direction: Direction, context: &mut Context) -> Next {
        let (tables, rows) = (B::TABLES.len(), self.tables[self.table].len());
        match direction {
            Direction::Left if tables > 1 => {
                (self.table, self.row) = ((self.table + tables - 1) % tables, None)
            }
            Direction::Right if tables > 1 => {
                (self.table, self.row) = ((self.table + 1) % tables, None)
            }
            Direction::Up if rows > 0 => self.row = Some((self.row.unwrap_or(0) + rows - 1) % rows),
            Direction::Down if rows > 0 => {
                self.row = Some(self.row.map_or(0, |row| (row + 1) % rows))
            }
            _ if tables > 1 => return Next::Stay,
            _ => return Next::Pop,
        }
        context.blip(Blip::Move);
        Next::Stay
    }

    fn draw_row(&self, canvas: &mut Canvas, row: usize) {
        let place = Rect { y: FIRST_ROW.y + row as i32 * (FIRST_ROW.height + 1) - 1, ..FIRST_ROW };
        let (y, selected) = (place.y + 2, self.row == Some(row));
        if selected || row.is_multiple_of(2) {
            canvas.fill(place, PANEL.shade(if selected { 7 } else { 1 }));
        }
        BOLD.ink(ACCENT.shade(13 - row as i32 / 2)).right(
            canvas,
            Point::new(COLUMNS[0], y),
            row + 1,
        );
        let Some(entry) = self.tables[self.table].get(row) else { return };
        let field = self.naming.as_ref().filter(|_| selected).map(|(_, field)| &field.text);
        let name = text::drawable(field.unwrap_or(&entry.name));
        let room = Rect::new(COLUMNS[0] + 6, place.y, 160, place.height);
        let pen = if BOLD.measure(&name) < room.width - 6 { BOLD } else { SMALL };
        canvas.clipped(room, |canvas| {
            let end = (if selected { pen.bright() } else { pen }).left(
                canvas,
                Point::new(room.x, y),
                &name,
            );
            if field.is_some() {
                canvas.fill(Rect::new(end.x, y + 6, 6, 2), PULSING);
            }
        });
        SMALL.right(canvas, Point::new(COLUMNS[1], y), entry.outcome.level);
        let (second, last) = (Point::new(COLUMNS[2], y), Point::new(COLUMNS[3], y));
        let (score, lines) = (entry.outcome.score.to_string(), entry.outcome.lines.to_string());
        let (minor, major) = match B::TABLES[self.table].ranking {
            Ranking::LinesThenScore => (score, lines),
            Ranking::Time => (score, Clock(entry.outcome.time).to_string()),
            Ranking::Score => (lines, score),
        };
        SMALL.right(canvas, second, minor);
        (if BOLD.measure(&major) <= 44 { BOLD } else { SMALL }).accent().right(canvas, last, major);
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &Context) {
        let input = &context.input;
        if self.naming.is_some() {
            let pad = [("↑ ↓", "Letter"), ("→", "Add"), ("←", "Erase"), ("Button 0", "Done")];
            return panel::key_bar_for(
                canvas,
                input,
                &[("Type", "Your name"), ("Backspace", "Erase"), ("Enter", "Done")],
                &pad,
            );
        }
        let keys = |watch, leave| {
            [("← →", "Game"), ("↑ ↓", "Entry"), (watch, "Watch it"), (leave, "Back")]
        };
        let skipped = usize::from(B::TABLES.len() == 1);
        panel::key_bar_for(
            canvas,
            input,
            &keys("W", "Other keys")[skipped..],
            &keys("Button 1", "Button 0")[skipped..],
        );
    }
}

impl<B: Board> Screen for Scores<B> {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        if let Some((_, field)) = &mut self.naming {
            if field.update(&context.input) {
                context.blip(Blip::Accept);
                self.keep_name(context);
            }
            return Next::Stay;
        }
        let input = &context.input;
        let watch = input.letter() == Some('w')
            || (input.button().is_some() && input.nav() == Some(Nav::Pick));
        match (input.nav(), self.tables[self.table].get(self.row.unwrap_or(0))) {
            (Some(Nav::Go(direction)), _) => self.browse(direction, context),
            (_, Some(entry)) if watch => Next::Open(Request::Replay(entry.replay_name::<B>())),
            _ if input.any()
                || B::SHOWN_FRAMES.is_some_and(|frames| input.idle_frames >= frames) =>
            {
                Next::Pop
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        if self.naming.is_some() {
            let banner = Rect::new(AREA.x, 1, AREA.width, 27);
            panel::raised(canvas, banner);
            BOLD.bright().centred(
                canvas,
                banner.centre().offset(0, -3),
                "You made the top ten! Enter your name.",
            );
        }
        let table = B::TABLES[self.table];
        let inside = panel::titled(canvas, AREA, table.title);
        let headings = match table.ranking {
            Ranking::LinesThenScore => ["Level", "Score", "Lines"],
            Ranking::Time => ["Level", "Score", "Time"],
            Ranking::Score => ["Level", "Lines", "Score"],
        };
        SMALL.dim().left(canvas, Point::new(COLUMNS[0] + 6, inside.y - 2), "Name");
        for (heading, right) in headings.into_iter().zip(&COLUMNS[1..]) {
            SMALL.dim().right(canvas, Point::new(*right, inside.y - 2), heading);
        }
        (0..PLACES).for_each(|row| self.draw_row(canvas, row));
        self.draw_keys(canvas, context);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        B::THEME
    }

    fn report(&self) -> Report {
        match &self.naming {
            Some((_, field)) => Report::new(B::PROGRAM, "name").with("name", field.text.as_str()),
            None => Report::new(B::PROGRAM, "scores").with("table", B::TABLES[self.table].key),
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.keep_name(context);
    }
}
