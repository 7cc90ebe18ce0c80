//! Undo, to any depth. A turn costs only the few numbers that it changed.

#[derive(Default)]
pub struct History {
    present: Vec<i32>,
    /// For each step, the places that it changed and what they held before.
    steps: Vec<Box<[(u32, i32)]>>,
}

impl History {
    /// Takes note of a new state. One that is no different is no step.
    pub fn record(&mut self, state: Vec<i32>) {
        let changes: Box<[_]> = (0..)
            .zip(&self.present)
            .zip(&state)
            .filter(|((_, old), new)| old != new)
            .map(|((place, &old), _)| (place, old))
            .collect();
        self.steps.extend(Some(changes).filter(|changes| !changes.is_empty()));
        self.present = state;
    }

    /// Makes the steps after the first `depth` part of the one before them.
    pub fn merge_down_to(&mut self, depth: usize) {
        let merged = self.steps.drain(depth.saturating_sub(1)..).rev().flatten().collect();
        self.steps.extend((depth > 0).then_some(merged));
    }

    pub fn depth(&self) -> usize {
        self.steps.len()
    }

    /// The state before the latest step, if there was one.
    pub fn undo(&mut self) -> Option<&[i32]> {
        for (place, old) in self.steps.pop()? {
            self.present[place as usize] = old;
        }
        Some(&self.present)
    }
}
