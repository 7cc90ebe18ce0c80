//! The page on which a player sets up a call: as host, as guest, or on a serial port.

mod entries;
mod rows;
mod view;

use retrace_hal::Pc;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::Canvas;

use super::screen::LinkedMatch;
use super::side::{Origin, Side};
use crate::settings::Theme;
use crate::tetris::art;
use crate::tetris::config::Config;
use crate::ui::menu::{Act, Menu};
use crate::ui::switchboard::{Address, CallKind};
use crate::ui::{Audibility, Blip, Context, Next, Report, Screen, Wants};
use entries::Entries;
use rows::{Item, Page, Text, Way};
use view::{FormView, Layout};

/// The row that follows the name.
const SECOND_ROW: usize = 1;

pub struct CallForm {
    backdrop: Canvas,
    config: Config,
    kind: CallKind,
    page: &'static Page,
    entries: Entries,
    menu: Menu,
    /// Where the arrow goes once there is a name.
    row_after_name: usize,
    /// The arrows spell the text under the arrow, for a pad, instead of moving between rows.
    is_spelling: bool,
    /// What is wrong with the text under the arrow.
    advice: Option<String>,
    /// The clipboard answers some frames after the key, when the picture may have come to rest.
    has_just_pasted: bool,
}

impl CallForm {
    /// `config.setup` is the match to offer, with this player's handicap first.
    pub fn new(kind: CallKind, config: Config, context: &Context) -> Self {
        let page = Page::of(kind);
        let layout = Layout::of(page);
        let mut backdrop = Canvas::default();
        art::sky(&mut backdrop);
        layout.draw_logo(&mut backdrop);
        let mut form = Self {
            backdrop,
            config,
            kind,
            page,
            entries: Entries::new(config.setup, context),
            menu: layout.menu(page),
            row_after_name: SECOND_ROW,
            is_spelling: false,
            advice: None,
            has_just_pasted: false,
        };
        if kind == CallKind::Serial && form.entries.text(Text::Port).is_empty() {
            form.entries.step_port(1, context.switchboard.as_ref());
        }
        form.point_at_first_task();
        form
    }

    /// The page for joining, when the address is known and the code is still to be typed.
    pub fn asking_for_code(address: &Address, config: Config, context: &Context) -> Self {
        let mut form = Self::new(CallKind::Join, config, context);
        form.entries.field(Text::Address).offer(&address.to_string());
        form.row_after_name = form.page.row_of(Text::Code).unwrap_or(SECOND_ROW);
        form.point_at_first_task();
        form
    }

    /// A player who has never given a name is asked for one first.
    fn point_at_first_task(&mut self) {
        if self.entries.text(Text::Name).is_empty() {
            self.point_at(Text::Name);
        } else {
            self.menu.row = self.row_after_name;
        }
    }

    fn item(&self) -> Item {
        self.page.rows[self.menu.row].item
    }

    fn point_at(&mut self, text: Text) {
        if let Some(row) = self.page.row_of(text) {
            self.menu.row = row;
        }
    }

    /// Returns whether the frame's input went into the text.
    fn edit(&mut self, text: Text, pc: &mut Pc, context: &Context) -> bool {
        let input = &context.input;
        let field = self.entries.field(text);
        if let Some(pasted) = pc.clipboard.take_text() {
            field.paste(&pasted);
            self.has_just_pasted = true;
        }
        if input.asks_to_paste() {
            pc.clipboard.request();
            return true;
        }
        if self.is_spelling {
            self.is_spelling = !field.update(input);
            return true;
        }
        field.take_typing(input)
    }

    fn act(&mut self, act: Act, context: &mut Context) -> Next {
        match (act, self.item()) {
            (Act::Back, _) | (Act::Execute, Item::Back) => return Next::Pop,
            (Act::Execute, Item::Call(way)) => return self.call(way, context),
            (Act::Execute, Item::Text(text)) => return self.enter_text(text, context),
            (_, Item::Change(setting)) => self.entries.step(setting, act.steps()),
            (Act::Step(steps), Item::Text(Text::Port)) => {
                self.entries.step_port(steps, context.switchboard.as_ref());
            }
            (Act::Step(_), _) => return Next::Stay,
        }
        context.blip(Blip::Change);
        Next::Stay
    }

    /// A pad's button starts to spell the text, and Enter says that it is finished.
    fn enter_text(&mut self, text: Text, context: &mut Context) -> Next {
        if context.input.button().is_some() {
            self.is_spelling = true;
        } else if context.input.key() == Some(Key::Enter) {
            match text {
                Text::Code => return self.call(Way::Join, context),
                Text::Number => return self.call(Way::Dial, context),
                Text::Name => self.menu.row = self.row_after_name,
                Text::Address | Text::Port => self.menu.row += 1,
            }
        }
        context.blip(Blip::Move);
        Next::Stay
    }

    fn call(&mut self, way: Way, context: &mut Context) -> Next {
        match self.entries.call(way, context.switchboard.as_mut()) {
            Ok(call) => {
                self.entries.remember(way, &context.store);
                context.blip(Blip::Accept);
                let config = Config { setup: self.entries.setup, ..self.config };
                let side = Side::new(config, Origin::Menu, context);
                Next::push(LinkedMatch::new(call, side))
            }
            Err(mistake) => {
                self.point_at(mistake.text);
                self.advice = Some(mistake.advice);
                context.blip(Blip::Refuse);
                Next::Stay
            }
        }
    }
}

impl Screen for CallForm {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        self.has_just_pasted = false;
        if let Item::Text(text) = self.item()
            && self.edit(text, pc, context)
        {
            return Next::Stay;
        }
        let row_before = self.menu.row;
        let act = self.menu.update(self.page.rows.len(), context);
        if self.menu.row != row_before || act.is_some() {
            self.advice = None;
        }
        if context.input.key() == Some(Key::Tab) {
            self.menu.row = (self.menu.row + 1) % self.page.rows.len();
        }
        match act {
            Some(act) => self.act(act, context),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let view = FormView {
            kind: self.kind,
            entries: &self.entries,
            menu: self.menu,
            is_spelling: self.is_spelling,
            advice: self.advice.as_deref(),
        };
        view.draw(canvas, &context.input);
    }

    fn is_still(&self) -> bool {
        !self.has_just_pasted
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        let value = match self.item() {
            Item::Text(text) => Some(self.entries.text(text).to_owned()),
            Item::Change(setting) => Some(self.entries.value(setting)),
            Item::Call(_) | Item::Back => None,
        };
        Report::new("tetris", self.page.screen)
            .with("option", self.page.rows[self.menu.row].label)
            .with("value", value)
            .with("message", self.advice.clone())
    }

    fn wants(&self) -> Wants {
        match self.item() {
            Item::Text(_) => Wants::Line(self.page.rows[self.menu.row].label),
            Item::Change(_) | Item::Call(_) | Item::Back => Wants::Choice,
        }
    }

    fn set_line(&mut self, line: &str) {
        if let Item::Text(text) = self.item() {
            self.entries.field(text).replace(line);
        }
    }

    fn enter(&mut self, _: &mut Pc, _: &mut Context) {
        // After a call, typing starts a code afresh, while Enter tries the same one again.
        let code = self.entries.text(Text::Code).to_owned();
        self.entries.field(Text::Code).offer(&code);
    }

    fn audibility(&self) -> Audibility {
        Audibility::from_switch(self.config.sound)
    }
}
