//! What `element.js` calls. It is not public API: pages use `<brick-fall>`.

use super::js::Refusal;
use super::{handlers::measure, wiring::Wiring};
use super::{js, options, shell::Shell};
use crate::app::App;
use crate::formats::Unreadable;
use crate::text::{cut, split};
use js_sys::Function;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

thread_local! {
    static ON_PANIC: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// @internal
#[wasm_bindgen(js_name = _Mount)]
pub struct Mount {
    _wiring: Wiring,
    shell: Rc<Shell>,
}

#[wasm_bindgen(js_class = _Mount)]
impl Mount {
    /// Has panics reported to `on_panic`, and gives the style sheet's text.
    pub fn install(on_panic: Function) -> String {
        ON_PANIC.set(Some(on_panic));
        std::panic::set_hook(Box::new(|info| {
            console_error_panic_hook::hook(info);
            let message = JsValue::from(info.payload_as_str().unwrap_or_default());
            ON_PANIC.with_borrow(|on_panic| {
                _ = on_panic
                    .as_ref()
                    .map(|on_panic| on_panic.call1(&JsValue::NULL, &message))
            });
        }));
        concat!(
            include_str!("../../www/style/base.css"),
            include_str!("../../www/style/stage.css"),
            include_str!("../../www/style/touch.css"),
            include_str!("../../www/style/menu.css"),
            include_str!("../../www/style/deck.css")
        )
        .into()
    }

    #[wasm_bindgen(constructor)]
    pub fn new(
        host: HtmlElement,
        root: HtmlElement,
        #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] assets: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "object")] services: JsValue,
    ) -> Self {
        let shell = Shell::new(host, root, assets, services);
        Self {
            _wiring: Wiring::new(&shell),
            shell,
        }
    }

    pub fn attribute(&self, name: &str, value: Option<String>) {
        self.shell
            .act(&mut |app| app.set_attribute(name, value.as_deref()));
    }

    /// Shows the first screen, once the attributes are in.
    pub fn open(&self) {
        self.shell.app.borrow_mut().open();
        measure(&self.shell);
    }

    pub fn run(&self, method: &str) {
        // A host's own button is as good a gesture as one inside the element.
        if matches!(method, "start" | "resume" | "restart")
            && js::get(
                &js::get(&js::window().navigator(), "userActivation"),
                "isActive",
            )
            .is_truthy()
        {
            self.shell.audio.borrow_mut().unlock();
        }
        self.shell.act(&mut match method {
            "start" => App::start,
            "resume" => App::resume,
            "restart" => App::restart,
            "copied" => |app: &mut App| app.copied(true),
            "notCopied" => |app: &mut App| app.copied(false),
            "tooLarge" => |app: &mut App| app.complain(Unreadable::TooLarge),
            _ => App::pause,
        });
    }

    pub fn button(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
        down: bool,
    ) -> Result<(), Refusal> {
        let action = options::action(action)?;
        self.shell.act(&mut |app| {
            if down {
                app.press(action.name(), action)
            } else {
                app.release(action.name())
            }
        });
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "GameState")]
    pub fn state(&self) -> JsValue {
        js::parse(&self.shell.app.borrow().state())
    }

    /// Takes the keyboard's layout, as lines of a code, a space and what the key types.
    pub fn layout(&self, keys: &str) {
        self.shell.act(&mut |app| {
            for (code, key) in split(keys, b'\n').into_iter().map(|line| cut(line, b' ')) {
                app.labels.learn(code, key);
            }
        });
    }

    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(&self, text: &str) {
        self.shell.act(&mut |app| app.open_text(text));
    }

    pub fn answer(&self, question: u32, text: &str, done: bool) {
        self.shell.act(&mut |app| app.answer(question, text, done));
    }

    pub fn moved(&self) {
        if self.shell.focused().is_none() {
            self.shell.act(&mut App::blur);
        }
    }

    pub fn focus(&self) {
        self.shell.focus();
    }
}
