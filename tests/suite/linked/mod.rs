//! A match between two computers as its players meet it: the menus, the match and the command line.

mod forms;
mod pair;
mod playing;
