//! The plain C interface to a worker. `web/core/wasm.js` is the other side.
//!
//! The worker calls `run`, and all else is asked of it, so no memory is ever owned by both sides.

#![allow(unsafe_code)]

use serde_json::{Value, json};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn now() -> f64;

    /// Hands over a message, and gives the length of its answer.
    safe fn send(json: *const u8, length: usize) -> usize;

    /// Writes that answer at `room`.
    fn receive(room: *mut u8);
}

/// The worker's answer to a message.
pub fn ask(json: &str) -> Vec<u8> {
    let mut answer = vec![0; send(json.as_ptr(), json.len())];
    // SAFETY: `answer` has the length that `send` asked for.
    unsafe { receive(answer.as_mut_ptr()) };
    answer
}

struct Browser;

impl crate::Host for Browser {
    fn now(&mut self) -> f64 {
        now()
    }

    fn progress(&mut self, report: &Value) {
        ask(&json!({ "progress": report }).to_string());
    }
}

/// What [`entry!`](crate::entry) exports. The answer to `null` is the request.
pub fn respond<P: pruning_problems::Worked>() {
    ask(&crate::reply(&ask("null"), |request| crate::dispatch::<P>(request, &mut Browser)));
}
