//! Goes through a scene without painting it, to refuse one that would take too long to paint.
//!
//! The limits are arbitrary, and are meant to lie well above what a real picture needs.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use tiny_skia::{Path, Transform};

use super::drawing::{Command, Mark};
use super::layout::{Branches, Layout, Setting, Surface};
use super::stencil::{Reach, area_of};
use super::{Kit, PIXELS};

/// How deep blocks and parts may lie within each other.
pub const DEEPEST: usize = 16;
/// Lines followed and copies made, in one scene and in all of a game's.
const MOST_STEPS: usize = 50_000;
const MOST_STEPS_IN_A_GAME: usize = 2_000_000;
/// How many times a scene's marks may cover it.
const MOST_COATS: usize = 200;

/// The work of a game's scenes so far.
#[derive(Default)]
pub struct Budget {
    steps: usize,
}

impl Budget {
    /// Returns the conditions that the scene asks, in rising order, or the limit that it passes.
    pub(in crate::adventure::story::language) fn admit(
        &mut self,
        kit: &Kit,
        commands: &[Command],
    ) -> Result<Vec<usize>, String> {
        if self.steps > MOST_STEPS_IN_A_GAME {
            return Err(format!("a game's scenes may take {MOST_STEPS_IN_A_GAME} steps at most"));
        }
        let mut work = Work::default();
        // The layout stops early at a limit, and `excess` then says which.
        let _ = Layout::new(kit, &mut work).follow(commands);
        self.steps += work.steps;
        match work.excess() {
            Some(cause) => Err(cause),
            None => Ok(work.conditions.into_iter().collect()),
        }
    }
}

#[derive(Default)]
struct Work {
    steps: usize,
    pixels: usize,
    deepest: usize,
    conditions: BTreeSet<usize>,
}

impl Work {
    /// The limit that has been passed, in words for the author.
    fn excess(&self) -> Option<String> {
        if self.deepest > DEEPEST {
            Some(format!("this scene's parts and blocks lie more than {DEEPEST} deep"))
        } else if self.steps > MOST_STEPS {
            Some(format!("this scene takes more than {MOST_STEPS} steps; use fewer copies"))
        } else if self.pixels > MOST_COATS * PIXELS {
            Some(format!("this scene is painted over more than {MOST_COATS} times"))
        } else {
            None
        }
    }
}

/// In pixels.
fn cost_of_coat(outline: &Path, transform: Transform, reach: Reach) -> usize {
    let Some(area) = area_of(outline, transform, reach) else { return 0 };
    // On each row, a point of the outline costs about as much as a pixel.
    let row = area.width() as usize + outline.points().len();
    row * area.height() as usize
}

impl Surface for Work {
    fn proceed(&mut self, depth: usize) -> ControlFlow<()> {
        self.steps += 1;
        // The scene's own lines have depth 1, and lie in no block or part.
        self.deepest = self.deepest.max(depth - 1);
        if self.excess().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn branches(&mut self, condition: usize) -> Branches {
        self.conditions.insert(condition);
        // Either side may be painted in play, so both count.
        Branches::Both
    }

    fn mark(&mut self, mark: &Mark, setting: &Setting<'_>) {
        let transform = setting.placement.transform;
        let reach = Reach::of(&mark.finish, transform);
        // Each texture costs about as much as another coat.
        let coats = 1 + mark.finish.textures.len();
        self.pixels += coats * cost_of_coat(&mark.outline, transform, reach);
        if let Some((edge, _)) = &mark.finish.edge {
            self.pixels += cost_of_coat(edge, transform, reach);
        }
    }

    fn begin_clip(&mut self, outline: &Path, transform: Transform) {
        self.pixels += cost_of_coat(outline, transform, Reach::default());
    }

    fn end_clip(&mut self) {}
}
