//! Two links, their players and the lines between them, in simulated time. It is all seeded.
//! The benchmark and the protocol's tests share it.

pub mod serial;
pub mod tcp;

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{AttackDelay, Buttons, Game, GameButton};
use retrace::blocks::{Computer, Mode, PlayerName, Setup, Strength};
use retrace::link::protocol::{Link, Offer, Replay, Role, State};
use retrace::settings::Seed;
use retrace_hal::clock::{FRAME_RATE_HZ, Frames};

pub type Chance = Xoshiro256PlusPlus;

/// Each press is followed by a release, so a frantic player makes twice as many changes.
const FRANTIC_PRESSES_A_SECOND: f64 = 20.0;
/// An hour. A simulation that needs longer is stuck.
const MOST_FRAMES: Frames = Frames(252_310);

/// One direction of a connection.
pub trait Line {
    fn is_ready(&self, now: Duration) -> bool;
    fn send(&mut self, now: Duration, packet: Vec<u8>);
    /// All that has arrived. It is called once a frame.
    fn receive(&mut self, now: Duration) -> Vec<Vec<u8>>;
}

/// Gives each frame's buttons.
pub type Hands = Box<dyn FnMut(&Game) -> Buttons>;

pub fn computer(strength: Strength) -> Hands {
    let mut computer = Computer::opponent(strength);
    Box::new(move |game| computer.play(game))
}

/// Hammers on Left, Right and the turns, which keeps a piece in the air for as long as it can be.
pub fn frantic(seed: u64) -> Hands {
    use GameButton::{Left, Right, RotateLeft, RotateRight};
    let mut chance = Chance::seed_from_u64(seed);
    Box::new(move |_| {
        if !chance.random_bool(FRANTIC_PRESSES_A_SECOND / FRAME_RATE_HZ) {
            return Buttons::NONE;
        }
        let choices = [Left, Right, RotateLeft, RotateRight];
        Buttons::of(choices[chance.random_range(0..choices.len())], true, true)
    })
}

/// The host's offer and the guest's, with every option at its default.
pub fn offers(seed: u64) -> [Offer; 2] {
    let offer = |role, token, name| Offer {
        role,
        token,
        name: PlayerName::tidied(name),
        setup: Setup::new(Mode::Match, Clearing::Explode),
        seed: Seed(seed),
        delay: AttackDelay::USUAL,
        is_computer: false,
        counts_down: true,
        is_scripted: false,
    };
    [offer(Role::Host, 1, "Ada"), offer(Role::Guest, 2, "Zoë")]
}

pub struct Side<L> {
    pub link: Link,
    /// It carries this side's packets to the other.
    pub line: L,
    pub replays: Vec<Replay>,
    pub frames_played: u64,
    /// Those in which its own well stood still for want of the other side.
    pub frames_waited: u64,
    hands: Hands,
}

impl<L> Side<L> {
    fn step(&mut self) {
        let mut buttons = Buttons::NONE;
        if let (Some(contest), Some(terms)) = (self.link.contest(), self.link.terms())
            && matches!(self.link.state(), State::Playing | State::Waiting { .. })
            && !contest.is_over()
        {
            if self.link.is_held_up() {
                self.frames_waited += 1;
            } else {
                self.frames_played += 1;
                buttons = (self.hands)(&contest.games()[terms.player]);
            }
        }
        self.link.step(buttons);
        self.replays.extend(self.link.take_replay());
    }
}

pub struct Table<L> {
    pub sides: [Side<L>; 2],
    pub now: Frames,
}

impl<L: Line> Table<L> {
    pub fn new(offers: [Offer; 2], hands: [Hands; 2], lines: [L; 2]) -> Self {
        let mut parts = offers.into_iter().zip(hands).zip(lines);
        let sides = std::array::from_fn(|_| {
            let ((offer, hands), line) = parts.next().expect("there are two of each");
            let link = Link::new(offer, retrace::tetris::contest);
            Side { link, line, replays: Vec::new(), frames_played: 0, frames_waited: 0, hands }
        });
        Self { sides, now: Frames(0) }
    }

    /// A frame on both computers, as a window would run it.
    pub fn frame(&mut self) {
        self.now.0 += 1;
        let now = self.now.duration();
        for (own, other) in [(0, 1), (1, 0)] {
            let arrived = self.sides[other].line.receive(now);
            let side = &mut self.sides[own];
            for packet in arrived {
                side.link.receive(&packet);
            }
            side.link.pass_time(Frames(1));
            side.step();
            if side.line.is_ready(now)
                && let Some(packet) = side.link.next_packet()
            {
                side.line.send(now, packet);
            }
        }
    }

    pub fn states(&self) -> [State; 2] {
        self.sides.each_ref().map(|side| side.link.state())
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let limit = Frames(self.now.0 + MOST_FRAMES.0);
        while !is_done(self) {
            assert!(self.now < limit, "stuck at {:?}", self.states());
            self.frame();
        }
    }

    /// Runs until both sides are in `state`, which neither may stop short of.
    pub fn reach(&mut self, state: State) {
        let has_stopped = |state: &State| matches!(state, State::Stopped(_));
        self.run_until(|table| {
            table.states() == [state; 2] || table.states().iter().any(has_stopped)
        });
        assert_eq!(self.states(), [state; 2]);
    }

    /// From the greeting into play.
    pub fn start(&mut self) {
        self.reach(State::Lobby);
        for side in &mut self.sides {
            side.link.ready();
        }
        self.run_until(|table| table.sides.iter().all(|side| side.frames_played > 0));
    }

    /// A whole match.
    pub fn play(&mut self) {
        self.start();
        self.finish();
    }

    /// Plays the first match out, which must leave the same replay on both sides.
    pub fn finish(&mut self) {
        self.reach(State::Over);
        let [host, guest] = self.sides.each_ref().map(|side| &side.replays[0].recording);
        assert!(host == guest, "the replays differ");
    }
}
