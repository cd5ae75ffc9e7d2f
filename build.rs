//! Makes the `Message` enum from the English catalogue, and fails the build if any translation does not match it.
//! It also joins the styles that are built into the page's module.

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

fn read(path: &str) -> String {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn catalogue(language: Language) -> String {
    read(&format!("www/locales/{}.txt", language.tag()))
}

/// Without their comments, indentation and line breaks.
fn styles() -> String {
    let mut sheet = String::new();
    for name in ["base", "stage", "scenery", "touch"] {
        let text = read(&format!("www/style/{name}.css"));
        for part in text.split("*/") {
            let rules = part.split_once("/*").map_or(part, |(rules, _)| rules);
            sheet.extend(rules.split_whitespace().flat_map(|word| [word, " "]));
        }
    }
    let tight = [
        (" {", "{"),
        ("{ ", "{"),
        ("; }", "}"),
        ("} ", "}"),
        ("; ", ";"),
        (": ", ":"),
        (", ", ","),
    ];
    tight
        .iter()
        .fold(sheet, |sheet, (loose, tight)| sheet.replace(loose, tight))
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
    let entries = english
        .lines()
        .filter(|line| line.contains(" = ") && !line.starts_with('#'));
    let bare = entries.collect::<Vec<_>>().join("\n");
    for (name, text) in [
        ("en.txt", bare),
        ("message.rs", code),
        ("style.css", styles()),
    ] {
        fs::write(Path::new(&folder).join(name), text).expect("OUT_DIR is writable");
    }
    // With half the usual stack, which comes first in memory, the address of every constant is a byte shorter.
    if env::var("TARGET").is_ok_and(|target| target == "wasm32-unknown-unknown") {
        println!("cargo::rustc-link-arg-bin=brickfall=-zstack-size=524288");
    }
}
