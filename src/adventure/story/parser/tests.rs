//! Tables of lines and what they parse as, with no game in progress.

use super::command::Noun;
use super::{Command, Parser, Presence, Problem, Question, Scope};
use crate::adventure::database::Motion;
use crate::adventure::story::language::{Script, ThingId};
use crate::adventure::story::testing::game_with;

/// These join the iron key, the brass key and the lamp of every test game.
const DECLARATIONS: &str = "
    scenery door in porch
    scenery keeper in porch
    scenery ship-in-bottle in porch
    scenery lamp-post in porch
    scenery gnome in garden
    subject rain
    subject post
";

/// A scope in which everything is nearby, but for what it lists.
#[derive(Default)]
struct Scene {
    carried: Vec<ThingId>,
    absent: Vec<ThingId>,
    is_dark: bool,
    last_thing: Option<ThingId>,
}

impl Scope for Scene {
    fn presence(&self, thing: ThingId) -> Presence {
        if self.carried.contains(&thing) {
            Presence::Carried
        } else if self.is_dark || self.absent.contains(&thing) {
            Presence::Absent
        } else {
            Presence::Nearby
        }
    }

    fn is_dark(&self) -> bool {
        self.is_dark
    }

    fn has_way(&self, _: Motion) -> bool {
        false
    }

    fn last_thing(&self) -> Option<ThingId> {
        self.last_thing
    }
}

struct Fixture {
    script: Script,
    scene: Scene,
}

impl Fixture {
    /// On the porch, where IT is the lamp and the gnome is out of sight.
    fn new() -> Self {
        let (_, script) = game_with(DECLARATIONS);
        let scene = Scene {
            absent: Vec::from_iter(script.things.find("gnome")),
            last_thing: script.things.find("lamp"),
            ..Scene::default()
        };
        Self { script, scene }
    }

    fn parser(&self) -> Parser<'_> {
        Parser { script: &self.script, scope: &self.scene }
    }

    /// Checks lines against their meanings. In `first | second`, the first must raise a question.
    #[track_caller]
    fn check(&self, table: &[(&str, &str)]) {
        for &(line, wanted) in table {
            let parsed = match line.split_once(" | ") {
                None => self.parser().parse(line, None),
                Some((first, second)) => match self.parser().parse(first, None) {
                    Err(Problem::Question(question)) => {
                        self.parser().parse(second, Some(&question))
                    }
                    other => panic!("{first:?} raised no question, but gave {other:?}"),
                },
            };
            assert_eq!(self.describe(parsed), wanted, "for {line:?}");
        }
    }

    fn describe(&self, parsed: Result<Command, Problem>) -> String {
        match parsed {
            Ok(Command::Go(motion)) => {
                let (_, name) = Motion::directions().find(|(way, _)| *way == motion).unwrap();
                format!("Go {name}")
            }
            Ok(Command::Act(action)) => {
                let mut text = format!("{:?}", action.verb);
                if let Some(first) = &action.first {
                    text += &format!(" {}", self.names(first));
                }
                if let Some((preposition, second)) = &action.second {
                    text += &format!(" {preposition:?} {}", self.names(second));
                }
                text
            }
            Ok(command) => format!("{command:?}"),
            Err(Problem::Refusal(refusal)) => format!("{refusal:?}"),
            Err(Problem::Question(Question::WhichOne { rivals, .. })) => {
                let things = rivals.iter().filter_map(|&object| self.script.thing_of(object));
                format!("WhichOne {}", self.names(&things.collect()))
            }
            Err(Problem::Question(question)) => format!("{question:?}"),
        }
    }

    fn names(&self, noun: &Noun) -> String {
        let names: Vec<&str> = noun.iter().map(|&thing| self.script.things.name(thing)).collect();
        format!("[{}]", names.join(" "))
    }
}

#[test]
fn a_direction_is_a_motion_however_it_is_put() {
    Fixture::new().check(&[
        ("n", "Go north"),
        ("Walk to the NORTH", "Go north"),
        ("north east", "Go northeast"),
        ("climb up", "Go up"),
        ("go", "WhichWay"),
        ("go door", "NoSuchWay"),
    ]);
}

