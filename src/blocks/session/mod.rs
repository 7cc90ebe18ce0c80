//! All that lies round a contest which a person plays, in either game: the count-in, the applause,
//! the chase after the record, the pause and the results.
//!
//! None of it reaches the rules, so a replay is the same with it or without.

mod applause;
mod chase;
mod count_in;
mod deafness;
mod pause;
mod prompt;
mod record_card;
mod results;

use std::marker::PhantomData;

use retrace_hal::clock::Frames;
use retrace_hal::vga::{Canvas, Palette, Rect};

use super::draw::{Stage, View};
use super::keeping::{self, FIRST_PLAYER, Keeper, Placing};
use super::live::LiveContest;
use super::parts::GameParts;
use super::recording::Recording;
use super::report::describe;
use super::rules::{Buttons, Events, Game};
use super::setup::Setup;
use super::sounds::sound_events;
use crate::audio::{BlockEffect, Effect, SoundSet, Tempo};
use crate::settings::{Seed, Settings};
use crate::ui::{Context, Report};
pub use applause::Applause;
use applause::Cheer;
use chase::{Chase, Standing};
pub use count_in::{CountIn, draw_beat};
pub use deafness::Deafness;
pub use pause::{Pause, PauseRow};
pub use prompt::Prompt;
use record_card::Aim;
pub use record_card::HEIGHT as CARD_HEIGHT;
use results::Results;
pub use results::{Parting, draw_results_bar};

/// By this many pieces the keys are learnt, and their card gives way to the record.
const PIECES_TO_LEARN: u32 = 8;
/// The music hurries once a stack is within this many rows of the top.
const ROWS_OF_DANGER: i8 = 9;
/// What each of those rows adds to the tempo. Both figures are a matter of taste.
const PERCENT_PER_ROW: u16 = 8;

/// Builds a game's parts for a setup and a seed.
pub type PartsMaker = fn(Setup, Seed, &Settings) -> GameParts;

/// `B` is the game whose tables the contest may enter, and `C` is what its prompts ask of it.
pub struct Session<B, C: 'static> {
    pub live: LiveContest,
    pub stage: Box<dyn Stage>,
    /// Where the finished game has entered a table.
    pub placing: Option<Placing>,
    /// The player has come straight from another game, and needs no card of keys.
    pub knows_keys: bool,
    /// The game stands still while there is one.
    pub prompt: Option<Prompt<C>>,
    sounds: SoundSet,
    count_in: Option<CountIn>,
    applause: Applause,
    aim: Aim,
    results: Results,
    draft: keeping::Draft,
    /// The contest is in the lifetime figures, and must not be counted again.
    is_kept: bool,
    keeper: PhantomData<B>,
}

impl<B: Keeper, C: Copy> Session<B, C> {
    /// Goes on from a frame of `recording`.
    pub fn new(parts: PartsMaker, recording: &Recording, frame: Frames, context: &Context) -> Self {
        let parts_of = |of: &Recording| parts(of.setup, of.seed, &context.settings);
        let own = parts_of(recording);
        let live = LiveContest::new(own.contest, recording, frame);
        let aim = if recording.assisted || B::table_for(recording.setup).is_none() {
            Aim::Nothing
        } else if let Some(record) = keeping::record::<B>(recording, &context.store)
            && record.entry.outcome.lines > 0
        {
            let mut chase = Chase::new(record, live.game(), |replay| parts_of(replay).contest);
            // A saved game may have passed the record already, and has had its applause.
            chase.follow(live.game());
            Aim::Record(chase)
        } else {
            Aim::FirstRecord
        };
        Self {
            live,
            stage: own.stage,
            placing: None,
            knows_keys: false,
            prompt: None,
            sounds: own.sounds,
            count_in: None,
            applause: Applause::default(),
            aim,
            results: Results::default(),
            draft: keeping::Draft::default(),
            is_kept: false,
            keeper: PhantomData,
        }
    }

    pub fn setup(&self) -> Setup {
        self.live.recording.setup
    }

    pub fn is_over(&self) -> bool {
        self.live.contest.is_over()
    }

    pub fn is_paused(&self) -> bool {
        self.prompt.is_some()
    }

    /// Stops play and its sounds for `prompt`, or puts that in the place of another.
    pub fn hold_up(&mut self, prompt: Prompt<C>, context: &mut Context) {
        if !self.is_paused() {
            context.audio.stop_effect();
            context.audio.hold_music();
        }
        self.prompt = Some(prompt);
    }

    pub fn resume(&mut self, context: &Context) {
        self.prompt = None;
        self.count_in(CountIn::BRISK, context);
    }

    /// Has play wait for `count_in`, unless a script is counting the frames.
    pub fn count_in(&mut self, count_in: CountIn, context: &Context) {
        if context.counts_in {
            self.count_in = Some(count_in);
        }
    }

    fn is_counting_in(&self) -> bool {
        self.count_in.is_some()
    }

    /// Runs a frame of the count-in. Returns whether there was one, so that play must wait.
    pub fn count(&mut self, context: &mut Context) -> bool {
        let Some(count_in) = self.count_in else { return false };
        self.count_in = count_in.step(self.sounds, &mut context.audio);
        true
    }

