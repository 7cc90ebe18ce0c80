//! Plays sounds on the PC speaker, whose one voice goes to the most important of them.

use retrace_hal::speaker::{Divisor, Priority, Speaker, Tune};

use super::names::{AdventureEffect, BlockEffect, Effect, Music, Occasion, SoundSet, Tempo};
use super::request::Request;
use super::speaker_tunes as tunes;

/// About 3,140 Hz.
const TEST_TONE: Divisor = Divisor(380);

/// Any other sound may cut into a title's tune.
const TITLE_PRIORITY: Priority = Priority(0);
/// For the sounds that come with every key.
const ROUTINE_PRIORITY: Priority = Priority(1);
const STORY_PRIORITY: Priority = Priority(2);

/// Holds every tune already parsed, so that playing one allocates nothing.
pub struct SpeakerDriver {
    effects: Vec<(Effect, Tune)>,
    music: Vec<(Music, Tune)>,
}

impl SpeakerDriver {
    pub fn new() -> Self {
        let mut effects = parse(tunes::MENUS, Effect::Menu);
        effects.extend(parse(tunes::TETRIS, |name| Effect::Blocks(SoundSet::Tetris, name)));
        effects.extend(parse(tunes::COTRIS, |name| Effect::Blocks(SoundSet::CoTris, name)));
        effects.extend(parse(tunes::ADVENTURE, Effect::Adventure));
        Self { effects, music: parse(tunes::MUSIC, |name| name) }
    }

    pub fn carry_out(&self, request: Request, speaker: &mut Speaker) {
        match request {
            Request::Play(effect) => {
                if let Some(tune) = find(&self.effects, effect) {
                    speaker.play(tune, priority(effect));
                }
            }
            Request::PlayAuthored(tune, Occasion::Title) => speaker.play(&tune, TITLE_PRIORITY),
            Request::PlayAuthored(tune, Occasion::Story) => speaker.play(&tune, STORY_PRIORITY),
            Request::StopEffect => speaker.stop_effect(),
            Request::StartMusic(music) => {
                if let Some(tune) = find(&self.music, music) {
                    speaker.start_music(tune);
                }
            }
            Request::SetTempo(Tempo(percent)) => speaker.set_music_tempo(percent),
            Request::HoldTestTone => speaker.tone(TEST_TONE),
            Request::Stop => speaker.stop(),
        }
    }
}

/// Parses a table of PLAY strings, and files each tune under the `full_name` of its entry.
fn parse<Short: Copy, Full>(
    table: &[(Short, &str)],
    full_name: impl Fn(Short) -> Full,
) -> Vec<(Full, Tune)> {
    let mut parsed = Vec::new();
    for &(name, source) in table {
        let tune = source.parse().expect("every test that opens a screen parses these tunes");
        parsed.push((full_name(name), tune));
    }
    parsed
}

fn find<Name: PartialEq>(tunes: &[(Name, Tune)], wanted: Name) -> Option<&Tune> {
    let (_, tune) = tunes.iter().find(|(name, _)| *name == wanted)?;
    Some(tune)
}

/// An effect cuts into another only if its priority is at least as high.
fn priority(effect: Effect) -> Priority {
    match effect {
        Effect::Menu(_) | Effect::Adventure(AdventureEffect::Bell) => ROUTINE_PRIORITY,
        Effect::Adventure(_) => STORY_PRIORITY,
        Effect::Blocks(_, effect) => match effect {
            BlockEffect::Fanfare => TITLE_PRIORITY,
            BlockEffect::Shift | BlockEffect::Turn => ROUTINE_PRIORITY,
            BlockEffect::Land => Priority(2),
            BlockEffect::Raise => Priority(3),
            BlockEffect::Clear => Priority(4),
            BlockEffect::LevelUp => Priority(5),
            BlockEffect::FourLines => Priority(6),
            BlockEffect::Lose => Priority(7),
            BlockEffect::Win => Priority(8),
        },
    }
}
