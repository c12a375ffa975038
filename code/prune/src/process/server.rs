//! Processes that stay up and answer one line with another, since starting Java or Python takes far
//! longer than a small case does.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::thread;

use pruning_judge::{Halt, Job, Limits, Run};

use super::child::Child;
use super::once::stack;
use super::{TOOL, check_disk, lock};

/// Those that are idle. There are as many as have ever been needed at once.
#[derive(Default)]
pub struct Servers(Mutex<Vec<Server>>);

struct Server {
    child: Child,
    requests: ChildStdin,
    replies: mpsc::Receiver<String>,
}

impl Servers {
    /// The reply, or else how the server ended. A new one is made by `start`, which gives its
    /// command and a first request, so that starting up counts against no limit.
    pub fn ask(
        &self,
        request: &str,
        (limits, job): (Limits, &Job),
        start: impl FnOnce() -> (Command, &'static str),
    ) -> Result<Result<String, Run>, Halt> {
        let idle = lock(&self.0).pop();
        let mut server = match idle {
            Some(server) => server,
            None => {
                let (command, greeting) = start();
                let mut server = Server::start(command, limits)?;
                if let Err(run) = server.ask(greeting, TOOL, &Job::default())? {
                    return Ok(Err(run));
                }
                server
            }
        };
        let reply = server.ask(request, limits, job)?;
        if reply.is_ok() {
            lock(&self.0).push(server);
        }
        Ok(reply)
    }
}

impl Server {
    fn start(mut command: Command, limits: Limits) -> Result<Self, Halt> {
        command.stdin(Stdio::piped());
        let (child, requests, output) = Child::start(command, stack(limits))?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, requests: requests.expect("it was piped"), replies })
    }

    fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        job: &Job,
    ) -> Result<Result<String, Run>, Halt> {
        let since = self.child.seconds();
        // If it has died, the wait says how.
        self.requests.write_all(format!("{request}\n").as_bytes()).ok();
        let mut reply = self.child.wait((limits, since), job.cancel, (&self.replies, |it| it))?;
        if let Err(run) = &mut reply {
            self.child.stop();
            run.errors = self.child.errors.finish(encoding_rs::UTF_8);
            check_disk(&run.errors)?;
        }
        Ok(reply)
    }
}
