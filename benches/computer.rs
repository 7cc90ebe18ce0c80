//! How well the computer plays, how long it thinks, and how small and quick replays are.

use std::time::{Duration, Instant};

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{Buttons, Contest, RuleSet};
use retrace::blocks::{Computer, Mode, Recording, Setup, StoredRecording, Strength};
use retrace::settings::{Choice, Seed};

/// How many games of each kind are played, each from a seed of its own.
const SEEDS: u64 = 100;
/// The lines that make a master, according to the manual of the original Tetris 1.1.
const MASTERLY_LINES: u32 = 130;
/// A game is stopped here, since under the modern rules a good one need never end.
const MOST_LINES: u32 = 500;
const TEN_MINUTES: Duration = Duration::from_secs(600);
const AN_HOUR: Duration = Duration::from_secs(3600);

/// A contest that has been played to its end, or to [`MOST_LINES`].
struct Played {
    contest: Contest,
    recording: Recording,
    /// How long the computers took over each of the first player's new pieces.
    thinking_times: Vec<Duration>,
}

fn setup_of(mode: Mode, rule_set: RuleSet) -> Setup {
    Setup { rule_set, ..Setup::new(mode, Clearing::Explode) }
}

fn play(setup: Setup, seed: Seed, computers: &mut [Computer]) -> Played {
    let mut recording = Recording::new(setup, seed);
    let mut contest = match setup.mode {
        Mode::CoTris => retrace::cotris::contest(setup, seed),
        _ => retrace::tetris::contest(setup, seed),
    };
    let mut thinking_times = Vec::new();
    let mut was_falling = false;
    while !contest.is_over() && contest.first_game().lines < MOST_LINES {
        let is_falling = contest.first_game().piece().is_some();
        let start = Instant::now();
        let mut buttons = [Buttons::NONE; 2];
        for (player, computer) in computers.iter_mut().enumerate() {
            buttons[player] = computer.play(&contest.games()[player]);
        }
        if is_falling && !was_falling {
            thinking_times.push(start.elapsed());
        }
        was_falling = is_falling;
        recording.push(buttons);
        contest.step(buttons);
    }
    Played { contest, recording, thinking_times }
}

fn report_lines(setup: Setup, games: &[Played]) {
    let mut lines: Vec<u32> = games.iter().map(|game| game.contest.first_game().lines).collect();
    lines.sort();
    let masterly = lines.iter().filter(|&&lines| lines >= MASTERLY_LINES).count();
    let fewest = lines[0];
    let median = lines[lines.len() / 2];
    println!(
        "{}: {masterly} of {SEEDS} games reach {MASTERLY_LINES} lines; fewest {fewest}, median {median}",
        setup.title()
    );
}

fn report_digging(setup: Setup, games: &[Played]) {
    let played = games.iter().map(|game| game.contest.first_game());
    let mut times: Vec<Duration> =
        played.filter(|game| game.is_won()).map(|game| game.time().duration()).collect();
    times.sort();
    let median = times[times.len() / 2];
    println!("{}: {} of {SEEDS} games are won; median {median:.1?}", setup.title(), times.len());
}

fn report_thinking(games: &[Played]) {
    let mut times: Vec<&Duration> = games.iter().flat_map(|game| &game.thinking_times).collect();
    times.sort();
    let median = times[times.len() / 2];
    let longest = times[times.len() - 1];
    println!("  thinking about a piece: median {median:?}, longest {longest:?}");
}

fn report_replays(games: &[Played]) {
    let mut length = Duration::ZERO;
    let mut bytes = 0;
    let mut verifying = Duration::ZERO;
    for Played { recording, .. } in games {
        length += recording.length.duration();
        bytes += retrace_saves::encode(&StoredRecording::from(recording)).unwrap().len();
        let start = Instant::now();
        retrace::replay::verify(recording);
        verifying += start.elapsed();
    }
    let ten_minutes = bytes as f64 * TEN_MINUTES.div_duration_f64(length);
    let an_hour = verifying.mul_f64(AN_HOUR.div_duration_f64(length));
    println!("  replays: {ten_minutes:.0} bytes for ten minutes; an hour verifies in {an_hour:?}");
}

fn report_matches(setup: Setup, weaker: Strength, stronger: Strength) {
    const STRONGER_PLAYER: usize = 1;
    let mut wins = 0;
    for seed in 0..SEEDS {
        let mut computers = [weaker, stronger].map(Computer::opponent);
        if let Contest::Match(result) = play(setup, Seed(seed), &mut computers).contest
            && result.winner() == Some(STRONGER_PLAYER)
        {
            wins += 1;
        }
    }
    println!(
        "{}: {} beats {} in {wins} of {SEEDS}",
        setup.title(),
        stronger.label(),
        weaker.label()
    );
}

fn masters_games(setup: Setup) -> Vec<Played> {
    let play_alone = |seed| play(setup, Seed(seed), &mut [Computer::alone(Strength::Master)]);
    (0..SEEDS).map(play_alone).collect()
}

fn main() {
    let endless_games = [
        setup_of(Mode::A, RuleSet::Classic),
        setup_of(Mode::A, RuleSet::Modern),
        retrace::cotris::SETUP,
    ];
    for setup in endless_games {
        let games = masters_games(setup);
        report_lines(setup, &games);
        report_thinking(&games);
        report_replays(&games);
    }
    for &rule_set in RuleSet::ALL {
        let dig = setup_of(Mode::Dig, rule_set);
        report_digging(dig, &masters_games(dig));
        for &[weaker, stronger] in Strength::ALL.array_windows() {
            report_matches(setup_of(Mode::Match, rule_set), weaker, stronger);
        }
    }
}
