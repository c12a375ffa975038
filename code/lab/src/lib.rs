//! Internal to Pruning, Step by Step: the WebAssembly entry of the labs.
//!
//! The browser sends a [`Request`] and gets JSON back. Every search, drawing and input check that
//! a lab shows happens here, in the crates that the binaries use; `web/` only holds the controls.

#[macro_use]
extern crate pruning_search;

#[cfg(target_arch = "wasm32")]
pub mod abi;
mod about;
mod boards;
mod cut_savings;
mod dives;
mod own_cut;
mod play;
mod request;
mod search;
mod watch;

use pruning_problems::{Worked, WorkedName, with_worked};
use serde_json::{Value, json};

use request::Request;

catalogue!();

/// An answer, or a message for the reader in the request's language.
type Reply = Result<Value, String>;

/// What the browser provides.
pub trait Host {
    /// Seconds since some fixed moment.
    fn now(&mut self) -> f64;

    /// Shows how far a long request has got.
    fn progress(&mut self, report: &Value);
}

/// Answers a message with `{"value": …}` or `{"error": "…"}`.
///
/// A message is one line of JSON. The text of a file may follow that line.
pub fn respond(message: &[u8], host: &mut dyn Host) -> String {
    reply(message, |request| {
        let name = request.text("problem")?;
        let problem = WorkedName::find(name).ok_or_else(|| request.unknown(name))?;
        with_worked!(problem, P => dispatch::<P>(request, host))
    })
}

/// Makes a file in `bin/` the WebAssembly of one problem, so that a page loads no other's code.
#[macro_export]
macro_rules! entry {
    ($problem:ty) => {
        fn main() {}

        #[cfg(target_arch = "wasm32")]
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        extern "C" fn run() {
            $crate::abi::respond::<$problem>();
        }
    };
}

fn reply(message: &[u8], answer: impl FnOnce(&Request) -> Reply) -> String {
    match Request::parse(message).and_then(|request| answer(&request)) {
        Ok(value) => json!({ "value": value }).to_string(),
        Err(error) => json!({ "error": error }).to_string(),
    }
}

fn dispatch<P: Worked>(request: &Request, host: &mut dyn Host) -> Reply {
    match request.text("kind")? {
        "about" => Ok(about::about::<P>(request.lang())),
        "read" => boards::read::<P>(request),
        "write" => Ok(request.board::<P>()?.to_string().into()),
        "play" => play::play::<P>(request, host),
        "validate" => search::validate::<P>(request),
        "run" => search::run::<P>(request, host),
        "dives" => dives::dives::<P>(request),
        "frame" => watch::frame::<P>(request),
        "saved" => watch::saved::<P>(request),
        "try-cut" => own_cut::try_cut::<P>(request, host),
        other => Err(request.unknown(other)),
    }
}

#[cfg(test)]
mod tests;
