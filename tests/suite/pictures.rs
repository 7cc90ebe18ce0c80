//! Scenes: the drawing language, fitting to the DAC, and `dat picture`.

use std::collections::HashSet;

use png::{BitDepth, ColorType};
use retrace::adventure::Adventure;
use retrace::adventure::database::Faults;
use retrace::adventure::story::language::preview;
use retrace::adventure::story::language::scene::{ENTRIES, FIRST_ENTRY, Gallery, Painting, WIDTH};
use retrace::files::Png;
use retrace_hal::vga::Rgb;

use crate::support::{Scratch, assert_contains, run, saved_forms};

const RED: Rgb = Rgb::new(63, 0, 0);
const BLUE: Rgb = Rgb::new(0, 0, 63);
const BLACK: Rgb = Rgb::BLACK;
const SLACK_WATER: &str = include_str!("../../adventures/SCENES.TXT");

/// Lines may have "; " between them. Every file that the source names holds `png`.
fn compile(source: &str, png: &[u8]) -> (Gallery<String>, Vec<String>) {
    let mut faults = Faults::default();
    let gallery = preview(&source.replace("; ", "\n"), |_| Ok(png.to_vec()), &mut faults);
    (gallery, faults.sorted().iter().map(ToString::to_string).collect())
}

/// Paints the scene called `a`, in which only the condition `lit` holds.
fn paint_with(source: &str, png: &[u8]) -> Painting {
    let (gallery, faults) = compile(source, png);
    assert_eq!(faults, [""; 0], "in {source}");
    let scene = gallery.scenes.find("a").unwrap();
    gallery.paint(&gallery.view(scene, |condition| condition == "lit"))
}

fn paint(source: &str) -> Painting {
    paint_with(source, &[])
}

fn colour_at(painting: &Painting, x: usize, y: usize) -> Rgb {
    painting.colours[usize::from(painting.pixels[y * WIDTH + x].0 - FIRST_ENTRY)]
}

fn png(width: u32, height: u32, kind: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 255]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

fn example_in_the_docs() -> String {
    let page = include_str!("../../docs/pictures.md").replace("\r\n", "\n");
    let (_, after_fence) = page.split_once("```text\n").unwrap();
    after_fence.split_once("```").unwrap().0.to_owned()
}

#[test]
fn each_command_paints_where_it_says_and_not_beside_it() {
    const DOT: &str = "colour ink ff0000; part dot; box ink 0 0 4 4; scene a";
    let cases = [
        ("box ink 10 10 5 5", (14, 14), (15, 14)),
        ("box ink 9.0 10, 2 1 times 3 10 0", (30, 10), (40, 10)),
        ("oval ink 50 40 24", (72, 40), (50, 61)),
        ("shape ink 0 0 40 0 0 40", (10, 10), (30, 30)),
        ("shape ink 0 0 ~40 40 80 0", (40, 18), (40, 22)),
        ("blob ink 0 0 40 0 40 40 0 40", (20, 20), (1, 1)),
        ("line ink 4 0 20 100 20", (50, 21), (50, 23)),
        ("text ink 20 10 \"í\"", (20, 14), (21, 14)),
        ("clip box 0 0 10 10; fill ink; end", (9, 9), (10, 9)),
        ("if lit; box ink 0 0 5 5; else; fill ink; end", (0, 0), (9, 9)),
        ("if unlit; fill ink; else; box ink 0 0 5 5; end", (0, 0), (9, 9)),
        ("place dot 20 20 200", (27, 27), (28, 27)),
        ("place dot 20 20 flip", (17, 21), (21, 21)),
        ("place dot 20 20 turn 180", (17, 17), (21, 21)),
        ("row dot 3 0 0 100 0", (51, 1), (26, 1)),
        ("scatter dot 200 20 20 10 10", (25, 25), (60, 25)),
    ];
    for (lines, inside, outside) in cases {
        let painting = paint(&format!("{DOT}; {lines}"));
        let [red, ..] = colour_at(&painting, inside.0, inside.1).levels();
        assert!(red > 45, "{lines}: red is {red} at {inside:?}");
        assert_eq!(colour_at(&painting, outside.0, outside.1), BLACK, "{lines} at {outside:?}");
    }
}

