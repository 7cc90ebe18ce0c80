//! Turns what the game says in a turn into paragraphs for the page.

use super::print::{Text, Voice};
use crate::adventure::database::{Database, Family};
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
            let wants_gap = match output {
                Output::Cue(_) => continue,
                Output::Item(_) => false,
                Output::Heading(_) => !told.is_empty(),
                _ => follows_long_text,
            };
            if wants_gap {
                told.push(Text { text: String::new(), voice: Voice::Game });
            }
            let paragraphs = self.voiced(output, settings);
            let length: usize = paragraphs.iter().map(|paragraph| paragraph.text.len()).sum();
            follows_long_text = length > LINE_LENGTH;
            told.extend(paragraphs);
        }
        told
    }

    fn voiced(&self, output: &Output, settings: &Settings) -> Vec<Text> {
        match output {
            Output::Typeset(text) => self.reflowed(&self.cased(text, settings)),
            Output::Item(text) => {
                vec![Text { text: format!("  {}", self.cased(text, settings)), voice: Voice::Game }]
            }
            Output::Heading(title) => vec![Text { text: title.clone(), voice: Voice::Heading }],
            Output::Flowing(text) | Output::Trace(text) => text.split('\n').map(flowing).collect(),
            Output::Cue(_) => Vec::new(),
        }
    }

    /// The paragraphs of a database's text.
    fn reflowed(&self, text: &str) -> Vec<Text> {
        let paragraphs = typeset::paragraphs(text);
        let is_animated = self.has_animations && is_animation(&paragraphs);
        let mut voiced = Vec::new();
        for text in paragraphs {
            let is_prose = text.len() >= LINE_LENGTH && !text.contains('^');
            let voice = if is_animated && !is_prose {
                Voice::Animation
            } else if typeset::is_laid_out(&text) {
                Voice::LaidOut
            } else {
                Voice::Game
            };
            voiced.push(Text { text, voice });
        }
        voiced
    }

    fn cased(&self, text: &str, settings: &Settings) -> String {
        if self.is_all_capitals && settings.sentence_case {
            typeset::sentence_case(text)
        } else {
            text.to_owned()
        }
    }
}

/// In an author's text an indent marks an item of a list, and only columns need the fixed face.
fn flowing(paragraph: &str) -> Text {
    let has_columns = typeset::is_laid_out(paragraph.trim_start());
    Text {
        text: paragraph.to_owned(),
        voice: if has_columns { Voice::LaidOut } else { Voice::Game },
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