    /// Runs a frame of play, with each player's buttons.
    pub fn play(&mut self, buttons: [Buttons; 2], context: &mut Context) {
        let events = self.live.advance(buttons);
        sound_events(events, self.sounds, &mut context.audio);
        let [left, right] = events;
        // Nobody wants fireworks for the computer that is beating them.
        let right = if self.setup().opponent.is_some() { Events::default() } else { right };
        self.applause.watch([left, right], &self.live.contest);

        let game = self.live.game();
        let mut is_record = false;
        if let Aim::Record(chase) = &mut self.aim {
            is_record = chase.follow(game);
        }
        if self.live.has_just_ended() {
            self.placing = keeping::submit::<B>(&self.live.recording, game, context);
            is_record = self.has_set_record();
            if is_record && matches!(self.aim, Aim::FirstRecord) {
                self.aim = Aim::JustSet;
            }
        }
        if is_record {
            self.applause.cheer(Cheer::Record, FIRST_PLAYER);
            context.audio.play(Effect::Blocks(self.sounds, BlockEffect::Record));
        }
    }

    /// To be first in an empty table is a record only for someone who has made a line.
    fn has_set_record(&self) -> bool {
        self.placing.is_some_and(|placing| placing.place == 0) && self.live.game().lines > 0
    }

    /// Runs a frame of the results. `moves_pieces` is whether the frame's key is one for play.
    pub fn after_the_end(&mut self, moves_pieces: bool, context: &mut Context) -> Option<Parting> {
        self.play([Buttons::NONE; 2], context);
        let input = &context.input;
        // A script is never waited for, since that would shift its frames.
        let is_still_playing = context.counts_in && (moves_pieces || input.button().is_some());
        self.results.update(input, is_still_playing)
    }

    /// The music waits whenever play does.
    pub fn tempo(&self) -> Tempo {
        let games = self.live.contest.games();
        if self.is_paused() || self.is_counting_in() || games[0].is_over() {
            return Tempo::HELD;
        }
        tempo_for(games)
    }

    /// Draws the game, or its results.
    pub fn draw_stage(&self, canvas: &mut Canvas, show_next: bool) {
        let contest = &self.live.contest;
        if self.is_over() {
            self.stage.draw_results(canvas, contest);
        } else {
            self.stage.draw(canvas, View { contest, hidden: self.is_paused(), show_next });
        }
    }

    /// Draws what lies over the stage and its cards: the prompt, or the applause and the count-in.
    pub fn draw_foreground(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(prompt) = &self.prompt {
            return prompt.draw(canvas, context);
        }
        let places = self.stage.places();
        self.applause.draw(canvas, places, context.settings.calm);
        if let Some(count_in) = self.count_in {
            for &well in places.wells {
                draw_beat(canvas, well, count_in.beat());
            }
        }
    }

    pub fn are_keys_learnt(&self) -> bool {
        self.knows_keys || self.live.game().pieces >= PIECES_TO_LEARN
    }

    /// Draws the record and the pace on a panel that is [`CARD_HEIGHT`] high.
    pub fn draw_record(&self, canvas: &mut Canvas, card: Rect) {
        record_card::draw(canvas, card, &self.aim);
    }

    pub fn tint(&self, palette: &mut Palette, context: &Context) {
        self.setup().look.tint(palette, self.live.game().level());
        self.applause.tint(palette, &self.live.contest, context);
    }

    /// Whether nothing moves: in a pause, or once the ending and its applause are over.
    pub fn is_still(&self) -> bool {
        let has_settled = self.live.has_settled() && self.applause.occasion().is_none();
        self.is_paused() || has_settled
    }

    /// A count-in reports the game as still paused.
    pub fn report(&self) -> Report {
        let contest = &self.live.contest;
        let is_held_up = self.is_paused() || self.is_counting_in();
        let mut report = describe(Report::new(B::PROGRAM, "play"), contest, is_held_up);
        if let Some(count_in) = self.count_in
            && !self.is_paused()
        {
            report = report.with("count_in", count_in.beat());
        }
        if let Some(occasion) = self.applause.occasion() {
            report = report.with("applause", occasion);
        }
        if let Aim::Record(Chase { standing: Standing::Leading(lead), .. }) = self.aim {
            report = report.with("lead", lead);
        }
        if let Some(Prompt::Pause(pause)) = &self.prompt {
            report = report.with("option", pause.option());
        }
        report
    }

    /// Keeps the replay and the figures of a contest that goes no further.
    pub fn keep(&mut self, context: &mut Context) {
        if self.is_kept {
            return;
        }
        self.is_kept = true;
        let LiveContest { recording, contest, .. } = &self.live;
        keeping::keep_replay_over(&self.draft, recording, contest, FIRST_PLAYER, context);
    }

    /// Keeps all of a finished contest. Of another it keeps the replay as far as it has come, so
    /// that the game can be taken up from it.
    pub fn safeguard(&mut self, context: &mut Context) {
        if self.is_over() {
            self.keep(context);
        } else {
            self.draft.keep(&self.live.recording, &self.live.contest, context);
        }
    }
}

/// The music's tempo in play. In a match the higher stack sets it.
pub fn tempo_for(games: &[Game]) -> Tempo {
    let highest = games.iter().map(|game| game.well.height()).max().unwrap_or(0);
    let calm_height = games[0].well.rows() - ROWS_OF_DANGER;
    let rows_above_calm = (highest - calm_height).max(0) as u16;
    Tempo(Tempo::AS_WRITTEN.0 + PERCENT_PER_ROW * rows_above_calm)
}
