//! Each job that stores something is run with its Nth step on the disk failing, for every N.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::rc::Rc;

use retrace::cli::{self, Cli};
use retrace::settings::{DataStore, Notices};
use retrace::tetris::Tetris;
use retrace::ui::scores::{self, Outcome};
use retrace_saves::{Store, failures};

use crate::support::{PLAIN_GAME, Player, Scratch};

type Files = BTreeMap<String, Vec<u8>>;

/// Every file but the lock. A temporary file that was left behind would be among them.
fn files_in(folder: &Scratch) -> Files {
    let entries = fs::read_dir(folder.path("")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name != ".lock").map(|name| (name.clone(), folder.read(&name))).collect()
}

/// Runs `job` in a copy of `files`. Returns the folder and the number of steps that were tried.
fn run_failing(
    files: &Files,
    job: &impl Fn(&Scratch),
    fails: impl Fn(usize) -> bool + 'static,
) -> (Scratch, usize) {
    let folder = Scratch::new();
    for (name, bytes) in files {
        folder.file(name, bytes);
    }
    let steps = Rc::new(Cell::new(0));
    let counter = Rc::clone(&steps);
    failures::inject(move |_| fails(counter.replace(counter.get() + 1)), || job(&folder));
    (folder, steps.get())
}

/// Fails each step alone, and then with all that follow it, as on a full disk. Every file must be
/// as it was or as the job leaves it, and `check` sees each outcome too.
fn fail_every_step(start: &Scratch, job: impl Fn(&Scratch), check: impl Fn(&Scratch, &str)) {
    let old = files_in(start);
    let (finished, steps) = run_failing(&old, &job, |_| false);
    let new = files_in(&finished);
    assert!(steps > 0, "the job took no step through the writer");
    assert_ne!(old, new, "the job stored nothing");
    for failing in 0..steps {
        for last in [failing, usize::MAX] {
            let case = format!("steps {failing} to {last} of {steps} failed");
            let (folder, _) = run_failing(&old, &job, move |step| (failing..=last).contains(&step));
            let after = files_in(&folder);
            for name in old.keys().chain(after.keys()) {
                let is_old_or_new = [old.get(name), new.get(name)].contains(&after.get(name));
                assert!(is_old_or_new, "{case}: {name} is neither old nor new");
            }
            check(&folder, &case);
        }
    }
}

/// Runs a command in this process. It may fail.
fn command(folder: &Scratch, args: &[&str]) {
    let data = folder.path("");
    let words = [&["retrace", "--data-dir", &data], args].concat();
    let _ = cli::run(&Cli::from_words(words.into_iter().map(Into::into)), &mut Vec::new());
}

fn play_adventure(folder: &Scratch, lines: &[&str]) {
    let mut player =
        Player::with(["adventure", &folder.path("game.dat"), "--data-dir", &folder.path("")]);
    for line in lines {
        player.run(&format!("type {line}; key Enter"));
    }
}

fn with_adventure() -> Scratch {
    let folder = Scratch::new();
    folder.file("game.dat", PLAIN_GAME);
    folder
}

fn store_in(folder: &Scratch) -> DataStore {
    DataStore::new(Store::at(folder.path("")), Notices::default())
}

#[test]
fn finishing_a_game_loses_no_listed_replay() {
    let finish = |folder: &Scratch| {
        Player::keeping(folder, "tetris --play").lose().0.finish().unwrap();
    };
    let start = Scratch::new();
    finish(&start);
    let replay = start.read("RECENT-000001.RPL");
    for number in 2..=8 {
        start.file(&format!("RECENT-{number:06}.RPL"), &replay);
    }
    let store = store_in(&start);
    let poor = Outcome { score: 1, ..Outcome::default() };
    while let Some(admission) = scores::admit::<Tetris>(&store, 0, poor) {
        start.file(&admission.entry.replay_name::<Tetris>(), &replay);
    }
    let old_table = scores::peek::<Tetris>(&store).remove(0);
    fail_every_step(&start, finish, |folder, case| {
        let table = scores::peek::<Tetris>(&store_in(folder)).remove(0);
        for entry in table.iter().filter(|entry| old_table.contains(entry)) {
            assert!(folder.has(&entry.replay_name::<Tetris>()), "{case}: {entry:?} has no replay");
        }
        let count = |start| files_in(folder).keys().filter(|name| name.starts_with(start)).count();
        assert!(count("RECENT") >= 8, "{case}: a recent replay went with no successor");
        assert!(count("TETRIS-BEST") >= 10, "{case}: a best replay went with no successor");
    });
}

#[test]
fn saving_over_a_save_leaves_the_old_or_the_new() {
    let start = with_adventure();
    play_adventure(&start, &["save"]);
    fail_every_step(&start, |folder| play_adventure(folder, &["up", "save"]), |_, _| {});
}

#[test]
fn an_autosave_leaves_the_old_turn_or_the_new() {
    let start = with_adventure();
    play_adventure(&start, &["up"]);
    fail_every_step(&start, |folder| play_adventure(folder, &["yes", "up"]), |_, _| {});
}

#[test]
fn a_declined_game_is_not_written_over_until_it_is_set_aside() {
    let start = with_adventure();
    play_adventure(&start, &["up", "up", "up"]);
    let old = files_in(&start);
    let job = |folder: &Scratch| play_adventure(folder, &["no", "up"]);
    let (_, steps) = run_failing(&old, &job, |_| false);
    let (current, kept) = old.iter().find(|(name, _)| name.ends_with(".NOW")).unwrap();
    for failing in 0..steps {
        let (folder, _) = run_failing(&old, &job, move |step| step == failing);
        if folder.read(current) != *kept {
            let args = [&folder.path("game.dat"), "--data-dir", &folder.path("")];
            let saves = crate::support::last_answer(&folder, &args, "saves");
            assert!(saves.contains("(turn 3)"), "step {failing} failed: {saves}");
        }
    }
}

#[test]
fn hint_progress_is_old_or_new() {
    let start = with_adventure();
    start.file("HINTS.TXT", "[0]\nA nudge.\n\nThe answer.");
    // With no data folder there is no spare file, whose name would differ from copy to copy.
    let show = |folder: &Scratch| {
        let mut hints = retrace::hints::Hints::open(
            folder.path("HINTS.TXT").as_ref(),
            None,
            &DataStore::in_memory(),
        );
        assert_eq!(hints.as_mut().unwrap().show(0, 0).failure, None);
    };
    show(&start);
    fail_every_step(&start, show, |_, _| {});
}

#[test]
fn installing_a_new_edition_leaves_one_edition_whole() {
    let start = with_adventure();
    let install =
        |folder: &Scratch| command(folder, &["adventure", &folder.path("game.dat"), "--install"]);
    install(&start);
    start.file("game.dat", PLAIN_GAME.replace("the roof", "the tiles"));
    fail_every_step(&start, install, |folder, case| {
        assert_eq!(retrace::adventure::installed(&store_in(folder)).len(), 1, "{case}");
    });
}

#[test]
fn dat_fix_changes_a_file_only_once_its_backup_is_written() {
    let start = Scratch::new();
    let broken = PLAIN_GAME.replacen("\n-1", "\nA line that has no number.\n-1", 1);
    start.file("game.dat", &broken);
    let fix = |folder: &Scratch| command(folder, &["dat", "fix", &folder.path("game.dat")]);
    fail_every_step(&start, fix, |folder, case| {
        let has_original = files_in(folder).values().any(|bytes| bytes == broken.as_bytes());
        assert!(has_original, "{case}: the original is gone");
    });
}
