//! Scan-out enlarges the 320x200 picture to a window's pixels. These tests compare the fast one
//! with a slow and plain one. `Colour(15)` is white.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use retrace_hal::host::{Region, ScanOut, Size};
use retrace_hal::vga::{Colour, Point, Rect, Rgb, Vga};
use retrace_hal::{Monitor, PixelShape};

/// The source pixel under an output pixel, and the share in 256 that the next one covers.
fn cover(output: usize, outputs: usize, sources: usize) -> (usize, u32) {
    // Positions are on an axis `sources * outputs` units long.
    let from = output * sources;
    let to = from + sources;
    let border = (from / outputs + 1) * outputs;
    let share = if outputs >= sources { to.saturating_sub(border) * 256 / sources } else { 0 };
    (from / outputs, share as u32)
}

/// Works out each output pixel by itself, from the four source pixels round it.
fn reference(vga: &Vga, size: Size, picture: Region) -> Vec<u32> {
    let blend = |one: [u8; 3], next: [u8; 3], share: u32| -> [u8; 3] {
        std::array::from_fn(|channel| {
            let sum = u32::from(one[channel]) * (256 - share) + u32::from(next[channel]) * share;
            (sum / 256) as u8
        })
    };
    let shown = |x: usize, y: usize| {
        let pixel = vga.memory.get(Point::new(x as i32, y as i32)).unwrap_or_default();
        vga.dac.shown(pixel).to_8_bit()
    };
    let mut pixels = vec![0; size.width * size.height];
    for y in 0..picture.height {
        let (row, down) = cover(y, picture.height, 200);
        for x in 0..picture.width {
            let (column, across) = cover(x, picture.width, 320);
            let upper = blend(shown(column, row), shown(column + 1, row), across);
            let lower = blend(shown(column, row + 1), shown(column + 1, row + 1), across);
            let [red, green, blue] = blend(upper, lower, down);
            pixels[(picture.y + y) * size.width + picture.x + x] =
                u32::from_be_bytes([0, red, green, blue]);
        }
    }
    pixels
}

/// A picture of many colours and edges. The formula is arbitrary.
fn patterned() -> Vga {
    let mut vga = Vga::default();
    vga.memory.paint(Rect::SCREEN, |at, _| Colour(((at.x / 3) ^ at.y) as u8));
    vga
}

fn picture(width: usize, height: usize, pixels: PixelShape) -> Region {
    let mut monitor = Monitor::default();
    monitor.pixels = pixels;
    ScanOut::new(Size { width, height }, monitor).picture()
}

#[test]
fn the_picture_is_4_to_3_and_centred_unless_pixels_are_square() {
    for (width, height) in [(1920, 1080), (1366, 768), (500, 1000), (333, 251), (7, 3)] {
        let picture = picture(width, height, PixelShape::Tall);
        assert!((3 * picture.width).abs_diff(4 * picture.height) <= 3, "{picture:?}");
        assert!(picture.width == width || picture.height == height, "{picture:?} could grow");
        assert!((2 * picture.x + picture.width).abs_diff(width) <= 1, "{picture:?}");
        assert!((2 * picture.y + picture.height).abs_diff(height) <= 1, "{picture:?}");
    }
    assert_eq!(
        picture(1280, 960, PixelShape::Square),
        Region { x: 0, y: 80, width: 1280, height: 800 }
    );
}

#[test]
fn every_column_gives_the_same_light() {
    let mut scan_out = ScanOut::new(Size { width: 1000, height: 750 }, Monitor::default());
    let mut buffer = vec![0; 1000 * 750];
    for x in 0..320 {
        let mut vga = Vga::default();
        vga.memory.fill(Rect::new(x, 0, 1, 1), Colour(15));
        scan_out.update(&vga, &mut buffer);
        let light: u32 = buffer[..1000].iter().map(|pixel| pixel & 0xFF).sum();
        // A white column is 1000 / 320 pixels wide at level 255. Each blended edge is rounded down.
        assert!(light.abs_diff(255 * 1000 / 320) <= 3, "column {x} gives {light}");
    }
}

