//! How long linked players wait and how much they send, on simulated lines. It is seeded, and
//! measures no real time, so it prints the same on every machine.

mod simulation;

use retrace::blocks::Strength;
use retrace::blocks::rules::RuleSet;
use simulation::serial::Serial;
use simulation::tcp::{Recovery, Tcp};
use simulation::{Hands, Line, Side, Table, computer, frantic, offers};

/// Matches on each line, of which every second has the modern rules.
const SEEDS: u64 = 20;

type Players = fn(u64) -> [Hands; 2];

fn computers(_seed: u64) -> [Hands; 2] {
    [computer(Strength::Master), computer(Strength::Expert)]
}

fn frantic_players(seed: u64) -> [Hands; 2] {
    [frantic(seed), frantic(!seed)]
}

fn play<L: Line>(players: Players, lines: impl Fn(u64) -> [L; 2]) -> Vec<Table<L>> {
    let play_one = |seed: u64| {
        let mut offers = offers(seed);
        if seed.is_multiple_of(2) {
            offers[0].setup.rule_set = RuleSet::Modern;
        }
        let mut table = Table::new(offers, players(seed), lines(seed));
        table.play();
        table
    };
    (0..SEEDS).map(play_one).collect()
}

fn report_waiting<L>(tables: &[Table<L>]) {
    let percent = |waited: u64, played: u64| 100.0 * waited as f64 / (waited + played) as f64;
    let sides: Vec<&Side<L>> = tables.iter().flat_map(|table| &table.sides).collect();
    let waited: u64 = sides.iter().map(|side| side.frames_waited).sum();
    let played: u64 = sides.iter().map(|side| side.frames_played).sum();
    let each = sides.iter().map(|side| percent(side.frames_waited, side.frames_played));
    let worst = each.fold(0.0, f64::max);
    let overall = percent(waited, played);
    println!("  waiting: {overall:.3}% of {played} frames; {worst:.2}% in the worst match");
}

/// Prints the most that any side of any match counted in a second, on average.
fn report_rate<L>(what: &str, tables: &[Table<L>], count: impl Fn(&L) -> usize) {
    let mut most: f64 = 0.0;
    for table in tables {
        for side in &table.sides {
            most = most.max(count(&side.line) as f64 / table.now.duration().as_secs_f64());
        }
    }
    println!("  {what}: at most {most:.1} a second");
}

fn main() {
    let casts: [(&str, Players); 2] =
        [("20 presses a second each", frantic_players), ("Master against Expert", computers)];
    for (cast, players) in casts {
        for recovery in [Recovery::Selective, Recovery::Timeout] {
            println!("TCP, round trip 150 ms, 5% loss, {recovery:?} recovery; {cast}");
            let tables = play(players, |seed| Tcp::pair(seed, recovery));
            report_waiting(&tables);
            report_rate("bytes written", &tables, |line| line.bytes_written);
            report_rate("bytes with TCP's own", &tables, |line| line.bytes_on_the_path);
        }
        println!("2400 bps, one byte in 1,000 damaged; {cast}");
        let tables = play(players, Serial::pair);
        report_waiting(&tables);
        report_rate("bytes", &tables, |line| line.bytes_sent);
        report_rate("damaged packets", &tables, |line| line.packets_damaged);
    }
}
