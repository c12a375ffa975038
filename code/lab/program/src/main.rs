//! What `web/program/worker.js` calls.

fn main() {}

#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn run() {
    pruning_program::run(&|message| {
        let answer = pruning_lab::abi::ask(&message.to_string());
        serde_json::from_slice(&answer).expect("the worker answers in JSON")
    });
}
