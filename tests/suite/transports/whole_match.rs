//! The protocol on the real serial line, through the model of two noisy modems, in simulated time.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use retrace::link::serial::{SerialLine, Token};
use retrace::ui::switchboard::{Baud, Manner};

use crate::protocol::simulation::{Line, Table, frantic, offers};
use crate::support::telephone::{Conditions, Telephone};

/// The share of its frames that a side may spend waiting. Twenty presses a second fill the line.
const MOST_WAITING: f64 = 0.06;
const SEED: u64 = 0;

struct Call {
    start: Instant,
    telephone: Telephone,
    ends: [SerialLine; 2],
}

/// From one side of the call to the other.
struct Direction {
    call: Rc<RefCell<Call>>,
    from: usize,
}

impl Line for Direction {
    fn is_ready(&self, now: Duration) -> bool {
        let call = self.call.borrow();
        call.ends[self.from].is_ready_to_send(call.start + now)
    }

    fn send(&mut self, now: Duration, packet: Vec<u8>) {
        let Call { start, ends, .. } = &mut *self.call.borrow_mut();
        ends[self.from].send(&packet, *start + now);
    }

    fn receive(&mut self, now: Duration) -> Vec<Vec<u8>> {
        let Call { start, telephone, ends } = &mut *self.call.borrow_mut();
        let now = *start + now;
        let to = 1 - self.from;
        let output = ends[to].advance(&telephone.read(to, now), now);
        telephone.write(to, &output, now);
        std::iter::from_fn(|| ends[to].receive()).collect()
    }
}

fn directions(seed: u64) -> [Direction; 2] {
    let start = Instant::now();
    let end = |manner, token| SerialLine::new(manner, Baud::USUAL, Token(token), start);
    let call = Rc::new(RefCell::new(Call {
        start,
        telephone: Telephone::new(Conditions { seed, ..Conditions::NOISY_2400 }, start),
        ends: [end(Manner::Answer, 1), end(Manner::Dial("5550194".parse().unwrap()), 2)],
    }));
    [0, 1].map(|from| Direction { call: Rc::clone(&call), from })
}

#[test]
fn frantic_players_finish_through_noisy_modems_with_equal_replays() {
    let mut table = Table::new(offers(SEED), [frantic(SEED), frantic(!SEED)], directions(SEED));
    table.play();
    for side in &table.sides {
        let share = side.frames_waited as f64 / side.frames_played as f64;
        assert!(share < MOST_WAITING, "a side waited for {share} of its frames");
    }
}
