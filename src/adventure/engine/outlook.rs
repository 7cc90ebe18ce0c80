//! What a front end may show beside the text: the picture, the music, and lists to choose a command
//! from. None of it tells the player more than the text has.

use std::rc::Rc;
use std::sync::Arc;

use crate::adventure::database::{Motion, Room};
use crate::audio::Score;

/// The picture and the music that belong to this moment.
#[derive(Clone, Default)]
pub struct Setting {
    /// `None` in the dark, and in a room that has no picture.
    pub scene: Option<Scene>,
    pub music: Option<Arc<Score>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub name: Rc<str>,
    /// Whether each of the scene's conditions holds, in their order.
    pub truths: Vec<bool>,
}

/// An exit that the player can see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub motion: Motion,
    /// What to show, and to type.
    pub word: String,
    /// `None` while it is untried. Colossal Cave and FunAdv keep no such record.
    pub leads_to: Option<Room>,
}

/// The words for making a command by pointing. Each is shown and typed as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub verbs: Vec<VerbChoice>,
    /// In view, and not carried.
    pub nearby: Vec<String>,
    pub carried: Vec<String>,
    /// What the player has met, and so could ask about or say.
    pub topics: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerbChoice {
    pub word: String,
    pub takes: Takes,
}

/// What follows a verb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Thing,
    /// A thing, and then, if the player likes, one of these prepositions and another thing.
    TwoThings(Vec<String>),
    Topic,
    /// A thing, this preposition and a topic.
    ThingAndTopic(String),
}
