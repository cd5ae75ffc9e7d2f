//! CPU time, which other work on the machine does not stretch. Linux alone reports it; elsewhere this is wall time.

use std::time::{Duration, Instant};

/// The time that one process has run for.
pub struct Clock {
    process: u32,
    started: Instant,
    before: Duration,
}

impl Clock {
    /// A clock of this process, starting at zero.
    pub fn own() -> Self {
        Self::of(std::process::id())
    }

    /// A clock of any process, starting at zero.
    pub fn of(process: u32) -> Self {
        Self {
            process,
            started: Instant::now(),
            before: cpu_time(process).unwrap_or_default(),
        }
    }

    pub fn elapsed(&self) -> Duration {
        cpu_time(self.process).map_or_else(
            || self.started.elapsed(),
            |time| time.saturating_sub(self.before),
        )
    }
}

/// The sum over the process's living threads.
fn cpu_time(process: u32) -> Option<Duration> {
    // A running thread's total is brought up to date only at a tick of the scheduler, or when it yields.
    std::thread::yield_now();
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?;
    threads
        .filter_map(|thread| {
            let figures = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse().ok()
        })
        .map(Duration::from_nanos)
        .reduce(|sum, time| sum + time)
}
