//! A match between two computers as its players meet it: the menus, the match and the command line.

mod command_line;
mod endings;
mod forms;
mod pair;
mod playing;
