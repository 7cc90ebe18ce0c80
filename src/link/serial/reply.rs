//! What a Hayes modem says, picked out from echoes, data and noise.

use crate::ui::switchboard::{Baud, LineTrouble};

/// The rest of a longer line is dropped. In a call, the data is one endless line.
const LONGEST_LINE: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Ring,
    /// Some modems give the line's speed here, and then the port's in `CONNECT`.
    Carrier(Option<Baud>),
    Connect(Option<Baud>),
    Failure(LineTrouble),
}

#[derive(Default)]
pub struct ReplyReader {
    line: Vec<u8>,
}

impl ReplyReader {
    pub fn hear(&mut self, byte: u8) -> Option<Reply> {
        if byte == b'\r' {
            return parse(&String::from_utf8_lossy(&std::mem::take(&mut self.line)));
        }
        if self.line.len() < LONGEST_LINE {
            self.line.push(byte);
        }
        None
    }
}

fn parse(line: &str) -> Option<Reply> {
    let line = line.trim();
    if let Some(details) = line.strip_prefix("CONNECT") {
        return Some(Reply::Connect(speed_in(details)));
    }
    if let Some(details) = line.strip_prefix("CARRIER") {
        return Some(Reply::Carrier(speed_in(details)));
    }
    Some(match line {
        "OK" => Reply::Ok,
        "RING" => Reply::Ring,
        "BUSY" => Reply::Failure(LineTrouble::Busy),
        "NO CARRIER" => Reply::Failure(LineTrouble::NoCarrier),
        "NO DIALTONE" | "NO DIAL TONE" => Reply::Failure(LineTrouble::NoDialTone),
        "NO ANSWER" => Reply::Failure(LineTrouble::NoAnswer),
        "ERROR" => Reply::Failure(LineTrouble::ModemError),
        _ => return None,
    })
}

/// Reads the speed from such details as ` 14400/ARQ/V42BIS`.
fn speed_in(details: &str) -> Option<Baud> {
    details.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
