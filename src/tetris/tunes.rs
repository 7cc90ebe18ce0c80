//! Tetris's sounds.

use crate::blocks::Jingles;

pub const JINGLES: Jingles<&str> = Jingles {
    shift: "T255 O2 L64 A",
    turn: "T255 O3 ML L64 E A",
    land: "T255 O1 ML L64 E <A E",
    raise: "T255 O0 ML L32 E G A# >C#",
    clear: "T200 O3 L32 <A >C E A16 E A16",
    four_lines: "T200 O2 L32 A >C# E A16 <B >D F# B16 C# E A >C#16 E8",
    level: "T190 O3 L16 C E G >C P32 <G32 >C8",
    win: "T170 O2 L16 A A A >C#8 <A >C#8 E8 C# E A4",
    lose: "T130 O2 L16 E D C <B A8 G#8 F8 E8 <A4",
};

pub const FANFARE: &str = "T150 O2 L16 A8 >E8 D C <B >C <A8 >A8 G F E F D8 F8 E D C <B >C8 <B8 A4";

/// A trot in D minor.
pub const SLEIGH_ROAD: &str = "T138 MS O2 L8 D F A A G F E G  F E D F E C# <A4>  D F A >D C <B- A G  F16 G16 A E G D4 P4 \
     B- B- >D <B- A A >D <A  G A16 G16 F E F G A4  B- >C D <B- A F D F  E16 F16 G C# E D4 P4 \
     F A >C C <B- A G B-  A G F A G E C4  D E F G A >D C# E  D <A F E D4 P4";
/// In G.
pub const PAPER_WALTZ: &str = "T168 O2 L4 D G B >D2 <B >C <A F# G2 P4  E A >C E2 C D <B G A2 P4 \
     D G B >D2 G F# E C <B2 G  A >C <E F# A D G2 <B> G2 P4 \
     B8 >C8 D <B >E2 <B >C8 <B8 A >C <F#2 P4  A8 B8 >C <A >D2 <A B A G A2 P4";
/// A riff in E minor.
pub const FOUNDRY: &str = "T126 MS O1 L16 E8 >E <E G8 E A E B- A G E8 D8  E8 >E <E G8 E B E >D <B A B8 P8 \
     A8 >A <A >C8 <A >D <A >E- D C <A8 G8  E8 >E <E G8 E A E B- A G E8 P8 \
     O2 B8 A B G8 E8 A8 G A F#8 D8  G F# E D <B8 >D8 E8 <B8 E8 P8";

/// The music's tempo, as a percentage, for a stack of this height.
pub fn tempo(height: i8) -> u16 {
    const CALM_HEIGHT: i8 = 11;
    100 + 8 * (height - CALM_HEIGHT).max(0) as u16
}
