//! The classic rules, played on two small databases of our own in `tests/samples/classic`.
//!
//! The salt mine is played by Colossal Cave's rules, and the waterworks by FunAdv's. Both keep the
//! dwarves to a few rooms, so that a test of anything else does not depend on luck.

mod cave;
mod funadv;
mod phrasing;
mod saves;

use retrace::adventure::Adventure;
use retrace::adventure::engine::{Awaits, Event, Game, NoBook, Status};
use retrace::adventure::story::language::Value;
use retrace::settings::Seed;

const SALT_MINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/classic/salt-mine.dat");
const WATERWORKS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/classic/waterworks.dat");

/// More turns than any test has to wait for.
const PATIENCE: usize = 500;

/// A game, and what it said to the last command.
struct Explorer {
    adventure: Adventure,
    game: Box<dyn Game>,
    last_command: String,
    reply: String,
}

impl Explorer {
    fn new(database_path: &str) -> Self {
        let adventure = Adventure::load(&std::fs::read(database_path).unwrap()).unwrap();
        let mut game = adventure.new_game(Seed(1));
        game.begin(&mut NoBook);
        Self { adventure, game, last_command: String::new(), reply: String::new() }
    }

    /// Types `commands`, which have `|` between them.
    fn types(&mut self, commands: &str) -> &mut Self {
        for command in commands.split('|') {
            let mut texts = Vec::new();
            for event in self.game.hear(command, &mut NoBook) {
                match event {
                    Event::Text(id) => {
                        texts.extend(self.adventure.database.text(*id).map(str::to_owned))
                    }
                    Event::BuiltIn(built_in) => texts.push(built_in.text()),
                    Event::Reply { name, numbers } => {
                        let values: Vec<(&str, Value)> =
                            numbers.iter().map(|&(slot, number)| (slot, number.into())).collect();
                        texts.push(self.adventure.phrasebook().reply(name, &values));
                    }
                    _ => {}
                }
            }
            self.reply = texts.join("\n");
            self.last_command = command.to_owned();
        }
        self
    }

    #[track_caller]
    fn is_told(&mut self, text: &str) -> &mut Self {
        let Self { last_command, reply, .. } = self;
        assert!(reply.contains(text), "the reply to {last_command:?} lacks {text:?}:\n{reply}");
        self
    }

    #[track_caller]
    fn is_not_told(&mut self, text: &str) -> &mut Self {
        let Self { last_command, reply, .. } = self;
        assert!(!reply.contains(text), "the reply to {last_command:?} has {text:?}:\n{reply}");
        self
    }

    /// Types `commands` over and over until the reply has `text`, and returns how often it took.
    #[track_caller]
    fn repeats_until(&mut self, commands: &str, text: &str) -> usize {
        for times in 1..=PATIENCE {
            if self.types(commands).reply.contains(text) {
                return times;
            }
        }
        panic!("{commands:?} never led to {text:?}; the last reply was:\n{}", self.reply);
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    #[track_caller]
    fn finds_the_game_over(&mut self) {
        assert_eq!(self.status().awaits, Awaits::Nothing, "after:\n{}", self.reply);
    }
}
