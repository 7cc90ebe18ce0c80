//! What `dat check` says of a game's slips, and where its limits lie.

use std::fmt::Write;

use super::{WORLD, faults_of, game_with};
use crate::support::assert_contains;

#[test]
fn a_sound_game_has_no_fault() {
    assert_eq!(faults_of(WORLD), [""; 0]);
}

#[test]
fn a_name_is_the_same_however_its_accents_were_typed() {
    let lines = "thing muñeca in porch; describe \"Una.\"; on take mun\u{303}eca; if dark; look";
    assert_eq!(faults_of(&game_with(lines)), [""; 0]);
}

#[test]
fn a_game_that_lacks_its_first_line_is_told_so() {
    let (_, without_first_line) = WORLD.split_once('\n').unwrap();
    assert_contains(&faults_of(without_first_line).join("\n"), "game my-game");
}

#[test]
fn a_slip_is_an_error_on_its_own_line() {
    let cases = [
        ("thing lamp", "taken already"),
        ("thing cup on lamp", "a line `supporter`"),
        ("thing cup in lamp", "room or container"),
        ("door gate between porch porch", "must differ"),
        ("room hall \"Hall\"; exit up to porch through lamp", "is no door"),
        (
            "door gate between porch garden; room hall \"H\"; exit up to porch through gate",
            "two other",
        ),
        ("describe \"Again.\"", "never be used"),
        ("greeting \"Hello.\"", "is for a `person`"),
        ("holds 2", "`container` or `supporter`"),
        ("exit up to garden", "under a thing"),
        ("flag n; say \"Stray.\"", "under `flag`"),
        ("flag score", "cannot name a flag"),
        ("rank 9 \"A\"; rank 3 \"B\"", "in the order"),
        ("lies \"{if dark}Dark.\"", "lacks an {end}"),
        ("lies \"A {else} B\"", "belongs to no {if}"),
        ("lies \"A { B\"", "write {{ for a brace"),
        ("on sing; say \"La.\" if dark", "a line of its own"),
        ("on sing; if dark; say \"La.\"; end", "needs no `end`"),
        ("on sing; if (dark or dark", "expected \")\""),
        ("container; on sing; put lamp in lamp", "cannot hold itself"),
        ("scenery sky in everywhere; on sing; give sky", "not scenery"),
        ("reply no-such-reply \"No.\"", "built-in reply"),
        ("include \"../other.txt\"", "plain name"),
        ("include \"absent.txt\"", "no file \"absent.txt\""),
    ];
    for (lines, cause) in cases {
        let game = game_with(lines);
        let faults = faults_of(&game);
        let on_last_line = format!("error: line {}: ", game.lines().count());
        let is_reported =
            faults.iter().any(|fault| fault.starts_with(&on_last_line) && fault.contains(cause));
        assert!(is_reported, "{lines}: no {cause:?} in {faults:?}");
    }
}

#[test]
fn a_thing_that_contradicts_itself_is_refused() {
    let cases = [
        ("thing a in b; container; thing b in a; container", "inside itself"),
        ("thing box; container shut; switchable", "both open and switch"),
        ("thing box; states open shut; locked", "starts in the first"),
        ("scenery box in everywhere; container", "never changes"),
    ];
    for (lines, cause) in cases {
        assert_contains(&faults_of(&game_with(lines)).join("\n"), cause);
    }
}

#[test]
fn a_misspelt_name_gets_the_one_that_was_meant() {
    let cases = [
        ("on exmaine lamp", "examine"),
        ("on take lmap", "lamp"),
        ("on sing; go gardn", "garden"),
        ("flag rung; on sing; if runf", "rung"),
        ("timer fuse; on sing; start fuze 2", "fuse"),
        ("states dry filled; on sing; make lamp fillde", "filled"),
        ("room hall \"Hall\"; exit nroth to porch", "north"),
        ("flag tide; on sing; say \"{tdie}\"", "tide"),
        ("descrbe \"A lamp.\"", "describe"),
        ("thnig cup", "thing"),
        ("on sing; sya \"La.\"", "say"),
    ];
    for (lines, meant) in cases {
        let faults = faults_of(&game_with(lines)).join("\n");
        assert_contains(&faults, &format!("did you mean \"{meant}\"?"));
    }
}

#[test]
fn what_is_never_used_gets_a_warning() {
    let cases = [
        ("thing cup; describe \"A cup.\"", "thing cup is never placed"),
        ("thing cup in porch", "thing cup is never described"),
        ("timer fuse", "timer fuse is never started"),
        ("flag rung", "flag rung is never set"),
        ("scene view; fill 000000", "scene view is never shown"),
        ("room hall \"Hall\"; describe \"A hall.\"", "room hall cannot be reached"),
        ("on sing; go hall; room hall \"Hall\"", "room hall is never described"),
        ("locked", "thing lamp is never unlocked"),
        ("states dry lit; lies \"Dry.\" if lamp is dry", "has no text for its state lit"),
    ];
    for (lines, cause) in cases {
        let faults = faults_of(&game_with(lines));
        assert_eq!(faults.len(), 1, "{lines}: {faults:?}");
        assert!(faults[0].starts_with("warning: line "), "{lines}: {faults:?}");
        assert_contains(&faults[0], cause);
    }
}

#[test]
fn section_20_gets_the_same_warnings_and_suggestions() {
    let game = include_str!("../../samples/locked-out/GAME.DAT");
    let cases = [
        ("  give key", "  look", "object key is never placed"),
        ("on start", "timer rain\non start", "timer rain is never started"),
        ("states shut open", "states shut open broken", "has no text for its state broken"),
        ("give key", "give kye", "did you mean \"key\"?"),
    ];
    for (old, new, cause) in cases {
        assert_contains(&faults_of(&game.replace(old, new)).join("\n"), cause);
    }
}

type GameOfSize<'a> = &'a dyn Fn(usize) -> String;

fn repeated(count: usize, lines: impl Fn(usize) -> String) -> String {
    let mut game = WORLD.to_owned();
    for number in 0..count {
        writeln!(game, "{}", lines(number)).unwrap();
    }
    game
}

#[test]
fn a_game_may_reach_each_limit_and_is_refused_past_it() {
    let rooms = |count| repeated(count, |number| format!("room r{number} \"R\""));
    let things = |count| repeated(count, |number| format!("thing t{number} in porch"));
    let brackets =
        |depth| game_with(&format!("on sing; if {}dark{}", "(".repeat(depth), ")".repeat(depth)));
    let braces = |depth| {
        game_with(&format!("lies \"{}{}\"", "{if dark}".repeat(depth), "{end}".repeat(depth)))
    };
    let states = |count| repeated(count, |number| format!("states s{number}"));
    let cases: [(GameOfSize<'_>, usize, &str); 5] = [
        (&states, 32, "32 states at most"),
        (&rooms, 298, "300 rooms at most"),
        (&things, 4999, "5000 things"),
        (&brackets, 16, "16 deep at most"),
        (&braces, 8, "8 deep at most"),
    ];
    for (game, most, cause) in cases {
        let at_limit = faults_of(&game(most));
        let error = at_limit.iter().find(|fault| fault.starts_with("error"));
        assert_eq!(error, None, "below the limit of {cause}");
        assert_contains(&faults_of(&game(most + 1)).join("\n"), cause);
    }
}
