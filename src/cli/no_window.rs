//! Stands in for the window host in a build without it.

use anyhow::{Result, bail};
use retrace_hal::Program;
use retrace_hal::clock::Frames;

use super::args::Options;
use super::host::WITHOUT_A_WINDOW;
use crate::bench::Times;

pub fn run(_: &Options, _: &str, _: &mut dyn Program) -> Result<()> {
    bail!("this build of Retrace has no window. {WITHOUT_A_WINDOW}")
}

pub fn run_observed(
    options: &Options,
    title: &str,
    program: &mut dyn Program,
    _: &mut dyn FnMut(Frames, Times),
) -> Result<()> {
    run(options, title, program)
}

pub fn play(_: &mut dyn Program) -> Result<()> {
    bail!("this build of Retrace has no sound; --wav FILE writes it to a file instead")
}
