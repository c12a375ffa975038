//! Internal to Pruning, Step by Step: the WebAssembly entry of the labs.
