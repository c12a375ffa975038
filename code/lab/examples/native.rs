//! Answers the labs' requests natively, one a line, for the browser tests and the benchmark.

use std::io;
use std::time::Instant;

use pruning_lab::{Host, respond};
use serde_json::Value;

struct Native(Instant);

impl Host for Native {
    fn now(&mut self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    fn progress(&mut self, _: &Value) {}
}

fn main() -> io::Result<()> {
    let mut host = Native(Instant::now());
    for request in io::stdin().lines() {
        println!("{}", respond(request?.as_bytes(), &mut host));
    }
    Ok(())
}
