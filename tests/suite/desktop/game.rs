//! A block game in a real window, and what its replay says was played.

use retrace::blocks::rules::{Game, GameButton};
use retrace::blocks::{Playback, Recording, StoredRecording};

use crate::support::x11::{Desktop, Running};

pub const REPLAY: &str = "game.rpl";
/// What xdotool does until the count-in before a match, or after a pause, is surely over.
pub const OUTLAST_COUNT_IN: &str = "sleep 4";

/// What the left or only player did.
pub struct Played {
    /// Every press, in order.
    pub presses: Vec<GameButton>,
    /// The game at the end.
    pub game: Game,
}

impl Played {
    pub fn read(desktop: &Desktop) -> Self {
        let stored: StoredRecording =
            retrace_saves::read_file(desktop.path(REPLAY).as_ref()).unwrap();
        let recording = Recording::from(stored);
        let mut playback = Playback::new(retrace::tetris::contest(recording.setup, recording.seed));
        let mut presses = Vec::new();
        while let Some(([buttons, _], _)) = playback.step(&recording) {
            presses
                .extend(GameButton::ALL.into_iter().filter(|&button| buttons.pressed.has(button)));
        }
        Self { presses, game: playback.contest.games()[0].clone() }
    }
}

/// The arguments that run `command` with no fades, and record its last game.
pub fn recorded(desktop: &Desktop, command: &str) -> String {
    format!("{command} /f --record {}", desktop.path(REPLAY))
}

/// Starts a silent `game` at once, and returns it with its window's id when it is ready for keys.
pub fn start(desktop: &Desktop, game: &str) -> (Running, String) {
    let opened = desktop.open(&recorded(desktop, &format!("{game} --play --mute")));
    desktop.xdotool("sleep 0.5");
    opened
}

/// Starts `game`, and closes it after `act`, which is given the window's id. The program must end
/// well and without a word.
pub fn play(desktop: &Desktop, game: &str, act: impl FnOnce(&str)) -> Played {
    let (running, window) = start(desktop, game);
    act(&window);
    desktop.xdotool("sleep 0.3");
    desktop.close(&window);
    running.assert_ends_quietly();
    Played::read(desktop)
}
