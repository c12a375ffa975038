//! Sorting a class's folder into submissions, their helpers, and files that cannot be run.

use std::path::{Path, PathBuf};

use pruning_judge::Halt;
use pruning_judge::source::Language;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::commands::options::stem;
use crate::languages::{EXTENSIONS, SourceFile, is_standard_python, language_of};
use crate::{about, syntax};

/// What systems and tools leave behind. Nobody hands these in.
const LITTER: [&str; 5] = [".DS_Store", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];

pub struct Entry {
    /// Its path within the class's folder.
    pub name: String,
    path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Submission(Box<SourceFile>),
    /// A file that the submission of this name uses.
    Helper(String),
    /// With why.
    Unrun(String),
}

/// Every file under `root` but the `sheet`, in order.
pub fn entries(root: &Path, sheet: Option<&Path>) -> Result<Vec<Entry>, Halt> {
    root.read_dir().map_err(about(root))?;
    let sheet = sheet.and_then(|it| it.canonicalize().ok());
    let (mut entries, mut walk) = (Vec::new(), WalkDir::new(root).min_depth(1).into_iter());
    while let Some(entry) = walk.next() {
        let path = entry.as_ref().map_or_else(|error| error.path(), |it| Some(it.path()));
        let path = path.unwrap_or(root).to_owned();
        let own = path.file_name().unwrap_or_default().to_string_lossy();
        let is_litter = LITTER.contains(&&*own)
            || own.starts_with("._")
            || sheet.is_some() && path.canonicalize().ok() == sheet;
        let kind = match entry.map(|entry| entry.file_type()) {
            Err(error) => Kind::Unrun(error.to_string()),
            Ok(kind) if kind.is_symlink() => Kind::Unrun(say!("class.link")),
            Ok(kind) if kind.is_dir() => {
                let is_tools = own.starts_with('.')
                    || own == "node_modules"
                    || own == "site-packages"
                    || path.join("pyvenv.cfg").exists();
                let is_empty = path.read_dir().is_ok_and(|mut inside| inside.next().is_none());
                if !(is_tools || is_litter || is_empty) {
                    continue;
                }
                walk.skip_current_dir();
                Kind::Unrun(if is_tools { say!("class.tools") } else { say!("class.empty-folder") })
            }
            Ok(kind) if kind.is_file() && language_of(&path).is_some() => SourceFile::read(&path)
                .map_or_else(|Halt(why)| Kind::Unrun(why), |it| Kind::Submission(it.into())),
            Ok(_) => Kind::Unrun(why_not(&path)),
        };
        // macOS spells a Hangul name letter by letter, and Excel would show it so.
        let parts = path.strip_prefix(root).unwrap_or(&path).iter().map(|it| it.to_string_lossy());
        let name = Vec::from_iter(parts).join("/").nfc().collect();
        entries.extend((!is_litter).then_some(Entry { name, path, kind }));
    }
    if entries.is_empty() {
        return Err(about(root)(say!("class.empty")));
    }
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    gather(&mut entries, root);
    Ok(entries)
}

fn why_not(path: &Path) -> String {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "zip" | "7z" | "rar" | "tar" | "gz" | "egg" | "alz" => say!("class.archive"),
        "ipynb" => say!("class.notebook"),
        _ if language_of(Path::new(&stem(path))).is_some() => {
            say!("class.renamed", name = stem(path))
        }
        _ => say!("class.other", known = EXTENSIONS),
    }
}