#[test]
fn a_verb_may_have_several_words_and_wrap_round_its_noun() {
    Fixture::new().check(&[
        ("look", "Look"),
        ("?", "Help"),
        ("look under the door", "Search [door]"),
        ("please pick up my lamp", "Take [lamp]"),
        ("pick the lamp up", "Take [lamp]"),
        ("put it down", "Drop [lamp]"),
        ("take everything", "TakeAll"),
        ("put all down", "DropAll"),
        ("door", "Examine [door]"),
    ]);
}

#[test]
fn prepositions_divide_two_nouns_and_are_otherwise_passed_over() {
    Fixture::new().check(&[
        ("unlock door using iron key", "Unlock [door] With [iron-key]"),
        ("give keeper lamp", "Give [lamp] To [keeper]"),
        ("tell keeper rain", "Ask [keeper] About [rain]"),
        ("knock on door", "Knock [door]"),
        ("turn lamp round", "Turn [lamp]"),
        ("push door open with lamp", "Push [door] With [lamp]"),
        ("x ship in bottle", "Examine [ship-in-bottle]"),
    ]);
}

#[test]
fn a_topic_need_not_be_at_hand_or_known() {
    Fixture::new().check(&[
        ("ask keeper about gnome", "Ask [keeper] About [gnome]"),
        ("ask keeper about zebras", "Ask [keeper] About []"),
        ("say gnome", "Say [gnome]"),
        (
            "ask about rain",
            "Ask [iron-key brass-key lamp door keeper ship-in-bottle lamp-post rain post] \
             About [rain]",
        ),
    ]);
}

#[test]
fn the_verb_and_the_kind_of_thing_settle_what_a_shared_word_means() {
    let mut fixture = Fixture::new();
    fixture.scene.carried = Vec::from_iter(fixture.script.things.find("iron-key"));
    fixture.check(&[
        ("take key", "Take [brass-key iron-key]"),
        ("drop key", "Drop [iron-key brass-key]"),
        ("x key", "WhichOne [iron-key brass-key]"),
        ("x lamp", "Examine [lamp]"),
        ("x post", "Examine [lamp-post post]"),
    ]);
}

#[test]
fn a_noun_answers_a_question_and_anything_else_is_a_new_command() {
    Fixture::new().check(&[
        ("take key | brass", "Take [brass-key]"),
        ("unlock door with key | the iron key", "Unlock [door] With [iron-key]"),
        ("give key to keeper | iron", "Give [iron-key] To [keeper]"),
        ("tie iron key to key | brass", "Tie [iron-key] To [brass-key]"),
        ("take key | open door", "Open [door]"),
        ("go | south", "Go south"),
    ]);
}

#[test]
fn a_refusal_names_its_reason() {
    let mut fixture = Fixture::new();
    fixture.check(&[
        ("the", "NoWords"),
        ("with lamp", "NoVerb"),
        ("frob lamp", "UnknownWord(\"frob\")"),
        ("take green lamp", "UnknownWord(\"green\")"),
        ("take gnome", "NotAtHand"),
    ]);
    fixture.scene.is_dark = true;
    fixture.check(&[("take lamp", "TooDarkToFind")]);
}

#[test]
fn a_line_is_cut_after_its_first_command() {
    let fixture = Fixture::new();
    let table = [
        ("n. s. e", "n", "s. e"),
        ("take lamp then n", "take lamp", "n"),
        ("; take lamp!, and then open door", "take lamp", "open door"),
        ("pick up lamp, the door and key", "pick up lamp", "pick up the door and key"),
        ("take lamp and north", "take lamp", "north"),
        ("take lamp. door", "take lamp", "door"),
        ("say cat-and-mouse", "say cat-and-mouse", ""),
    ];
    for (line, command, rest) in table {
        let split = fixture.parser().first_command(line);
        assert_eq!(split.command, command, "the first command of {line:?}");
        assert_eq!(split.rest, rest, "the rest of {line:?}");
    }
}
