//! The screen that shows a game's tables, and takes the name for a new entry.

use std::marker::PhantomData;

use retrace_hal::Pc;
use retrace_hal::joystick::Button;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::file;
use super::rows::{Row, draw_headings, row_area};
use super::table::{Board, Entry, EntryKey, NAMELESS, PLACES};
use crate::settings::{Theme, step_round};
use crate::ui::field::{Field, Wheel};
use crate::ui::text::BOLD;
use crate::ui::{Blip, Context, Direction, Nav, Next, Report, Request, Screen, Wants, panel};

const AREA: Rect = Rect::new(8, 32, 304, 151);
const BANNER: Rect = Rect::new(AREA.x, 1, AREA.width, 27);
const TITLE_BAND: Rect = Rect { height: 16, ..AREA };
/// From the ends of that to the arrows which show that there are more tables.
const ARROW_INSET: Point = Point::new(7, 5);
/// Centres the banner's text on its middle line.
const BANNER_TEXT_RISE: i32 = 3;
/// The headings stand a little above the inside of the panel.
const HEADINGS_RISE: i32 = 2;

pub struct Scores<B> {
    backdrop: Canvas,
    tables: Vec<Vec<Entry>>,
    table: usize,
    /// Left and Right step through so many of the first tables, in a ring.
    tables_in_round: usize,
    /// The row under the cursor, once there is one.
    row: Option<usize>,
    /// The entry that is being named, and the name so far.
    naming: Option<(EntryKey, Field)>,
    board: PhantomData<B>,
}

impl<B: Board> Scores<B> {
    /// Opens on `table`. With `to_name`, it first asks for the name of that entry.
    pub fn new(context: &mut Context, table: usize, to_name: Option<EntryKey>) -> Self {
        let mut backdrop = Canvas::default();
        B::backdrop(&mut backdrop);
        let tables = file::load::<B>(&context.store);
        let row = to_name.and_then(|key| key.place_among(&tables[table]));
        let naming = row.map(|row| {
            let entry = &tables[table][row];
            let offer = if entry.name == NAMELESS { "" } else { &entry.name };
            (entry.key(), Field::offering(offer, B::NAME_LENGTH, Wheel::NAME))
        });
        // From a table that the game's original manual describes, Left and Right reach only those.
        let tables_in_round =
            if table < B::MANUAL_TABLES { B::MANUAL_TABLES } else { tables.len() };
        Self { backdrop, tables, table, tables_in_round, row, naming, board: PhantomData }
    }

    /// Lets Left and Right reach every table, whichever it was opened on.
    pub fn with_every_table(self) -> Self {
        Self { tables_in_round: B::TABLES.len(), ..self }
    }

    /// Stores the name as far as it has been typed.
    fn rename_entry(&self, context: &Context) {
        let Some((key, field)) = &self.naming else { return };
        let name = field.text.trim();
        file::rename::<B>(
            &context.store,
            self.table,
            *key,
            if name.is_empty() { NAMELESS } else { name },
        );
    }

    fn keep_name(&mut self, context: &mut Context) {
        self.rename_entry(context);
        let Some((key, _)) = self.naming.take() else { return };
        self.tables = file::load::<B>(&context.store);
        self.row = key.place_among(&self.tables[self.table]);
    }

    fn browse(&mut self, direction: Direction, context: &mut Context) -> Next {
        let tables = self.tables_in_round;
        let rows = self.tables[self.table].len();
        match direction {
            Direction::Left if tables > 1 => self.turn_to(step_round(self.table, -1, tables)),
            Direction::Right if tables > 1 => self.turn_to(step_round(self.table, 1, tables)),
            Direction::Up if rows > 0 => {
                self.row = Some(step_round(self.row.unwrap_or(0), -1, rows))
            }
            Direction::Down if rows > 0 => {
                self.row = Some(self.row.map_or(0, |row| step_round(row, 1, rows)))
            }
            // A lone table is left by any key that has nothing else to do.
            _ if tables > 1 => return Next::Stay,
            _ => return Next::Pop,
        }
        context.blip(Blip::Move);
        Next::Stay
    }

