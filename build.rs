//! Makes the `Message` enum from the English catalogue, and fails the build if any translation does not match it.

#[path = "src/i18n/check.rs"]
mod check;
#[path = "src/i18n/entry.rs"]
mod entry;
#[path = "src/i18n/language.rs"]
#[allow(dead_code, reason = "only the page names and matches languages")]
mod language;

use language::Language;
use std::path::Path;
use std::{env, fs};

fn catalogue(language: Language) -> String {
    let path = format!("www/locales/{}.txt", language.tag());
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn main() {
    let english = catalogue(Language::English);
    for language in Language::ALL {
        for fault in check::faults(&english, &catalogue(language), language) {
            println!("cargo::error=www/locales/{}.txt: {fault}", language.tag());
        }
    }
    let variants = entry::keys(&english).join(", ");
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Message {{ {variants} }}\n"
    );
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("message.rs"), code).expect("OUT_DIR is writable");
}
