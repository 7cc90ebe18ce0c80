//! What is heard in play: the room's music, and a sound for what has just happened.

use std::sync::Arc;

use crate::adventure::engine::Cue;
use crate::adventure::{Adventure, Output};
use crate::audio::{AdventureEffect, Audio, Effect, Occasion, Score};

#[derive(Default)]
pub struct Soundtrack {
    /// It waits for the text before it to be shown.
    waiting_cue: Option<Cue>,
    music: Option<Arc<Score>>,
}

impl Soundtrack {
    /// Only one cue is played: the first tune of the game's own, or else the last usual sound.
    pub fn note_cues(&mut self, outputs: &[Output]) {
        for output in outputs {
            if let Output::Cue(cue) = output
                && !matches!(self.waiting_cue, Some(Cue::Tune(_)))
            {
                self.waiting_cue = Some(*cue);
            }
        }
    }

    pub fn play_cue(&mut self, adventure: &Adventure, audio: &mut Audio) {
        let Some(cue) = self.waiting_cue.take() else { return };
        match cue {
            Cue::Treasure => audio.play(Effect::Adventure(AdventureEffect::Treasure)),
            Cue::Danger => audio.play(Effect::Adventure(AdventureEffect::Danger)),
            Cue::Death => audio.play(Effect::Adventure(AdventureEffect::Death)),
            Cue::Victory => audio.play(Effect::Adventure(AdventureEffect::Victory)),
            Cue::Tune(index) => {
                if let Some(script) = &adventure.script
                    && let Some(tune) = script.tune(index)
                {
                    audio.play_authored(tune, Occasion::Story);
                }
            }
        }
    }

    /// Rooms that share a piece hear it without a break.
    pub fn follow_music(&mut self, music: Option<Arc<Score>>, audio: &mut Audio) {
        if music.as_ref().map(Arc::as_ptr) == self.music.as_ref().map(Arc::as_ptr) {
            return;
        }
        match &music {
            Some(score) => audio.resume_music(score),
            None => audio.stop_music(),
        }
        self.music = music;
    }
}
