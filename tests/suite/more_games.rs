//! The games beyond the manuals as a player meets them: flags, pages, tables and figures.

use retrace::blocks::draw::Clearing;
use retrace::blocks::history::History;
use retrace::blocks::rules::{Buttons, GameButton, RuleSet};
use retrace::blocks::{Computer, Mode, Recording, Setup, Strength, keeping};
use retrace::cotris::CoTris;
use retrace::settings::Seed;
use retrace::tetris::Tetris;
use retrace::ui::scores::{self, Board, Entry};
use serde_json::{Value, json};

use crate::support::{Player, Scratch, run};

/// The entries of each table that has any, by its key.
fn filled_tables<B: Board>(player: &Player) -> Vec<(&'static str, Vec<Entry>)> {
    let tables = scores::peek::<B>(&player.0.shell.context.store);
    let keys = B::TABLES.iter().map(|table| table.key);
    keys.zip(tables).filter(|(_, entries)| !entries.is_empty()).collect()
}

fn filled_keys<B: Board>(player: &Player) -> Vec<&'static str> {
    filled_tables::<B>(player).into_iter().map(|(key, _)| key).collect()
}

fn more_games(folder: &Scratch) -> Player {
    let mut player = Player::keeping(folder, "tetris");
    player.keys("Enter M");
    player
}

fn scores_as_json(folder: &Scratch) -> Value {
    serde_json::from_str(&run(&["scores", "--json", "--data-dir", &folder.path("")], "").out)
        .unwrap()
}

/// Loses the day's game, after `moves` that change its score.
fn lose_daily(folder: &Scratch, date: &str, moves: &str) -> i64 {
    let mut player = Player::keeping(folder, &format!("tetris --daily --play --date {date}"));
    let score = player.keys(moves).lose().number("score");
    player.0.finish().unwrap();
    score
}

#[test]
fn only_a_modern_games_state_has_hold_and_a_queue() {
    let mut player = Player::new("tetris --play --rules modern");
    assert_eq!(player.get("game").get("hold"), Some(&Value::Null));
    let queue = player.game("queue").as_str().unwrap().to_owned();
    assert_eq!(queue.len(), 3);
    assert_eq!(player.game("next"), queue[..1]);
    assert!(player.keys("C").game("hold").is_string(), "C held nothing");
    assert_eq!(player.game("next"), queue[1..2]);
    assert_eq!(Player::new("tetris --play").get("game").get("queue"), None);
}

#[test]
fn each_kind_of_game_enters_its_own_table_and_no_other() {
    let cases = [
        ("--level 9", "a"),
        ("--level 10", "fast-a"),
        ("--level 12 --game c", "fast-c"),
        ("--rules modern", "modern-a"),
        ("--rules modern --game c --level 12", "modern-c"),
        ("--daily", "daily"),
    ];
    for (flags, key) in cases {
        let mut player = Player::new(&format!("tetris --play {flags}"));
        assert_eq!(filled_keys::<Tetris>(player.lose()), [key], "{flags}");
    }
    let mut unfinished = Player::new("tetris --play --game dig");
    assert_eq!(filled_keys::<Tetris>(unfinished.lose()), [""; 0], "a Dig that was lost");
    assert_eq!(filled_keys::<CoTris>(Player::new("cotris --play --level 2").lose()), ["fast"]);
}

#[test]
fn starting_levels_reach_19_and_no_further() {
    for game in ["tetris", "cotris"] {
        assert_eq!(Player::new(&format!("{game} --play --level 19")).number("level"), 19);
        assert_eq!(run(&[game, "--level", "20"], "").status, 2, "{game}");
    }
    assert_eq!(run(&["cotris", "--level", "0"], "").status, 2);
    let mut player = Player::new("cotris");
    player.keys("Enter").point_at("Starting level").keys("Left P");
    assert_eq!(player.number("level"), 19);
}

#[test]
fn the_daily_game_is_game_c_from_level_5_with_the_dates_seed() {
    let end = |flags: &str| Player::new(&format!("tetris --play {flags}")).lose().get("game");
    let daily = end("--daily --date 2001-02-03 --seed 7");
    assert_eq!(daily, end("--game c --level 5 --seed 20010203"));
    assert_ne!(daily, end("--daily --date 2001-02-04 --seed 7"));
}

#[test]
fn the_daily_game_takes_no_rules_level_or_height_from_its_page() {
    let mut player = more_games(&Scratch::new());
    player.point_at("Starting level").keys("Right Down Right");
    player.point_at("Daily game").keys("Enter Enter");
    let mut by_flag = Player::new("tetris --daily --play");
    for field in ["level", "well", "queue"] {
        assert_eq!(player.lose().game(field), by_flag.lose().game(field), "{field}");
    }
}

