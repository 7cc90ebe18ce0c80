//! Decides what music is playing: its tempo, its fading, and what follows when it ends.

use std::sync::Arc;

use super::library::Music;
use super::names::Tempo;
use super::score::{Action, LINES, Line, Score};
use super::sequencer::{Moment, Sequencer};
use super::units::Decibels;

/// In decibels. The 48 dB to silence take about four seconds going out, and half of one coming
/// back.
const FADE_OUT_PER_FRAME: f32 = 0.17;
const FADE_IN_PER_FRAME: f32 = 1.4;

/// What follows the end of a score.
#[derive(Clone, Copy)]
pub enum Sequel {
    Silence,
    Itself,
    /// The piece at this place in the list, counted round its end, and then the ones after it.
    InTurn(&'static [Music], usize),
}

pub struct Conductor {
    /// It is kept after a stop, so that the same piece can go on from its place. A sequencer holds
    /// a score and the place in it.
    sequencer: Option<Sequencer>,
    is_stopped: bool,
    sequel: Sequel,
    pub tempo: Tempo,
    /// The player is away, so the music fades out and waits.
    pub is_left_alone: bool,
    /// The player has turned the music off, so it waits.
    pub is_muted: bool,
    fade: Decibels,
    /// Some note may be held, and must be released before the music stops or changes.
    holds_notes: bool,
    /// The next frame begins by releasing every note.
    is_interrupted: bool,
}

impl Conductor {
    pub fn new() -> Self {
        Self {
            sequencer: None,
            is_stopped: true,
            sequel: Sequel::Silence,
            tempo: Tempo::AS_WRITTEN,
            is_left_alone: false,
            is_muted: false,
            fade: Decibels(0.0),
            holds_notes: false,
            is_interrupted: false,
        }
    }

    /// Plays `score` from its start.
    pub fn start(&mut self, score: Arc<Score>, sequel: Sequel) {
        self.sequencer = Some(Sequencer::new(score));
        self.is_interrupted = true;
        self.go_on(sequel);
    }

    /// Plays `score` over and over: from where it is, if it was the last to be played.
    pub fn resume(&mut self, score: Arc<Score>) {
        if self.sequencer.as_ref().is_some_and(|last| Arc::ptr_eq(last.score(), &score)) {
            self.go_on(Sequel::Itself);
        } else {
            self.start(score, Sequel::Itself);
        }
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// Whether it is making any sound, or is about to.
    pub fn is_playing(&self) -> bool {
        let is_waiting =
            self.is_muted || self.tempo == Tempo::HELD || self.fade <= Decibels::INAUDIBLE;
        !self.is_stopped && !is_waiting
    }

    /// How far it has faded.
    pub fn fade(&self) -> Decibels {
        self.fade
    }

    /// Runs one frame, and gives `play` each action in order of time.
    pub fn advance(&mut self, mut play: impl FnMut(Moment, Action)) {
        if self.is_left_alone {
            self.fade = Decibels((self.fade.0 - FADE_OUT_PER_FRAME).max(Decibels::INAUDIBLE.0));
        } else if !self.is_stopped {
            // Stopped music stays faded. Otherwise the launcher's music would come back at full
            // strength after each demonstration game.
            self.fade = Decibels((self.fade.0 + FADE_IN_PER_FRAME).min(0.0));
        }

        let is_interrupted = std::mem::take(&mut self.is_interrupted);
        if self.holds_notes && (is_interrupted || !self.is_playing()) {
            for line in 0..LINES {
                play(Moment::START, Action::Release(Line(line)));
            }
        }
        self.holds_notes = self.is_playing();

        // What follows a score begins at the very moment of its end, so a loop keeps the beat.
        let mut from = Moment::START;
        while self.is_playing()
            && let Some(sequencer) = &mut self.sequencer
            && let Some(end) = sequencer.advance(from, self.tempo, &mut play)
        {
            let finished = Arc::clone(sequencer.score());
            self.begin_sequel(finished);
            from = end;
        }
    }

    fn go_on(&mut self, sequel: Sequel) {
        self.sequel = sequel;
        self.is_stopped = false;
        self.tempo = Tempo::AS_WRITTEN;
    }

    fn begin_sequel(&mut self, finished: Arc<Score>) {
        self.sequencer = match self.sequel {
            Sequel::Silence => {
                self.is_stopped = true;
                None
            }
            Sequel::Itself => Some(Sequencer::new(finished)),
            Sequel::InTurn(pieces, place) => {
                self.sequel = Sequel::InTurn(pieces, place + 1);
                Some(Sequencer::new(Arc::clone(pieces[place % pieces.len()].score())))
            }
        };
    }
}
