//! Finds the text and the panels that make up a picture, and what is wrong with their places.
//!
//! Screens keep backdrops and copy them, so not all of a picture is drawn in its own frame. What
//! was drawn earlier on another canvas counts if its pixels are found in the picture.

use std::cell::RefCell;
use std::rc::Rc;

use retrace::ui::text::survey::{self, Mark};
use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use crate::support::Player;

/// An earlier mark is in the picture if this share of its uncovered pixels is.
const LEAST_PERCENT_FOUND: usize = 90;

#[derive(Clone, PartialEq)]
enum Kind {
    Text(String),
    Panel { room: Rect },
}

#[derive(Clone, PartialEq)]
struct Drawn {
    kind: Kind,
    area: Rect,
    /// The text's ink or the panel's rim, by which it is known again.
    pixels: Vec<(Point, Colour)>,
}

impl Drawn {
    fn of(canvas: &Canvas, mark: Mark<'_>) -> Option<Self> {
        let sample = |points: Vec<Point>| {
            points.into_iter().filter_map(|at| Some((at, canvas.get(at)?))).collect()
        };
        match mark {
            Mark::Panel { area, room } => {
                Some(Self { kind: Kind::Panel { room }, area, pixels: sample(rim(area)) })
            }
            Mark::Text { face, mut at, text } => {
                let words = text.to_string();
                let mut ink = Vec::new();
                for glyph in words.chars().map(|character| face.glyph(character)) {
                    // A capital's accent may rise among the tails of the line above.
                    let body = glyph.ink.iter().filter(|pixel| pixel.y >= 0);
                    ink.extend(body.map(|pixel| at.offset(pixel.x, pixel.y)));
                    at.x += glyph.advance;
                }
                Some(Self { kind: Kind::Text(words), area: bounds(&ink)?, pixels: sample(ink) })
            }
        }
    }

    fn is_panel(&self) -> bool {
        matches!(self.kind, Kind::Panel { .. })
    }

    fn is_seen_in(&self, picture: &Canvas, above: &[Self]) -> bool {
        let is_covered = |at: Point| above.iter().any(|mark| mark.area.contains(at));
        let uncovered: Vec<_> = self.pixels.iter().filter(|(at, _)| !is_covered(*at)).collect();
        let found = uncovered.iter().filter(|(at, colour)| picture.get(*at) == Some(*colour));
        !uncovered.is_empty() && found.count() * 100 >= uncovered.len() * LEAST_PERCENT_FOUND
    }
}

fn rim(area: Rect) -> Vec<Point> {
    let across =
        (area.x..area.right()).flat_map(|x| [area.y, area.bottom() - 1].map(|y| Point::new(x, y)));
    let down =
        (area.y..area.bottom()).flat_map(|y| [area.x, area.right() - 1].map(|x| Point::new(x, y)));
    across.chain(down).collect()
}

fn bounds(points: &[Point]) -> Option<Rect> {
    let left = points.iter().map(|at| at.x).min()?;
    let right = points.iter().map(|at| at.x).max()?;
    let top = points.iter().map(|at| at.y).min()?;
    let bottom = points.iter().map(|at| at.y).max()?;
    Some(Rect::new(left, top, right - left + 1, bottom - top + 1))
}

fn meet(one: Rect, other: Rect) -> bool {
    let shared = one.intersection(other);
    shared.width > 0 && shared.height > 0
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.intersection(inner) == inner
}

#[derive(Default)]
struct Log {
    /// The address of the pixels that are drawn afresh in every frame.
    video_memory: usize,
    is_checking: bool,
    /// On other canvases, oldest first.
    earlier: Vec<Drawn>,
    /// In the frame that is being checked.
    fresh: Vec<Drawn>,
}

impl Log {
    fn note(&mut self, canvas: &Canvas, mark: Mark<'_>) {
        if canvas.bytes().as_ptr().addr() != self.video_memory {
            if let Some(drawn) = Drawn::of(canvas, mark) {
                self.earlier.retain(|other| *other != drawn);
                self.earlier.push(drawn);
            }
        } else if self.is_checking {
            self.fresh.extend(Drawn::of(canvas, mark));
        }
    }

