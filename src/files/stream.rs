//! Lines as they arrive, so that a program at the other end can steer by the answers.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::{Result, ensure};

use crate::files::{self, Encoding, Megabytes};

const FILE_LIMIT: Megabytes = Megabytes(64);
const LINE_LIMIT: Megabytes = Megabytes(1);

/// `-` is standard input. It is read on a thread of its own, so that waiting for a line never delays an interruption.
pub fn stream_lines(path: &Path) -> Result<Receiver<Result<String>>> {
    let source: Box<dyn Read + Send> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(files::open(path)?)
    };
    let (sender, lines) = sync_channel(1024);
    std::thread::spawn(move || {
        if let Err(error) =
            pump(BufReader::new(source), |line| sender.send(Ok(line.to_owned())).is_ok())
        {
            let _ = sender.send(Err(error));
        }
    });
    Ok(lines)
}

/// Gives each line to `take`, until that returns false.
fn pump(mut source: impl BufRead, mut take: impl FnMut(&str) -> bool) -> Result<()> {
    // No program that steers a run writes UTF-16, so that can be read whole.
    if matches!(Encoding::detect(source.fill_buf()?), Encoding::Utf16 { .. }) {
        let text = files::decode(&files::read_from(source, FILE_LIMIT)?);
        let _ = files::lines(&text).all(|(_, line)| take(line));
        return Ok(());
    }
    let (mut line, mut after_return) = (Vec::new(), false);
    for byte in source.bytes() {
        match byte? {
            b'\n' if after_return => after_return = false,
            end @ (b'\n' | b'\r') => {
                after_return = end == b'\r';
                if !take(&files::decode(&std::mem::take(&mut line))) {
                    return Ok(());
                }
            }
            byte => {
                after_return = false;
                line.push(byte);
                ensure!(
                    (line.len() as u64) < LINE_LIMIT.bytes(),
                    "it is longer than the limit of {} MB",
                    LINE_LIMIT.0
                );
            }
        }
    }
    let last = files::decode(&line);
    if !last.is_empty() {
        take(&last);
    }
    Ok(())
}
