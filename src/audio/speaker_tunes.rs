//! The PC speaker's effects, and the first release's music, in GW-BASIC's PLAY language.
//!
//! `T` sets the tempo, `O` the octave and `L` the length of the notes, and `<` and `>` change the
//! octave. [`Tune`](retrace_hal::speaker::Tune) has the whole language.

use super::library::Music;
use super::names::{AdventureEffect, Blip, BlockEffect, Effect, SoundSet};

/// Every effect that there is, with its tune.
pub fn effects() -> impl Iterator<Item = (Effect, &'static str)> {
    let of_blocks = |set, table: &'static [_]| {
        table.iter().map(move |&(effect, tune)| (Effect::Blocks(set, effect), tune))
    };
    let menus = MENUS.iter().map(|&(blip, tune)| (Effect::Menu(blip), tune));
    let adventure = ADVENTURE.iter().map(|&(effect, tune)| (Effect::Adventure(effect), tune));
    menus
        .chain(of_blocks(SoundSet::Tetris, TETRIS))
        .chain(of_blocks(SoundSet::CoTris, COTRIS))
        .chain(adventure)
}

const MENUS: &[(Blip, &str)] = &[
    (Blip::Move, "T255 O3 L64 E"),
    (Blip::Change, "T255 O3 L64 G >C"),
    (Blip::Accept, "T255 O3 L32 C E G"),
    (Blip::Refuse, "T255 O1 L16 E C"),
];

const TETRIS: &[(BlockEffect, &str)] = &[
    (
        BlockEffect::Fanfare,
        "T150 O2 L16 A8 >E8 D C <B >C <A8 >A8 G F E F D8 F8 E D C <B >C8 <B8 A4",
    ),
    (BlockEffect::Count, "T255 O2 L16 A"),
    (BlockEffect::Go, "T255 O3 L8 A"),
    (BlockEffect::Shift, "T255 O2 L64 A"),
    (BlockEffect::Hold, "T255 O3 ML L64 C <E >C"),
    (BlockEffect::Turn, "T255 O3 ML L64 E A"),
    (BlockEffect::Land, "T255 O1 ML L64 E <A E"),
    (BlockEffect::Raise, "T255 O0 ML L32 E G A# >C#"),
    (BlockEffect::Clear, "T200 O3 L32 <A >C E A16 E A16"),
    (BlockEffect::FourLines, "T200 O2 L32 A >C# E A16 <B >D F# B16 C# E A >C#16 E8"),
    (BlockEffect::LevelUp, "T190 O3 L16 C E G >C P32 <G32 >C8"),
    (BlockEffect::Win, "T170 O2 L16 A A A >C#8 <A >C#8 E8 C# E A4"),
    (BlockEffect::Lose, "T130 O2 L16 E D C <B A8 G#8 F8 E8 <A4"),
    (BlockEffect::Record, "T210 O3 L32 <A >C# E A E A >C#16 <A16 >E8"),
];

/// CoTris has no opponent, no goal and no hold, so it needs no sounds for them.
const COTRIS: &[(BlockEffect, &str)] = &[
    (BlockEffect::Fanfare, "T160 O1 L16 G8 >G <G >F8 D8 <G8 >G <G A#8 B8 >C8 >C <C A#8 G8 F F# G4"),
    (BlockEffect::Count, "T255 O2 L16 G"),
    (BlockEffect::Go, "T255 O3 L8 G"),
    (BlockEffect::Shift, "T255 O2 L64 D"),
    (BlockEffect::Turn, "T255 O2 ML L64 B >F#"),
    (BlockEffect::Land, "T255 O0 ML L64 B G D"),
    (BlockEffect::Clear, "T255 O2 L32 D G F# B A >D C# F# E A >D16"),
    (BlockEffect::FourLines, "T220 O2 L32 G B >D G16 P32 <G B >D G16 P32 <A >C# E A >D8 <A16 >D8"),
    (BlockEffect::LevelUp, "T200 O2 L16 G8 G32 G32 >D <B >G8"),
    (BlockEffect::Lose, "T140 O1 L8 B A# A G#16 G#16 G4 <G4"),
    (BlockEffect::Record, "T210 O2 L32 G B >D G F G B16 A16 >D8"),
];

const ADVENTURE: &[(AdventureEffect, &str)] = &[
    (AdventureEffect::Treasure, "T220 O3 L32 E G# B >E16 <B >E8"),
    (AdventureEffect::Danger, "T200 O0 L16 A A# A A#8"),
    (AdventureEffect::Death, "T100 O1 L8 D C# C <B4 P16 D2"),
    (AdventureEffect::Victory, "T160 O2 L16 G >C E G8 E G8 A G F E D8 G8 >C4"),
    (AdventureEffect::Bell, "T255 O4 L16 C"),
];

pub const MUSIC: &[(Music, &str)] = &[
    (Music::SleighRoad, SLEIGH_ROAD),
    (Music::PaperWaltz, PAPER_WALTZ),
    (Music::Foundry, FOUNDRY),
];

/// A trot in D minor.
const SLEIGH_ROAD: &str = "\
    T138 MS O2 L8 D F A A G F E G  F E D F E C# <A4>  D F A >D C <B- A G  F16 G16 A E G D4 P4 \
    B- B- >D <B- A A >D <A  G A16 G16 F E F G A4  B- >C D <B- A F D F  E16 F16 G C# E D4 P4 \
    F A >C C <B- A G B-  A G F A G E C4  D E F G A >D C# E  D <A F E D4 P4";

/// A waltz in G.
const PAPER_WALTZ: &str = "\
    T168 O2 L4 D G B >D2 <B >C <A F# G2 P4  E A >C E2 C D <B G A2 P4 \
    D G B >D2 G F# E C <B2 G  A >C <E F# A D G2 <B> G2 P4 \
    B8 >C8 D <B >E2 <B >C8 <B8 A >C <F#2 P4  A8 B8 >C <A >D2 <A B A G A2 P4";

/// A riff in E minor.
const FOUNDRY: &str = "\
    T126 MS O1 L16 E8 >E <E G8 E A E B- A G E8 D8  E8 >E <E G8 E B E >D <B A B8 P8 \
    A8 >A <A >C8 <A >D <A >E- D C <A8 G8  E8 >E <E G8 E A E B- A G E8 P8 \
    O2 B8 A B G8 E8 A8 G A F#8 D8  G F# E D <B8 >D8 E8 <B8 E8 P8";
