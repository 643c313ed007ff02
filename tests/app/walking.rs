//! Walk, in every puzzle.

use applese_maze::{
    Direction::{Down, Left, Right, Up},
    internal::{Blocked, Cell, Command, Grid, Hint, Intent, Mode, Node, Phase, encode_route},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    driver::Driver,
    variety::{KNIGHT, every_puzzle, own, random_grid, user_of},
};

fn walking(mut user: Driver) -> Driver {
    user.set(|settings| settings.mode = Mode::Walk);
    user
}

fn letters(user: &Driver) -> String {
    encode_route(&user.app.walked())
}

/// Does as the hints say, with the page's own controls, and returns the one that cannot be followed.
fn follow_hints(user: &mut Driver) -> Option<Hint> {
    for _ in 0..1000 {
        let walk = user.send(Command::Hint).walk.unwrap();
        user.send(Command::Walk(match walk.hint? {
            Hint::Begin(_) => Intent::NextStart,
            Hint::Move(way) => match walk.ways.iter().position(|&listed| listed == way) {
                Some(index) => Intent::Way(index as u32),
                None => Intent::Land(walk.here.cell.moved(way.offset)),
            },
            other => return Some(other),
        }));
    }
    panic!("the hints go round in a circle on {}", user.maze());
}

#[test]
fn hints_lead_home_in_the_least_time_and_a_wanderer_is_told_what_was_lost() {
    let (mut random, mut stranded, mut bad_starts) = (Pcg32::seed_from_u64(1), 0, 0);
    for puzzle in every_puzzle() {
        let mut arrivals = 0;
        for _ in 0..60 {
            let grid = random_grid(&puzzle, &mut random);
            let user = Driver::with(grid.clone());
            let (least, mut user) = (user.status().least, walking(user));
            let about = format!("{} on {}", puzzle.name.en, user.maze());
            assert_eq!(
                follow_hints(&mut user),
                least.is_none().then_some(Hint::Unreachable),
                "{about}"
            );
            let Some(least) = least else { continue };
            assert_eq!(user.status().walk.unwrap().time, least, "{about}");

            user.send(Command::Walk(Intent::NextStart));
            for _ in 0..random.random_range(1..12) {
                user.send(Command::Walk(Intent::Way(random.random_range(0..8))));
            }
            if let Some(hint) = follow_hints(&mut user) {
                assert_eq!(hint, Hint::Stranded, "{about}");
                stranded += 1;
                continue;
            }
            let walk = user.status().walk.unwrap();
            let lost: u32 = walk.losses.iter().map(|loss| loss.wasted).sum();
            assert_eq!(walk.time - lost, least, "{about}");
            bad_starts += walk.losses.iter().filter(|loss| loss.moves == 0).count();
            arrivals += 1;

            let mut reloaded = walking(Driver::with(grid));
            let again = reloaded.send(Command::Retrace(letters(&user))).walk.unwrap();
            assert_eq!((again.here, again.time, again.losses), (walk.here, walk.time, walk.losses));
        }
        assert!(arrivals > 5, "{}", puzzle.name.en);
    }
    assert!(stranded > 5 && bad_starts > 5, "{stranded} {bad_starts}");
}

#[test]
fn an_arrow_turns_the_walker_that_way_and_then_moves_it() {
    let mut user = walking(user_of("aoc-2024-16", "E../.S."));
    let mut go =
        |way| user.send(Command::Go(Some(way))).walk.map(|walk| (walk.here.layer, walk.time));
    let walked = [Right, Up, Up, Down, Left, Left, Left].map(|way| go(way).unwrap());
    assert_eq!(walked, [(0, 1), (3, 1001), (3, 1002), (0, 2002), (1, 3002), (2, 4002), (2, 4003)]);
    assert_eq!(letters(&user), "RM1_2_3USSSL");
}

#[test]
fn a_tap_goes_diagonally_jumps_or_chooses_a_start() {
    let tap = |user: &mut Driver, cell| user.drag(Phase::Press, 0, &[cell]).walk.unwrap();
    let mut user = walking(user_of("lc-1091", "0100/1000/0010/0000"));
    assert_eq!(tap(&mut user, (3, 2)).here.cell, Cell::new(1, 1));
    assert_eq!(tap(&mut user, (2, 2)).refused, Some(Blocked::Wall));
    assert_eq!(tap(&mut user, (1, 3)).here.cell, Cell::new(1, 2));

    let grid = Grid::from_rows(&own(KNIGHT), "S...*/..*.G/S....").unwrap();
    let mut user = walking(Driver::with(grid));
    assert_eq!(tap(&mut user, (2, 0)).here, Node::new(Cell::new(2, 0), 0));
    assert_eq!(tap(&mut user, (0, 0)).time, 0);
    assert!(tap(&mut user, (1, 2)).can_jump);
    assert_eq!(tap(&mut user, (0, 4)).time, 4);
    assert_eq!(letters(&user), "M1_2_0M0_4_0");
}

#[test]
fn a_start_on_a_wall_goes_nowhere_and_one_on_the_goal_has_arrived() {
    for maze in ["1", "10/00"] {
        let walk = walking(user_of("lc-1091", maze)).send(Command::Go(Some(Right))).walk.unwrap();
        assert_eq!((walk.arrived, walk.time, walk.refused), (false, 0, Some(Blocked::WalledStart)));
    }
    let status = walking(user_of("lc-1091", "0")).status();
    assert_eq!((status.walk.unwrap().arrived, status.answer), (true, Some(1)));
}

#[test]
fn a_stored_walk_is_taken_up_as_far_as_it_makes_sense() {
    for (stored, kept) in [
        ("B0_2_0L", "B0_2_0L"),
        ("B0_1_0R", ""),
        ("B0_2_1", ""),
        ("M0_1_0", "R"),
        ("DM9_9_0R", "D"),
        ("DM1_1R", "D"),
        ("DM1_1_0_0", "D"),
        ("DM99999_1_0", "D"),
    ] {
        let mut user = user_of("hdu-1242", "r.r/..a");
        user.send(Command::Retrace(stored.into()));
        assert_eq!(letters(&user), kept, "{stored}");
    }
}
