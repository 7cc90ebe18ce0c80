//! A match between two computers, with no socket: its rule, its protocol and its replays.

mod bad_lines;
mod delayed_rule;
mod frozen;
#[path = "../../../fuzz/link_driver.rs"]
mod link_driver;
mod matches;
mod rough_line;
#[path = "../../../benches/simulation/mod.rs"]
pub mod simulation;
mod untrusted;

use retrace::blocks::rules::Buttons;
use retrace::blocks::{Recording, StoredRecording, Strength};
use retrace::link::protocol::Offer;
use rough_line::RoughLine;
use simulation::{Hands, Table, computer, offers};

/// Two people who touch nothing.
fn idle() -> [Hands; 2] {
    [Box::new(|_| Buttons::NONE), Box::new(|_| Buttons::NONE)]
}

/// Two computers that send rows, and think quickly.
fn rivals() -> [Hands; 2] {
    [computer(Strength::Expert), computer(Strength::Regular)]
}

/// Offers for a match that is soon over.
fn brisk_offers(seed: u64) -> [Offer; 2] {
    let mut offers = offers(seed);
    offers[0].setup.level = 9;
    offers[1].setup.heights[0] = 6;
    offers
}

/// A match between [`rivals`] on a faultless line, ten frames long each way, which has just begun.
fn in_play() -> Table<RoughLine> {
    let mut table = Table::new(brisk_offers(7), rivals(), RoughLine::delaying(10));
    table.start();
    table
}

fn wait(table: &mut Table<RoughLine>, frames: u64) {
    for _ in 0..frames {
        table.frame();
    }
}

fn file_of(recording: &Recording) -> Vec<u8> {
    retrace_saves::encode(&StoredRecording::from(recording)).unwrap()
}

/// The latest replay, which must be the same file on both sides.
#[track_caller]
fn common_replay(table: &Table<RoughLine>) -> &Recording {
    let [host, guest] = table.sides.each_ref().map(|side| &side.replays.last().unwrap().recording);
    assert_eq!(host.length, guest.length);
    assert!(file_of(host) == file_of(guest), "the two sides' files differ");
    host
}
