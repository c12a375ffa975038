//! `cargo book build` on a small book.

use crate::project::{Project, assert_has};

#[test]
fn both_editions_link_to_each_other_and_the_korean_one_has_korean_controls() {
    let project = Project::new();
    let page = "# 가지치기\n\n## 이유\n\n**가지치기**를 [씁니다](#이유).\n\n> [!NOTE]\n> 참고\n\n\
                <div class=\"no-search\">숨김</div>\n\n<svg><text>그림</text></svg>\n";
    project.write("book/ko/part/page.md", page);
    project.run("build --no-labs").unwrap();

    let english = project.read("target/site/en/part/page.html");
    assert_has(&english, r#"href="../../ko/part/page.html""#);
    assert_has(&english, "&quot;why&quot;:&quot;이유&quot;");
    let root = project.read("target/site/index.html");
    assert_has(&root, r#"href="en/index.html""#);
    assert_has(&root, r#"href="ko/index.html""#);

    for path in ["index.html", "part/page.html", "print.html"] {
        let html = project.read(&format!("target/site/ko/{path}"));
        for attribute in [" title=\"", " aria-label=\"", " placeholder=\""] {
            for label in html.split(attribute).skip(1).map(|rest| rest.split('"').next().unwrap()) {
                assert!(!label.is_ascii(), "{path} has the English label {label:?}");
            }
        }
        for phrase in ["Press <kbd>", "Keyboard shortcuts", ">Auto<", ">Navy<", ">Note<"] {
            assert!(!html.contains(phrase), "{path} has {phrase:?}");
        }
    }
    assert!(!project.read("target/site/ko/book.js").contains("Copy to clipboard"));

    let index = project.read("target/site/ko/search-index.js");
    assert_has(&index, "가지치기를 씁니다.");
    assert!(!index.contains("숨김") && !index.contains("그림"), "{index}");
}

#[test]
fn a_korean_quotation_closes_before_a_particle() {
    let project = Project::new();
    project.write("book/ko/index.md", "# 1\n\n\"가\"는 \"나\" 또는 (\"다\")와 \"라\"입니다.");
    project.run("build --no-labs --lang ko").unwrap();
    assert_has(&project.read("target/site/ko/index.html"), "“가”는 “나” 또는 (“다”)와 “라”입니다.");
}

#[test]
fn one_edition_builds_alone_whatever_state_the_other_is_in() {
    let project = Project::new();
    project.write("book/en/SUMMARY.md", "- [Gone](gone.md)");
    project.run("build --no-labs --lang ko --out mine").unwrap();
    assert!(!project.read("mine/ko/index.html").contains("class=\"language-switch\""));
    assert!(!project.read("mine/index.html").contains("en/index.html"));
    assert_has(&project.run("build --no-labs --lang en").unwrap_err(), "gone.md");
}

#[test]
fn every_kind_of_bad_link_fails_the_build_with_its_line() {
    let project = Project::new();
    let lines = [
        ("# 1", ""),
        ("[a](part/page.md#why) [b](part/page.md#lab=1) [c](https://example.org/) [d](#1)", ""),
        ("[a](part/pgae.md)", "leads to no file"),
        ("[a](part/page.md#how)", "names no heading there"),
        ("[a](#nowhere)", "names no heading there"),
        ("[a](../../code/README.md)", "leads out of the site"),
        ("[a](/en/index.html)", "is absolute"),
        ("![a](lost.png)", "leads to no file"),
        ("![a](https://example.org/a.png)", "would be fetched from another host"),
        ("{{#code lost.rs}}", "cannot read lost.rs"),
    ];
    project.write("book/en/index.md", &lines.map(|(line, _)| line).join("\n"));
    let report = project.run("build --no-labs --lang en").unwrap_err();
    for (index, (_, cause)) in lines.iter().enumerate() {
        let place = format!("book/en/index.md:{}: ", index + 1);
        match report.lines().find(|line| line.starts_with(&place)) {
            Some(line) => assert!(!cause.is_empty() && line.contains(cause), "{line}"),
            None => assert!(cause.is_empty(), "nothing about {place} in:\n{report}"),
        }
    }
    let draft = project.command("build --no-labs --lang en").env("PRUNING_DRAFT", "1").output();
    assert!(draft.unwrap().status.success());
}

#[test]
fn a_folder_of_the_users_is_never_emptied() {
    let project = Project::new();
    assert_has(&project.run("build --no-labs --out book").unwrap_err(), "not an earlier build");
    assert_eq!(project.read("book/en/index.md"), "# 1\n");
}

#[test]
fn a_front_page_of_the_users_is_never_replaced_but_an_earlier_build_is() {
    let project = Project::new();
    let build = || project.run("build --no-labs --lang en --out www");
    build().unwrap();
    build().unwrap();
    project.write("www/index.html", "my home page");
    assert_has(&build().unwrap_err(), "index.html is not from an earlier build");
    assert_eq!(project.read("www/index.html"), "my home page");
}

#[test]
fn a_changed_template_fails_the_build() {
    let project = Project::new();
    project.run("build --no-labs --lang en").unwrap();
    let [page, script] =
        ["index.html", "book.js"].map(|f| project.read(&format!("target/site/en/{f}")));
    // A rendered page makes a template again.
    let (head, tail) =
        (page.split_once("<main>").unwrap().0, page.split_once("</main>").unwrap().1);
    let page = [head, "<main>{{{ content }}}</main>", tail].concat();
    project.write("book/theme/index.hbs", &page);
    let build = || project.command("build --no-labs").env("PRUNING_DRAFT", "1").output().unwrap();
    assert!(build().status.success());
    for (file, text, part) in [
        ("book.js", &script, "Copy to clipboard"),
        ("index.hbs", &page, "Change theme"),
        ("index.hbs", &page, "Next chapter"),
        ("index.hbs", &page, "mdbook-searchbar-outer"),
        ("index.hbs", &page, "right-buttons"),
    ] {
        let path = format!("book/theme/{file}");
        project.write(&path, &text.replace(part, "changed"));
        let output = build();
        assert!(!output.status.success(), "{part}");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_has(&error, "mdBook no longer writes");
        assert_has(&error, part);
        project.write(&path, text);
    }
}

#[cfg(unix)]
#[test]
fn with_no_target_and_no_rustup_the_build_names_the_command_to_run() {
    let error = Project::new().run("build").unwrap_err();
    assert_has(&error, "run:\n    rustup target add wasm32-unknown-unknown\n");
}