#[test]
fn each_days_best_is_kept_with_one_replay_and_days_running_make_a_streak() {
    let folder = Scratch::new();
    let tries =
        ["", "Left Left Left Left Space", ""].map(|moves| lose_daily(&folder, "1994-12-25", moves));
    assert_ne!(tries[0], tries[1], "the tries should differ");
    lose_daily(&folder, "1994-12-22", "");
    lose_daily(&folder, "1994-12-24", "");

    let days = scores_as_json(&folder)["tetris"]["daily"].as_array().unwrap().clone();
    let dates: Vec<&Value> = days.iter().map(|day| &day["date"]).collect();
    assert_eq!(dates, ["1994-12-25", "1994-12-24", "1994-12-22"]);
    assert_eq!(days[0]["score"].as_i64(), tries.into_iter().max());

    let mut player = more_games(&folder);
    let names = player.0.shell.context.store.names();
    assert_eq!(names.iter().filter(|name| name.contains("BEST")).count(), 3, "{names:?}");
    assert_eq!(player.point_at("Daily game").keys("Enter").get("streak"), 2);
}

#[test]
fn the_page_remembers_its_choices_and_leaves_the_manuals_game_alone() {
    let folder = Scratch::new();
    more_games(&folder).point_at("Starting level").keys("Left");
    let mut player = more_games(&folder);
    assert_eq!(player.keys("Enter").number("level"), 19);
    assert!(player.game("queue").is_string(), "the page's game is not modern");
    let manuals = Player::keeping(&folder, "tetris").keys("Enter Enter").get("game");
    assert_eq!(manuals, Player::new("tetris").keys("Enter Enter").get("game"));
}

#[test]
fn a_stick_with_two_buttons_enters_and_leaves_every_page() {
    let pages = [
        ("Daily game", "daily", "up 0"),
        ("Ladder", "ladder", "down 0"),
        ("High scores", "scores", "0"),
        ("Figures", "figures", "0"),
    ];
    let mut player = more_games(&Scratch::new());
    for (row, screen, way_out) in pages {
        while player.get("option") != row {
            player.pad("down");
        }
        assert_eq!(player.pad("0").get("screen"), screen);
        assert_eq!(player.pad(way_out).get("screen"), "more", "after {row}");
    }
    assert_eq!(player.pad("down 0").get("screen"), "menu");
}

#[test]
fn the_mouse_turns_the_tables_and_watches_an_entry() {
    let folder = Scratch::new();
    Player::keeping(&folder, "tetris --play --rules modern --game c").lose();
    let mut player = more_games(&folder);
    assert_eq!(player.run("mouse 60 151; click left").get("table"), "modern-a");
    assert_eq!(player.run("mouse 300 40; click left; click left").get("table"), "modern-c");
    assert_eq!(player.run("mouse 100 65; click left").get("program"), "replay");
}

/// Keeps a modern match against the Novice. It is won if a `person` of some strength plays it.
fn keep_match(player: &mut Player, heights: [u8; 2], person: Option<Strength>) {
    let usual = Setup::new(Mode::Match, Clearing::Explode);
    let setup =
        Setup { rule_set: RuleSet::Modern, heights, opponent: Some(Strength::Novice), ..usual };
    let mut recording = Recording::new(setup, Seed(1));
    let mut contest = retrace::tetris::contest(setup, recording.seed);
    let mut stand_in = person.map(Computer::opponent);
    while !contest.is_over() {
        // One side throws the match by dropping every piece where it enters.
        let thrown = Buttons::tap(GameButton::Drop);
        let buttons = match &mut stand_in {
            Some(computer) => [computer.play(contest.first_game()), thrown],
            None => [thrown, Buttons::NONE],
        };
        recording.push(buttons);
        contest.step(buttons);
    }
    keeping::keep_replay(&recording, &contest, &mut player.0.shell.context);
}

#[test]
fn the_ladder_remembers_a_fair_win_under_its_own_rules() {
    let folder = Scratch::new();
    let ladder = |keys_on_rules: &str| {
        let mut player = more_games(&folder);
        player.point_at("Rules").keys(keys_on_rules).point_at("Ladder").keys("Enter");
        (player.get("beaten"), player.get("option"))
    };
    keep_match(&mut more_games(&folder), [0, 0], None);
    keep_match(&mut more_games(&folder), [0, 3], Some(Strength::Novice));
    assert_eq!(ladder(""), (json!(0), json!("Novice")), "after a loss and an unfair win");
    keep_match(&mut more_games(&folder), [0, 0], Some(Strength::Novice));
    assert_eq!(ladder(""), (json!(1), json!("Amateur")));
    assert_eq!(ladder("Right"), (json!(0), json!("Novice")), "under the classic rules");
}

