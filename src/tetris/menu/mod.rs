//! Tetris's menu, in its two divisions.
//!
//! The arrows move between options, Space moves an option's dot to its next sub-option, and Enter
//! carries the option out.

mod help_line;
mod items;
mod key_bar;
mod layout;
mod view;

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point};

use super::board::Tetris;
use super::config::{Config, is_bindable};
use super::extras_page::ExtrasPage;
use super::help::Help;
use super::joystick::{self, JoystickAdjust};
use super::keys_page::{AWAITING_KEY, KeysPage};
use super::more::MoreGames;
use super::play::Play;
use crate::blocks::Setup;
use crate::settings::Theme;
use crate::ui::calibrate::Calibrate;
use crate::ui::menu::step_within;
use crate::ui::scores::Scores;
use crate::ui::{
    Audibility, Blip, Context, Direction, Nav, Next, Report, Screen, SoundSetup, panel,
};
use items::{Control, Dots, GAME_CONTROL, GAME_PLAY, Item, index_in};
use key_bar::Shortcut;
use layout::Place;
use view::MenuView;

enum State {
    Choosing,
    /// The next key that is pressed becomes the play key that has the dot.
    AwaitingKey,
    AdjustingJoystick(JoystickAdjust),
}

pub struct MainMenu {
    backdrop: Canvas,
    places: Vec<Place>,
    dots: Dots,
    /// What Save configuration last kept.
    saved: Config,
    /// The option that the arrow is on.
    item: Item,
    state: State,
}

impl MainMenu {
    pub fn new(config: Config) -> Self {
        Self {
            backdrop: view::backdrop(),
            places: layout::places(),
            dots: Dots::new(config),
            saved: config,
            item: Item::Play,
            state: State::Choosing,
        }
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        if let Some(letter) = context.input.letter() {
            self.type_value(letter);
        }
        if let Some(pointer) = context.input.pointer
            && context.input.clicked()
        {
            return self.click(pointer, context);
        }
        match context.input.nav() {
            Some(Nav::Execute) => return self.execute(context),
            Some(Nav::Pick) => self.move_dot_on(context),
            Some(Nav::Go(direction)) => {
                self.item = neighbour(self.item, direction);
                context.blip(Blip::Move);
            }
            Some(Nav::Back) | None => return self.follow_shortcut(context),
        }
        Next::Stay
    }

    /// The arrow follows clicks and not the pointer, which has to cross other options on its way to
    /// the sub-options.
    fn click(&mut self, pointer: Point, context: &mut Context) -> Next {
        if let Some(index) = layout::sub_option_at(self.item, pointer) {
            self.move_dot(index, context);
            return self.execute(context);
        }
        let Some(&place) = self.places.iter().find(|place| place.area.contains(pointer)) else {
            return self.follow_shortcut(context);
        };
        let was_current = self.item == place.item;
        self.item = place.item;
        if place.item.sub_option(0).is_none() {
            return self.execute(context);
        }
        if was_current {
            self.move_dot_on(context);
        } else {
            context.blip(Blip::Move);
        }
        Next::Stay
    }

    fn follow_shortcut(&self, context: &mut Context) -> Next {
        match key_bar::shortcut(&context.input) {
            Some(Shortcut::Play) => Next::push(Play::new(self.dots.config, context)),
            Some(Shortcut::Help) => Next::push(Help::new()),
            Some(Shortcut::Extras) => Next::push(ExtrasPage::new(self.dots.config, context)),
            Some(Shortcut::More) => Next::push(MoreGames::new(self.dots.config, context)),
            Some(Shortcut::Exit) => Next::Pop,
            None => Next::Stay,
        }
    }

    /// To the next sub-option, and from the last to the first.
    fn move_dot_on(&mut self, context: &mut Context) {
        let count = self.item.sub_options().count();
        if count > 0 {
            self.move_dot((self.dots.get(self.item) + 1) % count, context);
        }
    }

    fn move_dot(&mut self, index: usize, context: &mut Context) {
        self.dots.set(self.item, index);
        context.blip(Blip::Change);
    }

    fn execute(&mut self, context: &mut Context) -> Next {
        context.blip(Blip::Accept);
        let config = self.dots.config;
        match self.item {
            Item::Play => return Next::push(Play::new(config, context)),
            Item::Scores => {
                return Next::push(Scores::<Tetris>::new(context, config.table(), None));
            }
            Item::MoreGames => return Next::push(MoreGames::new(config, context)),
            Item::Keys => return Next::push(KeysPage::new(config, context)),
            Item::SoundCard => return Next::push(SoundSetup::new()),
            Item::Extras => return Next::push(ExtrasPage::new(config, context)),
            Item::Exit => return Next::Pop,
            Item::Save => self.save(context),
            Item::Keyboard => self.state = State::AwaitingKey,
            Item::Configure => self.execute_control(),
            // The others take effect as soon as their dot moves.
            _ => {}
        }
        Next::Stay
    }

