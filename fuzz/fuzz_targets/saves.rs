#![no_main]

use retrace::adventure::{Adventure, PlayOptions, Session, Shelved};
use retrace::blocks::Mode;
use retrace::blocks::history::History;
use retrace::blocks::rules::RuleSet;
use retrace::settings::{DataStore, Notices, Seed};
use retrace::tetris::{CallForm, Config};
use retrace::ui::switchboard::CallKind;
use retrace::ui::{Context, Screen, Shell};
use retrace_hal::host::Headless;

// The file gets the name that its kind is read under.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = std::env::temp_dir().join(format!("retrace-fuzz-{}", std::process::id()));
    let file = retrace_fuzz::with_checksum(bytes);
    let adventure = Adventure::load(include_bytes!("../../tests/samples/plain.dat")).unwrap();
    let current = format!("ADV-{:08X}.NOW", crc32fast::hash(adventure.identity().as_bytes()));
    let name = match file.get(8..16) {
        Some(b"SETTINGS") => "RETRACE.CFG",
        Some(b"JOYSTICK") => "JOYSTICK.CFG",
        Some(b"TETRISCF") => "TETRIS.CFG",
        Some(b"TETRISEX") => "TETRIS.EXT",
        Some(b"TETRISHS") => "TETRIS.HS",
        Some(b"TETRISMO") => "TETRIS.MOR",
        Some(b"TETRISLN") => "TETRIS.LNK",
        Some(b"FIGURES ") => "TETRIS.FIG",
        Some(b"SOUNDCFG") => "SOUND.CFG",
        Some(b"COTRISCF") => "COTRIS.CFG",
        Some(b"COTRISHS") => "COTRIS.HS",
        Some(b"COTRISSV") => "COTRIS.SAV",
        Some(b"ADVSAVE ") => &current,
        _ => return,
    };
    std::fs::create_dir_all(&path).unwrap();
    std::fs::write(path.join(name), file).unwrap();
    let store = DataStore::new(retrace_saves::Store::at(&path), Notices::default());
    if name == current {
        let mut session = Session::new(
            Shelved { adventure, hints: None, hints_go_by_rules: false },
            Seed(0),
            PlayOptions { attended: true, ..PlayOptions::default() },
        );
        session.begin(&store);
        session.hear("yes", &DataStore::in_memory());
        session.hear("look. up. down. map. score", &DataStore::in_memory());
    } else {
        History::load(&store, Mode::A).beaten(RuleSet::Classic);
        let mut context = Context::new(store, Seed(0), None);
        let stack = if name.starts_with("COTRIS") {
            retrace::cotris::load_at_once(retrace::cotris::SETUP, &mut context)
        } else if name == "TETRIS.LNK" {
            let form: Box<dyn Screen> =
                Box::new(CallForm::new(CallKind::Serial, Config::default(), &context));
            vec![form]
        } else {
            retrace::tetris::play_at_once(retrace::tetris::load(&mut context), &mut context)
        };
        Headless::new().step(&mut Shell::new(context, stack, |_, _| None));
    }
    std::fs::remove_dir_all(path).unwrap();
});
