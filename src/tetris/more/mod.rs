//! The page of the games beyond the manual. It leads to play, the daily game, the ladder and the
//! player's figures.

mod daily;
mod ladder;
mod mosaic;
mod portrait;
mod rows;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::board::Tetris;
use super::config::Config;
use super::extras::ExtraOptions;
use super::more_options::MoreOptions;
use super::play::Play;
use crate::blocks::draw::Painter;
use crate::blocks::history::History;
use crate::blocks::keeping::Keeper;
use crate::blocks::{Figures, Mode, Setup, Strength};
use crate::settings::{Choice, Day, Theme};
use crate::ui::menu::{Act, Menu};
use crate::ui::scores::{self, Board, Entry, Scores};
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Blip, Context, Next, Report, Screen, panel};
use daily::DailyPage;
use ladder::LadderPage;
use rows::{Item, ROWS};

const LIST: Rect = Rect::new(6, 3, 164, 182);
const ROWS_TOP: i32 = 21;
const ROW_HEIGHT: i32 = 10;
/// A line above each of these rows parts the games from the settings, and those from the rest.
const FIRST_OF_GROUPS: [usize; 2] = [7, 12];
/// The card shows the row that the arrow is on.
const CARD: Rect = Rect::new(LIST.right(), LIST.y, 144, LIST.height);
const PICTURE: Rect = mosaic::area(Point::new(CARD.x + 17, CARD.y + 24));
const NOTE: Rect = Rect::new(CARD.x + 9, PICTURE.bottom() + 9, CARD.width - 18, 40);
const BEST: Rect = Rect::new(CARD.x + 8, CARD.bottom() - 31, CARD.width - 16, 23);
const BEST_MARGIN: i32 = 3;
const BEST_LINE_PITCH: i32 = 10;

const KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Enter", "Choose"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("B0", "Choose"), ("Back", "Leave")];

/// What there is to beat, for the foot of the card.
struct Best {
    label: &'static str,
    figure: String,
    remark: String,
}

pub struct MoreGames {
    backdrop: Canvas,
    painter: Painter,
    /// The main menu's keys, look and drops hold here too.
    config: Config,
    options: MoreOptions,
    extras: ExtraOptions,
    tables: Vec<Vec<Entry>>,
    history: History,
    /// In UTC.
    today: Day,
    menu: Menu,
}

