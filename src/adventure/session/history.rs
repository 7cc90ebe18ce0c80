//! Undo, to any depth. A game's state is a list of numbers of fixed length, and a step keeps only
//! the few that it changed.

/// What one number of the state was before a step.
struct Change {
    position: usize,
    before: i32,
}

#[derive(Default)]
pub struct History {
    present: Vec<i32>,
    /// The oldest first.
    steps: Vec<Vec<Change>>,
}

impl History {
    /// Takes note of a new state. Neither the first state nor one that is no different is a step.
    pub fn record(&mut self, state: Vec<i32>) {
        let mut changes = Vec::new();
        for (position, &before) in self.present.iter().enumerate() {
            if state[position] != before {
                changes.push(Change { position, before });
            }
        }
        if !changes.is_empty() {
            self.steps.push(changes);
        }
        self.present = state;
    }

    /// Goes back by `steps`, or as far as there are any. Returns that state, if it went back at
    /// all.
    pub fn undo(&mut self, steps: usize) -> Option<&[i32]> {
        let kept = self.steps.len().saturating_sub(steps);
        let undone = self.steps.split_off(kept);
        if undone.is_empty() {
            return None;
        }
        for change in undone.iter().rev().flatten() {
            self.present[change.position] = change.before;
        }
        Some(&self.present)
    }
}
