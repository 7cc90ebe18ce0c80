//! Two whole programs in this process, with a line in memory between them.

use retrace::blocks::keeping::recent_replays;
use retrace::blocks::{Recording, StoredRecording};
use serde_json::Value;

use crate::support::Player;
use crate::support::wires::{ADDRESS, CODE, Wires};

/// Two minutes.
const LONGEST_WAIT_FRAMES: u32 = 8400;
/// Long enough for a message to cross, and for a menu that has just appeared to take keys.
pub const A_MOMENT: u32 = 40;

/// Goes from the title to the extras, with `wires` for a switchboard.
pub fn at_the_extras(mut player: Player, wires: &Wires) -> Player {
    player.0.shell.context.switchboard = Box::new(wires.clone());
    player.keys("Enter E");
    player
}

/// Without its ending, which has the time of day.
pub fn recent_games(player: &Player) -> Vec<Recording> {
    let store = &player.0.shell.context.store;
    let load = |name: &String| {
        let mut recording = Recording::from(store.load::<StoredRecording>(name).unwrap());
        recording.ending = None;
        recording
    };
    recent_replays(store).iter().map(load).collect()
}

pub struct Pair {
    pub host: Player,
    pub guest: Player,
    pub wires: Wires,
}

impl Pair {
    /// Ada hosts from the menus with these flags, and Bob joins with a handicap of 9.
    pub fn in_the_lobby(hosts_flags: &str) -> Self {
        let wires = Wires::default();
        let mut host = at_the_extras(Player::new(&format!("tetris {hosts_flags}")), &wires);
        host.point_at("Host a match").keys("Enter").run("type Ada").keys("Enter Enter");
        let mut guest = at_the_extras(Player::new("tetris --seed 99"), &wires);
        guest.point_at("Join a match").keys("Enter").run("type Bob");
        guest.point_at("Your handicap").keys("Left").point_at("Address");
        guest.run(&format!("type {ADDRESS}; key Enter; type {CODE}; key Enter"));
        let mut pair = Self { host, guest, wires };
        pair.run_until("the lobby", |state| state["screen"] == "lobby");
        pair
    }

    pub fn playing(hosts_flags: &str) -> Self {
        let mut pair = Self::in_the_lobby(hosts_flags);
        pair.host.keys("Enter");
        pair.guest.keys("Enter");
        pair.run_until("play", |state| state["games"][0]["phase"] == "falling");
        pair
    }

    pub fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.host.run("wait 1");
            self.guest.run("wait 1");
        }
    }

    /// Runs until `is_so` holds for the `state` lines of both.
    pub fn run_until(&mut self, what: &str, is_so: impl Fn(&Value) -> bool) {
        for _ in 0..LONGEST_WAIT_FRAMES {
            if self.states().iter().all(&is_so) {
                return;
            }
            self.run(1);
        }
        panic!("they never came to {what}: {:#?}", self.states());
    }

    pub fn run_to_the_results(&mut self) {
        self.run_until("the results", |state| state["option"] == "Rematch");
        self.run(A_MOMENT);
    }

    pub fn states(&self) -> [Value; 2] {
        [self.host.0.state(), self.guest.0.state()]
    }

    /// What each side says of the host's well.
    pub fn phases(&self) -> [Value; 2] {
        self.states().map(|state| state["games"][0]["phase"].clone())
    }

    #[track_caller]
    pub fn assert_keep_the_same_replays(&self, count: usize) {
        assert_eq!(recent_games(&self.host).len(), count);
        assert_eq!(recent_games(&self.host), recent_games(&self.guest));
    }
}
