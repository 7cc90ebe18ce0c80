//! The manual page and shell completions, for packagers.

use std::io::Write;

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::command::Cli;

/// The section of the system's manual that is for games.
const GAMES_SECTION: &str = "6";

pub fn completions(shell: Shell, out: &mut dyn Write) -> Result<()> {
    // The generator panics if it cannot write, so it is given memory and not the pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "retrace", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a section for each command.
pub fn page(out: &mut dyn Write) -> Result<()> {
    let page = clap_mangen::Man::new(Cli::command()).section(GAMES_SECTION);
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    render_subcommands("RETRACE", &Cli::command(), out)?;
    Ok(page.render_extra_section(out)?)
}

/// A section for each subcommand of `parent`, however deep. `heading` is the parent's own.
fn render_subcommands(heading: &str, parent: &Command, out: &mut dyn Write) -> Result<()> {
    for command in parent.get_subcommands() {
        let heading = format!("{heading} {}", command.get_name().to_uppercase());
        writeln!(out, ".SH \"{heading}\"")?;
        writeln!(out, "{}.", command.get_about().unwrap_or_default())?;
        writeln!(out, "{}", options_without_heading(command)?)?;
        render_subcommands(&heading, command, out)?;
    }
    Ok(())
}

fn options_without_heading(command: &Command) -> Result<String> {
    let page = clap_mangen::Man::new(command.clone().disable_help_flag(true));
    let mut section = Vec::new();
    page.render_options_section(&mut section)?;
    Ok(String::from_utf8(section)?.replace(".SH OPTIONS\n", "").trim_end().to_owned())
}
