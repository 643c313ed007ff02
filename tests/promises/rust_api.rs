//! Each public item of release c1658d6, as its users wrote it. This file compiles against that release too.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

use applese_maze::{
    Algorithm, Direction, Element, Maze, Neighbour, OutOfMemory, Outcome, ParseError, Reached,
    Search, Solution, State, Step, UnknownAlgorithm,
};
use serde_json::{Value, json};

fn is_object<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_value<T: Clone + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn is_key<T: Copy + Eq + Hash + Debug + Send + Sync>() {}
fn is_copy<T: Copy + Eq + Debug + Send + Sync>() {}
fn is_error<T: Error + Display + Clone + Eq + Send + Sync + 'static>() {}

const _: &[fn()] = &[
    is_object::<Search>,
    is_value::<Maze>,
    is_value::<Solution>,
    is_value::<Step>,
    is_key::<Algorithm>,
    is_key::<Direction>,
    is_key::<Element>,
    is_key::<Outcome>,
    is_key::<State>,
    is_copy::<Neighbour>,
    is_copy::<OutOfMemory>,
    is_copy::<Reached>,
    is_error::<OutOfMemory>,
    is_error::<ParseError>,
    is_error::<UnknownAlgorithm>,
];

#[test]
fn a_maze_is_solved_and_searched() -> Result<(), OutOfMemory> {
    let maze: Maze = "S@wT".parse().unwrap();
    assert_eq!((maze.rows(), maze.columns(), maze.least_time()?), (1usize, 4usize, Some(4u32)));
    assert_eq!(maze.to_string(), "1 4\nS@wT\n");
    let Solution { time, visited, route, .. }: Solution = maze.solve(Algorithm::default())?;
    assert_eq!((time, visited, route.len()), (Some(4u32), 6u32, 5));
    let State { row, column, element, .. } = route[2];
    assert_eq!((row, column, element), (1usize, 2usize, Element::Fire));

    let mut search: Search = Search::new(&maze, Algorithm::Bfs)?;
    let Step { taken, neighbours, .. }: Step = search.step()?.unwrap();
    let Neighbour { direction, state, time, outcome, .. } = neighbours[1];
    assert_eq!((direction, time, outcome), (Some(Direction::Right), Some(1u32), Outcome::Queued));
    let frontier: Vec<Reached> = search.frontier();
    assert_eq!((frontier[0].state, frontier[0].time, state.element), (state, 1u32, Element::Water));
    assert_eq!((search.visited(), search.is_done(), search.time()), (vec![taken], false, None));
    while search.step()?.is_some() {}
    assert_eq!((search.is_done(), search.time(), search.route()), (true, Some(4u32), route));
    Ok(())
}

#[test]
fn the_enums_keep_their_variants_and_ids() {
    use Algorithm::{
        Astar, Bfs, ClosedStart, Dfs, Dijkstra, Fifo, FlatVisited, ForcedSwitch, FreeSwitch,
        Greedy, SwappedSize, SwappedTerrain, WaterTarget,
    };
    use Outcome::{AlreadyQueued, Improved, LeftOut, OffGrid, Queued, Visited, Wall, WrongElement};

    let algorithms = [
        (Dijkstra, "dijkstra"),
        (Bfs, "bfs"),
        (Astar, "astar"),
        (Greedy, "greedy"),
        (Dfs, "dfs"),
        (Fifo, "fifo"),
        (FlatVisited, "flat-visited"),
        (ForcedSwitch, "forced-switch"),
        (FreeSwitch, "free-switch"),
        (WaterTarget, "water-target"),
        (ClosedStart, "closed-start"),
        (SwappedTerrain, "swapped-terrain"),
        (SwappedSize, "swapped-size"),
    ];
    for (place, (algorithm, id)) in algorithms.into_iter().enumerate() {
        assert_eq!((Algorithm::ALL[place], algorithm as usize), (algorithm, place));
        assert_eq!((algorithm.id(), algorithm.to_string().as_str()), (id, id));
        assert_eq!(id.parse::<Algorithm>(), Ok::<_, UnknownAlgorithm>(algorithm));
        assert_eq!((algorithm.is_shortest(), algorithm.is_mistake()), (place < 3, place >= 5));
    }
    // Users may match a direction with no wildcard.
    let letter = |direction| match direction {
        Direction::Up => 'U',
        Direction::Right => 'R',
        Direction::Down => 'D',
        Direction::Left => 'L',
    };
    assert_eq!(Direction::ALL.map(letter), ['U', 'R', 'D', 'L']);
    let outcomes = [Queued, Improved, Visited, AlreadyQueued, OffGrid, Wall, WrongElement, LeftOut];
    assert_eq!(outcomes.map(|outcome| outcome as usize), [0, 1, 2, 3, 4, 5, 6, 7]);
}

fn read(text: &str) -> Value {
    match text.parse::<Maze>() {
        Ok(maze) => json!(maze.to_string()),
        Err(error) => {
            let fault: (&'static str, Option<usize>, Option<usize>) =
                (error.code(), error.line(), error.column());
            json!(fault)
        }
    }
}

#[test]
fn each_form_of_text_gives_the_same_maze_or_the_same_error() {
    for line in include_str!("../fixtures/release/texts.jsonl").lines() {
        let (text, released): (String, Value) = serde_json::from_str(line).unwrap();
        assert_eq!(read(&text), released, "{text}");
    }
}
