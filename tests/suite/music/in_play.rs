//! The music and the cards as a player meets them, and what a released script still hears.

use retrace::settings::{DataStore, Notices, SoundDevice, SoundSettings};
use retrace_hal::cards::Card;
use retrace_hal::speaker::Volume;

use crate::support::{Player, Scratch};

fn stored_in(folder: &Scratch) -> SoundSettings {
    SoundSettings::load(&DataStore::new(
        retrace_saves::Store::at(folder.path("")),
        Notices::default(),
    ))
}

fn open_setup(player: &mut Player) {
    player.keys("Down Right Right Enter").point_at("Sound set-up").keys("Enter");
    assert_eq!(player.get("screen"), "sound");
}

/// Whether the speaker sounds at any time in the next half second.
fn hears_a_tone(player: &mut Player) -> bool {
    (0..35).any(|_| player.run("wait 1").0.host.pc.speaker.sounding().is_some())
}

#[test]
fn the_launcher_has_music_but_not_under_a_script_that_does_not_ask() {
    assert!(hears_a_tone(&mut Player::new("--music")));
    assert!(!hears_a_tone(&mut Player::new("")));
}

#[test]
fn a_menus_music_is_over_after_half_a_minute_alone_and_returns_with_a_key() {
    let mut player = Player::new("--music");
    player.keys("Down Right Right Enter");
    assert!(hears_a_tone(player.run("wait 1300")), "it ended too soon");
    assert!(!hears_a_tone(player.run("wait 500")), "it goes on");
    assert!(hears_a_tone(player.keys("Down").run("wait 30")), "it did not return");
}

#[test]
fn choosing_a_tune_previews_it() {
    let mut player = Player::new("tetris --music");
    player.keys("Enter E").point_at("Music").run("wait 30");
    assert!(!hears_a_tone(&mut player), "there is music before a choice");
    assert!(hears_a_tone(player.keys("Right").run("wait 30")));
    assert!(!hears_a_tone(player.keys("Left Left").run("wait 30")), "Off plays on");
}

#[test]
fn the_setup_page_changes_the_card_at_once_and_remembers_all() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "");
    open_setup(&mut player);
    player.keys("Right Right");
    assert_eq!(player.0.host.pc.card.card(), Some(Card::SoundBlaster));
    player.point_at("Music").keys("Left Left Left").point_at("Effects").keys("Left Right Right");
    let wanted = SoundSettings {
        device: SoundDevice::Blaster,
        music: Volume::from_percent(70),
        effects: Volume::from_percent(100),
    };
    assert_eq!(stored_in(&folder), wanted);
}

#[test]
fn a_script_has_the_speaker_unless_it_names_a_card_and_that_is_not_stored() {
    let folder = Scratch::new();
    folder.file("SOUND.CFG", include_bytes!("../../samples/sound/SOUND.CFG"));
    assert_eq!(Player::keeping(&folder, "").run("wait 1").0.host.pc.card.card(), None);

    let mut player = Player::keeping(&folder, "--sound AdLib");
    open_setup(&mut player);
    player.point_at("Music").keys("Left");
    assert_eq!(player.0.host.pc.card.card(), Some(Card::AdLib));
    assert_eq!(stored_in(&folder).device, SoundDevice::UltraSound);
}

#[test]
fn version_2_of_the_extras_opens_with_its_new_piece() {
    let folder = Scratch::new();
    folder.file("TETRIS.EXT", include_bytes!("../../samples/sound/TETRIS.EXT"));
    let mut player = Player::keeping(&folder, "tetris --play --music");
    // Kalinka begins on G5.
    let first_tone = player.run("wait 3").0.host.pc.speaker.sounding();
    assert_eq!(first_tone.map(|tone| tone.hertz().round()), Some(784.0));
}

#[test]
fn version_1_of_the_sound_settings_opens() {
    let folder = Scratch::new();
    folder.file("SOUND.CFG", include_bytes!("../../samples/sound/SOUND.CFG"));
    let wanted = SoundSettings {
        device: SoundDevice::UltraSound,
        music: Volume::from_percent(80),
        effects: Volume::from_percent(90),
    };
    assert_eq!(stored_in(&folder), wanted);
}
