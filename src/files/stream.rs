//! Reads lines as they arrive, so that a program at the other end of a pipe can see the answer to
//! one before it sends the next.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::{Result, ensure};

use super::text::{Decoded, Encoding, decode, lines};
use super::{Megabytes, open, read_from};

/// For a file in UTF-16, which is read whole.
const FILE_LIMIT: Megabytes = Megabytes(64);
const LINE_LIMIT: Megabytes = Megabytes(1);
/// With [`LINE_LIMIT`], this bounds the memory of the lines that wait to be carried out.
const LINES_READ_AHEAD: usize = 64;

pub struct StreamedLine {
    text: String,
    /// For the user, with the first line whose encoding is in doubt.
    notice: Option<String>,
}

impl StreamedLine {
    /// The line's text. `warn` gets any notice about its encoding.
    pub fn into_text(self, warn: impl FnOnce(&str)) -> String {
        if let Some(notice) = &self.notice {
            warn(notice);
        }
        self.text
    }
}

/// What a message calls the stream at `path`.
pub fn stream_name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The lines of a file, or of standard input for `-`. They are read on a thread of their own, so
/// that waiting for one never delays an interruption. `named` is the encoding that the user gave.
pub fn stream_lines(
    path: &Path,
    named: Option<Encoding>,
) -> Result<Receiver<Result<StreamedLine>>> {
    let source: Box<dyn Read + Send> =
        if is_standard_input(path) { Box::new(std::io::stdin()) } else { Box::new(open(path)?) };
    let (sender, receiver) = sync_channel(LINES_READ_AHEAD);
    let mut pump = Pump { sender, name: stream_name(path), has_given_notice: false };
    std::thread::spawn(move || {
        if let Err(error) = pump.send_all(BufReader::new(source), named) {
            // If the error is that nobody listens any more, there is nobody to tell.
            let _ = pump.sender.send(Err(error));
        }
    });
    Ok(receiver)
}

/// The reading thread's end of the channel.
struct Pump {
    sender: SyncSender<Result<StreamedLine>>,
    name: String,
    has_given_notice: bool,
}

impl Pump {
    fn send_all(&mut self, mut source: impl BufRead, named: Option<Encoding>) -> Result<()> {
        let start = source.fill_buf()?;
        let known = Encoding::marked_in(start).or(named);
        if !decode(start, known).encoding.is_utf_16() {
            return self.send_as_they_arrive(source, known);
        }
        // UTF-16 cannot be split at a line-end byte, so it is read whole. A program that waits for
        // answers does not write it.
        let file = decode(&read_from(source, FILE_LIMIT)?, known);
        for (_, line) in lines(file.text()) {
            self.send(line, &file)?;
        }
        Ok(())
    }

    fn send_as_they_arrive(&mut self, source: impl BufRead, known: Option<Encoding>) -> Result<()> {
        let mut line = Vec::new();
        let mut previous = None;
        for byte in source.bytes() {
            let byte = byte?;
            match byte {
                // The line was sent at its CR, without waiting to see whether an LF follows.
                b'\n' if previous == Some(b'\r') => {}
                b'\n' | b'\r' => {
                    let decoded = decode(&line, known);
                    self.send(decoded.text(), &decoded)?;
                    line.clear();
                }
                _ => line.push(byte),
            }
            let is_short_enough = (line.len() as u64) <= LINE_LIMIT.bytes();
            ensure!(is_short_enough, "it is longer than the limit of {} MB", LINE_LIMIT.0);
            previous = Some(byte);
        }
        let unended = decode(&line, known);
        if !unended.text().is_empty() {
            self.send(unended.text(), &unended)?;
        }
        Ok(())
    }

    /// Sends a line that is all or part of `decoded`. Fails if nobody listens any more.
    fn send(&mut self, text: &str, decoded: &Decoded) -> Result<()> {
        let notice = if self.has_given_notice { None } else { decoded.notice(&self.name) };
        self.has_given_notice |= notice.is_some();
        Ok(self.sender.send(Ok(StreamedLine { text: text.to_owned(), notice }))?)
    }
}
