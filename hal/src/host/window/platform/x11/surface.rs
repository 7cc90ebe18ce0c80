//! Presenting through softbuffer, which shares memory with the X server and sends only what changed.
//! minifb would copy every whole picture through the socket.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::xcb_ffi::XCBConnection;

use super::connection::{Handles, Outcome};
use super::survey::PixelFormat;
use crate::host::{Region, ScanOut, Size};
use crate::vga::Vga;

/// The alpha of a pixel that nothing shows through.
const OPAQUE: u32 = 0xFF00_0000;
/// More regions than a busy frame changes, so that the list is not allocated in play.
const DAMAGE_ROOM: usize = 128;

pub struct Surface {
    surface: softbuffer::Surface<Handles, Handles>,
    format: PixelFormat,
    damage: Vec<softbuffer::Rect>,
}

impl Surface {
    pub fn new(handles: Handles, format: PixelFormat) -> Outcome<Self> {
        let context = softbuffer::Context::new(handles)?;
        let surface = softbuffer::Surface::new(&context, handles)?;
        Ok(Self { surface, format, damage: Vec::with_capacity(DAMAGE_ROOM) })
    }

    /// Returns the time that the scan-out took. An unchanged picture costs no system call.
    pub fn present(
        &mut self,
        server: &XCBConnection,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Outcome<Duration> {
        self.surface.resize(non_zero(size.width)?, non_zero(size.height)?)?;
        let mut buffer = self.surface.buffer_mut()?;
        // An age of 0 means a new buffer, which holds nothing of the last picture.
        let is_blank = buffer.age() == 0;
        if is_blank {
            scan_out.invalidate();
        }
        let started = Instant::now();
        self.damage.clear();
        for region in scan_out.update(vga, &mut buffer) {
            if region.width == 0 || region.height == 0 {
                continue;
            }
            if self.format == PixelFormat::Argb {
                make_opaque(&mut buffer, size, region);
            }
            self.damage.push(to_rect(region)?);
        }
        let scan_out_time = started.elapsed();
        if !self.damage.is_empty() {
            buffer.present_with_damage(&self.damage)?;
            // softbuffer only queues the picture. It waits for the server's copy when the buffer is
            // next asked for, and by then that takes no wake-up.
            server.flush()?;
        }
        Ok(scan_out_time)
    }
}

fn make_opaque(buffer: &mut [u32], size: Size, region: &Region) {
    for row in buffer.chunks_exact_mut(size.width).skip(region.y).take(region.height) {
        for pixel in &mut row[region.x..region.x + region.width] {
            *pixel |= OPAQUE;
        }
    }
}

fn non_zero(length: usize) -> Outcome<NonZeroU32> {
    Ok(NonZeroU32::try_from(u32::try_from(length)?)?)
}

fn to_rect(region: &Region) -> Outcome<softbuffer::Rect> {
    Ok(softbuffer::Rect {
        x: region.x.try_into()?,
        y: region.y.try_into()?,
        width: non_zero(region.width)?,
        height: non_zero(region.height)?,
    })
}
