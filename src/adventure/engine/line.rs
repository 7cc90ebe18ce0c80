//! Finding where the first of several commands on a line ends.

const ARTICLES: [&str; 3] = ["the", "a", "an"];
const EXCEPTIONS: [&str; 2] = ["except", "but"];

/// The first command of a line, and what is still to be read.
#[derive(Debug, PartialEq, Eq)]
pub struct Split {
    pub command: String,
    /// Empty, or starting with the first word of the next command.
    pub rest: String,
}

/// What stands between two commands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    /// AND or a comma.
    WithinSentence,
    /// THEN, a full stop or a semicolon.
    EndOfSentence,
}

/// The words up to a separator.
struct Clause<'a> {
    words: Vec<&'a str>,
    separator: Separator,
    after: &'a str,
}

pub fn is_article(word: &str) -> bool {
    ARTICLES.iter().any(|article| article.eq_ignore_ascii_case(word))
}

pub fn is_exception(word: &str) -> bool {
    EXCEPTIONS.iter().any(|exception| exception.eq_ignore_ascii_case(word))
}

/// `text` from its first word on, without the separators before that.
pub fn skip_separators(mut text: &str) -> &str {
    while !text.is_empty() {
        let clause = first_clause(text);
        if !clause.words.is_empty() {
            break;
        }
        text = clause.after;
    }
    text.trim_start_matches(is_space)
}

/// Cuts `line` after its first command. A clause of nothing but nouns borrows the verb before it,
/// so GET KEYS AND LAMP is GET KEYS, and leaves GET LAMP.
pub fn split_off_command(line: &str, is_noun: impl Fn(&str) -> bool) -> Split {
    let is_of_noun_phrase = |word: &str| is_article(word) || is_noun(word);
    let mut first = first_clause(skip_separators(line));
    // The things after EXCEPT all belong to the one command.
    while first.separator == Separator::WithinSentence {
        let next = first_clause(first.after);
        let has_exception = first.words.iter().any(|word| is_exception(word));
        let is_more = has_exception && next.words.iter().all(|word| is_of_noun_phrase(word));
        if !is_more && !next.words.first().is_some_and(|word| is_exception(word)) {
            break;
        }
        first.words.extend(next.words);
        first.separator = next.separator;
        first.after = next.after;
    }

    let mut separator = first.separator;
    let mut next = first_clause(first.after);
    while separator == Separator::WithinSentence && next.words.is_empty() {
        separator = next.separator;
        next = first_clause(next.after);
    }
    let is_all_nouns = next.words.iter().all(|word| is_of_noun_phrase(word));

    let mut rest = Vec::new();
    if separator == Separator::WithinSentence && is_all_nouns {
        let verb = first.words.iter().copied().take_while(|word| !is_of_noun_phrase(word));
        rest.extend(verb);
    }
    rest.push(skip_separators(first.after));
    Split { command: first.words.join(" "), rest: rest.join(" ") }
}

fn first_clause(text: &str) -> Clause<'_> {
    for (position, _) in text.char_indices() {
        let (before, ahead) = text.split_at(position);
        if let Some((separator, after)) = separator_between(before, ahead) {
            return Clause { words: words(before), separator, after };
        }
    }
    Clause { words: words(text), separator: Separator::EndOfSentence, after: "" }
}

/// The separator that `ahead` starts with, if any, and the text after it.
fn separator_between<'a>(before: &str, ahead: &'a str) -> Option<(Separator, &'a str)> {
    if let Some(after) = ahead.strip_prefix(['.', ';']) {
        return Some((Separator::EndOfSentence, after));
    }
    if let Some(after) = ahead.strip_prefix(',') {
        return Some((Separator::WithinSentence, after));
    }
    if let Some(after) = after_word("then", before, ahead, char::is_alphanumeric) {
        return Some((Separator::EndOfSentence, after));
    }
    // A hyphen binds AND, so that CAT-AND-MOUSE stays one word.
    let binds_and = |character| !is_space(character) && !matches!(character, '.' | ';' | ',');
    let after = after_word("and", before, ahead, binds_and)?;
    Some((Separator::WithinSentence, after))
}

/// What follows `word`, if `ahead` starts with it and no neighbour `binds` it into a longer word.
fn after_word<'a>(
    word: &str,
    before: &str,
    ahead: &'a str,
    binds: fn(char) -> bool,
) -> Option<&'a str> {
    let (start, after) = ahead.split_at_checked(word.len())?;
    let stands_alone = !before.ends_with(binds) && !after.starts_with(binds);
    if stands_alone && start.eq_ignore_ascii_case(word) { Some(after) } else { None }
}

fn words(text: &str) -> Vec<&str> {
    text.split(is_space).filter(|word| !word.is_empty()).collect()
}

/// An exclamation mark ends a word, but not a command.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '!'
}
