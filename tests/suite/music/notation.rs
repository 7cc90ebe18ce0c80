//! What each piece of the notation means, and what is said of a mistake.

use proptest::prelude::*;
use retrace::audio::Score;
use retrace::audio::score::Action;

use crate::support::seeded;

/// Three lines that every score here starts with, so a body's first line is line 4.
const HEAD: &str = "voice lead flute\nvoice pad organ notes 2\nsection a\n";

/// Each note of a score as its start, its MIDI number and its end. A quarter note is 96 ticks.
fn notes(body: &str) -> Vec<(u32, u8, u32)> {
    let score: Score = format!("{HEAD}{body}").parse().unwrap();
    let mut notes = Vec::new();
    for (index, event) in score.events.iter().enumerate() {
        if let Action::Strike(line, note) = event.action {
            let release =
                score.events[index..].iter().find(|later| later.action == Action::Release(line));
            notes.push((event.at.0, note.pitch.0 as u8, release.unwrap().at.0));
        }
    }
    notes
}

fn starts(body: &str) -> Vec<u32> {
    notes(body).into_iter().map(|(start, _, _)| start).collect()
}

fn pitches(body: &str) -> Vec<u8> {
    notes(body).into_iter().map(|(_, pitch, _)| pitch).collect()
}

#[test]
fn c4_is_middle_c_and_accidentals_are_written_out() {
    assert_eq!(pitches("lead c4/4 F#3 bb5 b4 | # a comment"), [60, 54, 82, 71]);
}

#[test]
fn a_length_holds_until_the_next_and_may_be_dotted_or_a_triplet() {
    assert_eq!(starts("lead c4/4. c4/8 c4/12 c4 c4 r/8 c4 |"), [0, 144, 192, 224, 256, 336]);
}

#[test]
fn a_key_is_lifted_before_the_next_note_sooner_in_staccato_and_not_at_a_tie() {
    // A key comes up 12 ticks before its note ends, or halfway through in staccato (').
    assert_eq!(notes("lead c4/4 d4' e4/2~ | e4/1 |"), [(0, 60, 84), (96, 62, 144), (192, 64, 756)]);
}

#[test]
fn a_repeat_sign_plays_the_bar_again_even_on_the_next_line() {
    assert_eq!(pitches("lead c4/2 d4 | % |\nlead % |"), [60, 62, 60, 62, 60, 62]);
}

#[test]
fn a_chord_strikes_its_notes_together() {
    assert_eq!(notes("pad e4+c4/1"), [(0, 64, 372), (0, 60, 372)]);
}

#[test]
fn an_echo_follows_its_leader_and_ends_with_the_section() {
    assert_eq!(
        notes("pad echoes lead 4\nlead c4/2. d4/4"),
        [(0, 60, 276), (96, 60, 372), (288, 62, 372)]
    );
}

#[test]
fn the_order_repeats_and_transposes_sections_that_may_be_like_others() {
    let body = "lead c4/1\npad g3/1\nsection b like a\nlead d4/1\nsection c like b\npad silent\norder b a:-2 c";
    // Section b is d4 over g3, a is c4 over g3 two semitones down, and c is d4 alone.
    assert_eq!(pitches(body), [62, 55, 58, 53, 62]);
}

#[test]
fn a_drums_pattern_fills_its_section() {
    let score: Score = format!("{HEAD}lead c4/1 | % |\nkick x..o").parse().unwrap();
    let hits = score.events.iter().filter(|event| matches!(event.action, Action::Hit(..)));
    // Four steps share a bar of 384 ticks. The first and the last are struck, in both bars.
    assert_eq!(hits.map(|hit| hit.at.0).collect::<Vec<_>>(), [0, 288, 384, 672]);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        (
            "lead c4/4 d4 e4 |",
            "line 4: bar 1 of this line lasts 3.00 quarter notes, and should last 4",
        ),
        ("lead c4/1\npad c4/1 | % |", "line 3: \"lead\" has 1 bars, and the section has 2"),
        ("lead h4/1", "line 4: \"h4\" is no note"),
        ("lead c4", "line 4: \"c4\" needs a length"),
        ("lead c4/5", "line 4: \"5\" is no length"),
        ("lead c4+e4/1", "line 4: \"c4+e4/1\" has too many notes"),
        ("lead c4/2~ d4", "line 4: \"d4\" follows a tie"),
        ("lead @kazoo c4/1", "line 4: \"kazoo\" is no instrument; there are brass, flute"),
        ("tuba c4/1", "line 4: \"tuba\" is no keyword"),
        ("kick x.x.x", "line 4: \"x.x.x\" does not divide a bar evenly"),
        ("lead c4/1\norder a b", "line 5: there is no section \"b\""),
        ("lead c4/1\ntempo 90", "line 5: `tempo` must come before the first section"),
        ("", "line 3: this section is empty"),
    ];
    for (body, wanted) in mistakes {
        let error = format!("{HEAD}{body}").parse::<Score>().unwrap_err().to_string();
        assert!(error.starts_with(wanted), "{body:?} gave {error:?}");
    }
}

#[test]
fn a_score_that_multiplies_itself_is_refused_at_the_limit() {
    // 64 notes in each of 100 bars, played 1,000 times.
    let source = format!(
        "{HEAD}lead c4/64 {}|{}\norder{}",
        "c4 ".repeat(63),
        " % |".repeat(99),
        " a".repeat(1000)
    );
    let error = source.parse::<Score>().unwrap_err().to_string();
    assert_eq!(error, "line 5: the piece has more than the limit of 200000 events");
}

fn any_word() -> impl Strategy<Value = &'static str> {
    let words = "\nlead \npad \nkick \nsection \norder like echoes silent a b a:+12 lead pad 4 8. | | % r/1 \
                 c4/1 c4/2 g7\\c1/2 c4+e4/2~ c4/64' @bell !p x..x ....";
    prop::sample::select(words.split(' ').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_accepted_is_in_order_and_releases_every_note(words in prop::collection::vec(any_word(), 0..12)) {
        if let Ok(score) = format!("{HEAD}lead c4/1 {}", words.join(" ")).parse::<Score>() {
            prop_assert!(score.events.is_sorted_by_key(|event| event.at));
            prop_assert!(score.events.iter().all(|event| event.at < score.length));
            let count = |is_kind: fn(Action) -> bool| score.events.iter().filter(|event| is_kind(event.action)).count();
            prop_assert_eq!(count(|action| matches!(action, Action::Strike(..))), count(|action| matches!(action, Action::Release(_))));
        }
    }
}
