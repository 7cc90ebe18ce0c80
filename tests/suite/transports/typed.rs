//! Addresses, codes, telephone numbers and speeds, as people type them.

use std::collections::HashSet;

use proptest::prelude::*;
use retrace::ui::switchboard::{
    Address, BadAddress, BadCode, BadNumber, BadSpeed, Baud, Code, PhoneNumber,
};

use crate::support::seeded;

#[test]
fn addresses_are_read_as_typed_or_pasted() {
    for (typed, meant) in [
        ("192.168.1.20", "192.168.1.20:1994"),
        (" 192.168.1.20 : 2000\n", "192.168.1.20:2000"),
        ("192.168.1.20 2000", "192.168.1.20:2000"),
        ("192,168,001,020", "192.168.1.20:1994"),
        ("192. 168. 1. 20", "192.168.1.20:1994"),
        ("http://192.168.1.20:2000/?game=tetris", "192.168.1.20:2000"),
        ("WS://Attic-PC.local/", "attic-pc.local:1994"),
        ("attic:7", "attic:7"),
        ("::1", "[::1]:1994"),
        ("2001:DB8:0::7", "[2001:db8::7]:1994"),
        ("[2001:db8::7]", "[2001:db8::7]:1994"),
        ("http://[2001:db8::7]:2000/", "[2001:db8::7]:2000"),
    ] {
        assert_eq!(typed.parse().map(|it: Address| it.with_port()), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn a_bad_address_names_the_part_that_is_wrong() {
    for (typed, fault) in [
        (" ", BadAddress::Empty),
        ("http://", BadAddress::Empty),
        ("192.168.1", BadAddress::Host),
        ("192.168.1.256", BadAddress::Host),
        (":1994", BadAddress::Host),
        ("me@attic", BadAddress::Host),
        ("attic\r\nCookie: 1", BadAddress::Host),
        ("attic pc", BadAddress::Host),
        ("attic:", BadAddress::Port),
        ("attic:0", BadAddress::Port),
        ("attic:65536", BadAddress::Port),
    ] {
        assert_eq!(typed.parse::<Address>(), Err(fault), "{typed:?}");
    }
}

#[test]
fn fresh_codes_differ_and_hold_nothing_that_can_be_misread() {
    let codes: HashSet<String> = (0..100).map(|_| Code::random().to_string()).collect();
    assert!(codes.len() > 95, "only {} codes of 100 differ", codes.len());
    for code in codes {
        assert_eq!(code.len(), 6);
        assert!(!code.contains(['0', 'O', '1', 'I', 'L', '2', '5', '6', '8']), "{code}");
    }
}

#[test]
fn a_code_is_a_few_letters_or_digits() {
    assert_eq!(" kx7-Rqm ".parse::<Code>(), "KX7RQM".parse());
    for bad in ["", " - ", "a!", &"A".repeat(Code::LONGEST + 1)] {
        assert_eq!(bad.parse::<Code>(), Err(BadCode), "{bad:?}");
    }
}

#[test]
fn a_number_loses_its_punctuation_and_cannot_carry_a_command() {
    assert_eq!("9, (555) 555-0194 ".parse::<PhoneNumber>().unwrap().to_string(), "9,5555550194");
    for (typed, fault) in [
        ("555\rATZ", BadNumber::Character('\r')),
        ("555;H", BadNumber::Character(';')),
        ("S=0", BadNumber::Character('S')),
        ("+44 20", BadNumber::Plus),
        ("(,)", BadNumber::Empty),
        (&"5".repeat(PhoneNumber::LONGEST + 1), BadNumber::TooLong),
    ] {
        assert_eq!(typed.parse::<PhoneNumber>(), Err(fault), "{typed:?}");
    }
}

#[test]
fn a_speed_is_one_that_a_port_could_have() {
    assert_eq!(" 2400".parse(), Ok(Baud::USUAL));
    for bad in ["0", "299", "4000001", "fast", "-1"] {
        assert_eq!(bad.parse::<Baud>(), Err(BadSpeed), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_address_that_is_shown_can_be_typed_in_again(typed in r"[\[\]:., /a1F0é-]{0,12}") {
        if let Ok(address) = typed.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}
