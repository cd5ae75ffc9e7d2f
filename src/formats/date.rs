//! Calendar dates and lengths of time, as text.

use crate::engine::Millis;
use time::{Date, UtcDateTime};

/// The year, month and day at `time` since 1970, up to the year 9999.
fn civil(time: Millis) -> (u64, u8, u8) {
    let moment = UtcDateTime::from_unix_timestamp((time / 1000) as i64);
    let (year, month, day) = moment
        .map_or(Date::MAX, UtcDateTime::date)
        .to_calendar_date();
    (year as u64, month.into(), day)
}

/// The date as one number, such as 20270314.
pub fn number(time: Millis) -> u64 {
    let (year, month, day) = civil(time);
    year * 10_000 + u64::from(month) * 100 + u64::from(day)
}

/// The date as `2027-03-14`.
pub fn iso(time: Millis) -> String {
    let (year, month, day) = civil(time);
    format!("{year}-{month:02}-{day:02}")
}

/// How much of a second is shown. Times round down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Seconds,
    Tenths,
    Thousandths,
}

impl Precision {
    /// The time from one reading to the next.
    pub fn step(self) -> Millis {
        match self {
            Self::Seconds => 1000,
            Self::Tenths => 100,
            Self::Thousandths => 1,
        }
    }
}

/// A length of time as `1:02.345`.
pub fn clock(time: Millis, precision: Precision) -> String {
    let (minutes, seconds, millis) = (time / 60_000, time / 1000 % 60, time % 1000);
    match precision {
        Precision::Seconds => format!("{minutes}:{seconds:02}"),
        Precision::Tenths => format!("{minutes}:{seconds:02}.{}", millis / 100),
        Precision::Thousandths => format!("{minutes}:{seconds:02}.{millis:03}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Millis = 86_400_000;

    #[test]
    fn dates_know_their_leap_days() {
        let days = [0, 11_016, 20_812, 47_541].map(|days| iso(days * DAY + DAY - 1));
        assert_eq!(
            days,
            ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]
        );
        assert_eq!(number(u64::MAX), 99_991_231);
    }

    #[test]
    fn times_round_down() {
        assert_eq!(
            [
                Precision::Seconds,
                Precision::Tenths,
                Precision::Thousandths
            ]
            .map(|precision| clock(62_999, precision)),
            ["1:02", "1:02.9", "1:02.999"]
        );
    }
}
