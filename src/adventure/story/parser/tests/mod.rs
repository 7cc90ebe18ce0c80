//! Tables of lines and what they parse as.

mod fixture;

use fixture::Fixture;

#[test]
fn a_direction_is_a_motion_however_it_is_put() {
    Fixture::new().check(&[
        ("n", "Go north"),
        ("Walk to the NORTH", "Go north"),
        ("north east", "Go northeast"),
        ("climb up", "Go up"),
        ("go", "Lacks Way"),
        ("go frob", "NoSuchWay"),
        ("go up the stairs", "Go up"),
        ("look to the north", "Look north"),
    ]);
}

#[test]
fn a_verb_may_have_several_words_and_wrap_round_its_noun() {
    Fixture::new().check(&[
        ("look", "Look"),
        ("?", "Help"),
        ("look under the door", "LookUnder [door]"),
        ("please pick up my lamp", "Take [lamp]"),
        ("pick the lamp up", "Take [lamp]"),
        ("put it down", "Drop [lamp]"),
        ("turn the lamp on", "SwitchOn [lamp]"),
        ("try to open the door carefully", "Open [door]"),
        ("where am I?", "Look"),
        ("x me", "Examine oneself"),
        ("door", "Examine [door]"),
    ]);
}

#[test]
fn prepositions_divide_two_nouns_and_are_otherwise_passed_over() {
    Fixture::new().check(&[
        ("unlock door using iron key", "Unlock [door] With [iron-key]"),
        ("give keeper lamp", "Give [lamp] To [keeper]"),
        ("tell keeper rain", "Tell [keeper] About [rain]"),
        ("put ship in bottle in lamp", "Put [ship-in-bottle] In [lamp]"),
        ("knock on door", "knock [door]"),
        ("turn lamp round", "Turn [lamp]"),
        ("push door open with lamp", "Push [door] With [lamp]"),
        ("x ship in a bottle", "Examine [ship-in-bottle]"),
        ("take lamp out of ship", "Take [lamp] From [ship-in-bottle]"),
        ("put lamp on the floor", "Drop [lamp]"),
        ("look up rain in ship", "LookUp [ship-in-bottle] About [rain]"),
    ]);
}

#[test]
fn a_topic_need_not_be_at_hand_or_known() {
    Fixture::new().check(&[
        ("ask keeper about gnome", "Ask [keeper] About [gnome]"),
        ("ask keeper about zebras", "Ask [keeper] About []"),
        ("say gnome", "Say [gnome]"),
        (
            "ask about rain",
            "Ask [iron-key brass-key lamp door keeper ship-in-bottle lamp-post mrs-orrell muñeca rain post] \
             About [rain]",
        ),
    ]);
}

#[test]
fn the_verb_and_the_kind_of_thing_settle_what_a_shared_word_means() {
    let mut fixture = Fixture::new();
    fixture.scene.carried = Vec::from_iter(fixture.script.things.find("iron-key"));
    fixture.check(&[
        ("take key", "Take [brass-key iron-key]"),
        ("drop key", "Drop [iron-key brass-key]"),
        ("x key", "WhichOne [iron-key brass-key]"),
        ("x lamp", "Examine [lamp]"),
        ("x post", "Examine [lamp-post post]"),
    ]);
}

#[test]
fn a_noun_answers_a_question_and_anything_else_is_a_new_command() {
    Fixture::new().check(&[
        ("take key | brass", "Take [brass-key]"),
        ("unlock door with key | the iron key", "Unlock [door] With [iron-key]"),
        ("give key to keeper | iron", "Give [iron-key] To [keeper]"),
        ("tie iron key to key | brass", "Tie [iron-key] To [brass-key]"),
        ("take key | open door", "Open [door]"),
        ("go | south", "Go south"),
        ("take key | the second one", "Take [brass-key]"),
        ("take key | both", "Take [iron-key]; Take [brass-key]"),
        ("tie key to key | iron | brass", "Tie [iron-key] To [brass-key]"),
    ]);
}

#[test]
fn a_refusal_names_its_reason() {
    let mut fixture = Fixture::new();
    fixture.check(&[
        ("the", "NoWords"),
        ("with lamp", "NoVerb"),
        ("frob lamp", "UnknownVerb frob"),
        ("take green lamp", "UnknownWord green"),
        ("take gnome", "NotAtHand gnome"),
        ("x cobwebs", "OnlyScenery"),
        ("x him", "UnclearPronoun(\"him\")"),
        ("unlock door with all", "OneAtATime"),
    ]);
    fixture.scene.is_dark = true;
    fixture.check(&[("take lamp", "TooDarkToFind")]);
}

