//! Joins a game's own file and those that it includes into one list of statements.

use std::collections::HashSet;

use crate::adventure::database::{Faults, Folder, Severity};
use crate::adventure::story::language::compile::lex;
use crate::adventure::story::language::compile::statement::Statement;
use crate::files::{self, excerpt};

pub fn is_include(statement: &Statement) -> bool {
    statement.keyword == "include"
}

/// Each file's statements stand where its `include` line does.
pub fn statements(
    lines: &[(usize, String)],
    folder: &Folder,
    faults: &mut Faults,
) -> Vec<Statement> {
    let mut included_names = HashSet::new();
    let mut statements = Vec::new();
    for statement in lex::statements(lines, faults) {
        if !is_include(&statement) {
            statements.push(statement);
            continue;
        }
        let mut file = None;
        statement.parse(faults, |cursor| {
            let name = cursor.text()?;
            if !included_names.insert(name.to_uppercase()) {
                return Err(format!("{} is included twice", excerpt(&name)));
            }
            file = Some((folder.text(&name)?, name));
            Ok(())
        });
        if let Some((text, name)) = file {
            statements.extend(statements_of(&name, &text, faults));
        }
    }
    statements
}

fn statements_of(name: &str, text: &str, faults: &mut Faults) -> Vec<Statement> {
    // Each file's lines get a range of numbers of their own, by which a fault can name its file.
    let offset = faults.add_file(name);
    let lines: Vec<(usize, String)> =
        files::lines(text).map(|(number, line)| (offset + number, line.to_owned())).collect();
    let mut statements = lex::statements(&lines, faults);
    for nested in statements.extract_if(.., |statement| is_include(statement)) {
        let cause = "an included file cannot include another; move this line to the game's file";
        faults.add(nested.line, Severity::Error, cause);
    }
    statements
}
