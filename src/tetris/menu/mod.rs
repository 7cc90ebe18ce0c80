//! The menu screen, in its two divisions.

mod items;
mod view;

use retrace_hal::Pc;
use retrace_hal::joystick::Button;
use retrace_hal::vga::Canvas;

use super::config::is_bindable;
use super::extras_page::ExtrasPage;
use super::help::Help;
use super::joystick::JoystickAdjust;
use super::{Config, Play, Tetris};
use crate::settings::Theme;
use crate::ui::menu::step_within;
use crate::ui::scores::Scores;
use crate::ui::{Blip, Context, Direction, Nav, Next, Report, Screen, panel};
use items::{DIVISIONS, Dots, Item, QUICK_DROP, SENSITIVITY};

enum State {
    Choosing,
    AwaitingKey,
    Joystick(JoystickAdjust),
}

pub struct MainMenu {
    backdrop: Canvas,
    dots: Dots,
    item: Item,
    state: State,
}

impl MainMenu {
    pub fn new(config: Config) -> Self {
        Self {
            backdrop: view::backdrop(),
            dots: Dots { config, key: 0, control: 0 },
            item: Item::Play,
            state: State::Choosing,
        }
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        if self.point(context) {
            return self.execute(context);
        }
        let input = &context.input;
        let clicked = panel::clicked_key(input, view::KEYS);
        let clicked_letter = clicked.and_then(|key| key.to_lowercase().parse().ok());
        match (input.nav(), input.letter().or(clicked_letter), input.button()) {
            _ if clicked == Some("Esc") => return Next::Pop,
            (Some(Nav::Back), ..) => return Next::Pop,
            (Some(Nav::Execute), ..) => return self.execute(context),
            (Some(Nav::Pick), ..) => self.pick(self.dots.get(self.item) + 1, context),
            (Some(Nav::Go(direction)), ..) => self.go(direction, context),
            (_, Some('s' | 'b'), _) | (.., Some(Button::B3)) => {
                return Next::push(Play::new(self.dots.config, context));
            }
            (_, Some('e'), _) | (.., Some(Button::B2)) => {
                return Next::push(ExtrasPage::new(self.dots.config, context));
            }
            (_, Some('h'), _) => return Next::push(Help::new()),
            _ => {}
        }
        Next::Stay
    }

    /// Follows the mouse, and returns whether it clicked on an option.
    fn point(&mut self, context: &mut Context) -> bool {
        let Some(at) = context.input.pointer else { return false };
        let Some((item, place)) = view::places().find(|(_, place)| place.contains(at)) else {
            return false;
        };
        self.item = item;
        if let Some(sub) = view::sub_places(item, place)
            .position(|area| area.contains(at) && context.input.clicked())
        {
            self.pick(sub, context);
        }
        context.input.clicked()
    }

    fn go(&mut self, direction: Direction, context: &mut Context) {
        let side = usize::from(DIVISIONS[1].1.contains(&self.item));
        let (items, others) = (DIVISIONS[side].1, DIVISIONS[1 - side].1);
        let row = items.iter().position(|&item| item == self.item).unwrap_or(0);
        self.item = match direction {
            Direction::Up => items[(row + items.len() - 1) % items.len()],
            Direction::Down => items[(row + 1) % items.len()],
            Direction::Left | Direction::Right => {
                others[(row * (others.len() - 1) + items.len() / 2) / (items.len() - 1)]
            }
        };
        context.blip(Blip::Move);
    }

    fn pick(&mut self, sub: usize, context: &mut Context) {
        if let Some(sub) = sub.checked_rem(self.item.sub_options().0.len()) {
            self.dots.set(self.item, sub);
            context.blip(Blip::Change);
        }
    }

    fn execute(&mut self, context: &mut Context) -> Next {
        context.blip(Blip::Accept);
        let config = &mut self.dots.config;
        match (self.item, self.dots.control) {
            (Item::Play, _) => return Next::push(Play::new(*config, context)),
            (Item::Scores, _) => {
                return Next::push(Scores::<Tetris>::new(context, config.table(), None));
            }
            (Item::Save, _) => {
                let saved = config.save(&context.store);
                context.notices.show(if saved {
                    "Configuration saved."
                } else {
                    "The configuration could not be saved."
                });
            }
            (Item::Keyboard, _) => self.state = State::AwaitingKey,
            (Item::Configure, QUICK_DROP) => config.quick_drop_key = !config.quick_drop_key,
            (Item::Configure, SENSITIVITY) => {
                config.setup.sensitivity = step_within(config.setup.sensitivity, 1, 1..=9)
            }
            (Item::Configure, _) => self.state = State::Joystick(JoystickAdjust::new()),
            _ => {}
        }
        Next::Stay
    }

    fn await_key(&mut self, context: &mut Context) {
        if let Some(key) =
            context.input.key().filter(|&key| is_bindable(key) && context.input.any())
        {
            self.dots.config.keys.0[self.dots.key] = key;
            context.blip(Blip::Accept);
        } else if context.input.any() {
            if context.input.stroke().is_some_and(|stroke| stroke.key.is_none()) {
                context.notices.show("Choose a key that a US keyboard has too.");
            }
            context.blip(Blip::Refuse);
        } else {
            return;
        }
        self.state = State::Choosing;
    }

    /// The two control values can also be typed.
    fn type_value(&mut self, context: &Context) {
        let config = &mut self.dots.config;
        match (self.item, self.dots.control, context.input.letter()) {
            (Item::Configure, QUICK_DROP, Some(answer @ ('y' | 'n'))) => {
                config.quick_drop_key = answer == 'y'
            }
            (Item::Configure, SENSITIVITY, Some(digit @ '1'..='9')) => {
                config.setup.sensitivity = digit as u8 - b'0'
            }
            (Item::Level | Item::Height, _, Some(digit @ '0'..='9')) => {
                self.dots.set(self.item, usize::from(digit as u8 - b'0'))
            }
            _ => {}
        }
    }
}

impl Screen for MainMenu {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        match &mut self.state {
            State::Choosing => {
                self.type_value(context);
                return self.choose(context);
            }
            State::AwaitingKey => self.await_key(context),
            State::Joystick(adjust) => {
                match adjust.update(&mut self.dots.config.buttons, context) {
                    Some(next) => return next,
                    None => self.state = State::Choosing,
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let awaiting_key = matches!(self.state, State::AwaitingKey);
        view::options(canvas, &self.dots, self.item, awaiting_key, &context.input.layout);
        match &self.state {
            State::Choosing => view::keys(canvas, &context.input),
            State::AwaitingKey => panel::key_bar(
                canvas,
                &[("Any key", "but F11, F12, Ctrl, Alt or Shift"), ("Esc", "Cancel")],
            ),
            State::Joystick(adjust) => adjust.draw(canvas, self.dots.config.buttons, context),
        }
    }

    fn is_still(&self) -> bool {
        !matches!(self.state, State::Joystick(_))
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        let screen = if matches!(self.state, State::Joystick(_)) { "joystick" } else { "menu" };
        let sub_option = self.item.sub_options().0.get(self.dots.get(self.item)).copied();
        Report::new("tetris", screen)
            .with("option", self.item.label())
            .with("sub_option", sub_option)
    }

    fn enter(&mut self, pc: &mut Pc, _: &mut Context) {
        self.dots.config.place_keys(&pc.keyboard);
    }

    fn sound_on(&self) -> Option<bool> {
        Some(self.dots.config.sound)
    }
}
