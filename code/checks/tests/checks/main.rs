//! Tests of the checks themselves, as one program.

mod boards;
mod oracles;
mod shrinking;
mod suite;
