//! The launcher, its settings and the palettes.

use std::collections::HashSet;

use retrace::blocks::draw::{CELL, Clearing, Painter};
use retrace::blocks::rules::{Piece, Shape};
use retrace::blocks::{Mode, Setup};
use retrace::settings::ramps::{self, BLACK, WHITE};
use retrace::settings::{Settings, read_palette};
use retrace_hal::PixelShape;
use retrace_hal::vga::{Canvas, Point, Rect, Rgb, WIDTH};

use crate::support::{Player, Scratch, corpus, run};

fn open_settings(player: &mut Player) -> &mut Player {
    player.keys("Down");
    while player.get("option") != "Settings" {
        player.keys("Right");
    }
    player.keys("Enter")
}

#[test]
fn a_game_returns_to_the_launcher_that_started_it() {
    let mut player = Player::new("");
    assert_eq!(player.run("mouse 160 90; click left").get("program"), "cotris");
    assert_eq!(player.keys("K Q").get("program"), "launcher");
}

#[test]
fn settings_are_remembered_but_a_flag_is_for_one_run() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "");
    open_settings(&mut player)
        .point_at("Volume")
        .keys("Left")
        .point_at("Palette")
        .keys("Right")
        .point_at("Square pixels")
        .keys("Enter F11");
    let mut again = Player::keeping(&folder, "tetris");
    let pc = &again.run("wait 1").0.host.pc;
    assert_eq!(pc.speaker.volume.percent(), 40);
    assert_eq!(pc.monitor.pixels, PixelShape::Square);
    assert!(pc.monitor.fullscreen, "F11 was forgotten");
    for colour in pc.vga.dac.palette.0 {
        let [red, green, _] = colour.levels();
        assert!(green >= red, "{colour:?} is not of the green monitor");
    }
    assert!(Settings::load(&again.0.shell.context.store).fades, "-f was remembered");
}

#[test]
fn turning_the_volume_down_stops_at_silence() {
    let mut player = Player::new("");
    open_settings(&mut player).point_at("Volume").keys(&"Left ".repeat(7));
    assert_eq!(player.0.host.pc.speaker.volume.percent(), 0);
}

#[test]
fn turning_the_volume_up_stops_at_full_and_enter_goes_round_to_silence() {
    let mut player = Player::new("");
    open_settings(&mut player).point_at("Volume").keys(&"Right ".repeat(10));
    assert_eq!(player.0.host.pc.speaker.volume.percent(), 100);
    player.keys("Enter");
    assert_eq!(player.0.host.pc.speaker.volume.percent(), 0);
}

#[test]
fn calm_effects_hold_the_colours_still() {
    let mut player = Player::new("");
    open_settings(&mut player).point_at("Calm effects").keys("Enter Esc");
    let palette = player.vga().dac.palette.clone();
    for frame in 0..100 {
        assert!(player.run("wait 1").vga().dac.palette == palette, "they moved in frame {frame}");
    }
}

/// Which pixels are black in the first cell of a patterned piece.
fn pattern_of(shape: Shape) -> Vec<bool> {
    let look = Setup::new(Mode::A, Clearing::Explode).look;
    let painter = Painter::new(look, &Settings { patterned: true, ..Settings::default() });
    let mut canvas = Canvas::default();
    canvas.fill(Rect::SCREEN, WHITE);
    painter.piece(&mut canvas, Point::new(50, 50), Piece::outside_well(shape));
    let corner = canvas.bytes().iter().position(|&pixel| pixel != WHITE.0).unwrap();
    let mut pattern = Vec::new();
    for row in canvas.bytes()[corner..].chunks(WIDTH as usize).take(CELL.y as usize) {
        pattern.extend(row[..CELL.x as usize].iter().map(|&pixel| pixel == BLACK.0));
    }
    pattern
}

#[test]
fn patterned_pieces_differ_without_their_colours() {
    let mut patterns = HashSet::new();
    for shape in Shape::TETROMINOES.into_iter().chain(Shape::PENTOMINOES) {
        assert!(patterns.insert(pattern_of(shape)), "{shape:?} has another shape's pattern");
    }
}

#[test]
fn an_edited_palette_of_the_games_own_is_used_as_it_is() {
    let folder = Scratch::new();
    let edited =
        include_str!("../../palettes/tetris.gpl").replace("  0   0   0\tgrey 0", "16 0 40");
    let path = folder.file("mine.gpl", edited);
    let mut player = Player::with(["cotris", "--palette", &path]);
    assert_eq!(player.run("wait 1").vga().dac.palette[BLACK], Rgb::new(4, 0, 10));
}

/// Palettes of the corpus, and how many colours each has.
const REAL_PALETTES: [(&str, usize); 12] = [
    ("raw6-sample.pal", 256),
    ("raw8-atari-7800.pal", 256),
    ("jasc-db16.pal", 16),
    ("jasc-256.pal", 256),
    ("jasc-paintnet.pal", 24),
    ("gimp-default.gpl", 23),
    ("gimp-atari-800xl.gpl", 256),
    ("pear36-alpha.hex", 36),
    ("riff-256.pal", 256),
    ("plain256.act", 256),
    ("transparent16.act", 16),
    ("arne16.act", 16),
];

fn real_palette(name: &str) -> Vec<Rgb> {
    read_palette(&corpus("palettes").join(name), None, &Default::default()).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn real_palette_files_give_their_colours_in_any_format() {
    for (name, colours) in REAL_PALETTES {
        assert_eq!(real_palette(name).len(), colours, "{name}");
    }
    assert_eq!(real_palette("gimp-pear36.gpl"), real_palette("pear36.hex"));
    assert_eq!(real_palette("riff-arne16.pal"), real_palette("arne16.act"));
    assert_eq!(real_palette("raw6-sample.pal")[0], Rgb::new(63, 23, 12));
}

#[test]
#[ignore = "needs the corpus"]
fn real_palette_files_leave_the_pieces_visible() {
    for (name, _) in REAL_PALETTES {
        let path = corpus("palettes").join(name);
        let mut player = Player::with(["tetris", "--play", "--palette", path.to_str().unwrap()]);
        let palette = &player.run("wait 1").vga().dac.palette;
        for piece in 0..Shape::TETROMINOES.len() as u8 {
            assert_ne!(
                palette[ramps::piece(piece).shade(6)],
                palette[BLACK],
                "{name}, piece {piece}"
            );
        }
    }
}

#[test]
fn a_two_button_stick_opens_and_leaves_each_page_of_the_launcher() {
    let folder = Scratch::new();
    let installed = run(
        &["adventure", "--install", "tests/samples/plain.dat", "--data-dir", &folder.path("")],
        "",
    );
    assert_eq!(installed.status, 0, "{}", installed.err);
    let mut player = Player::keeping(&folder, "");
    assert_eq!(player.pad("down 0").get("screen"), "adventures");
    assert_eq!(player.pad("up 0").get("screen"), "menu");
    assert_eq!(player.pad("right right 0").get("screen"), "settings");
    while player.get("option") != "Done" {
        player.pad("down");
    }
    assert_eq!(player.pad("0").get("screen"), "menu");
    assert_eq!(player.pad("right 0").get("program"), "bench");
    assert_eq!(player.pad("1").get("program"), "launcher");
}
