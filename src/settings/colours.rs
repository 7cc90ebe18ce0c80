//! Which palette each program gets.

use retrace_hal::vga::{Colour, Palette, Rgb};

use super::ramps::Ramp;
use super::{choices, parse_palette};

choices! {
    PaletteSet {
        Original = 0 "Original", Green = 1 "Green monitor", Amber = 2 "Amber monitor",
        ColourBlind = 3 "Colour-blind",
    }
}

/// A program with colours of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Launcher,
    Tetris,
    CoTris,
    Adventure,
}

/// The built-in palettes' files.
const THEMES: [(Theme, &str); 4] = [
    (Theme::Launcher, include_str!("../../palettes/launcher.gpl")),
    (Theme::Tetris, include_str!("../../palettes/tetris.gpl")),
    (Theme::CoTris, include_str!("../../palettes/cotris.gpl")),
    (Theme::Adventure, include_str!("../../palettes/adventure.gpl")),
];
const SETS: [(PaletteSet, &str); 3] = [
    (PaletteSet::Green, include_str!("../../palettes/green.gpl")),
    (PaletteSet::Amber, include_str!("../../palettes/amber.gpl")),
    (PaletteSet::ColourBlind, include_str!("../../palettes/colour-blind.gpl")),
];

pub struct Colours {
    themes: [(Theme, Palette); THEMES.len()],
    sets: [(PaletteSet, Palette); SETS.len()],
    /// The colours of a `--palette` file, which outranks the setting.
    replacement: Option<Vec<Rgb>>,
}

fn built_in<Key>((key, source): (Key, &str)) -> (Key, Palette) {
    let colours =
        parse_palette(source.as_bytes(), "gpl").expect("the tests parse the built-in palettes");
    (key, Palette(colours.try_into().expect("a built-in palette has 256 colours")))
}

impl Colours {
    pub fn new(replacement: Option<Vec<Rgb>>) -> Self {
        let mut themes = THEMES.map(built_in);
        if let Some(colours) = &replacement {
            let own_layout =
                colours.as_slice().try_into().ok().map(Palette).filter(follows_the_layout);
            for (_, palette) in &mut themes {
                *palette = own_layout
                    .clone()
                    .unwrap_or_else(|| Palette(palette.0.map(|c| nearest(colours, c))));
            }
        }
        Self { themes, sets: SETS.map(built_in), replacement }
    }

    /// A theme with no file has the launcher's colours.
    pub fn palette(&self, theme: Theme, set: PaletteSet) -> &Palette {
        match self.sets.iter().find(|(listed, _)| *listed == set) {
            Some((_, palette)) if self.replacement.is_none() => palette,
            _ => {
                &self
                    .themes
                    .iter()
                    .find(|(listed, _)| *listed == theme)
                    .unwrap_or(&self.themes[0])
                    .1
            }
        }
    }

    /// Whether a game may bring hues of its own without spoiling the player's choice.
    pub fn are_original(&self, set: PaletteSet) -> bool {
        self.replacement.is_none() && set == PaletteSet::Original
    }

    /// Makes the next use of [`palette`](Self::palette) obey the setting again.
    pub fn drop_replacement(&mut self) {
        *self = Self::new(None);
    }
}

pub(super) fn luminance(colour: Rgb) -> i32 {
    let [red, green, blue] = colour.levels().map(i32::from);
    3 * red + 6 * green + blue
}

/// A palette was made for Retrace if it nearly always gets lighter within the layout's ramps and
/// darker where a new one starts. That survives editing it, and saving it in any format.
fn follows_the_layout(palette: &Palette) -> bool {
    let (within, between): (Vec<u8>, Vec<u8>) =
        (1..=u8::MAX).partition(|&entry| Ramp::of(Colour(entry)) == Ramp::of(Colour(entry - 1)));
    let darkens =
        |entry: &&u8| luminance(palette[Colour(**entry)]) < luminance(palette[Colour(**entry - 1)]);
    let share_darkening =
        |entries: &[u8]| entries.iter().filter(darkens).count() * 100 / entries.len();
    share_darkening(&within) <= 15 && share_darkening(&between) >= 85
}

/// Differences are weighted as the eye weights them.
fn nearest(colours: &[Rgb], wanted: Rgb) -> Rgb {
    let distance = |colour: &Rgb| -> u32 {
        let channels = colour.levels().into_iter().zip(wanted.levels()).zip([3, 4, 2]);
        channels.map(|((a, b), weight)| weight * u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    colours.iter().copied().min_by_key(distance).unwrap_or(wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_palettes_follow_the_layout_and_others_do_not() {
        let colours = Colours::new(None);
        assert!(colours.themes.iter().all(|(_, palette)| follows_the_layout(palette)));
        assert!(colours.sets.iter().all(|(_, palette)| follows_the_layout(palette)));
        let hues_by_brightness = Palette(std::array::from_fn(|entry| {
            Rgb::new(entry as u8 % 16 * 4, entry as u8 % 16 * 3, entry as u8 / 16)
        }));
        assert!(!follows_the_layout(&Palette::bios()) && !follows_the_layout(&hues_by_brightness));
    }

    #[test]
    fn a_foreign_palette_lends_its_nearest_colours() {
        let cga = &Palette::bios().0[..16];
        let colours = Colours::new(Some(cga.to_vec()));
        let mapped = colours.palette(Theme::Tetris, PaletteSet::Green);
        assert!(mapped.0.iter().all(|colour| cga.contains(colour)));
        assert_eq!((mapped.0[0], mapped.0[15]), (cga[0], cga[15]));
    }
}
