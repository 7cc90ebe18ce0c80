//! How well the computer plays, how long it thinks, and how small and quick replays are.

use std::time::{Duration, Instant};

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{Buttons, Contest};
use retrace::blocks::{Computer, Mode, Recording, Setup, StoredRecording, Strength};
use retrace::settings::{Choice, Seed};

const SEEDS: u64 = 100;

/// Plays a contest out, and returns it with its recording and the time that each new piece took to think about.
fn play(mode: Mode, seed: u64, strengths: &[Strength]) -> (Contest, Recording, Vec<Duration>) {
    let mut recording = Recording::new(Setup::new(mode, Clearing::Explode), Seed(seed));
    let mut contest = if mode == Mode::CoTris {
        retrace::cotris::contest(Seed(seed))
    } else {
        retrace::tetris::contest(recording.setup, Seed(seed))
    };
    let mut players: Vec<Computer> = strengths
        .iter()
        .map(|&strength| {
            if mode == Mode::Match {
                Computer::opponent(strength)
            } else {
                Computer::alone(strength)
            }
        })
        .collect();
    let (mut thoughts, mut was_falling) = (Vec::new(), false);
    while !contest.is_over() {
        let (start, is_falling) = (Instant::now(), contest.games()[0].piece().is_some());
        let inputs = [0, 1].map(|seat| {
            players
                .get_mut(seat)
                .map_or(Buttons::NONE, |player| player.play(&contest.games()[seat]))
        });
        thoughts.extend((is_falling && !was_falling).then(|| start.elapsed()));
        was_falling = is_falling;
        recording.push(inputs);
        contest.step(inputs);
    }
    (contest, recording, thoughts)
}

fn main() {
    for mode in [Mode::A, Mode::CoTris] {
        let games: Vec<_> = (0..SEEDS).map(|seed| play(mode, seed, &[Strength::Master])).collect();
        let mut lines: Vec<u32> =
            games.iter().map(|(contest, ..)| contest.games()[0].lines).collect();
        let mut thoughts: Vec<Duration> =
            games.iter().flat_map(|(.., thoughts)| thoughts.iter().copied()).collect();
        lines.sort();
        thoughts.sort();
        let masterly = lines.iter().filter(|&&lines| lines >= 130).count();
        println!(
            "{}: {masterly} of {SEEDS} games reach 130 lines; fewest {}, median {}",
            mode.label(),
            lines[0],
            lines[lines.len() / 2]
        );
        println!(
            "  thinking about a piece: median {:?}, longest {:?}",
            thoughts[thoughts.len() / 2],
            thoughts[thoughts.len() - 1]
        );
        let minutes: f64 = games
            .iter()
            .map(|(_, recording, _)| recording.length.duration().as_secs_f64() / 60.0)
            .sum();
        let bytes: usize = games
            .iter()
            .map(|(_, recording, _)| {
                retrace_saves::encode(&StoredRecording::from(recording)).unwrap().len()
            })
            .sum();
        let start = Instant::now();
        games.iter().for_each(|(_, recording, _)| _ = retrace::replay::verify(recording));
        println!(
            "  replays: {:.0} bytes for ten minutes; an hour verifies in {:?}",
            bytes as f64 * 10.0 / minutes,
            start.elapsed().mul_f64(60.0 / minutes)
        );
    }
    for pair in Strength::ALL.windows(2) {
        let is_won = |&seed: &u64| matches!(play(Mode::Match, seed, pair).0, Contest::Match(result) if result.winner() == Some(1));
        println!(
            "{} beats {} in {} of {SEEDS} matches",
            pair[1].label(),
            pair[0].label(),
            (0..SEEDS).filter(is_won).count()
        );
    }
}
