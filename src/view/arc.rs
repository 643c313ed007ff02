//! A curve from one point to another.

use super::Point;

/// Its two ends, and between them its bend.
#[derive(Clone, Copy)]
pub(super) struct Arc(pub [Point; 3]);

impl Arc {
    /// As something is thrown: it bows upwards.
    pub fn over(from: Point, to: Point) -> Self {
        let middle = from.towards(to, 0.5);
        let bow = (60.0 / from.distance(to).max(1.0)).min(0.3).copysign(to.x - from.x);
        let bend =
            Point { x: middle.x + (to.y - from.y) * bow, y: middle.y - (to.x - from.x) * bow };
        Self([from, bend, to])
    }

    /// The point some part of the way along.
    pub fn at(self, part: f64) -> Point {
        let [from, bend, to] = self.0;
        from.towards(bend, part).towards(bend.towards(to, part), part)
    }

    /// The curve as far as that point.
    pub fn up_to(self, part: f64) -> [Point; 3] {
        let [from, bend, _] = self.0;
        [from, from.towards(bend, part), self.at(part)]
    }

    pub fn passes(self, point: Point, within: f64) -> bool {
        let [from, _, to] = self.0;
        let along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
        self.at((along / from.distance(to).powi(2)).clamp(0.0, 1.0)).distance(point) < within
    }
}