    /// The mouse points at an entry and clicks to watch it, or turns the tables by their title.
    /// `None` if it has done nothing of the kind.
    fn follow_mouse(&mut self, context: &mut Context) -> Option<Next> {
        let pointer = context.input.pointer?;
        let is_click = context.input.clicked();
        if is_click && self.tables_in_round > 1 && TITLE_BAND.contains(pointer) {
            let is_left = pointer.x < TITLE_BAND.centre().x;
            return Some(
                self.browse(if is_left { Direction::Left } else { Direction::Right }, context),
            );
        }
        let entries = &self.tables[self.table];
        let place = (0..entries.len()).find(|&place| row_area(place).contains(pointer))?;
        self.row = Some(place);
        if !is_click {
            return None;
        }
        Some(Next::Open(Request::Replay(entries[place].replay_name::<B>())))
    }

    fn turn_to(&mut self, table: usize) {
        self.table = table;
        self.row = None;
    }

    fn row_at(&self, place: usize) -> Row<'_> {
        let is_selected = self.row == Some(place);
        let typed = match &self.naming {
            Some((_, field)) if is_selected => Some(field.text.as_str()),
            _ => None,
        };
        Row { place, entry: self.tables[self.table].get(place), is_selected, typed }
    }

    /// A game that made no line has its place in a table with room, but is nothing to celebrate.
    fn invitation(&self) -> &'static str {
        let entry = self.row.and_then(|row| self.tables[self.table].get(row));
        if entry.is_some_and(|entry| entry.outcome.lines > 0) {
            "You made the top ten! Enter your name."
        } else {
            "Enter your name for the table."
        }
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &Context) {
        let input = &context.input;
        if self.naming.is_some() {
            let pad = [("↑ ↓", "Letter"), ("→", "Add"), ("←", "Erase"), ("B0", "Done")];
            return panel::key_bar_for(
                canvas,
                input,
                &[("Type", "Your name"), ("Backspace", "Erase"), ("Enter", "Done")],
                &pad,
            );
        }
        let has_entries = !self.tables[self.table].is_empty();
        let keys = |watch, leave| {
            let mut keys = Vec::new();
            if self.tables_in_round > 1 {
                keys.push(("← →", "Game"));
            }
            if has_entries {
                keys.extend([("↑ ↓", "Entry"), (watch, "Watch it")]);
            }
            keys.push((leave, "Back"));
            keys
        };
        let any_key =
            if self.tables_in_round == 1 && !has_entries { "Any key" } else { "Other keys" };
        panel::key_bar_for(canvas, input, &keys("W", any_key), &keys("B1", "B0"));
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
        if let Some(next) = self.follow_mouse(context) {
            return next;
        }
        let input = &context.input;
        let wants_to_watch = input.letter() == Some('w') || input.button() == Some(Button::B1);
        let is_time_up = B::SHOWN_FRAMES.is_some_and(|frames| input.idle_frames >= frames);
        match (input.nav(), self.tables[self.table].get(self.row.unwrap_or(0))) {
            (Some(Nav::Go(direction)), _) => self.browse(direction, context),
            (_, Some(entry)) if wants_to_watch => {
                Next::Open(Request::Replay(entry.replay_name::<B>()))
            }
            _ if input.any() || is_time_up => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        if self.naming.is_some() {
            panel::raised(canvas, BANNER);
            let middle = BANNER.centre().offset(0, -BANNER_TEXT_RISE);
            BOLD.bright().centred(canvas, middle, self.invitation());
        }
        let table = B::TABLES[self.table];
        let inside = panel::titled(canvas, AREA, table.title);
        if self.tables_in_round > 1 && self.naming.is_none() {
            let y = TITLE_BAND.y + ARROW_INSET.y;
            BOLD.left(canvas, Point::new(TITLE_BAND.x + ARROW_INSET.x, y), '◄');
            BOLD.right(canvas, Point::new(TITLE_BAND.right() - ARROW_INSET.x, y), '►');
        }
        draw_headings(canvas, inside.y - HEADINGS_RISE, table.ranking);
        for place in 0..PLACES {
            self.row_at(place).draw(canvas, table.ranking);
        }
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

    fn wants(&self) -> Wants {
        if self.naming.is_some() { Wants::Line("Your name") } else { Wants::Choice }
    }

    fn set_line(&mut self, text: &str) {
        if let Some((_, field)) = &mut self.naming {
            field.replace(text);
        }
    }

    fn safeguard(&mut self, context: &mut Context) {
        self.rename_entry(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.keep_name(context);
    }
}
