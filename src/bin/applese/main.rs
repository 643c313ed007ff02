//! The `applese` command.

fn main() {}
