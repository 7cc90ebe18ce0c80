//! Colossal Cave's rules, in the salt mine.

use retrace::adventure::engine::Awaits;

use super::{Explorer, SALT_MINE};

/// From the first question to the stable, with the keys, the food, the bottle and the lit lamp.
const TO_THE_STABLE: &str = "no|in|get lamp|get keys|get food|get bottle|out|s|open grate|d|on|w";
/// From the stable to the junction, having driven off the snake.
const PAST_THE_SNAKE: &str = "get cage|get bird|d|n|drop bird|drop cage|s";
/// From the stable to the junction, with the eggs from beyond the fissure.
const FOR_THE_EGGS: &str = "get rod|d|w|wave rod|drop rod|w|get eggs|e|e";
/// From the junction, with the eggs, to the far end of the bridge, with the bear.
const FOR_THE_BEAR: &str = "s|throw eggs|s|s|feed bear|open chain|get bear|n";

fn at_the_pithead() -> Explorer {
    let mut player = Explorer::new(SALT_MINE);
    player.types("no");
    player
}

fn in_the_stable() -> Explorer {
    let mut player = Explorer::new(SALT_MINE);
    player.types(TO_THE_STABLE);
    player
}

fn in_the_canteen() -> Explorer {
    let mut player = in_the_stable();
    player.types(PAST_THE_SNAKE).types("n|get coins|n");
    player
}

/// In the first gallery, with the axe that the first dwarf threw.
fn among_the_dwarves() -> Explorer {
    let mut player = in_the_stable();
    player.types("d|e").repeats_until("wait", "flings a hatchet");
    player.types("get axe");
    player
}

/// From the stable to the junction, having seen every treasure but the chest, and carrying none.
const ROUND_THE_TREASURES: &str = "get cage|get bird|get rod|d|w|wave rod|drop rod|w|get eggs|e|e|\
    n|drop bird|drop cage|s|s|throw eggs|s|s|feed bear|open chain|get bear|n|n|drop bear|n|n|d|u|\
    n|n|e|get trident|open clam|drop trident|d|u|w|\
    n|drop keys|drop bottle|drop lamp|e|w|get lamp|s|s|s";

/// At the junction, on the turn that the last treasure has been seen and left behind.
fn having_seen_every_treasure() -> Explorer {
    let mut player = in_the_stable();
    player
        .types(ROUND_THE_TREASURES)
        .types("in")
        .repeats_until("wait", "scuttles off with a chest");
    player.types("e").is_told("A sea chest").types("w|out");
    player
}

fn in_the_repository() -> Explorer {
    let mut player = having_seen_every_treasure();
    player.repeats_until("wait", "swept up with the props");
    player
}

#[test]
fn the_grate_needs_the_keys() {
    let mut player = at_the_pithead();
    player.types("s|d").is_told("The grate is in the way");
    player.types("open grate").is_told("You lack the key");
    player.types("n|in|get keys|out|grate|open").is_told("The padlock falls open");
    player.types("d").is_told("foot of the shaft");
}

#[test]
fn a_verb_and_its_object_may_come_on_separate_lines_in_either_order() {
    let mut player = at_the_pithead();
    player.types("in|get").is_told("What would you like to GET?");
    player.types("lamp|keys").is_told("KEYS? Tell me what to do");
    player.types("get|inventory").is_told("Foreman's keys\nPit lamp");
}

#[test]
fn a_player_who_lingers_at_the_grate_is_sold_a_hint() {
    let mut player = at_the_pithead();
    player.types("s").repeats_until("wait", "Is the padlock troubling you?");
    let score_before = player.status().score;
    player.types("yes").is_told("a price of 2 points").types("yes").is_told("keys in offices");
    assert_eq!(player.status().score, score_before - 2);
}

#[test]
fn walking_in_the_dark_ends_in_a_fall() {
    let mut player = in_the_stable();
    player.types("off").is_told("cannot see your own hand");
    player.repeats_until("wait", "unfenced winze");
}

#[test]
fn the_dead_wake_in_the_building_until_the_obituaries_run_out() {
    let mut player = in_the_stable();
    player.types("d|w|d").is_told("Shall the doctor try?");
    player.types("yes").is_told("pay office");
    player.types("out").is_told("A pit lamp stands here, unlit");
    player.types("get lamp|on|s|d|w|d|w").is_told("The foreman's keys hang here");
    player.types("d|yes").is_told("He will not come twice").finds_the_game_over();
}

