//! Builds the context that the options ask for, and runs screens in a window or from a script.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use etcetera::BaseStrategy;
use retrace_saves::Store;

use super::args::Options;
use super::warn;
use crate::script::{Runner, Wav};
use crate::settings::{DataStore, Notices, Seed, read_palette};
use crate::ui::{Context, Screen, Shell};

pub const WITHOUT_A_WINDOW: &str = "What works without one: --script FILE, adventure --text, bench, scores, beep, dat, hints, and replay --verify or --gif";

impl Options {
    /// The data folder, if the option or the variable names one.
    pub fn named_data_dir(&self) -> Option<PathBuf> {
        let variable = std::env::var_os("RETRACE_DATA_DIR").filter(|value| !value.is_empty());
        self.data_dir.clone().or(variable.map(PathBuf::from))
    }

    /// A script uses a data folder only if one is named.
    pub fn store(&self) -> DataStore {
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("retrace"))
        };
        let path = self.named_data_dir().or_else(|| usual().filter(|_| self.script.is_none()));
        DataStore::new(path.map_or_else(Store::in_memory, Store::at), Notices::echoing(warn))
    }

    pub fn seed(&self) -> Seed {
        Seed(self.seed.unwrap_or_else(|| {
            if self.script.is_some() { 0 } else { RandomState::new().hash_one(()) }
        }))
    }

    pub fn context(&self) -> Result<Context> {
        let palette = self.palette.as_deref().map(read_palette).transpose()?;
        let mut context = Context::new(self.store(), self.seed(), palette);
        context.settings.fades = (context.settings.fades || self.fade) && !self.no_fade;
        context.settings.fullscreen |= self.fullscreen;
        context.record_to.clone_from(&self.record);
        Ok(context)
    }

    pub fn open_wav(&self) -> Result<Option<Wav>> {
        self.wav.as_deref().map(Wav::create).transpose()
    }
}

/// A flag that Ctrl+C sets, so that a program can close in good order.
pub fn interruption() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let for_handler = Arc::clone(&flag);
    // Without the handler Ctrl+C still ends the program, only less gently.
    let _ = ctrlc::set_handler(move || for_handler.store(true, Ordering::Relaxed));
    flag
}

/// Runs `stack`, whose last screen is the first to show.
pub fn run(
    options: &Options,
    title: &str,
    context: Context,
    stack: Vec<Box<dyn Screen>>,
) -> Result<()> {
    let mut shell = Shell::new(context, stack, crate::replay::open);
    if let Some(script) = &options.script {
        let mut runner = Runner::new(shell);
        (runner.wav, runner.interrupted) = (options.open_wav()?, interruption());
        let outcome = runner.run(script, &mut std::io::stdout().lock());
        outcome.and(runner.finish())?;
        shell = runner.shell;
    } else {
        super::window::run(options, title, &mut shell)?;
    }
    shell.context.failure.map_or(Ok(()), Err)
}
