//! The dialogue by which a wizard proves himself.

use super::FunAdv;
use crate::adventure::classic::cave::{Cave, Prompt, Question, Step};
use crate::adventure::database::Room;
use crate::adventure::engine::BuiltIn;

/// Each question's name and wording, and the answers that pass it.
const QUESTIONS: [(&str, &str, &[&str]); 4] = [
    ("wiz-ask", "Before we begin: do you claim to be a wizard?", &["Y", "YES", "MAYBE", "SAVE"]),
    ("wiz-prove", "Then give the password.", &["ORCS ARE SCUM", DECOYS[0].0, DECOYS[1].0]),
    ("wiz-ask2", "I was expecting another. Do you know which?", &["N", "NO"]),
    ("wiz-ask3", "Repeat after me: Wazu.", &["WAZU"]),
];
/// Passwords of other Adventures, which get all the way through and are then laughed at.
const DECOYS: [(&str, &str, &str); 2] = [
    ("DWARF", "wiz-joke1", "Nearly! That password belongs to another cave."),
    ("DWARVES", "wiz-joke2", "Nearly! Making it plural does not make it ours."),
];

#[derive(Clone, Default)]
pub struct Wizard {
    pub is_proven: bool,
    /// How many questions have been passed.
    pub answers: i32,
    /// The latest decoy ever given, counted from 1.
    pub decoy: i32,
}

pub fn begin(cave: &mut Cave<FunAdv>) -> Step {
    (cave.edition.wizard.is_proven, cave.edition.wizard.answers) = (false, 0);
    ask(cave)
}

fn current(cave: &Cave<FunAdv>) -> usize {
    cave.edition.wizard.answers.clamp(0, QUESTIONS.len() as i32 - 1) as usize
}

pub fn ask(cave: &mut Cave<FunAdv>) -> Step {
    let (name, wording, _) = QUESTIONS[current(cave)];
    cave.out.built_in(BuiltIn::new(name, wording));
    Step::Await(Prompt::Own)
}

pub fn hear(cave: &mut Cave<FunAdv>, answer: &str) -> Step {
    let (question, wizard) = (current(cave), &mut cave.edition.wizard);
    let passes = QUESTIONS[question].2.contains(&answer);
    if let Some(decoy) = DECOYS.iter().position(|(password, ..)| passes && *password == answer) {
        wizard.decoy = decoy as i32 + 1;
    }
    let verdict = match DECOYS.get((wizard.decoy as usize).wrapping_sub(1)) {
        _ if !passes && question == 0 => BuiltIn::new("wiz-no", "An ordinary adventurer, then."),
        _ if !passes => BuiltIn::new("wiz-fail", "No wizard would have said that."),
        _ if question + 1 < QUESTIONS.len() => {
            wizard.answers += 1;
            return ask(cave);
        }
        Some(&(_, name, joke)) => BuiltIn::new(name, joke),
        None => {
            wizard.is_proven = true;
            BuiltIn::new("wiz-yes", "Welcome, wizard. The cave is at your service.")
        }
    };
    cave.out.built_in(verdict);
    match cave.turns {
        0 if cave.edition.wizard.is_proven => Step::Arrive(Room::FIRST),
        0 => cave.ask(Question::Instructions),
        _ => Step::Finish,
    }
}
