//! The scrolling page: what has been said, what waits behind `[MORE]`, and what is being typed out.

use std::collections::VecDeque;

use super::print::{Print, Text, Voice};
use super::teletype::Teletype;

const SCROLLBACK_PARAGRAPHS: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    OneFrame,
    /// Finishes every animation at once.
    Hurry,
}

#[derive(Default)]
pub struct Page {
    print: Print,
    rows: usize,
    /// Everything shown, to break again when the print size changes.
    paragraphs: VecDeque<Text>,
    lines: VecDeque<Text>,
    /// Paragraphs that have been added and are not yet shown.
    waiting: VecDeque<Text>,
    teletype: Option<Teletype>,
    /// How many lines at the end the player has not yet been given time to read.
    unread: usize,
    /// How many lines the view has been scrolled back.
    scroll: usize,
}

impl Page {
    pub fn resize(&mut self, print: Print, rows: usize) {
        if self.print != print {
            self.reset_in(print);
        } else if self.rows == rows {
            return;
        } else if !self.wants_more() {
            self.unread = 0;
        }
        self.rows = rows;
        self.scroll = 0;
    }

    /// Breaks every paragraph into lines again.
    fn reset_in(&mut self, print: Print) {
        let unread_paragraphs = self.unread_paragraphs();
        self.print = print;
        let unread = self.paragraphs.iter().rev().take(unread_paragraphs);
        self.unread = unread.map(|paragraph| print.lines_of(paragraph).len()).sum();
        self.lines =
            self.paragraphs.iter().flat_map(|paragraph| print.lines_of(paragraph)).collect();
    }

    /// How many paragraphs at the end are at `[MORE]` or behind it, in whole or in part.
    fn unread_paragraphs(&self) -> usize {
        if !self.wants_more() {
            return 0;
        }
        let mut count = 0;
        let mut lines = 0;
        for paragraph in self.paragraphs.iter().rev() {
            if lines >= self.unread {
                break;
            }
            count += 1;
            lines += self.print.lines_of(paragraph).len();
        }
        count
    }

    /// Queues a paragraph, which [`advance`](Self::advance) will show.
    pub fn add(&mut self, text: String, voice: Voice) {
        self.waiting.push_back(Text { text, voice });
    }

    pub fn add_blank_line(&mut self) {
        self.add(String::new(), Voice::Game);
    }

    /// Whether the screen is full of unread text, with more behind it.
    pub fn wants_more(&self) -> bool {
        self.unread > self.rows
    }

    /// Whether something that was added has yet to be shown.
    pub fn is_busy(&self) -> bool {
        self.teletype.is_some() || !self.waiting.is_empty()
    }

    /// The player has read what is on the screen.
    pub fn mark_read(&mut self) {
        self.unread = if self.wants_more() { self.unread - self.rows_per_turn() } else { 0 };
        self.scroll_to_end();
    }

    /// A turn of the page leaves one line on the screen, to keep the reader's place.
    fn rows_per_turn(&self) -> usize {
        self.rows.saturating_sub(1)
    }

    /// Shows what is waiting, as far as an animation allows. Returns whether the bell rang.
    pub fn advance(&mut self, pace: Pace) -> bool {
        let mut rang = false;
        while self.is_busy() {
            let Some(teletype) = &mut self.teletype else {
                self.start_next_paragraph();
                continue;
            };
            if teletype.frames_to_wait > 0 && pace == Pace::OneFrame {
                teletype.frames_to_wait -= 1;
                break;
            }
            if teletype.is_done() {
                self.finish_typing(pace);
                continue;
            }
            let rings = teletype.strike();
            if rings {
                rang = true;
            }
        }
        rang
    }

    fn start_next_paragraph(&mut self) {
        let Some(next) = self.waiting.pop_front() else { return };
        if next.voice == Voice::Animation {
            self.teletype = Some(Teletype::new(&next.text));
        } else {
            self.show(next);
        }
    }

