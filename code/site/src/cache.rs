//! Keeps the results of hunts and runs beside this program, for as long as it is not compiled anew.
//!
//! They depend on nothing but its code, so the other edition and the next build need not wait.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::Result;
use mdbook_core::utils::fs;
use serde::{Serialize, de::DeserializeOwned};

use crate::parallel::lock;

/// The folder of results, and what tells this program from the one that was there before.
static PROGRAM: LazyLock<Option<(PathBuf, String)>> = LazyLock::new(|| {
    let path = std::env::current_exe().ok()?;
    Some((path.with_extension("cache"), format!("{:?}", path.metadata().ok()?.modified().ok()?)))
});

/// `key` must name all that the `work` depends on.
pub fn bytes(key: &str, work: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    static TURNS: Mutex<BTreeMap<String, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    let Some((folder, stamp)) = &*PROGRAM else { return work() };
    let turn = lock(&TURNS).entry(key.into()).or_default().clone();
    let _turn = lock(&turn);
    let file = folder.join(BuildHasherDefault::<DefaultHasher>::new().hash_one(key).to_string());
    // The label comes last, so a file that is half written has none.
    let label = format!("\n{stamp} {key}").into_bytes();
    if let Some(kept) = std::fs::read(&file).unwrap_or_default().strip_suffix(&*label) {
        return Ok(kept.into());
    }
    work().inspect(|result| _ = fs::write(file, [&**result, &label].concat()))
}

pub fn json<T: Serialize + DeserializeOwned>(key: &str, work: impl Fn() -> Result<T>) -> Result<T> {
    Ok(serde_json::from_slice(&bytes(key, || Ok(serde_json::to_vec(&work()?)?))?)?)
}
