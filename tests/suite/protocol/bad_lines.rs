//! Linked matches on lines that are slow, lossy or cut.

use proptest::prelude::*;
use retrace::blocks::rules::{AttackDelay, RuleSet};
use retrace::link::protocol::{MOST_PACKET_BYTES, PATIENCE, State, Stop};
use retrace_hal::clock::Frames;

use super::rough_line::{Faults, RoughLine};
use super::simulation::serial::Serial;
use super::simulation::tcp::{Recovery, Tcp};
use super::simulation::{Line, Table, frantic, offers};
use super::{brisk_offers, common_replay, file_of, in_play, rivals, wait};
use crate::support::seeded;

fn cut(table: &mut Table<RoughLine>, directions: [bool; 2]) {
    for (side, is_cut) in table.sides.iter_mut().zip(directions) {
        side.line.is_cut = is_cut;
    }
}

/// Under one frame in 25.
fn is_little(frames_waited: u64, frames_played: u64) -> bool {
    frames_waited * 25 < frames_played
}

fn faults() -> impl Strategy<Value = Faults> {
    (0..40u64, 0..40u64, 0.0..0.4, 0.0..0.4, 0.0..0.3).prop_map(
        |(least_delay, jitter, lost, repeated, damaged)| Faults {
            least_delay,
            jitter,
            lost,
            repeated,
            damaged,
        },
    )
}

#[test]
fn a_drop_of_29_seconds_is_waited_out_and_changes_nothing() {
    let mut unbroken = in_play();
    unbroken.reach(State::Over);

    let mut table = in_play();
    wait(&mut table, 300);
    cut(&mut table, [true, true]);
    wait(&mut table, PATIENCE.0 - 70);
    for state in table.states() {
        let State::Waiting { frames_left } = state else { panic!("{state:?}") };
        assert!(frames_left < Frames(90), "{frames_left:?}");
    }
    cut(&mut table, [false, false]);
    wait(&mut table, 30);
    for state in table.states() {
        assert!(matches!(state, State::Countdown { .. }), "{state:?}");
    }
    table.reach(State::Over);
    assert!(file_of(common_replay(&table)) == file_of(common_replay(&unbroken)));
}

#[test]
fn a_longer_drop_stops_the_match_and_each_side_keeps_what_it_has() {
    for directions in [[true, true], [true, false]] {
        let mut table = in_play();
        wait(&mut table, 300);
        cut(&mut table, directions);
        wait(&mut table, PATIENCE.0 + 500);
        assert_eq!(table.states(), [State::Stopped(Stop::Silence); 2]);
        for side in &table.sides {
            assert!(side.link.is_closed());
            assert!(side.replays[0].recording.length > Frames(280));
        }
    }
}

#[test]
fn frantic_players_finish_at_2400_bps_with_little_waiting() {
    let mut table = Table::new(offers(1), [frantic(1), frantic(2)], Serial::pair(1));
    table.play();
    for side in &table.sides {
        assert!(side.line.packets_damaged > 0);
        let bytes_a_second = side.line.bytes_sent as u64 / table.now.duration().as_secs();
        assert!(bytes_a_second < 245, "{bytes_a_second} bytes a second");
        assert!(is_little(side.frames_waited, side.frames_played), "{} frames", side.frames_waited);
    }
}

#[test]
fn frantic_players_recover_from_a_long_gap_at_2400_bps() {
    let mut table = Table::new(offers(2), [frantic(3), frantic(4)], Serial::pair(2));
    table.start();
    let gap = 300..300 + PATIENCE.0 - 140;
    for frame in 0..gap.end + 500 {
        table.frame();
        if gap.contains(&frame) {
            for side in &mut table.sides {
                side.line.receive(std::time::Duration::MAX);
            }
        }
    }
    let waited = table.sides[0].frames_waited;
    assert!(waited > 1800, "the gap was only {waited} frames");
    table.finish();
    let waited_since = table.sides[0].frames_waited - waited;
    assert!(
        is_little(waited_since, table.sides[0].frames_played),
        "it waited {waited_since} frames more"
    );
}

#[test]
fn a_match_over_lossy_tcp_sends_under_2_kb_a_second() {
    for recovery in [Recovery::Selective, Recovery::Timeout] {
        let mut table = Table::new(brisk_offers(5), rivals(), Tcp::pair(5, recovery));
        table.play();
        let most_bytes = 2000 * table.now.duration().as_secs() as usize;
        for side in &table.sides {
            assert!(side.line.bytes_written < most_bytes / 2, "{}", side.line.bytes_written);
            assert!(side.line.bytes_on_the_path < most_bytes, "{}", side.line.bytes_on_the_path);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_fault_of_the_line_and_no_pause_changes_the_match(
        seed: u64,
        faults in faults(),
        delay in 10..=*AttackDelay::LINKED.end(),
        is_modern: bool,
        upsets in prop::collection::vec((0..400u64, 0..600u64, any::<[bool; 2]>(), 0..4usize), 0..4),
    ) {
        let mut offers = brisk_offers(seed);
        offers[0].delay = AttackDelay(delay);
        if is_modern {
            offers[0].setup.rule_set = RuleSet::Modern;
        }
        let hands = || [frantic(seed), frantic(!seed)];
        let mut faultless = Table::new(offers.clone(), hands(), RoughLine::delaying(0));
        faultless.play();

        let mut table = Table::new(offers, hands(), RoughLine::pair(faults, seed));
        table.start();
        for (after, lasting, directions, pauser) in upsets {
            wait(&mut table, after);
            cut(&mut table, directions);
            // Only half of the numbers are a side's.
            if let Some(side) = table.sides.get_mut(pauser) {
                side.link.pause();
            }
            wait(&mut table, lasting);
            cut(&mut table, [false, false]);
            wait(&mut table, 300);
            table.sides[0].link.resume();
        }
        while table.states() != [State::Over; 2] {
            table.sides[1].link.resume();
            table.frame();
            prop_assert!(!matches!(table.states()[0], State::Stopped(_)), "{:?}", table.states());
        }
        prop_assert!(file_of(common_replay(&table)) == file_of(common_replay(&faultless)));
        for (_, packet) in table.sides.iter().flat_map(|side| &side.line.log) {
            prop_assert!(packet.len() <= MOST_PACKET_BYTES);
        }
    }

    #[test]
    fn leaving_at_any_moment_on_a_lossy_line_leaves_the_same_replay(
        seed: u64,
        after in 30..900u64,
        leaver in 0..2usize,
    ) {
        let faults = Faults { least_delay: 3, jitter: 10, lost: 0.2, repeated: 0.1, damaged: 0.1 };
        let hands = [frantic(seed), frantic(!seed)];
        let mut table = Table::new(brisk_offers(seed), hands, RoughLine::pair(faults, seed));
        table.start();
        wait(&mut table, after);
        table.sides[leaver].link.leave();
        table.run_until(|table| table.sides.iter().all(|side| side.link.is_closed()));
        common_replay(&table);
    }
}