#[test]
fn a_line_is_cut_after_its_first_command() {
    let fixture = Fixture::new();
    let table = [
        ("n. s. e", "n", "s. e"),
        ("take lamp then n", "take lamp", "n"),
        ("; take lamp!, and then open door", "take lamp", "open door"),
        ("pick up lamp, the door and key", "pick up lamp, the door and key", ""),
        ("ask mrs. orrell about rain. n", "ask mrs. orrell about rain", "n"),
        ("keeper, open door. n", "keeper, open door", "n"),
        ("take all, except lamp and go north", "take all, except lamp", "go north"),
        ("say \"stop. now\". n", "say \"stop. now\"", "n"),
        ("* odd. very odd", "* odd. very odd", ""),
        ("take lamp and north", "take lamp", "north"),
        ("take lamp. door", "take lamp", "door"),
        ("say cat-and-mouse", "say cat-and-mouse", ""),
    ];
    for (line, command, rest) in table {
        let split = fixture.parser().first_command(line);
        assert_eq!(split.command, command, "the first command of {line:?}");
        assert_eq!(split.rest, rest, "the rest of {line:?}");
    }
}

#[test]
fn all_them_and_lists_stand_for_several_things() {
    Fixture::new().check(&[
        ("take everything", "Take [iron-key]; Take [brass-key]; Take [lamp]"),
        ("put all down", "Drop [iron-key]; Drop [brass-key]; Drop [lamp]"),
        ("drop all except the keys", "Drop [lamp]"),
        ("drop all but lamp and iron key", "Drop [brass-key]"),
        ("take all of the keys", "Take [iron-key]; Take [brass-key]"),
        ("pick them up", "Take [iron-key]; Take [brass-key]; Take [lamp]"),
        ("put all in lamp", "Put [iron-key] In [lamp]; Put [brass-key] In [lamp]"),
        ("give lamp, iron key to keeper", "Give [lamp] To [keeper]; Give [iron-key] To [keeper]"),
        ("take lamp and gnome", "Take [lamp]; NotAtHand gnome"),
        ("take all except keys, lamp", "NothingFor(Take)"),
    ]);
}

#[test]
fn people_can_be_ordered_greeted_and_questioned() {
    Fixture::new().check(&[
        ("keeper, give me the gnome", "Order [keeper]: Give [gnome]"),
        ("tell keeper to go north", "Order [keeper]: Go north"),
        ("ask keeper to open door", "Order [keeper]: Open [door]"),
        ("keeper, open the zebra", "Order [keeper]: ?"),
        ("keeper, hello", "Talk [keeper]"),
        ("hello, keeper", "Talk [keeper]"),
        ("say hello to keeper", "Talk [keeper]"),
        ("keeper, rain", "Say [rain] To [keeper]"),
        ("keeper, where has the gnome gone?", "Ask [keeper] About [gnome]"),
        ("ask keeper for the lamp", "Request [keeper] About [lamp]"),
        ("ask keeper about himself", "Ask [keeper] About [keeper]"),
        ("ask Mrs. Orrell about the garden", "Ask [mrs-orrell] About [] @garden"),
    ]);
}

#[test]
fn a_place_is_named_by_its_title() {
    Fixture::new().check(&[
        ("go to the garden", "GoTo [] @garden"),
        ("go back to garden", "GoTo [] @garden"),
        ("enter garden", "GoTo [] @garden"),
        ("walk garden", "GoTo [] @garden"),
        ("go to door", "GoTo [door]"),
    ]);
}

#[test]
fn a_slip_gets_a_suggestion_that_gives_nothing_away() {
    Fixture::new().check(&[
        ("x lmap", "UnknownNoun lmap, for lamp"),
        ("opne door", "UnknownVerb opne, for open"),
        ("x gnomr", "UnknownNoun gnomr"),
        ("x lmap | yes", "Examine [lamp]"),
        ("x zebra | oops door", "Examine [door]"),
        ("put gnome in lamp | oops iron key", "Put [iron-key] In [lamp]"),
        ("oops lamp", "NothingToCorrect"),
    ]);
}

#[test]
fn accents_number_and_words_from_the_text_do_not_hide_a_thing() {
    Fixture::new().check(&[
        ("x MUÑECA", "Examine [muñeca]"),
        ("x muneca", "Examine [muñeca]"),
        ("x mun\u{303}eca", "Examine [muñeca]"),
        ("x lámp", "Examine [lamp]"),
        ("x doors", "Examine [door]"),
        ("x rusty lamp", "Examine [lamp]"),
        ("x keeper's lamp", "Examine [lamp]"),
    ]);
}
