//! The `<audio>` elements. Nothing is fetched before the first gesture, and no failure here reaches the game.

use super::js::{self, Callback, OrLog};
use super::services::Services;
use crate::app::Mix;
use crate::view::Sound;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, Element, HtmlAudioElement};

/// A playing element neither restarts nor layers, so frequent effects take turns among this many.
const VOICES: usize = 3;
/// Milliseconds before a sound that failed to load is first asked for again. Each further wait is twice as long.
const FIRST_RETRY: f64 = 2000.0;

thread_local! {
    /// It outlives any one game, as a rejection can.
    static ON_REJECTION: Callback = Closure::new(|error: JsValue| {
        // A `play()` that is blocked, cut short or given a bad file only means silence.
        let name = error.unchecked_ref::<DomException>().name();
        if !matches!(name.as_str(), "NotAllowedError" | "AbortError" | "NotSupportedError") {
            js::log_error(&error);
        }
    });
}

#[wasm_bindgen]
extern "C" {
    type Playing;

    #[wasm_bindgen(method, js_name = catch)]
    fn on_rejection(this: &Playing, handler: &JsValue);

    /// An audio element. web-sys has this getter only with a type that nothing here reads.
    type Media;

    #[wasm_bindgen(method, getter)]
    fn error(this: &Media) -> Option<js_sys::Object>;
}

fn start(voice: &HtmlAudioElement) {
    if let Some(playing) = voice.play().or_log() {
        ON_REJECTION.with(|handler| {
            playing
                .unchecked_ref::<Playing>()
                .on_rejection(handler.as_ref())
        });
    }
}

pub struct Audio {
    music: HtmlAudioElement,
    /// By [`Sound`], with the voice to use next at the front.
    effects: Vec<Vec<HtmlAudioElement>>,
    /// The player has pressed something, so sounds may be fetched and played.
    unlocked: bool,
    /// One of those presses was a key, a click or a touch.
    had_gesture: bool,
    /// When the sounds that failed may next be asked for, and the wait after that.
    retry_at: f64,
    retry_wait: f64,
    mix: Mix,
}

impl Audio {
    pub fn new(parent: &Element, services: &Services) -> Self {
        let voice = |name: &str| {
            let voice: HtmlAudioElement = js::create("audio");
            voice.set_preload("none");
            voice.set_attribute("data-sound", name).or_log();
            voice.set_src(&services.sound_url(name));
            parent.append_child(&voice).or_log();
            voice
        };
        let music = voice("music");
        music.set_loop(true);
        let pool = |sound: Sound| {
            let voices = if matches!(sound, Sound::Rotate | Sound::Clear | Sound::Drop) {
                VOICES
            } else {
                1
            };
            (0..voices).map(|_| voice(sound.name())).collect()
        };
        let effects = Sound::ALL.into_iter().map(pool).collect();
        Self {
            music,
            effects,
            unlocked: false,
            had_gesture: false,
            retry_at: 0.0,
            retry_wait: FIRST_RETRY,
            mix: Mix::default(),
        }
    }

    fn voices(&self) -> impl Iterator<Item = &HtmlAudioElement> {
        self.effects.iter().flatten().chain([&self.music])
    }

    /// Call within each gesture: iOS lets an element play later only if it was loaded in one, and the browser may
    /// have refused the music until now.
    pub fn unlock(&mut self) {
        if !std::mem::replace(&mut self.had_gesture, true) {
            self.load();
        }
        self.retry();
        self.resume_music();
    }

    /// Call for a gamepad's button, which only Chromium takes for a gesture.
    pub fn unlock_by_pad(&mut self) {
        if !self.unlocked {
            self.load();
        }
        self.retry();
    }

    /// The network has come back.
    pub fn reconnect(&mut self) {
        (self.retry_at, self.retry_wait) = (0.0, FIRST_RETRY);
        self.retry();
    }

    /// Loads each voice that has not been heard, since loading stops and rewinds.
    fn load(&mut self) {
        self.unlocked = true;
        for voice in self.voices() {
            if *voice != self.music {
                voice.set_preload("auto");
            }
            if voice.paused() && voice.current_time() == 0.0 {
                voice.load();
            }
        }
    }

    /// An element whose download failed stays silent until it is loaded again.
    fn retry(&mut self) {
        let has_failed =
            |voice: &&HtmlAudioElement| voice.unchecked_ref::<Media>().error().is_some();
        if js::now() >= self.retry_at && self.voices().any(|voice| has_failed(&voice)) {
            self.retry_at = js::now() + self.retry_wait;
            self.retry_wait *= 2.0;
            self.voices()
                .filter(has_failed)
                .for_each(|voice| voice.load());
            self.resume_music();
        }
    }

    fn resume_music(&self) {
        if self.mix.music_plays && self.music.paused() {
            start(&self.music);
        }
    }

    pub fn play(&mut self, sound: Sound) {
        if self.unlocked && !self.mix.muted && self.mix.effects > 0 {
            let pool = &mut self.effects[sound as usize];
            let voice = pool.remove(0);
            pool.push(voice.clone());
            if !voice.paused() {
                voice.set_current_time(0.0);
            }
            start(&voice);
        }
    }

    pub fn rewind_music(&self) {
        self.music.set_current_time(0.0);
    }

    pub fn update(&mut self, mut mix: Mix) {
        // iOS ignores `volume`, so silence must not depend on it.
        mix.music_plays &= self.unlocked && !mix.muted && mix.music > 0;
        let before = std::mem::replace(&mut self.mix, mix);
        if before == mix {
            return;
        }
        for voice in self.voices() {
            voice.set_muted(mix.muted);
            voice.set_volume(
                f64::from(if *voice == self.music {
                    mix.music
                } else {
                    mix.effects
                }) / 100.0,
            );
        }
        if mix.music_plays != before.music_plays {
            // So that it plays on if the host changes its source.
            self.music.set_autoplay(mix.music_plays);
            if mix.music_plays {
                start(&self.music);
            } else {
                self.music.pause().or_log();
            }
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        for voice in self.voices() {
            // Loading with no source stops the element and frees its decoder.
            voice.remove_attribute("src").or_log();
            voice.load();
            voice.remove();
        }
    }
}
