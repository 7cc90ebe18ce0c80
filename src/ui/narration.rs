//! A story's text as it is told, for a host that can pass it to a screen reader.

/// Keeps nothing until a host listens.
#[derive(Default)]
pub struct Narration {
    unheard: Option<Vec<String>>,
}

impl Narration {
    pub fn tell(&mut self, paragraph: &str) {
        if let Some(unheard) = &mut self.unheard
            && !paragraph.trim().is_empty()
        {
            unheard.push(paragraph.to_owned());
        }
    }

    pub fn listen(&mut self) {
        self.unheard.get_or_insert_default();
    }

    /// The paragraphs since the last call.
    pub fn take(&mut self) -> Vec<String> {
        self.unheard.as_mut().map(std::mem::take).unwrap_or_default()
    }
}
