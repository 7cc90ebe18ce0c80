//! `retrace replay`: shows a recorded block game, checks it, or exports it as a GIF.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::args::Options;
use crate::replay::{self, Viewer};
use crate::ui::{Context, Screen};

const PROGRESS_TEMPLATE: &str = "{wide_bar} {percent:>3}%  {eta} left";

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
    pub fn screen(&self, context: &mut Context) -> Result<Box<dyn Screen>> {
        Ok(Box::new(Viewer::new(replay::read(&self.file)?, context)))
    }

    pub fn run_without_window(&self, options: &Options, out: &mut dyn Write) -> Result<()> {
        let recording = replay::read(&self.file)?;
        if let Some(path) = &self.gif {
            let bar = ProgressBar::new(recording.length.0);
            bar.set_style(ProgressStyle::with_template(PROGRESS_TEMPLATE)?);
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
