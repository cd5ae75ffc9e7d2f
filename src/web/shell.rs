//! One app and the parts of the page that show it.
//!
//! The DOM and the host's listeners can call back in at any moment, so the app is never borrowed across a call out.

use super::{audio::Audio, canvas::Canvas, dom::Mounted, frames::Frames, gamepads, js, storage};
use crate::app::{App, Command, Language, Platform, Room, Signal};
use crate::text::join;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element, HtmlElement};

/// How finely time passes, in milliseconds, for a game that its host runs off the screen.
const UNSEEN_STEP: u64 = 100;

pub struct Shell {
    pub app: RefCell<App>,
    pub host: HtmlElement,
    pub root: HtmlElement,
    /// Takes the keyboard, and sets the room for the well.
    pub arena: HtmlElement,
    pub page: RefCell<Mounted>,
    pub canvases: RefCell<[Canvas; 2]>,
    pub audio: RefCell<Audio>,
    frames: Frames,
    /// The functions of `files.js` and `asking.js`.
    services: JsValue,
    /// The page is being brought up to date. Focus that moves meanwhile is not the player's doing.
    pub updating: Cell<bool>,
    /// The last pointer to go down was a finger or a pen. Not every browser says so on a click.
    pub finger_was_last: Cell<bool>,
    /// Some of the element is within the window, though its tab may be hidden.
    pub in_view: Cell<bool>,
    showing: Cell<bool>,
    stale: Cell<bool>,
}

/// A function for JavaScript to call, which does nothing once the shell is gone.
pub fn callback(shell: &Weak<Shell>, run: fn(&Shell, &JsValue)) -> js::Callback {
    let shell = shell.clone();
    Closure::new(move |argument| _ = shell.upgrade().map(|shell| run(&shell, &argument)))
}

fn platform() -> Platform {
    Platform {
        language: Language::from_tag(&js::text(&js::window().navigator(), "language"))
            .unwrap_or(Language::English),
        reduced_motion: js::get(&js::media(js::REDUCED_MOTION), "matches").is_truthy(),
        focused: false,
        visible: true,
        room: Room::default(),
        date: || js_sys::Date::now() as u64,
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
    }
}

