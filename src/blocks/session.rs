//! A contest being played: its buttons recorded, its events sounded and its result kept.

use retrace_hal::Pc;
use retrace_hal::clock::Frames;
use retrace_saves::write_file;

use super::rules::{Contest, Game, Input};
use super::{Jingles, Playback, Recording, StoredRecording};
use crate::settings::Folder;
use crate::ui::Context;
use crate::ui::scores::{self, Board, Outcome};

/// The last frantic presses must not dismiss the end of the game.
const DEAF_FRAMES: u32 = 35;
const RECENT_PREFIX: &str = "RECENT-";
const RECENT_KEPT: usize = 8;

pub struct Session {
    pub contest: Contest,
    pub recording: Recording,
    /// Frames since the contest ended.
    pub over_frames: u32,
    jingles: Jingles,
}

impl Session {
    /// `contest` is what the recording's setup and seed begin with. Play goes on from frame
    /// `from` of the recording, and the rest of that is dropped.
    pub fn new(contest: Contest, source: &Recording, from: Frames, jingles: Jingles) -> Self {
        let (mut playback, mut recording) =
            (Playback::new(contest), Recording::new(source.setup, source.seed));
        recording.assisted = source.assisted;
        while playback.frame < from
            && let Some((inputs, _)) = playback.step(source)
        {
            recording.push(inputs);
        }
        Self { contest: playback.contest, recording, over_frames: 0, jingles }
    }

    /// The first player's game.
    pub fn game(&self) -> &Game {
        &self.contest.games()[0]
    }

    /// Runs a frame, and returns whether the contest has just ended.
    pub fn advance(&mut self, inputs: [Input; 2], pc: &mut Pc) -> bool {
        let was_over = self.contest.is_over();
        if was_over {
            self.over_frames = self.over_frames.saturating_add(1);
        } else {
            self.recording.push(inputs);
        }
        for events in self.contest.step(inputs) {
            self.jingles.play(events, &mut pc.speaker);
        }
        self.contest.is_over() && !was_over
    }

    /// Whether the contest ended long enough ago for a key to mean "go on".
    pub fn awaits_a_key(&self) -> bool {
        self.over_frames >= DEAF_FRAMES
    }

    /// Enters the game in a table, with its replay, if it earns a place. Returns the entry's id.
    pub fn submit<B: Board>(&self, table: usize, folder: &mut Folder) -> Option<u32> {
        let game = Some(self.game()).filter(|_| !self.recording.assisted)?;
        let outcome =
            Outcome { score: game.score, lines: game.lines, level: game.level(), time: game.clock };
        let admission = scores::admit::<B>(folder, table, outcome)?;
        folder.save(&admission.entry.replay_name::<B>(), &StoredRecording::from(&self.recording));
        if let Some(displaced) = admission.displaced {
            folder.discard::<StoredRecording>(&displaced.replay_name::<B>());
        }
        Some(admission.entry.id)
    }

    /// Writes the replay where `--record` wants it, and among the recent ones if anything happened.
    pub fn keep_replay(&self, context: &mut Context) {
        let stored = StoredRecording::from(&self.recording);
        if let Some(Err(error)) = context.record_to.as_ref().map(|path| write_file(path, &stored)) {
            context.failure = Some(error.into());
        }
        if self.contest.games().iter().any(|game| game.pieces > 0) {
            let recent = Self::recent_replays(&context.folder);
            let number = |name: &String| {
                name.strip_prefix(RECENT_PREFIX)?.strip_suffix(".RPL")?.parse::<u32>().ok()
            };
            let last = recent.iter().filter_map(number).max().unwrap_or(0);
            let numbers = last.saturating_add(1)..=u32::MAX;
            context.folder.create_new(
                numbers.map(|number| format!("{RECENT_PREFIX}{number:06}.RPL")),
                &stored,
            );
            recent
                .iter()
                .skip(RECENT_KEPT - 1)
                .for_each(|name| context.folder.discard::<StoredRecording>(name));
        }
    }

    /// The names of the last few games' replays, newest first.
    pub fn recent_replays(folder: &Folder) -> Vec<String> {
        folder
            .names()
            .into_iter()
            .rev()
            .filter(|name| name.starts_with(RECENT_PREFIX) && name.ends_with(".RPL"))
            .collect()
    }
}
