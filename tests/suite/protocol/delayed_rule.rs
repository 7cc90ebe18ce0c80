//! The rule by which rows and losses reach the other well a fixed number of frames later.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{
    AttackDelay, Buttons, Cell, Contest, Events, GameButton, Match, Position, RuleSet,
};
use retrace::blocks::{Linked, Mode, Setup};
use retrace::settings::Seed;

use super::rivals;
use super::simulation::Chance;
use crate::support::seeded;

const DELAY: u8 = 35;
const FRAMES_BETWEEN_ROUNDS: u64 = 175;
const NONE: Buttons = Buttons::NONE;

fn linked_match(mut setup: Setup, delay: u8, seed: u64) -> Match {
    setup.linked = Some(Linked { delay: AttackDelay(delay), guest: setup.handling(0) });
    let Contest::Match(the_match) = retrace::tetris::contest(setup, Seed(seed)) else {
        panic!("it is no match")
    };
    the_match
}

fn plain_match() -> Match {
    linked_match(Setup::new(Mode::Match, Clearing::Explode), DELAY, 0)
}

/// Each player drops every piece where it enters, from their frame in `starts` on. Returns the frame
/// in which each topped out, and the first events that announce anything.
fn drop_until_decided(the_match: &mut Match, starts: [u64; 2]) -> ([Option<u64>; 2], [Events; 2]) {
    let mut topped_out = [None; 2];
    loop {
        let frame = the_match.frames_run(0).0 + 1;
        let drop = Buttons::tap(GameButton::Drop);
        let events = the_match.step(starts.map(|start| if frame >= start { drop } else { NONE }));
        if events.iter().any(|events| events.won || events.lost) {
            return (topped_out, events);
        }
        assert_eq!(the_match.wins, [0, 0], "a win came with no word of it");
        for (topped_out, game) in topped_out.iter_mut().zip(&the_match.games) {
            if game.is_over() {
                topped_out.get_or_insert(frame);
            }
        }
    }
}

#[test]
fn a_well_waits_once_it_is_the_delay_ahead() {
    let mut the_match = plain_match();
    for _ in 0..DELAY {
        assert!(the_match.may_step(0));
        the_match.step_well(0, NONE);
    }
    assert!(!the_match.may_step(0));
    the_match.step_well(1, NONE);
    assert!(the_match.may_step(0));
}

#[test]
fn rows_arrive_exactly_the_delay_after_the_landing() {
    let mut the_match = plain_match();
    let game = &mut the_match.games[0];
    // Two full rows are cleared by the next landing, wherever that is.
    for row in [18, 19] {
        for column in 0..game.well.columns() {
            game.well.set(Position { column, row }, Some(Cell::Obstacle));
        }
    }
    assert_eq!(the_match.step([Buttons::tap(GameButton::Drop), NONE])[0].lines, 2);
    for _ in 0..DELAY {
        assert_eq!(the_match.games[1].incoming, 0);
        the_match.step([NONE; 2]);
    }
    assert_eq!(the_match.games[1].incoming, 1);
    assert_eq!(the_match.games[0].incoming, 0);
}

#[test]
fn a_player_who_tops_out_second_still_wins_and_nothing_is_announced_early() {
    let mut the_match = plain_match();
    let (topped_out, events) = drop_until_decided(&mut the_match, [1, 11]);
    let [first, second] = topped_out.map(Option::unwrap);
    assert_eq!(second, first + 10);
    assert_eq!(the_match.frames_run(0).0, first + u64::from(DELAY));
    assert_eq!(events.map(|events| events.lost), [true, false]);
    assert_eq!(events.map(|events| events.won), [false, true]);
    assert_eq!(the_match.wins, [0, 1]);

    while the_match.round == 1 {
        the_match.step([NONE; 2]);
    }
    assert_eq!(the_match.frames_run(0).0, first + FRAMES_BETWEEN_ROUNDS);
    for _ in 0..2 * DELAY {
        the_match.step([NONE; 2]);
    }
    assert_eq!(the_match.wins, [0, 1], "the later loss was counted");
}

#[test]
fn nobody_wins_a_round_that_both_lose_in_one_frame() {
    let mut the_match = plain_match();
    let (_, events) = drop_until_decided(&mut the_match, [1, 1]);
    assert_eq!(events.map(|events| events.lost), [true, true]);
    assert_eq!(the_match.wins, [0, 0]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn wells_stepped_in_any_order_equal_a_plain_replay(
        seed: u64,
        delay in prop_oneof![Just(1), Just(175), AttackDelay::LINKED],
        is_modern: bool,
    ) {
        let mut setup = Setup::new(Mode::Match, Clearing::Explode);
        setup.rule_set = if is_modern { RuleSet::Modern } else { RuleSet::Classic };
        setup.level = 12;
        setup.heights = [4, 5];
        let mut plain = linked_match(setup, delay, seed);
        let mut shuffled = plain.clone();

        let mut hands = rivals();
        let mut tracks = [Vec::new(), Vec::new()];
        let mut chance = Chance::seed_from_u64(seed);
        while !shuffled.has_finished(0) || !shuffled.has_finished(1) {
            let player = chance.random_range(0..2);
            for _ in 0..chance.random_range(0..400) {
                if shuffled.may_step(player) && !shuffled.has_finished(player) {
                    let buttons = hands[player](&shuffled.games[player]);
                    shuffled.step_well(player, buttons);
                    tracks[player].push(buttons);
                }
            }
        }

        prop_assert_eq!(tracks[0].len(), tracks[1].len());
        for (&host, &guest) in tracks[0].iter().zip(&tracks[1]) {
            prop_assert_eq!(plain.winner(), None);
            plain.step([host, guest]);
        }
        prop_assert!(plain == shuffled, "the matches differ");
    }
}
