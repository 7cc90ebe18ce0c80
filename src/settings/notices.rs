//! Messages for the player that wait until a screen can show them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::files::printable;

/// A queue of notices. Its clones all add to the same queue.
#[derive(Clone, Default)]
pub struct Notices {
    waiting: Rc<RefCell<VecDeque<String>>>,
    /// Prints a warning in the terminal, where there is one.
    echo: Option<fn(&str)>,
}

impl Notices {
    /// Notices whose warnings also go to `echo`.
    pub fn echoing(echo: fn(&str)) -> Self {
        Self { waiting: Rc::default(), echo: Some(echo) }
    }

    /// Tells the player something on the screen.
    pub fn show(&self, notice: impl Into<String>) {
        let notice = notice.into();
        let mut waiting = self.waiting.borrow_mut();
        if !waiting.contains(&notice) {
            waiting.push_back(notice);
        }
    }

    /// Tells the player something on the screen and in the terminal.
    pub fn warn(&self, warning: &str) {
        self.warn_briefly(warning, warning);
    }

    /// A warning that is worded more briefly for the screen, which has little room.
    pub fn warn_briefly(&self, for_terminal: &str, for_screen: &str) {
        if let Some(echo) = self.echo {
            echo(&printable(for_terminal));
        }
        self.show(for_screen);
    }

    /// Takes the notice that has waited longest.
    pub fn take(&self) -> Option<String> {
        self.waiting.borrow_mut().pop_front()
    }
}
