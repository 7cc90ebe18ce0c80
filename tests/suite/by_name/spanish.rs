//! A game in Spanish, which replaces every word and reply.

use std::collections::HashSet;

use super::sample;
use crate::support::{assert_contains, converse, run};

/// Words that the two languages share.
const SPANISH_TOO: [&str; 1] = ["has"];

fn words_of(text: &str) -> HashSet<String> {
    let words = text.split(|character: char| !character.is_alphabetic());
    words.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
}

#[test]
fn a_spanish_game_is_won_with_no_english_on_the_screen() {
    let folder = sample("faro");
    let game = folder.path("GAME.DAT");
    // `monda` is misspelt on purpose, to draw a suggestion.
    let detours = "mirar|inventario|sur|coger todo|dejar todo|coger|moneda|ex monda|saltar|puntos|\
        salidas|ayuda|pista|mapa|guardar|cargar|partidas|esperar|deshacer|terminar|no|";
    let winning_commands = String::from_utf8(folder.read("WIN.TXT")).unwrap();
    // One more command after the win draws the reply that the game is over.
    let played = converse(&folder, &[&game], &format!("{detours}{winning_commands}esperar"));
    assert_contains(&played, "Has conseguido 30 de 30 puntos");

    let english = words_of(&run(&["dat", "replies"], "").out);
    let mut in_both: Vec<String> = words_of(&played).intersection(&english).cloned().collect();
    in_both.retain(|word| !SPANISH_TOO.contains(&word.as_str()));
    assert!(in_both.is_empty(), "{in_both:?} are English, in:\n{played}");
}
