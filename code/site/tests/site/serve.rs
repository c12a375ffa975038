//! `cargo book` on a small book.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::project::{Project, assert_has};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(project: &Project, arguments: &str) -> Self {
        let mut command = project.command(&format!("--port 0 {arguments}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.split('/').nth(2).unwrap_or_default().into() }
    }

    fn get(&self, target: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(format!("GET {target} HTTP/1.1\r\n\r\n").as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn it_serves_only_the_site_and_rebuilds_on_an_edit() {
    let project = Project::new();
    let server = Server::start(&project, "--no-labs --lang en");
    assert!(server.address.starts_with("127.0.0.1:"), "{}", server.address);
    let _idle = TcpStream::connect(&server.address).unwrap();
    assert_has(&server.get("/en/part/page.html?highlight=a"), "id=\"why\"");
    assert_has(&server.get("/en"), "Location: /en/");
    for outside in
        ["/en/lost.html", "/../../../../book.toml", "/%2e%2e/%2e%2e/%2e%2e/%2e%2e/book.toml"]
    {
        assert_has(&server.get(outside), "404 Not Found");
    }

    let stamp = server.get("/.build");
    assert_has(&server.get("/en/"), stamp.lines().last().unwrap());
    project.write("book/en/index.md", "# 1\n\nAn edit, with a mistake: {{#nope}}");
    let start = Instant::now();
    while server.get("/.build") == stamp {
        assert!(start.elapsed() < Duration::from_secs(120), "the edit was never noticed");
        std::thread::sleep(Duration::from_millis(100));
    }
    assert_has(&server.get("/en/"), "An edit, with a mistake: ?");
}

#[test]
fn without_the_labs_it_still_serves_while_a_build_fails() {
    let project = Project::new();
    assert!(project.run("build --lang en").is_err());
    assert_has(&Server::start(&project, "--lang en").get("/en/"), "200 OK");
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let error = Project::new().run(&format!("--port {port} --no-labs")).unwrap_err();
    assert_has(&error, &format!("port {port} is in use"));
}
