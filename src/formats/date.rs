//! Calendar dates and lengths of time, as text.

use crate::engine::Millis;
use crate::text::{digits, join, padded};

const DAY: Millis = 86_400_000;

/// The year, month and day at `time` since 1970, up to the year 9999.
fn civil(time: Millis) -> [u64; 3] {
    let (mut days, mut year, mut month) = ((time / DAY).min(2_932_896) as u32, 1970, 1);
    loop {
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = if month == 2 {
            28 + u32::from(leap)
        } else {
            30 + (month + month / 8) % 2
        };
        if days < length {
            return [year, month, days + 1].map(u64::from);
        }
        days -= length;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
}

/// The date as one number, such as 20270314.
pub fn number(time: Millis) -> u64 {
    let [year, month, day] = civil(time);
    year * 10_000 + month * 100 + day
}

/// The date as `2027-03-14`.
pub fn iso(time: Millis) -> String {
    let [year, month, day] = civil(time);
    join(&[
        &digits(year),
        "-",
        &padded(month, 10, 2),
        "-",
        &padded(day, 10, 2),
    ])
}

/// `value` thousandths as a decimal with 0 to 3 `places`, rounded down, and `width` digits before the point.
pub fn thousandths(value: u64, width: u32, places: u32) -> String {
    let fraction = padded(
        value % 1000 / [1000, 100, 10, 1][places as usize],
        10,
        places,
    );
    let whole = padded(value / 1000, 10, width);
    if places == 0 {
        whole
    } else {
        join(&[&whole, ".", &fraction])
    }
}

/// A length of time as `1:02.345`, with 0 to 3 `places`.
pub fn clock(time: Millis, places: u32) -> String {
    join(&[
        &digits(time / 60_000),
        ":",
        &thousandths(time % 60_000, 2, places),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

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
            [0, 1, 3].map(|places| clock(62_999, places)),
            ["1:02", "1:02.9", "1:02.999"]
        );
    }
}
