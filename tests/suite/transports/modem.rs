//! Two serial lines on a model of the telephone, in simulated time.

use std::time::{Duration, Instant};

use retrace::link::serial::framing::frame;
use retrace::link::serial::note::Note;
use retrace::link::serial::{SerialLine, Token};
use retrace::ui::switchboard::{Baud, End, LineState, LineTrouble, Manner, Outage, Stage};

use crate::support::telephone::{Conditions, Equipment, Telephone};

const TICK: Duration = Duration::from_millis(10);
const DIALLER: usize = 0;
const ANSWERER: usize = 1;

fn dial() -> Manner {
    Manner::Dial("555-0194".parse().unwrap())
}

struct Bench {
    now: Instant,
    telephone: Telephone,
    lines: Vec<SerialLine>,
    /// The states that each line has passed through.
    states: [Vec<LineState>; 2],
}

impl Bench {
    /// The ports are much faster than the line, as with a real modem.
    fn new(conditions: Conditions, manners: &[Manner]) -> Self {
        let now = Instant::now();
        let speed = match conditions.equipment {
            Equipment::Cable => Baud::USUAL,
            _ => Baud::new(57_600).unwrap(),
        };
        let line = |(manner, token): (&Manner, u32)| {
            SerialLine::new(manner.clone(), speed, Token(token), now)
        };
        let lines = manners.iter().zip(1..).map(line).collect();
        Self { now, telephone: Telephone::new(conditions, now), lines, states: Default::default() }
    }

    fn connected(conditions: Conditions) -> Self {
        let mut bench = match conditions.equipment {
            Equipment::Cable => Self::new(conditions, &[Manner::Cable, Manner::Cable]),
            _ => Self::new(conditions, &[dial(), Manner::Answer]),
        };
        bench.run(3);
        bench.assert_both(&LineState::Open);
        bench
    }

    fn tick(&mut self) {
        self.now += TICK;
        for (side, line) in self.lines.iter_mut().enumerate() {
            let output = line.advance(&self.telephone.read(side, self.now), self.now);
            self.telephone.write(side, &output, self.now);
            self.states[side].push(line.state());
            self.states[side].dedup();
        }
    }

    fn run(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.tick();
        }
    }

    #[track_caller]
    fn assert_both(&self, state: &LineState) {
        for (line, states) in self.lines.iter().zip(&self.states) {
            assert_eq!(line.state(), *state, "after {states:?}");
        }
    }

    #[track_caller]
    fn assert_ended(&self, side: usize, trouble: LineTrouble) {
        assert_eq!(self.lines[side].state(), LineState::Failed(trouble));
        assert!(self.lines[side].is_finished(self.now), "the port cannot be closed");
        assert!(self.telephone.is_on_hook(), "a modem is still off the hook");
    }
}

fn modems() -> Conditions {
    Conditions::clean(Equipment::Modems)
}

#[test]
fn a_call_passes_through_the_stages_that_a_screen_shows() {
    let bench = Bench::connected(modems());
    let stages = |side: usize| -> Vec<Stage> {
        let stage = |state: &LineState| match state {
            LineState::Calling(stage) => Some(*stage),
            _ => None,
        };
        bench.states[side].iter().filter_map(stage).collect()
    };
    assert_eq!(stages(DIALLER), [Stage::WakingModem, Stage::Dialling, Stage::Greeting]);
    assert_eq!(stages(ANSWERER), [Stage::WakingModem, Stage::Answering, Stage::Greeting]);
    assert_eq!(bench.telephone.commands(DIALLER), ["ATE0V1", "ATDT5550194"]);
    assert_eq!(bench.telephone.commands(ANSWERER), ["ATE0V1", "ATA"]);
    assert_eq!(bench.lines[ANSWERER].end(), Some(End::Host));
    assert_eq!(bench.lines[DIALLER].end(), Some(End::Guest));
}

#[test]
fn an_answering_modem_waits_for_as_long_as_it_takes() {
    let mut bench = Bench::new(modems(), &[Manner::Answer]);
    bench.run(200);
    bench.assert_both(&LineState::Calling(Stage::WaitingForRing));
}

#[test]
fn each_refusal_of_the_modem_has_its_own_trouble() {
    for (words, trouble) in [
        ("BUSY", LineTrouble::Busy),
        ("NO CARRIER", LineTrouble::NoCarrier),
        ("NO DIALTONE", LineTrouble::NoDialTone),
        ("NO DIAL TONE", LineTrouble::NoDialTone),
        ("NO ANSWER", LineTrouble::NoAnswer),
        ("ERROR", LineTrouble::ModemError),
    ] {
        let mut bench = Bench::new(Conditions::clean(Equipment::Refusing(words)), &[dial()]);
        bench.run(1);
        bench.assert_ended(DIALLER, trouble);
    }
}

#[test]
fn a_modem_that_says_nothing_is_reported() {
    let mut bench = Bench::new(Conditions::clean(Equipment::SwitchedOff), &[dial()]);
    bench.run(8);
    bench.assert_ended(DIALLER, LineTrouble::ModemSilent);
}

#[test]
fn a_call_that_rings_for_ever_is_given_up() {
    let mut bench = Bench::new(modems(), &[dial()]);
    bench.run(95);
    bench.assert_ended(DIALLER, LineTrouble::NoAnswer);
}

#[test]
fn hanging_up_while_it_rings_stops_the_modem() {
    let mut bench = Bench::new(modems(), &[dial()]);
    bench.run(1);
    bench.lines[DIALLER].hang_up(bench.now);
    bench.run(1);
    bench.assert_ended(DIALLER, LineTrouble::HungUp);
}

