//! The ways in which a database's lines set their numbers apart, and how each is written.

/// The width of a number in the fixed dialect, and of a tab.
pub const FIELD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A tab follows each number, or the spaces that an editor has turned it into.
    Tab,
    /// Each number stands at the right of `FIELD` columns.
    Fixed,
    Comma,
    /// The edition of DECUS, the DEC users' society: commas, with a travel row's condition and
    /// destination as two numbers.
    Decus,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tab => "tab",
            Self::Fixed => "fixed",
            Self::Comma => "comma",
            Self::Decus => "comma (DECUS)",
        }
    }

    pub(super) fn separator(self) -> &'static str {
        match self {
            Self::Fixed => "",
            Self::Tab => "\t",
            Self::Comma | Self::Decus => ",",
        }
    }

    pub(super) fn number(self, number: i32) -> String {
        if self == Self::Fixed { format!("{number:FIELD$}") } else { number.to_string() }
    }

    pub(super) fn text_line(self, number: i32, text: &str) -> String {
        format!("{}{}{text}", self.number(number), self.separator())
    }

    pub(super) fn row(self, numbers: &[i32]) -> String {
        let fields: Vec<String> = numbers.iter().map(|&number| self.number(number)).collect();
        fields.join(self.separator())
    }
}
