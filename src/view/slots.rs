//! Where the strip's thumbnails go. It shows one page of the layers reached: the focus's.

use super::{Layout, Rect, layout::Panes};
use crate::puzzle::Layer;

/// Room for a name such as "2 breaks left".
const NAME_WIDTH: f64 = 76.0;
const GAP: f64 = 8.0;
const PAGER_WIDTH: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub layer: Layer,
    /// A thumbnail with its name.
    pub place: Rect,
    /// 0 for a thumbnail. Otherwise it turns the page, towards so many earlier (negative) or later
    /// layers, of which `layer` is the nearest.
    pub more: i32,
}

impl Layout {
    /// One search's part of the strip, below the heading.
    pub(super) fn tray(&self, group: usize) -> Option<Rect> {
        let (strip, groups) = (self.strip?, self.arrangement.groups as f64);
        let (width, heading) = ((strip.area.width + 2.0 * GAP) / groups, strip.heading);
        Some(Rect {
            x: strip.area.x + group as f64 * width,
            y: strip.area.y + heading,
            width: width - 2.0 * GAP,
            height: strip.area.height - heading,
        })
    }

    /// Where a thumbnail has the maze.
    pub(super) fn miniature(&self, slot: Rect) -> Rect {
        let (cell, size) = (self.strip.map_or(0.0, |strip| strip.cell), self.arrangement.size);
        Rect {
            width: cell * f64::from(size.columns()),
            height: cell * f64::from(size.rows()),
            ..slot
        }
    }

    /// `reached` is in the order in which the layers opened.
    pub fn slots(&self, group: usize, reached: &[Layer]) -> Vec<Slot> {
        let (Some(tray), Panes::Focus(focus)) = (self.tray(group), self.arrangement.panes) else {
            return Vec::new();
        };
        let width = self.miniature(tray).width.max(NAME_WIDTH * self.lettering);
        let fitting = |room: f64| (((room + GAP) / (width + GAP)) as usize).max(1);
        let paged = reached.len() > fitting(tray.width);
        let each = fitting(tray.width - if paged { 2.0 * (PAGER_WIDTH + GAP) } else { 0.0 });
        let place = reached.iter().position(|&layer| layer == focus);
        // The last page is filled up from the one before.
        let last_page = reached.len().saturating_sub(each);
        let first = place.map_or(last_page, |place| last_page.min(place / each * each));
        let end = reached.len().min(first + each);

        let (mut slots, mut x) = (Vec::new(), tray.x);
        let mut add = |index: usize, more: i32| {
            let width = if more == 0 { width } else { PAGER_WIDTH };
            let left = (x * self.stage.ratio).round() / self.stage.ratio;
            slots.push(Slot {
                layer: reached[index],
                place: Rect { x: left, width, ..tray },
                more,
            });
            x += width + GAP;
        };
        if first > 0 {
            add(first - 1, -(first as i32));
        }
        (first..end).for_each(|index| add(index, 0));
        if end < reached.len() {
            add(end, (reached.len() - end) as i32);
        }
        slots
    }
}
