//! The manual page and shell completions, for packagers.

use std::io::Write;

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::Cli;

pub fn completions(shell: Shell, out: &mut dyn Write) -> Result<()> {
    // The generator panics if it cannot write, so it is given memory and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "retrace", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a section for each command.
pub fn page(out: &mut dyn Write) -> Result<()> {
    let page = clap_mangen::Man::new(Cli::command()).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    commands("RETRACE", &Cli::command(), out)?;
    Ok(page.render_extra_section(out)?)
}

fn commands(parent: &str, command: &Command, out: &mut dyn Write) -> Result<()> {
    for command in command.get_subcommands() {
        let (name, mut options) =
            (format!("{parent} {}", command.get_name().to_uppercase()), Vec::new());
        clap_mangen::Man::new(command.clone().disable_help_flag(true))
            .render_options_section(&mut options)?;
        let options = String::from_utf8(options)?.replace(".SH OPTIONS\n", "");
        writeln!(
            out,
            ".SH \"{name}\"\n{}.\n{}",
            command.get_about().unwrap_or_default(),
            options.trim_end()
        )?;
        commands(&name, command, out)?;
    }
    Ok(())
}
