//! Every catalogue in the project, and every use of one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use pruning_search::words::entries;
use regex::Regex;

use crate::project::{Project, assert_has, root};

/// The files under `code` and `book/theme`.
fn files() -> Vec<PathBuf> {
    let root = root().canonicalize().unwrap();
    let (mut files, mut pending) = (Vec::new(), vec![root.join("code"), root.join("book/theme")]);
    while let Some(path) = pending.pop() {
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with('.') || ["node_modules", "target", "__pycache__"].contains(&&*name) {
            continue;
        }
        match path.read_dir() {
            Ok(folder) => pending.extend(folder.map(|entry| entry.unwrap().path())),
            Err(_) => files.push(path),
        }
    }
    files
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn is_test(path: &Path) -> bool {
    let inside = path.strip_prefix(root().canonicalize().unwrap()).unwrap();
    inside.iter().any(|part| part == "tests" || part == "tests.rs" || part == "corpus")
}

/// Each key's slots. A line that is no entry, or repeats a key, is a fault.
fn slots(path: &Path, faults: &mut Vec<String>) -> BTreeMap<String, BTreeSet<String>> {
    let (file, mut slots) = (read(path), BTreeMap::new());
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let is_new = entries(line).next().is_some_and(|(key, text)| {
            let names = text.split(['{', '}']).skip(1).step_by(2).map(String::from);
            slots.insert(key.to_string(), names.collect()).is_none()
        });
        if !is_new {
            faults.push(format!("{}: not a new `key = text`: {line}", path.display()));
        }
    }
    slots
}

#[test]
fn both_languages_have_the_same_keys_and_slots_and_korean_is_translated() {
    let catalogues = files().into_iter().filter(|f| f.ends_with("en.txt") || f.ends_with("ko.txt"));
    let folders: BTreeSet<_> = catalogues.map(|file| file.parent().unwrap().to_owned()).collect();
    assert!(folders.len() >= 7, "{folders:?}");
    let english = Regex::new("^[ -~]*[a-z]{3,} [a-z]{3,}[ -~]*$").unwrap();
    let mut faults = Vec::new();
    for folder in folders {
        let [en, ko] = ["en.txt", "ko.txt"].map(|name| slots(&folder.join(name), &mut faults));
        let keys: BTreeSet<_> = en.keys().chain(ko.keys()).collect();
        for key in keys.into_iter().filter(|key| en.get(*key) != ko.get(*key)) {
            let (en, ko) = (en.get(key), ko.get(key));
            faults.push(format!("{}: {key} has slots {en:?} and {ko:?}", folder.display()));
        }
        for (key, text) in entries(&read(&folder.join("ko.txt"))) {
            // Every other piece is a slot or code.
            let prose: String = text.split(['{', '}', '`']).step_by(2).collect();
            if english.is_match(&prose) {
                faults.push(format!("{}: {key} is not translated", folder.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The keys that a source file writes out, each with the folders whose catalogues may hold it.
fn keys_used(path: &Path) -> Vec<(String, Vec<PathBuf>)> {
    let (source, folder) = (read(path), path.parent().unwrap());
    let found = |pattern: &str, text: &str| -> Vec<Vec<String>> {
        let groups =
            |all: regex::Captures| all.iter().flatten().map(|g| g.as_str().into()).collect();
        Regex::new(pattern).unwrap().captures_iter(text).map(groups).collect()
    };
    if path.extension().unwrap() == "rs" {
        // `WORDS` is declared in the file's folder or in one above it.
        let above = folder.ancestors().filter(|folder| folder.join("en.txt").is_file());
        let folders: Vec<_> = above.map(Path::to_owned).collect();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let pattern = r#"\b(?:text!\(|say!\((?:[^,"(]+,)?)\s*"([^"]+)""#;
        let uses = found(pattern, &code.collect::<String>()).into_iter();
        return uses.map(|groups| (groups[1].clone(), folders.clone())).collect();
    }
    let mut imports =
        found(r"import \{ (?:build, )?(?:t as )?(\w+) \} from '(.*)/words\.js'", &source);
    imports.retain(|import| import[1] != "build");
    let theme = found(r"const (t) = themeText", &source);
    let mut keys = Vec::new();
    for import in imports.iter().chain(&theme) {
        let folder = folder.join(import.get(2).map_or(".", String::as_str));
        // A key stands first, or in a branch of a choice that stands first.
        for call in found(&format!(r"[^\w.]{}\(\s*([^,()]+)", import[1]), &source) {
            let literals =
                found(r"(?:^|[?:]\s+)'([^']+)'(?:\s*$|\s+:)", &call[1].replace(" : ", " : : "));
            keys.extend(literals.into_iter().map(|key| (key[1].clone(), vec![folder.clone()])));
        }
    }
    keys
}

#[test]
fn every_key_that_the_code_writes_out_is_in_its_catalogue() {
    let (mut faults, mut uses) = (Vec::new(), BTreeMap::new());
    for path in files().into_iter().filter(|path| !is_test(path)) {
        let Some(kind @ ("rs" | "js")) = path.extension().and_then(|kind| kind.to_str()) else {
            continue;
        };
        if !["text!", "say!", "words.js", "themeText"].iter().any(|sign| read(&path).contains(sign))
        {
            continue;
        }
        for (key, folders) in keys_used(&path) {
            *uses.entry(kind.to_string()).or_insert(0) += 1;
            let mut files =
                folders.iter().filter_map(|f| fs::read_to_string(f.join("en.txt")).ok());
            if !files.any(|file| entries(&file).any(|entry| entry.0 == key)) {
                faults.push(format!("{}: no words for {key}", path.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(uses["rs"] >= 4 && uses["js"] >= 100, "{uses:?}");
}

#[test]
fn an_edition_ships_only_its_own_language_and_as_text() {
    let project = Project::new();
    project.write("code/lab/web/part/en.txt", "hello = Hello </script>\\nagain");
    project.write("code/lab/web/part/ko.txt", "hello = 안녕");
    project.write("code/lab/web/part/box.hbs", "<p>\n  <b>{{t.hello}}</b>\n</p>\n");
    project.build_with_labs();
    let english = project.read("target/site/en/lab/part/words.js");
    assert_has(&english, r#"translator({"hello":"Hello \u003c/script>\nagain"})"#);
    assert_has(&project.read("target/site/ko/lab/part/words.js"), r#"({"hello":"안녕"})"#);
    assert_has(&english, r#"builder({"box":"<p><b>Hello &lt;/script&gt;"#);
    assert_eq!(project.path("target/site/en/lab/part").read_dir().unwrap().count(), 1);
    assert_has(&project.read("target/site/ko/index.html"), r#""copy":"복사""#);
    assert!(!project.read("target/site/en/index.html").contains("복사"));
}

#[test]
fn korean_is_only_in_its_catalogues() {
    let hangul = Regex::new(r"\p{Hangul}").unwrap();
    let sources = files().into_iter().filter(|path| !is_test(path) && !path.ends_with("ko.txt"));
    let sources = sources.chain([root().join("book.toml")]);
    let has_hangul = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|it| hangul.is_match(&it));
    assert_eq!(Vec::from_iter(sources.filter(has_hangul)), [] as [PathBuf; 0]);
}
