//! What the site says of the "Your program" page and of its own repository.

use crate::project::{Project, assert_has};

#[test]
fn without_the_parts_from_npm_the_rest_is_built_and_the_page_says_what_is_missing() {
    let project = Project::new();
    project.write("code/lab/web/main.js", "");
    project.write("book/en/index.md", "# 1\n\n{{#your-program}}\n\n{{#licences}}\n");
    project.build_with_labs();
    let page = project.read("target/site/en/index.html");
    assert_has(&page, "lacks the editor (CodeMirror) and Python (Pyodide)");
    assert!(!page.contains("data-program") && !page.contains("LICENSES"));
}

#[test]
fn the_source_and_the_prebuilt_prune_are_linked_only_where_the_repository_is_known() {
    let project = Project::new();
    project.write("book/en/index.md", "# 1\n\n{{#downloads}}\n");
    let built = |repository| {
        let mut command = project.command("build --lang en --no-labs");
        command.env_remove("PRUNING_REPOSITORY").env_remove("GITHUB_SERVER_URL");
        assert!(command.env("GITHUB_REPOSITORY", repository).output().unwrap().status.success());
        project.read("target/site/en/index.html")
    };
    assert!(!built("").contains("ready-built"));
    let page = built("owner/book");
    assert_has(&page, r#"href="https://github.com/owner/book""#);
    assert_has(&page, r#"href="https://github.com/owner/book/releases/latest""#);
}
