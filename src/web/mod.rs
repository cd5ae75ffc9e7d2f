//! The thin layer between the browser and the rest: exports, DOM, canvas, audio, listeners and frames.

mod audio;
mod canvas;
mod dom;
mod focus;
mod frames;
mod fumen;
mod game;
mod gamepads;
mod handlers;
mod js;
mod listeners;
mod mount;
mod options;
mod shell;
mod storage;
mod wiring;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
