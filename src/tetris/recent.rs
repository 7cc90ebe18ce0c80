//! The list of recent games, from which one can be chosen to watch again.

use retrace_hal::vga::{Canvas, Rect};

use crate::blocks::{Mode, Recording, StoredRecording, keeping};
use crate::settings::{Choice, DataStore};
use crate::ui::menu::{Act, Menu};
use crate::ui::scores::Clock;
use crate::ui::{Context, Input, panel};

/// The games that fit on the panel.
const MOST_GAMES: usize = 11;

const KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Enter", "Watch"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Button 0", "Watch"), ("Back", "Back")];

struct RecentGame {
    replay_name: String,
    mode: Mode,
    length: Clock,
}

/// What the list asks of the page that holds it.
pub enum Outcome {
    StayOpen,
    /// The replay with this name.
    Watch(String),
    Close,
}

pub struct RecentList {
    /// Newest first.
    games: Vec<RecentGame>,
    /// A row for each game, and a last one that goes back.
    menu: Menu,
}

impl RecentList {
    /// `first_row` is where the top row goes. A replay that cannot be read is left out.
    pub fn load(store: &DataStore, first_row: Rect) -> Self {
        let mut games = Vec::new();
        for replay_name in keeping::recent_replays(store).into_iter().take(MOST_GAMES) {
            if let Some(stored) = store.load::<StoredRecording>(&replay_name) {
                let recording = Recording::from(stored);
                let length = Clock(recording.length);
                games.push(RecentGame { replay_name, mode: recording.setup.mode, length });
            }
        }
        Self { games, menu: Menu::new(first_row) }
    }

    pub fn title(&self) -> &'static str {
        if self.games.is_empty() { "No recent games" } else { "Recent games and their lengths" }
    }

    pub fn update(&mut self, context: &mut Context) -> Outcome {
        let back_row = self.games.len();
        match self.menu.update(back_row + 1, context) {
            Some(Act::Back) => Outcome::Close,
            Some(Act::Execute) if self.menu.row == back_row => Outcome::Close,
            Some(Act::Execute) => Outcome::Watch(self.games[self.menu.row].replay_name.clone()),
            Some(Act::Step(_)) | None => Outcome::StayOpen,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        for (row, game) in self.games.iter().enumerate() {
            self.menu.draw_row(canvas, row, game.mode.label(), &game.length);
        }
        self.menu.draw_row(canvas, self.games.len(), "Back", "");
        panel::key_bar_for(canvas, input, KEYS, PAD_KEYS);
    }
}
