//! The bundled game. The tests check its files, so it can leave its pictures until one is wanted.
//! Any other game is compiled whole, so that its author hears of every fault at once.

use crate::adventure::Adventure;
use crate::adventure::database::{Faults, Files, Folder, lines_by_name};
use crate::adventure::story::language::scene::Gallery;
use crate::adventure::story::language::{Condition, Script, by_name};

const GAME: &str = include_str!("../../../adventures/GAME.DAT");
/// The files that the game includes, besides its scenes.
const CHAPTERS: &[(&str, &[u8])] = &[
    ("TOWN.TXT", include_bytes!("../../../adventures/TOWN.TXT")),
    ("HARBOUR.TXT", include_bytes!("../../../adventures/HARBOUR.TXT")),
    ("WORKS.TXT", include_bytes!("../../../adventures/WORKS.TXT")),
    ("SANDS.TXT", include_bytes!("../../../adventures/SANDS.TXT")),
    ("DROWNED.TXT", include_bytes!("../../../adventures/DROWNED.TXT")),
    ("LEASE.TXT", include_bytes!("../../../adventures/LEASE.TXT")),
];
const SCENES: &str = include_str!("../../../adventures/SCENES.TXT");

impl Adventure {
    pub fn bundled() -> Self {
        let mut files = Files::new();
        for &(name, bytes) in CHAPTERS {
            files.insert(name.to_owned(), bytes.to_vec());
        }
        files.insert("SCENES.TXT".to_owned(), blank_scenes().into_bytes());
        let lines = lines_by_name(GAME).expect("the tests play the bundled game");
        let mut faults = Faults::default();
        let mut game = by_name::compile(&lines, &Folder::holding(files, None), &mut faults);
        debug_assert_eq!(faults.first_error(), None, "the bundled game has an error");
        game.script.put_off_gallery(gallery);
        Self::of(game.database, Some(game.script))
    }
}

/// The scenes' headings alone, which declare the names that rooms and rules show.
fn blank_scenes() -> String {
    let headings: Vec<&str> = SCENES.lines().filter(|line| line.starts_with("scene ")).collect();
    headings.join("\n")
}

fn gallery(script: &Script) -> Gallery<Condition> {
    let mut faults = Faults::default();
    let gallery = by_name::drawings(SCENES, script, &mut faults);
    debug_assert_eq!(faults.first_error(), None, "the bundled scenes have an error");
    gallery
}