#[test]
fn scan_lines_only_darken_and_only_a_little() {
    let size = Size { width: 1600, height: 1200 };
    let mut monitor = Monitor::default();
    monitor.scan_lines = true;
    let mut buffer = vec![0; size.width * size.height];
    let mut vga = Vga::default();
    vga.memory.fill(Rect::SCREEN, Colour(15));
    ScanOut::new(size, monitor).update(&vga, &mut buffer);
    let levels: Vec<u32> = buffer.iter().step_by(1600).map(|pixel| pixel & 0xFF).collect();
    // A gap is up to 24% darker than 255, which is 194. This threshold lies between the two.
    let is_bright = |level: u32| level >= 220;
    let gaps = levels.windows(2).filter(|pair| is_bright(pair[0]) && !is_bright(pair[1])).count();
    assert_eq!(gaps, 399, "there is a gap between each two of the 400 lines");
    let darkest = *levels.iter().min().unwrap();
    assert!(darkest >= 190, "a gap is as dark as {darkest}");
}

#[test]
fn the_widest_windows_match_the_reference() {
    for size in [Size { width: 3840, height: 2160 }, Size { width: 5200, height: 3900 }] {
        let mut scan_out = ScanOut::new(size, Monitor::default());
        // It starts as 1, so that a pixel which is never written differs from black.
        let mut buffer = vec![1; size.width * size.height];
        scan_out.update(&patterned(), &mut buffer);
        assert!(buffer == reference(&patterned(), size, scan_out.picture()), "{size:?} differs");
    }
}

/// Something that a program does to the picture.
#[derive(Clone, Debug)]
enum Change {
    Entry(Colour, Rgb),
    Mask(u8),
    Fill(Rect, Colour),
}

fn change() -> impl Strategy<Value = Change> {
    let colour = || any::<u8>().prop_map(Colour);
    let rgb = any::<[u8; 3]>().prop_map(Rgb::from_8_bit);
    let area = (0..320, 0..200, 1..60, 1..40)
        .prop_map(|(x, y, width, height)| Rect::new(x, y, width, height));
    prop_oneof![
        1 => (colour(), rgb).prop_map(|(colour, rgb)| Change::Entry(colour, rgb)),
        1 => any::<u8>().prop_map(|bits| Change::Mask(bits | 0x3F)),
        2 => (area, colour()).prop_map(|(area, colour)| Change::Fill(area, colour)),
    ]
}

#[test]
fn a_colour_that_is_new_to_a_row_is_followed_when_it_changes() {
    let size = Size { width: 640, height: 480 };
    let mut vga = Vga::default();
    let mut scan_out = ScanOut::new(size, Monitor::default());
    let mut buffer = vec![0; size.width * size.height];
    scan_out.update(&vga, &mut buffer);
    for entry in [200, 7, 8, 255] {
        vga.memory.plot(Point::new(entry.into(), 100), Colour(entry));
        scan_out.update(&vga, &mut buffer);
        vga.dac.palette[Colour(entry)] = Rgb::from_8_bit([entry, 128, 64]);
        scan_out.update(&vga, &mut buffer);
        assert!(buffer == reference(&vga, size, scan_out.picture()), "colour {entry} is stale");
    }
}

/// Copies a region from the buffer to the window, as a host would.
fn present(region: Region, buffer: &[u32], window: &mut [u32], width: usize) {
    for y in region.y..region.y + region.height {
        let start = y * width + region.x;
        let span = start..start + region.width;
        window[span.clone()].copy_from_slice(&buffer[span]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_presented_matches_the_reference_after_any_changes(
        width in prop_oneof![1..400_usize, 400..1500_usize],
        height in prop_oneof![1..300_usize, 300..1100_usize],
        changes in prop::collection::vec((change(), 0..320, 0..200), 1..6),
    ) {
        let size = Size { width, height };
        let mut vga = patterned();
        let mut scan_out = ScanOut::new(size, Monitor::default());
        let mut buffer = vec![1; width * height];
        let mut window = vec![0; width * height];
        for (change, speck_x, speck_y) in changes {
            match change {
                Change::Entry(colour, rgb) => vga.dac.palette[colour] = rgb,
                Change::Mask(mask) => vga.dac.mask = mask,
                Change::Fill(area, colour) => vga.memory.fill(area, colour),
            }
            // A lone pixel elsewhere makes the damage ragged.
            vga.memory.plot(Point::new(speck_x, speck_y), Colour(15));
            for &region in scan_out.update(&vga, &mut buffer) {
                present(region, &buffer, &mut window, width);
            }
            prop_assert!(window == reference(&vga, size, scan_out.picture()), "the window differs");
            prop_assert!(scan_out.update(&vga, &mut buffer).is_empty(), "a still picture was redrawn");
        }
    }
}
