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
