//! How FunAdv reads a line. It is more forgiving than Colossal Cave about spaces, and has oddities
//! of its own at questions.

use super::FunAdv;
use crate::adventure::classic::cave::{Answer, Cave, Edition, Step, Typed, Words, first_letters};
use crate::adventure::engine::BuiltIn;

/// The rest of a line is ignored.
const COLUMNS_READ: usize = 80;
/// In two places the original does not split a line into words, and keeps only so many characters.
const UNSPLIT_LETTERS: usize = 5;

/// The first two words, however they are spaced.
pub fn split(line: &str) -> Words {
    let spellings = first_letters(line, COLUMNS_READ).split_whitespace();
    let mut words = spellings.map(|spelling| Typed::new(spelling, FunAdv::NUMBERS.letters));
    let first = words.next().unwrap_or_default();
    Words { first, second: words.next() }
}

/// The start of the line, as one word.
pub fn unsplit(line: &str) -> Words {
    let start = first_letters(line, UNSPLIT_LETTERS);
    Words { first: Typed::new(start, UNSPLIT_LETTERS), second: None }
}

/// The first bad answer to a question is passed over in silence. Later lines are read unsplit, and
/// each bad one is remarked on.
pub fn read_answer(cave: &mut Cave<FunAdv>, line: &str) -> Answer {
    let is_first_try = !cave.edition.answered_badly;
    let words = if is_first_try { split(line) } else { unsplit(line) };
    let answer = words.first.as_answer();
    cave.edition.answered_badly = answer == Answer::Unclear;
    if answer == Answer::Unclear && is_first_try { Answer::Ignored } else { answer }
}

/// ENTER RIVER and its like become SWIM RIVER. `None` if the second word is not water.
pub fn rephrase_as_swim(cave: &mut Cave<FunAdv>) -> Option<Step> {
    if !cave.second_word_is(&["STREAM", "WATER", "RIVER"]) {
        return None;
    }
    cave.word = Typed::new("SWIM", FunAdv::NUMBERS.letters);
    Some(Step::Word)
}

/// Says that the current word is unknown.
pub fn reject_word(cave: &mut Cave<FunAdv>) -> Step {
    cave.say_with_word(BuiltIn::new("unknown", "{} is not a word that this game knows."));
    Step::Listen
}
