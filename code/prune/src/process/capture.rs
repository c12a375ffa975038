//! Reading a program's output in bounded memory, however much it writes.

use std::io::{ErrorKind, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use encoding_rs::Encoding;
use pruning_judge::Limits;

use super::lock;

const BRIEF: usize = Limits::BRIEF;

/// How long to wait for a pipe that something outside the program's group still holds open.
const GRACE: Duration = Duration::from_millis(500);

pub struct Capture {
    bytes: Arc<Mutex<Bytes>>,
    pub closed: mpsc::Receiver<()>,
}

struct Bytes {
    kept: Vec<u8>,
    total: u64,
    most: usize,
}

impl Capture {
    /// Past `most` bytes, only the stream's start and its end are kept.
    pub fn start(mut pipe: impl Read + Send + 'static, most: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Bytes { kept: Vec::new(), total: 0, most }));
        let (sender, closed) = mpsc::channel();
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
            let mut chunk = vec![0; BRIEF / 4];
            loop {
                match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                    Ok(length) => lock(&shared).push(&chunk[..length]),
                }
            }
            sender.send(()).ok();
        });
        Self { bytes, closed }
    }

    /// Whether so much was written that some of it had to be dropped.
    pub fn is_flooded(&self) -> bool {
        let bytes = lock(&self.bytes);
        bytes.total > bytes.kept.len() as u64
    }

    /// Waits for the end of the stream, and gives what was kept of it.
    pub fn finish(&self, encoding: &'static Encoding) -> String {
        self.closed.recv_timeout(GRACE).ok();
        encoding.decode(&lock(&self.bytes).kept).0.into_owned()
    }
}

impl Bytes {
    fn push(&mut self, chunk: &[u8]) {
        self.total += chunk.len() as u64;
        self.kept.extend_from_slice(chunk);
        if self.kept.len() > self.most {
            self.kept.drain(BRIEF / 2..self.kept.len() - BRIEF / 2);
        }
    }
}
