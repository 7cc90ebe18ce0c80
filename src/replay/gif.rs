//! A replay as an animated GIF.

use std::path::Path;

use anyhow::Result;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{HEIGHT, Vga, WIDTH};

use super::games;
use crate::blocks::draw::View;
use crate::blocks::{Playback, Recording};
use crate::files::{self, FileKind};
use crate::settings::Choice;
use crate::ui::screenshot::colour_table;
use crate::ui::{Context, panel};

/// A game has 70 frames a second, so this gives 23 pictures. Browsers slow down a much faster GIF.
const FRAMES_PER_PICTURE: u64 = 3;
const CENTISECONDS_PER_SECOND: u32 = 100;
/// Browsers show a picture with a shorter delay for much longer.
const SHORTEST_CENTISECONDS: u64 = 2;
const FINAL_HOLD_CENTISECONDS: u16 = 200;
const COLUMNS: usize = WIDTH as usize;

/// `progress` is told how many frames are done.
pub fn export_gif(
    recording: &Recording,
    context: &Context,
    path: &Path,
    mut progress: impl FnMut(Frames),
) -> Result<()> {
    let parts = games::parts(recording, &context.settings);
    let usual_palette = context.colours.palette(parts.theme, context.settings.palette);
    let mut playback = Playback::new(parts.contest);
    let mut vga = Vga::default();
    vga.dac.palette = usual_palette.clone();
    let mut encoder =
        gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &colour_table(&vga))?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut previous: Option<Vga> = None;
    let mut is_last = false;
    while !is_last {
        let view = View { contest: &playback.contest, hidden: false, show_next: true };
        parts.stage.draw(&mut vga.memory, view);
        panel::key_bar(&mut vga.memory, &[("Retrace", recording.setup.mode.label())]);
        vga.dac.palette = usual_palette.clone();
        recording.setup.look.tint(&mut vga.dac.palette, playback.contest.games()[0].level());

        let mut picture = changed_part(&vga, previous.as_ref());
        // A level may tint the pieces. Such a picture carries a palette of its own.
        if vga.dac.palette != *usual_palette {
            picture.palette = Some(colour_table(&vga));
        }
        is_last = playback.frame == recording.length;
        picture.delay = if is_last {
            FINAL_HOLD_CENTISECONDS
        } else {
            play_to_next_picture(&mut playback, recording)
        };
        encoder.write_frame(&picture)?;
        previous = Some(vga.clone());
        progress(playback.frame);
    }
    files::write(path, FileKind::GIF, &encoder.into_inner()?)
}

/// Returns how long that took, in centiseconds. Both times count from the start of the game, so
/// rounding does not add up.
fn play_to_next_picture(playback: &mut Playback, recording: &Recording) -> u16 {
    let start = playback.frame.ticks(CENTISECONDS_PER_SECOND);
    for _ in 0..FRAMES_PER_PICTURE {
        playback.step(recording);
    }
    let end = playback.frame.ticks(CENTISECONDS_PER_SECOND);
    (end - start).max(SHORTEST_CENTISECONDS) as u16
}

/// The smallest rectangle that holds every change since `before`, with the rest of it transparent.
fn changed_part(now: &Vga, before: Option<&Vga>) -> gif::Frame<'static> {
    let pixels = now.memory.bytes();
    let changed = changed_pixels(now, before);
    // With no change at all, this is the top left pixel: a picture cannot be empty.
    let top = changed.first().map_or(0, |at| at / COLUMNS);
    let bottom = changed.last().map_or(0, |at| at / COLUMNS);
    let left = changed.iter().map(|at| at % COLUMNS).min().unwrap_or(0);
    let right = changed.iter().map(|at| at % COLUMNS).max().unwrap_or(0);
    let width = right - left + 1;

    let transparent = unused_colour(changed.iter().map(|&at| pixels[at]));
    let mut buffer = Vec::new();
    for row in top..=bottom {
        buffer.extend_from_slice(&pixels[row * COLUMNS + left..][..width]);
    }
    if let Some(transparent) = transparent {
        buffer.fill(transparent);
        for &at in &changed {
            buffer[(at / COLUMNS - top) * width + (at % COLUMNS - left)] = pixels[at];
        }
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: (bottom - top + 1) as u16,
        transparent,
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

/// Their places in video memory, in order. A new palette changes every pixel.
fn changed_pixels(now: &Vga, before: Option<&Vga>) -> Vec<usize> {
    let pixels = now.memory.bytes();
    match before {
        Some(before) if before.dac.palette == now.dac.palette => {
            let old_pixels = before.memory.bytes();
            (0..pixels.len()).filter(|&at| old_pixels[at] != pixels[at]).collect()
        }
        _ => (0..pixels.len()).collect(),
    }
}

/// A palette entry that can stand for transparency, unless all 256 are in use.
fn unused_colour(used: impl Iterator<Item = u8>) -> Option<u8> {
    let mut is_used = [false; 256];
    for colour in used {
        is_used[usize::from(colour)] = true;
    }
    (0..=u8::MAX).find(|&colour| !is_used[usize::from(colour)])
}