#[test]
fn a_part_takes_its_placings_colours_and_then_has_its_own_again() {
    let painting = paint(
        "colour ink ff0000; part dot; box ink 0 0 4 4; scene a; \
         place dot 0 0 ink=0000ff; place dot 10 0; place dot 20 0 haze 0000ff",
    );
    assert_eq!([0, 10, 20].map(|x| colour_at(&painting, x, 0)), [BLUE, RED, BLUE]);
}

#[test]
fn gradients_run_down_across_and_outwards() {
    for (join, start, end) in
        [(":", (160, 0), (160, 87)), (">", (0, 44), (319, 44)), ("@", (160, 44), (0, 0))]
    {
        let painting = paint(&format!("scene a; fill ff0000{join}0000ff"));
        let [red, ..] = colour_at(&painting, start.0, start.1).levels();
        let [.., blue] = colour_at(&painting, end.0, end.1).levels();
        assert!(red.min(blue) > 60, "with {join} the ends are {red} red and {blue} blue");
    }
}

#[test]
fn a_rounded_shape_is_brighter_towards_the_light() {
    for (light, lit_x, shaded_x) in [(0, 142, 177), (320, 177, 142)] {
        let painting = paint(&format!("scene a; light {light} 44; oval 808080 160 44 20 round 6"));
        let [lit, shaded] = [lit_x, shaded_x].map(|x| colour_at(&painting, x, 44).levels()[0]);
        assert!(lit > shaded + 8, "the lit side is {lit}, and the other {shaded}");
    }
}

#[test]
fn only_what_moves_is_in_a_cycling_range() {
    let painting = paint("scene a; fill 204080:80c0f0 shimmer; box 204080:80c0f0 0 0 100 88");
    for (position, pixel) in painting.pixels.iter().enumerate() {
        let cycles = painting.cycles.iter().any(|cycle| cycle.entries.contains(&pixel.0));
        assert_eq!(cycles, position % WIDTH >= 100, "at pixel {position}");
    }
}

#[test]
fn a_png_of_any_colour_type_fills_the_scene() {
    let cases: [(ColorType, BitDepth, &[u8], Rgb); 5] = [
        (ColorType::Grayscale, BitDepth::One, &[0x80], Rgb::WHITE),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 0], BLACK),
        (ColorType::Indexed, BitDepth::Four, &[0], BLUE),
        (ColorType::Rgb, BitDepth::Sixteen, &[255, 255, 0, 0, 0, 0], RED),
        (ColorType::Rgba, BitDepth::Eight, &[0, 0, 255, 255], BLUE),
    ];
    for (kind, depth, pixel, colour) in cases {
        let painting = paint_with("scene a \"a.png\"", &png(1, 1, kind, depth, pixel));
        assert_eq!(colour_at(&painting, 319, 87), colour, "{kind:?}");
    }
}

#[test]
fn a_tall_png_is_cropped_to_its_middle_and_can_be_drawn_on() {
    let bands = [[0; 30 * 10], [255; 30 * 10], [0; 30 * 10]].concat();
    let file = png(30, 30, ColorType::Grayscale, BitDepth::Eight, &bands);
    let painting = paint_with("scene a \"a.png\"; box ff0000 5 5 1 1", &file);
    let colours = [(0, 0), (319, 87), (5, 5)].map(|(x, y)| colour_at(&painting, x, y));
    assert_eq!(colours, [Rgb::WHITE, Rgb::WHITE, RED]);
}

#[test]
fn a_png_of_the_scenes_size_keeps_each_pixel() {
    let stripes = [0, 255].repeat(160 * 88);
    let file = png(320, 88, ColorType::Grayscale, BitDepth::Eight, &stripes);
    let painting = paint_with("scene a \"a.png\"", &file);
    assert_eq!([318, 319].map(|x| colour_at(&painting, x, 87)), [BLACK, Rgb::WHITE]);
}

