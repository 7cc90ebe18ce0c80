//! What the PC gives the page: pixels, samples, and its wishes for the monitor.

use js_sys::{Float32Array, Uint8ClampedArray};
use retrace_hal::clock::Frames;
use retrace_hal::host::Microphone;
use retrace_hal::vga::{Colour, Vga};
use retrace_hal::{Pc, PixelShape};
use wasm_bindgen::prelude::*;

use crate::Machine;

const OPAQUE: u8 = u8::MAX;
const DAC_ENTRIES: usize = 256;

/// Red, green, blue and alpha, as a canvas wants them.
type Rgba = [u8; 4];

#[derive(Default)]
pub struct Picture {
    pixels: Vec<Rgba>,
    /// The frame whose picture the page was last given.
    painted_at: Frames,
}

impl Picture {
    fn scan_out(&mut self, vga: &Vga) -> &[u8] {
        let colours: [Rgba; DAC_ENTRIES] = std::array::from_fn(|entry| {
            let [red, green, blue] = vga.dac.shown(Colour(entry as u8)).to_8_bit();
            [red, green, blue, OPAQUE]
        });
        let memory = vga.memory.bytes();
        self.pixels.resize(memory.len(), Rgba::default());
        for (pixel, &entry) in self.pixels.iter_mut().zip(memory) {
            *pixel = colours[usize::from(entry)];
        }
        self.pixels.as_flattened()
    }
}

pub struct Sound {
    microphone: Microphone,
    /// Left and right, of the frames that have just run.
    samples: Vec<[f32; 2]>,
}

impl Sound {
    pub fn new(rate_hz: u32) -> Self {
        Self { microphone: Microphone::new(rate_hz), samples: Vec::new() }
    }

    /// Must be called after every frame, since the microphone keeps time by them.
    pub fn record(&mut self, pc: &Pc) {
        self.samples.extend(self.microphone.listen_in_stereo(pc));
    }

    pub fn forget(&mut self) {
        self.samples.clear();
    }
}

#[wasm_bindgen]
impl Machine {
    /// Fills the `data` of a 320x200 `ImageData`, if the picture has changed since the last call.
    /// Returns whether it has.
    pub fn paint(&mut self, image_data: &Uint8ClampedArray) -> bool {
        let pc = &self.host.pc;
        if pc.picture_changed_at() == self.picture.painted_at {
            return false;
        }
        self.picture.painted_at = pc.picture_changed_at();
        image_data.copy_from(self.picture.scan_out(&pc.vga));
        true
    }

    /// The sound of the last `advance`, left and right in turn, at the player's volume.
    #[wasm_bindgen(js_name = takeSamples)]
    pub fn take_samples(&mut self) -> Float32Array {
        let samples = Float32Array::from(self.sound.samples.as_flattened());
        self.sound.forget();
        samples
    }

    /// Reports whether the browser lets the page be heard.
    #[wasm_bindgen(js_name = setHeard)]
    pub fn set_heard(&mut self, is_heard: bool) {
        self.host.pc.set_heard(is_heard);
    }

    #[wasm_bindgen(getter = squarePixels)]
    pub fn square_pixels(&self) -> bool {
        self.host.pc.monitor.pixels == PixelShape::Square
    }

    #[wasm_bindgen(getter = scanLines)]
    pub fn scan_lines(&self) -> bool {
        self.host.pc.monitor.scan_lines
    }

    #[wasm_bindgen(getter = wantsFullScreen)]
    pub fn wants_full_screen(&self) -> bool {
        self.host.pc.monitor.fullscreen
    }

    /// Reports whether the page really fills the screen. The setting follows.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, fills_screen: bool) {
        self.host.pc.monitor.fullscreen = fills_screen;
    }
}
