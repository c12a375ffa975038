//! Answers requests with the files of the latest build.

use std::net::SocketAddr;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use anyhow::Result;
use oxhttp::Server;
use oxhttp::model::{Body, Response};
use percent_encoding::percent_decode_str;

use crate::parallel::lock;

/// Pages ask this address which build is the latest.
const BUILD_ADDRESS: &str = "/.build";

/// Serves a folder on threads of its own, and returns the function that takes each later build.
pub fn start(address: SocketAddr, dir: PathBuf) -> Result<impl Fn(PathBuf)> {
    let stamped = |dir| (dir, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos());
    let latest = Arc::new(Mutex::new(stamped(dir)));
    let shared = latest.clone();
    let server = Server::new(move |request| {
        let (dir, stamp) = lock(&shared).clone();
        respond(&dir, stamp, request.uri().path()).expect("an address is a valid header")
    });
    server.bind(address).spawn()?;
    Ok(move |dir| *lock(&latest) = stamped(dir))
}

fn respond(dir: &Path, stamp: u128, address: &str) -> Result<Response<Body>> {
    let reply = Response::builder().header("cache-control", "no-store");
    let name = percent_decode_str(address.trim_start_matches('/')).decode_utf8_lossy();
    let is_inside = Path::new(&*name).components().all(|part| matches!(part, Component::Normal(_)));
    let mut path = dir.join(&*name);
    if address == BUILD_ADDRESS {
        return Ok(reply.body(stamp.to_string().into())?);
    } else if address.ends_with('/') {
        path.push("index.html");
    } else if is_inside && path.is_dir() {
        let folder = format!("/{}/", address.trim_start_matches('/'));
        return Ok(reply.status(307).header("location", folder).body(Body::empty())?);
    }
    let (status, path) =
        if is_inside && path.is_file() { (200, path) } else { (404, dir.join("404.html")) };
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let mut body = std::fs::read(path).unwrap_or_default();
    if kind == "text/html" {
        body.extend(reloader(stamp).as_bytes());
    }
    Ok(reply.status(status).header("content-type", kind.as_ref()).body(body.into())?)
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
