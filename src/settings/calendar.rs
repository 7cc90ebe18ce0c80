//! Dates, for the daily game and for saying when a game was played.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

const SECONDS_PER_MINUTE: i32 = 60;
pub const MINUTES_PER_HOUR: u16 = 60;
pub const MINUTES_PER_DAY: u16 = 24 * MINUTES_PER_HOUR;
// A day's number has the digits YYYYMMDD.
const YEAR_UNIT: u32 = 10_000;
const MONTH_UNIT: u32 = 100;

/// A date from the year 1 on. It is shown and read as 1994-12-26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// What stands for it in a file and in the daily game's seed, such as 19941226.
    pub fn number(self) -> u32 {
        let year = self.0.year() as u32;
        year * YEAR_UNIT + self.0.month() as u32 * MONTH_UNIT + self.0.day() as u32
    }

    pub fn from_number(number: u32) -> Option<Self> {
        let year = i16::try_from(number / YEAR_UNIT).ok()?;
        let month = (number % YEAR_UNIT / MONTH_UNIT) as i8;
        let day = (number % MONTH_UNIT) as i8;
        Date::new(year, month, day).ok().map(Self)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }

    /// In a `strftime` format.
    pub fn written(self, format: &'static str) -> impl Display {
        self.0.strftime(format)
    }

    /// Such as 26 Dec 94.
    pub fn short(self) -> impl Display {
        self.written("%-d %b %y")
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().parse::<Date>() {
            Ok(date) if date.year() > 0 => Ok(Self(date)),
            _ => Err("give a date such as 1994-12-26"),
        }
    }
}

/// A day, and the time on the player's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub day: Day,
    /// Since midnight.
    pub minutes: u16,
}

impl Moment {
    /// Such as 09:30.
    pub fn time_of_day(self) -> String {
        format!("{:02}:{:02}", self.minutes / MINUTES_PER_HOUR, self.minutes % MINUTES_PER_HOUR)
    }
}

/// Where a run gets the date from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calendar {
    System,
    /// It is always noon on this day, in every time zone.
    Fixed(Day),
    /// The time and the time zone, from a host that has no system to ask.
    Told(Timestamp, Offset),
}

impl Calendar {
    /// It is so many milliseconds after the start of 1970, in a zone so far ahead of UTC.
    pub fn told(unix_millis: i64, minutes_ahead: i32) -> Self {
        let time = Timestamp::from_millisecond(unix_millis).unwrap_or_default();
        let offset = Offset::from_seconds(minutes_ahead.saturating_mul(SECONDS_PER_MINUTE));
        Self::Told(time, offset.unwrap_or(Offset::UTC))
    }

    /// In the player's time zone.
    pub fn now(self) -> Moment {
        match self {
            Self::Told(_, offset) => self.now_in(TimeZone::fixed(offset)),
            Self::System | Self::Fixed(_) => self.now_in(TimeZone::system()),
        }
    }

    /// In UTC, so that it is the same day for everybody.
    pub fn now_in_utc(self) -> Moment {
        self.now_in(TimeZone::UTC)
    }

    fn now_in(self, zone: TimeZone) -> Moment {
        let now = match self {
            Self::Fixed(day) => return Moment { day, minutes: MINUTES_PER_DAY / 2 },
            Self::System => zone.to_datetime(Timestamp::now()),
            Self::Told(time, _) => zone.to_datetime(time),
        };
        let minutes = now.hour() as u16 * MINUTES_PER_HOUR + now.minute() as u16;
        Moment { day: Day(now.date()), minutes }
    }
}
