//! One app and the parts of the page that show it.
//!
//! The DOM and the host's listeners can call back in at any moment, so the app is never borrowed across a call out.

use super::{audio::Audio, canvas::Canvas, dom::Mounted, frames::Frames, js};
use crate::app::{App, Language, Signal};
use crate::text::join;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, FocusOptions, HtmlElement};

pub struct Shell {
    pub app: RefCell<App>,
    pub host: HtmlElement,
    pub root: HtmlElement,
    /// Takes the keyboard, and sets the room for the well.
    pub arena: HtmlElement,
    pub page: RefCell<Mounted>,
    pub canvas: RefCell<Canvas>,
    pub audio: RefCell<Audio>,
    frames: Frames,
    /// The page is being brought up to date. Focus that moves meanwhile is not the player's doing.
    pub updating: Cell<bool>,
    showing: Cell<bool>,
    stale: Cell<bool>,
}

/// A function for JavaScript to call, which does nothing once the shell is gone.
pub fn callback(shell: &Weak<Shell>, run: fn(&Shell)) -> Closure<dyn Fn(JsValue)> {
    let shell = shell.clone();
    Closure::new(move |_| _ = shell.upgrade().map(|shell| run(&shell)))
}

impl Shell {
    pub fn new(host: HtmlElement, root: HtmlElement, assets: &JsValue) -> Rc<Self> {
        let language = js::window()
            .navigator()
            .language()
            .and_then(|tag| Language::from_tag(&tag));
        let app = App::new(
            js::entropy(),
            language.unwrap_or(Language::English),
            js::now() as u64,
        );
        let page = Mounted::new(app.page());
        _ = root.append_child(&page.dom);
        let find = |selector| {
            root.query_selector(selector)
                .ok()
                .flatten()
                .expect("the page has this part")
        };
        let (arena, canvas) = (
            find(".arena").unchecked_into(),
            Canvas::new(find("canvas").unchecked_into()),
        );
        Rc::new_cyclic(|shell| Self {
            app: app.into(),
            audio: Audio::new(&root, assets).into(),
            host,
            root,
            arena,
            page: page.into(),
            canvas: canvas.into(),
            frames: Frames::new(
                callback(shell, Self::on_frame),
                callback(shell, Self::on_timer),
            ),
            updating: false.into(),
            showing: false.into(),
            stale: false.into(),
        })
    }

    /// Brings the app up to `time`, lets `change` act on it, and shows the result.
    pub fn act_at(&self, time: f64, change: &mut dyn FnMut(&mut App)) {
        {
            let app = &mut self.app.borrow_mut();
            app.tick(time as u64);
            change(app);
        }
        self.show(false);
    }

    pub fn act(&self, change: &mut dyn FnMut(&mut App)) {
        self.act_at(js::now(), change);
    }

    fn on_timer(&self) {
        self.frames.wake_at(None);
        self.act(&mut |_| {});
    }

    fn on_frame(&self) {
        self.frames.frame_came();
        self.paint_now();
    }

    /// Draws without waiting for a frame, for callers that are already inside one.
    pub fn paint_now(&self) {
        self.app.borrow_mut().tick(js::now() as u64);
        self.show(true);
    }

    fn show(&self, in_frame: bool) {
        self.stale.set(true);
        if self.showing.replace(true) {
            return;
        }
        while self.stale.take() {
            self.update_page();
            let signals = std::mem::take(&mut self.app.borrow_mut().signals);
            signals.into_iter().for_each(|signal| self.obey(signal));
        }
        self.showing.set(false);

        let (app, mut canvas) = (self.app.borrow(), self.canvas.borrow_mut());
        if in_frame {
            canvas.paint(app.picture());
        }
        let animating = app.wake().is_some_and(|wake| wake <= app.now());
        if animating || !in_frame && !self.frames.is_requested() && !canvas.shows(&app.picture()) {
            self.frames.request();
        }
        self.frames.wake_at(app.wake().filter(|_| !animating));
    }

    fn update_page(&self) {
        let page = {
            let app = self.app.borrow();
            self.audio.borrow_mut().update(app.muted, app.wants_music());
            app.page()
        };
        let had_focus = self.has_focus();
        self.updating.set(true);
        self.page.borrow_mut().update(page);
        self.updating.set(false);
        if had_focus && !self.has_focus() {
            self.focus();
        }
    }

    pub fn has_focus(&self) -> bool {
        self.root
            .parent_node()
            .is_some_and(|shadow| !js::get(&shadow, "activeElement").is_null())
    }

    pub fn focus(&self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = self.arena.focus_with_options(&options);
    }

    fn obey(&self, signal: Signal) {
        match signal {
            Signal::Play(sound) => self.audio.borrow_mut().play(sound),
            Signal::RewindMusic => self.audio.borrow().rewind_music(),
            Signal::Event(name, detail) => self.fire(name, &js::parse(&detail.finish())),
            Signal::BadAttribute { name, message } => {
                let detail = js::parse("{}");
                js::set(&detail, "attribute", &name.into());
                js::set(&detail, "message", &message.into());
                self.fire("error", &detail);
            }
        }
    }

    fn fire(&self, name: &str, detail: &JsValue) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_detail(detail);
        if let Ok(event) =
            CustomEvent::new_with_event_init_dict(&join(&["brickfall-", name]), &init)
        {
            _ = self.host.dispatch_event(&event);
        }
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        _ = self.root.remove_child(&self.page.get_mut().dom);
    }
}
