//! The prose and the listings agree, in every programming language and in both editions.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;

use pruning_problems::{WorkedName, with_worked};
use pruning_search::words::Lang;
use pruning_search::{Problem, Subject};
use pruning_site::build::load;
use pruning_site::directive::expand;
use pruning_site::listing::comments;
use pruning_site::preprocess::path_of;
use pruning_site::registry::DIRECTIVES;
use regex::Regex;

use crate::project::{assert_has, edition, root};

fn pages(lang: Lang) -> Vec<(String, String)> {
    let book = load(&root(), lang).unwrap().book;
    book.chapters().map(|page| (path_of(page).unwrap(), page.content.clone())).collect()
}

/// What the page's `directives` show: each panel's language, file and code.
fn panels(lang: Lang, markdown: &str, directives: &str) -> Vec<[String; 3]> {
    let wanted = Regex::new(&format!(r"(?m)^\{{\{{#({directives}) .*\n")).unwrap();
    let only: String = wanted.find_iter(markdown).map(|line| line.as_str()).collect();
    let mut edition = edition(lang);
    (edition.labs, edition.assets) = (true, true);
    let (html, errors) = expand(&edition.page("page.md"), DIRECTIVES, &only);
    assert_eq!(errors, [""; 0]);
    let pre = Regex::new(r#"(?s)data-language="(\w+)" data-file="(.*?)">(.*?)</pre>"#).unwrap();
    let tag = Regex::new("<.*?>").unwrap();
    let entities =
        [("#10", "\n"), ("quot", "\""), ("#39", "'"), ("lt", "<"), ("gt", ">"), ("amp", "&")];
    let text = |html: &str| {
        let plain = |text: String, (name, sign)| text.replace(&format!("&{name};"), sign);
        entities.into_iter().fold(tag.replace_all(html, "").into(), plain)
    };
    pre.captures_iter(&html).map(|it| [it[1].into(), it[2].into(), text(&it[3])]).collect()
}

/// The names in some code, without each language's habits: `CAP` is `cap`, `isFree` is `is_free`.
fn names(code: &str) -> impl Iterator<Item = String> {
    let words = code.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let names = words.filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
    names.map(|name| name.to_lowercase().replace('_', ""))
}

/// The names that the prose quotes and some language's listings lack. Exercises are left out,
/// since they speak in the names of a reader's own cut.
fn strangers(lang: Lang, markdown: &str) -> BTreeSet<String> {
    let mut shown = panels(lang, markdown, "listing|diff");
    // The folded program counts only for a language that the page shows in no other way.
    let mut whole = panels(lang, markdown, "program");
    whole.retain(|panel| shown.iter().all(|other| other[0] != panel[0]));
    shown.extend(whole);
    let mut known = BTreeMap::<_, BTreeSet<_>>::new();
    for [language, file, code] in &shown {
        let lines = comments::find(file, code);
        let code = lines.map(|(line, it)| if it.is_empty() { line } else { &line[..it.start] });
        known.entry(&**language).or_default().extend(code.flat_map(names));
    }

    let mut labels = vec!["python3"];
    for &problem in WorkedName::ALL {
        with_worked!(problem, P => {
            labels.extend(<P as Subject>::Board::FAMILIES.iter().map(|family| family.name));
            labels.extend(P::STEPS.iter().flat_map(|step| step.rules).map(|rule| rule.name()));
        });
    }
    let skipped =
        r"(?s)```.*?```|\{\{#exercise.*?\{\{#end\}\}|<details>.*?</details>|> \[!NOTE.*?\n\n";
    let prose = Regex::new(skipped).unwrap().replace_all(markdown, "");
    let part = Regex::new(r#"<span class="in-(\w+)">.*?</span>|`.*?`"#).unwrap();
    let mut strangers = BTreeSet::new();
    for part in part.captures_iter(&prose) {
        let quoted = part[0].split('`').skip(1).step_by(2).filter(|code| !labels.contains(code));
        for name in quoted.flat_map(names) {
            for (language, known) in &known {
                let applies = part.get(1).is_none_or(|only| only.as_str() == *language);
                if applies && !known.contains(&name) {
                    strangers.insert(format!("`{name}` is not in the {language}"));
                }
            }
        }
    }
    strangers
}

#[test]
fn each_name_that_a_steps_chapter_quotes_is_in_every_language_that_it_shows() {
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        for (path, markdown) in pages(lang).iter().filter(|page| page.1.contains("{{#program")) {
            let at = |fault| format!("{}/{path}: {fault}", lang.code());
            faults.extend(strangers(lang, markdown).iter().map(at));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_name_of_one_language_is_noticed_unless_it_is_marked_so() {
    let page = |prose| strangers(Lang::En, &format!("{prose}\n\n{{{{#listing tetromino-dfs}}}}\n"));
    assert_eq!(Vec::from_iter(page("`best.offer`")), ["`offer` is not in the python"]);
    assert!(page(r#"<span class="in-rust">`best.offer`</span>"#).is_empty());
    assert_eq!(page(r#"<span class="in-python">`offer`</span>"#).len(), 1);
}

#[test]
fn the_korean_catalogue_has_every_comment_that_is_shown_and_no_other() {
    // Tools read these marks, and a comment without a word is a formula.
    let is_prose = Regex::new("[a-z]{3}").unwrap();
    let is_mark = Regex::new(r"^(ANCHOR.*|cut|rule: [\w-]+)$").unwrap();
    let mut shown = BTreeSet::new();
    for (_, markdown) in pages(Lang::En) {
        for [_, file, code] in panels(Lang::En, &markdown, "listing|diff|program|code|lab") {
            let source = read_to_string(root().join(&file)).unwrap();
            let lines = comments::find(&file, &source).filter(|it| code.contains(it.0.trim()));
            shown.extend(lines.map(|(line, comment)| line[comment].to_owned()));
        }
    }
    shown.retain(|comment| is_prose.is_match(comment) && !is_mark.is_match(comment));
    let translated = comments::catalogue(&root(), Lang::Ko).into_keys().collect();
    let missing = shown.difference(&translated).map(|it| format!("missing: {it}\n"));
    let unused = translated.difference(&shown).map(|it| format!("unused: {it}\n"));
    let faults: String = missing.chain(unused).collect();
    assert!(faults.is_empty(), "in book/ko-comments.txt:\n{faults}");
}

#[test]
fn a_korean_listing_has_korean_comments_and_keeps_its_marks() {
    let shown = panels(Lang::Ko, "{{#program ladder-candidates}}\n", "program");
    assert_eq!(shown.len(), 4);
    for [_, _, code] in &shown {
        assert_has(code, " 되돌리기\n");
    }
    assert_has(&shown[1][2], "# rule: given-rungs, 개수 제한");
}
