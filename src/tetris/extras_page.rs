//! The page of what Retrace adds to Tetris: matches, music, colours and the recent games.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use super::config::Config;
use super::extras::{ExtraOptions, SECOND_PERSON};
use super::help::Help;
use super::linked::CallForm;
use super::play::Play;
use super::recent::RecentGames;
use super::start;
use crate::audio::Audio;
use crate::blocks::rules::RuleSet;
use crate::blocks::{Setup, Strength};
use crate::settings::{Choice, Theme};
use crate::ui::menu::{Act, Menu, on_off, step_within};
use crate::ui::switchboard::CallKind;
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Input, Next, Report, Screen, panel};

const USUAL_AREA: Rect = Rect::new(36, 32, 248, 151);
/// With the rows for calls, which leave no room for the logo.
const TALL_AREA: Rect = Rect { y: 1, height: 185, ..USUAL_AREA };
const ROWS_TOP: i32 = 19;
const ROW_HEIGHT: i32 = 10;
const NOTE_RISE: i32 = 15;

const KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Enter", "Do"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("B0", "Do"), ("Back", "Leave")];

#[derive(Clone, Copy)]
enum Item {
    Play,
    Opponent,
    /// Of player 0, on the left, or player 1.
    Handicap(usize),
    MatchLength,
    Music,
    LevelColours,
    Shadow,
    Recent,
    Help,
    Done,
    Call(CallKind),
}

struct Row {
    item: Item,
    label: &'static str,
    /// Shown at the foot of the page while the arrow is on the row.
    note: &'static str,
}

const fn row(item: Item, label: &'static str, note: &'static str) -> Row {
    Row { item, label, note }
}

/// The rows for calls are shown only if the switchboard offers them. Under a script it offers none,
/// so the other rows keep the places that scripts know.
const ROWS: [Row; 14] = [
    row(Item::Play, "Play head-to-head", "Two, three or four lines send 1, 2 or 4 rows."),
    row(Item::Opponent, "Opponent", "A friend, or the computer at five strengths."),
    row(Item::Handicap(0), "Left handicap", "Obstacles for the player on the left."),
    row(Item::Handicap(1), "Right handicap", "Obstacles for the player on the right."),
    row(Item::MatchLength, "Match", "The last well standing wins a round."),
    row(Item::Call(CallKind::Host), "Host a match", "Invite a player at another computer."),
    row(
        Item::Call(CallKind::Join),
        "Join a match",
        "Play at the address that a host has given you.",
    ),
    row(Item::Call(CallKind::Serial), "Modem or cable", "Dial, answer, or link two serial ports."),
    row(Item::Music, "Music", "It hurries as the stack nears the top."),
    row(Item::LevelColours, "Level colours", "The pieces change colour with each level."),
    row(Item::Shadow, "Landing shadow", "Shows where the piece would land."),
    row(Item::Recent, "Recent games", "Watch one again, or take over from any moment."),
    row(Item::Help, "Help", "The rules and the menu, in a few pages."),
    row(Item::Done, "Done", "Changes are remembered as you make them."),
];
const ROWS_WITHOUT_CALLS: usize = 11;
/// A line is drawn above the calls and beneath them. This has those rows for each number of calls.
const GROUP_STARTS: [&[usize]; 4] = [&[], &[5, 6], &[5, 7], &[5, 8]];

pub struct ExtrasPage {
    backdrop: Canvas,
    /// The main menu's choices, which a match uses too.
    config: Config,
    extras: ExtraOptions,
    rows: Vec<&'static Row>,
    area: Rect,
    menu: Menu,
}

