//! Tests of the checks themselves, as one program.

mod audit;
mod boards;
mod model_answers;
mod mutants;
mod mutation;
mod oracles;
mod own_cut;
mod shrinking;
mod suite;
mod titles;
mod words;
mod wrong_ideas;
