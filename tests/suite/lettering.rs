//! The faces, and fitting text to a width. `snapshots/fit.rs` checks the screens' layouts.

use std::collections::HashMap;

use retrace::ui::logo::Lettering;
use retrace::ui::text::{self, BOLD, FIXED, LARGE, LARGE_FIXED, Pen, SMALL};
use retrace_hal::vga::{Canvas, Point, Rect};

const FACES: [(&str, Pen); 5] = [
    ("small", SMALL),
    ("bold", BOLD),
    ("large", LARGE),
    ("fixed", FIXED),
    ("large fixed", LARGE_FIXED),
];
const MARKS: &str = "‘’‚“”„–—…•€←→↑↓►◄▲▼■★✓";
const AT: Point = Point::new(20, 20);

fn promised() -> impl Iterator<Item = char> {
    ('!'..='~').chain('¡'..='ſ').chain(MARKS.chars())
}

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    canvas.bytes().to_vec()
}

fn written(pen: Pen, text: &str) -> Vec<u8> {
    drawn(|canvas| _ = pen.left(canvas, AT, text))
}

#[test]
fn every_face_draws_each_latin_letter_and_arrow_in_its_own_way() {
    // Đ has the shape of Ð, and a fixed face has no room to tell the dashes from the hyphen.
    let twins = "Đ\u{AD}–—";
    let mut confused = Vec::new();
    for (name, pen) in FACES {
        let mut seen = HashMap::new();
        for character in promised().filter(|&character| !twins.contains(character)) {
            assert!(text::can_draw(character), "{character} is missing");
            if let Some(other) = seen.insert(written(pen, &character.to_string()), character) {
                confused.push(format!("{other} and {character} in {name}"));
            }
        }
    }
    assert_eq!(confused, [""; 0]);
}

#[test]
fn figures_have_one_width_and_so_has_all_of_a_fixed_face() {
    for (name, pen) in FACES {
        for digit in '1'..='9' {
            assert_eq!(pen.advance(digit), pen.advance('0'), "{digit} in {name}");
        }
    }
    for character in promised() {
        assert_eq!(FIXED.advance(character), 5, "{character}");
        assert_eq!(LARGE_FIXED.advance(character), 6, "{character}");
    }
}

#[test]
fn what_the_faces_lack_is_spelt_in_what_they_have() {
    assert_eq!(text::drawable("Pen\u{303}íscola, Łódź, Жук"), "Peñíscola, Łódź, Zhuk");
    assert!(written(SMALL, "д") == written(SMALL, "d"), "д is not drawn as d");
}

#[test]
fn text_wraps_by_its_width_at_spaces_and_line_ends() {
    let lines = |text, width| SMALL.wrap(text, width).collect::<Vec<_>>();
    assert_eq!(lines("ill ill ill mum", SMALL.measure("ill ill ill")), ["ill ill ill", "mum"]);
    assert_eq!(lines("one\n\ntwo", 100), ["one", "", "two"]);
    assert_eq!(lines("a 12345é", SMALL.measure("123")), ["a", "123", "45é"]);
    assert_eq!(lines("no", 0), ["n", "o"]);
}

#[test]
fn text_is_cut_short_only_if_it_is_too_wide() {
    let width = SMALL.measure("12345");
    assert_eq!(SMALL.fitted("12345", width).to_string(), "12345");
    assert_eq!(SMALL.fitted("123456", width).to_string(), "123…");
}

#[test]
fn a_paragraph_that_outgrows_its_area_ends_with_an_ellipsis() {
    let area = Rect::new(AT.x, AT.y, SMALL.measure("12345"), 2 * SMALL.line_height());
    let paragraph = drawn(|canvas| _ = SMALL.paragraph(canvas, area, "111 222 333"));
    assert!(paragraph == drawn(|canvas| _ = SMALL.lines(canvas, AT, "111\n222…")));
}

#[test]
fn drawing_and_fitting_text_allocate_nothing() {
    let mut canvas = Canvas::default();
    let mut draw = || {
        SMALL.centred(&mut canvas, AT, SMALL.fitted(format_args!("Łódź д {}", 123_456), 30));
        SMALL.paragraph(&mut canvas, Rect::new(0, 0, 40, 18), "Words enough for several lines");
    };
    // The face is read when it is first used.
    draw();
    assert_eq!(allocation_counter::measure(draw).count_total, 0);
}

#[test]
fn a_logo_shows_its_accents() {
    let style = Lettering { height: 24.0, width: 0.7, weight: 0.19, slant: 0.0, round: true };
    let mut seen = HashMap::new();
    for letter in "N Ñ n ñ I í ì î ï C Ç Č O Ø Ő L Ł A Å Ą".split(' ') {
        let twin = seen.insert(drawn(|canvas| style.draw(canvas, AT, letter)), letter);
        assert_eq!(twin, None, "{letter} has a twin");
    }
}
