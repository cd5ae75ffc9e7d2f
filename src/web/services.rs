//! What the element's own JavaScript does for the game. `www/element/services.js` makes the object.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Services;

    /// The URL of one of the game's own sounds.
    #[wasm_bindgen(method, js_name = soundUrl)]
    pub fn sound_url(this: &Services, name: &str) -> String;

    /// Answered by `Mount::copied`.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Services, text: &str);

    #[wasm_bindgen(method)]
    pub fn download(this: &Services, name: &str, text: &str);

    /// Answered by `Mount::open_text` or `Mount::refuse_file`.
    #[wasm_bindgen(method, js_name = pickFile)]
    pub fn pick_file(this: &Services);

    /// Answered by `Mount::reply`.
    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(this: &Services, id: u32, request: &str);

    #[wasm_bindgen(method, js_name = cancelJob)]
    pub fn cancel_job(this: &Services, id: u32);

    /// Answered by `Mount::language_fetched`.
    #[wasm_bindgen(method, js_name = fetchLanguage)]
    pub fn fetch_language(this: &Services, tag: &str);
}