impl Shell {
    pub fn new(
        host: HtmlElement,
        root: HtmlElement,
        assets: &JsValue,
        services: JsValue,
    ) -> Rc<Self> {
        let mut app = App::new(
            platform(),
            storage::local(),
            js::entropy(),
            js::now() as u64,
        );
        if js::get(&js::media("(pointer: coarse)"), "matches").is_truthy() {
            app.touched();
        }
        let page = Mounted::new(app.page());
        _ = root.append_child(&page.dom);
        let find = |selector| {
            root.query_selector(selector)
                .ok()
                .flatten()
                .expect("the page has this part")
        };
        let arena = find(".arena").unchecked_into();
        let canvas = |selector| Canvas::new(find(selector).unchecked_into());
        let canvases = [canvas("canvas"), canvas("canvas+canvas")];
        Rc::new_cyclic(|shell| Self {
            app: app.into(),
            audio: Audio::new(&root, assets).into(),
            host,
            services,
            root,
            arena,
            page: page.into(),
            canvases: canvases.into(),
            frames: Frames::new(
                callback(shell, Self::on_frame),
                callback(shell, Self::on_timer),
            ),
            updating: false.into(),
            finger_was_last: false.into(),
            in_view: true.into(),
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

    pub fn command_at(&self, element: &Element) -> Option<Command> {
        self.page.try_borrow().ok()?.command_at(element)
    }

    /// Runs the command of a control that was clicked or changed.
    pub fn activate(&self, element: &Element) {
        if let Some(command) = self.command_at(element) {
            self.act(&mut |app| app.command(command, &js::text(element, "value")));
        }
    }

    pub fn poll_pads(&self) {
        if self.app.borrow().platform.focused {
            let (readings, on_game) = (
                gamepads::read(),
                self.focused().is_some_and(|focused| focused == *self.arena),
            );
            if readings
                .iter()
                .flatten()
                .any(|reading| reading.buttons != 0)
            {
                self.audio.borrow_mut().unlock();
            }
            self.act(&mut |app| app.read_pads(&readings, on_game));
        }
    }

    fn on_timer(&self, _: &JsValue) {
        self.frames.wake_at(None);
        if self.app.borrow().polls_pads() {
            self.poll_pads()
        } else {
            self.act(&mut |_| {})
        }
    }

    fn on_frame(&self, _: &JsValue) {
        if self.app.borrow().polls_pads() {
            self.poll_pads();
        }
        self.frames.frame_came();
        let now = js::now() as u64;
        if self.app.borrow().page_wake().is_some_and(|due| due <= now) {
            return self.paint_now();
        }
        self.app.borrow_mut().tick(now);
        self.draw(true);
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
        self.draw(in_frame);
    }

    /// Paints if this is a frame, and arranges the next frame or wake.
    fn draw(&self, in_frame: bool) {
        let (app, mut canvases) = (self.app.borrow(), self.canvases.borrow_mut());
        if in_frame {
            for (canvas, picture) in canvases.iter_mut().zip(app.pictures()) {
                canvas.paint(picture);
            }
        }
        let wake = app.wake();
        if !app.platform.visible {
            return self
                .frames
                .wake_at(wake.map(|wake| wake.max(app.now() + UNSEEN_STEP)));
        }
        let animating = wake.is_some_and(|wake| wake <= app.now());
        let is_shown = || {
            canvases
                .iter()
                .zip(&app.pictures())
                .all(|(canvas, picture)| canvas.shows(picture))
        };
        if animating || !in_frame && !self.frames.is_requested() && !is_shown() {
            self.frames.request();
        }
        self.frames.wake_at(wake.filter(|_| !animating));
    }

    fn update_page(&self) {
        let page = {
            let app = &mut self.app.borrow_mut();
            app.settle();
            self.audio.borrow_mut().update(app.mix());
            app.page()
        };
        let focused = self.focused();
        self.updating.set(true);
        self.page.borrow_mut().update(page);
        if focused
            .is_some_and(|old| !old.is_connected() || js::matches(&old, ":disabled,[inert] *"))
        {
            self.focus();
        }
        self.updating.set(false);
    }

    fn obey(&self, signal: Signal) {
        match signal {
            Signal::Play(sound) => self.audio.borrow_mut().play(sound),
            Signal::RewindMusic => self.audio.borrow().rewind_music(),
            Signal::Event(name, detail) => self.fire(name, &js::parse(&detail.finish())),
            Signal::Muted(muted) => _ = self.host.toggle_attribute_with_force("muted", muted),
            Signal::Copy(text) => _ = js::call(&self.services, "copy", &text.into()),
            Signal::Download { name, text } => {
                _ = js::call(
                    &self.services,
                    "download",
                    &js_sys::Array::of2(&name.into(), &text.into()),
                )
            }
            Signal::PickFile => _ = js::call(&self.services, "pickFile", &JsValue::UNDEFINED),
            Signal::Ask(question, request) => self.ask(question, &request),
            Signal::Focus => self.focus(),
            Signal::Navigate(navigation) => self.navigate(navigation),
            Signal::BadAttribute { name, message } => {
                let detail = js::parse("{}");
                js::set(&detail, "attribute", &name.into());
                js::set(&detail, "message", &message.into());
                self.fire("error", &detail);
            }
        }
    }

    fn ask(&self, question: u32, request: &str) {
        js::call(
            &self.services,
            "ask",
            &js_sys::Array::of2(&question.into(), &request.into()),
        );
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
        self.ask(0, "");
        _ = self.root.remove_child(&self.page.get_mut().dom);
    }
}