#[test]
fn a_rung_of_the_ladder_is_a_match_against_that_computer() {
    let mut player = more_games(&Scratch::new());
    player.point_at("Ladder").keys("Enter").point_at("Master").keys("Enter").run("wait 300");
    let games = player.get("games");
    assert!(games[1]["pieces"].as_u64() > Some(4), "the Master has played {}", games[1]["pieces"]);
    assert!(games[1]["queue"].is_string(), "the match is not modern");
}

#[test]
fn the_figures_count_a_persons_games_and_no_false_start_or_demonstration() {
    let folder = Scratch::new();
    let mut played = Player::keeping(&folder, "tetris --play");
    let lines = played.make_lines(2).lose().number("lines");
    played.0.finish().unwrap();
    Player::keeping(&folder, "tetris --play").keys("Space").run("wait 70").0.finish().unwrap();
    Player::keeping(&folder, "tetris --demo").run("wait 400").0.finish().unwrap();

    let mut player = more_games(&folder);
    assert_eq!(player.point_at("Figures").keys("Enter").get("played"), 1);
    assert_eq!(player.get("lines"), lines);
    assert_eq!(Player::keeping(&folder, "cotris").keys("Enter F").get("played"), 0);
    player.keys("Esc Esc E").point_at("Recent games").keys("Enter");
    let recent = player.get("recent");
    assert_eq!(recent.as_array().unwrap().len(), 2, "{recent}");
    let expected = format!("Game A: {lines} lines, {} points; Today 12:00", played_score(&folder));
    assert_eq!(recent[1], expected);
}

fn played_score(folder: &Scratch) -> Value {
    scores_as_json(folder)["tetris"]["a"][0]["score"].clone()
}

#[test]
fn a_table_keeps_the_date_the_starting_level_and_the_height() {
    let folder = Scratch::new();
    Player::keeping(&folder, "tetris --play --level 3 --height 2").lose();
    let entry = &scores_as_json(&folder)["tetris"]["a"][0];
    assert_eq!(entry["date"], "1994-12-26");
    assert_eq!(entry["starting_level"], 3);
    assert_eq!(entry["height"], 2);
    let printed = run(&["scores", "--data-dir", &folder.path("")], "").out;
    assert!(printed.contains("      3       2  1994-12-26"), "{printed}");
}

#[test]
fn the_last_name_is_offered_and_typing_replaces_it() {
    let folder = Scratch::new();
    let naming = || {
        let mut player = Player::keeping(&folder, "tetris --play");
        player.lose().keys("Enter");
        player
    };
    naming().run("type Ada").keys("Enter");
    let mut player = naming();
    assert_eq!(player.keys("Space").get("name"), "Ada");
    assert_eq!(player.run("type Bo").get("name"), "Bo");
    player.keys("Enter");
    assert_eq!(naming().keys("Backspace").get("name"), "B");
}

#[test]
fn a_saved_cotris_game_has_one_entry_however_often_it_is_finished() {
    let folder = Scratch::new();
    let mut first = Player::keeping(&folder, "cotris --play");
    let mut scores = vec![first.keys("Space F2").lose().number("score")];
    first.0.finish().unwrap();
    for lines in [0, 1, 0] {
        let mut player = Player::keeping(&folder, "cotris --load");
        player.keys("F4").make_lines(lines).lose();
        scores.push(player.number("score"));
        player.0.finish().unwrap();
    }
    let mut player = Player::keeping(&folder, "cotris");
    assert_eq!(player.keys("Enter H").get("table"), "hall-of-fame");
    let (_, entries) = filled_tables::<CoTris>(&player).remove(0);
    assert_eq!(entries.len(), 1);
    assert_eq!(Some(entries[0].outcome.score as i64), scores.into_iter().max());
    assert_eq!(History::load(&player.0.shell.context.store, Mode::CoTris).games, 1);
}

#[test]
fn a_flag_beyond_the_menu_is_not_saved_with_it() {
    let folder = Scratch::new();
    let mut player = Player::keeping(&folder, "tetris --game dig --rules modern --level 15");
    player.keys("Enter").point_at("Save configuration").keys("Enter");
    let next_run = Player::keeping(&folder, "tetris --play").get("game");
    assert_eq!(next_run, Player::new("tetris --play --level 9").get("game"));
}

#[test]
fn the_states_clock_in_dig_and_modern_games_runs_while_lines_clear_as_the_screens_does() {
    for flags in ["--game dig", "--game dig --rules modern", "--rules modern"] {
        let mut player = Player::new(&format!("tetris --demo {flags}"));
        let before = player.run("wait 50").number("clock");
        assert_eq!(player.run("wait 500").number("clock"), before + 500, "{flags}");
        assert!(player.number("lines") > 0, "no line was cleared with {flags}");
    }
}
