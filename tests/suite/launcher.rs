//! The launcher, its settings and the palettes.

use std::collections::HashSet;

use retrace::blocks::draw::{Clearing, Painter};
use retrace::blocks::rules::{Piece, Shape};
use retrace::blocks::{Mode, Setup};
use retrace::settings::{Settings, read_palette};
use retrace_hal::PixelShape;
use retrace_hal::vga::{Canvas, Point, Rect, Rgb};

use crate::support::{Player, Scratch, corpus};

fn settings(player: &mut Player) -> &mut Player {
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
    settings(&mut player)
        .point_at("Volume")
        .keys("Left")
        .point_at("Palette")
        .keys("Right")
        .point_at("Square pixels")
        .keys("Enter F11");
    let mut again = Player::keeping(&folder, "tetris");
    let pc = &again.run("wait 1").0.host.pc;
    assert_eq!(
        (pc.speaker.volume.percent(), pc.monitor.pixels, pc.monitor.fullscreen),
        (40, PixelShape::Square, true)
    );
    assert!(pc.vga.dac.palette.0.iter().all(|colour| colour.levels()[1] >= colour.levels()[0]));
    assert!(Settings::load(&again.0.shell.context.store).fades);
}

#[test]
fn p20_calm_effects_hold_the_dac_still() {
    let mut player = Player::new("");
    let palette =
        settings(&mut player).point_at("Calm effects").keys("Enter Esc").vga().dac.palette.clone();
    assert!((0..100).all(|_| player.run("wait 1").vga().dac.palette == palette));
}

#[test]
fn p21_patterned_pieces_differ_without_their_colours() {
    let painter = Painter::new(
        Setup::new(Mode::A, Clearing::Explode).look,
        &Settings { patterned: true, ..Settings::default() },
    );
    let marks = Shape::TETROMINOES.into_iter().chain(Shape::PENTOMINOES).map(|shape| {
        let mut canvas = Canvas::default();
        canvas.fill(Rect::SCREEN, retrace::settings::ramps::WHITE);
        painter.piece(&mut canvas, Point::new(50, 50), Piece::entering(shape, 0));
        let corner = canvas
            .bytes()
            .iter()
            .position(|&pixel| pixel != retrace::settings::ramps::WHITE.0)
            .unwrap();
        (0..9)
            .flat_map(|y| &canvas.bytes()[corner + 320 * y..][..11])
            .map(|&pixel| pixel == 0)
            .collect::<Vec<_>>()
    });
    assert_eq!(marks.collect::<HashSet<_>>().len(), Shape::COUNT);
}

#[test]
fn an_edited_palette_of_the_games_own_is_used_as_it_is() {
    let folder = Scratch::new();
    let path = folder.file(
        "mine.gpl",
        include_str!("../../palettes/tetris.gpl").replace("  0   0   0\tgrey 0", "16 0 40"),
    );
    assert_eq!(
        Player::with(["cotris", "--palette", &path]).run("wait 1").vga().dac.palette.0[0],
        Rgb::new(4, 0, 10)
    );
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn real_palette_files_load_and_leave_the_pieces_visible() {
    let read = |name: &str| {
        read_palette(&corpus("palettes").join(name), None, &Default::default()).unwrap()
    };
    assert_eq!(
        (read("gimp-pear36.gpl"), read("riff-arne16.pal")),
        (read("pear36.hex"), read("arne16.act"))
    );
    assert_eq!(read("raw6-sample.pal")[0], Rgb::new(63, 23, 12));
    let sizes = "raw6-sample.pal 256 raw8-atari-7800.pal 256 jasc-db16.pal 16 jasc-256.pal 256 jasc-paintnet.pal 24 gimp-default.gpl 23 \
                 gimp-atari-800xl.gpl 256 pear36-alpha.hex 36 riff-256.pal 256 plain256.act 256 transparent16.act 16 arne16.act 16";
    for [name, size] in sizes.split_whitespace().collect::<Vec<_>>().as_chunks().0 {
        assert_eq!(read(name).len().to_string(), *size, "{name}");
        let mut player = Player::with([
            "tetris",
            "--play",
            "--palette",
            corpus("palettes").join(name).to_str().unwrap(),
        ]);
        let palette = &player.run("wait 1").vga().dac.palette;
        assert!(
            (0..7)
                .all(|piece| palette[retrace::settings::ramps::piece(piece).shade(6)]
                    != palette.0[0]),
            "{name}"
        );
    }
}
