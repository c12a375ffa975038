//! Processes that stay up and answer one line with another, since starting Java or Python takes far
//! longer than a small case does.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, mpsc};
use std::thread;

use pruning_checks::judge::{Halt, Run};
use pruning_search::input::text;

use super::Limits;
use super::child::{Child, Waited};
use super::leftovers::lock;

/// Those that are idle. There are as many as have ever been needed at once.
#[derive(Default)]
pub struct Servers(Mutex<Vec<Server>>);

struct Server {
    child: Child,
    requests: ChildStdin,
    replies: mpsc::Receiver<Vec<u8>>,
}

impl Servers {
    /// The reply, or else how the server ended. A new one is made by `start`, which gives its
    /// command and a first request, so that starting up counts against no limit.
    pub fn ask(
        &self,
        request: &str,
        limits: Limits,
        start: impl FnOnce() -> (Command, String),
    ) -> Result<Result<String, Run>, Halt> {
        let idle = lock(&self.0).pop();
        let mut server = match idle {
            Some(server) => server,
            None => {
                let (command, greeting) = start();
                let mut server = Server::start(command)?;
                if let Err(run) = server.ask(&greeting, Limits::TOOL)? {
                    return Ok(Err(run));
                }
                server
            }
        };
        let reply = server.ask(request, limits)?;
        if reply.is_ok() {
            lock(&self.0).push(server);
        }
        Ok(reply)
    }
}

impl Server {
    fn start(mut command: Command) -> Result<Self, Halt> {
        command.stdin(std::process::Stdio::piped());
        let (child, requests, output) = Child::start(command)?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, requests: requests.expect("it was piped"), replies })
    }

    fn ask(&mut self, request: &str, limits: Limits) -> Result<Result<String, Run>, Halt> {
        let since = self.child.time();
        // If it has died, the wait says how.
        self.requests.write_all(format!("{request}\n").as_bytes()).ok();
        let reply = |pause| match self.replies.recv_timeout(pause) {
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                None
            }
            reply => reply.ok(),
        };
        Ok(match self.child.wait((limits, since), &AtomicBool::new(false), reply)? {
            (Waited::Ready(line), _) => Ok(text(&line)),
            (Waited::Ended(end), time) => {
                self.child.stop();
                let errors = self.child.errors.finish(encoding_rs::UTF_8);
                Err(Run { end, time, output: String::new(), errors, read_input: true })
            }
        })
    }
}
