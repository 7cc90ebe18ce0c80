//! Compiles the `colour`, `part` and `scene` statements, and the drawings under them.
//!
//! A scene is a room's picture, and a part is a drawing that scenes place. `docs/pictures.md`
//! describes their lines.

mod blocks;
mod letters;
mod marks;
mod outlines;
mod paints;
mod placings;
mod values;

use super::cursor::{Cursor, Parsed};
use super::statement::Statement;
use crate::adventure::database::{Faults, Severity};
use crate::adventure::story::language::scene::colour::Rgba;
use crate::adventure::story::language::scene::drawing::{Command, Part};
use crate::adventure::story::language::scene::work::Budget;
use crate::adventure::story::language::scene::{Gallery, Scene, photograph};
use crate::files::{Png, excerpt};
use blocks::Blocks;
use values::new_name;

// These limits are arbitrary. They bound the time that loading a game can take.
const MOST_SCENES: usize = 500;
/// In all of a game's PNG files.
const MOST_MEGAPIXELS: usize = 200;

/// What drawings need from the game round them.
pub trait Sources {
    type Condition;

    fn condition(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Self::Condition>;

    /// The bytes of a file beside the game.
    fn file(&mut self, name: &str) -> Parsed<Vec<u8>>;
}

/// Whether a statement belongs here, with those under it.
pub fn is_heading(keyword: &str) -> bool {
    matches!(keyword, "scene" | "part" | "colour")
}

pub fn compile<'a, S: Sources>(
    statements: impl IntoIterator<Item = &'a Statement>,
    sources: &mut S,
    faults: &mut Faults,
) -> Gallery<S::Condition> {
    let mut compiler = Compiler {
        gallery: Gallery::default(),
        sources,
        draft: None,
        budget: Budget::default(),
        png_pixels: 0,
    };
    for statement in statements {
        if matches!(statement.keyword.as_str(), "scene" | "part") {
            compiler.finish_draft(faults);
        }
        statement.parse(faults, |cursor| compiler.read(statement, cursor));
    }
    compiler.finish_draft(faults);
    compiler.gallery
}

struct Compiler<'a, S: Sources> {
    gallery: Gallery<S::Condition>,
    sources: &'a mut S,
    draft: Option<Draft>,
    budget: Budget,
    png_pixels: usize,
}

/// The scene or part that is being read.
struct Draft {
    line: usize,
    /// `None` if its heading was refused. Its lines are still checked.
    heading: Option<Heading>,
    blocks: Blocks,
}

enum Heading {
    Part(String),
    Scene { name: String, background: Option<Vec<Rgba>> },
}

impl<S: Sources> Compiler<'_, S> {
    fn read(&mut self, statement: &Statement, cursor: &mut Cursor<'_>) -> Parsed<()> {
        match statement.keyword.as_str() {
            "colour" => paints::declare(&mut self.gallery.kit.colours, cursor),
            "scene" | "part" => {
                // The draft is opened before its heading is read, so that the lines under a bad
                // heading are still checked.
                self.draft =
                    Some(Draft { line: statement.line, heading: None, blocks: Blocks::default() });
                let heading = self.heading(&statement.keyword, cursor)?;
                if let Some(draft) = &mut self.draft {
                    draft.heading = Some(heading);
                }
                Ok(())
            }
            _ => self.command(statement, cursor),
        }
    }

    fn heading(&mut self, keyword: &str, cursor: &mut Cursor<'_>) -> Parsed<Heading> {
        if keyword == "part" {
            return Ok(Heading::Part(new_name(&self.gallery.kit.parts, cursor)?));
        }
        if self.gallery.scenes.count() >= MOST_SCENES {
            return Err(format!("a game may have {MOST_SCENES} scenes at most"));
        }
        let name = new_name(&self.gallery.scenes, cursor)?;
        if cursor.is_done() {
            return Ok(Heading::Scene { name, background: None });
        }
        match cursor.text().and_then(|file| self.png(&file)) {
            Ok(pixels) => Ok(Heading::Scene { name, background: Some(pixels) }),
            Err(cause) => {
                // The name is declared even so, lest the lines that show it be blamed too.
                self.gallery.scenes.push(&name, Scene::default());
                Err(cause)
            }
        }
    }

    fn png(&mut self, file: &str) -> Parsed<Vec<Rgba>> {
        // Once the limit has been passed, no further file is decoded.
        self.check_png_pixels()?;
        let bytes = self.sources.file(file)?;
        let png = Png::decode(&bytes).map_err(|error| format!("{}: {error}", excerpt(file)))?;
        self.png_pixels += png.width * png.height;
        self.check_png_pixels()?;
        Ok(photograph::fitted(&png))
    }

    fn check_png_pixels(&self) -> Parsed<()> {
        if self.png_pixels > MOST_MEGAPIXELS * 1_000_000 {
            return Err(format!(
                "this game's pictures have over {MOST_MEGAPIXELS} million pixels; scale them down"
            ));
        }
        Ok(())
    }

    fn command(&mut self, statement: &Statement, cursor: &mut Cursor<'_>) -> Parsed<()> {
        let Some(Draft { blocks, .. }) = &mut self.draft else {
            return Err("no scene or part is declared above this line".into());
        };
        let kit = &self.gallery.kit;
        let keyword = statement.keyword.as_str();
        let command = match keyword {
            "if" => {
                let conditions = &mut self.gallery.conditions;
                let position = self.sources.condition(cursor).map(|condition| {
                    conditions.push(condition);
                    conditions.len() - 1
                });
                return blocks.open_if(statement.line, position);
            }
            "clip" => return blocks.open_clip(statement.line, outlines::named(cursor)),
            "else" => return blocks.turn_to_else(),
            "end" => return blocks.close(),
            "light" => Command::Light(values::point(cursor)?),
            "horizon" => Command::Horizon(values::point(cursor)?),
            "place" | "row" | "scatter" => {
                Command::Place(Box::new(placings::placing(keyword, kit, cursor)?))
            }
            _ => {
                for mark in marks::marks(keyword, &kit.colours, cursor)? {
                    blocks.add(Command::Mark(Box::new(mark)));
                }
                return Ok(());
            }
        };
        blocks.add(command);
        Ok(())
    }

    fn finish_draft(&mut self, faults: &mut Faults) {
        let Some(draft) = self.draft.take() else { return };
        let commands = draft.blocks.finish(faults);
        match draft.heading {
            Some(Heading::Part(name)) => {
                self.gallery.kit.parts.push(&name, Part { commands });
            }
            Some(Heading::Scene { name, background }) => {
                let scene = match self.budget.admit(&self.gallery.kit, &commands) {
                    Ok(conditions) => Scene { background, commands, conditions },
                    Err(cause) => {
                        faults.add(draft.line, Severity::Error, cause);
                        Scene::default()
                    }
                };
                self.gallery.scenes.push(&name, scene);
            }
            None => {}
        }
    }
}
