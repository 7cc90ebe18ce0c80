//! Suggests the name that a misspelt one was meant to be.

/// Comparing two names takes the product of their lengths, so longer ones are left alone.
const LONGEST_NAME_BYTES: usize = 60;
const LETTERS_PER_SLIP: usize = 3;
const MOST_SLIPS: usize = 3;

/// Words to end an error with, or nothing if no name is near enough.
pub fn suggestion(typed: &str, names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    if typed.len() > LONGEST_NAME_BYTES {
        return String::new();
    }
    let mut slips_allowed = (typed.chars().count() / LETTERS_PER_SLIP).clamp(1, MOST_SLIPS);
    let mut advice = String::new();
    for name in names {
        let name = name.as_ref();
        if name.len() > LONGEST_NAME_BYTES || name == typed {
            continue;
        }
        let slips = strsim::osa_distance(typed, name);
        if slips <= slips_allowed {
            advice = format!("; did you mean \"{name}\"?");
            // Only a nearer name can take its place.
            slips_allowed = slips - 1;
        }
    }
    advice
}
