//! FunAdv's own rules, in the waterworks.

use super::{Explorer, WATERWORKS};

/// From the first question to the gate, with the lit lamp.
const AS_A_VISITOR: &str = "no|no|in|get lamp|on|out";
const AS_A_WIZARD: &str = "yes|orcs are scum|no|wazu";
/// From the gate down the river, to the valve hall with the ring.
const FOR_THE_RING: &str = "s|swim|swim|swim|e|swim|swim|swim|look|get ring|u";
/// From the valve hall and back, putting on the mail.
const FOR_THE_MAIL: &str = "e|wear mail|w";

fn visitor() -> Explorer {
    let mut player = Explorer::new(WATERWORKS);
    player.types(AS_A_VISITOR);
    player
}

fn wizard() -> Explorer {
    let mut player = Explorer::new(WATERWORKS);
    player.types(AS_A_WIZARD).is_told("Welcome, wizard");
    player
}

#[test]
fn a_wrong_or_a_decoy_password_makes_no_wizard() {
    Explorer::new(WATERWORKS).types("yes|please").is_told("No wizard would have said that");
    let mut player = Explorer::new(WATERWORKS);
    player.types("yes|dwarves|no|wazu").is_told("Making it plural");
    player.types("no|goto 93").is_told("GOTO is not a word");
    player.types("say question").types(AS_A_WIZARD).is_told("Making it plural");
}

#[test]
fn the_first_bad_answer_is_passed_over_in_silence() {
    let mut player = visitor();
    assert_eq!(player.types("quit|perhaps").reply, "");
    player.types("perhaps").is_told("That needs a YES or a NO");
}

#[test]
fn a_wizard_goes_anywhere_fetches_anything_and_has_no_rank() {
    let mut player = wizard();
    player.types("goto 93").is_told("settling pond");
    player.types("goto chair|say where").is_told("This is room 144");
    player.types("goto 200").is_told("200 is not a word");
    player.types("get coal|inventory").is_told("Coal");
    player.types("find dwarf").is_told("rooms 24, 31, 42, 50, 53, 65 and 113");
    player.types("quit|yes").is_not_told("You rate").finds_the_game_over();
}

#[test]
fn the_nugget_drowns_a_swimmer_but_a_wizard_lives() {
    let mut player = wizard();
    player.types("in|out|s|get nugget|swim").is_told("to the bottom").is_told("waterproof");
}

#[test]
fn nothing_can_be_handled_in_the_dark() {
    visitor().types("d|off|drop lamp").is_told("There is no LAMP in sight");
}

#[test]
fn the_river_carries_a_swimmer_to_the_ring() {
    let mut player = visitor();
    player.types("s|enter river").is_told("RIVER is not a word");
    player
        .types("swim")
        .is_told("halfway down")
        .types("swim|swim|e|swim|swim")
        .is_told("settling pond");
    player.types("swim").is_told("Your toe finds a ring");
}

#[test]
fn the_switch_kills_without_the_ring_and_lights_the_cave_with_it() {
    visitor().types("d|in|switch").is_told("throws you across the room");
    let mut player = visitor();
    player.types(FOR_THE_RING).types("wear ring|in|switch").is_told("Arc lamps blaze");
    player.types("drop lamp|out").is_told("valve hall");
    player.types("in|switch|out").is_told("too dark to see");
}

#[test]
fn the_wizards_things_cannot_be_taken_and_his_chair_costs_every_life() {
    let mut player = visitor();
    player.types("sit").is_told("rest on the floor");
    player.types("d|in|get book").is_told("belongs to the chief engineer");
    player.types("read").is_told("the level is normal");
    let score_before = player.status().score;
    player.types("sit").is_told("past all counting");
    assert_eq!(player.status().score, score_before - 110);
}

#[test]
fn a_player_who_dies_deep_wakes_nearby_until_the_tenth_death() {
    let mut player = visitor();
    player.types("d|e|w|in|switch|yes").is_told("tasting room");
    for _ in 2..10 {
        player.types("get lamp|w|in|switch").is_told("Dead once more").types("yes");
    }
    player.types("get lamp|w|in|switch").is_told("Your final score").finds_the_game_over();
}

#[test]
fn the_boat_goes_with_the_player() {
    let mut player = visitor();
    player.types("d|s|s").is_told("far quay").is_told("A punt is moored");
    player.types("n").is_told("near quay").is_told("A punt is moored");
}

#[test]
fn a_slack_rope_breaks_in_the_end_and_a_charmed_one_never() {
    let mut careless = visitor();
    careless.types("d|n");
    let mut ways = ["n", "s"].into_iter().cycle().take(20);
    let fell = ways.any(|way| careless.types(way).reply.contains("filter sand"));
    assert!(fell, "the slack rope held twenty times");

    let mut careful = visitor();
    careful.types("in|get rod|out|d|n|wave rod").is_told("stiff as a pipe");
    for _ in 0..10 {
        careful.types("n").is_told("far gantry").types("s").is_told("near gantry");
    }
}

#[test]
fn what_falls_into_the_fissure_or_is_dropped_on_a_slope_ends_up_at_the_foot() {
    let mut player = visitor();
    player.types("in|get rod|get food|out|d|s|wave rod").is_told("slips into the gap");
    player.types("n|d|drop food|d").is_told("A sandwich curls").is_told("A sounding rod");
}

#[test]
fn a_loose_mongoose_runs_about_until_it_is_trapped() {
    let mut player = visitor();
    player.types("in|get sack|open sack").is_told("The mongoose streaks off");
    player.types("out|w").repeats_until("wait", "The box trap is shut");
    player.types("get mongoose|look").is_told("A box trap stands open");
    player.types("inventory").is_told("Mongoose");
}

#[test]
fn a_drink_fills_the_bladder_which_gives_three_warnings() {
    let mut player = visitor();
    player.types("in|drink").is_told("You drain the jar");
    player.types("drink bottle").is_told("not hold another drop");
    assert_eq!(player.repeats_until("wait", "hard to ignore"), 24, "turns to the first warning");
    assert_eq!(player.repeats_until("wait", "Too late"), 3, "turns to the accident");
    player.types("relieve").is_told("There is no need");
}

#[test]
fn the_potion_may_strengthen_or_make_the_player_drop_everything() {
    let mut player = visitor();
    player.types("d|e").repeats_until("drink potion", "Your arms swell");
    player.repeats_until("drink potion", "turn to string");
    player.types("look").is_told("A torch shines here");
}

#[test]
fn the_second_knife_kills_a_player_without_armour() {
    let mut player = visitor();
    player.types("d|w").repeats_until("wait", "You have died");
}

#[test]
fn mail_stops_knives_and_coal_does_what_the_axe_cannot() {
    let mut player = visitor();
    player
        .types("w|get coal|e|d")
        .types(FOR_THE_MAIL)
        .types("inventory")
        .is_told("wearing the mail");
    player.types("w").repeats_until("wait", "lobs a hatchet");
    for _ in 0..30 {
        player.types("wait").is_not_told("You have died");
    }
    player.repeats_until("get axe|throw axe", "sways aside");
    player.repeats_until("wait|feed dwarf", "takes the coal home");
}

#[test]
fn the_cave_starts_to_close_forty_turns_after_the_last_treasure() {
    let mut player = visitor();
    player.types(FOR_THE_RING).types("e|w|s|s").is_told("A gold nugget");
    assert_eq!(player.repeats_until("wait", "A bell rings"), 40);
    player.types("n|n|u").is_told("The sluices are down");
    player.repeats_until("wait", "flushed into the stores");
}
