//! The page of every key and button that moves pieces, and of how a held one repeats.
//!
//! Its rows are actions, and its columns are the keyboard, the pad and the two halves of the
//! keyboard in a match between friends.

use std::fmt::Display;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::bindings::{Action, Column, Slot};
use super::config::{Config, is_bindable};
use super::more_options::{MoreOptions, in_milliseconds};
use crate::blocks::rules::ShiftTiming;
use crate::settings::ramps::{ALERT, PULSING};
use crate::settings::{Theme, step_round};
use crate::ui::menu::{Act, Menu, step_within};
use crate::ui::text::{Pen, SMALL};
use crate::ui::{Blip, Context, Input, KeyLabel, Nav, Next, PAD_BUTTONS, Report, Screen, panel};

const AREA: Rect = Rect::new(8, 5, 304, 180);
const HEADINGS_Y: i32 = AREA.y + 20;
const ROWS_TOP: i32 = 30;
const ROW_HEIGHT: i32 = 11;
/// The first column's cell in the first row.
const FIRST_CELL: Rect = Rect::new(AREA.x + 104, AREA.y + ROWS_TOP, 46, ROW_HEIGHT - 1);
const COLUMN_PITCH: i32 = 49;
const NOTE_PLACE: Point = Point::new(AREA.centre().x, AREA.bottom() - 14);
const WARNING: Pen = SMALL.ink(ALERT.shade(6));

const KEYS: panel::Keys<'_> = &[("Arrows", "Move"), ("Enter", "Change"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> = &[("Arrows", "Move"), ("B0", "Change"), ("Back", "Leave")];
pub const AWAITING_KEY: panel::Keys<'_> =
    &[("Any key", "but F11, F12, Ctrl, Alt or Shift"), ("Esc", "Cancel")];
const AWAITING_BUTTON: panel::Keys<'_> = &[("Any button", "Choose it"), ("Arrows", "Cancel")];

#[derive(Clone, Copy)]
enum Row {
    Action(Action),
    Delay,
    Period,
    Usual,
    Done,
}

const OTHER_ROWS: [Row; 4] = [Row::Delay, Row::Period, Row::Usual, Row::Done];
const ROWS: usize = Action::ALL.len() + OTHER_ROWS.len();

impl Row {
    fn at(index: usize) -> Self {
        match Action::ALL.get(index) {
            Some(&action) => Self::Action(action),
            None => OTHER_ROWS[index - Action::ALL.len()],
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Action(action) => action.label(),
            Self::Delay => "Repeat delay (DAS)",
            Self::Period => "Repeat rate (ARR)",
            Self::Usual => "Back to the usual",
            Self::Done => "Done",
        }
    }
}

pub struct KeysPage {
    backdrop: Canvas,
    config: Config,
    repeat: ShiftTiming,
    menu: Menu,
    /// An index into [`Column::ALL`].
    column: usize,
    /// The next key or button that is pressed goes here.
    awaited: Option<Slot>,
}

impl KeysPage {
    pub fn new(config: Config, context: &Context) -> Self {
        let mut backdrop = Canvas::default();
        art::sky(&mut backdrop);
        panel::titled(&mut backdrop, AREA, "Keys and pad");
        for (index, column) in Column::ALL.into_iter().enumerate() {
            let middle = Point::new(cell_area(0, index).centre().x, HEADINGS_Y);
            SMALL.centred(&mut backdrop, middle, column.label());
        }
        Self {
            backdrop,
            config,
            repeat: MoreOptions::load(&context.store).repeat,
            menu: Menu::within(AREA, ROWS_TOP, ROW_HEIGHT),
            column: 0,
            awaited: None,
        }
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        if let Some(pointer) = context.input.pointer {
            let is_beneath = |&index: &usize| cell_area(0, index).x <= pointer.x;
            self.column = (0..Column::ALL.len()).rfind(is_beneath).unwrap_or(0);
        }
        let Some(act) = self.menu.update(ROWS, context) else { return Next::Stay };
        match (act, Row::at(self.menu.row)) {
            (Act::Back, _) | (Act::Execute, Row::Done) => return Next::Pop,
            (Act::Step(_), Row::Done | Row::Usual) => {}
            (Act::Execute, Row::Action(action)) => {
                self.awaited = Slot::of(action, Column::ALL[self.column]);
                context.blip(if self.awaited.is_some() { Blip::Accept } else { Blip::Refuse });
            }
            (Act::Step(steps), Row::Action(_)) => {
                self.column = step_round(self.column, steps, Column::ALL.len());
                context.blip(Blip::Move);
            }
            (_, Row::Delay) => {
                let delay = step_within(self.repeat.delay, act.steps(), ShiftTiming::DELAYS);
                self.set_repeat(ShiftTiming { delay, ..self.repeat }, context);
            }
            (_, Row::Period) => {
                let period = step_within(self.repeat.period, act.steps(), ShiftTiming::PERIODS);
                self.set_repeat(ShiftTiming { period, ..self.repeat }, context);
            }
            (Act::Execute, Row::Usual) => {
                self.config.take_bindings_of(Config::default());
                self.config.save_bindings(&context.store);
                self.set_repeat(MoreOptions::default().repeat, context);
            }
        }
        Next::Stay
    }

