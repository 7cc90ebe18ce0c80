//! Databases with damaged lines must be refused or played, and never panic or hang.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use retrace::adventure::{Adventure, PlayOptions, Session, Shelved};
use retrace::settings::{DataStore, Seed};

use crate::support::{PLAIN_GAME, corpus, seeded};

const COMMON_WORDS: &str =
    "yes no yes undo again save restore n s e w up down in take all look examine";
/// An answer with more parts than this has run away.
const MOST_OUTPUTS: usize = 10_000;

#[derive(Clone, Debug)]
enum Damage {
    CopyOfLine(usize),
    Emptied,
    FirstDigit(u8),
    LastNumber(u8),
}

/// Its numbers are taken modulo the count of lines or words.
#[derive(Clone, Debug)]
struct Mutant {
    /// Each with its line.
    damage: Vec<(usize, Damage)>,
    /// Each is one word or two.
    commands: Vec<Vec<usize>>,
}

fn mutants() -> impl Strategy<Value = Mutant> {
    let damage = prop_oneof![
        any::<usize>().prop_map(Damage::CopyOfLine),
        Just(Damage::Emptied),
        (0..10_u8).prop_map(Damage::FirstDigit),
        (0..10_u8).prop_map(Damage::LastNumber),
    ];
    let damage = prop::collection::vec((any::<usize>(), damage), 0..5);
    let commands = prop::collection::vec(prop::collection::vec(any::<usize>(), 1..=2), 0..750);
    (damage, commands).prop_map(|(damage, commands)| Mutant { damage, commands })
}

impl Mutant {
    fn damaged(&self, text: &str) -> String {
        let is_digit = |c: char| c.is_ascii_digit();
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        for (line, damage) in &self.damage {
            let at = line % lines.len();
            lines[at] = match damage {
                Damage::CopyOfLine(other) => lines[other % lines.len()].clone(),
                Damage::Emptied => String::new(),
                Damage::FirstDigit(digit) => lines[at].replacen(is_digit, &digit.to_string(), 1),
                Damage::LastNumber(digit) => {
                    format!("{}{digit}", lines[at].trim_end_matches(is_digit))
                }
            };
        }
        lines.join("\n")
    }

    /// Damages the database in `text`, and plays it with its own words if it still loads.
    fn play(&self, text: &str) {
        let Ok(adventure) = Adventure::from_text(&self.damaged(text)) else { return };
        let words = words_of(&adventure);
        let shelved = Shelved { adventure, hints: None, hints_go_by_rules: false };
        let seed = Seed(self.commands.len() as u64);
        let mut session = Session::new(shelved, seed, PlayOptions::default());
        let store = DataStore::in_memory();
        session.begin(&store);
        for command in &self.commands {
            let picked: Vec<&str> =
                command.iter().map(|pick| words[pick % words.len()].as_str()).collect();
            let line = picked.join(" ");
            assert!(session.hear(&line, &store).len() < MOST_OUTPUTS, "{line:?} ran away");
        }
    }
}

/// With the text of each included file in place of its `include` line.
fn slack_water_in_one_file() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("adventures");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let mut whole = String::new();
    for line in read("GAME.DAT").lines() {
        match line.strip_prefix("include ") {
            Some(name) => whole += &read(name.trim_matches('"')),
            None => whole += line,
        }
        whole.push('\n');
    }
    whole
}

fn words_of(adventure: &Adventure) -> Vec<String> {
    let mut words: Vec<String> = COMMON_WORDS.split(' ').map(String::from).collect();
    words.extend(adventure.database.words.iter().map(|word| word.spelling.clone()));
    if let Some(script) = &adventure.script {
        words.extend(script.things.names().iter().cloned());
    }
    words
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_mutant_of_our_games_panics_or_hangs(mutant in mutants()) {
        mutant.play(PLAIN_GAME);
        mutant.play(&slack_water_in_one_file());
    }

    #[test]
    #[ignore = "needs the corpus in RETRACE_CORPUS"]
    fn no_mutant_of_the_real_games_panics_or_hangs(mutant in mutants()) {
        for name in ["woods350-v2.advent.dat", "funadv.FUNADV.DAT"] {
            mutant.play(&std::fs::read_to_string(corpus("adventure/data").join(name)).unwrap());
        }
    }
}
