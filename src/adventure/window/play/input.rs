//! What the keyboard, the mouse and the pad do in play.

use retrace_hal::Pc;
use retrace_hal::keyboard::{Key, Keystroke};

use super::{Overlay, Play};
use crate::adventure::session::OwnWord;
use crate::adventure::window::key_bar::Action;
use crate::adventure::window::leaving::{Decision, Leaving};
use crate::adventure::window::lists::{Offers, Outcome};
use crate::adventure::window::map::{self, MapView};
use crate::adventure::window::page::Pace;
use crate::adventure::window::preferences;
use crate::ui::{Context, Direction, Input, Nav, Next};

impl Play {
    pub(super) fn take_pasted_text(&mut self, pc: &mut Pc, context: &Context) {
        if self.takes_typing() && context.input.asks_to_paste() {
            pc.clipboard.request();
        }
        let pasted = pc.clipboard.take_text();
        self.has_just_pasted = pasted.is_some();
        if let Some(text) = pasted {
            self.close_lists();
            self.page.scroll_to_end();
            self.editor.paste(&text);
        }
    }

    pub(super) fn take_input(&mut self, context: &mut Context) -> Next {
        match &mut self.overlay {
            Overlay::None => return self.take_page_input(context),
            Overlay::Map(map) => {
                let pointed = context.input.pointer.filter(|&at| map::AREA.contains(at));
                if let Some(Nav::Go(direction)) = context.input.nav() {
                    map.pan(direction);
                } else if context.input.clicked()
                    && let Some(at) = pointed
                {
                    map.point_at(at);
                } else if context.input.any() {
                    self.overlay = Overlay::None;
                }
            }
            Overlay::Leaving(leaving) => match leaving.update(context) {
                Some(Decision::Leave) => return Next::Pop,
                Some(Decision::PlayOn) => self.overlay = Overlay::None,
                None => {}
            },
        }
        Next::Stay
    }

    /// The window's own keys work at any time. The rest wait until the page has been read.
    fn take_page_input(&mut self, context: &mut Context) -> Next {
        let is_pressed = context.input.any();
        if is_pressed {
            self.page.advance(Pace::Hurry);
        }
        if let Some(action) = self.action_asked(&context.input) {
            self.act(action, context);
        } else if self.page.wants_more() {
            self.answer_more(context);
        } else if self.session.is_finished() {
            return if is_pressed { Next::Pop } else { Next::Stay };
        } else if self.lists.is_open {
            self.take_list_input(context);
        } else {
            self.take_line_input(context);
        }
        Next::Stay
    }

    fn action_asked(&self, input: &Input) -> Option<Action> {
        let action = match input.stroke() {
            Some(stroke) => self.action_of_key(stroke),
            None if input.clicked() => self.action_of_click(input),
            None => self.action_of_stick(input),
        }?;
        let is_for_reading =
            matches!(action, Action::PageUp | Action::PageDown | Action::SwitchSize);
        if is_for_reading || !self.session.is_finished() { Some(action) } else { None }
    }

    fn action_of_key(&self, stroke: Keystroke) -> Option<Action> {
        match stroke.key? {
            Key::PageUp => Some(Action::PageUp),
            Key::PageDown if self.page.is_scrolled_back() => Some(Action::PageDown),
            _ if stroke.repeated => None,
            Key::F1 if self.session.offers_hints() => Some(Action::Hint),
            Key::F2 => Some(Action::Map),
            Key::F3 => Some(Action::SwitchSize),
            Key::F4 if self.illustration.has_scenes() => Some(Action::SwitchPictures),
            Key::F5 => Some(Action::SwitchLists),
            Key::Esc if !stroke.alt => Some(Action::Back),
            _ => None,
        }
    }

    fn action_of_click(&self, input: &Input) -> Option<Action> {
        let on_bar = self.key_bar(input).clicked(input);
        if on_bar.is_none() && self.page.is_scrolled_back() {
            Some(Action::PageDown)
        } else {
            on_bar
        }
    }

