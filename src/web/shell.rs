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
use super::{colours, gamepads, storage};
use crate::app::{App, Pacing, Platform, Room, Scene};
use crate::input::Device;
use crate::ui::{self, Handler};
use crate::view::{Picture, Wake};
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
    pacing: Pacing,
    /// The pictures for which a frame was asked, while they are still the app's.
    waiting: Cell<Option<[Picture; Picture::COUNT]>>,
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

fn platform(services: &Services) -> Platform {
    Platform {
        language: super::locale::language(),
        notation: super::locale::notation,
        reduced_motion: js::media(js::REDUCED_MOTION).matches(),
        focused: false,
        visible: true,
        room: Room::default(),
        palette: Default::default(),
        date: || js_sys::Date::now() as u64,
        utc_offset: |date| -js_sys::Date::new(&(date as f64).into()).get_timezone_offset() as i32,
        entropy: js::entropy,
        can_share: services.can_share(),
    }
}

impl Shell {
    pub fn new(host: HtmlElement, root: HtmlElement, services: Services) -> Rc<Self> {
        let mut app = App::new(
            platform(&services),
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
            pacing: Pacing::default(),
            waiting: Cell::default(),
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

    pub fn release_key(&self, code: String, time: f64) {
        if self.app.borrow_mut().key_up(code, time as u64) {
            self.show(false);
        } else {
            self.waiting.take();
            self.draw(false);
        }
    }

    /// Does what only the later code can have asked for, and so may load with it.
    pub fn later<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let later = self.app.borrow().scene().context.later();
        later.map(|later| later.run(work))
    }

    pub fn handler_at(&self, element: &Element) -> Option<Handler> {
        self.page.try_borrow().ok()?.handler_at(element).cloned()
    }

    /// Runs the command of a control that was clicked or changed.
    pub fn activate(&self, element: &Element) {
        let command = match self.handler_at(element) {
            None => return,
            Some(Handler::Input(field)) => {
                let input: &HtmlInputElement = element.unchecked_ref();
                self.later(|| field.command(&input.value())).flatten()
            }
            Some(handler) => handler.command(),
        };
        self.act(|app| command.into_iter().for_each(|command| app.command(command)));
    }

    /// Reads the size and the colours that the page gives the element.
    pub fn measure(&self) {
        let palette = colours::read(&self.root);
        self.app.borrow_mut().platform_mut().palette = palette;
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
        let is_due = |wake: Wake| wake.is_some_and(|due| due <= now);
        if is_due(self.app.borrow().page_wake()) {
            self.later(|| self.pacing.hold_page());
            return self.paint_now();
        }
        if is_due(self.app.borrow().wake()) {
            self.waiting.take();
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
        self.waiting.take();
        if self.showing.replace(true) {
            return;
        }
        while self.stale.take() {
            let signals = self.app.borrow_mut().take_signals();
            let holds_page = || self.pacing.holds_page(self.app.borrow().scene());
            if self.later(holds_page) != Some(true) {
                self.update_page();
            }
            signals.into_iter().for_each(|signal| self.obey(signal));
        }
        self.showing.set(false);
        self.draw(in_frame);
    }

    /// Paints if this is a frame, and arranges the next frame or wake.
    fn draw(&self, in_frame: bool) {
        let app = self.app.borrow();
        let scene = app.scene();
        if in_frame {
            self.paint(scene);
        } else if scene.context.platform.visible && !self.frames.is_requested() {
            let (pictures, canvases) = (scene.pictures(), self.canvases.borrow());
            let mut pairs = canvases.iter().zip(&pictures);
            if self.pacing.page_is_waiting()
                || !pairs.all(|(canvas, picture)| canvas.shows(picture))
            {
                self.waiting.set(Some(pictures));
                self.frames.request();
            }
        }
        self.sleep();
        if self.pacing.page_is_due() {
            self.frames.wake_at(Some(scene.context.now));
        }
    }

    fn paint(&self, scene: Scene) {
        let pictures = || self.waiting.take().unwrap_or_else(|| scene.pictures());
        let mut canvases = self.canvases.borrow_mut();
        let paced = self.later(|| {
            let Some(mut turns) = self.pacing.begin_frame(scene) else {
                return self.frames.request();
            };
            for (index, (canvas, picture)) in canvases.iter_mut().zip(pictures()).enumerate() {
                if !canvas.shows(&picture) && !turns.take(index, || canvas.paint_changes(picture)) {
                    self.frames.request();
                }
            }
        });
        if paced.is_none() {
            for (canvas, picture) in canvases.iter_mut().zip(pictures()) {
                canvas.paint(picture);
            }
        }
    }

    /// Until the app next needs to run, which during an animation is the next frame.
    fn sleep(&self) {
        let app = self.app.borrow();
        let (context, wake) = (app.scene().context, app.wake());
        if !context.platform.visible {
            let wake = wake.map(|wake| wake.max(context.now + UNSEEN_STEP));
            return self.frames.wake_at(wake);
        }
        let animating = wake.is_some_and(|wake| wake <= context.now);
        if animating {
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
        if self.page.borrow_mut().update(page.into_element()) {
            let now = self.app.borrow().scene().context.now;
            self.pacing.page_changed(now);
            let is_lost =
                |old: Element| !old.is_connected() || matches(&old, ":disabled,[inert] *");
            if focused.is_some_and(is_lost) {
                self.focus();
            }
        }
        self.updating.set(false);
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.page.get_mut().dom.remove();
    }
}
