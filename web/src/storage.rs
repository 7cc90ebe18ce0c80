//! The player's files, as the page's script sees them. It moves them to and from IndexedDB, and
//! knows nothing of what is in them.
//!
//! This is apart from the machine, so that it still answers after a panic in a game.

use retrace::settings::{DataStore, Notices};
use retrace::transfer::{self, Keepsake, Mirror};
use wasm_bindgen::prelude::*;

/// One file, before and after. `undefined` is no file.
#[wasm_bindgen]
pub struct Change(transfer::Change);

#[wasm_bindgen]
impl Change {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, before: Option<Vec<u8>>, after: Option<Vec<u8>>) -> Self {
        Self(transfer::Change { name, before, after })
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    #[wasm_bindgen(getter)]
    pub fn before(&self) -> Option<Vec<u8>> {
        self.0.before.clone()
    }

    #[wasm_bindgen(getter)]
    pub fn after(&self) -> Option<Vec<u8>> {
        self.0.after.clone()
    }
}

/// A file that the player may download.
#[wasm_bindgen(getter_with_clone)]
pub struct Listed {
    pub name: String,
    pub description: String,
    #[wasm_bindgen(js_name = isReplay)]
    pub is_replay: bool,
}

/// A zip of all the files.
#[wasm_bindgen]
pub struct Export(transfer::Export);

#[wasm_bindgen]
impl Export {
    /// A sentence for each file that is not in the zip.
    #[wasm_bindgen(js_name = leftOut)]
    pub fn left_out(&self) -> Vec<String> {
        self.0.left_out.iter().map(ToString::to_string).collect()
    }

    #[wasm_bindgen(js_name = intoZip)]
    pub fn into_zip(self) -> Vec<u8> {
        self.0.zip
    }
}

/// The methods down to `catchUp` are those of [`Mirror`], which explains them.
#[wasm_bindgen]
#[derive(Default)]
pub struct Storage {
    mirror: Mirror,
}

impl Storage {
    pub fn store(&self) -> DataStore {
        DataStore::new(self.mirror.store(), Notices::default())
    }
}

#[wasm_bindgen]
impl Storage {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = hasChanges)]
    pub fn has_changes(&self) -> bool {
        self.mirror.has_changes()
    }

    #[wasm_bindgen(js_name = takeBatch)]
    pub fn take_batch(&self) -> Vec<Change> {
        self.mirror.take_batch().into_iter().map(Change).collect()
    }

    #[wasm_bindgen(js_name = noteNames)]
    pub fn note_names(&self, names: Vec<String>) {
        self.mirror.note_names(&names);
    }

    #[wasm_bindgen(js_name = noteFile)]
    pub fn note_file(&self, name: String, bytes: &[u8]) {
        self.mirror.note_file(name, bytes);
    }

    pub fn settle(&self, batch: Vec<Change>) -> Result<(), JsError> {
        self.mirror.settle(batch.into_iter().map(|change| change.0).collect()).map_err(for_script)
    }

    #[wasm_bindgen(js_name = takeSettled)]
    pub fn take_settled(&self) -> Vec<Change> {
        self.mirror.take_settled().into_iter().map(Change).collect()
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self) {
        self.mirror.catch_up();
    }

    pub fn export(&self) -> Result<Export, JsError> {
        transfer::export(&self.store()).map(Export).map_err(for_script)
    }

    /// The replays, screenshots and transcripts.
    pub fn keepsakes(&self) -> Vec<Listed> {
        let mut listed = Vec::new();
        for found in transfer::keepsakes(&self.store()) {
            let is_replay = found.kind == Keepsake::Replay;
            listed.push(Listed { name: found.name, description: found.description, is_replay });
        }
        listed
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.store().read_bytes(name, usize::MAX).ok().flatten()
    }
}

#[wasm_bindgen(js_name = isScreenshot)]
pub fn is_screenshot(name: &str) -> bool {
    Keepsake::called(name) == Some(Keepsake::Screenshot)
}

fn for_script(error: impl std::fmt::Display) -> JsError {
    JsError::new(&format!("{error:#}"))
}
