//! Files that are handed to the running program, as a page does with those that are dropped on it.

use retrace::adventure::installed;
use retrace::files::Encoding;
use retrace::opening::Offer;
use retrace::settings::{DataStore, Notices};
use retrace::transfer::Mirror;

use crate::support::{PLAIN_GAME, Player, Scratch, assert_contains, run, saved_forms};

const BOOK: &[u8] = b"[0] The lamp\nRub it gently.\n";

fn sample(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn in_browser(args: &str) -> Player {
    let store = DataStore::new(Mirror::default().store(), Notices::default());
    let mut player = Player::in_store(&store, args);
    player.run("wait 1");
    player
}

/// Returns all the notices that it causes.
fn hand_over(player: &mut Player, files: &[(&str, &[u8])]) -> String {
    let mut offer = Offer::default();
    for (name, bytes) in files {
        offer.add(name, bytes.to_vec());
    }
    offer.open(&mut player.0.shell);
    let notices = player.0.shell.context.notices.clone();
    let told: Vec<String> = std::iter::from_fn(|| notices.take()).collect();
    player.run("wait 2");
    told.join("\n")
}

fn answer_to(player: &mut Player, line: &str) -> String {
    player.run(&format!("type {line}; key Enter; wait 100")).get("text").to_string()
}

fn titles(player: &Player) -> Vec<String> {
    installed(&player.0.shell.context.store).into_iter().map(|game| game.title).collect()
}

#[test]
fn a_database_plays_and_stays_on_the_launcher_however_it_was_saved_or_named() {
    for (form, bytes) in saved_forms(PLAIN_GAME) {
        let mut player = in_browser("");
        let told = hand_over(&mut player, &[("cave.txt", &bytes)]);
        assert_contains(&told, "Adventure is now on the launcher");
        assert_eq!(player.get("program"), "adventure", "{form}");
        assert_eq!(titles(&player), ["Adventure"], "{form}");
    }
}

#[test]
fn a_game_that_is_dropped_on_the_list_of_adventures_is_in_it_afterwards() {
    let mut player = in_browser("");
    assert_eq!(player.keys("Down Enter").get("screen"), "adventures");
    hand_over(&mut player, &[("cave.dat", PLAIN_GAME.as_bytes())]);
    player.run("wait 100; key Esc; wait 5; key Enter; wait 5");
    assert_eq!(player.get("screen"), "adventures");
    assert_eq!(player.get("installed"), serde_json::json!(["Adventure"]));
}

#[test]
fn a_guessed_encoding_gives_one_notice() {
    let game = Encoding::WINDOWS_1252.encode(&format!("Un café, señor\n\n{PLAIN_GAME}"));
    let told = hand_over(&mut in_browser(""), &[("cave.dat", &game)]);
    assert_eq!(told.matches("is not UTF-8").count(), 1, "{told}");
}

#[test]
fn a_hint_book_goes_with_the_game_that_it_comes_with_or_that_is_on_the_screen() {
    let game = ("cave.dat", PLAIN_GAME.as_bytes());
    let mut together = in_browser("");
    hand_over(&mut together, &[("clues.txt", BOOK), game]);
    assert_contains(&answer_to(&mut together, "hint 0"), "Rub it gently");

    let mut apart = in_browser("");
    hand_over(&mut apart, &[game]);
    answer_to(&mut apart, "get lantern");
    hand_over(&mut apart, &[("clues.txt", BOOK)]);
    assert_contains(&answer_to(&mut apart, "hint 0"), "Rub it gently");
    assert_eq!(apart.get("turns"), 1);
}

#[test]
fn a_game_opens_with_the_files_that_it_names_loose_or_packed() {
    let names = ["yard.png", "yard.txt", "hum.txt", "HINTS.TXT", "GAME.DAT"];
    let contents = names.map(|name| sample(&format!("shed/{name}")));
    let loose: Vec<(&str, &[u8])> =
        names.into_iter().zip(contents.iter().map(Vec::as_slice)).collect();
    let folder = Scratch::new();
    run(&["dat", "pack", "tests/samples/shed/GAME.DAT", "-o", &folder.path("shed.zip")], "");
    let packed = folder.read("shed.zip");
    for files in [loose.as_slice(), &[("shed.zip", &packed)]] {
        let mut player = in_browser("");
        let told = hand_over(&mut player, files);
        assert_eq!(told, "The Shed is now on the launcher, under Adventures.");
        assert_eq!(player.get("program"), "adventure");
    }
}

#[test]
fn a_palette_gives_the_colours_that_the_option_does() {
    for name in ["pale-chalk.gpl", "paintnet-comments.txt", "raw-64.pal", "swatch-1x.png"] {
        let mut player = in_browser("");
        hand_over(&mut player, &[(name, &sample(&format!("palettes/{name}")))]);
        let mut desktop = Player::new(&format!("--palette tests/samples/palettes/{name}"));
        desktop.run("wait 3");
        assert!(player.vga().dac.palette == desktop.vga().dac.palette, "{name}");
    }
}

#[test]
fn a_game_waits_paused_beneath_a_replay() {
    let mut player = in_browser("tetris --play");
    player.keys("Space").await_piece();
    let well = player.game("well");
    hand_over(&mut player, &[("a", &sample("four-lines-tetris.rpl"))]);
    assert_eq!(player.run("wait 300").get("program"), "replay");
    player.keys("Esc").run("wait 5");
    assert_eq!(player.get("program"), "tetris");
    assert_eq!(player.game("phase"), "paused");
    assert_eq!(player.game("well"), well);
}

#[test]
fn an_export_is_imported_and_its_settings_take_effect() {
    let mut player = in_browser("");
    let told = hand_over(&mut player, &[("all.zip", &sample("export/v1.zip"))]);
    assert_eq!(told, "Import: 18 files added.");
    assert!(player.0.shell.context.settings.patterned);
    assert_eq!(titles(&player).len(), 1);
}

#[test]
fn a_hint_book_or_a_palette_that_comes_with_an_export_is_opened_too() {
    let export = sample("export/v1.zip");
    let palette = sample("palettes/swatch-1x.png");
    let files = [("clues.txt", BOOK), ("all.zip", &export), ("swatch.png", &palette)];
    let told = hand_over(&mut in_browser(""), &files);
    assert_contains(&told, "Import: 18 files added.");
    assert_contains(&told, "clues.txt is this game's hint book");
    assert_contains(&told, "The colours are now those of swatch.png.");
}

#[test]
fn a_bad_file_gets_the_desktops_message_and_changes_nothing() {
    let replay = sample("four-lines-tetris.rpl");
    let cases: [(&str, &[u8], &[&str]); 7] = [
        ("cut.rpl", &replay[..40], &["replay"]),
        ("words.rpl", b"words", &["replay"]),
        ("words.gpl", b"words", &["--script", "-", "--palette"]),
        ("huge.pal", &vec![0; 2 << 20], &["--script", "-", "--palette"]),
        ("words.dat", b"words", &["adventure", "--text"]),
        ("huge.dat", &vec![0; 5 << 20], &["adventure", "--text"]),
        ("cut.gz", b"\x1F\x8B\x08", &["adventure", "--text"]),
    ];
    for (name, bytes, command) in cases {
        let folder = Scratch::new();
        let desktop = run(&[command, &[&folder.file(name, bytes)]].concat(), "");
        let mut player = in_browser("");
        let told = hand_over(&mut player, &[(name, bytes)]);
        assert_contains(&told, name);
        assert_contains(&desktop.err.replace(&folder.path(""), ""), &told);
        assert_eq!(player.get("program"), "launcher", "{name}");
        assert_eq!(titles(&player), [""; 0], "{name}");
    }
}

#[test]
fn a_file_of_no_known_kind_is_refused_by_name() {
    let told = hand_over(&mut in_browser(""), &[("letter.doc", b"Dear Sir")]);
    assert_contains(&told, "letter.doc is no game, hint book, palette, replay or export");
}
