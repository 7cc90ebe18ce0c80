//! The screen on which an adventure is played: it passes the player's lines to the session, and the
//! answers to the page.

use retrace_hal::Pc;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Palette};

use super::editor::Editor;
use super::map::MapView;
use super::mood::Mood;
use super::narrator::{Narrator, cue_to_play};
use super::page::{Pace, Page, Voice};
use super::view::{self, PROMPT, Print, StatusLine};
use crate::adventure::engine::{Cue, Light};
use crate::adventure::{Output, Session};
use crate::audio::{AdventureEffect, Audio, Effect, Occasion};
use crate::settings::{Settings, Theme};
use crate::ui::menu::Dialog;
use crate::ui::panel::{self, Keys};
use crate::ui::text;
use crate::ui::{Context, Nav, Next, Report, Screen};

/// The room for a place's name in the status line.
const PLACE_COLUMNS: usize = 36;
const LEAVING_ROWS: &[&str] = &["Leave", "Play on"];
const LEAVE_ROW: usize = 0;
const KEYS: Keys<'_> = &[
    ("F1", "Hint"),
    ("F2", "Map"),
    ("F3", "Size"),
    ("Tab", "Word"),
    ("PgUp", "Back"),
    ("Esc", "Leave"),
];
/// All but F1: a classic game has no hint book.
const CLASSIC_KEYS: Keys<'_> = KEYS.split_at(1).1;

enum Overlay {
    None,
    Map(MapView),
    Leaving(Dialog),
}

pub struct Play {
    session: Session,
    narrator: Narrator,
    backdrop: Canvas,
    status_line: StatusLine,
    page: Page,
    editor: Editor,
    mood: Mood,
    overlay: Overlay,
    /// A sound that waits for the text before it to be shown.
    waiting_cue: Option<Cue>,
}

impl Play {
    pub fn new(mut session: Session, context: &mut Context) -> Self {
        let opening = session.begin(&context.store);
        let mut play = Self {
            narrator: Narrator::new(&session.adventure.database),
            session,
            backdrop: view::backdrop(),
            status_line: StatusLine::default(),
            page: Page::default(),
            editor: Editor::new(),
            mood: Mood::new(),
            overlay: Overlay::None,
            waiting_cue: None,
        };
        play.present(&opening, &context.settings);
        play
    }

    fn is_classic(&self) -> bool {
        self.session.options.classic
    }

    fn submit(&mut self, line: &str, context: &mut Context) {
        let echo = text::drawable(line);
        self.page.mark_read();
        self.page.add_blank_line();
        self.page.add(format!("{PROMPT}{echo}"), Voice::Player);
        self.editor.learn(line);
        let outputs = self.session.hear(line, &context.store);
        self.present(&outputs, &context.settings);
    }

    fn present(&mut self, outputs: &[Output], settings: &Settings) {
        for paragraph in self.narrator.paragraphs(outputs, settings) {
            self.editor.learn(&paragraph.text);
            self.page.add(text::drawable(&paragraph.text), paragraph.voice);
        }
        self.waiting_cue = cue_to_play(self.waiting_cue, outputs);
        self.follow_status();
    }

    /// Brings the status line and the colours up to date with the game.
    fn follow_status(&mut self) {
        let status = self.session.status();
        let adventure = &self.session.adventure;
        let place = match self.session.atlas.here {
            Some(place) => adventure.room_title(place),
            None if status.light == Light::Dark => "Darkness".to_owned(),
            None => adventure.title().to_owned(),
        };
        self.status_line = StatusLine {
            place: text::wrap_within(&text::drawable(&place), PLACE_COLUMNS, 1).concat(),
            progress: format!(
                "Score {}/{}  Turn {}",
                status.score, status.full_score, status.turns
            ),
        };
        let script = adventure.script.as_ref();
        let declared = script.and_then(|script| script.palettes.get(&status.room).copied());
        self.mood.aim(status.light, declared);
    }

    /// Runs the page for a frame, and plays the sounds that are due.
    fn advance_page(&mut self, context: &mut Context) {
        let print = Print::of(&context.settings);
        self.page.resize(print.columns(), print.rows());
        let bell_rang = self.page.advance(Pace::OneFrame);
        if bell_rang {
            context.audio.play(Effect::Adventure(AdventureEffect::Bell));
        }
        if !self.page.is_busy()
            && let Some(cue) = self.waiting_cue.take()
        {
            self.play_cue(cue, &mut context.audio);
        }
    }

    fn play_cue(&self, cue: Cue, audio: &mut Audio) {
        match cue {
            Cue::Treasure => audio.play(Effect::Adventure(AdventureEffect::Treasure)),
            Cue::Danger => audio.play(Effect::Adventure(AdventureEffect::Danger)),
            Cue::Death => audio.play(Effect::Adventure(AdventureEffect::Death)),
            Cue::Victory => audio.play(Effect::Adventure(AdventureEffect::Victory)),
            Cue::Tune(index) => {
                if let Some(script) = &self.session.adventure.script
                    && let Some(tune) = script.tune(index)
                {
                    audio.play_authored(tune, Occasion::Story);
                }
            }
        }
    }

