//! The true-colour surface on which a scene's marks are painted.
//!
//! A mark is one painted shape, and its stencil says how much of each pixel it covers. The
//! strengths of light and shade below are chosen for their look, and model no real optics.

use std::ops::ControlFlow;

use tiny_skia::{Path, Point, Transform};

use super::colour::{Gradient, Paint, Rgba};
use super::drawing::{Blend, Finish, Mark};
use super::layout::{Branches, Setting, Surface};
use super::motion::Motion;
use super::stencil::{Reach, Stencil, scale_of};
use super::texture::{Patch, Plane};
use super::{HEIGHT, PIXELS, WIDTH};

/// Less coverage than this changes a colour by about a quarter of one of the VGA's 64 levels at
/// most.
const INVISIBLE: f32 = 0.004;
/// Where a mark is more opaque than this, the pixel takes on its motion, such as water's shimmer,
/// or its stillness.
const DECISIVE_OPACITY: f32 = 0.5;
/// A light mostly brings out the colour that it falls on, and adds a little of its own. These are
/// the factors of the two.
const LIGHT_REFLECTED: f32 = 2.6;
const LIGHT_SCATTERED: f32 = 0.35;
/// How much brighter a rounded mark is on its lit side, and darker on its other.
const HIGHLIGHT: f32 = 0.55;
const SHADE: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Pixel {
    pub colour: Rgba,
    pub motion: Option<Motion>,
}

pub struct Canvas<'a> {
    pixels: Vec<Pixel>,
    /// `None` stands for a clip that is wholly out of sight. The others are the outlines of the
    /// open `clip` blocks, outside which nothing is painted.
    clips: Vec<Option<Stencil>>,
    /// The numbers of the scene's `if` conditions that hold, in rising order.
    true_conditions: &'a [usize],
}

impl<'a> Canvas<'a> {
    pub fn new(background: Option<&[Rgba]>, true_conditions: &'a [usize]) -> Self {
        let still = |colour: Rgba| Pixel { colour, motion: None };
        let pixels = match background {
            Some(colours) => colours.iter().copied().map(still).collect(),
            None => vec![still(Rgba::BLACK); PIXELS],
        };
        Self { pixels, clips: Vec::new(), true_conditions }
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// The share of a pixel, from 0 to 1, that all the open clips let through.
    fn unclipped(&self, x: i32, y: i32) -> f32 {
        let mut share = 1.0;
        for clip in &self.clips {
            share *= clip.as_ref().map_or(0.0, |stencil| stencil.at(x, y));
        }
        share
    }

    fn paint(&mut self, outline: &Path, paint: &Paint, finish: &Finish, setting: &Setting<'_>) {
        let Some(brush) = Brush::new(outline, paint, finish, setting) else { return };
        let area = brush.stencil.area;
        for y in area.top().max(0)..area.bottom().min(HEIGHT as i32) {
            for x in area.left().max(0)..area.right().min(WIDTH as i32) {
                let coverage = brush.stencil.at(x, y) * self.unclipped(x, y);
                if coverage > INVISIBLE {
                    let pixel = &mut self.pixels[y as usize * WIDTH + x as usize];
                    pixel.blend_in(brush.colour_at(x, y) * coverage, finish);
                }
            }
        }
    }
}

impl Surface for Canvas<'_> {
    fn proceed(&mut self, _depth: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn branches(&mut self, condition: usize) -> Branches {
        let holds = self.true_conditions.binary_search(&condition).is_ok();
        if holds { Branches::Then } else { Branches::Otherwise }
    }

    fn mark(&mut self, mark: &Mark, setting: &Setting<'_>) {
        if let Some((outline, paint)) = &mark.finish.edge {
            let finish = Finish { raggedness: mark.finish.raggedness, ..Finish::default() };
            self.paint(outline, paint, &finish, setting);
        }
        self.paint(&mark.outline, &mark.paint, &mark.finish, setting);
    }

    fn begin_clip(&mut self, outline: &Path, transform: Transform) {
        self.clips.push(Stencil::cut(outline, transform, Reach::default()));
    }

    fn end_clip(&mut self) {
        self.clips.pop();
    }
}

impl Pixel {
    fn blend_in(&mut self, colour: Rgba, finish: &Finish) {
        self.colour = match finish.blend {
            Blend::Cover => colour.over(self.colour),
            Blend::Lighten => self.colour.combined(colour, |below, light| {
                // The gain shrinks towards white, or one channel would fill first and shift the
                // hue.
                let gain = light * (below * LIGHT_REFLECTED + LIGHT_SCATTERED);
                below + (1.0 - below) * gain.min(1.0)
            }),
            Blend::Darken => {
                // Tinted glass: its colour multiplies what is below, and its clear share lets all
                // through.
                self.colour.combined(colour, |below, glass| below * (glass + 1.0 - colour.opacity))
            }
        };
        // Light and shade fall on water without stilling it.
        let is_decisive = finish.blend == Blend::Cover || finish.motion.is_some();
        if is_decisive && colour.opacity > DECISIVE_OPACITY {
            self.motion = finish.motion;
        }
    }
}

/// All that is needed to find one mark's colour at any pixel.
struct Brush<'a> {
    stencil: Stencil,
    gradient: Gradient,
    bulge: Option<Bulge>,
    finish: &'a Finish,
    setting: &'a Setting<'a>,
    /// From the screen to the coordinates in which the mark was written.
    inverse: Transform,
    /// The width of a pixel of the screen, in those coordinates.
    pixel_size: f32,
}

