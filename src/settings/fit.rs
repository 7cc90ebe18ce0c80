//! Fits the colours of a player's file to Retrace's layout, so that the game can still be seen.
//!
//! The *layout* divides the 256 entries into *ramps*: runs of shades from dark to light, each with
//! one use. A *figure* is a colour that is drawn on another, its *ground*. A contrast is a ratio of
//! brightness, from 1 to 21. The *well* is the pit that pieces fall into.

use retrace_hal::vga::{Colour, Palette, Rgb};

use super::contrast::{brightness, contrast, luma};
use super::ramps::{self, ACCENT, ALERT, BACKDROP, BLACK, GOOD, PANEL, PULSE, Ramp, TEXT, WHITE};

/// The least contrast of text with what it is written on: the Web Content Accessibility Guidelines'
/// figure for large text. No rule asks for more.
const TEXT_CONTRAST: f32 = 3.0;
/// Each shade of a piece, with its least contrast against the well. 2 and 3 are its shadow, and the
/// rest its face.
const PIECE_CONTRASTS: [(i32, f32); 6] =
    [(2, 1.3), (3, 1.6), (4, 2.0), (5, 2.0), (6, 2.0), (7, 2.0)];

/// Entries of the palette that are drawn on others, and must be lighter by a contrast of `least`.
struct Rule {
    figures: Vec<Colour>,
    grounds: Vec<Colour>,
    least: f32,
}

/// The built-in palettes keep all of these.
fn rules() -> Vec<Rule> {
    let inks = [
        TEXT.shades(8..=15),
        ACCENT.shades(9..=15),
        ALERT.shades(6..=7),
        GOOD.shades(5..=7),
        PULSE.shades(4..=7),
        vec![WHITE],
    ];
    let papers = [PANEL.shades(0..=7), BACKDROP.shades(0..=8), vec![BLACK]];
    let mut rules =
        vec![Rule { figures: inks.concat(), grounds: papers.concat(), least: TEXT_CONTRAST }];
    for (shade, least) in PIECE_CONTRASTS {
        let figures = (0..ramps::PIECES).map(|piece| ramps::piece(piece).shade(shade)).collect();
        let well = vec![BLACK, PANEL.shade(0)];
        rules.push(Rule { figures, grounds: well, least });
    }
    rules
}

/// The `original` palette in the colours of a `file`.
pub fn fit(original: &Palette, file: &[Rgb]) -> Palette {
    let paints = Paints::from_file(file);
    // A file that has Retrace's layout is used entry for entry. From any other, each entry takes
    // the colour that is nearest to the original's.
    let mut fitted = match file.try_into().map(Palette) {
        Ok(whole) if follows_the_layout(&whole) => whole,
        _ => Palette(original.0.map(|wanted| paints.nearest(wanted, |_| true))),
    };
    // Grounds only get darker and figures lighter, so a later rule never undoes an earlier one.
    for rule in rules() {
        paints.enforce(&rule, original, &mut fitted);
    }
    fitted
}

/// The colours to choose from, darkest first. The ends differ by at least [`TEXT_CONTRAST`].
struct Paints(Vec<Rgb>);

impl Paints {
    fn from_file(file: &[Rgb]) -> Self {
        const STEPS: u16 = 8;
        let own = Self::sorted(file.to_vec());
        if !file.is_empty() && contrast(own.lightest(), own.darkest()) >= TEXT_CONTRAST {
            return own;
        }
        // The colours are all pale or all dark, so they lend their hues to other shades.
        let mut mixed = vec![Rgb::BLACK, Rgb::WHITE];
        for &colour in &own.0 {
            for end in [Rgb::BLACK, Rgb::WHITE] {
                mixed.extend((0..STEPS).map(|step| colour.towards(end, step, STEPS)));
            }
        }
        Self::sorted(mixed)
    }