    fn take_input(&mut self, context: &mut Context) -> Next {
        let is_back = context.input.nav() == Some(Nav::Back);
        match &mut self.overlay {
            Overlay::None => return self.take_page_input(context),
            Overlay::Map(map) => {
                if let Some(Nav::Go(direction)) = context.input.nav() {
                    map.pan(direction, &self.session, &self.backdrop);
                } else if context.input.any() {
                    self.overlay = Overlay::None;
                }
            }
            Overlay::Leaving(dialog) => {
                let chosen = dialog.update(context);
                if chosen == Some(LEAVE_ROW) {
                    return Next::Pop;
                }
                if chosen.is_some() || is_back {
                    self.overlay = Overlay::None;
                }
            }
        }
        Next::Stay
    }

    /// The keys for reading work at any time. The rest wait until the page has been read.
    fn take_page_input(&mut self, context: &mut Context) -> Next {
        let is_pressed = context.input.any();
        if is_pressed {
            self.page.advance(Pace::Hurry);
        }
        match context.input.stroke().and_then(|stroke| stroke.key) {
            Some(Key::PageUp) => self.page.page_up(),
            Some(Key::PageDown) if self.page.is_scrolled_back() => self.page.page_down(),
            Some(Key::F3) => {
                let large_print = !context.settings.large_print;
                context.change_settings(|settings| settings.large_print = large_print);
            }
            _ if is_pressed && self.page.wants_more() => self.turn_page(context),
            _ if !self.session.is_finished() => self.take_command_input(context),
            _ if is_pressed => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    /// Answers `[MORE]`. A letter is also the start of the next command, typed ahead.
    fn turn_page(&mut self, context: &Context) {
        self.page.mark_read();
        if let Some(stroke) = context.input.stroke()
            && stroke.text.is_some_and(|character| character != ' ')
        {
            self.editor.edit(stroke);
        }
    }

    fn take_command_input(&mut self, context: &mut Context) {
        if context.input.nav() == Some(Nav::Back) {
            return self.go_back();
        }
        let Some(stroke) = context.input.stroke() else { return };
        match stroke.key {
            Some(Key::F1) if !self.is_classic() => self.submit("hint", context),
            Some(Key::F2) => {
                self.overlay = Overlay::Map(MapView::new(&self.session, &self.backdrop))
            }
            _ => {
                self.page.scroll_to_end();
                if let Some(line) = self.editor.edit(stroke)
                    && !line.trim().is_empty()
                {
                    self.submit(&line, context);
                }
            }
        }
    }

    /// Clears the input line, or if it is empty offers to leave.
    fn go_back(&mut self) {
        if !self.editor.line.is_empty() {
            return self.editor.clear();
        }
        let title = if self.is_classic() { "This game is not saved" } else { "Your place is kept" };
        self.overlay = Overlay::Leaving(Dialog::new(title, LEAVING_ROWS));
    }

    fn draw_page(&self, canvas: &mut Canvas, settings: &Settings) {
        let editor = if self.session.is_finished() { None } else { Some(&self.editor) };
        Print::of(settings).draw_page(canvas, &self.page, editor);
    }
}

impl Screen for Play {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let next = self.take_input(context);
        self.advance_page(context);
        self.mood.glide(context.settings.fades);
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        self.status_line.draw(canvas);
        match &self.overlay {
            Overlay::None => {
                self.draw_page(canvas, &context.settings);
                panel::key_bar(canvas, if self.is_classic() { CLASSIC_KEYS } else { KEYS });
            }
            Overlay::Map(map) => map.draw(canvas),
            Overlay::Leaving(dialog) => {
                self.draw_page(canvas, &context.settings);
                dialog.draw(canvas);
                panel::key_bar(canvas, &[("Enter", "Choose"), ("Esc", "Play on")]);
            }
        }
    }

    fn is_still(&self) -> bool {
        !self.page.is_busy()
    }

    fn theme(&self) -> Theme {
        Theme::Adventure
    }

    fn report(&self) -> Report {
        let status = self.session.status();
        let screen = if matches!(self.overlay, Overlay::Map(_)) { "map" } else { "play" };
        let lines: Vec<&str> = self.page.visible().map(|line| line.text.as_str()).collect();
        Report::new("adventure", screen)
            .with("place", self.status_line.place.as_str())
            .with("score", status.score)
            .with("turns", status.turns)
            .with("text", lines)
            .with("input", String::from_iter(&self.editor.line))
            .with("more", self.page.wants_more())
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        if context.colours.are_original(context.settings.palette) {
            self.mood.recolour(palette);
        } else {
            self.mood.dim(palette);
        }
    }

    /// The opening text must be on the page before the first frame is drawn.
    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        self.advance_page(context);
    }
}
