//! One app and the parts of the page that show it.
//!
//! The DOM and the host's listeners can call back in at any moment, so the app is never borrowed across a call out.

use super::audio::Audio;
use super::canvas::Canvas;
use super::dom::{Mounted, matches};
use super::frames::Frames;
use super::js::{self, OrLog};
use super::services::Services;
use super::vibration::Motors;
use super::{gamepads, storage};
use crate::app::{App, Platform, Room};
use crate::i18n::Language;
use crate::input::Device;
use crate::ui::{self, Handler};
use crate::view::Picture;
use std::cell::{Cell, RefCell, RefMut};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

/// How finely time passes, in milliseconds, for a game that its host runs off the screen.
const UNSEEN_STEP: u64 = 100;

pub struct Shell {
    pub app: RefCell<App>,
    pub host: HtmlElement,
    pub root: HtmlElement,
    /// Takes the keyboard, and sets the room for the well.
    pub arena: HtmlElement,
    /// Layouts count from its corner.
    pub stage: HtmlElement,
    page: RefCell<Mounted>,
    pub canvases: RefCell<[Canvas; Picture::COUNT]>,
    pub audio: RefCell<Audio>,
    pub motors: RefCell<Motors>,
    frames: Frames,
    pub services: Services,
    /// The page is being brought up to date. Focus that moves meanwhile is not the player's doing.
    pub updating: Cell<bool>,
    /// The last pointer to go down was a finger or a pen. Not every browser says so on a click.
    pub finger_was_last: Cell<bool>,
    /// Its time and place.
    pub last_click: Cell<[f64; 3]>,
    /// Some of the element is within the window, though its tab may be hidden.
    pub in_view: Cell<bool>,
    /// [`Shell::show`] is running, and whether a call back in has given it more to do.
    showing: Cell<bool>,
    stale: Cell<bool>,
}

/// A function for JavaScript to call, which does nothing once the shell is gone.
pub fn callback(shell: &Weak<Shell>, run: fn(&Shell, &JsValue)) -> js::Callback {
    let shell = shell.clone();
    Closure::new(move |argument| {
        if let Some(shell) = shell.upgrade() {
            run(&shell, &argument);
        }
    })
}

fn platform() -> Platform {
    let tag = js::window().navigator().language().unwrap_or_default();
    Platform {
        language: Language::from_tag(&tag).unwrap_or(Language::English),
        reduced_motion: js::media(js::REDUCED_MOTION).matches(),
        focused: false,
        visible: true,
        room: Room::default(),
        date: || js_sys::Date::now() as u64,
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
    }
}

impl Shell {
    pub fn new(host: HtmlElement, root: HtmlElement, services: Services) -> Rc<Self> {
        let mut app = App::new(
            platform(),
            storage::local(),
            js::entropy(),
            js::now() as u64,
        );
        if js::media("(pointer: coarse)").matches() {
            app.devices_mut().device = Device::Touch;
        }
        let page = Mounted::new(ui::page(app.scene()).into_element());
        root.append_child(&page.dom).or_log();
        let find = |selector: &str| {
            root.query_selector(selector)
                .or_log()
                .flatten()
                .expect("the page has this part")
        };
        let [arena, stage] = [".arena", ".stage"].map(|selector| find(selector).unchecked_into());
        let canvases = std::array::from_fn(|index| {
            Canvas::new(find(&format!("canvas:nth-of-type({})", index + 1)).unchecked_into())
        });
        Rc::new_cyclic(|shell| Self {
            app: app.into(),
            audio: Audio::new(&root, &services).into(),
            motors: RefCell::default(),
            host,
            services,
            root,
            arena,
            stage,
            page: page.into(),
            canvases: canvases.into(),
            frames: Frames::new(
                callback(shell, Self::on_frame),
                callback(shell, Self::on_timer),
            ),
            updating: false.into(),
            finger_was_last: false.into(),
            last_click: Cell::default(),
            in_view: true.into(),
            showing: false.into(),
            stale: false.into(),
        })
    }

