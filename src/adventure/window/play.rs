//! The screen on which an adventure is played.

use retrace_hal::Pc;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Font, Palette, Point, Rect, WIDTH};

use super::editor::Editor;
use super::map::MapView;
use super::mood::Mood;
use super::page::{Page, Voice};
use crate::adventure::database::Family;
use crate::adventure::engine::{Cue, Light};
use crate::adventure::{Output, Session, typeset};
use crate::audio::{AdventureEffect, Audio, Effect, Occasion};
use crate::settings::ramps::{ACCENT, BACKDROP, PANEL, PULSING, TEXT};
use crate::settings::{Settings, Theme};
use crate::ui::menu::Dialog;
use crate::ui::text::{self, LARGE_FONT, SMALL, SMALL_FONT};
use crate::ui::{Context, Nav, Next, Report, Screen, noise, panel};

const STATUS_BAR: Rect = Rect::new(0, 0, WIDTH, 12);
const TEXT_AREA: Rect = Rect::new(5, 15, 310, 172);
const TITLE_COLUMNS: usize = 36;
const LEAVE: usize = 0;

enum Overlay {
    None,
    Map(MapView),
    Leaving(Dialog),
}

pub struct Play {
    session: Session,
    backdrop: Canvas,
    page: Page,
    editor: Editor,
    mood: Mood,
    overlay: Overlay,
    is_all_capitals: bool,
    /// The two ends of the status line.
    status: [String; 2],
    /// Waits for the text before it to be shown.
    sound: Option<Cue>,
}

fn font(settings: &Settings) -> (&'static Font, i32) {
    if settings.large_print { (&LARGE_FONT, 12) } else { (&SMALL_FONT, 9) }
}

impl Play {
    pub fn new(mut session: Session, context: &mut Context) -> Self {
        let mut backdrop = Canvas::default();
        backdrop.paint(Rect::SCREEN, |at, _| {
            let from_middle =
                ((at.x - 160) as f32 / 160.0).powi(4) + ((at.y - 100) as f32 / 100.0).powi(4);
            BACKDROP.dithered(0.5 - 0.17 * from_middle - noise(at.x / 3, at.y) as f32 / 5000.0, at)
        });
        backdrop.paint(STATUS_BAR, |at, _| PANEL.dithered(0.42 - 0.02 * at.y as f32, at));
        panel::bevel(&mut backdrop, STATUS_BAR, PANEL.shade(10), PANEL.shade(0));
        let opening = session.begin(&context.store);
        let mut play = Self {
            is_all_capitals: typeset::is_all_capitals(&session.adventure.database),
            session,
            backdrop,
            page: Page::default(),
            editor: Editor::new(),
            mood: Mood::new(),
            overlay: Overlay::None,
            status: Default::default(),
            sound: None,
        };
        play.present(opening, &context.settings);
        play
    }

    fn submit(&mut self, line: &str, context: &mut Context) {
        self.page.mark_read();
        self.page.add(String::new(), Voice::Game);
        self.page.add(format!("> {}", text::spelt_for(&SMALL_FONT, line)), Voice::Player);
        self.editor.learn(line);
        let outputs = self.session.hear(line, &context.store);
        self.present(outputs, &context.settings);
    }

    fn present(&mut self, outputs: Vec<Output>, settings: &Settings) {
        let recase = self.is_all_capitals && settings.sentence_case;
        let cased =
            |text: &str| if recase { typeset::sentence_case(text) } else { text.to_owned() };
        let animates = self.session.adventure.database.family == Family::FunAdv;
        let mut follows_passage = false;
        for output in outputs {
            let paragraphs = match &output {
                Output::Typeset(text) => typeset::paragraphs(&cased(text)),
                Output::Item(text) => vec![format!("  {}", cased(text))],
                Output::Flowing(text) | Output::Trace(text) => {
                    text.split('\n').map(str::to_owned).collect()
                }
                // A tune of the game's own outranks the usual sounds.
                Output::Cue(cue) => {
                    self.sound =
                        self.sound.filter(|earlier| matches!(earlier, Cue::Tune(_))).or(Some(*cue));
                    continue;
                }
            };
            let is_long = paragraphs.iter().map(String::len).sum::<usize>() > 62;
            if std::mem::replace(&mut follows_passage, is_long)
                && !matches!(output, Output::Item(_))
            {
                self.page.add(String::new(), Voice::Game);
            }
            let is_animated =
                animates && matches!(output, Output::Typeset(_)) && is_animation(&paragraphs);
            for paragraph in paragraphs {
                self.editor.learn(&paragraph);
                let voice = if is_animated && (paragraph.len() < 62 || paragraph.contains('^')) {
                    Voice::Animation
                } else {
                    Voice::Game
                };
                self.page.add(text::spelt_for(&SMALL_FONT, &paragraph), voice);
            }
        }
        self.follow_status();
    }

