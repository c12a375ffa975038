//! A source file, and the files beside it that it uses.

use std::io::Read;
use std::path::{Path, PathBuf};

use pruning_judge::Halt;
use pruning_judge::source::Language;

use crate::about;

pub const EXTENSIONS: &str = ".py, .c, .cpp, .java, .rs";

const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// The modules, headers and classes that it needs, each with the name to copy it under.
    pub others: Vec<(PathBuf, PathBuf)>,
    /// The standard that a problem's folder says it is written in, such as `cpp14` or `pypy3`.
    pub dialect: Option<String>,
}

pub fn language_of(path: &Path) -> Option<Language> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "py" => Some(Language::Python),
        "c" => Some(Language::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
        "java" => Some(Language::Java),
        "rs" => Some(Language::Rust),
        _ => None,
    }
}

/// A file as text, with plain line ends.
pub fn read_text(path: &Path) -> Result<String, Halt> {
    text_of(std::fs::File::open(path).map_err(about(path))?, path)
}

pub fn text_of(file: impl Read, path: &Path) -> Result<String, Halt> {
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(about(path))? as u64 > MOST_BYTES {
        return Err(about(path)(say!("file.too-large")));
    }
    Ok(pruning_search::input::text(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Halt> {
        let language = language_of(path)
            .ok_or_else(|| about(path)(say!("file.no-source", known = EXTENSIONS)))?;
        let text = read_text(path)?;
        let mut file =
            Self { path: path.to_owned(), language, text, others: Vec::new(), dialect: None };
        let mut waiting = vec![(PathBuf::new(), file.text.clone())];
        while let Some((from, text)) = waiting.pop() {
            for name in wanted(language, &text).into_iter().flat_map(|it| [from.join(&it), it]) {
                let is_new = file.others.iter().all(|it| it.0 != name);
                let Some(found) = file.find(&name).filter(|_| is_new) else { continue };
                waiting.push((name.with_file_name(""), read_text(&found)?));
                file.others.push((name, found));
            }
        }
        Ok(file)
    }

    /// `testlib.h` may also be in a parent's `third_party/testlib`, or on the include path.
    fn find(&self, name: &Path) -> Option<PathBuf> {
        let mut places = vec![self.path.with_file_name(name)];
        if name == Path::new("testlib.h") {
            for whole in
                [std::path::absolute(&self.path), self.path.canonicalize()].iter().flatten()
            {
                places
                    .extend(whole.ancestors().map(|it| it.join("third_party/testlib").join(name)));
            }
            for paths in ["CPLUS_INCLUDE_PATH", "CPATH"].into_iter().filter_map(std::env::var_os) {
                places.extend(std::env::split_paths(&paths).map(|it| it.join(name)));
            }
        }
        places.into_iter().find(|path| path.is_file() && *path != self.path && !name.is_absolute())
    }
}

/// The files that a text's imports or includes could mean.
fn wanted(language: Language, text: &str) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for line in text.split(['\n', ';']).map(str::trim) {
        let words: Vec<&str> =
            line.split([' ', ',', '(', ')']).filter(|it| !it.is_empty()).collect();
        let mut import = |module: &str| {
            let path = module.trim_start_matches('.').replace('.', "/");
            names.extend([format!("{path}.py"), format!("{path}/__init__.py")].map(PathBuf::from));
        };
        match (language, &words[..]) {
            (Language::Python, ["import", modules @ ..]) => {
                modules.iter().for_each(|it| import(it))
            }
            (Language::Python, ["from", module, "import", parts @ ..]) => {
                parts.iter().for_each(|part| import(&format!("{module}.{part}")));
                import(module);
            }
            (Language::C | Language::Cpp, _)
                if line.starts_with('#') && line.contains("include") =>
            {
                names.extend(line.split(['"', '<', '>']).nth(1).map(PathBuf::from));
            }
            _ => {}
        }
    }
    names
}
