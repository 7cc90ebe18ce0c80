//! Does the one job of the `wasm-bindgen` command that the page needs, and is quicker to build.
//!
//! From NAME.wasm it writes NAME.js, NAME.d.ts and NAME_bg.wasm into a folder.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else { bail!("usage: retrace-glue NAME.wasm FOLDER") };
    Bindgen::new()
        .input_path(program)
        // A page that is opened from a disk cannot import modules.
        .no_modules(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
