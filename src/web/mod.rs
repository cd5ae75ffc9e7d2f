//! The thin layer between the browser and the rest: exports, DOM, canvas, audio, listeners and frames.

mod audio;
mod canvas;
mod dom;
mod frames;
mod game;
mod js;
mod listeners;
mod mount;
mod options;
mod shell;
mod wiring;
