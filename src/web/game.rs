//! The `Game` class: the engine alone, for a page, a worker or Node.

use super::js::Exception;
use super::{options, report};
use crate::app::State;
use crate::bot::Position;
use crate::formats::{Unreadable, replay};
use crate::play::Recorder;
use crate::{engine, jobs};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// One player's game, driven by timestamped presses.
#[wasm_bindgen]
pub struct Game(Recorder);

impl Game {
    pub(super) fn from_setup(setup: &engine::Setup) -> Result<Self, Exception> {
        Ok(Self(Recorder::new(setup.clone())?))
    }

    pub(super) fn engine(&self) -> &engine::Game {
        self.0.game()
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Game, Exception> {
        Self::from_setup(&options::setup(&options)?)
    }

    /// Advances to `time` and presses.
    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Exception> {
        self.0.press(options::action(action)?, options::time(time)?);
        Ok(())
    }

    /// Advances to `time` and releases.
    pub fn release(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Exception> {
        self.0
            .release(options::action(action)?, options::time(time)?);
        Ok(())
    }

    /// Advances to `time`, and gives the events since the last call.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<JsValue, Exception> {
        let events = self.0.advance(options::time(time)?);
        Ok(events.map(report::event).collect::<js_sys::Array>().into())
    }

    #[wasm_bindgen(unchecked_return_type = "GameState")]
    pub fn state(&self) -> JsValue {
        let game = self.engine();
        report::state(State {
            game,
            phase: game.phase().name(),
            piece: game.piece(),
            next: game.next(),
        })
    }

    /// What `suggest` sends to the bot. It is empty when no piece is falling.
    #[wasm_bindgen(js_name = _position, skip_typescript)]
    pub fn position(&self) -> String {
        Position::of(self.engine())
            .as_ref()
            .map(jobs::write_position)
            .unwrap_or_default()
    }

    /// The game so far as URL-safe text.
    pub fn replay(&self) -> Result<String, Exception> {
        self.0.replay().map_err(refuse_replay)
    }

    /// A replay's game at `time`, or at its end, ready to be played on.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] time: JsValue,
    ) -> Result<Game, Exception> {
        let time = if time.is_null_or_undefined() {
            None
        } else {
            Some(options::time(&time)?)
        };
        if is_longer(text, replay::MAX_PASTED) {
            return Err(refuse_replay(Unreadable::TooLarge));
        }
        Recorder::from_replay(&options::text(text, "replay")?, time)
            .map(Self)
            .map_err(refuse_replay)
    }
}

/// Checked before a string is copied in, since the module's memory never shrinks.
pub(super) fn is_longer(text: &JsValue, most: usize) -> bool {
    text.dyn_ref::<js_sys::JsString>()
        .is_some_and(|text| text.length() as usize > most)
}

fn refuse_replay(why: Unreadable) -> Exception {
    Exception::new(&why.message("replay", replay::LIMITS))
}
