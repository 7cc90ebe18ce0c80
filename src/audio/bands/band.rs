//! What every band can do. A *band* turns a score's actions, such as striking a note, into writes
//! to one kind of sound device.

use retrace_hal::Pc;

use crate::audio::score::Action;

/// Which of the two scores that can play at once an action belongs to.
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
