//! Warnings about a hint book's source, none of which stops it from being packed.

use std::fmt::Display;

/// More than anyone will read.
const MOST_LISTED: usize = 1000;

#[derive(Default)]
pub struct Warnings {
    listed: Vec<String>,
    unlisted: usize,
}

impl Warnings {
    pub fn add(&mut self, line: usize, warning: impl Display) {
        if self.listed.len() < MOST_LISTED {
            self.listed.push(format!("line {line}: {warning}"));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn into_list(mut self) -> Vec<String> {
        if self.unlisted > 0 {
            self.listed.push(format!("{} more warnings are not listed", self.unlisted));
        }
        self.listed
    }
}
