//! The music and the sound cards, from the notation to the commands and the set-up page.

mod commands;
mod in_play;
mod notation;
mod playing;
mod studio;
