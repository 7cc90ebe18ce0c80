//! `--text`: plain lines with no cursor movement or colour, which suits a screen reader and a pipe.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, EventHandler, KeyCode, KeyEvent, Modifiers,
    RepeatCount,
};

use super::database::Family;
use super::{Output, Session, typeset};
use crate::files::{self, Encoding, printable};
use crate::settings::{DataStore, Settings};
use crate::ui::text::wrap;

const USUAL_COLUMNS: usize = 78;

struct Printer {
    /// A person's terminal is this wide. In a pipe a database's texts go out as they stand.
    reflow_to: Option<usize>,
    sentence_case: bool,
    /// FunAdv prints no blank lines but those of its animations.
    spaced: bool,
    has_printed: bool,
}

impl Printer {
    fn print(&mut self, outputs: Vec<Output>) -> Result<()> {
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        for output in outputs {
            let columns = self.reflow_to.unwrap_or(USUAL_COLUMNS);
            let cased = |text: &str| {
                if self.sentence_case { typeset::sentence_case(text) } else { text.to_owned() }
            };
            let lines = match &output {
                Output::Cue(_) => continue,
                Output::Typeset(text) if self.reflow_to.is_some() => {
                    let spoken = cased(text).replace("^/", "").replace("^*", "");
                    typeset::paragraphs(&spoken)
                        .iter()
                        .flat_map(|paragraph| typeset::fit(paragraph, columns))
                        .collect()
                }
                Output::Typeset(text) | Output::Item(text) => vec![cased(text)],
                Output::Flowing(text) => {
                    text.split('\n').flat_map(|paragraph| wrap(paragraph, columns)).collect()
                }
                Output::Trace(line) => vec![line.clone()],
            };
            if self.spaced
                && self.has_printed
                && matches!(output, Output::Typeset(_) | Output::Flowing(_))
            {
                writeln!(out)?;
            }
            self.has_printed = true;
            writeln!(out, "{}", printable(&lines.join("\n")))?;
        }
        Ok(out.flush()?)
    }

    fn before_prompt(&self) -> Result<()> {
        Ok(if self.spaced { writeln!(std::io::stdout()) } else { Ok(()) }?)
    }
}

pub fn play(mut session: Session, encoding: Option<Encoding>, store: &DataStore) -> Result<()> {
    let is_attended = std::io::stdin().is_terminal() && !session.options.trace;
    session.options.attended = is_attended;
    let database = &session.adventure.database;
    let width = terminal_size::terminal_size()
        .map_or(USUAL_COLUMNS, |(width, _)| usize::from(width.0).saturating_sub(1).clamp(20, 100));
    let is_tidied = is_attended && !session.options.classic;
    let mut printer = Printer {
        // Text in a script that uses no spaces cannot be reflowed at them.
        reflow_to: (is_tidied && super::window::require_latin(&session.adventure).is_ok())
            .then_some(width),
        sentence_case: is_tidied
            && Settings::load(store).sentence_case
            && typeset::is_all_capitals(database),
        spaced: (database.family != Family::FunAdv || is_tidied) && !session.options.trace,
        has_printed: false,
    };
    printer.print(session.begin(store))?;
    if is_attended {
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

fn converse(session: &mut Session, printer: &mut Printer, store: &DataStore) -> Result<()> {
    let mut editor = rustyline::DefaultEditor::with_config(
        rustyline::Config::builder().auto_add_history(true).build(),
    )?;
    let hint_key = HintKey::default();
    if !session.options.classic {
        let handler = EventHandler::Conditional(Box::new(hint_key.clone()));
        editor.bind_sequence(KeyEvent(KeyCode::F(1), Modifiers::NONE), handler);
    }
    while !session.is_finished() {
        printer.before_prompt()?;
        match editor.readline("> ") {
            Ok(_) if hint_key.was_pressed() => printer.print(session.hear("hint", store))?,
            Ok(text) => files::lines(&text)
                .try_for_each(|(_, line)| printer.print(session.hear(line, store)))?,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

fn follow_pipe(
    session: &mut Session,
    printer: &mut Printer,
    encoding: Option<Encoding>,
    store: &DataStore,
) -> Result<()> {
    let lines = files::stream_lines(Path::new("-"), encoding)?;
    while !session.is_finished()
        && let Ok(line) = lines.recv()
    {
        let line = line?.into_text(|notice| store.notices().warn(notice));
        printer.before_prompt()?;
        writeln!(std::io::stdout(), "> {}", printable(&line.replace('\t', " ")))?;
        printer.print(session.hear(&line, store))?;
    }
    Ok(())
}
