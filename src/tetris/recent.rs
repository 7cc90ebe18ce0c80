//! The page of recent games, from which one can be chosen to watch again.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::linked::name_or_side;
use crate::blocks::{Ending, Mode, Recording, Setup, StoredRecording, Verdict, keeping};
use crate::settings::{Choice, DataStore, Day, Moment, Theme};
use crate::ui::menu::{Act, Menu};
use crate::ui::scores::Clock;
use crate::ui::text::SMALL;
use crate::ui::{Context, Next, Report, Request, Screen, panel};

const AREA: Rect = Rect::new(8, 32, 304, 151);
const HEADINGS_Y: i32 = AREA.y + 19;
const ROWS_TOP: i32 = 29;
const ROW_HEIGHT: i32 = 11;
/// From the top of a row to its text.
const TEXT_DROP: i32 = 1;
const GAME_X: i32 = AREA.x + 17;
const RESULT_X: i32 = AREA.x + 122;
const WHEN_END_X: i32 = AREA.right() - 8;
const NOTE_PLACE: Point = Point::new(AREA.centre().x, AREA.bottom() - 16);

const KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Enter", "Watch"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("B0", "Watch"), ("Back", "Leave")];

/// A game in words.
struct Line {
    replay_name: String,
    kind: String,
    result: String,
    when: String,
    /// Shown at the foot of the page while the arrow is on the game.
    note: String,
}

pub struct RecentGames {
    backdrop: Canvas,
    /// Newest first.
    lines: Vec<Line>,
    /// A row for each game, and a last one that goes back.
    menu: Menu,
}

impl RecentGames {
    pub fn new(context: &Context) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop_with_logo(&mut backdrop);
        let lines = read_lines(&context.store, context.calendar.now().day);
        Self { backdrop, lines, menu: Menu::within(AREA, ROWS_TOP, ROW_HEIGHT) }
    }
}

/// A replay that cannot be read is left out.
fn read_lines(store: &DataStore, today: Day) -> Vec<Line> {
    let mut lines = Vec::new();
    for replay_name in keeping::recent_replays(store).into_iter().take(keeping::RECENT_KEPT) {
        let Some(stored) = store.load::<StoredRecording>(&replay_name) else { continue };
        let recording = Recording::from(stored);
        let setup = recording.setup;
        lines.push(Line {
            replay_name,
            kind: setup.title().to_string(),
            // The first release kept no ending.
            result: recording.ending.map(|ending| result(setup, ending)).unwrap_or_default(),
            when: recording.ending.map(|ending| when(ending.moment, today)).unwrap_or_default(),
            note: note(&recording),
        });
    }
    lines
}

fn result(setup: Setup, ending: Ending) -> String {
    let lines = match ending.lines {
        1 => "1 line".to_owned(),
        count => format!("{count} lines"),
    };
    match (setup.mode, ending.verdict) {
        (Mode::Match, _) => match_result(setup, ending),
        (_, Verdict::Left) => format!("Left after {lines}"),
        (Mode::B | Mode::Dig, Verdict::Won) => format!("Done in {}", Clock(ending.time)),
        (Mode::B | Mode::Dig, Verdict::Lost) => format!("Lost after {lines}"),
        _ => format!("{lines}, {} points", ending.score),
    }
}

fn match_result(setup: Setup, ending: Ending) -> String {
    let [left, right] = ending.wins;
    match (ending.verdict, setup.opponent) {
        (Verdict::Left, _) => format!("Left at {left}-{right}"),
        (Verdict::Won, Some(opponent)) => format!("Beat {} {left}-{right}", opponent.label()),
        (Verdict::Lost, Some(opponent)) => format!("Lost to {} {left}-{right}", opponent.label()),
        (Verdict::Won, None) if setup.linked.is_some() => format!("Host won {left}-{right}"),
        (Verdict::Lost, None) if setup.linked.is_some() => format!("Guest won {right}-{left}"),
        (Verdict::Won, None) => format!("Player 1 won {left}-{right}"),
        (Verdict::Lost, None) => format!("Player 2 won {right}-{left}"),
    }
}

fn when(moment: Moment, today: Day) -> String {
    if moment.day == today {
        format!("Today {}", moment.time_of_day())
    } else {
        moment.day.short().to_string()
    }
}

fn note(recording: &Recording) -> String {
    let setup = recording.setup;
    let length = Clock(recording.length);
    let start = match setup.mode {
        Mode::CoTris => format!("From level {}", setup.level + 1),
        Mode::Match if setup.linked.is_some() => {
            let [host, guest] = [0, 1].map(|player| name_of(recording, player));
            return format!("{host} against {guest}, {length}");
        }
        Mode::Match => {
            let [left, right] = setup.heights;
            format!("From level {}, handicaps {left} and {right}", setup.level)
        }
        _ => format!("From level {}, height {}", setup.level, setup.heights[0]),
    };
    let aside = if recording.assisted { " For no table." } else { "" };
    format!("{start}. It lasted {length}.{aside}")
}

/// In a match between two computers.
fn name_of(recording: &Recording, player: usize) -> &str {
    name_or_side(recording.names[player].as_str(), player)
}

impl Screen for RecentGames {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let act = self.menu.update(self.lines.len() + 1, context);
        match (act, self.lines.get(self.menu.row)) {
            (Some(Act::Back), _) | (Some(Act::Execute), None) => Next::Pop,
            (Some(Act::Execute), Some(line)) => {
                Next::Open(Request::Replay(line.replay_name.clone()))
            }
            (Some(Act::Step(_)) | None, _) => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, AREA, "Recent games");
        SMALL.dim().left(canvas, Point::new(GAME_X, HEADINGS_Y), "Game");
        SMALL.dim().left(canvas, Point::new(RESULT_X, HEADINGS_Y), "Result");
        SMALL.dim().right(canvas, Point::new(WHEN_END_X, HEADINGS_Y), "When");
        for (row, line) in self.lines.iter().enumerate() {
            self.menu.draw_row(canvas, row, &line.kind, &line.when);
            let y = AREA.y + ROWS_TOP + row as i32 * ROW_HEIGHT + TEXT_DROP;
            SMALL.left(canvas, Point::new(RESULT_X, y), &line.result);
        }
        self.menu.draw_row(canvas, self.lines.len(), "Back", "");
        if let Some(line) = self.lines.get(self.menu.row) {
            SMALL.centred(canvas, NOTE_PLACE, &line.note);
        } else if self.lines.is_empty() {
            SMALL.centred(canvas, AREA.centre(), "Your last eight games will be kept here.");
        }
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        let describe = |line: &Line| format!("{}: {}; {}", line.kind, line.result, line.when);
        let games: Vec<String> = self.lines.iter().map(describe).collect();
        Report::new("tetris", "recent").with("option", "Recent games").with("recent", games)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        // A replay that was taken over has added a game to the list.
        self.lines = read_lines(&context.store, context.calendar.now().day);
    }
}
