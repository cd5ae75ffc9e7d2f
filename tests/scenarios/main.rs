//! The whole app without a browser: driven by keys, fingers, pads and clicks on a fake clock and store, and read as text.
#![cfg(not(target_arch = "wasm32"))]

mod games;
mod harness;

mod attributes;
mod demo;
mod devices;
mod feats;
mod handling;
mod home;
mod ladder;
mod language;
mod library;
mod links;
mod memory;
mod menu;
mod notices;
mod owners;
mod pads;
mod parking;
mod practice;
mod restart;
mod review;
mod solo;
mod sound;
mod storage;
mod stray;
mod touch;
mod transitions;
mod versus;
mod viewer;
