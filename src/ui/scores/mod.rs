//! Top-ten tables, the file that holds a game's, and the screen that shows them.

mod file;
mod merging;
mod rows;
mod screen;
mod stored;
mod table;

pub use file::{Admission, admit, load, peek};
pub use merging::{Merged, merge};
pub use screen::Scores;
pub use table::{
    Board, Clock, Entry, EntryKey, GameMark, Occasion, Outcome, PLACES, Ranking, Table,
    is_replay_name,
};
