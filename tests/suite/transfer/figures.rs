//! Lifetime figures that are longer than their list of recent games.

use std::ops::Range;

use retrace::blocks::Mode;
use retrace::blocks::history::{GAMES_REMEMBERED, History};
use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use super::{Files, holding, import, zipped};

/// Frames, pieces, lines, lines in fours and score.
type Work = [u64; 5];

/// The file's layout, so that hundreds of games need not be played.
#[derive(Default, Serialize, Deserialize)]
struct Figures {
    games: u32,
    total: Work,
    best: Work,
    /// The mode, the work and the mark.
    recent: Vec<(u8, Work, Option<u32>)>,
    ladders: [[(u32, u32); 5]; 2],
}

impl Stored for Figures {
    const KIND: Kind = Kind(*b"FIGURES ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 16 << 10;

    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

/// The figures after these runs of games. Each game scores its own number.
fn after(runs: &[Range<u64>]) -> Files {
    const SCORE: usize = 4;
    let mut figures = Figures::default();
    for score in runs.iter().cloned().flatten() {
        figures.games += 1;
        figures.total[SCORE] += score;
        figures.recent.push((0, [0, 0, 0, 0, score], None));
    }
    figures.recent.drain(..figures.recent.len().saturating_sub(GAMES_REMEMBERED));
    Files::from([("TETRIS.FIG".to_owned(), retrace_saves::encode(&figures).unwrap())])
}

#[track_caller]
fn assert_merges(ours: &[Range<u64>], imports: &[&[Range<u64>]], wanted: &[Range<u64>]) {
    let store = holding(&after(ours));
    for theirs in imports {
        import(&zipped(&after(theirs)), &store);
    }
    let merged = History::load(&store, Mode::A);
    let wanted = History::load(&holding(&after(wanted)), Mode::A);
    assert_eq!(merged.games, wanted.games);
    assert_eq!(merged.total, wanted.total);
}

#[test]
fn unrelated_figures_are_summed() {
    assert_merges(&[1..50, 50..100], &[&[200..250, 250..300]], &[1..100, 200..300]);
}

#[test]
fn a_common_past_counts_once() {
    assert_merges(&[1..100, 200..210], &[&[1..100, 300..330]], &[1..100, 200..210, 300..330]);
}

#[test]
fn a_backup_adds_nothing() {
    assert_merges(&[1..80, 80..100], &[&[1..40, 40..80]], &[1..80, 80..100]);
}

#[test]
fn a_later_export_adds_only_its_new_games_though_others_have_crowded_the_old_ones_out() {
    let imports: [&[Range<u64>]; 3] =
        [&[200..250, 250..260], &[400..450, 450..460], &[200..260, 260..270]];
    assert_merges(&[1..5, 5..10], &imports, &[1..10, 200..270, 400..460]);
}
