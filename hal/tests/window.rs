//! The window host on an X server of its own, with no window manager. Keys then go to whatever is
//! under the pointer, and both the pointer and the window start in the middle of the screen.
#![cfg(all(feature = "window", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use retrace_hal::clock::Frames;
use retrace_hal::host::{Size, Window, WindowError};
use retrace_hal::keyboard::{Key, Keystroke, Layout};
use retrace_hal::vga::{Colour, Rect};
use retrace_hal::{Flow, Pc, Program};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ConnectionExt as _, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;

const SCREEN_SIZE: &str = "1000x800";
const SCREEN_MIDDLE: (i16, i16) = (500, 400);
/// The middle of the picture.
const PATCH: Rect = Rect::new(140, 80, 40, 40);
const PATIENCE: Duration = Duration::from_secs(30);

/// An X server that `DISPLAY` names for as long as this lives.
struct Server {
    process: Child,
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Server {
    #[allow(unsafe_code)]
    fn start(depth: u8) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments =
            format!("-displayfd 1 -screen 0 {SCREEN_SIZE}x{depth} -nolisten tcp -noreset");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = xvfb.spawn().unwrap();
        let output = BufReader::new(process.stdout.as_mut().unwrap());
        let number = output.lines().next().unwrap().unwrap();
        // SAFETY: every other thread is waiting, for its turn or for this test.
        unsafe { std::env::set_var("DISPLAY", format!(":{number}")) };
        Self { process, _one_at_a_time: turn }
    }

    fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.signal("CONT");
        self.signal("TERM");
        self.process.wait().unwrap();
    }
}

/// Runs a command line, which must succeed.
fn tool(line: &str) {
    let words: Vec<&str> = line.split(' ').collect();
    assert!(Command::new(words[0]).args(&words[1..]).status().unwrap().success(), "{line}");
}

fn muted_window() -> Window {
    let mut window = Window::new("Test");
    window.mute = true;
    window
}

/// Gives the middle of the screen another colour in every frame, and ends after the BIOS's sixteen.
struct Flicker;

impl Program for Flicker {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let colour = pc.frames().0 as u8;
        pc.vga.memory.fill(PATCH, Colour(colour % 16));
        if pc.frames() < Frames(50) { Flow::Continue } else { Flow::Exit }
    }
}