#[test]
fn hanging_up_delivers_the_last_packet_and_puts_both_receivers_down() {
    let mut bench = Bench::connected(modems());
    bench.lines[DIALLER].send(b"last", bench.now);
    bench.lines[DIALLER].hang_up(bench.now);
    bench.run(4);
    assert_eq!(bench.lines[ANSWERER].receive().unwrap(), b"last");
    assert_eq!(bench.telephone.commands(DIALLER).last().unwrap(), "ATH");
    bench.assert_ended(DIALLER, LineTrouble::HungUp);
    bench.assert_ended(ANSWERER, LineTrouble::OtherSideLeft);
}

#[test]
fn a_modem_that_was_left_in_a_call_is_hung_up_and_used() {
    let mut bench = Bench::connected(modems());
    bench.lines = vec![SerialLine::new(dial(), Baud::USUAL, Token(3), bench.now)];
    bench.run(6);
    bench.assert_both(&LineState::Calling(Stage::Dialling));
}

#[test]
fn a_fast_port_keeps_to_a_slow_noisy_line_and_delivers_no_damage() {
    let mut bench = Bench::connected(Conditions::NOISY_2400);
    let packet = |number: u32| number.to_le_bytes().repeat(5);
    let mut sent = 0;
    for _ in 0..20_000 {
        if bench.lines[DIALLER].is_ready_to_send(bench.now) {
            bench.lines[DIALLER].send(&packet(sent), bench.now);
            sent += 1;
        }
        bench.tick();
        if bench.lines[ANSWERER].state() != LineState::Open {
            panic!("the line passed through {:?}", bench.states[ANSWERER]);
        }
    }
    let arrived: Vec<Vec<u8>> = std::iter::from_fn(|| bench.lines[ANSWERER].receive()).collect();
    let mut unmatched = (0..sent).map(packet);
    for packet in &arrived {
        assert!(unmatched.any(|sent| sent == *packet), "{packet:?} is damaged or out of order");
    }
    let tried = sent as usize - unmatched.count();
    let lost = tried - arrived.len();
    assert!((1..tried / 10).contains(&lost), "{lost} packets of {tried} were lost");
    assert!(sent > 1400, "only {sent} packets were sent in 200 seconds");
    let queue = bench.telephone.longest_queue;
    assert!(queue < Duration::from_millis(250), "a byte waited {queue:?}");
}

#[test]
fn a_packet_cannot_pass_for_the_modems_words() {
    let mut bench = Bench::connected(modems());
    let packet = b"+++\r\nNO CARRIER\r\n\nNO CARRIER\nATH\r";
    bench.lines[DIALLER].send(packet, bench.now);
    bench.run(2);
    assert_eq!(bench.lines[ANSWERER].receive().unwrap(), packet);
    bench.assert_both(&LineState::Open);
}

#[test]
fn a_lost_carrier_is_redialled() {
    let mut bench = Bench::connected(modems());
    bench.telephone.cut();
    bench.run(1);
    bench.assert_both(&LineState::Dropped(Outage::NoCarrier));
    bench.run(3);
    bench.assert_both(&LineState::Open);
}

#[test]
fn a_short_silence_is_waited_out_and_a_long_one_is_redialled() {
    for (seconds, calls) in [(7, 1), (12, 2)] {
        let mut bench = Bench::connected(modems());
        bench.telephone.is_dead = true;
        bench.run(seconds);
        bench.assert_both(&LineState::Dropped(Outage::Silence));
        bench.telephone.is_dead = false;
        bench.run(8);
        bench.assert_both(&LineState::Open);
        let commands = bench.telephone.commands(DIALLER);
        assert_eq!(commands.iter().filter(|it| it.starts_with("ATDT")).count(), calls);
    }
}

#[test]
fn another_caller_cannot_take_over_a_dropped_call() {
    let mut bench = Bench::connected(modems());
    bench.telephone.cut();
    bench.lines[DIALLER] = SerialLine::new(dial(), Baud::USUAL, Token(3), bench.now);
    bench.run(20);
    assert_eq!(bench.lines[ANSWERER].state(), LineState::Failed(LineTrouble::OtherSideLeft));
}

#[test]
fn a_modem_that_connects_to_something_else_is_hung_up() {
    let mut bench = Bench::new(modems(), &[dial()]);
    bench.run(1);
    bench.telephone.write(ANSWERER, b"ATA\rWelcome to the board. Your name?", bench.now);
    bench.run(20);
    bench.assert_ended(DIALLER, LineTrouble::NotRetrace);
}

#[test]
fn a_cables_ends_are_alike_and_outlast_being_unplugged() {
    let mut bench = Bench::connected(Conditions::clean(Equipment::Cable));
    assert_eq!([bench.lines[0].end(), bench.lines[1].end()], [None, None]);
    bench.telephone.is_dead = true;
    bench.run(25);
    bench.assert_both(&LineState::Dropped(Outage::Silence));
    bench.telephone.is_dead = false;
    bench.run(2);
    bench.assert_both(&LineState::Open);
}

#[test]
fn a_modem_that_is_taken_for_a_cable_is_known_by_its_echo() {
    let mut bench = Bench::new(modems(), &[Manner::Cable]);
    bench.run(16);
    bench.assert_ended(0, LineTrouble::Echo);
}

#[test]
fn another_version_on_a_cable_is_reported() {
    let mut bench = Bench::new(Conditions::clean(Equipment::Cable), &[Manner::Cable]);
    bench.telephone.write(1, &frame(&Note::OtherVersion(2).encode()), bench.now);
    bench.run(1);
    bench.assert_both(&LineState::Failed(LineTrouble::AnotherVersion));
}
