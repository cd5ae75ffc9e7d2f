//! The `<audio>` elements, and the mixer of the other effects.
//! Nothing is fetched before the first gesture, and no failure here reaches the game.

use super::js::{self, Callback, OrLog};
use super::services::Services;
use crate::app::Mix;
use crate::view::Sound;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, Element, HtmlAudioElement};

/// A playing element neither restarts nor layers, so each sound takes turns among this many.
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

    /// This and the next are in `www/element/sound.js`.
    type Conductor;

    #[wasm_bindgen(method)]
    fn conductor(this: &Services, music: &HtmlAudioElement) -> Conductor;

    #[wasm_bindgen(method)]
    fn conduct(this: &Conductor, piece: &str, plays: bool, volume: u8, tempo: u8);

    #[wasm_bindgen(method)]
    fn rewind(this: &Conductor);

    type Effects;

    #[wasm_bindgen(method)]
    fn effects(this: &Services) -> Effects;

    #[wasm_bindgen(method)]
    fn set(this: &Effects, volume: u8, in_play: bool);

    #[wasm_bindgen(method)]
    fn play(this: &Effects, name: &str, semitones: i8, volume: u8, delay: u16, pan: i8);

    #[wasm_bindgen(method, getter)]
    fn failed(this: &Effects) -> bool;

    #[wasm_bindgen(method)]
    fn load(this: &Effects);

    #[wasm_bindgen(method)]
    fn close(this: &Effects);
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
    conductor: Conductor,
    /// For the rotate and the clear sound, with the voice to use next at the front.
    pools: [Vec<HtmlAudioElement>; 2],
    effects: Effects,
    /// The player has pressed something, so sounds may be fetched and played.
    unlocked: bool,
    /// One of those presses was a key, a click or a touch.
    had_gesture: bool,
    /// When the sounds that failed may next be asked for, and the wait after that.
    retry_at: f64,
    retry_wait: f64,
    mix: Mix,
    /// The mix asks for music, and it can be heard.
    music_plays: bool,
}

impl Audio {
    pub fn new(parent: &Element, services: &Services) -> Self {
        let voice = |name: &str| {
            let voice: HtmlAudioElement = js::create("audio");
            voice.set_preload("none");
            voice.set_attribute("data-sound", name).or_log();
            parent.append_child(&voice).or_log();
            voice
        };
        // It has no source until it is to be heard.
        let music = voice("music");
        music.set_loop(true);
        let pool = |sound: Sound| {
            (0..VOICES)
                .map(|_| voice(sound.name()))
                .inspect(|voice| voice.set_src(&services.sound_url(sound.name())))
                .collect()
        };
        Self {
            conductor: services.conductor(&music),
            music,
            pools: [pool(Sound::Rotate), pool(Sound::Clear)],
            effects: services.effects(),
            unlocked: false,
            had_gesture: false,
            retry_at: 0.0,
            retry_wait: FIRST_RETRY,
            mix: Mix::default(),
            music_plays: false,
        }
    }

    fn voices(&self) -> impl Iterator<Item = &HtmlAudioElement> {
        self.pools.iter().flatten().chain([&self.music])
    }

    /// Call within each gesture: iOS lets an element play later only if it was loaded in one, and the browser may
    /// have refused the music until now.
    pub fn unlock(&mut self) {
        if !std::mem::replace(&mut self.had_gesture, true) {
            self.load();
        }
        self.retry();
        self.resume_music();
        self.set_effects();
    }

    /// Call for a gamepad's button, which only Chromium takes for a gesture.
    pub fn unlock_by_pad(&mut self) {
        if !self.unlocked {
            self.load();
            self.set_effects();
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
        if js::now() >= self.retry_at
            && (self.effects.failed() || self.voices().any(|voice| has_failed(&voice)))
        {
            self.retry_at = js::now() + self.retry_wait;
            self.retry_wait *= 2.0;
            self.voices()
                .filter(has_failed)
                .for_each(|voice| voice.load());
            self.effects.load();
            self.resume_music();
        }
    }

    fn resume_music(&self) {
        if self.music_plays && self.music.paused() {
            start(&self.music);
        }
    }

    fn effects_volume(&self) -> u8 {
        if self.unlocked && !self.mix.muted {
            self.mix.effects
        } else {
            0
        }
    }

    fn set_effects(&self) {
        self.effects
            .set(self.effects_volume(), self.mix.music_plays);
    }

    pub fn play(&mut self, sound: Sound) {
        if self.effects_volume() == 0 {
            return;
        }
        if let Sound::Effect(effect) = sound {
            if let Some(pan) = self.mix.pan(effect.name, effect.seat) {
                self.effects.play(
                    effect.name,
                    effect.semitones,
                    effect.volume,
                    effect.delay,
                    pan,
                );
            }
            return;
        }
        let pool = &mut self.pools[usize::from(matches!(sound, Sound::Clear))];
        let voice = pool.remove(0);
        pool.push(voice.clone());
        if !voice.paused() {
            voice.set_current_time(0.0);
        }
        start(&voice);
    }

    pub fn rewind_music(&self) {
        self.conductor.rewind();
    }

    pub fn update(&mut self, mix: Mix) {
        // iOS ignores `volume`, so silence must not depend on it.
        let plays = mix.music_plays && self.unlocked && !mix.muted && mix.music > 0;
        let played = std::mem::replace(&mut self.music_plays, plays);
        if std::mem::replace(&mut self.mix, mix) == mix && played == plays {
            return;
        }
        for voice in self.voices() {
            voice.set_muted(mix.muted);
            if *voice != self.music {
                voice.set_volume(f64::from(mix.effects) / 100.0);
            }
        }
        self.set_effects();
        self.conductor
            .conduct(mix.piece, plays, mix.music, mix.tempo);
        if plays != played {
            // So that it plays on if the host changes its source.
            self.music.set_autoplay(plays);
            if plays {
                start(&self.music);
            } else {
                self.music.pause().or_log();
            }
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.conductor.conduct("", false, 0, 100);
        self.effects.close();
        for voice in self.voices() {
            // Loading with no source stops the element and frees its decoder.
            voice.remove_attribute("src").or_log();
            voice.load();
            voice.remove();
        }
    }
}
