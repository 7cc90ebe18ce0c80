//! Telling the player why a line was no command, and asking for what it lacked.

use super::story::Story;
use super::terms::Cost;
use crate::adventure::story::language::{Article, Preposition, Value, Verb, WordKind};
use crate::adventure::story::parser::{Action, Lack, Problem, Question, Refusal, Slip};

/// More of a word than this is not repeated to the player.
const MOST_LETTERS_QUOTED: usize = 40;

fn quotable(word: &str) -> Value {
    word.chars().take(MOST_LETTERS_QUOTED).collect::<String>().into()
}

impl Story {
    /// A question stays open for the next line.
    pub(super) fn explain(&mut self, problem: Problem) -> Cost {
        match problem {
            Problem::Refusal(refusal) => self.refuse(&refusal),
            Problem::Question(question) => {
                self.put_question(&question);
                self.pending = Some(question);
            }
        }
        Cost::Free
    }

    fn refuse(&mut self, refusal: &Refusal) {
        let name = match refusal {
            Refusal::NoWords => "no-words",
            Refusal::TooManyWords => "too-many-words",
            Refusal::NoVerb => "no-verb",
            Refusal::NoSuchWay => "no-such-way",
            Refusal::TooDarkToFind => "too-dark-to-find",
            Refusal::OnlyScenery => "only-scenery",
            Refusal::Muddled => "muddled",
            Refusal::OneAtATime => "one-at-a-time",
            Refusal::NothingToCorrect => "nothing-to-correct",
            Refusal::NothingFor(Verb::Take | Verb::Remove) => "nothing-to-take",
            Refusal::NothingFor(Verb::Drop) => "nothing-to-drop",
            Refusal::NothingFor(_) => "nothing-for-all",
            Refusal::Gone(thing) => return self.reply_on("gone", *thing),
            Refusal::UnclearPronoun(word) => {
                return self.reply_with("unclear-pronoun", &[("word", word.into())]);
            }
        };
        self.reply(name);
    }

    fn put_question(&mut self, question: &Question) {
        match question {
            // The parser itself finds only a way lacking. For the rest, see `ask_for`.
            Question::Lacks { .. } => self.reply("which-way"),
            Question::WhichOne { rivals, .. } => {
                let list = self.joined(self.names(rivals, Article::Definite), "list-or");
                // Only the first release's wording has this slot.
                let titles = self.names(rivals, Article::None).join(", or ");
                self.reply_with("which-one", &[("list", list.into()), ("titles", titles.into())]);
            }
            Question::Slip { slip, words, position, suggestion } => {
                let word = ("word", quotable(&words[*position]));
                match (slip, suggestion) {
                    (_, Some(meant)) => {
                        self.reply_with("misspelt", &[word, ("meant", meant.into())])
                    }
                    (Slip::UnknownVerb, None) => self.reply_with("unknown-verb", &[word]),
                    (Slip::UnknownWord, None) => self.reply_with("unknown-word", &[word]),
                    (Slip::UnknownNoun, None) => self.reply_with("unknown-noun", &[word]),
                    (Slip::NotAtHand, None) => self.reply("not-here"),
                }
            }
        }
    }

    /// Asks for the first thing of `action`, or for the words to be said.
    pub(super) fn ask_for_noun(&mut self, action: &Action) -> Cost {
        let lack = if action.verb.is_speech() { Lack::Speech } else { Lack::Thing };
        let name = if action.verb.is_conversation() { "whom" } else { "what-thing" };
        // X and the like are no words to ask with.
        let is_short_form = action.typed_verb.chars().count() <= 1;
        let verb =
            if is_short_form { self.word_for_verb(action.verb) } else { action.typed_verb.clone() };
        let people = self.joined(self.names(&self.people_here(), Article::Definite), "list-or");
        self.reply_with(name, &[("verb", verb.into()), ("list", people.into())]);
        self.pending = Some(Question::Lacks { lack, words: action.words.to_vec() });
        Cost::Free
    }

    /// Asks by the reply `name` for what follows `preposition`.
    pub(super) fn ask_for(
        &mut self,
        name: &str,
        action: &Action,
        preposition: Preposition,
    ) -> Cost {
        let mut values = vec![("verb", Value::from(&action.typed_verb))];
        values.extend(action.thing().map(|thing| ("noun", self.noun(thing).into())));
        self.reply_with(name, &values);
        let mut words = action.words.to_vec();
        words.pop_if(|last| self.script.vocabulary.preposition(last).is_some());
        words.extend(
            self.phrasebook
                .list(WordKind::Preposition, preposition.word())
                .and_then(<[String]>::first)
                .cloned(),
        );
        let lack = if action.verb.is_conversation() { Lack::Topic } else { Lack::Thing };
        self.pending = Some(Question::Lacks { lack, words });
        Cost::Free
    }

    pub(super) fn is_waiting_for_a_noun(&self) -> bool {
        matches!(self.pending, Some(Question::Lacks { .. }))
    }
}
