//! The adventure with `--text`: plain lines with no cursor movement or colour, which suits a screen
//! reader and a pipe.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, EventHandler, KeyCode, KeyEvent, Modifiers,
    RepeatCount,
};

use super::database::Family;
use super::session::OwnWord;
use super::{Output, Session, typeset};
use crate::files::{self, Encoding, printable};
use crate::settings::{DataStore, Settings};
use crate::ui::text::wrap;

const USUAL_COLUMNS: usize = 78;
const FEWEST_COLUMNS: usize = 20;
/// Longer lines are hard to read, however wide the terminal is.
const MOST_COLUMNS: usize = 100;

/// Writes the game's texts to standard output.
struct Printer {
    /// A person's terminal is this wide. In a pipe a database's texts go out as they stand.
    reflow_to: Option<usize>,
    sentence_case: bool,
    /// Whether a blank line goes before each text and each prompt.
    spaced: bool,
    /// The next text follows on with no blank line: it is the first, or comes after a heading.
    runs_on: bool,
}

impl Printer {
    fn new(session: &Session, store: &DataStore) -> Self {
        let database = &session.adventure.database;
        // A pipe and a classic game get exactly what the original program printed.
        let is_tidied = session.options.attended && !session.options.classic;
        // Text in a script that uses no spaces cannot be reflowed at them.
        let reflows = is_tidied && typeset::is_mostly_latin(database);
        // FunAdv printed no blank lines but those of its animations.
        let wants_spacing = is_tidied || database.family != Family::FunAdv;
        Self {
            reflow_to: if reflows { Some(terminal_columns()) } else { None },
            sentence_case: is_tidied
                && Settings::load(store).sentence_case
                && typeset::is_all_capitals(database),
            spaced: wants_spacing && !session.options.trace,
            runs_on: true,
        }
    }

    fn print(&mut self, outputs: Vec<Output>) -> Result<()> {
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        for output in outputs {
            let text = match &output {
                Output::Cue(_) => continue,
                Output::Typeset(text) => self.reflowed(self.cased(text)),
                Output::Item(text) => self.cased(text),
                Output::Flowing(text) | Output::Heading(text) => self.wrapped(text),
                Output::Trace(line) => line.clone(),
            };
            let is_passage = !matches!(output, Output::Item(_) | Output::Trace(_));
            if self.spaced && !self.runs_on && is_passage {
                writeln!(out)?;
            }
            self.runs_on = matches!(output, Output::Heading(_));
            writeln!(out, "{}", printable(&text))?;
        }
        Ok(out.flush()?)
    }

    fn cased(&self, text: &str) -> String {
        if self.sentence_case { typeset::sentence_case(text) } else { text.to_owned() }
    }

    /// A text that has its own line breaks, fitted to the terminal if there is one.
    fn reflowed(&self, text: String) -> String {
        let Some(columns) = self.reflow_to else { return text };
        // An animation's codes for backing up and for the bell.
        let without_codes = text.replace("^/", "").replace("^*", "");
        let mut lines = Vec::new();
        for paragraph in typeset::paragraphs(&without_codes) {
            lines.extend(typeset::fit(&paragraph, columns));
        }
        lines.join("\n")
    }

    /// A text whose only line breaks are those between paragraphs.
    fn wrapped(&self, text: &str) -> String {
        let columns = self.reflow_to.unwrap_or(USUAL_COLUMNS);
        let lines: Vec<String> =
            text.split('\n').flat_map(|paragraph| wrap(paragraph, columns)).collect();
        lines.join("\n")
    }

    fn before_prompt(&self) -> Result<()> {
        if self.spaced {
            writeln!(std::io::stdout())?;
        }
        Ok(())
    }
}

fn terminal_columns() -> usize {
    let Some((width, _)) = terminal_size::terminal_size() else { return USUAL_COLUMNS };
    // Some terminals add an empty line after one that reaches their last column.
    usize::from(width.0).saturating_sub(1).clamp(FEWEST_COLUMNS, MOST_COLUMNS)
}

/// Plays until the game or the input ends. `encoding` is that of piped input, if it was named.
pub fn play(mut session: Session, encoding: Option<Encoding>, store: &DataStore) -> Result<()> {
    session.options.attended = std::io::stdin().is_terminal() && !session.options.trace;
    let mut printer = Printer::new(&session, store);
    printer.print(session.begin(store))?;
    if session.options.attended {
        converse(&mut session, &mut printer, store)
    } else {
        follow_pipe(&mut session, &mut printer, encoding, store)
    }
}

/// F1 ends the line being typed, and asks for hints in its place.
#[derive(Clone, Default)]
struct HintKey(Arc<AtomicBool>);

impl HintKey {
    fn was_pressed(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

impl ConditionalEventHandler for HintKey {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        self.0.store(true, Ordering::Relaxed);
        Some(Cmd::AcceptLine)
    }
}

/// Plays with a person, who has line editing and a history.
fn converse(session: &mut Session, printer: &mut Printer, store: &DataStore) -> Result<()> {
    let config = rustyline::Config::builder().auto_add_history(true).build();
    let mut editor = rustyline::DefaultEditor::with_config(config)?;
    let hint_key = HintKey::default();
    if session.offers_hints() {
        let handler = EventHandler::Conditional(Box::new(hint_key.clone()));
        editor.bind_sequence(KeyEvent(KeyCode::F(1), Modifiers::NONE), handler);
    }
    while !session.is_finished() {
        printer.before_prompt()?;
        match editor.readline("> ") {
            Ok(_) if hint_key.was_pressed() => {
                let request = session.word(OwnWord::Hint);
                printer.print(session.hear(&request, store))?;
            }
            Ok(text) => {
                // Pasted text may be several lines.
                for (_, line) in files::lines(&text) {
                    printer.print(session.hear(line, store))?;
                }
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// Plays the lines of standard input, and echoes each so that the output reads as a transcript.
fn follow_pipe(
    session: &mut Session,
    printer: &mut Printer,
    encoding: Option<Encoding>,
    store: &DataStore,
) -> Result<()> {
    let lines = files::stream_lines(Path::new("-"), encoding)?;
    let mut number = 0_u64;
    while !session.is_finished()
        && let Ok(line) = lines.recv()
    {
        number += 1;
        let line = line.with_context(|| format!("standard input, line {number}"))?;
        let line = line.into_text(|notice| store.notices().warn(notice));
        printer.before_prompt()?;
        writeln!(std::io::stdout(), "> {}", printable(&line.replace('\t', " ")))?;
        printer.print(session.hear(&line, store))?;
    }
    Ok(())
}