#[test]
fn the_bird_fears_the_rod_needs_the_cage_and_routs_the_snake() {
    let mut player = in_the_stable();
    player.types("get bird").is_told("nothing to keep a canary in");
    player.types("get cage|get rod|get bird").is_told("shies from the rod");
    player.types("drop rod|get bird|d|n|n").is_told("The adder hisses you back");
    player.types("drop bird").is_told("leaves in disgust").types("n").is_told("canteen");
}

#[test]
fn the_rod_bridges_the_fissure_and_the_nugget_hides_the_steps() {
    let mut player = in_the_stable();
    player.types("get rod|d").is_told("Steps go up").types("w|w").is_told("too wide");
    player.types("wave rod|w|get nugget|e|wave rod").is_told("The plank dissolves");
    player.types("e").is_not_told("Steps");
}

#[test]
fn the_chant_recalls_the_eggs_only_if_it_is_unbroken() {
    let mut player = in_the_stable();
    player.types(FOR_THE_EGGS).types("heave|hoist").is_told("lost the rhythm");
    player.types("heave|haul|look|hoist").is_told("No effect");
    player.types("heave|haul|hoist|home").is_told("The eggs slip away");
    player.types("w|w").is_told("Jade eggs sit in a nest");
}

#[test]
fn a_yes_to_the_challenge_kills_the_dragon_and_frees_the_rug() {
    let mut player = in_the_stable();
    player.types("d|d|get rug").is_told("It will not shift");
    player.types("kill dragon").is_told("Unarmed?").types("yes").is_told("the dragon crumbles");
    player.types("get rug|inventory").is_told("Rug");
}

#[test]
fn water_grows_the_plant_and_oil_frees_the_door() {
    let mut player = in_the_canteen();
    player.types("w|water plant").is_told("The leek is waist high");
    player.types("e|e|fill bottle").is_told("You scoop up oil");
    player.types("oil door|look").is_told("swings freely");
}

#[test]
fn the_vase_breaks_unless_it_lands_on_the_pillow() {
    let mut player = in_the_canteen();
    player.types("get vase|w|get pillow|e|drop pillow|drop vase").is_told("sinks into the pillow");
    player.types("get vase|e|drop vase").is_told("bursts on the floor");
    player.types("get vase").is_told("It will not shift");
}

#[test]
fn the_trident_opens_the_clam() {
    let mut player = in_the_canteen();
    player.types("e|open clam").is_told("You need a lever");
    player.types("get trident|open clam|d").is_told("A pearl has come to rest");
}

#[test]
fn only_the_emerald_goes_through_the_tight_tunnel() {
    let mut player = in_the_canteen();
    player.types("n|e").is_told("jams in the slot");
    player
        .types("drop keys|drop food|drop bottle|drop coins|drop lamp|e|get emerald|w")
        .is_told("cubby");
}

#[test]
fn the_troll_takes_one_treasure_for_one_crossing() {
    let mut player = in_the_stable();
    player.types(FOR_THE_EGGS).types("s|s").is_told("The troll taps his cap");
    player.types("throw eggs").is_told("pockets it").types("s").is_told("south side");
    player.types("n").is_told("climbs back onto the trestle").is_told("south side");
}

#[test]
fn the_troll_wants_another_toll_if_the_chant_takes_back_his_eggs() {
    let mut player = in_the_stable();
    player.types(FOR_THE_EGGS).types("s|throw eggs|heave|haul|hoist|home|s");
    player.is_told("climbs back onto the trestle");
}

#[test]
fn the_bear_routs_the_troll_but_breaks_the_bridge() {
    let mut player = in_the_stable();
    player.types(FOR_THE_EGGS).types(FOR_THE_BEAR).is_told("The bear pads after you");
    player.types("n|drop bear").is_told("resigns");
    player.types("get bear|n").is_told("not built for bears").is_told("That was fatal");
}

#[test]
fn the_dwarves_first_volley_misses_and_a_later_one_kills() {
    let mut player = among_the_dwarves();
    player.repeats_until("wait", "knives come flying");
    player.is_told("They all go wide");
    player.types("get knife").is_told("Their knives are salt");
    player.repeats_until("wait", "That was fatal");
}

