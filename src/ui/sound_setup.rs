//! The sound set-up page: the card, the balance of music and effects, and a test of each.

use retrace_hal::Pc;
use retrace_hal::speaker::Volume;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::menu::{Act, Menu, step_volume};
use super::text::{BOLD, SMALL};
use super::{Audibility, Blip, Context, Next, Report, Screen, card_art, panel, scenery};
use crate::audio::{BlockEffect, Effect, Music, SoundSet};
use crate::settings::ramps::BACKDROP;
use crate::settings::{Choice, SoundDevice, Theme, step_round};

const AREA: Rect = Rect::new(20, 10, 280, 168);
const CARD: Rect = Rect::new(AREA.x + 10, AREA.y + 21, 104, 46);
const CARD_TEXT: Point = Point::new(CARD.right() + 10, CARD.y + 2);
const CARD_LINE_HEIGHT: i32 = 11;
const ROWS_TOP: i32 = 74;
const ROW_HEIGHT: i32 = 11;
const NOTE_PLACE: Point = Point::new(AREA.centre().x, AREA.bottom() - 14);
const TEST_EFFECT: Effect = Effect::Blocks(SoundSet::Tetris, BlockEffect::FourLines);

const KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Enter", "Do"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("B0", "Do"), ("Back", "Leave")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Device,
    MainVolume,
    MusicVolume,
    EffectsVolume,
    TestMusic,
    TestEffect,
    Done,
}

/// Each row's item and label, and the note that is shown while the arrow is on it.
const ROWS: [(Item, &str, &str); 7] = [
    (Item::Device, "Sound card", "No IRQ, no DMA channel and no jumpers to set."),
    (Item::MainVolume, "Volume", "Everything, on every card."),
    (Item::MusicVolume, "Music", "Its share of the volume. At 0 there is none."),
    (Item::EffectsVolume, "Effects", "Their share of the volume."),
    (Item::TestMusic, "Test music", "Left and Right choose a piece. Enter plays or stops it."),
    (Item::TestEffect, "Test effect", "Four lines at once."),
    (Item::Done, "Done", "Changes are remembered as you make them."),
];

pub struct SoundSetup {
    backdrop: Canvas,
    menu: Menu,
    /// The place in [`Music::ALL`] of the piece to test.
    piece: usize,
    is_playing: bool,
}

impl Default for SoundSetup {
    fn default() -> Self {
        Self::new()
    }
}

impl SoundSetup {
    pub fn new() -> Self {
        let mut backdrop = Canvas::default();
        scenery::plates(&mut backdrop, Rect::SCREEN, BACKDROP);
        Self {
            backdrop,
            menu: Menu::within(AREA, ROWS_TOP, ROW_HEIGHT),
            piece: 0,
            is_playing: false,
        }
    }

    fn play_piece(&mut self, context: &mut Context) {
        context.audio.audition(Music::ALL[self.piece]);
        self.is_playing = true;
    }

    fn act(&mut self, act: Act, item: Item, context: &mut Context) {
        let steps = act.steps();
        match (item, act) {
            (Item::Device, _) => {
                let device = context.sound.device.step(steps);
                context.change_sound(|sound| sound.device = device);
                context.audio.play(TEST_EFFECT);
            }
            (Item::MainVolume, _) => {
                let volume = step_volume(context.settings.volume, act);
                context.change_settings(|settings| settings.volume = volume);
                context.blip(Blip::Change);
            }
            (Item::MusicVolume, _) => {
                let volume = step_volume(context.sound.music, act);
                context.change_sound(|sound| sound.music = volume);
                if !self.is_playing {
                    self.play_piece(context);
                }
            }
            (Item::EffectsVolume, _) => {
                let volume = step_volume(context.sound.effects, act);
                context.change_sound(|sound| sound.effects = volume);
                context.blip(Blip::Accept);
            }
            (Item::TestMusic, Act::Execute) if self.is_playing => {
                context.audio.stop_music();
                self.is_playing = false;
            }
            (Item::TestMusic, Act::Execute) => self.play_piece(context),
            (Item::TestMusic, _) => {
                self.piece = step_round(self.piece, steps, Music::ALL.len());
                self.play_piece(context);
            }
            (Item::TestEffect, _) => context.audio.play(TEST_EFFECT),
            (Item::Done, _) => {}
        }
    }

    /// What stands on the right of an item's row.
    fn value(&self, item: Item, context: &Context) -> String {
        let percent = |volume: Volume| format!("{}%", volume.percent());
        match item {
            Item::Device => context.sound.device.label().into(),
            Item::MainVolume => percent(context.settings.volume),
            Item::MusicVolume => percent(context.sound.music),
            Item::EffectsVolume => percent(context.sound.effects),
            Item::TestMusic => Music::ALL[self.piece].score().title.clone(),
            Item::TestEffect | Item::Done => String::new(),
        }
    }
}

/// Three lines about the real card.
fn description(device: SoundDevice) -> [&'static str; 3] {
    match device {
        SoundDevice::Speaker => [
            "In every PC since 1981.",
            "One square wave, which takes",
            "the melody and the effects.",
        ],
        SoundDevice::AdLib => {
            ["Port 388h. From 1987.", "Six FM voices and five drums,", "with FM effects."]
        }
        SoundDevice::Blaster => {
            ["Port 220h, IRQ 7, DMA 1.", "The AdLib's music, and", "8-bit sampled effects."]
        }
        SoundDevice::UltraSound => {
            ["Port 240h. From 1992.", "Fourteen sampled voices,", "in stereo."]
        }
    }
}

impl Screen for SoundSetup {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let Some(act) = self.menu.update(ROWS.len(), context) else { return Next::Stay };
        let (item, _, _) = ROWS[self.menu.row];
        if act == Act::Back || (act == Act::Execute && item == Item::Done) {
            return Next::Pop;
        }
        self.act(act, item, context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        panel::titled(canvas, AREA, "Sound set-up");
        card_art::draw(canvas, CARD, context.sound.device);
        BOLD.accent().left(canvas, CARD_TEXT, context.sound.device.label());
        for (line, text) in (1..).zip(description(context.sound.device)) {
            SMALL.left(canvas, CARD_TEXT.offset(0, line * CARD_LINE_HEIGHT), text);
        }
        for (row, (item, label, _)) in ROWS.into_iter().enumerate() {
            self.menu.draw_row(canvas, row, label, self.value(item, context));
        }
        let (_, _, note) = ROWS[self.menu.row];
        SMALL.centred(canvas, NOTE_PLACE, note);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Launcher
    }

    /// The page is heard even when it is opened from a game whose sound is off.
    fn audibility(&self) -> Audibility {
        Audibility::Heard
    }

    fn report(&self) -> Report {
        let (_, label, _) = ROWS[self.menu.row];
        Report::new("sound", "sound").with("option", label)
    }
}
