//! The screen on which an adventure is played: it passes the player's lines to the session, and the
//! answers to the page, the picture and the sound.

mod bars;
mod input;

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Palette};

use super::editor::Editor;
use super::illustration::Illustration;
use super::leaving::Leaving;
use super::lists::{Lists, Offers};
use super::map::MapView;
use super::mood::Mood;
use super::narrator::Narrator;
use super::page::{Pace, Page};
use super::preferences;
use super::print::{Print, Voice};
use super::sound::Soundtrack;
use super::view::{self, Layout, PROMPT, StatusLine};
use crate::adventure::{Output, Session};
use crate::audio::{AdventureEffect, Effect};
use crate::settings::{Settings, Theme};
use crate::ui::text;
use crate::ui::{Context, Next, Report, Screen, Wants};

enum Overlay {
    None,
    Map(MapView),
    Leaving(Leaving),
}

pub struct Play {
    pub(super) session: Session,
    narrator: Narrator,
    backdrop: Canvas,
    status_line: StatusLine,
    page: Page,
    editor: Editor,
    lists: Lists,
    illustration: Illustration,
    shows_pictures: bool,
    mood: Mood,
    soundtrack: Soundtrack,
    overlay: Overlay,
    /// Pasted text came in this frame, and so changed the screen with no key pressed.
    has_just_pasted: bool,
}

impl Play {
    pub fn new(mut session: Session, context: &mut Context) -> Self {
        let opening = session.begin(&context.store);
        let mut play = Self {
            narrator: Narrator::new(&session.adventure.database),
            backdrop: view::backdrop(),
            status_line: StatusLine::default(),
            page: Page::default(),
            editor: Editor::default(),
            lists: Lists::new(),
            illustration: Illustration::new(session.adventure.script.clone()),
            shows_pictures: preferences::shows_pictures(&context.store),
            mood: Mood::new(),
            soundtrack: Soundtrack::default(),
            overlay: Overlay::None,
            has_just_pasted: false,
            session,
        };
        play.editor.learn(&play.session.harmless_words());
        play.present(&opening, context);
        play
    }

    fn submit(&mut self, line: &str, context: &mut Context) {
        let echo = text::drawable(line);
        self.page.mark_read();
        self.page.add_blank_line();
        self.page.add(format!("{PROMPT}{echo}"), Voice::Player);
        self.editor.learn(line);
        let outputs = self.session.hear(line, &context.store);
        self.present(&outputs, context);
        self.follow_setting(context);
        self.refresh_lists(context);
    }

    fn present(&mut self, outputs: &[Output], context: &mut Context) {
        for paragraph in self.narrator.paragraphs(outputs, &context.settings) {
            context.narration.tell(&paragraph.text);
            self.editor.learn(&paragraph.text);
            self.page.add(text::drawable(&paragraph.text), paragraph.voice);
        }
        self.soundtrack.note_cues(outputs);
        self.status_line = StatusLine::of(&self.session);
        let status = self.session.status();
        let script = self.session.adventure.script.as_ref();
        let declared = script.and_then(|script| script.palettes.get(&status.room).copied());
        self.mood.aim(status.light, declared);
    }

    /// Brings the picture and the music up to date with the game.
    fn follow_setting(&mut self, context: &mut Context) {
        let setting = self.session.setting();
        self.soundtrack.follow_music(setting.music, &mut context.audio);
        let scene = if self.shows_pictures { setting.scene } else { None };
        // The lists stand where the picture does, and give way to each new one.
        if scene.is_some() && scene.as_ref() != self.illustration.wanted() {
            self.close_lists();
        }
        self.illustration.aim(scene);
    }

    fn refresh_lists(&mut self, context: &Context) {
        if self.lists.is_open {
            let has_scenes = self.illustration.has_scenes();
            self.lists.refresh(&Offers {
                session: &self.session,
                store: &context.store,
                has_scenes,
            });
        }
    }

    fn takes_typing(&self) -> bool {
        matches!(self.overlay, Overlay::None) && !self.session.is_finished()
    }

    fn close_lists(&mut self) {
        self.lists.start_again();
        self.lists.is_open = false;
    }

    fn layout(&self, settings: &Settings) -> Layout {
        let has_band = self.lists.is_open || self.illustration.wanted().is_some();
        Layout { print: Print::of(settings), has_band }
    }

    /// Runs the page for a frame, and plays the sounds that are due.
    fn advance_page(&mut self, context: &mut Context) {
        let layout = self.layout(&context.settings);
        self.page.resize(layout.print, layout.rows());
        let bell_rang = self.page.advance(Pace::OneFrame);
        if bell_rang {
            context.audio.play(Effect::Adventure(AdventureEffect::Bell));
        }
        if !self.page.is_busy() {
            self.soundtrack.play_cue(&self.session.adventure, &mut context.audio);
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, settings: &Settings) {
        if self.lists.is_open {
            self.lists.draw(canvas);
        } else {
            self.illustration.draw(canvas);
        }
        let editor = if self.session.is_finished() { None } else { Some(&self.editor) };
        self.layout(settings).draw_page(canvas, &self.page, editor, &self.session.phrasebook);
    }
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        self.take_pasted_text(pc, context);
        let next = self.take_input(context);
        self.advance_page(context);
        self.mood.glide(context.settings.fades);
        self.illustration.glide(context.settings.fades);
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        self.status_line.draw(canvas);
        match &self.overlay {
            Overlay::None => self.draw_page(canvas, &context.settings),
            Overlay::Map(map) => map.draw(canvas, &self.session),
            Overlay::Leaving(leaving) => {
                self.draw_page(canvas, &context.settings);
                leaving.draw(canvas, &self.session);
            }
        }
        self.key_bar(&context.input).draw(canvas);
    }

    fn is_still(&self) -> bool {
        !self.page.is_busy() && self.illustration.is_settled() && !self.has_just_pasted
    }

    fn take_hint_book(&mut self, book: &[u8], context: &Context) -> bool {
        self.session.use_book(book, &context.store)
    }

    fn theme(&self) -> Theme {
        Theme::Adventure
    }

    fn report(&self) -> Report {
        let status = self.session.status();
        let screen = if matches!(self.overlay, Overlay::Map(_)) { "map" } else { "play" };
        let lines: Vec<&str> = self.page.visible().map(|line| line.text.as_str()).collect();
        let report = Report::new("adventure", screen)
            .with("place", self.status_line.place.as_str())
            .with("score", status.score)
            .with("turns", status.turns)
            .with("text", lines)
            .with("input", String::from_iter(&self.editor.line))
            .with("more", self.page.wants_more())
            .with("picture", self.illustration.wanted().map(|scene| &*scene.name));
        match &self.overlay {
            Overlay::Map(map) => map.report(report, &self.session),
            Overlay::None if self.lists.is_open => self.lists.report(report),
            _ => report,
        }
    }

    fn wants(&self) -> Wants {
        if self.takes_typing() { Wants::Line("Your command") } else { Wants::Choice }
    }

    fn set_line(&mut self, text: &str) {
        self.close_lists();
        self.editor.clear();
        self.editor.paste(text);
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        if context.colours.are_original(context.settings.palette) {
            self.mood.recolour(palette);
        } else {
            self.mood.dim(palette);
        }
    }

    fn cycle_colours(&self, palette: &mut Palette, time: Frames) {
        self.illustration.colour(palette, time);
    }

    /// The opening text and picture must be there for the first frame, which the shell fades in.
    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        self.follow_setting(context);
        self.illustration.glide(false);
        self.advance_page(context);
    }
}