    fn save(&mut self, context: &mut Context) {
        if self.dots.config.save(&context.store) {
            self.saved = self.dots.config;
            context.notices.show("Configuration saved.");
        } else {
            context.notices.show("The configuration could not be saved.");
        }
    }

    fn execute_control(&mut self) {
        let config = &mut self.dots.config;
        match self.dots.control {
            Control::QuickDrop => config.quick_drop_key = !config.quick_drop_key,
            Control::Sensitivity => {
                let setup = &mut config.setup;
                setup.sensitivity = step_within(setup.sensitivity, 1, Setup::SENSITIVITIES);
            }
            Control::JoystickAdjust => self.state = State::AdjustingJoystick(JoystickAdjust::new()),
        }
    }

    /// A value that is a digit, or y or n, can also be typed.
    fn type_value(&mut self, letter: char) {
        let config = &mut self.dots.config;
        match (self.item, self.dots.control, letter) {
            (Item::Configure, Control::QuickDrop, 'y') => config.quick_drop_key = true,
            (Item::Configure, Control::QuickDrop, 'n') => config.quick_drop_key = false,
            (Item::Configure, Control::Sensitivity, '1'..='9') => {
                config.setup.sensitivity = digit_value(letter);
            }
            (Item::Level, _, '0'..='9') => config.setup.level = digit_value(letter),
            (Item::Height, _, '0'..='9') => config.setup.heights[0] = digit_value(letter),
            _ => {}
        }
    }

    /// Anything that cannot be a play key, Esc included, leaves the old one as it was.
    fn await_key(&mut self, context: &mut Context) {
        if !context.input.any() {
            return;
        }
        self.state = State::Choosing;
        if let Some(key) = context.input.key()
            && is_bindable(key)
        {
            self.dots.config.keys.0[self.dots.play_key] = key;
            context.blip(Blip::Accept);
            return;
        }
        let is_unknown_key = context.input.stroke().is_some_and(|stroke| stroke.key.is_none());
        if is_unknown_key {
            context.notices.show("Choose a key that a US keyboard has too.");
        }
        context.blip(Blip::Refuse);
    }
}

/// The option that the arrow reaches from `item`. Up and Down go round the ends of a division.
fn neighbour(item: Item, direction: Direction) -> Item {
    let [division, other] = if GAME_PLAY.items.contains(&item) {
        [GAME_PLAY, GAME_CONTROL]
    } else {
        [GAME_CONTROL, GAME_PLAY]
    };
    let items = division.items;
    let row = index_in(items, item);
    let last_row = items.len() - 1;
    match direction {
        Direction::Up if row == 0 => items[last_row],
        Direction::Up => items[row - 1],
        Direction::Down if row == last_row => items[0],
        Direction::Down => items[row + 1],
        Direction::Left | Direction::Right if row >= division.manuals_rows => other.items[row],
        Direction::Left | Direction::Right => {
            // The manual's divisions differ in length, so go about as far down the other as this.
            let rounding = division.manuals_rows / 2;
            other.items[(row * (other.manuals_rows - 1) + rounding) / (division.manuals_rows - 1)]
        }
    }
}

fn digit_value(digit: char) -> u8 {
    digit as u8 - b'0'
}

impl Screen for MainMenu {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        match &mut self.state {
            State::Choosing => return self.choose(context),
            State::AwaitingKey => self.await_key(context),
            State::AdjustingJoystick(adjust) => {
                match adjust.update(&mut self.dots.config.buttons, context) {
                    joystick::Outcome::StayOpen => {}
                    joystick::Outcome::Calibrate => return Next::push(Calibrate::default()),
                    joystick::Outcome::ShowAllKeys => {
                        return Next::push(KeysPage::new(self.dots.config, context));
                    }
                    joystick::Outcome::Close => self.state = State::Choosing,
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let State::AdjustingJoystick(adjust) = &self.state {
            return adjust.draw(canvas, self.dots.config.buttons, context);
        }
        canvas.copy_from(&self.backdrop);
        let is_awaiting_key = matches!(self.state, State::AwaitingKey);
        let view = MenuView {
            dots: &self.dots,
            current: self.item,
            is_awaiting_key,
            is_unsaved: self.dots.config.differs_from(self.saved),
            layout: &context.input.layout,
        };
        view.draw(canvas, &self.places);
        if is_awaiting_key {
            panel::key_bar(canvas, AWAITING_KEY);
        } else {
            key_bar::draw(canvas, &context.input);
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        let is_adjusting = matches!(self.state, State::AdjustingJoystick(_));
        let screen = if is_adjusting { "joystick" } else { "menu" };
        Report::new("tetris", screen)
            .with("option", self.item.label())
            .with("sub_option", self.item.sub_option(self.dots.get(self.item)))
    }

    fn enter(&mut self, pc: &mut Pc, context: &mut Context) {
        self.dots.config.take_up_new_bindings(&context.store);
        self.dots.config.place_keys(&pc.keyboard);
        self.saved = Config::load(&context.store);
        self.saved.place_keys(&pc.keyboard);
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.dots.config.sound)
    }
}
