//! What a game written by names does with no rules of its own: things, doors, people and places.

use crate::support::{Scratch, converse, last_answer};

const GAME: &str = r#"
game manor "The Manor"
author "Nobody"
version "3"
begin hall
flag alarmed
verb spell

room hall "Hall"
  describe "A hall full of cobwebs. A song about a heron is framed on the wall."
  brief "The hall again."
  exit north to study through oak-door
  exit east to passage
  exit down to cellar through hatch
room study "Study"
  describe "Books."
  exit south to hall through oak-door
room passage "Passage"
  describe "Draughty."
  exit west to hall
  exit east to garden
room garden "Walled Garden"
  describe "Roses."
  exit west to passage
room cellar "Cellar"
  describe "Damp."
  dark
  exit up to hall through hatch

door oak-door between hall study
door hatch between hall cellar
  locked
  key iron-key
thing iron-key in box
thing brass-key carried
thing hat carried
  wearable
thing bun on table
  edible
thing torch in hall
  switchable
  light on
thing box in hall
  container shut
  holds 2
thing jar in hall
  container shut
  transparent
thing moth in jar
scenery table in hall
  supporter
scenery sofa in hall
  supporter
  enterable
thing coin in hall
  hidden
person cook in hall
  pronoun her
  greeting "Morning."
  topic heron "It fishes."
  topic vault "Never heard of it."
  topic garden "All roses."
  topic any "Could not say."
  shown hat "Very smart."
  refuses "Not my job."
subject heron
subject vault

on order cook open box
  say "She cannot shift it."
on spell heron
  say "Right."
on spell any
  say "Wrong."
on sing
  set alarmed
  say "A dog barks."
on entering passage
  if alarmed
  say "The dog is here."
"#;

/// Checks the answer to the last of each row's commands, which have bars between them.
#[track_caller]
fn check(table: &[(&str, &str)]) {
    let folder = Scratch::new();
    let game = folder.file("GAME.DAT", GAME);
    for (commands, wanted) in table {
        let answer = last_answer(&folder, &[&game], commands);
        assert!(answer.contains(wanted), "{commands}: wanted {wanted:?}, got {answer:?}");
    }
}

#[test]
fn containers_and_supporters_hold_things() {
    check(&[
        ("look", "On the table is a bun."),
        ("take iron key", "no such thing"),
        ("open box", "You open the box, and find an iron key."),
        ("put hat in box", "(first opening the box)"),
        ("put hat in box|put brass key in box", "The box has no room for the brass key."),
        ("take box|put box in box", "cannot hold itself"),
        ("open jar|put jar in box|put box in jar", "cannot hold itself"),
        ("put hat in bun", "no place to put the hat"),
        ("put hat on table|take all from table", "Hat: Taken. Bun: Taken."),
        ("take moth", "(first opening the jar) Taken."),
        ("take jar|i", "A jar, holding a moth"),
        ("put hat|on table", "You put the hat on the table."),
        ("put hat on table|undo|x table", "On the table is a bun."),
    ]);
}

#[test]
fn the_obvious_step_is_taken_and_a_refusal_names_its_reason() {
    check(&[
        ("north", "(first opening the oak door) Study"),
        ("down", "The hatch is locked."),
        ("open box|take iron key|down", "(first unlocking the hatch) You open the hatch."),
        ("unlock hatch", "nothing that fits"),
        ("unlock hatch with brass key", "The brass key does not fit the hatch."),
        ("open box|open hatch with iron key", "You unlock the hatch. You open the hatch."),
        ("open box|take iron key|unlock hatch", "(with the iron key) You unlock the hatch."),
        ("open door|unlock door", "The oak door is open already."),
        ("eat bun", "(first taking the bun) You eat the bun."),
        ("wear hat|drop hat", "(first taking off the hat) Dropped."),
        ("wear hat|remove hat", "You take off the hat."),
        ("remove torch", "Taken."),
        ("sit on sofa|east", "You get off the sofa. Passage"),
        ("sit on sofa|get up", "You get off the sofa."),
        ("open box|take torch|open hatch with iron key|d|turn torch on", "Cellar Damp."),
        ("x cobwebs", "only part of the scene"),
        ("e|x cook", "You do not see the cook here."),
    ]);
}

#[test]
fn all_and_the_pronouns_mean_what_a_player_would_expect() {
    check(&[
        ("take all|x coin|take coin", "Taken."),
        ("drop all except hat|i", "You have with you: A hat"),
        ("drop hat and brass key|take them", "Hat: Taken. Brass key: Taken."),
        ("x hat|talk to cook|show it to her", "Very smart."),
        ("open box|x key", "Which do you mean, the iron key or the brass key?"),
        ("open box|x key|iron|again", "the iron key"),
    ]);
}

#[test]
fn people_answer_and_list_only_what_the_player_has_met() {
    check(&[
        ("hello", "Morning."),
        ("ask about the walled garden", "All roses."),
        ("cook, what is a heron?", "It fishes."),
        ("ask cook|heron", "It fishes."),
        ("ask cook about zebras", "Could not say."),
        ("give hat", "(to the cook) Very smart."),
        ("tell cook to open the box", "She cannot shift it."),
        ("cook, go north", "Not my job."),
        ("topics", "You could ask the cook about the heron."),
        ("spell egret", "Wrong."),
    ]);
}

#[test]
fn go_to_follows_known_ways_and_stops_when_something_happens() {
    check(&[
        ("go to garden", "You do not know the way"),
        ("enter study", "Study Books."),
        ("e|e|go to hall", "(by way of Passage) Hall"),
        ("e|e|go to cook", "Hall"),
        ("e|e|w|w|sing|go to garden", "Passage Draughty. The dog is here."),
        ("e|e|go to hall|quit|yes", "after 4 turns"),
        ("e|look west", "leads to Hall"),
        ("e|w", "cobwebs"),
        ("brief|e|w", "The hall again."),
    ]);
}

#[test]
fn commands_about_the_game_are_answered_and_take_no_turn() {
    check(&[
        ("about", "The Manor, by Nobody. Version 3."),
        ("x trch|oops torch", "The torch is off."),
        ("about|verbose|topics|* a note. north|x trch|quit|yes", "after 0 turns"),
    ]);
}

#[test]
fn a_save_keeps_what_is_in_on_and_worn() {
    let folder = Scratch::new();
    let game = folder.file("GAME.DAT", GAME);
    let moves = "take moth|put jar in box|put iron key on table|wear hat|sit on sofa|brief|save";
    converse(&folder, &[&game], moves);
    let cases = [
        ("restore|look", "In the box is a jar. On the table are an iron key and a bun."),
        ("restore|i", "A hat (worn) A moth"),
        ("restore|stand", "You get off the sofa."),
        ("restore|e|w", "The hall again."),
    ];
    for (commands, wanted) in cases {
        let answer = last_answer(&folder, &[&game], commands);
        assert!(answer.contains(wanted), "{commands}: wanted {wanted:?}, got {answer:?}");
    }
}
