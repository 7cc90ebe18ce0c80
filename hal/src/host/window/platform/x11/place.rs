//! Rectangles on the X server's screen: its monitors, and the place of a new window on one of them.

use crate::host::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub left: i32,
    pub top: i32,
    pub size: Size,
}

impl Place {
    pub fn contains(self, x: i32, y: i32) -> bool {
        let columns = self.left..self.left + self.size.width as i32;
        let rows = self.top..self.top + self.size.height as i32;
        columns.contains(&x) && rows.contains(&y)
    }

    /// The place of something in the middle of this. If it is too large, its top left is in sight.
    pub fn centre(self, size: Size) -> Self {
        let spare_columns = self.size.width.saturating_sub(size.width) as i32;
        let spare_rows = self.size.height.saturating_sub(size.height) as i32;
        Self { left: self.left + spare_columns / 2, top: self.top + spare_rows / 2, size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND_MONITOR: Place =
        Place { left: 1920, top: 100, size: Size { width: 1280, height: 1024 } };

    #[test]
    fn a_monitor_holds_its_own_pixels_and_not_its_neighbours() {
        assert!(SECOND_MONITOR.contains(1920, 100));
        assert!(!SECOND_MONITOR.contains(1919, 100));
        assert!(!SECOND_MONITOR.contains(1920, 1124));
    }

    #[test]
    fn a_window_is_centred_on_its_monitor_and_never_starts_outside_it() {
        let small = SECOND_MONITOR.centre(Size { width: 640, height: 480 });
        assert_eq!((small.left, small.top), (2240, 372));
        let large = SECOND_MONITOR.centre(Size { width: 1600, height: 1200 });
        assert_eq!((large.left, large.top), (1920, 100));
    }
}
