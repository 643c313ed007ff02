//! A maze's name stays with it, and travels in its links.

use applese_maze::internal::{Command, Phase, Properties, Source, pack};
use proptest::prelude::*;

use crate::{common::SAMPLE, driver::Driver};

fn named(maze: &str, name: &str) -> Driver {
    let mut user = Driver::new(maze);
    user.send(Command::Rename(name.into()));
    user
}

#[test]
fn a_name_stays_through_edits_and_comes_back_with_its_maze() {
    let mut user = named("S../..T", "Exercise 1");
    assert_eq!(user.drag(Phase::Press, 0, &[(0, 1)]).name, "Exercise 1");
    assert_eq!(user.send(Command::Load(Source::Pasted, "ST".into())).name, "");
    assert_eq!(user.send(Command::Undo).name, "Exercise 1");
}

#[test]
fn only_the_users_own_name_makes_a_stock_maze_the_users() {
    let mut user = Driver::new(SAMPLE);
    assert!(user.send(Command::SuggestName("Sample".into())).properties.stock);
    assert!(user.send(Command::Rename(" Sample ".into())).properties.stock);
    assert!(!user.send(Command::Rename("Mine".into())).properties.stock);
    assert_eq!(user.send(Command::SuggestName("Sample".into())).name, "Mine");
}

#[test]
fn a_name_is_one_short_line() {
    for (typed, kept) in [
        ("\t第一题\u{3000} \r\n<b>\0x ", "第一题 <b> x"),
        ("a\u{202e}txt.exe", "atxt.exe"),
        (&"迷".repeat(99), &"迷".repeat(80)),
        (&format!("{} b", "a".repeat(79)), &"a".repeat(79)),
    ] {
        assert_eq!(named("ST", typed).status().name, kept);
    }
}

#[test]
fn the_same_cells_under_another_name_are_another_maze() {
    let mut user = named("S.T", "A");
    for link in [user.link(), Driver::new("S.T").link()] {
        let status = user.send(Command::Load(Source::Pasted, link));
        assert_eq!((status.document, status.name.as_str()), (0, "A"));
    }
    user.app.restore(&pack(user.app.grid()).unwrap(), Properties::default(), "A copy");
    assert_eq!((user.status().document, user.status().name.as_str()), (1, "A copy"));
}

#[test]
fn a_links_name_is_frozen_and_a_damaged_one_costs_only_itself() {
    let maze = "maze=BQAFAAEAAQAEAAQAIpK-_itmYA1l5M8zZQAA";
    for (parameter, name, notes) in [("56ys5LiA6aKY", "第一题", 0), ("56ys5Lg", "", 1)] {
        let status =
            Driver::new("ST").send(Command::OpenLink(format!("v=1&name={parameter}&{maze}")));
        assert_eq!((status.rows, status.name.as_str(), status.notes.len()), (5, name, notes));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_name_survives_a_chat_message(name in "(?s)(.|[ &=#%迷宫]){0,90}") {
        let author = named("S@wT", &name);
        let message = format!("看这个{}，好吗？", author.link().replace('&', "&amp;"));
        let status = Driver::new("ST").send(Command::Load(Source::Pasted, message));
        prop_assert_eq!((status.columns, status.name), (4, author.status().name));
    }
}
