//! Which palette each program gets.

use retrace_hal::vga::{Palette, Rgb};

use super::choice::choices;
use super::fit::fit;
use super::palette_file::parse_palette;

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
/// The files of the sets that a player can put in place of all the themes.
const SETS: [(PaletteSet, &str); 3] = [
    (PaletteSet::Green, include_str!("../../palettes/green.gpl")),
    (PaletteSet::Amber, include_str!("../../palettes/amber.gpl")),
    (PaletteSet::ColourBlind, include_str!("../../palettes/colour-blind.gpl")),
];

pub struct Colours {
    themes: [(Theme, Palette); THEMES.len()],
    sets: [(PaletteSet, Palette); SETS.len()],
    /// The themes have the colours of a `--palette` file, which outranks the setting.
    is_replaced: bool,
}

fn built_in(source: &str) -> Palette {
    let colours =
        parse_palette(source.as_bytes(), "gpl").expect("the tests parse the built-in palettes");
    Palette(colours.try_into().expect("a built-in palette has 256 colours"))
}

fn find<Key: PartialEq>(palettes: &[(Key, Palette)], wanted: Key) -> Option<&Palette> {
    palettes.iter().find(|(key, _)| *key == wanted).map(|(_, palette)| palette)
}

impl Colours {
    /// `replacement` is the colours of a `--palette` file, if one was given.
    pub fn new(replacement: Option<Vec<Rgb>>) -> Self {
        let mut themes = THEMES.map(|(theme, source)| (theme, built_in(source)));
        if let Some(colours) = &replacement {
            for (_, palette) in &mut themes {
                *palette = fit(palette, colours);
            }
        }
        let sets = SETS.map(|(set, source)| (set, built_in(source)));
        Self { themes, sets, is_replaced: replacement.is_some() }
    }

    /// A theme with no file has the launcher's colours.
    pub fn palette(&self, theme: Theme, set: PaletteSet) -> &Palette {
        if !self.is_replaced
            && let Some(chosen) = find(&self.sets, set)
        {
            return chosen;
        }
        let (_, launchers) = &self.themes[0];
        find(&self.themes, theme).unwrap_or(launchers)
    }

    /// Whether a game may bring hues of its own without spoiling the player's choice.
    pub fn are_original(&self, set: PaletteSet) -> bool {
        !self.is_replaced && set == PaletteSet::Original
    }

    /// Makes the next use of [`palette`](Self::palette) obey the setting again.
    pub fn drop_replacement(&mut self) {
        *self = Self::new(None);
    }
}
