//! The daily game's page: a leaf from a calendar, and the best scores of the last days played.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::settings::ramps::{ACCENT, BLACK, BLUE, GREY, PANEL, RED};
use crate::settings::{Day, MINUTES_PER_DAY, MINUTES_PER_HOUR, Moment, Theme};
use crate::tetris::art;
use crate::tetris::board::Tetris;
use crate::tetris::config::Config;
use crate::tetris::play::Play;
use crate::tetris::start::DAILY_LEVEL;
use crate::ui::menu::{Act, Menu};
use crate::ui::scores::{self, Entry, PLACES};
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Blip, Context, Next, Report, Request, Screen, panel, plot};

const TODAY: Rect = Rect::new(6, 5, 124, 178);
const ROWS_TOP: i32 = 135;
const ROW_HEIGHT: i32 = 12;
const LEAF: Rect = Rect::new(TODAY.centre().x - 38, TODAY.y + 23, 76, 70);
const MONTH_BAND: Rect = Rect { height: 15, ..LEAF };
const MONTH_PLACE: Point = Point::new(LEAF.centre().x, LEAF.y + 4);
const NUMBER_PLACE: Point = Point::new(LEAF.centre().x, LEAF.y + 20);
const NUMBER_HEIGHT: f32 = 32.0;
const WEEKDAY_PLACE: Point = Point::new(LEAF.centre().x, LEAF.bottom() - 11);
const TERMS_PLACE: Point = Point::new(LEAF.centre().x, LEAF.bottom() + 7);
/// The paper's brightness at its top, and what it loses with each row of pixels.
const PAPER_BRIGHTNESS: f32 = 0.97;
const PAPER_DIMMING: f32 = 0.003;
const BAND_SHADE: i32 = 3;
const BAND_LIT_SHADE: i32 = 5;
const BAND_DARK_SHADE: i32 = 1;

const DAYS: Rect = Rect::new(TODAY.right(), TODAY.y, 184, TODAY.height);
const LIST: Rect = Rect::new(DAYS.x + 8, DAYS.y + 22, DAYS.width - 16, 134);
const FIRST_DAY: Rect = Rect::new(LIST.x + 2, LIST.y + 2, LIST.width - 4, 13);
/// The longest bar, from the top left of a day's row.
const BAR: Rect = Rect::new(52, 3, 66, 7);
const TEXT_OFFSET: Point = Point::new(2, 3);
const STRIPE_SHADE: i32 = 1;
const STREAK_PLACE: Point = Point::new(DAYS.centre().x, LIST.bottom() + 6);

const KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("B0", "Choose"), ("Back", "Leave")];

#[derive(Clone, Copy)]
enum Item {
    Play,
    Watch,
    Back,
}

const ROWS: [(Item, &str); 3] =
    [(Item::Play, "Play today's"), (Item::Watch, "Watch the best"), (Item::Back, "Back")];

pub struct DailyPage {
    /// All but the menu.
    picture: Canvas,
    config: Config,
    /// In UTC.
    now: Moment,
    /// Each day's best, the latest first.
    days: Vec<Entry>,
    menu: Menu,
}

impl DailyPage {
    /// `config` is for the daily game.
    pub fn new(config: Config, context: &Context) -> Self {
        let now = context.calendar.now_in_utc();
        let days = scores::peek::<Tetris>(&context.store).swap_remove(config.table());
        let mut picture = Canvas::default();
        art::backdrop(&mut picture, art::TALL_SKYLINE);
        draw_today(&mut picture, now);
        draw_days(&mut picture, &days, now.day);
        Self { picture, config, now, days, menu: Menu::within(TODAY, ROWS_TOP, ROW_HEIGHT) }
    }

    fn watch(&self, context: &mut Context) -> Next {
        match entry_of(self.now.day, &self.days) {
            Some(entry) => Next::Open(Request::Replay(entry.replay_name::<Tetris>())),
            None => {
                context.blip(Blip::Refuse);
                context.notices.show("Today's game has no score yet.");
                Next::Stay
            }
        }
    }
}

fn entry_of(day: Day, days: &[Entry]) -> Option<&Entry> {
    days.iter().find(|entry| entry.outcome.day() == Some(day))
}

/// How many days running have a score. Today does not break the run, since it is not over.
fn streak(days: &[Entry], today: Day) -> usize {
    let before_today = std::iter::successors(today.previous(), |day| day.previous());
    let earlier = before_today.take_while(|&day| entry_of(day, days).is_some()).count();
    if entry_of(today, days).is_some() { earlier + 1 } else { earlier }
}

