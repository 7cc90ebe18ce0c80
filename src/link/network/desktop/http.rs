//! The little HTTP that a host speaks: the upgrade to a WebSocket, and one page.
//!
//! No reply repeats anything from the request, and no part of a request becomes a path.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use tungstenite::handshake::derive_accept_key;

/// Browsers send the cookies of every other server on the same computer, so this is generous.
pub const LONGEST_REQUEST: usize = 16 * 1024;
const MOST_HEADERS: usize = 100;

const NO_PAGE: &str = "This computer is hosting a Retrace match, but it has no page for browsers.\n\
    Join from the Retrace program, or ask the host to put retrace.html beside theirs.\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    WebSocket { accept_key: String },
    Page,
    Elsewhere,
    NotGet,
    Malformed,
}

impl Request {
    /// Gives nothing while more may yet come.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut head = httparse::Request::new(&mut headers);
        match head.parse(bytes) {
            Ok(httparse::Status::Complete(_)) => Some(Self::from_head(&head)),
            Ok(httparse::Status::Partial) if bytes.len() < LONGEST_REQUEST => None,
            _ => Some(Self::Malformed),
        }
    }

    fn from_head(head: &httparse::Request) -> Self {
        let header = |name: &str| {
            let found = head.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
            found.map(|header| header.value)
        };
        if head.method != Some("GET") {
            return Self::NotGet;
        }
        let before_query = head.path.and_then(|target| target.split('?').next());
        if before_query != Some("/") {
            return Self::Elsewhere;
        }
        if !header("Upgrade").is_some_and(|to| to.eq_ignore_ascii_case(b"websocket")) {
            return Self::Page;
        }
        match (header("Sec-WebSocket-Key"), header("Sec-WebSocket-Version")) {
            (Some(key), Some(b"13")) => Self::WebSocket { accept_key: derive_accept_key(key) },
            _ => Self::Malformed,
        }
    }

    /// The whole reply. The page is read from its file only as fast as it is sent.
    pub fn reply(&self, page: Option<&Path>) -> Box<dyn Read + Send> {
        match self {
            Self::WebSocket { accept_key } => Box::new(Cursor::new(format!(
                "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\n\
                 Upgrade: websocket\r\nSec-WebSocket-Accept: {accept_key}\r\n\r\n"
            ))),
            Self::Page => page.and_then(html).unwrap_or_else(|| words("404 Not Found", NO_PAGE)),
            Self::Elsewhere => words("404 Not Found", "Retrace has one page, at /.\n"),
            Self::NotGet => words("501 Not Implemented", "Retrace answers only GET.\n"),
            Self::Malformed => words("400 Bad Request", "Retrace cannot read that request.\n"),
        }
    }
}

/// This tells the page that it came from a host, so that it offers to join.
const HOST_COOKIE: &str = "Set-Cookie: retrace=hosting; Max-Age=60; SameSite=Strict\r\n";

fn html(page: &Path) -> Option<Box<dyn Read + Send>> {
    let file = File::open(page).ok()?;
    let length = file.metadata().ok()?.len();
    Some(Box::new(
        Cursor::new(head("200 OK", "text/html", length, HOST_COOKIE)).chain(file.take(length)),
    ))
}

fn words(status: &str, text: &str) -> Box<dyn Read + Send> {
    Box::new(Cursor::new(head(status, "text/plain", text.len() as u64, "") + text))
}

fn head(status: &str, media_type: &str, length: u64, more_headers: &str) -> String {
    format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}; charset=utf-8\r\n\
         Content-Length: {length}\r\nCache-Control: no-cache\r\n\
         X-Content-Type-Options: nosniff\r\nConnection: close\r\n{more_headers}\r\n"
    )
}
