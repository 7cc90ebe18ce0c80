//! Gathers a drawing's commands into the `if` and `clip` blocks that `end` closes.

use tiny_skia::Path;

use crate::adventure::database::{Faults, Severity};
use crate::adventure::story::language::compile::cursor::Parsed;
use crate::adventure::story::language::scene::drawing::Command;
use crate::adventure::story::language::scene::work::DEEPEST;

#[derive(Default)]
pub struct Blocks {
    outermost: Vec<Command>,
    open: Vec<Block>,
}

struct Block {
    line: usize,
    opening: Opening,
    commands: Vec<Command>,
}

enum Opening {
    /// With the position of its condition among the game's pictures' conditions.
    If(usize),
    Else {
        condition: usize,
        then: Vec<Command>,
    },
    Clip(Path),
    /// Its first line was wrong. It is kept open so that its `else` and `end` are not blamed too.
    Refused,
}

impl Blocks {
    pub fn add(&mut self, command: Command) {
        match self.open.last_mut() {
            Some(block) => block.commands.push(command),
            None => self.outermost.push(command),
        }
    }

    pub fn open_if(&mut self, line: usize, condition: Parsed<usize>) -> Parsed<()> {
        self.open(line, condition.map(Opening::If))
    }

    pub fn open_clip(&mut self, line: usize, outline: Parsed<Path>) -> Parsed<()> {
        self.open(line, outline.map(Opening::Clip))
    }

    /// Opens a block even if its line is wrong, and then returns that line's error.
    fn open(&mut self, line: usize, mut opening: Parsed<Opening>) -> Parsed<()> {
        if self.open.len() >= DEEPEST {
            opening = Err(format!("blocks may lie {DEEPEST} deep at most"));
        }
        let (opening, outcome) = match opening {
            Ok(opening) => (opening, Ok(())),
            Err(cause) => (Opening::Refused, Err(cause)),
        };
        self.open.push(Block { line, opening, commands: Vec::new() });
        outcome
    }

    pub fn turn_to_else(&mut self) -> Parsed<()> {
        const NO_IF: &str = "this `else` has no `if` of its own";
        let block = self.open.last_mut().ok_or(NO_IF)?;
        match block.opening {
            Opening::If(condition) => {
                let then = std::mem::take(&mut block.commands);
                block.opening = Opening::Else { condition, then };
                Ok(())
            }
            Opening::Refused => Ok(()),
            Opening::Else { .. } | Opening::Clip(_) => Err(NO_IF.into()),
        }
    }

    pub fn close(&mut self) -> Parsed<()> {
        let Block { opening, commands, .. } =
            self.open.pop().ok_or("this `end` has no `if` or `clip` to close")?;
        self.add(match opening {
            Opening::If(condition) => {
                Command::If { condition, then: commands, otherwise: Vec::new() }
            }
            Opening::Else { condition, then } => {
                Command::If { condition, then, otherwise: commands }
            }
            Opening::Clip(outline) => Command::Clip { outline, inside: commands },
            Opening::Refused => return Ok(()),
        });
        Ok(())
    }

    pub fn finish(mut self, faults: &mut Faults) -> Vec<Command> {
        for block in &self.open {
            faults.add(block.line, Severity::Error, "this block has no `end`");
        }
        self.outermost.shrink_to_fit();
        self.outermost
    }
}