/// Gives each submission the files that are its own, and none that is a classmate's.
fn gather(entries: &mut [Entry], root: &Path) {
    let file = |entry: &Entry| {
        if let Kind::Submission(file) = &entry.kind { Some((**file).clone()) } else { None }
    };
    let files: Vec<SourceFile> = entries.iter().filter_map(file).collect();
    let whole_root = root.canonicalize();
    let is_inside = |path: PathBuf| whole_root.as_ref().is_ok_and(|root| path.starts_with(root));
    let mut helpers: Vec<(PathBuf, String)> = Vec::new();
    for Entry { name, kind, .. } in entries.iter_mut() {
        let Kind::Submission(file) = kind else { continue };
        let has_folder = name.contains('/');
        let neighbours = files.iter().filter(|it| it.path.parent() == file.path.parent()).count();
        file.others.retain(|(name, path)| {
            let (is_beside, other) =
                (name.iter().count() == 1, files.iter().find(|it| it.path == *path));
            let is_header = path.extension().is_some_and(|it| it == "h" || it == "hpp");
            let is_whole = other.is_some_and(|it| is_whole(&it.text));
            // Among classmates, a whole program or a name of Python's is another student's.
            let is_crowded = !has_folder || neighbours > 2;
            let is_module = is_beside && language_of(path) == Some(Language::Python);
            path.canonicalize().is_ok_and(is_inside)
                && !path.is_symlink()
                && name.iter().all(|part| part != "..")
                && (has_folder || is_beside && !is_whole && (other.is_some() || is_header))
                && !((is_crowded || is_whole) && is_module && is_standard_python(&stem(path)))
        });
        if file.language == Language::Java && syntax::java_names(&file.text).main.is_some() {
            file.others = classes_for(file, &files, root);
        }
        // A whole program is judged, whoever else uses it.
        let is_program = |it: &&SourceFile| it.language == Language::Python && is_whole(&it.text);
        let is_part = |path: &PathBuf| files.iter().filter(is_program).all(|it| it.path != *path);
        let parts = file.others.iter().map(|it| it.1.clone()).filter(is_part);
        helpers.extend(parts.map(|path| (path, name.clone())));
    }
    for entry in entries.iter_mut() {
        // Two files that import each other must not both vanish.
        let is_used =
            |name: &str| helpers.iter().any(|it| it.1 == entry.name && it.0.ends_with(name));
        if let Some((_, user)) =
            helpers.iter().find(|it| it.0 == entry.path && (!is_used(&it.1) || it.1 < entry.name))
        {
            entry.kind = Kind::Helper(user.clone());
        }
    }
}

/// Whether it reads an input and sets itself going, or has a `main`.
fn is_whole(text: &str) -> bool {
    let acts = |line: &str| {
        line.contains('(')
            && line.starts_with(char::is_alphabetic)
            && !["def ", "class ", "from "].iter().any(|it| line.starts_with(it))
    };
    let reads = ["input(", "stdin", "open(0"].iter().any(|sign| text.contains(sign));
    reads && (text.contains("__main__") || text.lines().any(acts)) || text.contains("int main(")
}

/// The Java files with no `main` that a program names, the nearest of each name.
fn classes_for(main: &SourceFile, files: &[SourceFile], root: &Path) -> Vec<(PathBuf, PathBuf)> {
    let shared = |it: &SourceFile| {
        it.path.iter().zip(&main.path).take_while(|(one, other)| one == other).count()
    };
    let is_near = |it: &&SourceFile| {
        shared(it) > root.iter().count() || it.path.parent() == main.path.parent()
    };
    let classes = files.iter().filter(|it| it.language == Language::Java).filter(is_near);
    let mut classes: Vec<_> =
        classes.filter(|it| syntax::java_names(&it.text).main.is_none()).collect();
    classes.sort_by_key(|it| std::cmp::Reverse(shared(it)));
    let (mut text, mut found) = (main.text.clone(), Vec::new());
    let is_wanted = |text: &str, class: &SourceFile| {
        let (name, words) =
            (stem(&class.path), text.split(|it: char| !it.is_alphanumeric() && it != '_'));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let declares = |pair: &[&str]| {
            ["class", "interface", "enum", "record"].contains(&pair[0]) && pair[1] == name
        };
        words.contains(&name.as_str()) && !words.windows(2).any(declares)
    };
    while let Some(at) = classes.iter().position(|class| is_wanted(&text, class)) {
        let class = classes.remove(at);
        text += &class.text;
        let name = Path::new("others").join(class.path.file_name().unwrap_or_default());
        found.push((name, class.path.clone()));
    }
    found
}
