//! Follows a scene's commands, and works out where each mark falls and in which colours.
//!
//! A mark is one painted shape. A part is a drawing that a scene places, perhaps many times.

use std::ops::ControlFlow;

use tiny_skia::{Path, Point, Rect, Transform};

use super::colour::{Ink, Pigment, Rgba};
use super::drawing::{Arrangement, Command, Mark, Placing, Station};
use super::{HEIGHT, Kit, PIXEL_SHAPE, WIDTH, noise};
use crate::adventure::story::language::named::Id;

/// In pixels: far off the scene, to its upper left.
const USUAL_LIGHT: Point = Point { x: -200.0, y: -300.0 };
const USUAL_HORIZON: Point = Point { x: WIDTH as f32 / 2.0, y: HEIGHT as f32 / 3.0 };
/// How much scattered copies differ from each other, either way, as shares of 1. They are chosen
/// for their look.
const SCATTERED_SIZES: f32 = 0.25;
const SCATTERED_BRIGHTNESS: f32 = 0.2;

/// What the marks are laid on. It may stop the layout.
pub trait Surface {
    /// Called before each command and each copy, with how deep in blocks and parts it lies.
    fn proceed(&mut self, depth: usize) -> ControlFlow<()>;
    fn branches(&mut self, condition: usize) -> Branches;
    fn mark(&mut self, mark: &Mark, setting: &Setting<'_>);
    fn begin_clip(&mut self, outline: &Path, transform: Transform);
    fn end_clip(&mut self);
}

/// Which sides of an `if` to follow.
#[derive(PartialEq, Eq)]
pub enum Branches {
    Then,
    Otherwise,
    Both,
}

/// All that a mark takes from the lines above it and the placings round it.
pub struct Setting<'a> {
    kit: &'a Kit,
    pub placement: Placement,
    pub light: Point,
    pub horizon: Point,
    /// The innermost comes last.
    recolourings: Vec<(Id<Rgba>, Rgba)>,
}

/// What the placings round a mark do to it, all taken together.
#[derive(Clone, Copy)]
pub struct Placement {
    pub transform: Transform,
    pub haze: Rgba,
    pub brightness: f32,
}

impl Setting<'_> {
    pub fn colour_of(&self, ink: Ink) -> Rgba {
        let colour = match ink.pigment {
            Pigment::Fixed(colour) => colour,
            Pigment::Named(name) => match self.recolourings.iter().rfind(|(id, _)| *id == name) {
                Some(&(_, colour)) => colour,
                None => self.kit.colours[name],
            },
        };
        colour.shaded(ink.brightness) * ink.opacity
    }
}

pub struct Layout<'a, S> {
    surface: &'a mut S,
    setting: Setting<'a>,
    depth: usize,
}

impl<'a, S: Surface> Layout<'a, S> {
    pub(super) fn new(kit: &'a Kit, surface: &'a mut S) -> Self {
        let setting = Setting {
            kit,
            placement: Placement {
                transform: Transform::identity(),
                haze: Rgba::CLEAR,
                brightness: 1.0,
            },
            light: USUAL_LIGHT,
            horizon: USUAL_HORIZON,
            recolourings: Vec::new(),
        };
        Self { surface, setting, depth: 0 }
    }

    pub fn follow(&mut self, commands: &[Command]) -> ControlFlow<()> {
        self.depth += 1;
        for command in commands {
            self.surface.proceed(self.depth)?;
            self.carry_out(command)?;
        }
        self.depth -= 1;
        ControlFlow::Continue(())
    }

    fn carry_out(&mut self, command: &Command) -> ControlFlow<()> {
        match command {
            Command::Mark(mark) => self.mark(mark)?,
            Command::Place(placing) => self.place(placing)?,
            Command::If { condition, then, otherwise } => {
                let branches = self.surface.branches(*condition);
                if branches != Branches::Otherwise {
                    self.follow(then)?;
                }
                if branches != Branches::Then {
                    self.follow(otherwise)?;
                }
            }
            Command::Clip { outline, inside } => {
                self.surface.begin_clip(outline, self.setting.placement.transform);
                self.follow(inside)?;
                self.surface.end_clip();
            }
            Command::Light(point) => self.setting.light = self.on_screen(*point),
            Command::Horizon(point) => self.setting.horizon = self.on_screen(*point),
        }
        ControlFlow::Continue(())
    }

    fn on_screen(&self, mut point: Point) -> Point {
        self.setting.placement.transform.map_point(&mut point);
        point
    }

