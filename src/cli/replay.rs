//! `retrace replay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::args::Options;
use crate::replay;

#[derive(Args)]
pub struct ReplayArgs {
    pub file: PathBuf,
    /// Print a state line with the final game, and show nothing
    #[arg(long)]
    pub verify: bool,
    /// Export it as an animated GIF
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
}

impl ReplayArgs {
    pub fn run_without_window(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let recording = replay::read(&self.file)?;
        if let Some(path) = &self.gif {
            let bar = ProgressBar::new(recording.length.0)
                .with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")?);
            replay::export_gif(&recording, &options.context()?, path, |done| {
                bar.set_position(done.0)
            })?;
            bar.finish_and_clear();
        }
        if self.verify {
            writeln!(out, "{}", replay::verify(&recording))?;
        }
        Ok(())
    }
}
