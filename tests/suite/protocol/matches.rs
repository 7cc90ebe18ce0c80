//! Linked matches from the greeting to the parting, on a line with no faults.

use retrace::blocks::draw::{BlockSet, Clearing};
use retrace::blocks::rules::{AttackDelay, Buttons, Contest, GameButton, RuleSet, ShiftTiming};
use retrace::blocks::{Mode, Playback, PlayerName, Recording, Setup};
use retrace::link::protocol::{Link, MOST_PACKET_BYTES, PATIENCE, Role, State, Stop};
use retrace::settings::Seed;
use retrace_hal::clock::Frames;

use super::rough_line::RoughLine;
use super::simulation::{Hands, Table, offers};
use super::{brisk_offers, common_replay, file_of, idle, in_play, rivals, wait};

fn frames_played(table: &Table<RoughLine>) -> [u64; 2] {
    table.sides.each_ref().map(|side| side.frames_played)
}

fn close_both(table: &mut Table<RoughLine>) {
    table.run_until(|table| table.sides.iter().all(|side| side.link.is_closed()));
}

fn every_button() -> Buttons {
    GameButton::ALL.into_iter().fold(Buttons::NONE, |all, button| all | Buttons::tap(button))
}

#[test]
fn the_hosts_rules_count_and_each_side_keeps_its_own_handling() {
    let [mut host, mut guest] = brisk_offers(3);
    host.setup.rule_set = RuleSet::Modern;
    host.setup.look.blocks = BlockSet::Circles;
    guest.seed = Seed(99);
    guest.delay = AttackDelay(5);
    guest.is_computer = true;
    guest.setup.level = 1;
    guest.setup.down_drops = true;
    guest.setup.sensitivity = 9;
    guest.setup.repeat = ShiftTiming { delay: 3, period: 0 };
    let mut table = Table::new([host.clone(), guest.clone()], rivals(), RoughLine::delaying(3));
    table.play();

    let recording = common_replay(&table);
    assert_eq!(recording.seed, host.seed);
    assert_eq!(recording.names, [host.name, guest.name]);
    assert!(recording.assisted);
    let linked = recording.setup.linked.unwrap();
    assert_eq!(linked.delay, host.delay);
    assert_eq!(recording.setup, Setup { heights: [0, 6], linked: Some(linked), ..host.setup });
    for side in &table.sides {
        let games = side.link.contest().unwrap().games();
        assert_eq!([games[0].rules.down_drops, games[1].rules.down_drops], [false, true]);
        assert_eq!(games[0].rules.shift, host.setup.repeat);
        assert_eq!(games[1].rules.shift, guest.setup.repeat);
    }
}

#[test]
fn the_ends_of_a_cable_agree_on_a_host_and_ignore_their_own_echo() {
    let mut offers = offers(0);
    for offer in &mut offers {
        offer.role = Role::Either;
    }
    let mut table = Table::new(offers, idle(), RoughLine::delaying(3));
    for _ in 0..200 {
        table.frame();
        for side in &mut table.sides {
            side.link.receive(&side.line.log.last().unwrap().1);
        }
    }
    assert_eq!(table.states(), [State::Lobby; 2]);
    let [one, other] = table.sides.each_ref().map(|side| side.link.terms().unwrap().player);
    assert_ne!(one, other);
}

#[test]
fn the_greater_seed_hosts_on_a_cable_whatever_the_tokens() {
    for tokens in [[1, 2], [2, 1]] {
        let mut offers = offers(0);
        for (side, offer) in offers.iter_mut().enumerate() {
            offer.role = Role::Either;
            offer.token = tokens[side];
            offer.seed.0 = side as u64;
        }
        let mut table = Table::new(offers, idle(), RoughLine::delaying(3));
        for _ in 0..200 {
            table.frame();
        }
        assert_eq!(table.sides.each_ref().map(|side| side.link.terms().unwrap().player), [1, 0]);
    }
}

#[test]
fn a_greeting_left_by_an_earlier_run_gives_way() {
    let [_, mut earlier] = offers(0);
    earlier.token = 77;
    let stale = Link::new(earlier, retrace::tetris::contest).next_packet().unwrap();
    let mut table = Table::new(offers(0), idle(), RoughLine::delaying(3));
    table.sides[0].link.receive(&stale);
    table.reach(State::Lobby);
}

#[test]
fn the_longest_greeting_fits_a_packet() {
    let [mut host, _] = offers(u64::MAX);
    host.name = PlayerName::tidied(&"𝄞".repeat(99));
    let packet = Link::new(host, retrace::tetris::contest).next_packet().unwrap();
    assert!(packet.len() <= MOST_PACKET_BYTES, "{} bytes", packet.len());
}

