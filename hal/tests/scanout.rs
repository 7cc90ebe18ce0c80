//! The fast scan-out against a plain one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use retrace_hal::host::{Region, ScanOut, Size};
use retrace_hal::vga::{Colour, Point, Rect, Rgb, Vga};
use retrace_hal::{Monitor, PixelShape};

/// The source pixel under an output pixel, and the share in 256 that the next one covers.
fn cover(output: usize, outputs: usize, sources: usize) -> (usize, u32) {
    let (from, to) = (output * sources, (output + 1) * sources);
    let border = (from / outputs + 1) * outputs;
    let share = if outputs >= sources { to.saturating_sub(border) * 256 / sources } else { 0 };
    (from / outputs, share as u32)
}

fn reference(vga: &Vga, size: Size, picture: Region) -> Vec<u32> {
    let blend = |a: [u8; 3], b: [u8; 3], share: u32| {
        [0, 1, 2].map(|c| ((u32::from(a[c]) * (256 - share) + u32::from(b[c]) * share) / 256) as u8)
    };
    let shown = |x: usize, y: usize| {
        vga.dac.shown(vga.memory.get(Point::new(x as i32, y as i32)).unwrap_or_default()).to_8_bit()
    };
    let mut pixels = vec![0; size.width * size.height];
    for y in 0..picture.height {
        let (row, down) = cover(y, picture.height, 200);
        for x in 0..picture.width {
            let (column, across) = cover(x, picture.width, 320);
            let [upper, lower] =
                [row, row + 1].map(|row| blend(shown(column, row), shown(column + 1, row), across));
            let [red, green, blue] = blend(upper, lower, down);
            pixels[(picture.y + y) * size.width + picture.x + x] =
                u32::from_be_bytes([0, red, green, blue]);
        }
    }
    pixels
}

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
fn p8_the_picture_is_4_to_3_and_centred_unless_pixels_are_square() {
    for (width, height) in [(1920, 1080), (1366, 768), (500, 1000), (333, 251), (7, 3)] {
        let picture = picture(width, height, PixelShape::Tall);
        assert!((3 * picture.width).abs_diff(4 * picture.height) <= 3, "{picture:?}");
        assert!(picture.width == width || picture.height == height);
        assert!((2 * picture.x + picture.width).abs_diff(width) <= 1);
        assert!((2 * picture.y + picture.height).abs_diff(height) <= 1);
    }
    assert_eq!(
        picture(1280, 960, PixelShape::Square),
        Region { x: 0, y: 80, width: 1280, height: 800 }
    );
}

#[test]
fn p8_every_column_gives_the_same_light() {
    let mut scan_out = ScanOut::new(Size { width: 1000, height: 750 }, Monitor::default());
    let mut buffer = vec![0; 1000 * 750];
    for x in 0..320 {
        let mut vga = Vga::default();
        vga.memory.fill(Rect::new(x, 0, 1, 1), Colour(15));
        scan_out.update(&vga, &mut buffer);
        let light: u32 = buffer[..1000].iter().map(|pixel| pixel & 0xFF).sum();
        assert!(light.abs_diff(255 * 1000 / 320) <= 3, "column {x} gives {light}");
    }
}

#[test]
fn scan_lines_only_darken_and_only_a_little() {
    let (size, mut monitor) = (Size { width: 1600, height: 1200 }, Monitor::default());
    monitor.scan_lines = true;
    let (mut vga, mut buffer) = (Vga::default(), vec![0; 1600 * 1200]);
    vga.memory.fill(Rect::SCREEN, Colour(15));
    ScanOut::new(size, monitor).update(&vga, &mut buffer);
    let levels: Vec<u32> = buffer.iter().step_by(1600).map(|pixel| pixel & 0xFF).collect();
    assert_eq!(levels.windows(2).filter(|pair| pair[0] >= 220 && pair[1] < 220).count(), 399);
    assert!(levels.iter().all(|level| (190..=255).contains(level)));
}

#[test]
fn the_widest_windows_match_the_reference() {
    for size in [Size { width: 3840, height: 2160 }, Size { width: 5200, height: 3900 }] {
        let (mut scan_out, mut buffer) =
            (ScanOut::new(size, Monitor::default()), vec![1; size.width * size.height]);
        scan_out.update(&patterned(), &mut buffer);
        assert!(buffer == reference(&patterned(), size, scan_out.picture()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_presented_matches_the_reference_after_any_changes(
        width in prop_oneof![1..400_usize, 400..1500_usize],
        height in prop_oneof![1..300_usize, 300..1100_usize],
        changes in prop::collection::vec((0..320, 0..200, 1..60, 1..40, any::<u8>(), 0..4), 1..6),
    ) {
        let (size, mut vga) = (Size { width, height }, patterned());
        let mut scan_out = ScanOut::new(size, Monitor::default());
        let (mut buffer, mut window) = (vec![1; width * height], vec![0; width * height]);
        for (x, y, across, down, colour, kind) in changes {
            match kind {
                0 => vga.dac.palette[Colour(colour)] = Rgb::new(x as u8, y as u8, colour),
                1 => vga.dac.mask = colour | 0x3F,
                _ => vga.memory.fill(Rect::new(x, y, across, down), Colour(colour)),
            }
            vga.memory.plot(Point::new(319 - x, y), Colour(colour));
            for region in scan_out.update(&vga, &mut buffer) {
                for start in (region.y..region.y + region.height).map(|y| y * width + region.x) {
                    window[start..][..region.width].copy_from_slice(&buffer[start..][..region.width]);
                }
            }
            prop_assert!(window == reference(&vga, size, scan_out.picture()));
            prop_assert!(scan_out.update(&vga, &mut buffer).is_empty());
        }
    }
}