    /// The marks of `picture`, from the bottom up.
    fn marks_of(&self, picture: &Canvas) -> Vec<Drawn> {
        let mut marks: Vec<Drawn> = self.fresh.iter().rev().cloned().collect();
        for mark in self.earlier.iter().rev() {
            if mark.is_seen_in(picture, &marks) {
                marks.push(mark.clone());
            }
        }
        marks.reverse();
        marks
    }
}

/// Watches all that this thread draws.
pub struct Survey(Rc<RefCell<Log>>);

impl Survey {
    pub fn start() -> Self {
        let log = Rc::new(RefCell::new(Log::default()));
        let shared = Rc::clone(&log);
        survey::appoint(Some(Box::new(move |canvas, mark| shared.borrow_mut().note(canvas, mark))));
        Self(log)
    }

    pub fn set_video_memory(&self, canvas: &Canvas) {
        self.0.borrow_mut().video_memory = canvas.bytes().as_ptr().addr();
    }

    /// What is wrong in the picture that `draw` draws in video memory and returns.
    pub fn faults(&self, draw: impl FnOnce() -> Canvas) -> Vec<String> {
        self.0.borrow_mut().fresh.clear();
        self.0.borrow_mut().is_checking = true;
        let picture = draw();
        self.0.borrow_mut().is_checking = false;
        let marks = self.0.borrow().marks_of(&picture);
        (0..marks.len()).filter_map(|index| fault_of(&marks, index, &picture)).collect()
    }
}

/// What is wrong with the mark at `index`, if it is text.
fn fault_of(marks: &[Drawn], index: usize, picture: &Canvas) -> Option<String> {
    let text = &marks[index];
    let Kind::Text(words) = &text.kind else { return None };
    let named = format!("\"{words}\" at {}, {}", text.area.x, text.area.y);
    let is_its_panel = |mark: &&Drawn| mark.is_panel() && meet(mark.area, text.area);
    let panel = marks[..index].iter().rfind(is_its_panel);
    let above = &marks[index + 1..];

    if let Some(cover) = above.iter().rfind(is_its_panel) {
        // A dialog may lie over a page of prose, and a notice over the foot of anything.
        let may_be_cut = panel.is_none() || cover.area.width == WIDTH;
        let is_cut = !may_be_cut && text.is_seen_in(picture, above);
        return if is_cut { Some(format!("{named} is cut through by a panel")) } else { None };
    }
    let room = match panel {
        Some(Drawn { kind: Kind::Panel { room }, .. }) => *room,
        _ => Rect::SCREEN,
    };
    if !holds(room, text.area) {
        return Some(format!("{named} leaves {room:?}"));
    }
    // Text needs a clear column beside it. It may be written again in its place, in another ink.
    let with_gap = Rect { x: text.area.x - 1, width: text.area.width + 2, ..text.area };
    let is_rewritten = |other: &Drawn| other.kind == text.kind && other.area == text.area;
    let other = above.iter().find(|other| meet(other.area, with_gap) && !is_rewritten(other))?;
    let Kind::Text(other_words) = &other.kind else { return None };
    Some(format!("{named} overlaps \"{other_words}\""))
}

/// What is wrong with the player's screen, with either kind of prompt.
pub fn faults_on_screen(survey: &Survey, player: &mut Player) -> Vec<String> {
    let runner = &mut player.0;
    let preferred = runner.shell.context.input.prefers_pad;
    let mut faults = Vec::new();
    for prefers_pad in [!preferred, preferred] {
        runner.shell.context.input.prefers_pad = prefers_pad;
        faults.extend(survey.faults(|| {
            runner.shell.draw(&mut runner.host.pc);
            runner.host.pc.vga.memory.clone()
        }));
    }
    faults
}

pub fn assert_none(mut faults: Vec<String>) {
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "text does not fit:\n{}", faults.join("\n"));
}