impl MoreGames {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, art::TALL_SKYLINE);
        Self {
            backdrop,
            painter: Painter::new(config.setup.look, &context.settings),
            config,
            options: MoreOptions::load(&context.store),
            extras: ExtraOptions::load(&context.store),
            tables: scores::peek::<Tetris>(&context.store),
            history: History::load(&context.store, Mode::A),
            today: context.calendar.now_in_utc().day,
            menu: Menu::within(LIST, ROWS_TOP, ROW_HEIGHT).divided_at(&FIRST_OF_GROUPS),
        }
    }

    /// The main menu's choices, with this page's in their place.
    fn config_for(&self, mode: Mode) -> Config {
        let MoreOptions { rule_set, level, height, .. } = self.options;
        let setup = Setup { mode, rule_set, level, heights: [height, 0], ..self.config.setup };
        Config { setup, ..self.config }
    }

    fn act(&mut self, act: Act, context: &mut Context) -> Next {
        match (act, ROWS[self.menu.row].item) {
            (Act::Back, _) | (Act::Execute, Item::Back) => Next::Pop,
            (_, Item::Change(setting)) => {
                setting.step(&mut self.options, act.steps());
                MoreOptions::change(&context.store, |stored| setting.step(stored, act.steps()));
                context.blip(Blip::Change);
                Next::Stay
            }
            (Act::Step(_), _) => Next::Stay,
            (Act::Execute, Item::Play(mode)) => {
                let mut config = self.config_for(mode);
                if mode == Mode::Match {
                    config.setup = self.extras.match_setup(config.setup);
                }
                Next::push(Play::new(config, context))
            }
            (Act::Execute, Item::Daily) => {
                Next::push(DailyPage::new(self.config_for(Mode::Daily), context))
            }
            (Act::Execute, Item::Ladder) => {
                Next::push(LadderPage::new(self.config_for(Mode::Match), context))
            }
            (Act::Execute, Item::Scores) => {
                let table = self.config_for(Mode::A).table();
                Next::push(Scores::<Tetris>::new(context, table, None).with_every_table())
            }
            (Act::Execute, Item::Figures) => Next::push(Figures::<Tetris>::new(Mode::A, context)),
        }
    }

    fn best(&self, item: Item) -> Option<Best> {
        match item {
            Item::Play(Mode::Match) => Some(self.opponent()),
            Item::Play(mode) => self.best_in_table("Record", mode),
            Item::Daily => self.best_in_table("Today", Mode::Daily),
            Item::Ladder => Some(self.ladder_so_far()),
            _ => None,
        }
    }

    fn best_in_table(&self, label: &'static str, mode: Mode) -> Option<Best> {
        let index = Tetris::table_for(self.config_for(mode).setup)?;
        let table = Tetris::TABLES[index];
        let counts = |entry: &&Entry| !table.is_by_day || entry.outcome.day() == Some(self.today);
        Some(match self.tables[index].iter().find(counts) {
            Some(entry) => Best {
                label,
                figure: table.ranking.figure(entry.outcome),
                remark: entry.name.clone(),
            },
            None => Best { label, figure: "None".into(), remark: "Yours for the taking".into() },
        })
    }

    fn opponent(&self) -> Best {
        let figure = self.extras.opponent.map_or("A friend", Strength::label).to_owned();
        let remark = format!("First to win {} rounds", self.extras.wins_needed);
        Best { label: "Opponent", figure, remark }
    }

    fn ladder_so_far(&self) -> Best {
        let rule_set = self.options.rule_set;
        let remark = match self.history.first_unbeaten(rule_set) {
            Some(opponent) => format!("{} is next", opponent.label()),
            None => "You are at the top".into(),
        };
        let figure = format!("{} of {}", self.history.beaten(rule_set), Strength::ALL.len());
        Best { label: "Beaten", figure, remark }
    }

    fn draw_card(&self, canvas: &mut Canvas) {
        let row = &ROWS[self.menu.row];
        let title = match row.item {
            Item::Play(mode) => self.config_for(mode).setup.title().to_string(),
            _ => row.label.to_owned(),
        };
        panel::titled(canvas, CARD, &title);
        Painter::empty_well(canvas, PICTURE);
        row.picture.draw(canvas, PICTURE.origin(), &self.painter, self.config.setup);
        SMALL.paragraph(canvas, NOTE, row.note(self.options));
        if let Some(best) = self.best(row.item) {
            draw_best(canvas, &best);
        }
    }
}

fn draw_best(canvas: &mut Canvas, best: &Best) {
    panel::sunken(canvas, BEST);
    let inside = BEST.inset(BEST_MARGIN);
    let end = Point::new(inside.right(), inside.y);
    SMALL.dim().left(canvas, inside.origin(), best.label);
    BOLD.accent().right(canvas, end, &best.figure);
    SMALL.right(canvas, end.offset(0, BEST_LINE_PITCH), SMALL.fitted(&best.remark, inside.width));
}

impl Screen for MoreGames {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        match self.menu.update(ROWS.len(), context) {
            Some(act) => self.act(act, context),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, LIST, "More games");
        for (index, row) in ROWS.iter().enumerate() {
            self.menu.draw_row(canvas, index, row.label, row.value(self.options));
        }
        self.draw_card(canvas);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        Report::new("tetris", "more").with("option", ROWS[self.menu.row].label)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        // The game that has just ended may have changed any of these.
        self.options = MoreOptions::load(&context.store);
        self.tables = scores::peek::<Tetris>(&context.store);
        self.history = History::load(&context.store, Mode::A);
        self.today = context.calendar.now_in_utc().day;
    }
}
