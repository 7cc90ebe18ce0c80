//! The time from a key to its picture, as the X server sees both. `tools/compare-dosbox` runs it.
//!
//! It presses real keys, so give it an X server of its own.

use std::error::Error;
use std::sync::atomic::Ordering;
use std::thread::sleep;
use std::time::{Duration, Instant};

use retrace_hal::host::{Size, Window};
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Colour, Rect};
use retrace_hal::{Flow, Pc, Program};
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat};
use x11rb::protocol::xtest::ConnectionExt as _;

const PRESSES: usize = 500;
const SPACE_KEY_CODE: u8 = 65;
const PATIENCE: Duration = Duration::from_secs(5);

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Lights a patch the size of a piece while Space is held.
struct Lamp;

impl Program for Lamp {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        let colour = Colour(pc.keyboard.is_down(Key::Space).into());
        pc.vga.memory.fill(Rect::new(140, 80, 40, 40), colour);
        Flow::Continue
    }
}

/// With no window manager, the window is in the middle of the screen and under the pointer.
fn measure() -> Outcome<Vec<Duration>> {
    let (server, screen) = x11rb::connect(None)?;
    let screen = &x11rb::connection::Connection::setup(&server).roots[screen];
    let (x, y) = ((screen.width_in_pixels / 2) as i16, (screen.height_in_pixels / 2) as i16);
    let middle = || -> Outcome<Vec<u8>> {
        Ok(server.get_image(ImageFormat::Z_PIXMAP, screen.root, x, y, 1, 1, !0)?.reply()?.data)
    };
    sleep(Duration::from_secs(1));
    let events = [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT].into_iter().cycle();
    let time = |(number, event): (usize, u8)| {
        // Spreads the keys evenly over a frame.
        sleep(Duration::from_micros(14_268 * number as u64 / PRESSES as u64));
        let (before, start) = (middle()?, Instant::now());
        server.xtest_fake_input(event, SPACE_KEY_CODE, 0, screen.root, 0, 0, 0)?;
        while middle()? == before {
            if start.elapsed() > PATIENCE {
                return Err("the picture did not change".into());
            }
            sleep(Duration::from_micros(100));
        }
        Ok(start.elapsed())
    };
    events.take(PRESSES).enumerate().map(time).collect()
}

fn main() -> Outcome<()> {
    let mut window = Window::new("Latency");
    (window.size, window.mute) = (Some(Size { width: 1280, height: 960 }), true);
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
