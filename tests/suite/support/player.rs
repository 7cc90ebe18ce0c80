//! Plays the product in this process, through its arguments and script lines.

use retrace::cli::Cli;
use retrace::script::Runner;
use retrace::settings::DataStore;
use retrace::ui::{Context, Shell};
use retrace_hal::Pc;
use retrace_hal::host::Microphone;
use retrace_hal::vga::{Rect, Vga, WIDTH};
use serde_json::Value;

use super::Scratch;
use super::placement::best_placement;
use super::sound::RATE;

/// No menu has more rows in one division, which is one of its side-by-side lists.
const MOST_ROWS: usize = 13;
/// For half a second after a game has ended, keys do nothing.
const DEAF_FRAMES: u32 = 36;

pub struct Player(pub Runner);

impl Player {
    /// Starts with these arguments, fades off, a fixed date and no data folder.
    pub fn new(args: &str) -> Self {
        Self::with(args.split_whitespace())
    }

    /// Like [`new`](Self::new), with `folder` as the data folder.
    pub fn keeping(folder: &Scratch, args: &str) -> Self {
        Self::with(args.split_whitespace().chain(["--data-dir", &folder.path("")]))
    }

    /// Like [`new`](Self::new), with its files in `store`.
    pub fn in_store(store: &DataStore, args: &str) -> Self {
        Self::start(args.split_whitespace(), |context| {
            context.store = store.clone();
            context.notices = store.notices().clone();
        })
    }

    pub fn with<'a>(args: impl IntoIterator<Item = &'a str>) -> Self {
        Self::start(args, |_| {})
    }

    fn start<'a>(
        args: impl IntoIterator<Item = &'a str>,
        prepare: impl FnOnce(&mut Context),
    ) -> Self {
        let cli = Cli::from_words(
            ["retrace", "--script", "-", "-f", "--date", "1994-12-26"]
                .into_iter()
                .chain(args)
                .map(Into::into),
        );
        let mut context = cli.options.context().unwrap();
        prepare(&mut context);
        let (_, stack) = cli.screens(&mut context).unwrap();
        Self(Runner::new(Shell::new(context, stack, retrace::replay::open)))
    }

    /// Carries out script lines, which are separated by semicolons.
    pub fn run(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(';') {
            self.0.carry_out(line, &mut std::io::sink()).unwrap();
        }
        self
    }

    /// Taps each of the keys named.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.run(&format!("key {name}"));
        }
        self
    }

    /// Works the pad. Each word is a direction, a button's number, or `back`.
    pub fn pad(&mut self, moves: &str) -> &mut Self {
        for word in moves.split_whitespace() {
            match word {
                "left" => self.flick_stick("-1 0"),
                "right" => self.flick_stick("1 0"),
                "up" => self.flick_stick("0 -1"),
                "down" => self.flick_stick("0 1"),
                button => {
                    self.run(&format!("button {button} down; wait 1; button {button} up; wait 1"))
                }
            };
        }
        self
    }

    fn flick_stick(&mut self, axes: &str) -> &mut Self {
        self.run(&format!("stick {axes}; wait 1; stick 0 0; wait 1"))
    }

    /// Moves the menu's arrow down to `option`, crossing to the other division if it is not in this.
    pub fn point_at(&mut self, option: &str) -> &mut Self {
        // Enough steps to go round one division, the other, and the first again.
        for step in 1..=3 * MOST_ROWS {
            if self.get("option") == option {
                return self;
            }
            self.keys(if step % MOST_ROWS == 0 { "Right" } else { "Down" });
        }
        panic!("there is no option called {option}");
    }

    /// A field of the JSON that a script's `state` line prints.
    pub fn get(&self, field: &str) -> Value {
        self.0.state()[field].clone()
    }

    /// A field of the `state` line's `game`.
    pub fn game(&self, field: &str) -> Value {
        self.0.state()["game"][field].clone()
    }

    /// A field of `game` that is a number.
    pub fn number(&self, field: &str) -> i64 {
        self.game(field).as_i64().unwrap()
    }

    /// The falling piece's cells as columns and rows, in order.
    pub fn cells(&self) -> Vec<[i8; 2]> {
        let mut cells: Vec<[i8; 2]> = serde_json::from_value(self.game("piece")).unwrap();
        cells.sort();
        cells
    }

    /// The falling piece's leftmost column.
    pub fn column(&self) -> i8 {
        self.cells()[0][0]
    }

    /// The top row that it fills in that column.
    pub fn row(&self) -> i8 {
        self.cells()[0][1]
    }

    pub fn vga(&self) -> &Vga {
        &self.0.host.pc.vga
    }

    pub fn pixels(&self, area: Rect) -> Vec<u8> {
        let mut pixels = Vec::new();
        for y in area.y..area.bottom() {
            let start = (y * WIDTH + area.x) as usize;
            pixels.extend(&self.vga().memory.bytes()[start..][..area.width as usize]);
        }
        pixels
    }

    /// Whether the speaker's output moves when arrows are tapped, which makes a sound in every menu
    /// and in play. The taps undo each other in a menu, and move a falling piece by a cell or two.
    pub fn is_audible(&mut self) -> bool {
        let mut microphone = self.microphone_from_now();
        let mut loudest: f32 = 0.0;
        for key in ["Down", "Up", "Left", "Right"] {
            for way in ["down", "up"] {
                self.run(&format!("{way} {key}; wait 1"));
                for sample in microphone.listen(&self.0.host.pc) {
                    loudest = loudest.max(sample.abs());
                }
            }
        }
        loudest > 0.0
    }

    /// A microphone keeps time from the first frame, so it is given silence for those gone by.
    fn microphone_from_now(&self) -> Microphone {
        let pc = &self.0.host.pc;
        let mut silent = Pc::default();
        silent.speaker.volume = pc.speaker.volume;
        let mut microphone = Microphone::new(RATE as u32);
        for _ in 0..pc.frames().0 {
            microphone.listen(&silent);
        }
        microphone
    }

    /// Waits until a piece is falling, or the game is over or paused.
    pub fn await_piece(&mut self) -> &mut Self {
        while self.game("phase") == "waiting" || self.game("phase") == "clearing" {
            self.run("wait 1");
        }
        self
    }

    /// Drops pieces where they appear until the game is over, and waits until keys work again.
    pub fn lose(&mut self) -> &mut Self {
        while self.await_piece().game("phase") != "over" {
            self.keys("Space");
        }
        self.run(&format!("wait {DEAF_FRAMES}"))
    }

    /// Steers the piece to a good place with the default keys, and drops it.
    pub fn place_piece(&mut self) -> &mut Self {
        let rows: Vec<String> = serde_json::from_value(self.await_piece().game("well")).unwrap();
        let placement = best_placement(&rows, &self.cells());
        let shift_key = if placement.shift < 0 { "Left" } else { "Right" };
        for _ in 0..placement.turns {
            self.keys("Z");
        }
        for _ in 0..placement.shift.abs() {
            self.keys(shift_key);
        }
        self.keys("Space")
    }

    /// Plays well until there are at least so many lines.
    pub fn make_lines(&mut self, lines: i64) -> &mut Self {
        while self.number("lines") < lines {
            self.place_piece();
        }
        self
    }
}
