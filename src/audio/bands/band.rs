//! What every band can do.

use retrace_hal::Pc;

use crate::audio::score::Action;

/// Two scores can play at once, and each has lines of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Music,
    Effect,
}

pub trait Band {
    fn play(&mut self, pc: &mut Pc, layer: Layer, action: Action);

    /// Called once a frame, after its actions.
    fn finish_frame(&mut self, _pc: &mut Pc) {}
}
