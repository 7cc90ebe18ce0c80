//! Palette files, and how the games look in their colours.

use png::{BitDepth, ColorType};
use proptest::prelude::*;
use retrace::settings::ramps::{self, ACCENT, BACKDROP, BLACK, PANEL, TEXT, WHITE};
use retrace::settings::{Colours, PaletteSet, Theme, parse_palette};
use retrace_hal::vga::{Colour, Palette, Rgb};

use crate::support::{Scratch, run, seeded};

const ORANGE_AND_BLACK: [Rgb; 2] = [Rgb::new(63, 32, 0), Rgb::BLACK];
const THEMES: [Theme; 4] = [Theme::Launcher, Theme::Tetris, Theme::CoTris, Theme::Adventure];

fn sample(name: &str) -> Vec<Rgb> {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/palettes");
    let (_, extension) = name.split_once('.').unwrap();
    parse_palette(&std::fs::read(path.join(name)).unwrap(), extension).unwrap()
}

fn refusal(bytes: &[u8], extension: &str) -> String {
    parse_palette(bytes, extension).unwrap_err().to_string()
}

/// A raw file of so many colours that starts with `levels`, and is black after them.
fn raw(levels: &[u8], colours: usize) -> Vec<u8> {
    let mut bytes = levels.to_vec();
    bytes.resize(3 * colours, 0);
    bytes
}

/// A picture whose rows are all `row`. If it is indexed, 1 is orange and 2 black.
fn png(width: u32, height: u32, kind: (ColorType, BitDepth), row: &[u8]) -> Vec<u8> {
    let (colour_type, depth) = kind;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour_type);
    encoder.set_depth(depth);
    if colour_type == ColorType::Indexed {
        encoder.set_palette(&[9, 9, 9, 255, 128, 0, 0, 0, 0][..]);
    }
    encoder.write_header().unwrap().write_image_data(&row.repeat(height as usize)).unwrap();
    bytes
}

#[test]
fn every_text_format_gives_the_same_colours() {
    let files = [
        ("pal", "JASC-PAL\r0100\r2\r255 128 0\r0 0 0"),
        ("txt", "\u{FEFF}Mine\n\ngimp palette\nName: x\n# note\n 255\t128 0 Orange\n0,0,0\n\x1A"),
        ("csv", "r,g,b\n255,128,0\n0,0,0\n"),
        ("", "#FF8000\r\n000000ff\r\n"),
        ("hex", "My facade colours\n\nff8000\n000000"),
        ("txt", "# Mine\n#Two colours\nff8000 faded orange\n000000 ; was 101010\n"),
        ("txt", "0xFF8000, 0x000000"),
        ("txt", "ff8000;000000"),
        ("json", "[\n  \"#ff8000\",\n  \"#000\"\n]"),
        ("css", "--red100: #ff8000; // warm\n--black: #000;"),
        ("txt", "FFFF8000\nFF000000\n"),
        ("hex", "FFFF8000\nFF000000\n"),
        ("txt", "FF8000FF\n000000FF\n"),
        ("hex", "; paint.net Palette File\n80FF8000\n80000000\n"),
        ("hex", "FF8000BB\n000000BB\n"),
    ];
    for (extension, text) in files {
        let colours = parse_palette(text.as_bytes(), extension);
        assert_eq!(colours.map_err(|e| e.to_string()), Ok(ORANGE_AND_BLACK.into()), "{text:?}");
    }
}

#[test]
fn a_raw_file_gives_all_its_colours_in_6_or_8_bits() {
    for (extension, count) in [("", 256), ("", 64), ("", 16), ("bin", 512), ("pal", 7)] {
        for levels in [[63, 32, 0], [255, 128, 0]] {
            let colours = parse_palette(&raw(&levels, count), extension).unwrap();
            assert_eq!(colours.len(), count, "{count} colours from {levels:?}");
            assert_eq!(colours[..2], ORANGE_AND_BLACK, "{count} colours from {levels:?}");
        }
    }
}

#[test]
fn an_adobe_file_is_8_bit_however_dark_and_may_count_its_colours() {
    let dark = parse_palette(&raw(&[60, 60, 60], 256), "act").unwrap();
    assert_eq!(dark[0], Rgb::new(15, 15, 15));
    let counted = [raw(&[255, 128, 0], 256), vec![0, 2, 255, 255]].concat();
    assert_eq!(parse_palette(&counted, "act").unwrap(), ORANGE_AND_BLACK);
}