    fn follow_status(&mut self) {
        let (status, adventure) = (self.session.status(), &self.session.adventure);
        let place = match self.session.atlas.here {
            Some(place) => adventure.room_title(place),
            None if status.light == Light::Dark => "Darkness".to_owned(),
            None => adventure.title().to_owned(),
        };
        let place = text::wrap_within(&text::drawable(&place), TITLE_COLUMNS, 1).concat();
        self.status =
            [place, format!("Score {}/{}  Turn {}", status.score, status.full_score, status.turns)];
        self.mood.aim(
            status.light,
            adventure.script.as_ref().and_then(|script| script.palettes.get(&status.room).copied()),
        );
    }

    fn sound_cue(&mut self, audio: &mut Audio) {
        let Some(cue) = self.sound.take() else { return };
        match cue {
            Cue::Treasure => audio.play(Effect::Adventure(AdventureEffect::Treasure)),
            Cue::Danger => audio.play(Effect::Adventure(AdventureEffect::Danger)),
            Cue::Death => audio.play(Effect::Adventure(AdventureEffect::Death)),
            Cue::Victory => audio.play(Effect::Adventure(AdventureEffect::Victory)),
            Cue::Tune(index) => {
                if let Some(script) = &self.session.adventure.script
                    && let Some(tune) = script.tunes.get(index)
                {
                    audio.play_authored(tune, Occasion::Story);
                }
            }
        }
    }

    fn take_input(&mut self, context: &mut Context) -> Next {
        let (stroke, is_back) = (context.input.stroke(), context.input.nav() == Some(Nav::Back));
        let has_comforts = !self.session.options.classic;
        match stroke.and_then(|stroke| stroke.key) {
            Some(Key::PageUp) => self.page.scroll_pages(1),
            Some(Key::PageDown) if self.page.scroll > 0 => self.page.scroll_pages(-1),
            Some(Key::F3) => {
                let large_print = !context.settings.large_print;
                context.change_settings(|settings| settings.large_print = large_print);
            }
            _ if self.page.wants_more() && context.input.any() => {
                self.page.mark_read();
                // A letter is the start of the next command, typed ahead.
                stroke
                    .filter(|stroke| stroke.text.is_some_and(|text| text != ' '))
                    .and_then(|stroke| self.editor.edit(stroke));
            }
            _ if self.session.is_finished() => {
                return if context.input.any() { Next::Pop } else { Next::Stay };
            }
            _ if is_back && !self.editor.line.is_empty() => self.editor.clear(),
            _ if is_back => {
                self.overlay = Overlay::Leaving(Dialog::new(
                    if has_comforts { "Your place is kept" } else { "This game is not saved" },
                    &["Leave", "Play on"],
                ))
            }
            Some(Key::F1) if has_comforts => self.submit("hint", context),
            Some(Key::F2) => {
                self.overlay = Overlay::Map(MapView::new(&self.session, &self.backdrop))
            }
            _ => {
                self.page.scroll *= usize::from(stroke.is_none());
                if let Some(line) = stroke
                    .and_then(|stroke| self.editor.edit(stroke))
                    .filter(|line| !line.trim().is_empty())
                {
                    self.submit(&line, context);
                }
            }
        }
        Next::Stay
    }

