//! Where the page that a host serves to browsers is kept.

use std::path::{Path, PathBuf};

const FILE_NAME: &str = "retrace.html";

/// From the program's folder: an unpacked archive, an installed package, and a checkout's build.
const FOLDERS: [&str; 3] = [".", "../share/retrace", "../web"];

/// The file that `RETRACE_PAGE` names, or else the one that came with the program.
pub fn find_page() -> Option<PathBuf> {
    match std::env::var_os("RETRACE_PAGE") {
        Some(named) if !named.is_empty() => Some(named.into()),
        _ => page_near(&std::env::current_exe().ok()?),
    }
}

pub fn page_near(program: &Path) -> Option<PathBuf> {
    let home = program.parent()?;
    FOLDERS.iter().map(|folder| home.join(folder).join(FILE_NAME)).find(|page| page.is_file())
}