    fn app_at(&self, time: f64) -> RefMut<'_, App> {
        let mut app = self.app.borrow_mut();
        app.tick(time as u64);
        app
    }

    /// Brings the app up to `time`, lets `change` act on it, and shows the result.
    pub fn act_at<T>(&self, time: f64, change: impl FnOnce(&mut App) -> T) -> T {
        let result = change(&mut self.app_at(time));
        self.show(false);
        result
    }

    pub fn act(&self, change: impl FnOnce(&mut App)) {
        self.act_at(js::now(), change);
    }

    pub fn handler_at(&self, element: &Element) -> Option<Handler> {
        self.page.try_borrow().ok()?.handler_at(element).cloned()
    }

    /// Runs the command of a control that was clicked or changed.
    pub fn activate(&self, element: &Element) {
        let command = match self.handler_at(element) {
            None => return,
            Some(Handler::Input(field)) => {
                field.command(&element.unchecked_ref::<HtmlInputElement>().value())
            }
            Some(handler) => handler.command(""),
        };
        self.act(|app| command.into_iter().for_each(|command| app.command(command)));
    }

    pub fn measure(&self) {
        let ratio = js::window().device_pixel_ratio();
        let device_pixels = |css: i32| (f64::from(css) * ratio) as i32;
        self.app.borrow_mut().platform_mut().room = Room {
            width: device_pixels(self.arena.client_width()),
            height: device_pixels(self.arena.client_height()),
            ratio: (ratio * 1e6) as i32,
        };
        self.paint_now();
    }

    pub fn poll_pads(&self) {
        if self.app.borrow().scene().context.platform.focused {
            let readings = gamepads::read();
            let on_game = self.focused().is_some_and(|focused| focused == *self.arena);
            if self.motors.borrow_mut().watch(&readings) {
                self.audio.borrow_mut().unlock_by_pad();
            }
            self.act(|app| app.read_pads(&readings, on_game));
        }
    }

    fn polls_pads(&self) -> bool {
        let app = self.app.borrow();
        app.scene()
            .devices
            .polls_pads(&app.scene().context.platform)
    }

    fn on_timer(&self, _: &JsValue) {
        self.frames.wake_at(None);
        if self.polls_pads() {
            self.poll_pads()
        } else {
            self.act(|_| {})
        }
    }

    fn on_frame(&self, _: &JsValue) {
        if self.polls_pads() {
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
            let signals = self.app.borrow_mut().take_signals();
            self.update_page();
            signals.into_iter().for_each(|signal| self.obey(signal));
        }
        self.showing.set(false);
        self.draw(in_frame);
    }

    /// Paints if this is a frame, and arranges the next frame or wake.
    fn draw(&self, in_frame: bool) {
        let (app, mut canvases) = (self.app.borrow(), self.canvases.borrow_mut());
        let (scene, wake) = (app.scene(), app.wake());
        if in_frame {
            for (canvas, picture) in canvases.iter_mut().zip(scene.pictures()) {
                canvas.paint(picture);
            }
        }
        if !scene.context.platform.visible {
            return self
                .frames
                .wake_at(wake.map(|wake| wake.max(scene.context.now + UNSEEN_STEP)));
        }
        let animating = wake.is_some_and(|wake| wake <= scene.context.now);
        let is_shown = || {
            canvases
                .iter()
                .zip(&scene.pictures())
                .all(|(canvas, picture)| canvas.shows(picture))
        };
        if animating || !in_frame && !self.frames.is_requested() && !is_shown() {
            self.frames.request();
        }
        self.frames.wake_at(wake.filter(|_| !animating));
    }

    fn update_page(&self) {
        let (page, mix) = {
            let app = self.app.borrow();
            if app.scene().is_past_start_screen() {
                self.services.fetch_styles();
            }
            (ui::page(app.scene()), app.scene().mix())
        };
        self.audio.borrow_mut().update(mix);
        let focused = self.focused();
        self.updating.set(true);
        self.page.borrow_mut().update(page.into_element());
        if focused.is_some_and(|old| !old.is_connected() || matches(&old, ":disabled,[inert] *")) {
            self.focus();
        }
        self.updating.set(false);
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.page.get_mut().dom.remove();
    }
}