#[test]
fn a_greeting_that_nobody_answers_times_out_with_advice() {
    let [host, _] = offers(0);
    let mut link = Link::new(host, retrace::tetris::contest);
    link.pass_time(Frames(PATIENCE.0 - 1));
    assert_eq!(link.state(), State::Greeting);
    link.pass_time(Frames(1));
    assert_eq!(link.state(), State::Stopped(Stop::NoGreeting));
    assert!(Stop::NoGreeting.to_string().contains("Check that"));
}

#[test]
fn play_starts_on_a_common_countdown_once_both_are_ready() {
    let mut table = Table::new(offers(0), idle(), RoughLine::delaying(0));
    table.reach(State::Lobby);
    table.sides[0].link.ready();
    wait(&mut table, 2 * PATIENCE.0);
    assert_eq!(table.states(), [State::Lobby; 2]);
    assert!(table.sides[1].link.is_other_ready());
    table.sides[1].link.ready();
    wait(&mut table, 10);
    for state in table.states() {
        assert!(matches!(state, State::Countdown { beat: 3, .. }), "{state:?}");
    }
    wait(&mut table, 200);
    let [host, guest] = frames_played(&table);
    assert!(host > 0);
    assert!(host.abs_diff(guest) <= 2, "{host} and {guest}");
}

#[test]
fn a_key_acts_in_its_own_frame_however_slow_the_line() {
    let mut table = Table::new(offers(0), idle(), RoughLine::delaying(25));
    table.start();
    for (player, side) in table.sides.iter_mut().enumerate() {
        let events = side.link.step(Buttons::tap(GameButton::Drop));
        assert!(events[player].landed, "player {player}");
    }
}

#[test]
fn the_replay_plays_as_the_match_did_with_all_its_rows() {
    let mut table = in_play();
    table.reach(State::Over);
    let recording = common_replay(&table);
    let mut playback = Playback::new(retrace::tetris::contest(recording.setup, recording.seed));
    let mut rises = 0;
    while let Some((_, events)) = playback.step(recording) {
        rises += events.iter().filter(|events| events.raised).count();
    }
    assert!(rises > 0, "no rows were sent");
    for side in &table.sides {
        for player in 0..2 {
            let shown = &side.link.contest().unwrap();
            assert_eq!(shown.tally(player), playback.contest.tally(player));
            assert_eq!(shown.games()[player].well, playback.contest.games()[player].well);
        }
    }
}

#[test]
fn both_obey_a_pause_for_as_long_as_it_lasts_and_either_ends_it() {
    let mut table = in_play();
    table.sides[0].link.pause();
    wait(&mut table, 15);
    let paused_at = frames_played(&table);
    wait(&mut table, 2 * PATIENCE.0);
    assert_eq!(table.states(), [false, true].map(|by_other| State::Paused { by_other }));
    assert_eq!(frames_played(&table), paused_at);
    table.sides[1].link.resume();
    table.reach(State::Playing);
}

#[test]
fn two_pauses_that_cross_are_one() {
    let mut table = in_play();
    table.sides[0].link.pause();
    table.sides[1].link.pause();
    wait(&mut table, 30);
    table.sides[0].link.resume();
    table.reach(State::Playing);
}

#[test]
fn a_rematch_needs_both_and_has_new_pieces() {
    let mut table = in_play();
    table.reach(State::Over);
    let first_seed = common_replay(&table).seed;
    table.sides[1].link.ready();
    wait(&mut table, 100);
    assert_eq!(table.states(), [State::Over; 2]);
    table.sides[0].link.ready();
    table.reach(State::Playing);
    table.reach(State::Over);
    assert_eq!(table.sides[0].replays.len(), 2);
    assert_ne!(common_replay(&table).seed, first_seed);
}

#[test]
fn whoever_leaves_both_keep_the_same_replay() {
    for leavers in [&[0][..], &[1], &[0, 1]] {
        let mut table = in_play();
        wait(&mut table, 303);
        for &leaver in leavers {
            table.sides[leaver].link.leave();
            wait(&mut table, 7);
        }
        close_both(&mut table);
        let cause = |side| if leavers.contains(&side) { Stop::Left } else { Stop::OtherLeft };
        assert_eq!(table.states(), [0, 1].map(|side| State::Stopped(cause(side))));
        assert!(common_replay(&table).length > Frames(280));
    }
}

#[test]
fn one_last_packet_from_a_closing_window_settles_the_replay() {
    let mut table = in_play();
    wait(&mut table, 303);
    table.sides[1].link.close();
    table.frame();
    table.sides[1].line.is_cut = true;
    close_both(&mut table);
    assert_eq!(table.states()[0], State::Stopped(Stop::OtherLeft));
    common_replay(&table);
}

#[test]
fn leaving_as_ones_own_well_finishes_keeps_the_whole_match() {
    let mut table = in_play();
    table.run_until(|table| table.sides[0].link.contest().unwrap().is_over());
    table.sides[0].link.leave();
    close_both(&mut table);
    common_replay(&table);
    assert!(table.sides[0].replays[0].contest.is_over());
}

