//! Every piece of music: its melody, and a checksum of all that it writes to the FM chip.

use retrace::audio::score::{Action, Line};
use retrace::audio::{Music, Score};

use crate::support::{Scratch, run};

const NOTE_NAMES: [&str; 12] = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"];
const NOTES_TO_A_LINE: usize = 24;

fn melody(score: &Score) -> String {
    let mut notes = Vec::new();
    for event in &score.events {
        if let Action::Strike(Line::MELODY, note) = event.action {
            let number = note.pitch.0 as usize;
            notes.push(format!("{}{}", NOTE_NAMES[number % 12], number / 12 - 1));
        }
    }
    notes.chunks(NOTES_TO_A_LINE).map(|line| line.join(" ") + "\n").collect()
}

#[test]
fn every_piece_is_as_recorded() {
    let folder = Scratch::new();
    for piece in Music::ALL {
        assert_eq!(run(&["music", piece.name(), "--vgm", &folder.path("a.vgm")], "").err, "");
        let score = piece.score();
        let text = format!(
            "{}: {:.1?}, {} events, VGM {:08x}\n{}",
            score.title,
            score.duration(),
            score.events.len(),
            crc32fast::hash(&folder.read("a.vgm")),
            melody(score)
        );
        super::assert_as_recorded("music", piece.name(), &text);
    }
}