#[test]
fn the_png_that_passes_the_games_limit_of_pixels_is_refused() {
    let largest = png(4000, 4000, ColorType::Grayscale, BitDepth::Eight, &vec![0; 16_000_000]);
    let source: String = (1..=13).map(|number| format!("scene s{number} \"a.png\"\n")).collect();
    let (_, faults) = compile(&source, &largest);
    assert_eq!(faults.len(), 1, "{faults:?}");
    assert_contains(&faults[0], "line 13: this game's pictures have over 200 million pixels");
}

#[test]
fn a_wrong_line_gets_one_error_with_its_number() {
    let too_deep = format!("scene a{}{}", "; if lit".repeat(17), "; end".repeat(17));
    let cases = [
        ("scene a; bx ff0000 0 0 1 1", "line 2: \"bx\" is not a drawing command"),
        ("scene a; box mauve 0 0 1 1", "line 2: expected a colour"),
        ("scene a; box ff0000 0 0 1", "line 2: expected a number"),
        ("scene a; box ff0000 0 9999 1 1", "line 2: expected a number from -2000 to 2000"),
        ("scene a; fill ff0000 shiny", "line 2: \"shiny\" is not a finish"),
        ("scene a; shape ff0000 0 0 1 1", "line 2: this takes from 3 to 200 points"),
        ("scene a; text ff0000 0 0 \"a&b\"", "line 2: pictures have no letter '&'"),
        ("scene a; if lit", "line 2: this block has no `end`"),
        ("scene a; end", "line 2: this `end` has no"),
        ("scene a; clip star; end", "line 2: expected a shape"),
        ("scene a; scene a", "line 2: the name \"a\" is taken"),
        ("part a; place a 0 0", "line 2: expected the name of a part that is declared above"),
        ("scene a \"a.png\"", "line 1: \"a.png\": this PNG file is damaged"),
        ("scene a; fill ff0000 times 201 0 0", "line 1: this scene is painted over more than 200"),
        (
            "part a; part b; row a 2000 0 0 1 1; part c; row b 2000 0 0 1 1; scene a; row c 9 0 0 1 1",
            "line 6: this scene takes more than 50000 steps",
        ),
        ("scene a; fill ff0000 grain 9 times 101 0 0", "line 1: this scene is painted over"),
        (&too_deep, "line 18: blocks may lie 16 deep"),
    ];
    for (source, error) in cases {
        let (_, faults) = compile(source, b"not a picture");
        assert_eq!(faults.len(), 1, "{source} gave {faults:?}");
        assert_contains(&faults[0], error);
    }
}

#[test]
fn shapes_of_extreme_sizes_leave_the_scene_whole() {
    const MARKS: &str = "part a; blob 808080:ffffff -2000 -2000 2000 0 0 2000 cobbles 0.1 0.1 100 \
                         round 24 ragged 24; line ffffff 0.1 0 0 0 0.1 soft 24; \
                         box ffffff 0 0 2000 0.1 planks 0.1 2000 9 wall";
    for size in [1, 1000] {
        let painting = paint(&format!(
            "{MARKS}; part b; place a 0 0 {size} turn 33; part c; place b 0 0 {size}; \
             part d; place c 0 0 {size}; scene a; place d 9 9 {size}; box ff0000 0 0 1 1"
        ));
        assert_eq!(colour_at(&painting, 0, 0), RED, "at {size}%");
    }
}

#[test]
fn slack_waters_scenes_compile_and_a_rich_one_keeps_to_its_entries() {
    let (gallery, faults) = compile(SLACK_WATER, &[]);
    assert_eq!(faults, [""; 0]);
    assert!(gallery.scenes.count() >= 25, "there are {} scenes", gallery.scenes.count());

    let stokehold = gallery.scenes.find("stokehold").unwrap();
    let hot = gallery.view(stokehold, |_| true);
    assert_ne!(hot, gallery.view(stokehold, |_| false));
    let painting = gallery.paint(&hot);
    let entries: HashSet<u8> = painting.pixels.iter().map(|pixel| pixel.0).collect();
    assert_eq!(painting.colours.len(), ENTRIES);
    assert_eq!(entries.iter().min(), Some(&64));
    assert_eq!(entries.iter().max(), Some(&199));
    assert!(painting == gallery.paint(&hot), "a second painting differs");
}

