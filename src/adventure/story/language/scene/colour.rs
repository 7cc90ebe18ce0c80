//! True colours, and the inks and gradients that an author writes.

use std::ops::{Add, Mul};

use retrace_hal::vga::Rgb;
use tiny_skia::{Point, Rect};

use crate::adventure::story::language::named::Id;

/// Each channel runs from 0 to 1, and is already multiplied by the opacity.
#[derive(Clone, Copy, PartialEq)]
pub struct Rgba {
    pub red: f32,
    pub green: f32,
    pub blue: f32,
    pub opacity: f32,
}

/// Light is warm and shade is cool: red answers more to a change of brightness, and blue less.
/// Green's response is 1, and these two are chosen for their look.
const RED_RESPONSE: f32 = 1.08;
const BLUE_RESPONSE: f32 = 0.84;

impl Rgba {
    pub const CLEAR: Self = Self { red: 0.0, green: 0.0, blue: 0.0, opacity: 0.0 };
    pub const BLACK: Self = Self { opacity: 1.0, ..Self::CLEAR };

    pub fn from_8_bit(channels: [u8; 3]) -> Self {
        let [red, green, blue] = channels.map(|level| f32::from(level) / f32::from(u8::MAX));
        Self { red, green, blue, opacity: 1.0 }
    }

    /// The nearest colour of the DAC, the VGA's colour table, which has 64 levels to a channel.
    pub fn to_dac(self) -> Rgb {
        const HALF: f32 = 0.5;
        let level = |channel: f32| (channel.clamp(0.0, 1.0) * f32::from(Rgb::MAX) + HALF) as u8;
        Rgb::new(level(self.red), level(self.green), level(self.blue))
    }

    /// This colour made brighter or darker by a factor. A `brightness` of 1 changes nothing.
    pub fn shaded(self, brightness: f32) -> Self {
        let change = brightness - 1.0;
        // Near black, blue's response rises to 1, so that a brightness of 0 leaves no blue behind.
        let blue_response = BLUE_RESPONSE.max(-change);
        let channel = |level: f32, response: f32| {
            // A channel is multiplied by the opacity, so it can never exceed that.
            (level * (1.0 + change * response)).max(0.0).min(self.opacity)
        };
        Self {
            red: channel(self.red, RED_RESPONSE),
            green: channel(self.green, 1.0),
            blue: channel(self.blue, blue_response),
            opacity: self.opacity,
        }
    }

    /// This colour painted on top of `below`.
    pub fn over(self, below: Self) -> Self {
        self + below * (1.0 - self.opacity)
    }

    /// This colour seen through `haze`, no more opaque than it was.
    pub fn behind(self, haze: Self) -> Self {
        haze * self.opacity + self * (1.0 - haze.opacity)
    }

    /// This colour with each channel worked out from its own and `other`'s.
    pub fn combined(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            red: combine(self.red, other.red),
            green: combine(self.green, other.green),
            blue: combine(self.blue, other.blue),
            opacity: self.opacity,
        }
    }
}

impl Add for Rgba {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            red: self.red + other.red,
            green: self.green + other.green,
            blue: self.blue + other.blue,
            opacity: self.opacity + other.opacity,
        }
    }
}

impl Mul<f32> for Rgba {
    type Output = Self;

    fn mul(self, share: f32) -> Self {
        Self {
            red: self.red * share,
            green: self.green * share,
            blue: self.blue * share,
            opacity: self.opacity * share,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Pigment {
    Fixed(Rgba),
    /// Whoever places a part may give the name another colour.
    Named(Id<Rgba>),
}

/// A colour as it is written. `oak*70/50` is oak at 70% of its brightness and 50% opacity, which
/// are kept here as the factors 0.7 and 0.5.
#[derive(Clone, Copy)]
pub struct Ink {
    pub pigment: Pigment,
    pub brightness: f32,
    pub opacity: f32,
}

/// The way that a gradient runs over its shape's bounds.
#[derive(Clone, Copy)]
pub enum Direction {
    Down,
    Across,
    Outwards,
}

/// One ink, or a gradient through several, evenly spaced.
#[derive(Clone)]
pub struct Paint {
    pub inks: Vec<Ink>,
    pub direction: Direction,
}

impl Paint {
    pub fn plain(ink: Ink) -> Self {
        Self { inks: vec![ink], direction: Direction::Down }
    }
}

/// A paint whose colours are settled, laid over a shape's bounds.
pub struct Gradient {
    pub colours: Vec<Rgba>,
    pub direction: Direction,
    pub bounds: Rect,
}

impl Gradient {
    pub fn at(&self, point: Point) -> Rgba {
        let last = self.colours.len() - 1;
        if last == 0 {
            return self.colours[0];
        }
        // Finds the two colours that the point lies between, and mixes them by its nearness to
        // each.
        let position = self.progress(point).clamp(0.0, 1.0) * last as f32;
        let before = (position as usize).min(last - 1);
        let share = position - before as f32;
        self.colours[before] * (1.0 - share) + self.colours[before + 1] * share
    }

    /// From 0 at the first colour to 1 at the last.
    fn progress(&self, point: Point) -> f32 {
        let across = (point.x - self.bounds.left()) / self.bounds.width();
        let down = (point.y - self.bounds.top()) / self.bounds.height();
        match self.direction {
            Direction::Down => down,
            Direction::Across => across,
            Direction::Outwards => {
                // The distance from the middle, where each edge of the bounds is 1 away.
                let x = across * 2.0 - 1.0;
                let y = down * 2.0 - 1.0;
                (x * x + y * y).sqrt()
            }
        }
    }
}
