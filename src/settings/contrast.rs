//! How light colours are, and how well one shows against another.

use retrace_hal::vga::Rgb;

/// A quick measure of lightness, for putting shades in order. Black is 0. The weights are
/// television's (Rec. 601: 0.299, 0.587 and 0.114), rounded to tenths.
pub const fn luma(colour: Rgb) -> i32 {
    let [red, green, blue] = colour.levels();
    3 * red as i32 + 6 * green as i32 + blue as i32
}

/// How many times brighter `light` is than `dark`: 1 for equals, and 21 for white against black.
/// This is the contrast ratio of the Web Content Accessibility Guidelines, whose numbers these are.
pub fn contrast(light: Rgb, dark: Rgb) -> f32 {
    brightness(light) / brightness(dark)
}

/// The light that comes from a colour on the screen, with what the glass reflects.
pub fn brightness(colour: Rgb) -> f32 {
    const REFLECTED: f32 = 0.05;
    let [red, green, blue] = colour.levels().map(linear);
    // sRGB's weights: how much of white's light each channel gives.
    0.2126 * red + 0.7152 * green + 0.0722 * blue + REFLECTED
}

/// A level's share of full light, by sRGB's curve.
fn linear(level: u8) -> f32 {
    let share = f32::from(level) / f32::from(Rgb::MAX);
    // The curve is a straight line near black, and a power above that. The numbers are sRGB's.
    if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
}
