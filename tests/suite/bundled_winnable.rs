//! Slack Water cannot be made unwinnable, and HINT always has something to offer. A careless player
//! takes over at some point of the walkthrough, and then a solver has to finish the game.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::sample::Index;
use retrace::adventure::Adventure;
use retrace::adventure::database::{Motion, Room};
use retrace::adventure::engine::{Awaits, Game, NoBook};
use retrace::settings::Seed;

use crate::support::seeded;

const WALKTHROUGH: &str = include_str!("../../adventures/WALKTHROUGH.TXT");
/// Each round collects what is lying about, which may open the way to more.
const MOST_ROUNDS: usize = 4;
const HOLDERS: &str = "teapot bucket box table desk bar counter bed bench stalls washstand";
const PORTABLE_THINGS: &str = "warrant pen umbrella kipper key chit lantern rope matches bucket \
    coal spade scallop cog pie lens grapnel oilcan teapot compass concertina cheese wax knife \
    seal pearl clapper cork notice ruler ladder peppercorns lease";
/// `*` stands for a portable thing and `&` for a holder.
const CARELESS_COMMANDS: [&str; 16] = [
    "drop *",
    "drop all",
    "take all",
    "put * in &",
    "put * on &",
    "put all in &",
    "close &",
    "throw *",
    "give *",
    "eat *",
    "burn *",
    "break *",
    "use *",
    "empty bucket",
    "fill bucket",
    "close door",
];

fn is_a_move(command: &str) -> bool {
    Motion::directions().any(|(_, name)| name == command)
}

/// What the walkthrough teaches: the ways between rooms, and what to do in each.
#[derive(Default)]
struct Plan {
    ways: BTreeMap<Room, BTreeMap<Room, &'static str>>,
    deeds: Vec<(Room, &'static str)>,
}

impl Plan {
    fn learn(adventure: &Adventure) -> Self {
        let mut plan = Self::default();
        let mut player = Player::new(adventure);
        for command in WALKTHROUGH.lines() {
            let from = player.room();
            player.enter(command);
            if is_a_move(command) {
                plan.ways.entry(from).or_default().insert(player.room(), command);
            } else {
                plan.deeds.push((from, command));
            }
        }
        plan
    }

    /// The moves of a shortest route.
    fn route(&self, from: Room, to: Room) -> Vec<&'static str> {
        let mut seen = BTreeSet::from([from]);
        let mut queue = VecDeque::from([(from, Vec::new())]);
        while let Some((room, moves)) = queue.pop_front() {
            if room == to {
                return moves;
            }
            for (&next, &way) in &self.ways[&room] {
                if seen.insert(next) {
                    queue.push_back((next, [moves.as_slice(), &[way]].concat()));
                }
            }
        }
        panic!("the walkthrough knows no way from {from:?} to {to:?}");
    }
}

struct Player(Box<dyn Game>);

impl Player {
    fn new(adventure: &Adventure) -> Self {
        let mut game = adventure.new_game(Seed(1));
        game.begin(&mut NoBook);
        Self(game)
    }

    fn room(&self) -> Room {
        self.0.status().room
    }

    fn has_won(&self) -> bool {
        self.0.status().is_won()
    }

    /// Takes a death back, as a player would with UNDO.
    fn enter(&mut self, command: &str) {
        if self.has_won() {
            return;
        }
        let before = self.0.export();
        self.0.hear(command, &mut NoBook);
        if self.has_won() {
            return;
        }
        if self.0.status().awaits == Awaits::Nothing {
            self.0.import(&before);
        }
        assert!(!self.0.open_topics().is_empty(), "HINT has nothing to offer after {command:?}");
    }

    /// Stops where the way is barred, and says whether it got there.
    fn walk_to(&mut self, goal: Room, plan: &Plan) -> bool {
        for way in plan.route(self.room(), goal) {
            let from = self.room();
            self.enter(way);
            if self.room() == from {
                return false;
            }
        }
        true
    }

    fn collect_everything(&mut self, plan: &Plan) {
        for &room in plan.ways.keys() {
            if self.walk_to(room, plan) {
                self.enter("take all");
                self.enter("take all from rent box");
            }
        }
    }

    fn solve(&mut self, plan: &Plan) {
        for _ in 0..MOST_ROUNDS {
            self.collect_everything(plan);
            for &(room, deed) in &plan.deeds {
                if self.walk_to(room, plan) {
                    self.enter(deed);
                }
            }
        }
    }
}

fn word_of(list: &'static str, index: Index) -> &'static str {
    let words: Vec<&str> = list.split_whitespace().collect();
    words[index.index(words.len())]
}

fn careless_command() -> impl Strategy<Value = String> {
    let meddling = any::<[Index; 3]>().prop_map(|[form, thing, holder]| {
        let command = form.get(&CARELESS_COMMANDS).replace('*', word_of(PORTABLE_THINGS, thing));
        command.replace('&', word_of(HOLDERS, holder))
    });
    // The walkthrough's own lines, out of their order, are mostly moves.
    let wandering = proptest::sample::select(WALKTHROUGH.lines().collect::<Vec<_>>());
    prop_oneof![meddling, wandering.prop_map(str::to_owned)]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12) })]

    #[test]
    fn careless_play_leaves_the_full_score_within_reach(
        start in 0..WALKTHROUGH.lines().count(),
        careless in prop::collection::vec(careless_command(), 300),
    ) {
        let adventure = Adventure::bundled();
        let mut player = Player::new(&adventure);
        for command in WALKTHROUGH.lines().take(start) {
            player.enter(command);
        }
        for command in &careless {
            player.enter(command);
        }
        player.solve(&Plan::learn(&adventure));
        prop_assert!(player.has_won(), "the solver is stuck at {:?}", player.0.save());
    }
}
