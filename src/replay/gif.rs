//! A replay as an animated GIF.

use std::path::Path;

use anyhow::Result;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{HEIGHT, Vga, WIDTH};

use crate::blocks::draw::View;
use crate::blocks::{Playback, Recording};
use crate::files::{self, FileKind};
use crate::settings::Choice;
use crate::ui::screenshot::colour_table;
use crate::ui::{Context, panel};

/// 23 pictures a second. Browsers slow down a GIF that is much faster.
const FRAMES_PER_PICTURE: u64 = 3;
const FINAL_HOLD_CENTISECONDS: u16 = 200;
const COLUMNS: usize = WIDTH as usize;

/// `progress` is told how many frames are done.
pub fn export_gif(
    recording: &Recording,
    context: &Context,
    path: &Path,
    mut progress: impl FnMut(Frames),
) -> Result<()> {
    let parts = super::parts(recording, &context.settings);
    let base = context.colours.palette(parts.theme, context.settings.palette);
    let (mut playback, mut vga, mut shown) =
        (Playback::new(parts.contest), Vga::default(), None::<Vga>);
    vga.dac.palette = base.clone();
    let mut encoder =
        gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &colour_table(&vga))?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    loop {
        let (start, is_last) = (playback.frame, playback.frame == recording.length);
        parts.stage.draw(
            &mut vga.memory,
            View { contest: &playback.contest, hidden: false, show_next: true },
        );
        panel::key_bar(&mut vga.memory, &[("Retrace", recording.setup.mode.label())]);
        vga.dac.palette = base.clone();
        recording.setup.look.tint(&mut vga.dac.palette, playback.contest.games()[0].level());
        (0..FRAMES_PER_PICTURE).for_each(|_| _ = playback.step(recording));
        let mut picture =
            changed_part(&vga, shown.as_ref().filter(|shown| shown.dac.palette == vga.dac.palette));
        picture.palette = (vga.dac.palette != *base).then(|| colour_table(&vga));
        picture.delay = if is_last {
            FINAL_HOLD_CENTISECONDS
        } else {
            (playback.frame.ticks(100) - start.ticks(100)).max(2) as u16
        };
        encoder.write_frame(&picture)?;
        shown = Some(vga.clone());
        progress(playback.frame);
        if is_last {
            return files::write(path, FileKind::GIF, &encoder.into_inner()?);
        }
    }
}

/// The smallest rectangle that holds every change since `before`, with the rest of it transparent.
fn changed_part(now: &Vga, before: Option<&Vga>) -> gif::Frame<'static> {
    let pixels = now.memory.bytes();
    let is_new = |at: usize| before.is_none_or(|before| before.memory.bytes()[at] != pixels[at]);
    let span = |axis: fn(usize) -> usize| {
        let changed = (0..pixels.len()).filter(|&at| is_new(at)).map(axis);
        changed
            .fold(None, |span: Option<(usize, usize)>, at| {
                Some(span.map_or((at, at), |(low, high)| (low.min(at), high.max(at))))
            })
            .unwrap_or_default()
    };
    let ((left, right), (top, bottom)) = (span(|at| at % COLUMNS), span(|at| at / COLUMNS));
    let area = || (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * COLUMNS + x));
    let mut is_used = [false; 256];
    area().filter(|&at| is_new(at)).for_each(|at| is_used[usize::from(pixels[at])] = true);
    let transparent = (0..=u8::MAX).find(|&colour| !is_used[usize::from(colour)]);
    let buffer =
        area().map(|at| transparent.filter(|_| !is_new(at)).unwrap_or(pixels[at])).collect();
    let [left, top, width, height] =
        [left, top, right - left + 1, bottom - top + 1].map(|length| length as u16);
    gif::Frame { left, top, width, height, transparent, buffer, ..gif::Frame::default() }
}
