//! Plays the product in this process, through its arguments and script lines.

use retrace::blocks::rules::{Cell, Piece, Position, Shape, Turn, Well};
use retrace::cli::Cli;
use retrace::script::Runner;
use retrace::ui::Shell;
use retrace_hal::speaker::Volume;
use retrace_hal::vga::{Rect, Vga};
use serde_json::Value;

use super::Scratch;

pub struct Player(pub Runner);

impl Player {
    /// Starts with these arguments, fades off and no data folder.
    pub fn new(args: &str) -> Self {
        Self::with(args.split_whitespace())
    }

    pub fn keeping(folder: &Scratch, args: &str) -> Self {
        Self::with(args.split_whitespace().chain(["--data-dir", &folder.path("")]))
    }

    pub fn with<'a>(args: impl IntoIterator<Item = &'a str>) -> Self {
        let cli = Cli::from_words(
            ["retrace", "--script", "-", "-f"].into_iter().chain(args).map(Into::into),
        );
        let mut context = cli.options.context().unwrap();
        let (_, stack) = cli.screens(&mut context).unwrap();
        Self(Runner::new(Shell::new(context, stack, retrace::replay::open)))
    }

    /// Carries out script lines, which are separated by semicolons.
    pub fn run(&mut self, lines: &str) -> &mut Self {
        lines.split(';').for_each(|line| self.0.carry_out(line, &mut std::io::sink()).unwrap());
        self
    }

    pub fn keys(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().fold(self, |player, name| player.run(&format!("key {name}")))
    }

    /// Works the pad: a direction, or a button's number or `back`.
    pub fn pad(&mut self, moves: &str) -> &mut Self {
        moves.split_whitespace().fold(self, |player, word| {
            match ["left", "right", "up", "down"].iter().position(|&way| way == word) {
                Some(way) => player.run(&format!(
                    "stick {}; wait 1; stick 0 0; wait 1",
                    ["-1 0", "1 0", "0 -1", "0 1"][way]
                )),
                None => {
                    player.run(&format!("button {word} down; wait 1; button {word} up; wait 1"))
                }
            }
        })
    }

    /// Moves the menu's arrow down to `option`, in either division.
    pub fn point_at(&mut self, option: &str) -> &mut Self {
        for step in 1..40 {
            if self.get("option") == option {
                return self;
            }
            self.keys(if step % 13 == 0 { "Right" } else { "Down" });
        }
        panic!("there is no option called {option}");
    }

    pub fn get(&self, field: &str) -> Value {
        self.0.state()[field].clone()
    }

    pub fn game(&self, field: &str) -> Value {
        self.0.state()["game"][field].clone()
    }

    pub fn number(&self, field: &str) -> i64 {
        self.game(field).as_i64().unwrap()
    }

    /// The falling piece's cells as columns and rows, in order.
    pub fn cells(&self) -> Vec<[i8; 2]> {
        let mut cells: Vec<[i8; 2]> = serde_json::from_value(self.game("piece")).unwrap();
        cells.sort();
        cells
    }

    pub fn column(&self) -> i8 {
        self.cells()[0][0]
    }

    pub fn row(&self) -> i8 {
        self.cells()[0][1]
    }

    pub fn vga(&self) -> &Vga {
        &self.0.host.pc.vga
    }

    pub fn pixels(&self, area: Rect) -> Vec<u8> {
        let rows =
            self.vga().memory.bytes().chunks(320).skip(area.y as usize).take(area.height as usize);
        rows.flat_map(|row| &row[area.x as usize..area.right() as usize]).copied().collect()
    }

    pub fn is_audible(&self) -> bool {
        self.0.host.pc.speaker.volume != Volume::MUTE
    }

    pub fn await_piece(&mut self) -> &mut Self {
        while self.game("phase") == "waiting" || self.game("phase") == "clearing" {
            self.run("wait 1");
        }
        self
    }

    /// Drops pieces where they appear until the game is over, and waits out the deaf half second.
    pub fn lose(&mut self) -> &mut Self {
        while self.await_piece().game("phase") != "over" {
            self.keys("Space");
        }
        self.run("wait 36")
    }

    /// Steers the piece to a good place with the default keys, and drops it.
    pub fn place_piece(&mut self) -> &mut Self {
        let rows: Vec<String> = serde_json::from_value(self.await_piece().game("well")).unwrap();
        let mut well = Well::new(rows[0].len() as i8, rows.len() as i8);
        for (row, text) in (0..).zip(&rows) {
            (0..).zip(text.chars()).for_each(|(column, c)| {
                well.set(Position { column, row }, (c != '.').then_some(Cell::Obstacle))
            });
        }
        let mut entering = Shape::TETROMINOES
            .into_iter()
            .chain(Shape::PENTOMINOES)
            .map(|shape| Piece::entering(shape, well.columns()));
        let cells = self.cells();
        let piece = entering
            .find(|piece| {
                piece.cells().count() == cells.len()
                    && piece.cells().all(|at| cells.contains(&[at.column, at.row]))
            })
            .unwrap();
        let moves = (0..4).flat_map(|turns| (-9..9).map(move |shift| (turns, shift)));
        let placed = |&(turns, shift): &(usize, i8)| {
            (0..turns).fold(piece, |piece, _| piece.turned(Turn::Anticlockwise)).moved(shift, 0)
        };
        let possible = moves.filter(|choice| well.has_room_for(placed(choice)));
        let (turns, shift) = possible
            .min_by_key(|choice| untidiness(&well, well.resting_place(placed(choice))))
            .unwrap();
        self.keys(&"Z ".repeat(turns))
            .keys(&(if shift < 0 { "Left " } else { "Right " }).repeat(shift.unsigned_abs().into()))
            .keys("Space")
    }

    /// Plays well until there are at least so many lines.
    pub fn make_lines(&mut self, lines: i64) -> &mut Self {
        while self.number("lines") < lines {
            self.place_piece();
        }
        self
    }
}

/// Height, and borders between full and empty cells.
fn untidiness(well: &Well, piece: Piece) -> i32 {
    let full = |column: i8, row: i8| {
        let outside = !(0..well.columns()).contains(&column) || row >= well.rows();
        outside
            || well.row(row)[column as usize].is_some()
            || piece.cells().any(|at| at == Position { column, row })
    };
    let cells =
        (-1..well.columns()).flat_map(|column| (0..well.rows()).map(move |row| (column, row)));
    let borders: i32 = cells
        .map(|(c, r)| {
            3 * i32::from(full(c, r) != full(c + 1, r))
                + 12 * i32::from(full(c, r) != full(c, r + 1))
        })
        .sum();
    borders
        - piece.cells().map(|at| i32::from(at.row)).sum::<i32>() * 5 / piece.cells().count() as i32
}
