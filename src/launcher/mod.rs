//! The menu that `retrace` opens with: a row of games, and a row of buttons beneath it.

mod backdrop;
mod entries;
mod options;
mod shelf;

use std::ops::Range;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use crate::audio::Music;
use crate::blocks::FRAMES_BEFORE_ATTRACT;
use crate::settings::Theme;
use crate::settings::ramps::PULSING;
use crate::tetris;
use crate::ui::menu::HIGHLIGHT;
use crate::ui::text::{BOLD, HEADING, SMALL};
use crate::ui::{Blip, Context, Direction, HostKind, Nav, Next, Report, Screen, panel};
use entries::ENTRIES;
pub use shelf::play;

const GAMES_AREA: Rect = Rect::new(8, 45, 304, 94);
const GAP_BETWEEN_GAMES: i32 = 8;
const BUTTONS_AREA: Rect = Rect::new(8, 163, 304, 19);
const GAP_BETWEEN_BUTTONS: i32 = 4;
const BLURB_STRIP: Rect = Rect::new(0, 145, WIDTH, 13);
const BLURB: Point = Point::new(WIDTH / 2, 148);
/// The strip behind the blurb is dimmed to so many eighths of its brightness.
const STRIP_EIGHTHS: i32 = 2;

// Within an entry's panel.
const PICTURE_MARGIN: i32 = 5;
const PICTURE_HEIGHT: i32 = 71;
const LABEL_MARGIN: i32 = 3;
const LABEL_HEIGHT: i32 = 13;

const KEYS: panel::Keys<'_> =
    &[("Arrows", "Move"), ("Enter", "Open"), ("F11", "Full screen"), ("Esc", "Quit")];
const PAD_KEYS: panel::Keys<'_> = &[("Arrows", "Move"), ("B0", "Open"), ("Back", "Quit")];
// A page has nowhere to quit to, and a button of its own for full screen.
const PAGE_KEYS: panel::Keys<'_> = &[("Arrows", "Move"), ("Enter", "Open")];
const PAGE_PAD_KEYS: panel::Keys<'_> = &[("Arrows", "Move"), ("B0", "Open")];

/// A row of entries, which share its width equally.
struct Row {
    /// Their numbers in [`ENTRIES`].
    entries: Range<usize>,
    area: Rect,
    gap: i32,
}

impl Row {
    fn games() -> Self {
        let count = ENTRIES.partition_point(|entry| entry.picture.is_some());
        Self { entries: 0..count, area: GAMES_AREA, gap: GAP_BETWEEN_GAMES }
    }

    fn buttons() -> Self {
        let first = Self::games().entries.end;
        Self { entries: first..ENTRIES.len(), area: BUTTONS_AREA, gap: GAP_BETWEEN_BUTTONS }
    }

    fn holding(entry: usize) -> Self {
        if ENTRIES[entry].picture.is_some() { Self::games() } else { Self::buttons() }
    }

    fn not_holding(entry: usize) -> Self {
        if ENTRIES[entry].picture.is_some() { Self::buttons() } else { Self::games() }
    }
}

/// Where an entry's panel is on the screen.
fn place(entry: usize) -> Rect {
    let row = Row::holding(entry);
    let pitch = (row.area.width + row.gap) / row.entries.len() as i32;
    let column = (entry - row.entries.start) as i32;
    Rect { x: row.area.x + pitch * column, width: pitch - row.gap, ..row.area }
}

fn entry_at(at: Point) -> Option<usize> {
    (0..ENTRIES.len()).find(|&entry| place(entry).contains(at))
}

/// Left and right go round the row. Up and down go to the nearest entry of the other row.
fn neighbour(entry: usize, direction: Direction) -> usize {
    let row = Row::holding(entry).entries;
    match direction {
        Direction::Left if entry == row.start => row.end - 1,
        Direction::Left => entry - 1,
        Direction::Right if entry == row.end - 1 => row.start,
        Direction::Right => entry + 1,
        Direction::Up | Direction::Down => {
            let distance =
                |other: &usize| place(*other).centre().x.abs_diff(place(entry).centre().x);
            Row::not_holding(entry).entries.min_by_key(distance).unwrap_or(entry)
        }
    }
}

#[derive(Default)]
pub struct Launcher {
    /// Everything but the words and the highlight.
    picture: Canvas,
    chosen: usize,
}

impl Launcher {
    fn draw_label(&self, canvas: &mut Canvas, entry: usize) {
        let area = place(entry);
        let inside = area.inset(LABEL_MARGIN);
        let band = Rect { y: inside.bottom() - LABEL_HEIGHT, height: LABEL_HEIGHT, ..inside };
        if entry == self.chosen {
            canvas.fill(band, HIGHLIGHT);
            canvas.outline(area, PULSING);
            canvas.outline(area.inset(1), PULSING);
        }
        let pen = match ENTRIES[entry].picture {
            None => SMALL.bright(),
            Some(_) if entry == self.chosen => HEADING,
            Some(_) => BOLD,
        };
        pen.centred(
            canvas,
            Point::new(area.centre().x, band.y + LABEL_MARGIN),
            ENTRIES[entry].label,
        );
    }
}

impl Screen for Launcher {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        // Left alone, the menu gives way to a game that the computer plays.
        if context.input.idle_frames >= FRAMES_BEFORE_ATTRACT {
            return Next::push(tetris::attract(pc, &context.settings));
        }
        let nav = context.input.nav();
        let pointed = context.input.pointer.and_then(entry_at);
        let before = self.chosen;
        self.chosen = match nav {
            Some(Nav::Go(direction)) => neighbour(before, direction),
            _ => pointed.unwrap_or(before),
        };
        if nav == Some(Nav::Back) && context.host == HostKind::Desktop {
            return Next::Pop;
        }
        let is_clicked = context.input.clicked() && pointed.is_some();
        if is_clicked || matches!(nav, Some(Nav::Execute | Nav::Pick)) {
            context.blip(Blip::Accept);
            return (ENTRIES[self.chosen].open)(context);
        }
        if self.chosen != before {
            context.blip(Blip::Move);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        for entry in 0..ENTRIES.len() {
            self.draw_label(canvas, entry);
        }
        SMALL.bright().centred(canvas, BLURB, ENTRIES[self.chosen].blurb);
        match context.host {
            HostKind::Desktop => panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS),
            HostKind::Page => panel::key_bar_for(canvas, &context.input, PAGE_KEYS, PAGE_PAD_KEYS),
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    fn report(&self) -> Report {
        Report::new("launcher", "menu").with("option", ENTRIES[self.chosen].label)
    }

    /// The pictures are drawn here because the settings may have changed them.
    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        context.audio.resume_music(Music::PowerOn.score());
        let mut canvas = backdrop::with_large_logo();
        panel::shade(&mut canvas, BLURB_STRIP, STRIP_EIGHTHS);
        for (number, entry) in ENTRIES.iter().enumerate() {
            panel::raised(&mut canvas, place(number));
            if let Some(draw_picture) = entry.picture {
                let area = Rect { height: PICTURE_HEIGHT, ..place(number).inset(PICTURE_MARGIN) };
                panel::sunken(&mut canvas, area);
                canvas.clipped(area, |canvas| draw_picture(canvas, area, &context.settings));
            }
        }
        self.picture = canvas;
    }
}
