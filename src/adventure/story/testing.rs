//! Small games for the unit tests of the parser and the runtime.

use super::language::{Script, compile};
use crate::adventure::database::{self, Database};

const WORLD: &str = "\
1\n1,A porch.\n2,A garden.\n-1
3\n1,2,46\n2,1,45\n-1
5\n1,Iron key\n2,Brass key\n3,Lamp\n-1
6\n1,The door is locked.\n-1
7\n1,1\n2,1\n3,1\n-1
9\n0,1,2\n-1
20
game test \"Test\"
room 1 porch \"Porch\"
room 2 garden \"Garden\"
object 1 iron-key
object 2 brass-key
object 3 lamp
";

/// A game of two rooms and three objects, with `rules` at the end of its section 20.
pub fn game_with(rules: &str) -> (Database, Script) {
    let source = format!("{WORLD}{rules}\n-1\n0\n");
    let mut examined = database::examine(&source);
    let script = compile(&examined.database, &mut examined.faults);
    assert_eq!(examined.faults.first_error(), None, "the test's game does not compile");
    (examined.database, script)
}
