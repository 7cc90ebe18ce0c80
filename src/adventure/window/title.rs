//! The title screen that section 20 declares.

use retrace_hal::Pc;
use retrace_hal::speaker::Tune;
use retrace_hal::vga::{Canvas, Point, Rect, WIDTH};

use super::play::Play;
use crate::adventure::story::language::{Outline, Script, Shape};
use crate::audio::Occasion;
use crate::settings::Theme;
use crate::ui::logo::Lettering;
use crate::ui::text::{self, SMALL};
use crate::ui::{Context, Next, Report, Screen, noise, panel};

const LETTERING: Lettering =
    Lettering { height: 36.0, width: 0.7, weight: 0.19, slant: 0.0, round: true };
const LONGEST_TITLE: usize = 40;

pub struct Title {
    picture: Canvas,
    tune: Option<Tune>,
    play: Option<Play>,
}

impl Title {
    pub fn new(script: &Script, play: Play) -> Self {
        let mut picture = Canvas::default();
        script.picture.iter().for_each(|shape| paint(&mut picture, shape));
        let title: String =
            deunicode::deunicode(&script.title).chars().take(LONGEST_TITLE).collect();
        let height = (LETTERING.height * (WIDTH - 24) as f32
            / LETTERING.measure(&title).max(1) as f32)
            .clamp(8.0, LETTERING.height);
        LETTERING.sized(height).draw(&mut picture, Point::new(WIDTH / 2, 8), &title);
        let about = text::wrap(&text::drawable(&script.about), 62);
        let top = panel::KEY_BAR.y - 9 * about.len().min(2) as i32 - 3;
        panel::shade(&mut picture, Rect { y: top - 2, ..Rect::SCREEN }, 3);
        for (row, line) in (0..2).zip(&about) {
            SMALL.bright().centred(&mut picture, Point::new(WIDTH / 2, top + 9 * row), line);
        }
        panel::key_bar(&mut picture, &[("Any key", "Begin")]);
        Self { picture, tune: script.title_tune().cloned(), play: Some(play) }
    }
}

fn paint(canvas: &mut Canvas, shape: &Shape) {
    let area = match &shape.outline {
        Outline::Box(area) | Outline::Oval(area) | Outline::Stars(area) => *area,
        Outline::Polygon(corners) => {
            let span = |axis: fn(&Point) -> i32| {
                corners
                    .iter()
                    .map(axis)
                    .fold((i32::MAX, i32::MIN), |(low, high), at| (low.min(at), high.max(at)))
            };
            let ((left, right), (top, bottom)) = (span(|at| at.x), span(|at| at.y));
            Rect::new(left, top, right - left, bottom - top)
        }
    };
    canvas.paint(area, |at, behind| {
        let [x, y] = [(at.x - area.x, area.width), (at.y - area.y, area.height)]
            .map(|(offset, length)| (offset as f32 + 0.5) / length as f32);
        let is_inside = match &shape.outline {
            Outline::Box(_) => true,
            Outline::Oval(_) => (x - 0.5).hypot(y - 0.5) <= 0.5,
            Outline::Stars(_) => noise(at.x, at.y) == 0,
            Outline::Polygon(corners) => encloses(corners, at),
        };
        let [top, bottom] = shape.brightness.map(|percent| percent as f32 / 100.0);
        if is_inside { shape.ramp.dithered(top + (bottom - top) * y, at) } else { behind }
    });
}

/// A point is inside if an odd number of edges lie to its left.
fn encloses(corners: &[Point], at: Point) -> bool {
    let edges = corners
        .iter()
        .zip(corners.iter().cycle().skip(1))
        .filter(|(a, b)| (a.y <= at.y) != (b.y <= at.y));
    edges
        .filter(|(a, b)| {
            a.x as f32 + (b.x - a.x) as f32 * ((at.y - a.y) as f32 + 0.5) / (b.y - a.y) as f32
                <= at.x as f32 + 0.5
        })
        .count()
        % 2
        == 1
}

impl Screen for Title {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        self.play.take_if(|_| context.input.any()).map_or(Next::Stay, Next::replace)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.copy_from(&self.picture);
    }

    fn is_still(&self) -> bool {
        true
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
