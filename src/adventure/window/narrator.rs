//! Turns what the game says in a turn into paragraphs for the page, and a sound.

use super::page::{Text, Voice};
use crate::adventure::database::{Database, Family};
use crate::adventure::engine::Cue;
use crate::adventure::{Output, typeset};
use crate::settings::Settings;

/// About a line of the page. A longer text is followed by a blank line, and is too long to animate.
const LINE_LENGTH: usize = 62;

pub struct Narrator {
    is_all_capitals: bool,
    has_animations: bool,
}

impl Narrator {
    pub fn new(database: &Database) -> Self {
        Self {
            is_all_capitals: typeset::is_all_capitals(database),
            has_animations: database.family == Family::FunAdv,
        }
    }

    pub fn paragraphs(&self, outputs: &[Output], settings: &Settings) -> Vec<Text> {
        let mut told = Vec::new();
        let mut follows_long_text = false;
        for output in outputs {
            let paragraphs = match output {
                Output::Typeset(text) => typeset::paragraphs(&self.cased(text, settings)),
                Output::Item(text) => vec![format!("  {}", self.cased(text, settings))],
                Output::Flowing(text) | Output::Trace(text) => {
                    text.split('\n').map(str::to_owned).collect()
                }
                Output::Cue(_) => continue,
            };
            if follows_long_text && !matches!(output, Output::Item(_)) {
                told.push(Text { text: String::new(), voice: Voice::Game });
            }
            follows_long_text = paragraphs.iter().map(String::len).sum::<usize>() > LINE_LENGTH;
            let may_be_animation = self.has_animations && matches!(output, Output::Typeset(_));
            let is_animated = may_be_animation && is_animation(&paragraphs);
            for text in paragraphs {
                let is_prose = text.len() >= LINE_LENGTH && !text.contains('^');
                let voice = if is_animated && !is_prose { Voice::Animation } else { Voice::Game };
                told.push(Text { text, voice });
            }
        }
        told
    }

    fn cased(&self, text: &str, settings: &Settings) -> String {
        if self.is_all_capitals && settings.sentence_case {
            typeset::sentence_case(text)
        } else {
            text.to_owned()
        }
    }
}

/// FunAdv's animations are texts with its code for backing up, or with several lines of one word.
fn is_animation(paragraphs: &[String]) -> bool {
    if paragraphs.iter().any(|line| line.contains("^/")) {
        return true;
    }
    let is_one_word = |line: &&String| !line.is_empty() && line.split_whitespace().count() <= 1;
    paragraphs.len() > 2 && paragraphs.iter().filter(is_one_word).count() >= 2
}

/// The one sound to play, of that already `waiting` and those among `outputs`. It is the first tune
/// of the game's own, or failing that the last of the usual sounds.
pub fn cue_to_play(waiting: Option<Cue>, outputs: &[Output]) -> Option<Cue> {
    let mut chosen = waiting;
    for output in outputs {
        if let Output::Cue(cue) = output
            && !matches!(chosen, Some(Cue::Tune(_)))
        {
            chosen = Some(*cue);
        }
    }
    chosen
}
