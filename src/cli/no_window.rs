//! Stands in for the window host in a build without it.

use anyhow::{Result, bail};
use retrace_hal::Program;

use super::args::Options;
use super::host::WITHOUT_A_WINDOW;

pub fn run(_: &Options, _: &str, _: &mut dyn Program) -> Result<()> {
    bail!("this build of Retrace has no window. {WITHOUT_A_WINDOW}")
}

pub fn play(_: &mut dyn Program) -> Result<()> {
    bail!("this build of Retrace has no sound; --wav FILE writes it to a file instead")
}
