//! `cargo book` on a small book.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::project::{Project, assert_has};

const HEADERS: &str = "host: 127.0.0.1\r\nconnection: close\r\n\r\n";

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
        stream.write_all(format!("GET {target} HTTP/1.1\r\n{HEADERS}").as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    fn wait_for(&self, target: &str, text: &str) {
        let start = Instant::now();
        while !self.get(target).contains(text) {
            assert!(start.elapsed() < Duration::from_secs(120), "{text:?} never came");
            std::thread::sleep(Duration::from_millis(50));
        }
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
    assert_has(&server.get("/en"), "location: /en/");
    let absolute = format!("/%2f{}", project.path("book.toml").display());
    for outside in [
        "/en/lost.html",
        "/../../../../book.toml",
        "/%2e%2e/%2e%2e/%2e%2e/%2e%2e/book.toml",
        &absolute,
    ] {
        assert_has(&server.get(outside), "404 Not Found");
    }

    let stamp = server.get("/.build");
    project.write("book/en/index.md", "# 1\n\nAn edit, with a mistake: {{#nope}}");
    server.wait_for("/en/", "An edit, with a mistake: ?");
    let later = server.get("/.build");
    assert_ne!(stamp, later);
}

#[test]
fn the_text_comes_first_and_the_rest_follows_even_if_the_labs_fail() {
    let project = Project::new();
    let page = "# 1\n\nThe text.\n\n{{#exercise a safe problem=ladder cut=\"given > 0\"}}\n\
                The question.\n{{#answer}}\nNo.\n{{#end}}";
    project.write("book/en/index.md", page);
    assert!(project.run("build --lang en").is_err());
    project.run("build --lang en --hasty").unwrap();
    let first = project.read("target/site/en/index.html");
    assert!(first.contains("The text.") && first.contains("still being worked out"));
    let server = Server::start(&project, "--lang en");
    server.wait_for("/en/", "exercise-condition");
    assert_has(&server.get("/en/"), server.get("/.build").lines().last().unwrap());
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let error = Project::new().run(&format!("--port {port} --no-labs")).unwrap_err();
    assert_has(&error, &format!("cannot use port {port}"));
}
