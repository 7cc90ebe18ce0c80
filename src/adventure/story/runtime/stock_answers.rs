//! What each verb says when no rule answers it and it does nothing of its own.

use crate::adventure::story::language::Verb;

pub fn stock_answer(verb: Verb) -> &'static str {
    match verb {
        Verb::Wait => "Time passes.",
        Verb::Help => {
            "Type short commands, such as NORTH, TAKE LAMP, EXAMINE DOOR or PUT COIN IN SLOT. \
         LOOK, INVENTORY, EXITS and SCORE tell you how things stand."
        }
        Verb::Put => "That would achieve nothing.",
        Verb::Give => "The offer is not taken up.",
        Verb::Show => "It arouses no interest.",
        Verb::Use => "Say more exactly what you want to do with it.",
        Verb::Open => "It does not open.",
        Verb::Close => "It does not close.",
        Verb::Unlock => "You find no way to unlock it.",
        Verb::Lock => "You find no way to lock it.",
        Verb::Push | Verb::Pull => "Nothing gives.",
        Verb::Turn => "It does not turn.",
        Verb::Light => "It will not light.",
        Verb::Extinguish => "It is not alight.",
        Verb::Climb => "That offers no way to climb.",
        Verb::Enter => "You cannot get into that.",
        Verb::Eat | Verb::Drink => "You think better of it.",
        Verb::Wear => "It is not for wearing.",
        Verb::Doff => "You are not wearing that.",
        Verb::Throw => "You might want it again.",
        Verb::Break => "Breaking things will not help.",
        Verb::Attack => "Violence will not help.",
        Verb::Cut => "Cutting it will not help.",
        Verb::Tie => "Tying it will not help.",
        Verb::Untie => "It is not tied.",
        Verb::Fill => "You cannot fill that here.",
        Verb::Pour => "There is no call to pour that.",
        Verb::Dig => "Digging gets you nowhere.",
        Verb::Rub => "It looks much the same afterwards.",
        Verb::Ring => "It does not ring.",
        Verb::Play => "It makes no music.",
        Verb::Knock => "Nobody answers.",
        Verb::Touch => "It feels as it looks.",
        Verb::Smell => "You smell nothing new.",
        Verb::Listen => "You hear nothing new.",
        Verb::Talk | Verb::Ask => "There is no reply.",
        Verb::Say => "Your words hang in the air.",
        Verb::Jump => "You land where you were.",
        Verb::Swim => "This is no place for a swim.",
        Verb::Sit => "You rest for a moment.",
        Verb::Sleep => "This is no time to sleep.",
        Verb::Sing => "You manage a few bars.",
        _ => "Nothing comes of it.",
    }
}
