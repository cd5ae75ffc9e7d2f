//! A change to one line of the settings, as a document of its own.

use super::Unreadable;
use super::document::{Document, Writer};

/// The line by which a settings document says that its patches count. Release 0.1.0 drops it when it rewrites the
/// document, which then has the last word.
const PATCHED: &str = "patched";

fn lines(settings: &str) -> Vec<(&str, &str)> {
    Document::read(settings, "settings").map_or(Vec::new(), |document| document.0)
}

fn write(lines: &[(&str, &str)]) -> String {
    let mut writer = Writer::new("settings");
    for (key, value) in lines {
        writer.text(key, value);
    }
    writer.finish()
}

pub fn are_taken(settings: &str) -> bool {
    lines(settings).iter().any(|line| line.0 == PATCHED)
}

/// The same settings, saying that their patches count.
pub fn inviting(settings: &str) -> String {
    let mut lines = lines(settings);
    lines.push((PATCHED, "1"));
    write(&lines)
}

/// The key and the patch of each line that differs. A patch without a value takes its line away.
pub fn between<'a>(before: &'a str, after: &'a str) -> Vec<(&'a str, String)> {
    let (before, after) = (lines(before), lines(after));
    let mut patches = Vec::new();
    for &(key, value) in after.iter().filter(|line| !before.contains(line)) {
        let mut patch = Writer::new("setting");
        patches.push((key, patch.text("key", key).text("value", value).finish()));
    }
    for &(key, _) in &before {
        if after.iter().all(|line| line.0 != key) {
            patches.push((key, Writer::new("setting").text("key", key).finish()));
        }
    }
    patches
}

/// A patch that cannot be read is passed over, since the document holds the same change.
pub fn apply(settings: &str, patches: &[String]) -> Result<String, Unreadable> {
    let mut lines = Document::read(settings, "settings")?.0;
    for patch in patches.iter().filter(|_| are_taken(settings)) {
        if let Ok(patch) = Document::read(patch, "setting")
            && let Some(key) = patch.text("key")
        {
            lines.retain(|line| line.0 != key);
            lines.extend(patch.text("value").map(|value| (key, value)));
        }
    }
    Ok(write(&lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROZEN: &str = include_str!("../../tests/fixtures/formats/setting-1.txt");

    #[test]
    fn version_1_opens_whole() {
        let (before, after) = (write(&[("music", "70")]), write(&[("music", "25")]));
        assert_eq!(between(&before, &after), [("music", FROZEN.into())]);
        let patched = apply(&inviting(&before), &[FROZEN.into()]).unwrap();
        assert_eq!(lines(&patched), [(PATCHED, "1"), ("music", "25")]);
        assert_eq!(apply(&before, &[FROZEN.into()]), Ok(before));
    }

    #[test]
    fn a_line_can_be_emptied_or_taken_away() {
        let before = write(&[("keys.modern", "KeyJ=left"), ("locale", "en")]);
        let after = write(&[("keys.modern", "")]);
        let patches: Vec<_> = between(&before, &after)
            .into_iter()
            .map(|patch| patch.1)
            .collect();
        let patched = apply(&inviting(&before), &patches).unwrap();
        assert_eq!(lines(&patched), [(PATCHED, "1"), ("keys.modern", "")]);
    }
}