    fn action_of_stick(&self, input: &Input) -> Option<Action> {
        match input.nav()? {
            _ if self.lists.is_open => None,
            Nav::Go(Direction::Up) => Some(Action::PageUp),
            Nav::Go(Direction::Down) => Some(Action::PageDown),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Hint => self.submit(&self.session.word(OwnWord::Hint), context),
            Action::Map => self.overlay = Overlay::Map(MapView::new(&self.session)),
            Action::SwitchSize => {
                let large_print = !context.settings.large_print;
                context.change_settings(|settings| settings.large_print = large_print);
            }
            Action::SwitchPictures => {
                self.shows_pictures = !self.shows_pictures;
                preferences::keep_shows_pictures(self.shows_pictures, &context.store);
                self.follow_setting(context);
            }
            Action::SwitchLists if self.lists.is_open => self.close_lists(),
            Action::SwitchLists => {
                self.lists.is_open = true;
                self.refresh_lists(context);
            }
            Action::PageUp => self.page.page_up(),
            Action::PageDown => self.page.page_down(),
            Action::Back => self.go_back(context),
            Action::Leave => self.overlay = Overlay::Leaving(Leaving::new()),
        }
    }

    /// Takes back a choice, closes the lists, clears the line or offers to leave.
    fn go_back(&mut self, context: &mut Context) {
        if self.lists.go_back() {
            self.editor.set_line(self.lists.line());
            self.refresh_lists(context);
        } else if self.lists.is_open {
            self.close_lists();
        } else if !self.editor.line.is_empty() {
            self.editor.clear();
        } else {
            self.act(Action::Leave, context);
        }
    }

    /// Any key turns the page. A command that is typed meanwhile is taken too, so that what a
    /// player types means the same however many lines the page has.
    fn answer_more(&mut self, context: &mut Context) {
        if !context.input.any() {
            return;
        }
        self.page.mark_read();
        let Some(stroke) = context.input.stroke() else { return };
        let has_begun = !self.editor.line.is_empty() && !self.lists.is_open;
        let is_letter = stroke.text.is_some_and(|character| character != ' ');
        if (has_begun || is_letter) && !self.session.is_finished() {
            self.take_stroke(stroke, context);
        }
    }

    fn take_list_input(&mut self, context: &mut Context) {
        // Whoever starts to type has no more need of the lists.
        if let Some(stroke) = context.input.stroke()
            && (stroke.text.is_some() || stroke.key == Some(Key::Backspace))
        {
            return self.take_stroke(stroke, context);
        }
        let has_scenes = self.illustration.has_scenes();
        let offers = Offers { session: &self.session, store: &context.store, has_scenes };
        match self.lists.update(&context.input, &offers) {
            Outcome::Nothing => {}
            Outcome::Changed => {
                self.page.scroll_to_end();
                self.editor.set_line(self.lists.line());
            }
            Outcome::Command(command) => {
                self.editor.set_line(&command);
                self.enter_line(context);
                self.editor.set_line(self.lists.line());
                self.refresh_lists(context);
            }
            Outcome::Act(action) => self.act(action, context),
        }
    }

    fn take_line_input(&mut self, context: &mut Context) {
        if let Some(stroke) = context.input.stroke() {
            return self.take_stroke(stroke, context);
        }
        match context.input.nav() {
            Some(Nav::Back) => self.go_back(context),
            Some(Nav::Pick) => self.act(Action::Map, context),
            Some(Nav::Execute | Nav::Go(_)) => self.act(Action::SwitchLists, context),
            None if context.input.clicked() => self.act(Action::SwitchLists, context),
            None => {}
        }
    }

    fn take_stroke(&mut self, stroke: Keystroke, context: &mut Context) {
        self.close_lists();
        self.page.scroll_to_end();
        if stroke.by_cap == Some(Key::Enter) && !stroke.alt {
            self.enter_line(context);
        } else {
            self.editor.edit(stroke);
        }
    }

    fn enter_line(&mut self, context: &mut Context) {
        let line = self.editor.enter();
        if !line.trim().is_empty() {
            self.submit(&line, context);
        }
    }
}
