//! How well the computer plays, how long it thinks, and how small and quick replays are.

use std::time::{Duration, Instant};

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{Buttons, Contest};
use retrace::blocks::{Computer, Mode, Recording, Setup, StoredRecording, Strength};
use retrace::settings::{Choice, Seed};

const SEEDS: u64 = 100;
/// The Tetris manual's mark of a master.
const MASTERLY_LINES: u32 = 130;
const TEN_MINUTES: Duration = Duration::from_secs(600);
const AN_HOUR: Duration = Duration::from_secs(3600);

/// A contest that has been played to its end.
struct Played {
    contest: Contest,
    recording: Recording,
    /// How long the computers took over each of the first player's new pieces.
    thinking_times: Vec<Duration>,
}

fn play(mode: Mode, seed: Seed, computers: &mut [Computer]) -> Played {
    let mut recording = Recording::new(Setup::new(mode, Clearing::Explode), seed);
    let mut contest = match mode {
        Mode::CoTris => retrace::cotris::contest(recording.setup, seed),
        _ => retrace::tetris::contest(recording.setup, seed),
    };
    let mut thinking_times = Vec::new();
    let mut was_falling = false;
    while !contest.is_over() {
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

fn report_lines(mode: Mode, games: &[Played]) {
    let mut lines: Vec<u32> = games.iter().map(|game| game.contest.first_game().lines).collect();
    lines.sort();
    let masterly = lines.iter().filter(|&&lines| lines >= MASTERLY_LINES).count();
    let fewest = lines[0];
    let median = lines[lines.len() / 2];
    println!(
        "{}: {masterly} of {SEEDS} games reach {MASTERLY_LINES} lines; fewest {fewest}, median {median}",
        mode.label()
    );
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

fn report_matches(weaker: Strength, stronger: Strength) {
    const STRONGER_PLAYER: usize = 1;
    let mut wins = 0;
    for seed in 0..SEEDS {
        let mut computers = [weaker, stronger].map(Computer::opponent);
        if let Contest::Match(result) = play(Mode::Match, Seed(seed), &mut computers).contest
            && result.winner() == Some(STRONGER_PLAYER)
        {
            wins += 1;
        }
    }
    println!("{} beats {} in {wins} of {SEEDS} matches", stronger.label(), weaker.label());
}

fn main() {
    for mode in [Mode::A, Mode::CoTris] {
        let play_alone = |seed| play(mode, Seed(seed), &mut [Computer::alone(Strength::Master)]);
        let games: Vec<Played> = (0..SEEDS).map(play_alone).collect();
        report_lines(mode, &games);
        report_thinking(&games);
        report_replays(&games);
    }
    for &[weaker, stronger] in Strength::ALL.array_windows() {
        report_matches(weaker, stronger);
    }
}