    fn set_repeat(&mut self, repeat: ShiftTiming, context: &mut Context) {
        self.repeat = repeat;
        MoreOptions::change(&context.store, |options| options.repeat = repeat);
        context.blip(Blip::Change);
    }

    /// Anything that cannot go in `slot` leaves it as it was.
    fn await_press(&mut self, slot: Slot, context: &mut Context) {
        let input = &context.input;
        let is_pushed = matches!(input.nav(), Some(Nav::Go(_))) && input.stroke().is_none();
        if !input.any() && !is_pushed {
            return;
        }
        self.awaited = None;
        let button = PAD_BUTTONS.iter().position(|&button| Some(button) == input.button());
        match (slot, input.key(), button) {
            (Slot::Key(owner, job), Some(key), _) if is_bindable(key) => {
                self.config.keys_of_mut(owner).0[job as usize] = key;
            }
            (Slot::Button(action), _, Some(number)) => {
                self.config.buttons.0[action as usize] = number as u8;
            }
            _ => return context.blip(Blip::Refuse),
        }
        self.config.save_bindings(&context.store);
        context.blip(Blip::Accept);
    }

    fn draw_cell(&self, canvas: &mut Canvas, area: Rect, slot: Slot, input: &Input) {
        let mut write = |pen: Pen, text: &dyn Display| {
            let top = Point::new(area.centre().x, area.y + 1);
            pen.centred(canvas, top, pen.fitted(text, area.width));
        };
        let pen = if slot.sharer(&self.config).is_some() { WARNING } else { SMALL.accent() };
        match slot {
            _ if self.awaited == Some(slot) => write(SMALL.ink(PULSING), &"Press…"),
            Slot::Key(owner, job) => {
                let key = self.config.keys_of(owner).key(job);
                write(pen, &KeyLabel::short(key, &input.layout));
            }
            Slot::Button(action) => {
                write(pen, &input.pad_make.name(self.config.buttons.number(action)));
            }
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, input: &Input) {
        let row = Row::at(index);
        let value = match row {
            Row::Delay => in_milliseconds(self.repeat.delay),
            Row::Period if self.repeat.period == 0 => "At once to the wall".into(),
            Row::Period => in_milliseconds(self.repeat.period),
            _ => String::new(),
        };
        self.menu.draw_row(canvas, index, row.label(), value);
        let Row::Action(action) = row else { return };
        for (place, column) in Column::ALL.into_iter().enumerate() {
            let area = cell_area(index, place);
            if index == self.menu.row && place == self.column {
                panel::sunken(canvas, area);
            }
            if let Some(slot) = Slot::of(action, column) {
                self.draw_cell(canvas, area, slot, input);
            }
        }
    }

    fn draw_note(&self, canvas: &mut Canvas) {
        let column = Column::ALL[self.column];
        let note = match Row::at(self.menu.row) {
            Row::Action(action) => match Slot::of(action, column) {
                Some(slot) => match slot.sharer(&self.config) {
                    Some(other) => {
                        let warning = format_args!("{} has the same one.", other.label());
                        return WARNING.centred(canvas, NOTE_PLACE, warning);
                    }
                    None => column.note(),
                },
                None if column == Column::Pad => "The stick does this.",
                None => "Esc always pauses.",
            },
            Row::Delay => "Modern rules, from the next game: the wait before repeats.",
            Row::Period => "Modern rules, from the next game: the time between repeats.",
            Row::Usual => "Puts everything on this page back as it came.",
            Row::Done => "Changes are remembered as you make them.",
        };
        SMALL.centred(canvas, NOTE_PLACE, note);
    }
}

fn cell_area(row: usize, column: usize) -> Rect {
    let corner = FIRST_CELL.origin().offset(column as i32 * COLUMN_PITCH, row as i32 * ROW_HEIGHT);
    Rect { x: corner.x, y: corner.y, ..FIRST_CELL }
}

impl Screen for KeysPage {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let Some(slot) = self.awaited else { return self.choose(context) };
        self.await_press(slot, context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        for index in 0..ROWS {
            self.draw_row(canvas, index, &context.input);
        }
        self.draw_note(canvas);
        match self.awaited {
            Some(Slot::Key(..)) => panel::key_bar(canvas, AWAITING_KEY),
            Some(Slot::Button(_)) => panel::key_bar(canvas, AWAITING_BUTTON),
            None => panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS),
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        Report::new("tetris", "keys")
            .with("option", Row::at(self.menu.row).label())
            .with("sub_option", Column::ALL[self.column].label())
    }
}
