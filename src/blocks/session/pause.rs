//! The menu that holds a game up. Each game chooses its rows. Those for sound are handled here.

use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use crate::ui::menu::{Act, Menu, on_off, step_volume};
use crate::ui::{Blip, Context, panel};

/// As wide as Tetris's well with its frame.
const USUAL_WIDTH: i32 = 118;
/// Fits between the cards in the two wells of a match.
const NARROW_WIDTH: i32 = 110;
/// A little above the middle of the screen.
const CENTRE: Point = Point::new(WIDTH / 2, 94);
const ROWS_TOP: i32 = 20;
const ROW_HEIGHT: i32 = 12;
const BOTTOM_MARGIN: i32 = 6;

/// A row. `C` is what the game's own rows ask of it.
#[derive(Clone, Copy)]
pub enum PauseRow<C> {
    Command(&'static str, C),
    /// A command that turns something on or off, as Left and Right do too.
    Switch(&'static str, C),
    Volume,
    Music,
}

pub struct Pause<C: 'static> {
    /// What its switch shows, if it has one.
    pub is_switched_on: bool,
    rows: &'static [PauseRow<C>],
    menu: Menu,
    area: Rect,
}

impl<C: Copy> Pause<C> {
    pub fn new(rows: &'static [PauseRow<C>]) -> Self {
        Self::of_width(USUAL_WIDTH, rows)
    }

    pub fn in_a_match(rows: &'static [PauseRow<C>]) -> Self {
        Self::of_width(NARROW_WIDTH, rows)
    }

    fn of_width(width: i32, rows: &'static [PauseRow<C>]) -> Self {
        let height = ROWS_TOP + ROW_HEIGHT * rows.len() as i32 + BOTTOM_MARGIN;
        let corner = CENTRE.offset(-width / 2, -height / 2);
        let area = Rect::new(corner.x, corner.y, width, height);
        Self { is_switched_on: false, rows, menu: Menu::within(area, ROWS_TOP, ROW_HEIGHT), area }
    }

    /// Puts the arrow on the row that has this label.
    pub fn point_at(&mut self, option: &str) {
        if let Some(index) = self.rows.iter().position(|&row| label(row) == option) {
            self.menu.row = index;
        }
    }

    /// The label of the row under the arrow.
    pub fn option(&self) -> &'static str {
        label(self.rows[self.menu.row])
    }

    /// Moves the arrow, and returns the command that was chosen, if one was.
    pub fn update(&mut self, context: &mut Context) -> Option<C> {
        let act = self.menu.update(self.rows.len(), context)?;
        match (self.rows[self.menu.row], act) {
            (_, Act::Back) | (PauseRow::Command(..), Act::Step(_)) => None,
            (PauseRow::Command(_, command), Act::Execute) => Some(command),
            (PauseRow::Switch(_, command), _) => {
                self.is_switched_on = !self.is_switched_on;
                context.blip(Blip::Change);
                Some(command)
            }
            (PauseRow::Volume, _) => {
                let volume = step_volume(context.settings.volume, act);
                context.change_settings(|settings| settings.volume = volume);
                context.blip(Blip::Change);
                None
            }
            (PauseRow::Music, _) => {
                let volume = step_volume(context.sound.music, act);
                context.change_sound(|sound| sound.music = volume);
                context.blip(Blip::Change);
                None
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        panel::titled(canvas, self.area, "Paused");
        for (index, &row) in self.rows.iter().enumerate() {
            let mut draw_percent = |percent: u8| {
                self.menu.draw_row(canvas, index, label(row), format_args!("{percent}%"));
            };
            match row {
                PauseRow::Volume => draw_percent(context.settings.volume.percent()),
                PauseRow::Music => draw_percent(context.sound.music.percent()),
                PauseRow::Command(label, _) => self.menu.draw_row(canvas, index, label, ""),
                PauseRow::Switch(label, _) => {
                    self.menu.draw_row(canvas, index, label, on_off(self.is_switched_on));
                }
            }
        }
    }
}

fn label<C>(row: PauseRow<C>) -> &'static str {
    match row {
        PauseRow::Command(label, _) | PauseRow::Switch(label, _) => label,
        PauseRow::Volume => "Volume",
        PauseRow::Music => "Music",
    }
}
