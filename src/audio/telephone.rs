//! The sounds of a telephone line, in GW-BASIC's PLAY language.
//!
//! Most are two tones at once on a real line. The speaker has one voice, so it trills between the
//! two notes that are nearest.

use retrace_hal::speaker::Tune;

/// The keypad's rows sound 697, 770, 852 and 941 Hz.
const ROW_NOTES: [&str; 4] = ["O3 F", "O3 G", "O3 G#", "O3 A#"];
/// Its columns sound 1209, 1336 and 1477 Hz.
const COLUMN_NOTES: [&str; 3] = ["O4 D", "O4 E", "O4 F#"];
/// The answering modem's 2100 Hz, and then the two of them trying the line.
const HANDSHAKE: &str = "T255 ML O5 C2 P16 L32 O4 D O5 D O4 D O5 D O4 D O5 D L64 \
                         O3 B O5 C# O4 F O5 E O3 G O4 A# O5 D O4 C O5 F O3 A O4 G# O5 C";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineSound {
    DialTone,
    /// The key at this place of [`KEYPAD`](Self::KEYPAD).
    Key(usize),
    Ringing,
    Handshake,
}

impl LineSound {
    /// A telephone's keys, row by row.
    pub const KEYPAD: &str = "123456789*0#";
    pub const KEYPAD_COLUMNS: usize = COLUMN_NOTES.len();

    pub(super) fn tune(self) -> Tune {
        // The number in each trill is how often it goes to and fro, at 34 times a second.
        let source = match self {
            Self::DialTone => trill("O2 F", "O2 A", 16),
            Self::Key(place) => {
                let row = ROW_NOTES[place / Self::KEYPAD_COLUMNS];
                trill(row, COLUMN_NOTES[place % Self::KEYPAD_COLUMNS], 3)
            }
            Self::Ringing => trill("O2 A", "O2 B", 34),
            Self::Handshake => HANDSHAKE.to_owned(),
        };
        source.parse().expect("a test plays every sound of the line")
    }
}

fn trill(low: &str, high: &str, times: usize) -> String {
    format!("T255 ML L64 {}", format!("{low} {high} ").repeat(times))
}
