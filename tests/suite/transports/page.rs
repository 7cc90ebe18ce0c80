//! The page that a host serves to browsers, and all that it does not serve.

use std::fs;
use std::io::{Read, Write};

use retrace::link::network::desktop::http::{LONGEST_REQUEST, Request};
use retrace::link::network::desktop::page_near;

use super::{CODE, Venue, assert_carries, until};

fn ask(venue: &mut Venue, request_line: &str) -> String {
    let mut stream = venue.connect();
    stream
        .write_all(format!("{request_line} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n").as_bytes())
        .unwrap();
    venue.during(|| {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    })
}

#[test]
fn the_page_is_served_whole_at_the_root_and_nothing_else_is() {
    let folder = tempfile::tempdir().unwrap();
    let page = "<p>Retrace</p>".repeat(100_000);
    fs::write(folder.path().join("retrace.html"), &page).unwrap();
    fs::write(folder.path().join("other.txt"), "private").unwrap();
    let mut venue = Venue::serving(Some(folder.path().join("retrace.html")));
    assert!(venue.host.hosting().unwrap().serves_page);
    let mut guest = venue.seat(venue.port);

    for request in ["GET /", "GET /?game=tetris&to=/other.txt"] {
        let reply = ask(&mut venue, request);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with("HTTP/1.1 200 OK\r\nContent-Type: text/html"), "{head}");
        assert!(head.contains(&format!("Content-Length: {}\r\n", page.len())), "{head}");
        assert!(!head.contains(CODE), "{head}");
        assert!(body == page, "{request} changed the page");
    }
    for (request, status) in [
        ("GET /other.txt", "404"),
        ("GET /../other.txt", "404"),
        ("GET /retrace.html", "404"),
        ("POST /", "501"),
        ("GET / and more", "400"),
    ] {
        let reply = ask(&mut venue, request);
        assert_eq!(reply.split(' ').nth(1), Some(status), "{request}");
        assert!(!reply.contains("other"), "{reply}");
    }
    assert_carries(&mut guest, &mut venue.host, b"undisturbed");
}

#[test]
fn a_page_that_has_been_begun_arrives_whole_though_the_host_hangs_up() {
    let folder = tempfile::tempdir().unwrap();
    let page = "<p>Retrace</p>".repeat(100_000);
    fs::write(folder.path().join("retrace.html"), &page).unwrap();
    let mut venue = Venue::serving(Some(folder.path().join("retrace.html")));
    let mut stream = venue.connect();
    stream.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    stream.set_nonblocking(true).unwrap();
    until("the page's first bytes", || {
        venue.host.poll();
        stream.peek(&mut [0]).ok()
    });
    venue.host.hang_up();

    stream.set_nonblocking(false).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.ends_with(&page), "only {} bytes came", reply.len());
}

#[test]
fn a_host_with_no_page_says_so_and_still_hosts() {
    let folder = tempfile::tempdir().unwrap();
    for page in [None, Some(folder.path().join("missing.html")), Some(folder.path().to_owned())] {
        let mut venue = Venue::serving(page);
        assert!(!venue.host.hosting().unwrap().serves_page);
        let reply = ask(&mut venue, "GET /");
        assert!(reply.contains("it has no page for browsers"), "{reply}");
        venue.seat(venue.port);
    }
}

#[test]
fn the_page_is_found_in_an_archive_a_package_and_a_checkout() {
    for (program, page) in
        [("retrace", "retrace"), ("usr/bin", "usr/share/retrace"), ("debug", "web")]
    {
        let root = tempfile::tempdir().unwrap();
        let program = root.path().join(program);
        let page = root.path().join(page);
        fs::create_dir_all(&program).unwrap();
        fs::create_dir_all(&page).unwrap();
        assert_eq!(page_near(&program.join("retrace")), None);
        fs::write(page.join("retrace.html"), "page").unwrap();
        assert_eq!(fs::read(page_near(&program.join("retrace")).unwrap()).unwrap(), b"page");
    }
}

#[test]
fn a_request_that_never_ends_is_refused_at_the_limit() {
    let mut request = b"GET / HTTP/1.1\r\nCookie: ".to_vec();
    request.resize(LONGEST_REQUEST - 1, b'x');
    assert_eq!(Request::parse(&request), None);
    request.push(b'x');
    assert_eq!(Request::parse(&request), Some(Request::Malformed));
}
