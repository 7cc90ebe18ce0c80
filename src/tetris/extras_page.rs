//! The page of additions, and the list of recent games that it leads to.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::extras::ExtraOptions;
use super::help::Help;
use super::{Config, Play, art};
use crate::blocks::{Mode, Recording, Setup, StoredRecording, Strength, keeping};
use crate::settings::{Choice, Theme};
use crate::ui::menu::{Act, Menu, on_off, step_within};
use crate::ui::scores::Clock;
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Next, Report, Request, Screen, panel};

const AREA: Rect = Rect::new(36, 32, 248, 151);
const FIRST_ROW: Rect = Rect::new(AREA.x + 5, AREA.y + 19, AREA.width - 10, 10);

#[derive(Clone, Copy)]
enum Row {
    Play,
    Opponent,
    Handicap(usize),
    Length,
    Music,
    LevelColours,
    Shadow,
    Recent,
    Help,
    Done,
}

const ROWS: [(Row, &str, &str); 11] = [
    (Row::Play, "Play head-to-head", "Two, three or four lines send 1, 2 or 4 rows."),
    (Row::Opponent, "Opponent", "A friend, or the computer at five strengths."),
    (Row::Handicap(0), "Left handicap", "Obstacles for the player on the left."),
    (Row::Handicap(1), "Right handicap", "Obstacles for the player on the right."),
    (Row::Length, "Match", "The last well standing wins a round."),
    (Row::Music, "Music", "It hurries as the stack nears the top."),
    (Row::LevelColours, "Level colours", "The pieces change colour with each level."),
    (Row::Shadow, "Landing shadow", "Shows where the piece would land."),
    (Row::Recent, "Recent games", "Watch one again, or take over from any moment."),
    (Row::Help, "Help", "The rules and the menu, in a few pages."),
    (Row::Done, "Done", "Changes are remembered as you make them."),
];

/// Its file, its kind and its length.
type RecentGame = (String, Mode, Clock);

pub struct ExtrasPage {
    backdrop: Canvas,
    config: Config,
    extras: ExtraOptions,
    menu: Menu,
    /// While they are listed: the recent games, and the list's menu.
    recent: Option<(Vec<RecentGame>, Menu)>,
}

impl ExtrasPage {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop_with_logo(&mut backdrop);
        Self {
            backdrop,
            config,
            extras: ExtraOptions::load(&context.store),
            menu: Menu::new(FIRST_ROW),
            recent: None,
        }
    }

    fn change(&mut self, row: Row, steps: isize) {
        let extras = &mut self.extras;
        match row {
            Row::Opponent => {
                extras.opponent = Strength::from_number(step_within(
                    extras.opponent.map_or(0, Strength::number),
                    steps,
                    0..=5,
                ))
            }
            Row::Handicap(player) => {
                extras.handicaps[player] = step_within(extras.handicaps[player], steps, 0..=9)
            }
            Row::Length => extras.wins_needed = step_within(extras.wins_needed, steps, 2..=3),
            Row::Music => extras.music = extras.music.step(steps),
            Row::LevelColours => extras.level_colours = !extras.level_colours,
            Row::Shadow => extras.shadow = !extras.shadow,
            Row::Play | Row::Recent | Row::Help | Row::Done => {}
        }
    }

    fn value(&self, row: Row) -> String {
        match row {
            Row::Opponent => self.extras.opponent.map_or("A second player".into(), |strength| {
                format!("Computer: {}", strength.label())
            }),
            Row::Handicap(player) => self.extras.handicaps[player].to_string(),
            Row::Length => format!("Best of {}", 2 * self.extras.wins_needed - 1),
            Row::Music => self.extras.music.label().into(),
            Row::LevelColours => on_off(self.extras.level_colours).into(),
            Row::Shadow => on_off(self.extras.shadow).into(),
            Row::Play | Row::Recent | Row::Help | Row::Done => String::new(),
        }
    }

    fn list_recent(&mut self, context: &mut Context) {
        let names = keeping::recent_replays(&context.store).into_iter().take(ROWS.len());
        let describe = |name: String| {
            let recording = Recording::from(context.store.load::<StoredRecording>(&name)?);
            Some((name, recording.setup.mode, Clock(recording.length)))
        };
        self.recent = Some((names.filter_map(describe).collect(), Menu::new(FIRST_ROW)));
    }
}

impl Screen for ExtrasPage {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        if let Some((games, menu)) = &mut self.recent {
            match (menu.update(games.len() + 1, context), games.get(menu.row)) {
                (Some(Act::Execute), Some((name, ..))) => {
                    return Next::Open(Request::Replay(name.clone()));
                }
                (Some(Act::Execute | Act::Back), _) => self.recent = None,
                _ => {}
            }
            return Next::Stay;
        }
        match (self.menu.update(ROWS.len(), context), ROWS[self.menu.row].0) {
            (Some(Act::Back), _) | (Some(Act::Execute), Row::Done) => return Next::Pop,
            (Some(Act::Execute), Row::Play) => {
                return Next::push(Play::new(
                    Config {
                        setup: Setup { mode: Mode::Match, ..self.config.setup },
                        ..self.config
                    },
                    context,
                ));
            }
            (Some(Act::Execute), Row::Recent) => self.list_recent(context),
            (Some(Act::Execute), Row::Help) => return Next::push(Help::new()),
            (Some(act), row) => {
                let before = self.extras;
                self.change(row, act.steps());
                self.extras.save_changes(before, &context.store);
                context.blip(Blip::Change);
            }
            (None, _) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(
            canvas,
            AREA,
            match &self.recent {
                Some((games, _)) if games.is_empty() => "No recent games",
                Some(_) => "Recent games and their lengths",
                None => "Extras",
            },
        );
        if let Some((games, menu)) = &self.recent {
            games.iter().enumerate().for_each(|(row, (_, mode, length))| {
                menu.draw_row(canvas, row, mode.label(), length)
            });
            menu.draw_row(canvas, games.len(), "Back", "");
        } else {
            ROWS.iter().enumerate().for_each(|(place, (row, label, _))| {
                self.menu.draw_row(canvas, place, label, self.value(*row))
            });
            SMALL.centred(
                canvas,
                Point::new(AREA.centre().x, AREA.bottom() - 15),
                ROWS[self.menu.row].2,
            );
        }
        let (execute, back) =
            if context.input.prefers_pad { ("Button 0", "Back") } else { ("Enter", "Esc") };
        if self.recent.is_some() {
            panel::key_bar(canvas, &[("↑ ↓", "Move"), (execute, "Watch"), (back, "Back")]);
        } else {
            panel::key_bar(
                canvas,
                &[("↑ ↓", "Move"), ("← →", "Change"), (execute, "Do"), (back, "Back")],
            );
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        Report::new("tetris", if self.recent.is_some() { "recent" } else { "extras" })
            .with("option", ROWS[self.menu.row].1)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        if self.recent.is_some() {
            self.list_recent(context);
        }
    }
}
