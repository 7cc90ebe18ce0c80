//! The time from a key to its picture, as the X server sees both. `tools/compare-dosbox` runs it.
//!
//! It presses real keys, so give it an X server of its own.

use std::error::Error;
use std::sync::atomic::Ordering;
use std::thread::sleep;
use std::time::{Duration, Instant};

use retrace_hal::clock::Frames;
use retrace_hal::host::{Size, Window};
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Colour, Rect};
use retrace_hal::{Flow, Pc, Program};
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

/// Presses and releases alternate, and each counts as one.
const PRESSES: usize = 500;
/// X11's number for the space bar: its PC scan code, 57, plus 8.
const SPACE_KEY_CODE: u8 = 65;
/// The longest wait for a pixel to change.
const PATIENCE: Duration = Duration::from_secs(5);
const TIME_TO_OPEN: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_micros(100);
/// Asks X11 for every bit of a pixel.
const ALL_PLANES: u32 = u32::MAX;
const LAMP_AREA: Rect = Rect::new(140, 80, 40, 40);
const UNLIT: Colour = Colour(0);
const LIT: Colour = Colour(1);

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Lights a patch the size of a piece while Space is held.
struct Lamp;

impl Program for Lamp {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let colour = if pc.keyboard.is_down(Key::Space) { LIT } else { UNLIT };
        pc.vga.memory.fill(LAMP_AREA, colour);
        Flow::Continue
    }
}

/// The X server, and the pixel in the middle of its screen. With no window manager, the window is
/// there, and under the pointer.
struct Watcher {
    server: RustConnection,
    root: xproto::Window,
    x: i16,
    y: i16,
}

impl Watcher {
    fn connect() -> Outcome<Self> {
        let (server, screen_number) = x11rb::connect(None)?;
        let screen = &server.setup().roots[screen_number];
        let root = screen.root;
        let x = (screen.width_in_pixels / 2) as i16;
        let y = (screen.height_in_pixels / 2) as i16;
        Ok(Self { server, root, x, y })
    }

    fn pixel(&self) -> Outcome<Vec<u8>> {
        let format = ImageFormat::Z_PIXMAP;
        let request = self.server.get_image(format, self.root, self.x, self.y, 1, 1, ALL_PLANES)?;
        Ok(request.reply()?.data)
    }

    /// Presses or releases Space, and returns how long the pixel took to change.
    fn time_key(&self, event: u8) -> Outcome<Duration> {
        let before = self.pixel()?;
        let start = Instant::now();
        // The three zeros are a position and a device, which a key does not use.
        self.server.xtest_fake_input(
            event,
            SPACE_KEY_CODE,
            x11rb::CURRENT_TIME,
            self.root,
            0,
            0,
            0,
        )?;
        while self.pixel()? == before {
            if start.elapsed() > PATIENCE {
                return Err("the picture did not change".into());
            }
            sleep(POLL_INTERVAL);
        }
        Ok(start.elapsed())
    }
}

fn measure() -> Outcome<Vec<Duration>> {
    let watcher = Watcher::connect()?;
    sleep(TIME_TO_OPEN);
    let mut times = Vec::new();
    for number in 0..PRESSES {
        // Spreads the keys evenly over a frame.
        sleep(Frames(1).duration().mul_f64(number as f64 / PRESSES as f64));
        let event = [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT][number % 2];
        times.push(watcher.time_key(event)?);
    }
    Ok(times)
}

fn main() -> Outcome<()> {
    let mut window = Window::new("Latency");
    window.size = Some(Size { width: 1280, height: 960 });
    window.mute = true;
    let close = window.interrupted.clone();
    let typist = std::thread::spawn(move || {
        let times = measure();
        close.store(true, Ordering::Relaxed);
        times
    });
    window.run(&mut Lamp)?;
    let mut times = typist.join().map_err(|_| "the measuring thread panicked")??;
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[PRESSES * percent / 100]);
    println!("From a key to its picture: median {median:.1?}, 99th percentile {slow:.1?}");
    Ok(())
}
