//! Passes a panic's message to the page, which would otherwise see only "unreachable".

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

thread_local! {
    /// A hook must be fit to share between threads, so it cannot hold a JavaScript value itself.
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// After `listener` has been called, the `Machine` may not be called again, since the panic has left
/// it half changed. The storage is apart from it, and still answers.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics(
    #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] listener: Function,
) {
    LISTENER.set(Some(listener));
    std::panic::set_hook(Box::new(|panic| {
        if let Some(listener) = LISTENER.take() {
            let _nobody_left_to_tell = listener.call1(&JsValue::NULL, &panic.to_string().into());
        }
    }));
}
