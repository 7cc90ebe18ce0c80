//! The product's tests, in one binary so that they link once.

mod block_rules;
mod command_line;
mod cotris;
mod desktop;
mod joystick;
mod launcher;
mod support;
mod tetris_menu;
mod tetris_play;
