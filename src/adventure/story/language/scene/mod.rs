//! The pictures of a game's rooms. `docs/pictures.md` is their reference.
//!
//! A [`Scene`] is a list of commands. `layout` follows them, and hands each mark to a `canvas` of
//! true colour, which `fit` then reduces to entries of the DAC, the VGA's colour table.
//! A mark is one painted shape, and a part is a drawing that scenes can place.

mod canvas;
pub(super) mod colour;
pub(super) mod drawing;
mod fit;
mod layout;
pub(super) mod motion;
mod noise;
mod palette;
pub(super) mod photograph;
mod stencil;
pub(super) mod texture;
pub(super) mod work;

use super::named::{Id, Named};
use canvas::Canvas;
use colour::Rgba;
use drawing::{Command, Part};
pub use fit::{Cycle, ENTRIES, FIRST_ENTRY, Painting};
use layout::Layout;

/// A scene's size in VGA pixels.
pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 88;
const PIXELS: usize = WIDTH * HEIGHT;
/// A pixel's width over its height.
pub(super) const PIXEL_SHAPE: f32 = 5.0 / 6.0;

/// All of a game's pictures. `C` is a condition, which only the caller can read and judge.
pub struct Gallery<C> {
    pub scenes: Named<Scene>,
    pub(super) kit: Kit,
    pub(super) conditions: Vec<C>,
}

/// What the scenes share.
#[derive(Default)]
pub(super) struct Kit {
    pub colours: Named<Rgba>,
    pub parts: Named<Part>,
}

#[derive(Default)]
pub struct Scene {
    /// A PNG's pixels, on which the commands draw.
    pub(super) background: Option<Vec<Rgba>>,
    pub(super) commands: Vec<Command>,
    /// The positions among the gallery's conditions of those that it and its parts ask.
    pub(super) conditions: Vec<usize>,
}

/// A scene at one moment of the story. Equal views give equal paintings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    scene: Id<Scene>,
    /// In rising order.
    true_conditions: Vec<usize>,
}

impl<C> Default for Gallery<C> {
    fn default() -> Self {
        Self { scenes: Named::default(), kit: Kit::default(), conditions: Vec::new() }
    }
}

impl<C> Gallery<C> {
    /// Asks `holds` about each condition on which the scene depends.
    pub fn view(&self, scene: Id<Scene>, mut holds: impl FnMut(&C) -> bool) -> View {
        let mut true_conditions = self.scenes[scene].conditions.clone();
        true_conditions.retain(|&position| holds(&self.conditions[position]));
        View { scene, true_conditions }
    }

    pub fn paint(&self, view: &View) -> Painting {
        let scene = &self.scenes[view.scene];
        let mut canvas = Canvas::new(scene.background.as_deref(), &view.true_conditions);
        // Only the measuring of work ever stops a layout early.
        let _ = Layout::new(&self.kit, &mut canvas).follow(&scene.commands);
        fit::fit(canvas.pixels())
    }
}
