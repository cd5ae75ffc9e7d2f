//! The memory that a text may take, as docs/replays.md and docs/fumen.md state it.

/// In bytes.
pub struct Budget {
    base: u64,
    per_character: u64,
    cap: u64,
}

impl Budget {
    pub const REPLAY: Self = Self {
        base: 4_000_000,
        per_character: 6_000,
        cap: 512_000_000,
    };
    pub const FUMEN: Self = Self {
        base: 1_000_000,
        per_character: 2_000,
        cap: 64_000_000,
    };

    /// Fails if `work` ever holds more than `text` is allowed. Gives the most that it held.
    #[track_caller]
    pub fn check(&self, text: &str, work: impl FnOnce()) -> u64 {
        let length = text.len() as u64;
        let allowed = (self.base + self.per_character * length).min(self.cap);
        let peak = allocation_counter::measure(work).bytes_max;
        assert!(
            peak <= allowed,
            "{length} characters took {peak} bytes, of {allowed} allowed"
        );
        peak
    }
}
