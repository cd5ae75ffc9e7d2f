//! The `Game` class's fumen calls.

use super::game::{Game, is_longer};
use super::js::{self, Exception};
use super::options;
use crate::engine::MAX_WHOLE;
use crate::formats::{Unreadable, fumen};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// The position as a v115 fumen. Throws for Classic's width, or cells above y = 22.
    pub fn fumen(&self) -> Result<String, Exception> {
        fumen::write(self.engine()).map_err(Exception::new)
    }

    /// A Modern practice game on that page's field, counting from 0.
    #[wasm_bindgen(js_name = fromFumen)]
    pub fn from_fumen(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] page: JsValue,
    ) -> Result<Game, Exception> {
        let refuse = |why: Unreadable| Exception::new(&why.message("fumen", fumen::LIMITS));
        if is_longer(text, fumen::MAX_BYTES) {
            return Err(refuse(Unreadable::TooLarge));
        }
        let pages = fumen::read(&options::text(text, "fumen text")?).map_err(refuse)?;
        let index = if page.is_null_or_undefined() {
            0
        } else {
            options::integer(&page)
        };
        let Some(page) = usize::try_from(index)
            .ok()
            .and_then(|index| pages.get(index))
        else {
            let last = pages.len() - 1;
            return Err(Exception::new(&format!(
                "page must be a whole number from 0 to {last}"
            )));
        };
        Self::from_setup(&page.setup(js::entropy() & MAX_WHOLE))
    }
}