/// Runs [`Flicker`]. Each picture must reach the screen, within `tolerance` in every channel,
/// while the next frame is held back.
fn assert_pictures_are_shown(depth: u8, tolerance: u8) {
    let _server = Server::start(depth);
    let (connection, screen) = x11rb::connect(None).unwrap();
    let screen = &connection.setup().roots[screen];
    let middle_colour = || {
        let (x, y) = SCREEN_MIDDLE;
        let asked = connection.get_image(ImageFormat::Z_PIXMAP, screen.root, x, y, 1, 1, u32::MAX);
        let bytes = asked.unwrap().reply().unwrap().data;
        // Only the low `depth` bits belong to the pixel.
        let pixel = u32::from_le_bytes(bytes[..].try_into().unwrap()) & ((1 << depth) - 1);
        let asked = connection.query_colors(screen.default_colormap, &[pixel]);
        let colour = asked.unwrap().reply().unwrap().colors[0];
        [colour.red, colour.green, colour.blue].map(|channel| channel.to_be_bytes()[0])
    };
    let await_colour = |drawn: [u8; 3]| {
        // The server serves its connections in any order, so this one may be ahead of the window's.
        let started = Instant::now();
        loop {
            let shown = middle_colour();
            if drawn.iter().zip(shown).all(|(a, b)| a.abs_diff(b) <= tolerance) {
                return;
            }
            assert!(started.elapsed() < PATIENCE, "depth {depth} shows {drawn:?} as {shown:?}");
        }
    };
    let mut pictures = 0;
    let mut observer = |pc: &Pc, presented: Option<_>| {
        if presented.is_some() {
            let drawn = pc.vga.dac.shown(pc.vga.memory.get(PATCH.origin()).unwrap());
            await_colour(drawn.to_8_bit());
            pictures += 1;
        }
    };
    muted_window().run_observed(&mut Flicker, &mut observer).unwrap();
    assert!(pictures > 1, "nothing was shown at depth {depth}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_picture_reaches_the_screen_without_waiting_for_the_next_frame() {
    const EXACTLY: u8 = 0;
    assert_pictures_are_shown(24, EXACTLY);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_has_its_size_and_is_centred_from_its_first_frame() {
    let _server = Server::start(24);
    let (connection, screen) = x11rb::connect(None).unwrap();
    let root = connection.setup().roots[screen].root;
    let mut window = muted_window();
    window.size = Some(Size { width: 800, height: 600 });
    let mut places = Vec::new();
    let mut observer = |_: &Pc, _: Option<_>| {
        let shown = connection.query_tree(root).unwrap().reply().unwrap().children[0];
        let place = connection.get_geometry(shown).unwrap().reply().unwrap();
        places.push((place.x, place.y, place.width, place.height));
    };
    window.run_observed(&mut Flicker, &mut observer).unwrap();
    places.dedup();
    assert_eq!(places, [(100, 100, 800, 600)]);
}

#[test]
#[ignore = "needs Xvfb"]
fn screens_of_15_16_and_30_bits_show_the_right_colours() {
    /// One step of a channel that has five bits.
    const TOLERANCE: u8 = 8;
    for depth in [15, 16, 30] {
        assert_pictures_are_shown(depth, TOLERANCE);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screen_of_256_colours_is_refused_with_the_reason() {
    let _server = Server::start(8);
    let error = muted_window().run(&mut Flicker).unwrap_err();
    assert!(matches!(error, WindowError::Present(_)), "{error:?}");
    assert!(error.to_string().contains("8 bits of colour"), "{error}");
}

/// What a program has seen.
#[derive(Default)]
struct Seen {
    frames: u64,
    strokes: Vec<Keystroke>,
    layout: Layout,
}

/// A program with a still picture, which notes what it sees for another thread.
#[derive(Clone, Default)]
struct Witness(Arc<Mutex<Seen>>);

impl Program for Witness {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let mut seen = self.0.lock().unwrap();
        seen.frames += 1;
        seen.strokes.extend(pc.keyboard.strokes().iter().filter(|stroke| !stroke.repeated));
        seen.layout = pc.keyboard.layout.clone();
        Flow::Continue
    }
}

impl Witness {
    /// Runs a witness in a window, on a thread of its own, while `test` works on it.
    fn during(test: impl FnOnce(&Self, &Server)) {
        let server = Server::start(24);
        let witness = Self::default();
        let window = muted_window();
        let close = Arc::clone(&window.interrupted);
        let mut program = witness.clone();
        let thread = std::thread::spawn(move || window.run(&mut program));
        witness.await_frames(10);
        test(&witness, &server);
        close.store(true, Ordering::Relaxed);
        thread.join().unwrap().unwrap();
    }

    fn await_frames(&self, count: u64) {
        let frames = || self.0.lock().unwrap().frames;
        let goal = frames() + count;
        let started = Instant::now();
        while frames() < goal {
            assert!(started.elapsed() < PATIENCE, "the frames have stopped");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// The strokes that these X11 key codes give. Codes that are joined by `+` are held together.
    /// xdotool cannot serve here, since it types every key code in the first layout.
    fn strokes_of(&self, keys: &str) -> Vec<Keystroke> {
        let (server, _) = x11rb::connect(None).unwrap();
        let send = |event: u8, code: &str| {
            // The zeros are a delay, a window, a position and a device, none of which a key needs.
            let sent = server.xtest_fake_input(event, code.parse().unwrap(), 0, 0, 0, 0, 0);
            sent.unwrap().check().unwrap();
        };
        for chord in keys.split(' ') {
            chord.split('+').for_each(|code| send(KEY_PRESS_EVENT, code));
            chord.rsplit('+').for_each(|code| send(KEY_RELEASE_EVENT, code));
        }
        self.await_frames(10);
        std::mem::take(&mut self.0.lock().unwrap().strokes)
    }

    fn text_of(&self, keys: &str) -> String {
        self.strokes_of(keys).iter().filter_map(|stroke| stroke.text).collect()
    }

    fn cap(&self, key: Key) -> Option<char> {
        self.0.lock().unwrap().layout.cap(key)
    }
}

/// X11's code for the first key of the bottom row of letters.
const BOTTOM_LEFT: &str = "52";

#[test]
#[ignore = "needs Xvfb"]
fn a_still_picture_never_waits_for_the_server() {
    Witness::during(|witness, server| {
        server.signal("STOP");
        witness.await_frames(50);
        server.signal("CONT");
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_keeps_its_place_and_takes_its_text_and_cap_from_the_layout() {
    // Each layout, what the key types in it, and the Latin letter that it is labelled with.
    let layouts = [
        ("de", 'y', 'y'),
        ("fr", 'w', 'w'),
        ("us -variant dvorak", ';', ';'),
        ("gr", 'ζ', 'z'),
        ("ru,de", 'я', 'y'),
        ("il", 'ז', 'z'),
        ("ara", 'ئ', 'z'),
        ("th", 'ผ', 'z'),
    ];
    Witness::during(|witness, _| {
        for (layout, text, cap) in layouts {
            tool(&format!("setxkbmap {layout}"));
            let strokes = witness.strokes_of(BOTTOM_LEFT);
            let seen: Vec<_> = strokes.iter().map(|stroke| (stroke.key, stroke.text)).collect();
            assert_eq!(seen, [(Some(Key::Z), Some(text))], "{layout}");
            assert_eq!(witness.cap(Key::Z), Some(cap), "{layout}");
        }
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn switching_between_layouts_changes_the_text_and_the_caps() {
    const CAPS_LOCK: &str = "66";
    Witness::during(|witness, _| {
        tool("setxkbmap ru,us,de -option grp:caps_toggle");
        assert_eq!(witness.text_of(BOTTOM_LEFT), "я");
        assert_eq!(witness.text_of(&format!("{CAPS_LOCK} {BOTTOM_LEFT}")), "z");
        assert_eq!(witness.cap(Key::Z), Some('z'));
        assert_eq!(witness.text_of(&format!("{CAPS_LOCK} {BOTTOM_LEFT}")), "y");
        assert_eq!(witness.cap(Key::Z), Some('y'));
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn dead_keys_shift_and_the_locks_type_what_they_should() {
    // Key codes: 21 and 49 are the German ´ and ^, 47 is the Greek ΄, 26 is E, 24 is Q, 38 is A,
    // 50 is Shift, 108 is AltGr, 66 is Caps Lock, 77 is Num Lock and 83 is the keypad's 4.
    let cases = [
        ("de", "21 26 49 26 26", "éêe"),
        ("de", "50+21 50+26", "È"),
        ("de", "108+24", "@"),
        ("de", "66 47 38 66 38", "ÖAa"),
        ("gr", "47 38", "ά"),
        ("us", "83 77 83 77", "4"),
    ];
    Witness::during(|witness, _| {
        for (layout, keys, text) in cases {
            tool(&format!("setxkbmap {layout}"));
            assert_eq!(witness.text_of(keys), text, "{keys} under {layout}");
        }
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_the_user_has_made_into_esc_is_esc() {
    Witness::during(|witness, _| {
        tool("setxkbmap us -option caps:escape");
        // 66 is X11's code for Caps Lock.
        assert_eq!(witness.strokes_of("66")[0].key, Some(Key::Esc));
    });
}
