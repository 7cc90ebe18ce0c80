//! Follows a route, and compares the picture at its end with the recorded one. Its text must
//! also fit its place.
//!
//! Two more steps serve here. `look` also takes a picture on the way, and `ignore X Y WIDTH HEIGHT`
//! leaves out of later pictures an area that is never the same twice.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use retrace_hal::vga::{Canvas, Colour, Rect, WIDTH};

use super::marks::{Survey, assert_none, faults_on_screen};
use super::route::{Route, take_step};
use crate::support::{Player, Scratch};

/// Each band of rows has its own checksum, so that a difference says where to look.
const BAND_ROWS: usize = 25;

/// Follows `route`, and calls `look` with the areas to ignore at each picture.
fn visit(route: Route, survey: &Survey, mut look: impl FnMut(&mut Player, &[Rect])) {
    let folder = Scratch::new();
    let mut player = route.start(&folder);
    survey.set_video_memory(&player.vga().memory);
    let mut ignored = Vec::new();
    for step in route.steps() {
        if step == "look" {
            look(&mut player, &ignored);
        } else if let Some(area) = step.strip_prefix("ignore ") {
            ignored.push(parse_area(area));
        } else {
            take_step(&mut player, step);
        }
    }
    look(&mut player, &ignored);
}

pub fn assert_looks_as_recorded(route: Route) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screens");
    fs::create_dir_all(&folder).unwrap();
    let mut description = String::new();
    let mut shots: Vec<PathBuf> = Vec::new();
    let survey = Survey::start();
    let mut faults = Vec::new();
    visit(route, &survey, |player, ignored| {
        let shot = folder.join(format!("{}-{}.png", route.name, shots.len() + 1));
        player.0.carry_out(&format!("shot {}", shot.display()), &mut std::io::sink()).unwrap();
        // The test runner shows this only if the test fails.
        println!("The picture is in {}", shot.display());
        shots.push(shot);
        description += &describe(player, ignored);
        faults.extend(faults_on_screen(&survey, player));
    });
    assert_none(faults);
    println!("If the test has passed here before, that picture is beside it, as .passed.png.");
    super::assert_as_recorded("screens", route.name, &description);
    for shot in shots {
        fs::rename(&shot, shot.with_extension("passed.png")).unwrap();
    }
}

fn parse_area(text: &str) -> Rect {
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [x, y, width, height] = numbers[..] else { panic!("`{text}` is not X Y WIDTH HEIGHT") };
    Rect::new(x, y, width, height)
}

/// The screen's name, and checksums of its palette and its pixels.
fn describe(player: &Player, ignored: &[Rect]) -> String {
    let vga = player.vga();
    let mut canvas = Canvas::default();
    canvas.copy_from(&vga.memory);
    for &area in ignored {
        canvas.fill(area, Colour(0));
    }
    let palette: Vec<u8> =
        (0..=u8::MAX).flat_map(|entry| vga.dac.shown(Colour(entry)).levels()).collect();

    let mut text = format!("{} {}\n", player.get("program"), player.get("screen")).replace('"', "");
    writeln!(text, "  palette       {:08x}", crc32fast::hash(&palette)).unwrap();
    for (band, pixels) in canvas.bytes().chunks(BAND_ROWS * WIDTH as usize).enumerate() {
        let top = band * BAND_ROWS;
        let bottom = top + BAND_ROWS - 1;
        writeln!(text, "  rows {top:3}-{bottom:3}  {:08x}", crc32fast::hash(pixels)).unwrap();
    }
    text
}