impl<'a> Brush<'a> {
    fn new(
        outline: &Path,
        paint: &Paint,
        finish: &'a Finish,
        setting: &'a Setting<'a>,
    ) -> Option<Self> {
        let transform = setting.placement.transform;
        let reach = Reach::of(finish, transform);
        let stencil = Stencil::cut(outline, transform, reach)?;
        let gradient = Gradient {
            colours: paint.inks.iter().map(|&ink| setting.colour_of(ink)).collect(),
            direction: paint.direction,
            bounds: outline.compute_tight_bounds()?,
        };
        let bulge = Bulge::new(&stencil, reach.roundness, setting.light);
        let inverse = transform.invert()?;
        Some(Self {
            stencil,
            gradient,
            bulge,
            finish,
            setting,
            inverse,
            pixel_size: scale_of(inverse),
        })
    }

    fn colour_at(&self, x: i32, y: i32) -> Rgba {
        // The middle of the pixel.
        let on_screen = Point::from_xy(x as f32 + 0.5, y as f32 + 0.5);
        let mut written = on_screen;
        self.inverse.map_point(&mut written);

        let mut colour = self.gradient.at(written);
        if !self.finish.textures.is_empty() {
            let patch = match self.finish.plane {
                Plane::Facing => Patch::facing(written, self.pixel_size),
                Plane::Floor => Patch::of_floor(on_screen - self.setting.horizon),
                Plane::Wall => Patch::of_wall(on_screen - self.setting.horizon),
            };
            for texture in &self.finish.textures {
                colour = texture.apply(colour, &patch);
            }
        }
        // A light or a shadow is not itself shaded or hazed.
        if self.finish.blend != Blend::Cover {
            return colour;
        }
        let placement = &self.setting.placement;
        let lighting = self.bulge.as_ref().map_or(1.0, |bulge| bulge.brightness_at(x, y));
        colour.shaded(lighting * placement.brightness).behind(placement.haze)
    }
}

/// A shape's blurred stencil, taken as its height. What slopes down towards the light is lit.
struct Bulge {
    height: Stencil,
    /// A short step towards the light.
    step_x: i32,
    step_y: i32,
}

impl Bulge {
    /// `None` if the mark is flat, or the light is at its very centre.
    fn new(stencil: &Stencil, roundness: f32, light: Point) -> Option<Self> {
        let mut step = light - stencil.centre();
        if roundness <= 0.0 || !step.set_length((roundness / 2.0).max(1.0)) {
            return None;
        }
        let mut height = stencil.clone();
        height.blur(roundness);
        Some(Self { height, step_x: step.x.round() as i32, step_y: step.y.round() as i32 })
    }

    /// A factor: above 1 on the side that faces the light, and below 1 on the other.
    fn brightness_at(&self, x: i32, y: i32) -> f32 {
        let nearer_light = self.height.at(x + self.step_x, y + self.step_y);
        let farther = self.height.at(x - self.step_x, y - self.step_y);
        let slope = farther - nearer_light;
        let strength = if slope > 0.0 { HIGHLIGHT } else { SHADE };
        1.0 + slope * strength
    }
}
