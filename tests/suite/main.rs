//! The product's tests, in one binary so that they link once.

mod adventure_corpus;
mod adventure_files;
mod adventure_play;
mod authoring;
mod block_rules;
mod bundled_game;
mod command_line;
mod cotris;
mod desktop;
mod frame_cost;
mod frozen;
mod hint_book;
mod joystick;
mod launcher;
mod real_pads;
mod real_sound;
mod replays;
mod resting;
mod snapshots;
mod soak;
mod support;
mod tetris_extras;
mod tetris_menu;
mod tetris_play;
