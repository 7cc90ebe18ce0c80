//! The window host on an X server of its own. This test is alone in its process, since it has to
//! set `DISPLAY`.
#![cfg(all(feature = "window", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use retrace_hal::clock::Frames;
use retrace_hal::host::Window;
use retrace_hal::vga::{Colour, Rect};
use retrace_hal::{Flow, Pc, Program};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const PATCH: Rect = Rect::new(140, 80, 40, 40);

/// Gives the middle of the screen another colour in every frame.
struct Flicker(Colour);

impl Program for Flicker {
    fn frame(&mut self, pc: &mut Pc) -> Flow {
        self.0.0 += 1;
        pc.vga.memory.fill(PATCH, self.0);
        if pc.frames() < Frames(50) { Flow::Continue } else { Flow::Exit }
    }
}

#[test]
#[ignore = "needs Xvfb"]
#[allow(unsafe_code)]
fn a_picture_is_on_the_screen_before_the_next_frame_begins() {
    let mut xvfb = Command::new("Xvfb")
        .args("-displayfd 1 -screen 0 1000x800x24 -nolisten tcp -terminate".split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    // SAFETY: the only other thread is the test harness, which is waiting.
    unsafe {
        std::env::set_var("DISPLAY", format!(":{number}"));
        std::env::remove_var("WAYLAND_DISPLAY");
    }
    let (server, screen) = x11rb::connect(None).unwrap();
    let root = server.setup().roots[screen].root;

    let (mut drawn, mut shown) = (Vec::new(), Vec::new());
    let mut compare = |pc: &Pc, presented: Option<_>| {
        if presented.is_some() {
            let asked = server.get_image(ImageFormat::Z_PIXMAP, root, 500, 400, 1, 1, !0).unwrap();
            let pixel = asked.reply().unwrap().data;
            shown.push([pixel[2], pixel[1], pixel[0]]);
            drawn.push(pc.vga.dac.shown(pc.vga.memory.get(PATCH.origin()).unwrap()).to_8_bit());
        }
    };
    let mut window = Window::new("Flicker");
    window.mute = true;
    window.run_observed(&mut Flicker(Colour(0)), &mut compare).unwrap();
    xvfb.kill().unwrap();
    xvfb.wait().unwrap();

    assert!(drawn.len() > 1);
    assert_eq!(shown, drawn);
}