#[test]
fn leaving_across_a_rematch_spoils_no_replay() {
    let mut table = in_play();
    table.reach(State::Over);
    table.sides[0].link.ready();
    table.sides[1].link.ready();
    table.sides[0].link.leave();
    close_both(&mut table);
    assert_eq!(table.states(), [Stop::Left, Stop::OtherLeft].map(State::Stopped));
    assert_eq!(table.sides.each_ref().map(|side| side.replays.len()), [1, 1]);
}

#[test]
fn wells_that_differ_stop_the_match_within_two_seconds_and_keep_both_replays() {
    fn other_pieces(setup: Setup, seed: Seed) -> Contest {
        retrace::tetris::contest(setup, Seed(!seed.0))
    }
    let [host, guest] = brisk_offers(0);
    let mut table = Table::new([host, guest.clone()], rivals(), RoughLine::delaying(10));
    table.sides[1].link = Link::new(guest, other_pieces);
    table.start();
    wait(&mut table, 140);
    assert_eq!(table.states(), [State::Stopped(Stop::Difference); 2]);
    close_both(&mut table);
    assert!(common_replay(&table).length >= Frames(70));
}

#[test]
fn a_script_runs_flat_out_with_no_clock_and_sees_the_other_well_the_delay_behind() {
    let mut offers = brisk_offers(0);
    for offer in &mut offers {
        offer.is_scripted = true;
    }
    let mut table = Table::new(offers, idle(), RoughLine::delaying(0));
    table.start();
    let mut links = table.sides.map(|side| side.link);
    for _ in 0..1000 {
        for (own, other) in [(0, 1), (1, 0)] {
            while links[own].state() == State::Playing && !links[own].is_held_up() {
                links[own].step(Buttons::NONE);
                let Some(Contest::Match(shown)) = links[own].contest() else { panic!("no match") };
                if !shown.has_finished(own) {
                    let lagging = shown.frames_run(own).0.saturating_sub(70);
                    assert_eq!(shown.frames_run(other).0, lagging);
                }
            }
            while let Some(packet) = links[own].next_packet() {
                links[other].receive(&packet);
            }
        }
    }
    assert_eq!(links.each_ref().map(Link::state), [State::Over; 2]);
}

#[test]
fn the_other_side_catches_up_with_one_that_has_stopped_stepping() {
    let mut table = Table::new(offers(0), idle(), RoughLine::delaying(0));
    table.start();
    let played = frames_played(&table);
    let [mut host, mut guest] = table.sides.map(|side| side.link);
    for (link, played) in [&mut host, &mut guest].into_iter().zip(played) {
        for _ in played..23 {
            link.step(Buttons::NONE);
        }
    }
    assert!(!host.has_other_caught_up());
    for _ in 0..70 {
        host.pass_time(Frames(1));
        guest.pass_time(Frames(1));
        guest.receive(&host.next_packet().unwrap_or_default());
        host.receive(&guest.next_packet().unwrap_or_default());
    }
    assert!(host.has_other_caught_up());
}

#[test]
fn no_number_wraps_in_a_long_match() {
    // Two who do the same lose every round together, so the match never ends.
    let mut table = Table::new(offers(0), idle(), RoughLine::delaying(0));
    table.start();
    let past_16_bits = 66_000;
    for _ in 0..past_16_bits / 20 {
        for _ in 0..10 {
            table.sides[0].link.pause();
            table.sides[0].link.resume();
        }
        wait(&mut table, 2);
    }
    table.run_until(|table| table.sides[0].frames_played > past_16_bits + 100);
    table.sides[0].link.leave();
    close_both(&mut table);
    assert_eq!(table.states(), [Stop::Left, Stop::OtherLeft].map(State::Stopped));
    assert!(common_replay(&table).length > Frames(past_16_bits));
}

#[test]
fn a_recording_that_is_full_can_still_be_stored() {
    let setup = Setup { rule_set: RuleSet::Modern, ..Setup::new(Mode::Match, Clearing::Explode) };
    let mut recording = Recording::new(setup, Seed(0));
    let buttons = [every_button(); 2];
    while !recording.is_full() {
        recording.push(buttons);
    }
    assert!(file_of(&recording).len() > 8_000_000);
}

#[test]
#[ignore = "it plays for over two hours of the game's time"]
fn a_match_that_fills_its_replay_stops_alike_on_both_sides() {
    let mut offers = offers(0);
    offers[0].setup.rule_set = RuleSet::Modern;
    let hands: [Hands; 2] = [Box::new(|_| every_button()), Box::new(|_| every_button())];
    let mut table = Table::new(offers, hands, RoughLine::delaying(0));
    table.start();
    wait(&mut table, 620_000);
    assert_eq!(table.states(), [State::Stopped(Stop::TooLong); 2]);
    assert!(common_replay(&table).is_full());
}