#[test]
fn a_dwarf_bars_the_way_that_he_came_by() {
    let mut player = among_the_dwarves();
    player.repeats_until("wait", "dwarves are in here");
    player.types("s").is_told("plants himself in your path").is_told("first gallery");
}

#[test]
fn the_axe_kills_a_dwarf() {
    let mut player = among_the_dwarves();
    player.repeats_until("wait", "dwarves are in here");
    player.repeats_until("get axe|throw axe", "turns to salt");
}

#[test]
fn the_pirate_takes_carried_treasure_to_his_chest() {
    let mut player = in_the_stable();
    player.types(FOR_THE_EGGS).types("in|e").is_not_told("sea chest");
    player.types("w").repeats_until("wait", "relieves you of your valuables");
    player.types("inventory").is_not_told("Jade eggs");
    player.types("e").is_told("A sea chest").is_told("Jade eggs");
}

#[test]
fn the_lamp_dims_dies_and_ends_the_game_above_ground() {
    let mut player = at_the_pithead();
    player.types("in|get lamp|on");
    assert_eq!(player.repeats_until("wait", "turning yellow"), 300, "turns until it dims");
    assert_eq!(player.repeats_until("wait", "The lamp is spent"), 30, "turns until it dies");
    player.types("wait").is_told("you call it a day").finds_the_game_over();
}

#[test]
fn batteries_bought_with_the_coins_renew_a_dim_lamp() {
    let mut player = in_the_canteen();
    player.types("drop coins").is_told("New batteries drop");
    player.repeats_until("wait", "You fit the new batteries");
    player.is_told("Flat batteries");
}

#[test]
fn the_cave_starts_to_close_thirty_turns_after_the_last_treasure_and_closes_after_fifty_more() {
    let mut player = having_seen_every_treasure();
    let turns_on_the_way_back = 2;
    assert_eq!(turns_on_the_way_back + player.repeats_until("wait", "A hooter sounds"), 30);
    assert_eq!(player.repeats_until("wait", "swept up with the props"), 50);
    player.types("inventory").is_told("Your hands are empty");
}

#[test]
fn trying_to_leave_the_closing_cave_leaves_fifteen_turns() {
    let mut player = having_seen_every_treasure();
    player.repeats_until("wait", "A hooter sounds");
    player.types("e|e|e|xyzzy").is_told("its last trip");
    assert_eq!(player.repeats_until("wait", "swept up with the props"), 15);
}

#[test]
fn there_is_no_second_life_once_the_cave_is_closing() {
    let mut player = having_seen_every_treasure();
    player.repeats_until("wait", "A hooter sounds");
    player.types("w|d").is_told("The doctor has gone home").finds_the_game_over();
}

#[test]
fn the_ending_and_its_points_depend_on_where_the_powder_and_the_player_are() {
    let endings = [
        ("s|get rod|n|drop rod|s|blast", "stroll into the sun", 45),
        ("s|get rod|drop rod|n|blast", "brine pours in", 30),
        ("s|get rod|blast", "You go up with the powder", 25),
        ("wake dwarf", "wake in a temper", 10),
    ];
    // 20 for seeing ten treasures, 20 for two lives, 25 for going deep, 25 for the closing, 4 for
    // not giving up, and 2 for nothing.
    let points_without_ending = 96;
    for (commands, text, points) in endings {
        let mut player = in_the_repository();
        player.types(commands).is_told(text).is_told("You rate as a hewer").finds_the_game_over();
        assert_eq!(player.status().score, points_without_ending + points, "after {commands}");
    }
}

#[test]
fn the_oysters_clue_costs_points() {
    let mut player = in_the_repository();
    let score_before = player.status().score;
    player.types("get oyster").is_told("scratched on the shell");
    player.types("read|yes").is_told("stand well back");
    assert_eq!(player.status().score, score_before - 10);
}

#[test]
fn a_suspended_game_says_so_and_wakes_at_a_recap() {
    let mut player = at_the_pithead();
    assert_eq!(player.types("suspend|yes").status().awaits, Awaits::Suspended);
    player.game.recap();
    assert_eq!(player.status().awaits, Awaits::Command);
}
