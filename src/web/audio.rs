//! The `<audio>` elements. Nothing is fetched before the first gesture, and no failure here reaches the game.

use super::js;
use crate::app::Mix;
use crate::view::Sound;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlAudioElement};

/// A playing element neither restarts nor layers, so frequent effects take turns among this many.
const VOICES: usize = 3;

pub struct Audio {
    music: HtmlAudioElement,
    /// By [`Sound`], with the voice to use next at the front.
    effects: Vec<Vec<HtmlAudioElement>>,
    unlocked: bool,
    mix: Mix,
    /// Swallows the rejection of a `play()` that was blocked, cut short or given a bad file.
    ignore: JsValue,
}

impl Audio {
    /// `assets` maps each sound's name to its URL.
    pub fn new(parent: &Element, assets: &JsValue) -> Self {
        let voice = |name: &str| {
            let voice: HtmlAudioElement = js::create("audio").unchecked_into();
            voice.set_preload("none");
            _ = voice.set_attribute("data-sound", name);
            js::set(&voice, "src", &js::get(assets, name));
            _ = parent.append_child(&voice);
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
        let ignore = js::get(&js::window(), "Boolean");
        Self {
            music,
            effects,
            unlocked: false,
            mix: Mix::default(),
            ignore,
        }
    }

    fn voices(&self) -> impl Iterator<Item = &HtmlAudioElement> {
        self.effects.iter().flatten().chain([&self.music])
    }

    /// Call within a gesture: iOS lets an element play later only if it was loaded in one.
    pub fn unlock(&mut self) {
        if !std::mem::replace(&mut self.unlocked, true) {
            self.effects
                .iter()
                .flatten()
                .for_each(|voice| voice.set_preload("auto"));
            self.voices().for_each(|voice| voice.load());
        }
    }

    fn start(&self, voice: &HtmlAudioElement) {
        js::call(
            &js::call(voice, "play", &JsValue::UNDEFINED),
            "catch",
            &self.ignore,
        );
    }

    pub fn play(&mut self, sound: Sound) {
        if self.unlocked && !self.mix.muted && self.mix.effects > 0 {
            let pool = &mut self.effects[sound as usize];
            let voice = pool.remove(0);
            pool.push(voice.clone());
            if !voice.paused() {
                voice.set_current_time(0.0);
            }
            self.start(&voice);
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
                self.start(&self.music)
            } else {
                _ = self.music.pause()
            }
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        for voice in self.voices() {
            // Loading with no source stops the element and frees its decoder.
            _ = voice.remove_attribute("src");
            voice.load();
            voice.remove();
        }
    }
}