impl ExtrasPage {
    pub fn new(config: Config, context: &mut Context) -> Self {
        let is_offered = |row: &&Row| match row.item {
            Item::Call(kind) => context.switchboard.offers(kind),
            _ => true,
        };
        let rows: Vec<&Row> = ROWS.iter().filter(is_offered).collect();
        let area = area_for(rows.len());
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, art::TALL_SKYLINE);
        if area == USUAL_AREA {
            art::small_logo(&mut backdrop);
        }
        let calls = rows.len() - ROWS_WITHOUT_CALLS;
        let menu = Menu::within(area, ROWS_TOP, ROW_HEIGHT).divided_at(GROUP_STARTS[calls]);
        Self { backdrop, config, extras: ExtraOptions::load(&context.store), rows, area, menu }
    }

    fn match_config(&self) -> Config {
        Config { setup: self.extras.match_setup(self.config.setup), ..self.config }
    }

    fn update_rows(&mut self, context: &mut Context) -> Next {
        let Some(act) = self.menu.update(self.rows.len(), context) else { return Next::Stay };
        match (act, self.rows[self.menu.row].item) {
            (Act::Back, _) | (Act::Execute, Item::Done) => Next::Pop,
            (Act::Execute, Item::Play) => Next::push(Play::new(self.match_config(), context)),
            (Act::Execute, Item::Call(kind)) => {
                let mut config = self.match_config();
                // A form takes the first handicap for this player's, and a guest plays on the right.
                if kind == CallKind::Join {
                    config.setup.heights.reverse();
                }
                Next::push(CallForm::new(kind, config, context))
            }
            (Act::Execute, Item::Recent) => Next::push(RecentGames::new(context)),
            (Act::Execute, Item::Help) => Next::push(Help::new()),
            (_, item) => {
                let before = self.extras;
                change(&mut self.extras, item, act.steps(), &mut context.audio);
                self.extras.save_changes(before, &context.store);
                if self.extras.shadow != before.shadow {
                    start::set_shadow(RuleSet::Modern, self.extras.shadow, &context.store);
                }
                context.blip(Blip::Change);
                Next::Stay
            }
        }
    }

    /// What stands on the right of an item's row.
    fn value(&self, item: Item) -> String {
        match item {
            Item::Opponent => match self.extras.opponent {
                Some(strength) => format!("Computer: {}", strength.label()),
                None => "A second player".into(),
            },
            Item::Handicap(player) => self.extras.handicaps[player].to_string(),
            Item::MatchLength => format!("Best of {}", self.match_config().setup.most_rounds()),
            Item::Music => self.extras.music.label().into(),
            Item::LevelColours => on_off(self.extras.level_colours).into(),
            Item::Shadow => on_off(self.extras.shadow).into(),
            Item::Play | Item::Recent | Item::Help | Item::Done | Item::Call(_) => String::new(),
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, input: &Input) {
        for (index, row) in self.rows.iter().enumerate() {
            self.menu.draw_row(canvas, index, row.label, self.value(row.item));
        }
        let note_place = Point::new(self.area.centre().x, self.area.bottom() - NOTE_RISE);
        SMALL.centred(canvas, note_place, self.rows[self.menu.row].note);
        panel::key_bar_for(canvas, input, KEYS, PAD_KEYS);
    }
}

fn area_for(rows: usize) -> Rect {
    if rows == ROWS_WITHOUT_CALLS {
        return USUAL_AREA;
    }
    let spare_height = (ROWS.len() - rows) as i32 * ROW_HEIGHT;
    Rect { y: TALL_AREA.y + spare_height / 2, height: TALL_AREA.height - spare_height, ..TALL_AREA }
}

/// Moves an item's value on by `steps`, round its ends.
fn change(extras: &mut ExtraOptions, item: Item, steps: isize, audio: &mut Audio) {
    match item {
        Item::Opponent => extras.opponent = step_opponent(extras.opponent, steps),
        Item::Handicap(player) => {
            extras.handicaps[player] = step_within(extras.handicaps[player], steps, Setup::HEIGHTS);
        }
        Item::MatchLength => {
            extras.wins_needed = step_within(extras.wins_needed, steps, Setup::WINS_NEEDED);
        }
        Item::Music => {
            extras.music = extras.music.step_within(steps, audio.repertoire());
            extras.music.preview(audio);
        }
        Item::LevelColours => extras.level_colours = !extras.level_colours,
        Item::Shadow => extras.shadow = !extras.shadow,
        Item::Play | Item::Recent | Item::Help | Item::Done | Item::Call(_) => {}
    }
}

/// A second player, who is `None`, comes just before the computer's strengths.
fn step_opponent(opponent: Option<Strength>, steps: isize) -> Option<Strength> {
    let number = opponent.map_or(SECOND_PERSON, Strength::number);
    let stepped = step_within(number, steps, SECOND_PERSON..=Strength::Master.number());
    Strength::from_number(stepped)
}

impl Screen for ExtrasPage {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        self.update_rows(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, self.area, "Extras");
        self.draw_rows(canvas, &context.input);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        Report::new("tetris", "extras").with("option", self.rows[self.menu.row].label)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        // A match's pause may have switched the landing shadow.
        self.extras = ExtraOptions::load(&context.store);
    }
}
