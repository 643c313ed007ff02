//! Seeded maze generators.