#[test]
fn a_riff_file_may_have_other_chunks_first() {
    let file = b"RIFF\0\0\0\0PAL junk\x01\0\0\0?\0data\x0C\0\0\0\0\x03\x02\0\xFF\x80\0\x05\0\0\0\0";
    assert_eq!(parse_palette(file, "pal").unwrap(), ORANGE_AND_BLACK);
}

#[test]
fn a_picture_of_any_colour_type_and_scale_gives_each_visible_colour_once() {
    let scaled = [[255, 128, 0].repeat(32), [0; 3].repeat(32)].concat();
    let deep = [255, 255, 128, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let with_a_gap = [255, 128, 0, 255, 9, 99, 9, 0, 0, 0, 0, 128];
    let pictures = [
        ("scaled", png(64, 32, (ColorType::Rgb, BitDepth::Eight), &scaled)),
        ("16 bits", png(2, 1, (ColorType::Rgb, BitDepth::Sixteen), &deep)),
        ("with a gap", png(3, 1, (ColorType::Rgba, BitDepth::Eight), &with_a_gap)),
        ("indexed", png(2, 2, (ColorType::Indexed, BitDepth::Four), &[0x12])),
    ];
    for (name, picture) in pictures {
        assert_eq!(parse_palette(&picture, "png").unwrap(), ORANGE_AND_BLACK, "{name}");
    }
    let one_bit = png(2, 1, (ColorType::Grayscale, BitDepth::One), &[0b0100_0000]);
    assert_eq!(parse_palette(&one_bit, "png").unwrap(), [Rgb::BLACK, Rgb::WHITE]);
}

#[test]
fn the_samples_have_the_colours_that_their_makers_meant() {
    let paint_net = sample("paintnet-comments.txt");
    assert_eq!(paint_net.len(), 8);
    assert_eq!(paint_net[0], Rgb::from_8_bit([0x10, 0x0C, 0x1C]));
    assert_eq!(sample("swatch-1x.png"), paint_net);
    let nes = sample("raw-64.pal");
    assert_eq!(nes.len(), 64);
    assert_eq!(nes[0], Rgb::from_8_bit([0x45, 0x08, 0x08]));
}

#[test]
fn a_list_of_colours_reads_as_a_spreadsheet_saves_it() {
    let forms = [
        "Red,Green,Blue\n255,128,0\n0,0,0",
        "Sunset, 1994\n,,\n255,128,0\n,,\n0,0,0\n,,",
        "\"R\";\"G\";\"B\"\n\"255\";\"128\";\"0\"\n\"0\";\"0\";\"0\"",
        ",255,128,0\n,0,0,0",
    ];
    for form in forms {
        assert_eq!(parse_palette(form.as_bytes(), "csv").unwrap(), ORANGE_AND_BLACK, "{form}");
    }
}

#[test]
fn a_first_row_with_a_spoilt_cell_is_not_taken_for_a_title() {
    for first_row in ["n/a,9,9", ",9,9", "about 9,9,9", "\"NaN\";\"9\";\"9\""] {
        let message = refusal(format!("{first_row}\n255,128,0\n0,0,0").as_bytes(), "csv");
        assert!(message.starts_with("line 1: "), "{first_row} gave {message}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let huge = png(8000, 2001, (ColorType::Grayscale, BitDepth::One), &[0; 1000]);
    let gradient: Vec<u8> = (0..5000_u16).flat_map(|n| [n as u8, (n >> 8) as u8, 0]).collect();
    let photograph = png(5000, 1, (ColorType::Rgb, BitDepth::Eight), &gradient);
    let files: [(&[u8], &str, &str); 13] = [
        (b"GIMP Palette\n1 2 300", "", "line 2"),
        (b"JASC-PAL\n0100\n9\n1 2 3", "", "promises 9"),
        (b"ff80O0\n000000\nffffff", "hex", "line 1"),
        (b"#000000\n#ffffff, #ff80g0, #123456", "txt", "line 2"),
        (b"000000\nffffff\nblue", "txt", "line 3"),
        (b"RIFF", "", "cut short"),
        (&photograph[..60], "png", "cut short"),
        (&photograph, "png", "more than 4096 colours"),
        (&huge, "png", "more than 16 million pixels"),
        (b"101010", "", "dark one"),
        (b"", "pal", "no palette"),
        (b"Hello, world", "pal", "no palette"),
        (b"\xFF\xD8\xFF\xE0\0\x10", "jpg", "no palette"),
    ];
    for (bytes, extension, cause) in files {
        let message = refusal(bytes, extension);
        assert!(message.contains(cause), "wanted {cause:?} in {message:?}");
    }
}

#[test]
fn only_a_palette_that_is_text_gets_a_notice_of_its_encoding() {
    let folder = Scratch::new();
    let warnings = |name: &str, bytes: &[u8]| {
        run(&["--script", "-", "--palette", &folder.file(name, bytes)], "").err
    };
    let of_text = warnings("a.gpl", b"GIMP Palette\nName: \xC9t\xE9\n0 0 0\n255 255 255");
    assert!(of_text.contains("read as windows-1252"), "{of_text}");
    assert_eq!(warnings("a.pal", &raw(&[255, 128, 0], 64)), "");
}

#[test]
fn a_built_in_palette_that_is_given_as_a_file_is_used_as_it_is() {
    let built_in = Colours::new(None);
    let sets =
        [PaletteSet::Original, PaletteSet::Green, PaletteSet::Amber, PaletteSet::ColourBlind];
    for set in sets {
        for theme in THEMES {
            let palette = built_in.palette(theme, set);
            let fitted = tetris_in(palette.0.to_vec());
            assert_eq!(fitted.0, palette.0, "{theme:?}, {set:?}");
        }
    }
}

#[test]
fn a_palette_with_a_dark_and_a_light_colour_lends_only_its_own() {
    for file in [Palette::bios().0[..16].to_vec(), sample("paintnet-comments.txt")] {
        for colour in tetris_in(file.clone()).0 {
            assert!(file.contains(&colour), "{colour:?} is not among {file:?}");
        }
    }
}

#[test]
fn a_pale_palette_gets_darker_shades_so_that_the_game_shows() {
    assert_legible(&tetris_in(sample("pale-chalk.gpl")));
}

fn tetris_in(file: Vec<Rgb>) -> Palette {
    Colours::new(Some(file)).palette(Theme::Tetris, PaletteSet::Green).clone()
}

/// WCAG's contrast ratio, with the simple gamma of 2.2 so that it is no copy of the program's.
fn contrast(palette: &Palette, figure: Colour, ground: Colour) -> f64 {
    let light = |colour: Colour| {
        let [red, green, blue] =
            palette[colour].levels().map(|level| (f64::from(level) / 63.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    light(figure) / light(ground)
}

/// The bounds leave room for the simpler gamma of [`contrast`].
fn assert_legible(palette: &Palette) {
    for piece in 0..ramps::PIECES {
        for well in [BLACK, PANEL.shade(0)] {
            let ratio = contrast(palette, ramps::piece(piece).shade(4), well);
            assert!(ratio >= 1.85, "piece {piece} on {well:?} has a contrast of {ratio}");
        }
    }
    for ink in [TEXT.shade(8), TEXT.shade(13), ACCENT.shade(11), WHITE] {
        for paper in [PANEL.shade(1), PANEL.shade(4), PANEL.shade(6), BACKDROP.shade(2)] {
            let ratio = contrast(palette, ink, paper);
            assert!(ratio >= 2.8, "{ink:?} on {paper:?} has a contrast of {ratio}");
        }
    }
}

/// The levels of a few colours, all within one band: pale, dark, middling or wide.
fn levels_in_a_band() -> impl Strategy<Value = Vec<u8>> {
    (any::<u8>(), any::<u8>(), 2..20_usize).prop_flat_map(|(one, other, colours)| {
        prop::collection::vec(one.min(other)..=one.max(other), 3 * colours)
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn in_any_accepted_palette_pieces_and_text_stand_out(levels in levels_in_a_band()) {
        let file = parse_palette(&levels, "act");
        prop_assume!(file.is_ok());
        let colours = Colours::new(file.ok());
        for theme in THEMES {
            assert_legible(colours.palette(theme, PaletteSet::Original));
        }
    }

    #[test]
    fn a_washed_out_edit_of_a_built_in_palette_is_made_legible(haze in 0..=8_u16, piece in 0..ramps::PIECES) {
        let mut edited = Colours::new(None).palette(Theme::Tetris, PaletteSet::Original).clone();
        edited[ramps::piece(piece).shade(4)] = edited[BLACK];
        let hazy = edited.0.map(|colour| colour.towards(Rgb::WHITE, haze, 10));
        assert_legible(&tetris_in(hazy.to_vec()));
    }
}
