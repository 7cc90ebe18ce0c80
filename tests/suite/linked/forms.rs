//! Setting up a call: what is offered, typed, refused and remembered.

use retrace::tetris::{CallForm, Config};
use retrace::ui::switchboard::{Baud, Call, LineTrouble, Manner};

use super::pair::at_the_extras;
use crate::support::wires::Wires;
use crate::support::{Player, Scratch, assert_contains};

fn at_form(player: Player, wires: &Wires, form: &str) -> Player {
    let mut player = at_the_extras(player, wires);
    player.point_at(form).keys("Enter");
    player
}

fn calls(wires: &Wires) -> Vec<Call> {
    wires.line.borrow().calls.clone()
}

fn join(address: &str, code: &str) -> Call {
    Call::Join { address: address.parse().unwrap(), code: code.parse().unwrap() }
}

#[test]
fn the_extras_offer_only_what_the_switchboard_does() {
    let rows_after_match = |mut player: Player| {
        player.point_at("Match");
        [(); 3].map(|()| player.keys("Down").get("option"))
    };
    let mut under_a_script = Player::new("tetris");
    under_a_script.keys("Enter E");
    assert_eq!(rows_after_match(under_a_script), ["Music", "Level colours", "Landing shadow"]);
    let desktop = at_the_extras(Player::new("tetris"), &Wires::default());
    assert_eq!(rows_after_match(desktop), ["Host a match", "Join a match", "Modem or cable"]);
    let browser = Wires { served_by: "10.0.0.7".parse().ok(), ..Wires::default() };
    let page = at_the_extras(Player::new("tetris"), &browser);
    assert_eq!(rows_after_match(page), ["Join a match", "Music", "Level colours"]);
    let mut player = at_form(Player::new("tetris"), &browser, "Join a match");
    assert_eq!(player.keys("Enter").get("value"), "10.0.0.7");
}

#[test]
fn a_form_asks_for_the_name_first_until_one_is_remembered() {
    let named = Scratch::new();
    named.file("TETRIS.LNK", include_bytes!("../../samples/linked/TETRIS.LNK"));
    let forms = [
        ("Host a match", "Start hosting"),
        ("Join a match", "Address"),
        ("Modem or cable", "Dial"),
    ];
    for (form, first_task) in forms {
        let mut newcomer = at_form(Player::new("tetris"), &Wires::default(), form);
        assert_eq!(newcomer.get("option"), "Your name", "{form}");
        assert_eq!(newcomer.run("type Ada; key Enter").get("option"), first_task);
        let regular = at_form(Player::keeping(&named, "tetris"), &Wires::default(), form);
        assert_eq!(regular.get("option"), first_task);
    }
}

#[test]
fn a_guest_who_has_the_address_goes_from_the_name_to_the_code() {
    let mut player = Player::new("tetris");
    let address = "den.local".parse().unwrap();
    let form = CallForm::asking_for_code(&address, Config::default(), &player.0.shell.context);
    player.0.shell.cover(Box::new(form));
    assert_eq!(player.run("wait 2").get("option"), "Your name");
    assert_eq!(player.run("type Ada; key Enter").get("option"), "Code");
}

#[test]
fn an_address_can_be_pasted_and_a_code_spelt_with_a_pad() {
    let wires = Wires::default();
    let mut player = at_form(Player::new("tetris"), &wires, "Join a match");
    player.keys("Enter Ctrl+V");
    assert!(player.0.host.pc.clipboard.take_request(), "the clipboard was not asked");
    player.0.host.pc.clipboard.deliver(" http://den.local:2000/\r\nand more".into());
    player.run("wait 1").pad("down 0 right up right 0 down 0");
    assert_eq!(calls(&wires), [join("den.local:2000", "BA")]);
}

#[test]
fn the_mouse_makes_a_call_and_cancels_it() {
    let wires = Wires::default();
    let mut player = at_form(Player::new("tetris"), &wires, "Host a match");
    assert_eq!(player.run("mouse 60 79; click left").get("screen"), "calling");
    assert_eq!(player.run("mouse 160 195; click left").get("screen"), "host");
}

#[test]
fn a_mistake_makes_no_call_and_the_arrow_goes_to_it_with_advice() {
    let wires = Wires::default();
    let mut player = at_form(Player::new("tetris"), &wires, "Join a match");
    player.run("key Enter; type 192.168.1; key Enter; type abc; key Enter");
    assert_eq!(player.get("option"), "Address");
    assert_contains(player.get("message").as_str().unwrap(), "not an address");

    let mut player = at_form(Player::new("tetris"), &wires, "Modem or cable");
    player.point_at("Number").run("type 555H0; key Enter");
    assert_contains(player.get("message").as_str().unwrap(), "cannot be dialled");
    assert_eq!(calls(&wires), []);
}

#[test]
fn a_failed_call_says_what_to_do_and_leads_back_to_the_code() {
    let wires = Wires::default();
    wires.line.borrow_mut().trouble = Some(LineTrouble::WrongCode);
    let mut player = at_form(Player::new("tetris"), &wires, "Join a match");
    player.run("key Enter; type den; key Enter; type old; key Enter");
    assert_eq!(player.get("message"), LineTrouble::WrongCode.to_string());
    player.run("key Enter; type new; key Enter");
    assert_eq!(calls(&wires), [join("den", "old"), join("den", "new")]);
}

#[test]
fn dialling_is_heard_key_by_key() {
    let wires = Wires::default();
    let mut player = at_form(Player::new("tetris"), &wires, "Modem or cable");
    player.point_at("Number").run("type 123-456-789*0#; key Enter; wait 34");
    let mut pairs_of_tones = Vec::new();
    for _key in 0..12 {
        let mut tones = Vec::new();
        for _frame in 0..10 {
            tones.extend(player.run("wait 1").0.host.pc.speaker.sounding().map(|tone| tone.0));
        }
        tones.sort();
        tones.dedup();
        assert_eq!(tones.len(), 2, "a key has two tones");
        assert!(!pairs_of_tones.contains(&tones), "two keys sound alike");
        pairs_of_tones.push(tones);
    }
    assert!(player.run("wait 45").0.host.pc.speaker.is_playing(), "it does not ring");
}

/// Checks that the forms start with what `tests/samples/linked/TETRIS.LNK` holds.
fn assert_remembers(folder: &Scratch) {
    let wires = Wires::default();
    let mut player = at_form(Player::keeping(folder, "tetris"), &wires, "Join a match");
    assert_eq!(player.get("value"), "den.local:2000");
    assert_eq!(player.keys("Down").get("value"), "", "a code serves only once");
    assert_eq!(player.point_at("Your name").get("value"), "Zoë");
    player.keys("Esc Down Enter Enter");
    let manner = Manner::Dial("5551994".parse().unwrap());
    let speed = Baud::new(4800).unwrap();
    assert_eq!(calls(&wires), [Call::Serial { device: "COM2".into(), speed, manner }]);
}

#[test]
fn what_was_called_with_is_offered_in_the_next_run() {
    let folder = Scratch::new();
    let mut player = at_form(Player::keeping(&folder, "tetris"), &Wires::default(), "Join a match");
    player.run("type Zoë; key Enter");
    player.run("type den.local:2000; key Enter; type abc").keys("Enter Esc Esc Down Enter");
    player.point_at("Port").keys("Right Down Right Down").run("type 555 1994; key Enter");
    assert_remembers(&folder);
}

#[test]
fn the_first_version_of_the_file_opens() {
    let folder = Scratch::new();
    folder.file("TETRIS.LNK", include_bytes!("../../samples/linked/TETRIS.LNK"));
    assert_remembers(&folder);
}
