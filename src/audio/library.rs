//! The pieces of music that are built in. Their scores are in `music/`.

use std::sync::{Arc, OnceLock};

use super::score::Score;

/// Declares each piece with its name, which is also that of its file.
macro_rules! pieces {
    ($($piece:ident $name:literal),+ $(,)?) => {
        /// A piece that repeats beneath the effects.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Music {
            $($piece),+
        }

        impl Music {
            pub const ALL: &[Self] = &[$(Self::$piece),+];

            /// What `retrace music` and an adventure's author call it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$piece => $name),+
                }
            }

            fn source(self) -> &'static str {
                match self {
                    $(Self::$piece => include_str!(concat!("../../music/", $name, ".txt"))),+
                }
            }
        }
    };
}

pieces! {
    PowerOn "power-on",
    BirchRound "birch-round",
    Kalinka "kalinka",
    NightTrain "night-train",
    LanternFair "lantern-fair",
    SleighRoad "sleigh-road",
    PaperWaltz "paper-waltz",
    Foundry "foundry",
    CopperWire "copper-wire",
    FiveCorners "five-corners",
    LittleEbbing "little-ebbing",
    EmptySea "empty-sea",
    TideWorks "tide-works",
}

impl Music {
    /// Those of the first release, which are all that a script hears unless it asks for more.
    pub const RELEASED: &[Self] = &[Self::SleighRoad, Self::PaperWaltz, Self::Foundry];
    /// The pieces that each game plays in turn.
    pub const TETRIS: &[Self] = &[
        Self::BirchRound,
        Self::NightTrain,
        Self::Kalinka,
        Self::LanternFair,
        Self::SleighRoad,
        Self::PaperWaltz,
        Self::Foundry,
    ];
    pub const COTRIS: &[Self] = &[Self::CopperWire, Self::FiveCorners];

    /// Finds a piece by its name in any letter case, with spaces or hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let wanted = name.trim().to_lowercase().replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|piece| piece.name() == wanted)
    }

    /// Each score is read when it is first wanted.
    pub fn score(self) -> &'static Arc<Score> {
        static SCORES: [OnceLock<Arc<Score>>; Music::ALL.len()] = [const { OnceLock::new() }; _];
        SCORES[self as usize].get_or_init(|| {
            let score = self.source().parse();
            Arc::new(score.unwrap_or_else(|error| panic!("music/{}.txt, {error}", self.name())))
        })
    }
}
