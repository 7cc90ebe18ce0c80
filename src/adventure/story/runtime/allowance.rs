//! How much one command may do and say. These limits stop rules that run away.

const DEEPEST_NESTING: u32 = 16;
/// A condition costs a step for each of its tests.
const MOST_STEPS: usize = 1_000_000;
/// What it costs to set off further rules, whose finding is not counted in steps.
const STEPS_PER_NESTING: usize = 1000;
pub const MOST_TEXT_BYTES: usize = 1_000_000;

/// The limit that a command has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overrun {
    Rules,
    Text,
}

#[derive(Clone, Default)]
pub struct Allowance {
    steps: usize,
    depth: u32,
    text_bytes: usize,
    /// Once a limit is reached, no further step of any rule is taken.
    pub has_run_out: bool,
}

impl Allowance {
    pub fn spend_steps(&mut self, steps: usize) -> Result<(), Overrun> {
        self.steps += steps;
        if self.has_run_out || self.steps > MOST_STEPS { Err(Overrun::Rules) } else { Ok(()) }
    }

    pub fn spend_text(&mut self, bytes: usize) -> Result<(), Overrun> {
        self.text_bytes = self.text_bytes.saturating_add(bytes);
        if self.text_bytes > MOST_TEXT_BYTES { Err(Overrun::Text) } else { Ok(()) }
    }

    /// If this succeeds, [`Self::leave_nesting`] must follow.
    pub fn enter_nesting(&mut self) -> Result<(), Overrun> {
        if self.depth == DEEPEST_NESTING {
            return Err(Overrun::Rules);
        }
        self.spend_steps(STEPS_PER_NESTING)?;
        self.depth += 1;
        Ok(())
    }

    pub fn leave_nesting(&mut self) {
        self.depth -= 1;
    }
}
