//! Loading a database, and playing commands. Colossal Cave is measured if RETRACE_CORPUS names it.
//!
//! A *database* is the text file that defines an adventure. The *corpus* is a folder of outside
//! files that the project does not ship. `NoBook` plays without a hint book.

use std::path::Path;
use std::{env, fs};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use retrace::adventure::Adventure;
use retrace::adventure::engine::NoBook;
use retrace::settings::Seed;

/// The seed with which each game's commands win it.
const SEED_OF_THE_WIN: Seed = Seed(1);

/// Plays a new game, and returns the count of its events so that the work is not optimised away.
fn play(adventure: &Adventure, commands: &str) -> usize {
    let mut game = adventure.new_game(SEED_OF_THE_WIN);
    game.begin(&mut NoBook);
    commands.lines().map(|command| game.hear(command, &mut NoBook).len()).sum()
}

fn measure(criterion: &mut Criterion, name: &str, load: impl Fn() -> Adventure, commands: &str) {
    let mut group = criterion.benchmark_group(name);
    group.bench_function("load", |bencher| bencher.iter(&load));

    let adventure = load();
    group.throughput(Throughput::Elements(commands.lines().count() as u64));
    group.bench_function("commands", |bencher| bencher.iter(|| play(&adventure, commands)));
}

fn slack_water(criterion: &mut Criterion) {
    let commands = include_str!("../adventures/WALKTHROUGH.TXT");
    measure(criterion, "Slack Water", Adventure::bundled, commands);
}

fn colossal_cave(criterion: &mut Criterion) {
    let Some(corpus) = env::var_os("RETRACE_CORPUS") else {
        println!("Colossal Cave is not measured: RETRACE_CORPUS is not set.");
        return;
    };
    let folder = Path::new(&corpus).join("adventure");
    let database = fs::read(folder.join("data/woods350-v2.advent.dat")).unwrap();
    let commands = fs::read_to_string(folder.join("transcripts/woods350/win-1.in")).unwrap();
    measure(criterion, "Colossal Cave", || Adventure::load(&database).unwrap(), &commands);
}

criterion_group!(adventure, slack_water, colossal_cave);
criterion_main!(adventure);
