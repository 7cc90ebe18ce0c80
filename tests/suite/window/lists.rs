//! Play with no keyboard.

use super::hand::{DEVICES, Device, Hand};
use super::{FERRY, page};
use crate::support::{Player, Scratch, assert_contains};

#[test]
fn a_game_is_won_with_the_mouse_alone_and_with_a_two_button_pad_alone() {
    for device in DEVICES {
        let mut hand = Hand::new(Player::new(FERRY), device);
        hand.choose("N|take|coin|do it|S|E|ask|ferryman|coin");
        assert_contains(&page(&hand.player), "never walks");
        hand.choose("put|coin|in|tin|say|spell|w|a|x|back|t|e|r|do it");
        assert_eq!(hand.player.get("score"), 10, "{device:?}: {}", page(&hand.player));
        hand.choose("undo");
        assert_eq!(hand.player.get("score"), 0, "{device:?} could not undo the ending");
    }
}

#[test]
fn the_lists_name_no_answer_and_nothing_that_is_yet_to_be_seen() {
    let mut hand = Hand::new(Player::new(FERRY), Device::Mouse);
    let mut shown = hand.choose("E|say").labels();
    shown.extend(hand.choose("back|take").labels());
    assert_contains(&shown.join("|"), "ferryman");
    for secret in ["water", "coin"] {
        assert!(!shown.contains(&secret.to_owned()), "{secret} is in {shown:?}");
    }
}

#[test]
fn a_game_is_saved_restored_and_continued_from_the_lists() {
    for device in DEVICES {
        let folder = Scratch::new();
        let mut hand = Hand::new(Player::keeping(&folder, FERRY), device);
        hand.choose("N|save|2|S|restore|2");
        assert_eq!(hand.player.get("place"), "Hut", "{device:?}");
        let mut later = Hand::new(Player::keeping(&folder, FERRY), device);
        assert_eq!(later.choose("yes").player.get("place"), "Hut", "{device:?}");
    }
}

#[test]
fn hints_are_chosen_by_their_titles() {
    let mut player = Player::new("adventure");
    player.run("wait 1; click left");
    let mut hand = Hand::new(player, Device::Mouse);
    let title = hand.choose("hint").labels().remove(0);
    hand.choose(&title).choose(&title).labels();
    assert_contains(&page(&hand.player), &format!("{title}, 2 of"));
}

#[test]
fn the_second_button_takes_back_a_choice_then_closes_the_lists_then_opens_the_map() {
    let mut hand = Hand::new(Player::new(FERRY), Device::Pad);
    let player = &mut hand.choose("take").player;
    assert_eq!(player.get("input"), "take ");
    assert_eq!(player.pad("1").get("input"), "");
    assert!(player.pad("1").get("buttons").is_null(), "the lists stayed open");
    assert_eq!(player.pad("1").get("screen"), "map");
}

#[test]
fn the_lists_give_way_to_a_new_picture_and_to_typing() {
    let mut hand = Hand::new(Player::new(FERRY), Device::Mouse);
    assert!(hand.choose("look").player.get("buttons").is_array(), "they closed for nothing");
    assert!(hand.choose("N").player.get("buttons").is_null(), "they hide the new picture");
    hand.choose("take").player.run("type coin");
    assert_eq!(hand.player.get("input"), "take coin");
    assert!(hand.player.get("buttons").is_null(), "they stayed open for a typist");
}

#[test]
fn slack_waters_first_puzzle_is_in_the_lists_by_its_own_name() {
    let mut player = Player::new("adventure");
    player.keys("Enter");
    let mut hand = Hand::new(player, Device::Mouse);
    hand.choose("W|take|umbrella|do it");
    assert_contains(&page(&hand.player), "What's the handle carved as?");
}
