//! No text overlaps other text or leaves its panel, even with the longest names and the largest
//! figures. `picture.rs` makes the same check of every screen as it is usually seen.

use retrace::blocks::GameParts;
use retrace::blocks::draw::View;
use retrace::blocks::rules::{Contest, Game};
use retrace::settings::Settings;
use retrace::ui::panel;
use retrace::ui::text::SMALL;
use retrace_hal::clock::Frames;
use retrace_hal::joystick::{Model, Socket};
use retrace_hal::vga::{Canvas, Point, Rect};

use super::marks::{Survey, assert_none, faults_on_screen};
use crate::support::{Player, Scratch, run};

/// W is the widest letter. No field takes as many.
const WIDE_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

#[test]
fn the_widest_name_fits_while_it_is_typed_and_in_the_table() {
    let survey = Survey::start();
    for command in ["tetris --play", "cotris --play"] {
        let mut player = Player::new(command);
        survey.set_video_memory(&player.vga().memory);
        player.make_lines(1).lose().keys("Enter").run(&format!("type {WIDE_NAME}"));
        assert_eq!(player.get("screen"), "name");
        assert_none(faults_on_screen(&survey, &mut player));
        assert_none(faults_on_screen(&survey, player.keys("Enter")));
    }
}

#[test]
fn a_long_name_of_a_joystick_fits() {
    let survey = Survey::start();
    for command in ["calibrate", "cotris"] {
        let mut player = Player::new(command);
        survey.set_video_memory(&player.vga().memory);
        player.0.host.pc.game_port.plug(Socket::A, Model::new([1; 16], WIDE_NAME));
        assert_none(faults_on_screen(&survey, player.run("wait 2")));
    }
}

#[test]
fn a_full_shelf_of_long_titles_fits() {
    let folder = Scratch::new();
    let source = Scratch::new();
    let game = std::fs::read_to_string("tests/samples/endings.dat").unwrap();
    for number in 0..11 {
        let titled = game.replace("Endings", &format!("{number}{WIDE_NAME}"));
        let path = source.file(&format!("{number}{WIDE_NAME}.dat"), titled);
        let ran = run(&["adventure", "--install", &path, "--data-dir", &folder.path("")], "");
        assert_eq!(ran.status, 0, "{}", ran.err);
    }
    let survey = Survey::start();
    let mut player = Player::keeping(&folder, "");
    survey.set_video_memory(&player.vga().memory);
    assert_none(faults_on_screen(&survey, player.keys("Down Enter")));
}

#[test]
fn a_notice_of_any_length_fits() {
    let survey = Survey::start();
    for repeats in [1, 50] {
        let mut player = Player::new("");
        survey.set_video_memory(&player.vga().memory);
        player.0.shell.context.notices.show(WIDE_NAME.repeat(repeats));
        assert_none(faults_on_screen(&survey, player.run("wait 1")));
    }
}

/// Gives a game the figures of three hours of the best play.
fn inflate(game: &mut Game) {
    const THREE_HOURS: Frames = Frames(756_929);
    game.score = 99_999_999;
    game.lines = 9_999;
    game.pieces = 25_000;
    game.clock = THREE_HOURS;
    game.stats.frames = THREE_HOURS;
    game.stats.dealt.fill(3_888);
    game.stats.lines_in_fours = game.lines;
    game.stats.longest_drought = 100;
}

/// What is wrong with the stage of a sample's game, and with its results.
fn faults_with_large_figures(sample: &str) -> Vec<String> {
    let survey = Survey::start();
    let recording = retrace::replay::read(format!("tests/samples/v1/{sample}").as_ref()).unwrap();
    let GameParts { mut contest, stage, .. } =
        retrace::replay::parts(&recording, &Settings::default());
    match &mut contest {
        Contest::Solo(game) => inflate(game),
        Contest::Match(both) => both.games.iter_mut().for_each(inflate),
    }
    let mut canvas = Canvas::default();
    survey.set_video_memory(&canvas);
    let mut faults = survey.faults(|| {
        stage.draw(&mut canvas, View { contest: &contest, hidden: false, show_next: true });
        canvas.clone()
    });
    faults.extend(survey.faults(|| {
        stage.draw_results(&mut canvas, &contest);
        canvas.clone()
    }));
    faults
}

#[test]
fn the_largest_figures_fit_in_tetris() {
    assert_none(faults_with_large_figures("TETRIS.RPL"));
}

#[test]
fn the_largest_figures_fit_in_cotris() {
    assert_none(faults_with_large_figures("COTRIS.RPL"));
}

#[test]
fn the_largest_figures_fit_in_a_match() {
    assert_none(faults_with_large_figures("MATCH.RPL"));
}

#[test]
fn the_survey_finds_each_kind_of_fault_on_a_kept_backdrop() {
    let survey = Survey::start();
    let mut backdrop = Canvas::default();
    panel::raised(&mut backdrop, Rect::new(0, 0, 100, 100));
    for (y, words) in [
        (10, "Overprinted"),
        (30, "Much too long for such a panel"),
        (50, "Cut through"),
        (80, "Fine"),
    ] {
        SMALL.left(&mut backdrop, Point::new(10, y), words);
    }
    let mut canvas = Canvas::default();
    survey.set_video_memory(&canvas);
    let faults = survey.faults(|| {
        canvas.copy_from(&backdrop);
        SMALL.left(&mut canvas, Point::new(40, 10), "100%");
        panel::raised(&mut canvas, Rect::new(40, 45, 100, 20));
        canvas.clone()
    });
    assert_eq!(faults.len(), 3, "{faults:?}");
    for (fault, kind) in faults.iter().zip(["overlaps", "leaves", "is cut through"]) {
        assert!(fault.contains(kind), "{fault}");
    }
}
