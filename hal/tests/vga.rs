//! The video card's figures, and the promise that drawing stays inside its clip.
//!
//! The DAC is the card's table of 256 colours, each with levels of red, green and blue from 0 to
//! 63.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use retrace_hal::vga::*;

#[test]
fn the_default_palette_is_the_one_that_the_bios_loads() {
    let bytes: Vec<u8> = Palette::bios().0.iter().flat_map(|rgb| rgb.levels()).collect();
    // The checksum and the sum of the 768 levels in SeaBIOS's table, which DOSBox Staging's equals.
    assert_eq!(crc32fast::hash(&bytes), 0xff44_cf88);
    assert_eq!(bytes.iter().map(|&level| u32::from(level)).sum::<u32>(), 19_020);
}

#[test]
fn a_pixel_is_at_320y_plus_x_of_64000_bytes() {
    let mut canvas = Canvas::default();
    canvas.plot(Point::new(7, 3), Colour(9));
    assert_eq!(canvas.bytes().len(), 64_000);
    assert_eq!(canvas.bytes()[320 * 3 + 7], 9);
}

#[test]
fn the_data_port_stores_a_colour_at_its_third_write_and_wraps_after_entry_255() {
    // What the real DAC's state port gives.
    const WRITING: u8 = 0;
    const READING: u8 = 3;

    let mut dac = Dac::default();
    dac.set_write_index(Colour(255));
    dac.write_data(0xFF);
    dac.write_data(2);
    assert_eq!(dac.palette[Colour(255)], Rgb::BLACK, "red and green must wait for blue");
    // The blue of entry 255, and then all of entry 0.
    for level in [3, 4, 5, 6] {
        dac.write_data(level);
    }
    assert_eq!(dac.write_index(), Colour(1));
    assert_eq!(dac.state(), WRITING);

    dac.set_read_index(Colour(255));
    let levels: Vec<u8> = (0..6).map(|_| dac.read_data()).collect();
    // A level has six bits, so 0xFF was stored as 63.
    assert_eq!(levels, [63, 2, 3, 4, 5, 6]);
    assert_eq!(dac.state(), READING);
}

#[test]
fn the_mask_changes_the_picture_and_not_the_entries() {
    let mut dac = Dac::default();
    dac.mask = 0x0F;
    // 0x26 & 0x0F is entry 6, which is brown.
    assert_eq!(dac.shown(Colour(0x26)), Rgb::new(42, 21, 0));
    assert_eq!(dac.palette, Palette::bios());
}

#[test]
fn six_bits_widen_to_the_nearest_and_come_back() {
    // Each is level x 255 / 63, rounded. Repeating the top bits would be one off at 11 and 48.
    assert_eq!(Rgb::new(21, 42, 63).to_8_bit(), [85, 170, 255]);
    assert_eq!(Rgb::new(11, 48, 5).to_8_bit(), [45, 194, 20]);
    for rgb in (0..64).map(|level| Rgb::new(level, level, level)) {
        assert_eq!(Rgb::from_8_bit(rgb.to_8_bit()), rgb);
    }
}

#[test]
fn a_fade_truncates_towards_its_start_and_keeps_to_its_range() {
    let mut dac = Dac::default();
    // Only entry 15, white, fades. Entry 14, yellow, must stay.
    let mut fade = Fade::to_black(&dac, 4).over(15..=15);
    let mut whites = Vec::new();
    while !fade.is_done() {
        fade.step(&mut dac);
        whites.push(dac.palette[Colour(15)].levels()[0]);
    }
    // The start, and then four steps: 63 less 63 x step / 4, with the division rounded down.
    assert_eq!(whites, [63, 48, 32, 16, 0]);
    assert_eq!(dac.palette[Colour(14)], Rgb::new(63, 63, 21));
}

#[test]
fn a_fade_from_black_repeats_its_start_and_ends_on_its_target() {
    let mut dac = Dac::default();
    let mut fade = Fade::from_black(Palette::bios(), 1);
    fade.step(&mut dac);
    assert_eq!(dac.palette, Palette::BLACK);
    fade.step(&mut dac);
    assert_eq!(dac.palette, Palette::bios());
}

#[test]
fn cycling_turns_a_range_alone() {
    let bios = Palette::bios().0;
    let mut palette = Palette::bios();
    // Four places round three entries is one place.
    palette.cycle(1..=3, 4);
    assert_eq!(palette.0[..5], [bios[0], bios[3], bios[1], bios[2], bios[4]]);
}

#[test]
fn a_line_has_both_its_ends() {
    let mut canvas = Canvas::default();
    canvas.line(Point::new(2, 1), Point::new(0, 0), Colour(1));
    assert_eq!(canvas.bytes()[..3], [1, 0, 0]);
    assert_eq!(canvas.bytes()[320..323], [0, 1, 1]);
}

#[test]
fn the_background_shows_through_a_sprites_holes() {
    let holed = Sprite::from_fn(4, 1, |at| if at.x == 1 { None } else { Some(Colour(2)) });
    let mut canvas = Canvas::default();
    canvas.fill(Rect::SCREEN, Colour(1));
    // Its first pixel is off the screen, which puts the hole in column 0.
    canvas.sprite(Point::new(-1, 0), &holed);
    assert_eq!(canvas.bytes()[..4], [1, 2, 2, 1]);
}

#[test]
fn the_bios_font_is_code_page_437() {
    assert_eq!(Font::bios().glyph('█').unwrap()[..8], [0xFF; 8]);
    for character in "☺♫►╬é░Ω√".chars() {
        assert!(Font::bios().glyph(character).is_some(), "{character} is missing");
    }
    // A number is measured as its text: four characters of 8 pixels.
    assert_eq!(Font::bios().measure(1234), 32);
}

/// Mostly near the screen, and sometimes as far away as can be.
fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -400..700, 1 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Default::default() })]

    #[test]
    fn drawing_never_leaves_the_clip(
        [x, y, width, height] in [coordinate(), coordinate(), coordinate(), coordinate()],
        (left, top, clip_width, clip_height) in (-50..300, -50..180, 0..500, 0..400),
        text: String,
    ) {
        let clip = Rect::new(left, top, clip_width, clip_height);
        let ink = Colour(1);
        let at = Point::new(x, y);
        let mut canvas = Canvas::default();
        canvas.clipped(clip, |canvas| {
            canvas.plot(at, ink);
            canvas.fill(Rect::new(x, y, width, height), ink);
            canvas.outline(Rect::new(x, y, width, height), ink);
            canvas.line(at, Point::new(width, height), ink);
            canvas.sprite(at, &Sprite::from_fn(40, 30, |_| Some(ink)));
            canvas.text(at, Font::bios(), ink, &text);
        });
        canvas.fill(clip, Colour(0));
        prop_assert!(canvas == Canvas::default(), "ink was left outside the clip");
    }
}
