//! A user with a clock and a pointer.

use applese_maze::internal::{
    App, Cell, Command, Grid, Phase, Picture, Point, Recipe, Settings, Size, Status, Style,
    compress_maze, finish, full_fragment, generate,
};

use crate::common::{grid, rows, show};

pub struct Driver {
    pub app: App,
    now: f64,
}

impl Driver {
    pub fn new(maze: &str) -> Self {
        Self::with(grid(&rows(maze)))
    }

    pub fn with(grid: Grid) -> Self {
        let mut driver = Self { app: App::new(grid), now: 0.0 };
        driver.frame();
        driver
    }

    /// A sixtieth of a second in which all work gets done. Says whether another is wanted.
    pub fn frame(&mut self) -> bool {
        self.now += 1000.0 / 60.0;
        self.app.tick(&mut || self.now)
    }

    /// A frame with time for one slice of work.
    pub fn hurried_frame(&mut self) -> bool {
        self.now += 1000.0 / 60.0;
        let mut readings = [self.now].into_iter();
        self.app.tick(&mut || readings.next().unwrap_or(f64::INFINITY))
    }

    /// Runs until nothing moves, and returns the seconds that took.
    pub fn settle(&mut self) -> f64 {
        (1..100_000)
            .find(|_| !self.frame())
            .map(|frames| f64::from(frames) / 60.0)
            .expect("it must come to rest")
    }

    pub fn send(&mut self, command: Command) -> Status {
        self.app.command(command);
        self.frame();
        self.status()
    }

    /// Opens a square maze of mixed terrain, as the second module hands it over.
    pub fn generate(&mut self, rows: usize) {
        let size = Size::new(rows, rows).unwrap();
        let recipe = Recipe { style: Style::Mixed, size, density: 38, seed: 1, solvable: true };
        self.app.command(Command::AwaitMaze);
        self.app.receive(finish(async |progress| generate(recipe, progress).await).ok());
        self.frame();
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) -> Status {
        let mut settings = self.status().settings;
        change(&mut settings);
        self.send(Command::Settings(settings))
    }

    pub fn status(&self) -> Status {
        self.app.status()
    }

    pub fn picture(&mut self) -> Picture {
        self.app.draw().clone()
    }

    pub fn maze(&self) -> String {
        let grid = self.app.grid();
        let symbol = |cell| match grid.symbol_at(cell) {
            Some(end) => grid.puzzle().end_letter(end) as u8,
            None => grid.puzzle().tile(grid.tile(cell).unwrap()).symbol,
        };
        let symbols: Vec<u8> = grid.size().cells().map(symbol).collect();
        show(&symbols.chunks(grid.size().columns().into()).map(<[u8]>::to_vec).collect())
    }

    pub fn link(&self) -> String {
        let maze = compress_maze(self.app.grid()).unwrap();
        let fragment = full_fragment(&maze, self.app.name(), &self.app.view(false), &[]);
        format!("https://example.org/#{fragment}")
    }

    pub fn point(&self, pane: usize, (row, column): (u16, u16)) -> Point {
        let layout = self.app.layout();
        layout.square(&layout.panes[pane], Cell::new(row, column)).centre()
    }

    /// Presses on the first cell, jumps straight to each of the others, and lets go.
    pub fn drag(&mut self, press: Phase, pane: usize, cells: &[(u16, u16)]) -> Status {
        let points: Vec<Point> = cells.iter().map(|&cell| self.point(pane, cell)).collect();
        self.send(Command::Pointer(1, press, points[0]));
        for &point in &points[1..] {
            self.send(Command::Pointer(1, Phase::Move, point));
        }
        self.send(Command::Pointer(1, Phase::Release, points[points.len() - 1]))
    }
}
