//! A switchboard in memory with somebody at the other end of every call, so that one player can be
//! led to each screen of a linked match. The stranger presses no button, and so soon loses.

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{AttackDelay, Buttons, Contest};
use retrace::blocks::{Mode, PlayerName, Setup};
use retrace::link::protocol::{Link, Offer, Role, State};
use retrace::settings::Seed;
use retrace::tetris::contest;
use retrace::ui::switchboard::{
    Call, CallKind, Code, End, Hosting, LineState, LineTrouble, Stage, Switchboard, Transport,
};
use retrace_hal::clock::Frames;

use super::wires::{Plug, Wires};

/// A stranger who does something in mid-match does it after this many frames of play.
const FRAMES_BEFORE_MISCHIEF: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Stranger {
    Absent,
    /// Says that the code is wrong.
    Refusing,
    /// Is always ready, for a rematch too.
    Eager,
    /// Has the widest name that there can be, and is otherwise eager.
    Wide,
    Pausing,
    /// The line is cut for good.
    Cut,
    Leaving,
    /// Plays by other rules than it has agreed to, so that the checksums differ.
    Faulty,
}

impl Stranger {
    pub fn named(name: &str) -> Self {
        match name {
            "absent" => Self::Absent,
            "refusing" => Self::Refusing,
            "eager" => Self::Eager,
            "wide" => Self::Wide,
            "pausing" => Self::Pausing,
            "cut" => Self::Cut,
            "leaving" => Self::Leaving,
            "faulty" => Self::Faulty,
            _ => panic!("there is no {name} stranger"),
        }
    }

    fn link(self, end: End) -> Link {
        let name =
            if self == Self::Wide { &"W".repeat(PlayerName::MOST_CHARACTERS) } else { "Grace" };
        let offer = Offer {
            role: if end == End::Host { Role::Host } else { Role::Guest },
            token: 0,
            name: PlayerName::tidied(name),
            setup: Setup {
                level: 9,
                heights: [9, 0],
                ..Setup::new(Mode::Match, Clearing::Explode)
            },
            seed: Seed(7),
            delay: AttackDelay::USUAL,
            is_computer: false,
            counts_down: false,
            is_scripted: false,
        };
        Link::new(offer, if self == Self::Faulty { contest_with_other_pieces } else { contest })
    }
}

fn contest_with_other_pieces(setup: Setup, seed: Seed) -> Contest {
    contest(setup, Seed(!seed.0))
}

impl Switchboard for Stranger {
    fn offers(&self, _kind: CallKind) -> bool {
        true
    }

    fn open(&mut self, call: Call) -> Result<Box<dyn Transport>, LineTrouble> {
        let wires = Wires::default();
        let near = wires.call(call);
        match self {
            Self::Absent => return Ok(Box::new(near)),
            Self::Refusing => return Err(LineTrouble::WrongCode),
            _ => {}
        }
        let end = if near.end() == Some(End::Host) { End::Guest } else { End::Host };
        let far = wires.take_end(end, Stage::Greeting);
        let link = self.link(end);
        Ok(Box::new(Attended { near, far, wires, link, stranger: *self, frames_played: 0 }))
    }

    fn fresh_code(&mut self) -> Code {
        Wires::default().fresh_code()
    }

    fn serial_ports(&self) -> Vec<String> {
        Wires::default().serial_ports()
    }
}

/// A line whose far end runs a frame whenever its near end is polled.
struct Attended {
    near: Plug,
    far: Plug,
    wires: Wires,
    link: Link,
    stranger: Stranger,
    frames_played: u32,
}

impl Attended {
    fn run_far_end(&mut self) {
        while let Some(packet) = self.far.receive() {
            self.link.receive(&packet);
        }
        self.link.pass_time(Frames(1));
        self.link.ready();
        if self.link.state() == State::Playing {
            self.frames_played += 1;
            if self.frames_played == FRAMES_BEFORE_MISCHIEF {
                self.make_mischief();
            }
        }
        self.link.step(Buttons::NONE);
        if let Some(packet) = self.link.next_packet() {
            self.far.send(&packet);
        }
    }

    fn make_mischief(&mut self) {
        match self.stranger {
            Stranger::Pausing => self.link.pause(),
            Stranger::Cut => self.wires.line.borrow_mut().is_cut = true,
            Stranger::Leaving => self.link.leave(),
            _ => {}
        }
    }
}

impl Transport for Attended {
    fn poll(&mut self) -> LineState {
        self.run_far_end();
        self.near.poll()
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.near.receive()
    }

    fn is_ready_to_send(&self) -> bool {
        self.near.is_ready_to_send()
    }

    fn send(&mut self, packet: &[u8]) {
        self.near.send(packet);
    }

    fn hang_up(&mut self) {
        self.near.hang_up();
    }

    fn end(&self) -> Option<End> {
        self.near.end()
    }

    fn hosting(&self) -> Option<&Hosting> {
        self.near.hosting()
    }
}
