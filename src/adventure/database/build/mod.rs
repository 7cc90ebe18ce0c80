//! Makes the model of a scanned document, and notes each line that cannot be part of one.

mod numbers;
mod rows;
mod texts;

use super::content::Content;
use super::document::Document;
use super::fault::Faults;
use super::model::Database;
use rows::RowReader;
use texts::TextReader;

pub fn build(document: &Document<'_>, faults: &mut Faults) -> Database {
    let mut database = Database::empty(document.dialect);
    let layout = document.layout();
    let mut text_reader = TextReader::new(layout, document.title.len());
    for (content, section) in document.known_sections() {
        let records = &section.records;
        if content == Content::Script {
            let lines = records.iter().map(|record| (record.line, record.rest.to_owned()));
            database.script.extend(lines);
        } else if content.is_text() {
            text_reader.read(content, records, &mut database, faults);
        } else {
            RowReader { database: &mut database, faults, layout }.read(content, records);
        }
    }
    database
}
