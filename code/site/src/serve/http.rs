//! Answers one connection with a file of the built site.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use percent_encoding::percent_decode_str;

/// Pages ask this address which build is the latest.
const BUILD_ADDRESS: &str = "/.build";
const LONGEST_REQUEST: usize = 64 * 1024;
const TEXT: &str = "text/plain; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";

/// One build of the site.
#[derive(Clone)]
pub struct Site {
    pub dir: PathBuf,
    /// Differs from that of every other build.
    pub stamp: u128,
}

struct Response {
    status: &'static str,
    /// The header that says what the body is, or where to go instead.
    header: String,
    body: Vec<u8>,
}

/// Reads one request, answers it and closes the connection.
pub fn answer(mut stream: TcpStream, site: impl FnOnce() -> Site) -> io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(30)))?;
    let request = read_request(&mut stream)?;
    let method = request.as_ref().map(|(method, _)| method.as_str());
    let Response { status, header, body } = match &request {
        Some((_, target)) if matches!(method, Some("GET" | "HEAD")) => respond(&site(), target),
        Some(_) => Response::new("405 Method Not Allowed", TEXT, "Only GET and HEAD work here."),
        None => Response::new("400 Bad Request", TEXT, "That is not an HTTP request."),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(if method == Some("HEAD") { &[] } else { &body })
}

/// The method and the target, or `None` for a malformed request.
fn read_request(stream: &mut TcpStream) -> io::Result<Option<(String, String)>> {
    let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
    loop {
        let count = stream.read(&mut chunk)?;
        bytes.extend(&chunk[..count]);
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(_)) => {
                return Ok(request.method.map(String::from).zip(request.path.map(String::from)));
            }
            Ok(httparse::Status::Partial) if count > 0 && bytes.len() < LONGEST_REQUEST => {}
            _ => return Ok(None),
        }
    }
}

fn respond(site: &Site, target: &str) -> Response {
    let address = target.split('?').next().unwrap_or_default();
    if address == BUILD_ADDRESS {
        return Response::new("200 OK", TEXT, site.stamp.to_string());
    }
    let decoded = percent_decode_str(address).decode_utf8_lossy();
    let relative = Path::new(decoded.trim_start_matches('/'));
    if relative.components().all(|part| matches!(part, Component::Normal(_))) {
        let mut path = site.dir.join(relative);
        if path.is_dir() && !address.ends_with('/') {
            let header = format!("Location: /{}/", address.trim_start_matches('/'));
            return Response { status: "302 Found", header, body: Vec::new() };
        } else if path.is_dir() {
            path.push("index.html");
        }
        if let Ok(response) = file(site, "200 OK", &path) {
            return response;
        }
    }
    file(site, "404 Not Found", &site.dir.join("404.html"))
        .unwrap_or_else(|_| Response::new("404 Not Found", TEXT, "Not found."))
}

fn file(site: &Site, status: &'static str, path: &Path) -> io::Result<Response> {
    let (mut body, kind) = (std::fs::read(path)?, media_type(path));
    if kind == HTML {
        body.extend(reloader(site.stamp).as_bytes());
    }
    Ok(Response::new(status, kind, body))
}

/// Reloads the page after a rebuild, and gives up once the server has gone.
fn reloader(stamp: u128) -> String {
    format!(
        "<script>(async function poll() {{
  const stamp = await fetch('{BUILD_ADDRESS}').then((reply) => reply.text(), () => null);
  if (stamp === '{stamp}') setTimeout(poll, 1000); else if (stamp) location.reload();
}})();</script>"
    )
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => HTML,
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "woff2" => "font/woff2",
        "txt" | "py" | "in" | "out" => TEXT,
        _ => "application/octet-stream",
    }
}

impl Response {
    fn new(status: &'static str, kind: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { status, header: format!("Content-Type: {kind}"), body: body.into() }
    }
}
