//! Whole reports, frozen.

use crate::{check, common::pins::assert_pinned, said, solver};

#[test]
fn reports_stay_as_they_are() {
    let programs = [
        "plus-two",
        "flat",
        "flat heap plus-two mark-taken",
        "heap plus-two forced",
        "plus-two free",
        "water-only",
        "heap plus-two walls=#S",
        "swapped-terrain",
        "swapped-size",
        "off-by-one",
    ];
    let mut lines = Vec::new();
    for flags in programs {
        for options in ["--json", "--lang en", "--lang zh"] {
            let options = format!("{options} --tests 50 --shrink-time 600");
            let (status, out, err) = said(&mut check(&options, &solver(flags)));
            lines.push(format!("$ check {options} -- solver {flags}\n{out}{err}(exit {status})"));
        }
    }
    assert_pinned("check.txt", &lines);
}
