//! An adventure's title screen: its author's picture and tune, its name, and a line about it.

use retrace_hal::Pc;
use retrace_hal::speaker::Tune;
use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::key_bar::KeyBar;
use super::picture;
use super::play::Play;
use crate::adventure::story::language::Script;
use crate::audio::Occasion;
use crate::settings::Theme;
use crate::ui::logo::Lettering;
use crate::ui::text::{self, SMALL};
use crate::ui::{Context, Next, Report, Screen, panel};

const LETTERING: Lettering =
    Lettering { height: 36.0, width: 0.7, weight: 0.19, slant: 0.0, round: true };
const LONGEST_TITLE: usize = 40;
const TITLE_TOP: Point = Point::new(WIDTH / 2, 8);
const WIDEST_TITLE: f32 = 296.0;
const SMALLEST_TITLE: f32 = 8.0;

// The line about the game stands on a darkened strip above the key bar.
const ABOUT_WIDTH: i32 = 310;
const ABOUT_ROWS: usize = 2;
const ABOUT_PITCH: i32 = 9;
const ABOUT_BOTTOM: i32 = panel::KEY_BAR.y - 3;
const STRIP_MARGIN: i32 = 2;
const STRIP_EIGHTHS: i32 = 3;

pub struct Title {
    picture: Canvas,
    tune: Option<Tune>,
    /// The game, until it takes this screen's place.
    play: Option<Play>,
}

impl Title {
    pub fn new(script: &Script, play: Play) -> Self {
        let mut canvas = Canvas::default();
        picture::paint(&mut canvas, &script.picture);
        draw_title(&mut canvas, &script.title);
        draw_about(&mut canvas, &script.about);
        let mut bar = KeyBar::new(&play.session.phrasebook);
        bar.add("key-any", "bar-begin", None);
        bar.draw(&mut canvas);
        Self { picture: canvas, tune: script.title_tune().cloned(), play: Some(play) }
    }
}

/// A long title is made smaller, to fit the screen.
fn draw_title(canvas: &mut Canvas, title: &str) {
    let title: String = text::drawable(title).chars().take(LONGEST_TITLE).collect();
    let full_width = LETTERING.measure(&title).max(1) as f32;
    let fitting_height = LETTERING.height * WIDEST_TITLE / full_width;
    let height = fitting_height.clamp(SMALLEST_TITLE, LETTERING.height);
    LETTERING.sized(height).draw(canvas, TITLE_TOP, &title);
}

fn draw_about(canvas: &mut Canvas, about: &str) {
    let about = text::drawable(about);
    let lines: Vec<&str> = SMALL.wrap(&about, ABOUT_WIDTH).take(ABOUT_ROWS).collect();
    let mut at = Point::new(WIDTH / 2, ABOUT_BOTTOM - ABOUT_PITCH * lines.len() as i32);
    panel::shade(canvas, Rect { y: at.y - STRIP_MARGIN, ..Rect::SCREEN }, STRIP_EIGHTHS);
    for line in lines {
        SMALL.bright().centred(canvas, at, line);
        at.y += ABOUT_PITCH;
    }
}

impl Screen for Title {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        if context.input.any()
            && let Some(play) = self.play.take()
        {
            return Next::replace(play);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.copy_from(&self.picture);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn take_hint_book(&mut self, book: &[u8], context: &Context) -> bool {
        self.play.as_mut().is_some_and(|play| play.take_hint_book(book, context))
    }

    fn theme(&self) -> Theme {
        Theme::Adventure
    }

    fn report(&self) -> Report {
        Report::new("adventure", "title")
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        if let Some(tune) = &self.tune {
            context.audio.play_authored(tune, Occasion::Title);
        }
    }
}
