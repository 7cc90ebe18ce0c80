//! How a thing is named in a sentence.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pronoun {
    #[default]
    It,
    Him,
    Her,
    Them,
}

impl Pronoun {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word {
            "it" => Some(Self::It),
            "him" => Some(Self::Him),
            "her" => Some(Self::Her),
            "them" => Some(Self::Them),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    None,
    Indefinite,
    Definite,
}

impl Article {
    /// The article that words such as `the noun` start with, and the rest of them.
    pub(super) fn split_off(words: &str) -> (Self, &str) {
        match words.split_once(' ') {
            Some(("the", rest)) => (Self::Definite, rest),
            Some(("a" | "an", rest)) => (Self::Indefinite, rest),
            _ => (Self::None, words),
        }
    }
}

/// How replies and lists name a thing.
#[derive(Clone, Debug, Default)]
pub struct Noun {
    pub title: String,
    /// The articles. A proper name has empty ones.
    pub indefinite: String,
    pub definite: String,
    pub is_plural: bool,
    pub pronoun: Pronoun,
}

impl Noun {
    /// With the articles that English would most likely give it.
    pub fn common(title: &str) -> Self {
        let starts_with_vowel = title.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
        let indefinite = if starts_with_vowel { "an" } else { "a" };
        Self {
            title: title.to_owned(),
            indefinite: indefinite.to_owned(),
            definite: "the".to_owned(),
            ..Self::default()
        }
    }

    pub fn with(&self, article: Article) -> String {
        let article = match article {
            Article::None => "",
            Article::Indefinite => &self.indefinite,
            Article::Definite => &self.definite,
        };
        // An elided article, as in French, runs on into its noun.
        let gap = if article.is_empty() || article.ends_with('\'') { "" } else { " " };
        format!("{article}{gap}{}", self.title)
    }
}