    fn sorted(mut colours: Vec<Rgb>) -> Self {
        // The first sort only brings equal colours together.
        colours.sort_by_key(|colour| colour.levels());
        colours.dedup();
        // The bits of positive floats are in the same order as their values.
        colours.sort_by_cached_key(|&colour| brightness(colour).to_bits());
        Self(colours)
    }

    fn darkest(&self) -> Rgb {
        self.0[0]
    }

    fn lightest(&self) -> Rgb {
        self.0[self.0.len() - 1]
    }

    /// Replaces the entries of `fitted` that break the rule, each with the paint that keeps the
    /// rule and is most like the `original`.
    fn enforce(&self, rule: &Rule, original: &Palette, fitted: &mut Palette) {
        // Keeping the grounds in the darker half leaves the figures a choice of colours.
        let is_dark_enough = |ground: Rgb| {
            let room_above = contrast(self.lightest(), ground);
            room_above >= rule.least && room_above >= contrast(ground, self.darkest())
        };
        let mut lightest_ground = self.darkest();
        for &entry in &rule.grounds {
            if !is_dark_enough(fitted[entry]) {
                fitted[entry] = self.nearest(original[entry], is_dark_enough);
            }
            if brightness(fitted[entry]) > brightness(lightest_ground) {
                lightest_ground = fitted[entry];
            }
        }
        let stands_out = |figure: Rgb| contrast(figure, lightest_ground) >= rule.least;
        for &entry in &rule.figures {
            if !stands_out(fitted[entry]) {
                fitted[entry] = self.nearest(original[entry], stands_out);
            }
        }
    }

    fn nearest(&self, wanted: Rgb, is_allowed: impl Fn(Rgb) -> bool) -> Rgb {
        let allowed = self.0.iter().copied().filter(|&paint| is_allowed(paint));
        let nearest = allowed.min_by_key(|&paint| squared_distance(paint, wanted));
        nearest.expect("the darkest paint is a ground, and the lightest a figure, for every rule")
    }
}

/// How unlike two colours look. It is only compared, so no square root is taken.
fn squared_distance(one: Rgb, other: Rgb) -> u32 {
    /// How much the eye makes of a difference in red, green and blue: a common rule of thumb.
    const WEIGHTS: [u32; 3] = [3, 4, 2];
    let mut sum = 0;
    for (channel, weight) in WEIGHTS.into_iter().enumerate() {
        let difference = u32::from(one.levels()[channel].abs_diff(other.levels()[channel]));
        sum += weight * difference * difference;
    }
    sum
}

/// A palette was made for Retrace if it nearly always gets lighter within the layout's ramps and
/// darker where a new one starts. That survives editing it, and saving it in any format.
fn follows_the_layout(palette: &Palette) -> bool {
    const MOST_PERCENT_DARKER_WITHIN: usize = 15;
    const LEAST_PERCENT_DARKER_AT_STARTS: usize = 85;
    let starts_a_ramp = |&entry: &u8| Ramp::of(Colour(entry)) != Ramp::of(Colour(entry - 1));
    let (starts, within): (Vec<u8>, Vec<u8>) = (1..=u8::MAX).partition(starts_a_ramp);
    let is_darker = |entry: u8| luma(palette[Colour(entry)]) < luma(palette[Colour(entry - 1)]);
    let percent_darker = |entries: &[u8]| {
        let darker = entries.iter().filter(|&&entry| is_darker(entry)).count();
        100 * darker / entries.len()
    };
    percent_darker(&within) <= MOST_PERCENT_DARKER_WITHIN
        && percent_darker(&starts) >= LEAST_PERCENT_DARKER_AT_STARTS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_palettes_of_256_colours_are_not_taken_for_retraces_layout() {
        let sixteen_ramps = Palette(std::array::from_fn(|entry| {
            let shade = entry as u8 % 16;
            Rgb::new(shade * 4, shade * 3, entry as u8 / 16)
        }));
        assert!(!follows_the_layout(&sixteen_ramps), "sixteen ramps of sixteen");
        assert!(!follows_the_layout(&Palette::bios()), "the BIOS's");
    }
}
