//! Which sound the events of a frame call for.

use super::rules::{Events, FOUR_LINES};
use crate::audio::{Audio, BlockEffect, Effect, SoundSet};

/// Asks for the sound of each player's most important event, if anything happened.
pub fn sound_events(events: [Events; 2], sounds: SoundSet, audio: &mut Audio) {
    for players_events in events {
        if let Some(effect) = most_important(players_events) {
            audio.play(Effect::Blocks(sounds, effect));
        }
    }
}

fn most_important(events: Events) -> Option<BlockEffect> {
    let falling_in_importance = [
        (events.won, BlockEffect::Win),
        (events.lost, BlockEffect::Lose),
        (events.lines == FOUR_LINES, BlockEffect::FourLines),
        (events.levelled_up, BlockEffect::LevelUp),
        (events.lines > 0, BlockEffect::Clear),
        (events.raised, BlockEffect::Raise),
        (events.landed, BlockEffect::Land),
        (events.held, BlockEffect::Hold),
        (events.turned, BlockEffect::Turn),
        (events.shifted, BlockEffect::Shift),
    ];
    for (has_happened, effect) in falling_in_importance {
        if has_happened {
            return Some(effect);
        }
    }
    None
}