fn draw_today(canvas: &mut Canvas, now: Moment) {
    panel::titled(canvas, TODAY, "Daily game");
    draw_leaf(canvas, now.day);
    let hours_left = (MINUTES_PER_DAY - now.minutes).div_ceil(MINUTES_PER_HOUR);
    let terms = [
        format!("Game C from level {DAILY_LEVEL},"),
        "by the classic rules.".to_owned(),
        format!("New pieces within {hours_left} h."),
    ];
    for (line, text) in (0..).zip(terms) {
        SMALL.centred(canvas, TERMS_PLACE.offset(0, line * SMALL.line_height()), text);
    }
}

fn draw_leaf(canvas: &mut Canvas, day: Day) {
    canvas.outline(LEAF.inset(-1), BLACK);
    canvas.paint(LEAF, |at, _| {
        GREY.dithered(PAPER_BRIGHTNESS - PAPER_DIMMING * (at.y - LEAF.y) as f32, at)
    });
    canvas.fill(MONTH_BAND, RED.shade(BAND_SHADE));
    panel::bevel(canvas, MONTH_BAND, RED.shade(BAND_LIT_SHADE), RED.shade(BAND_DARK_SHADE));
    BOLD.bright().centred(canvas, MONTH_PLACE, day.written("%B"));
    art::LOGO.sized(NUMBER_HEIGHT).draw(canvas, NUMBER_PLACE, &day.written("%-d").to_string());
    SMALL.ink(BLACK).flat().centred(canvas, WEEKDAY_PLACE, day.written("%A"));
}

fn draw_days(canvas: &mut Canvas, days: &[Entry], today: Day) {
    panel::titled(canvas, DAYS, "Each day's best");
    panel::sunken(canvas, LIST);
    let highest = days.iter().map(|entry| entry.outcome.score).max().unwrap_or(0);
    for place in 0..PLACES {
        let row = Rect { y: FIRST_DAY.y + place as i32 * FIRST_DAY.height, ..FIRST_DAY };
        if place.is_multiple_of(2) {
            canvas.fill(row, PANEL.shade(STRIPE_SHADE));
        }
        if let Some(entry) = days.get(place) {
            draw_day(canvas, row, entry, highest, today);
        }
    }
    let remark = match streak(days, today) {
        0 => "Play today, and start a streak.".to_owned(),
        1 => "One day so far. Make it two!".to_owned(),
        PLACES => format!("★ {PLACES} days running, or more"),
        length => format!("★ {length} days running"),
    };
    SMALL.accent().centred(canvas, STREAK_PLACE, remark);
}

fn draw_day(canvas: &mut Canvas, row: Rect, entry: &Entry, highest: u64, today: Day) {
    let start = row.origin().offset(TEXT_OFFSET.x, TEXT_OFFSET.y);
    match entry.outcome.day() {
        Some(day) if day == today => SMALL.bright().left(canvas, start, "Today"),
        Some(day) => SMALL.left(canvas, start, day.written("%a %-d %b")),
        None => start,
    };
    let score = entry.outcome.score;
    let share = score as f32 / highest.max(1) as f32;
    let width = (share * BAR.width as f32).ceil() as i32;
    let ramp = if score == highest { ACCENT } else { BLUE };
    plot::bar(canvas, Rect { x: row.x + BAR.x, y: row.y + BAR.y, width, ..BAR }, ramp);
    BOLD.accent().right(canvas, Point::new(row.right() - TEXT_OFFSET.x, start.y), score);
}

impl Screen for DailyPage {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let act = self.menu.update(ROWS.len(), context);
        let (item, _) = ROWS[self.menu.row];
        match (act, item) {
            (Some(Act::Back), _) | (Some(Act::Execute), Item::Back) => Next::Pop,
            (Some(Act::Execute), Item::Play) => Next::push(Play::new(self.config, context)),
            (Some(Act::Execute), Item::Watch) => self.watch(context),
            (Some(Act::Step(_)) | None, _) => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.picture);
        for (index, (_, label)) in ROWS.into_iter().enumerate() {
            self.menu.draw_row(canvas, index, label, "");
        }
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        let (_, label) = ROWS[self.menu.row];
        Report::new("tetris", "daily")
            .with("option", label)
            .with("date", self.now.day.to_string())
            .with("streak", streak(&self.days, self.now.day))
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        // A game may have set a score, or lasted past midnight.
        *self = Self { menu: self.menu, ..Self::new(self.config, context) };
    }
}