    fn draw_page(&self, canvas: &mut Canvas, settings: &Settings) {
        let (font, pitch) = font(settings);
        let mut at = TEXT_AREA.origin();
        for line in self.page.visible() {
            canvas.text(
                at,
                font,
                if line.voice == Voice::Player { ACCENT.shade(11) } else { TEXT.shade(14) },
                &line.text,
            );
            at.y += pitch;
        }
        let columns = (TEXT_AREA.width / font.width()) as usize;
        let (prompt, characters, cursor) = match self.page.typing() {
            _ if self.page.scroll > 0 => return canvas.text(at, font, PULSING, "[PgDn returns]"),
            _ if self.page.wants_more() => return canvas.text(at, font, PULSING, "[MORE]"),
            Some((typed, head)) => ("", typed, head),
            None if self.session.is_finished() => {
                return canvas.text(at, font, PULSING, "[Press a key]");
            }
            None => {
                let start = self.editor.cursor.saturating_sub(columns - 3);
                ("> ", &self.editor.line[start..], self.editor.cursor - start)
            }
        };
        let ink = if prompt.is_empty() { TEXT.shade(14) } else { ACCENT.shade(13) };
        let column = |index: usize| at.offset((prompt.len() + index) as i32 * font.width(), 0);
        canvas.text(at, font, ink, prompt);
        characters.iter().take(columns - prompt.len()).enumerate().for_each(
            |(index, &character)| {
                canvas.text(column(index), font, ink, text::nearest_in(font, character))
            },
        );
        canvas
            .fill(Rect::new(column(cursor).x, at.y + font.height() - 1, font.width(), 2), PULSING);
    }
}

/// FunAdv's animations are texts with its terminal codes, or with lines of a word or less.
fn is_animation(paragraphs: &[String]) -> bool {
    let is_beat = |line: &&String| !line.is_empty() && line.split_whitespace().count() <= 1;
    paragraphs.iter().any(|line| line.contains("^/"))
        || (paragraphs.len() > 2 && paragraphs.iter().filter(is_beat).count() >= 2)
}

impl Screen for Play {
    fn update(&mut self, pc: &mut Pc, context: &mut Context) -> Next {
        let (input, mut next) = (&context.input, Next::Stay);
        let (nav, hurry) = (input.nav(), input.any());
        match &mut self.overlay {
            Overlay::None => {
                if hurry {
                    self.page.advance(true);
                }
                next = self.take_input(context);
            }
            Overlay::Map(map) => match nav {
                Some(Nav::Go(direction)) => map.pan(direction, &self.session, &self.backdrop),
                _ if input.any() => self.overlay = Overlay::None,
                _ => {}
            },
            Overlay::Leaving(dialog) => match dialog.update(context) {
                Some(LEAVE) => next = Next::Pop,
                None if nav != Some(Nav::Back) => {}
                _ => self.overlay = Overlay::None,
            },
        }
        self.enter(pc, context);
        self.mood.glide(context.settings.fades);
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        SMALL.bright().left(canvas, Point::new(TEXT_AREA.x, 2), &self.status[0]);
        SMALL.accent().right(canvas, Point::new(TEXT_AREA.right(), 2), &self.status[1]);
        let keys = [
            ("F1", "Hint"),
            ("F2", "Map"),
            ("F3", "Size"),
            ("Tab", "Word"),
            ("PgUp", "Back"),
            ("Esc", "Leave"),
        ];
        if let Overlay::Map(map) = &self.overlay {
            return map.draw(canvas);
        }
        self.draw_page(canvas, &context.settings);
        if let Overlay::Leaving(dialog) = &self.overlay {
            dialog.draw(canvas);
            return panel::key_bar(canvas, &[("Enter", "Choose"), ("Esc", "Play on")]);
        }
        panel::key_bar(canvas, &keys[usize::from(self.session.options.classic)..]);
    }

    fn is_still(&self) -> bool {
        !self.page.is_busy()
    }

    fn theme(&self) -> Theme {
        Theme::Adventure
    }

    fn report(&self) -> Report {
        let status = self.session.status();
        Report::new(
            "adventure",
            if matches!(self.overlay, Overlay::Map(_)) { "map" } else { "play" },
        )
        .with("place", self.status[0].as_str())
        .with("score", status.score)
        .with("turns", status.turns)
        .with("text", self.page.visible().map(|line| line.text.as_str()).collect::<Vec<_>>())
        .with("input", self.editor.line.iter().collect::<String>())
        .with("more", self.page.wants_more())
    }

    fn tint(&self, palette: &mut Palette, context: &Context) {
        self.mood.tint(palette, context.colours.are_original(context.settings.palette));
    }

    /// Brings the page up to date.
    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        let (font, pitch) = font(&context.settings);
        self.page.resize(
            (TEXT_AREA.width / font.width()) as usize,
            (TEXT_AREA.height / pitch - 1) as usize,
        );
        if self.page.advance(false) {
            context.audio.play(Effect::Adventure(AdventureEffect::Bell));
        }
        if !self.page.is_busy() {
            self.sound_cue(&mut context.audio);
        }
    }
}
