//! Two real windows, each on a desktop of its own, play a whole match from the menus.

use std::fs::{self, File};
use std::io::BufReader;

use retrace::blocks::draw::BigText;
use retrace::blocks::{Playback, Recording, StoredRecording};
use retrace::settings::ramps::{ACCENT, CYAN, Ramp};
use retrace_hal::vga::{Canvas, Point, Rect};

use super::game::{REPLAY, recorded};
use crate::support::free_port;
use crate::support::modems::MockModems;
use crate::support::relay::Relay;
use crate::support::telephone::Conditions;
use crate::support::x11::{Desktop, Running, eventually};

/// Round the code on the host's screen, which is in cyan.
const CODE_AREA: Rect = Rect::new(78, 63, 220, 22);
/// On the frame of the left well, which is gold on the host's screen during a match.
const HOSTS_FRAME: Point = Point::new(4, 60);

struct Side {
    running: Running,
    window: String,
    desktop: Desktop,
}

impl Side {
    /// Opens Tetris, and goes to Host a match in the extras.
    /// At this level a handicap of 9 loses within seconds.
    fn at_the_extras(desktop: Desktop) -> Self {
        let (running, window) = desktop.open(&recorded(&desktop, "tetris --mute --level 9"));
        let side = Self { running, window, desktop };
        side.desktop.xdotool("sleep 0.5");
        side.press("Return e Down Down Down Down Down");
        side
    }

    fn press(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 80 {keys}"));
    }

    fn type_text(&self, text: &str) {
        self.desktop.xdotool(&format!("type --delay 60 {text}"));
    }

    /// What is on the screen, by way of F12.
    fn screen(&self) -> Canvas {
        let path = self.desktop.path("data/SHOT0001.PNG");
        self.press("F12");
        let file = eventually("the screenshot", || File::open(&path).ok());
        let mut canvas = Canvas::default();
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        reader.next_frame(canvas.bytes_mut()).unwrap();
        fs::remove_file(path).unwrap();
        canvas
    }

    fn replay(&self) -> Option<Recording> {
        let stored: StoredRecording =
            retrace_saves::read_file(self.desktop.path(REPLAY).as_ref()).ok()?;
        Some(stored.into())
    }
}

fn two_sides(hosts_port: u16) -> [Side; 2] {
    let mut hosts = Desktop::start();
    hosts.set_variable("RETRACE_HOST_ADDRESS", &format!("127.0.0.1:{hosts_port}"));
    let mut guests = hosts.another();
    guests.set_variable("RETRACE_HOST_ADDRESS", "127.0.0.1:0");
    [hosts, guests].map(Side::at_the_extras)
}

/// The cyan letters in the code's area, each as its columns of pixels.
fn letters(canvas: &Canvas) -> Vec<Vec<Vec<bool>>> {
    let is_ink = |x, y| Ramp::of(canvas.get(Point::new(x, y)).unwrap()) == CYAN;
    let column = |x| (CODE_AREA.y..CODE_AREA.bottom()).map(|y| is_ink(x, y)).collect();
    let columns: Vec<Vec<bool>> = (CODE_AREA.x..CODE_AREA.right()).map(column).collect();
    let runs = columns.split(|column| !column.contains(&true));
    runs.filter(|run| !run.is_empty()).map(<[_]>::to_vec).collect()
}

/// Reads the code as the guest would, from the host's screen. It is empty if none is showing.
fn read_code(screen: &Canvas) -> String {
    const TOP_MARGIN: i32 = 4;
    let shape_of = |character: char| {
        let mut canvas = Canvas::default();
        let top = Point::new(CODE_AREA.centre().x, CODE_AREA.y + TOP_MARGIN);
        BigText { ramp: CYAN, ..BigText::GOLD }.centred(&mut canvas, top, character);
        letters(&canvas).concat()
    };
    let read = |shape: Vec<Vec<bool>>| ('0'..='Z').find(|&character| shape_of(character) == shape);
    letters(screen).into_iter().filter_map(read).collect()
}

/// Enter says "Ready" in the lobby, and ends a pause that a busy machine has caused.
fn press_enter_until(sides: &[Side; 2], what: &str, is_so: impl Fn() -> bool) {
    eventually(what, || {
        if is_so() {
            return Some(());
        }
        for side in sides {
            side.press("Return");
        }
        None
    });
}

/// Goes from the call to the first round, past the countdown, and makes a move on each side.
fn start_match(sides: &[Side; 2]) {
    let [host, guest] = sides;
    let has_begun = || Ramp::of(host.screen().get(HOSTS_FRAME).unwrap()) == ACCENT;
    press_enter_until(sides, "the countdown", has_begun);
    host.desktop.xdotool("sleep 3");
    host.press("Left z");
    guest.press("Right");
}

fn assert_ends_alike(sides: [Side; 2]) {
    let are_kept = || sides.iter().any(|side| side.replay().is_some());
    press_enter_until(&sides, "the results", are_kept);
    let [hosts, guests] = sides.each_ref().map(|side| eventually("a replay", || side.replay()));
    assert_eq!(hosts, guests);
    assert_eq!(hosts.setup.heights, [0, 9]);
    let mut playback = Playback::new(retrace::tetris::contest(hosts.setup, hosts.seed));
    while playback.step(&hosts).is_some() {}
    assert!(playback.contest.is_over(), "the match was not played to its end");
    for side in sides {
        side.desktop.close(&side.window);
        side.running.assert_ends_quietly();
    }
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn two_windows_finish_a_match_on_loopback_though_the_connection_is_cut() {
    let port = free_port();
    let relay = Relay::to(port);
    let sides = two_sides(port);
    let [host, guest] = &sides;
    host.press("Return Return Return");
    let code =
        eventually("the code", || Some(read_code(&host.screen())).filter(|it| !it.is_empty()));
    // From the name the arrow goes round to the handicap, and back to the address.
    guest.press("Down Return Up Up Left Down Down Down");
    for text in [relay.address.to_string(), code] {
        guest.type_text(&text);
        guest.press("Return");
    }
    start_match(&sides);
    assert_eq!(host.replay(), None, "the match ended before it could be cut");
    relay.cut();
    assert_ends_alike(sides);
}

#[test]
#[ignore = "needs Xvfb and a window manager"]
fn two_windows_finish_a_match_through_noisy_modems() {
    let modems = MockModems::start(Conditions::NOISY_2400);
    let sides = two_sides(0);
    for (side, device) in sides.iter().zip(modems.devices()) {
        side.press("Down Down Return Down Down Down Down");
        side.type_text(&device);
    }
    let [host, guest] = &sides;
    host.press("Up Up Return");
    // Down to the handicap, and back up to the number.
    guest.press("Down Down Down Left Up");
    guest.type_text("555-1994");
    guest.press("Return");
    start_match(&sides);
    assert_ends_alike(sides);
}