#[test]
fn the_bundled_game_has_every_scene_of_its_file_though_it_compiles_them_late() {
    let (of_file, _) = compile(SLACK_WATER, &[]);
    let script = Adventure::bundled().script.unwrap();
    assert!(script.has_scenes());
    let late = script.gallery();
    assert_eq!(late.scenes.names(), of_file.scenes.names());

    let stokehold = late.scenes.find("stokehold").unwrap();
    let painting = late.paint(&late.view(stokehold, |_| true));
    assert!(painting == of_file.paint(&of_file.view(stokehold, |_| true)), "the paintings differ");
}

#[test]
fn dat_picture_paints_the_docs_example_and_obeys_when() {
    let folder = Scratch::new();
    let source = folder.file("SCENES.TXT", example_in_the_docs());
    let picture = |output: &str, options: &[&str]| {
        let output = folder.path(output);
        run(&[&["dat", "picture", &source, "shore", "-o", &output], options].concat(), "")
    };
    assert_eq!(picture("dark.png", &[]).out, "false  lamp is lit\n");
    assert_eq!(picture("lit.png", &["--when", "Lamp  is LIT"]).out, "true   lamp is lit\n");
    assert!(folder.read("dark.png") != folder.read("lit.png"), "--when changed nothing");
    let png = Png::decode(&folder.read("lit.png")).unwrap();
    assert_eq!((png.width, png.height), (1600, 528));

    assert_contains(&picture("no.png", &["--when", "lamp is hot"]).err, "no line `if lamp is hot`");
    assert!(!folder.has("no.png"), "a picture was written all the same");
}

#[test]
fn dat_picture_reads_a_file_however_it_was_saved() {
    let folder = Scratch::new();
    let output = folder.path("out.png");
    for (form, bytes) in saved_forms("scene a\n  fill ff0000\n") {
        let source = folder.file("SCENES.TXT", bytes);
        assert_eq!(run(&["dat", "picture", &source, "a", "-o", &output], "").err, "", "{form}");
        let (colour, _) = Png::decode(&folder.read("out.png")).unwrap().pixel(0);
        assert_eq!(colour, [255, 0, 0], "{form}");
    }
}

#[test]
fn dat_picture_takes_a_png_only_from_beside_the_file() {
    let folder = Scratch::new();
    let source = folder.file("SCENES.TXT", "scene a \"../a.png\"");
    let refusal = run(&["dat", "picture", &source, "a", "-o", &folder.path("out.png")], "").err;
    assert_contains(&refusal, "must be the plain name of a file beside the game");
}

#[test]
fn dat_picture_finds_a_png_in_any_letter_case_as_the_game_does() {
    let folder = Scratch::new();
    folder.file("RED.PNG", png(1, 1, ColorType::Rgb, BitDepth::Eight, &[255, 0, 0]));
    let source = folder.file("SCENES.TXT", "scene a \"red.png\"");
    assert_eq!(run(&["dat", "picture", &source, "a", "-o", &folder.path("out.png")], "").err, "");
}

#[test]
fn a_dropped_shadow_darkens_only_the_side_that_it_falls_on() {
    let painting = paint("scene a; fill ffffff; box ff0000 20 20 10 10 drop 6 0");
    assert_eq!([16, 28].map(|x| colour_at(&painting, x, 25)), [Rgb::WHITE, RED]);
    let [red, ..] = colour_at(&painting, 32, 25).levels();
    assert!(red < 40, "the shadow's red is {red}");
}

#[test]
fn a_scene_can_be_seen_in_the_middle_of_a_game() {
    let game = "game g \"G\"; scene a; fill ff0000; room hall \"Hall\"; show a; on jump; if lit";
    assert_eq!(colour_at(&paint(game), 0, 0), RED);
}

#[test]
fn a_scene_can_be_seen_whatever_else_its_game_may_hold() {
    for game in [
        "game g \"G\"; scene a; fill ff0000; include \"ROOMS.TXT\"",
        "game g \"G\"; scene a; fill ff0000; reply cannot-go \"No.\"; word all, todo",
        "For a 5.25\" disk; game g \"G\"; scene a; fill ff0000",
    ] {
        assert_eq!(colour_at(&paint(game), 0, 0), RED, "{game}");
    }
}