    fn finish_typing(&mut self, pace: Pace) {
        let Some(teletype) = self.teletype.take() else { return };
        // A player who has watched a line being typed has had time to read what is above it.
        let was_watched = pace == Pace::OneFrame && !self.wants_more();
        if was_watched {
            self.unread = 0;
        }
        self.show(Text { text: String::from_iter(teletype.typed), voice: Voice::LaidOut });
    }

    fn show(&mut self, paragraph: Text) {
        let lines = self.print.lines_of(&paragraph);
        self.unread += lines.len();
        self.lines.extend(lines);
        self.paragraphs.push_back(paragraph);
        // Nothing is forgotten while some of the page is still to be read.
        while self.paragraphs.len() > SCROLLBACK_PARAGRAPHS
            && !self.wants_more()
            && let Some(oldest) = self.paragraphs.pop_front()
        {
            self.lines.drain(..self.print.lines_of(&oldest).len());
        }
    }

    fn lines_behind_more(&self) -> usize {
        self.unread.saturating_sub(self.rows)
    }

    pub fn is_scrolled_back(&self) -> bool {
        self.scroll > 0
    }

    pub fn page_up(&mut self) {
        self.scroll_to(self.scroll + self.rows_per_turn());
    }

    pub fn page_down(&mut self) {
        self.scroll_to(self.scroll.saturating_sub(self.rows_per_turn()));
    }

    pub fn scroll_to_end(&mut self) {
        self.scroll = 0;
    }

    fn scroll_to(&mut self, lines_back: usize) {
        let furthest = self.lines.len().saturating_sub(self.lines_behind_more() + self.rows);
        self.scroll = lines_back.min(furthest);
    }

    pub fn visible(&self) -> impl Iterator<Item = &Text> {
        let end = self.lines.len().saturating_sub(self.lines_behind_more() + self.scroll);
        self.lines.range(end.saturating_sub(self.rows)..end)
    }

    /// The end of the line being typed out, as far as it fits, and the head's place in that.
    pub fn typing(&self) -> Option<(&[char], usize)> {
        let teletype = self.teletype.as_ref()?;
        let overflow = teletype.typed.len().saturating_sub(self.print.columns() - 1);
        let start = overflow.min(teletype.head);
        Some((&teletype.typed[start..], teletype.head - start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A page of three rows, with lines numbered from 1.
    fn page_of(lines: usize) -> Page {
        let mut page = Page::default();
        page.resize(Print::Small, 3);
        for number in 1..=lines {
            page.add(number.to_string(), Voice::Game);
        }
        page.advance(Pace::OneFrame);
        page
    }

    fn shown(page: &Page) -> Vec<&str> {
        page.visible().map(|line| line.text.as_str()).collect()
    }

    #[test]
    fn a_long_text_is_shown_a_page_at_a_time_with_one_line_repeated() {
        let mut page = page_of(5);
        assert_eq!(shown(&page), ["1", "2", "3"]);
        assert!(page.wants_more());
        page.mark_read();
        assert_eq!(shown(&page), ["3", "4", "5"]);
        assert!(!page.wants_more());
    }

    #[test]
    fn scrolling_stops_at_both_ends() {
        let mut page = page_of(4);
        page.mark_read();
        page.page_up();
        assert_eq!(shown(&page), ["1", "2", "3"]);
        page.page_down();
        assert_eq!(shown(&page), ["2", "3", "4"]);
    }

    #[test]
    fn an_animation_holds_up_what_follows_until_it_is_hurried() {
        let mut page = page_of(0);
        page.add("TICK".into(), Voice::Animation);
        page.add("Done.".into(), Voice::Game);
        page.advance(Pace::OneFrame);
        assert_eq!(page.typing(), Some((&['T'][..], 1)));
        assert!(shown(&page).is_empty());
        page.advance(Pace::Hurry);
        assert_eq!(shown(&page), ["TICK", "Done."]);
    }
}