    fn mark(&mut self, mark: &Mark) -> ControlFlow<()> {
        let outer = self.setting.placement;
        let copies = &mark.finish.copies;
        for copy in 0..copies.count {
            self.surface.proceed(self.depth)?;
            let steps = f32::from(copy);
            self.setting.placement.transform =
                outer.transform.pre_translate(copies.step.x * steps, copies.step.y * steps);
            self.surface.mark(mark, &self.setting);
        }
        self.setting.placement = outer;
        ControlFlow::Continue(())
    }

    fn place(&mut self, placing: &Placing) -> ControlFlow<()> {
        let outer = self.setting.placement;
        let outer_recolourings = self.setting.recolourings.len();
        let haze = placing.haze.map_or(Rgba::CLEAR, |ink| self.setting.colour_of(ink));
        for &(name, ink) in &placing.recolourings {
            let colour = self.setting.colour_of(ink);
            self.setting.recolourings.push((name, colour));
        }
        let pose = pose(placing);
        let kit = self.setting.kit;
        for copy in copies(&placing.arrangement) {
            self.surface.proceed(self.depth)?;
            self.setting.placement = Placement {
                transform: outer.transform.pre_concat(copy.transform).pre_concat(pose),
                haze: outer.haze.over(haze),
                brightness: outer.brightness * copy.brightness,
            };
            self.follow(&kit.parts[placing.part].commands)?;
        }
        self.setting.recolourings.truncate(outer_recolourings);
        self.setting.placement = outer;
        ControlFlow::Continue(())
    }
}

/// The flip and the turn that every copy has.
fn pose(placing: &Placing) -> Transform {
    let (sine, cosine) = libm::sincosf(placing.degrees.to_radians());
    // Pixels are not square, and a turned part must keep its shape on the screen.
    let turn =
        Transform::from_row(cosine, sine * PIXEL_SHAPE, -sine / PIXEL_SHAPE, cosine, 0.0, 0.0);
    if placing.is_flipped { turn.pre_scale(-1.0, 1.0) } else { turn }
}

struct PartCopy {
    transform: Transform,
    brightness: f32,
}

impl PartCopy {
    fn new(at: Point, scale_across: f32, scale_down: f32) -> Self {
        let transform = Transform::from_translate(at.x, at.y).pre_scale(scale_across, scale_down);
        Self { transform, brightness: 1.0 }
    }
}

fn copies(arrangement: &Arrangement) -> Vec<PartCopy> {
    match *arrangement {
        Arrangement::One { at, scale_across, scale_down } => {
            vec![PartCopy::new(at, scale_across, scale_down)]
        }
        Arrangement::Row { count, first, last } => {
            let gaps = f32::from(count - 1).max(1.0);
            (0..count).map(|copy| in_row(first, last, f32::from(copy) / gaps)).collect()
        }
        Arrangement::Scatter { count, area, top_scale, bottom_scale } => {
            let scatter = |copy: u16| {
                // From the top down, so that nearer copies cover farther ones.
                let share = (f32::from(copy) + 0.5) / f32::from(count);
                scattered(area, share, between(top_scale, bottom_scale, share), copy)
            };
            (0..count).map(scatter).collect()
        }
    }
}

fn between(start: f32, end: f32, share: f32) -> f32 {
    start + (end - start) * share
}

/// Copies are evenly spaced in depth, so on the screen the smaller ones stand closer together.
fn in_row(first: Station, last: Station, share_of_depth: f32) -> PartCopy {
    // Depth is the inverse of scale, so it is the inverses that are evenly spaced.
    let scale = 1.0 / between(1.0 / first.scale, 1.0 / last.scale, share_of_depth);
    // How far from the first to the last that depth lies on the screen.
    let share = share_of_depth * scale / last.scale;
    let x = between(first.at.x, last.at.x, share);
    let y = between(first.at.y, last.at.y, share);
    PartCopy::new(Point::from_xy(x, y), scale, scale)
}

/// Chance depends on the area alone, so that editing one line does not move another's copies.
fn scattered(area: Rect, share_down: f32, scale: f32, copy: u16) -> PartCopy {
    let mut dice = noise::Dice::new(area, copy);
    let x = between(area.left(), area.right(), dice.throw());
    let y = between(area.top(), area.bottom(), share_down);
    let scale = scale * between(1.0 - SCATTERED_SIZES, 1.0 + SCATTERED_SIZES, dice.throw());
    // Half of the copies are mirrored.
    let scale_across = if dice.throw() < 0.5 { -scale } else { scale };
    let brightness = between(1.0 - SCATTERED_BRIGHTNESS, 1.0 + SCATTERED_BRIGHTNESS, dice.throw());
    // On whole pixels, so that specks stay sharp.
    let at = Point::from_xy(x.round(), y.round());
    PartCopy { brightness, ..PartCopy::new(at, scale_across, scale) }
}
