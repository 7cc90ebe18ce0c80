//! Loading a database, and playing commands. Colossal Cave is measured if RETRACE_CORPUS names it.

use std::path::PathBuf;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use retrace::adventure::Adventure;
use retrace::adventure::engine::NoBook;
use retrace::settings::Seed;

fn measure(criterion: &mut Criterion, name: &str, database: &[u8], commands: &str) {
    let mut group = criterion.benchmark_group(name);
    group.bench_function("load", |bencher| bencher.iter(|| Adventure::load(database).unwrap()));
    let adventure = Adventure::load(database).unwrap();
    group.throughput(Throughput::Elements(commands.lines().count() as u64)).bench_function(
        "commands",
        |bencher| {
            bencher.iter(|| {
                let mut game = adventure.new_game(SEED_OF_THE_WIN);
                game.begin(&mut NoBook);
                commands.lines().map(|command| game.hear(command, &mut NoBook).len()).sum::<usize>()
            });
        },
    );
}

const SEED_OF_THE_WIN: Seed = Seed(1);

fn games(criterion: &mut Criterion) {
    measure(
        criterion,
        "Slack Water",
        include_bytes!("../adventures/GAME.DAT"),
        include_str!("../adventures/WALKTHROUGH.TXT"),
    );
    match std::env::var_os("RETRACE_CORPUS").map(|corpus| PathBuf::from(corpus).join("adventure")) {
        Some(corpus) => {
            let win =
                std::fs::read_to_string(corpus.join("transcripts/woods350/win-1.in")).unwrap();
            measure(
                criterion,
                "Colossal Cave",
                &std::fs::read(corpus.join("data/woods350-v2.advent.dat")).unwrap(),
                &win,
            );
        }
        None => println!("Colossal Cave is not measured: RETRACE_CORPUS is not set."),
    }
}

criterion_group!(adventure, games);
criterion_main!(adventure);
