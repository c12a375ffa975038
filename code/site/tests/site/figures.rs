//! The `figure` directive.

use crate::project::try_expand;

fn figure(arguments: &str) -> Result<String, String> {
    let (html, errors) = try_expand(&format!("{{{{#figure {arguments}}}}}"));
    if errors.is_empty() { Ok(html) } else { Err(errors.concat()) }
}

#[test]
fn panels_have_their_own_boards_and_labels_under_one_caption() {
    let html = figure(
        r#"ladder "3 1 2/1 1" ends label=Before | ladder "3 1 2/1 1" add=witness ends label=After caption="`a < b` <i>""#,
    )
    .unwrap();
    let (before, after) = html.split_once(">Before<").unwrap();
    assert!(before.contains("1 → 2, 2 → 1, 3 → 3") && !before.contains("Added"));
    assert!(after.contains("Added: (2,1).") && after.contains("1 → 1, 2 → 2, 3 → 3"));
    assert!(after.contains("<figcaption><code>a &lt; b</code> &lt;i&gt;</figcaption>"));
}

#[test]
fn a_transposed_piece_keeps_its_numbers() {
    let html = figure(r#"grid "2 4/1 2 3 4/5 6 7 8" piece="1 2/1 3/1 4/2 4" transpose"#).unwrap();
    assert!(html.contains("A 4×2 grid.") && html.contains("(2,1) (3,1) (4,1) (4,2)"));
    assert!(html.contains("2 + 3 + 4 + 8 = 17"));
}

#[test]
fn a_root_is_named_by_its_number_or_its_cell() {
    let tree = |root| figure(&format!(r#"tree tetromino-dfs "2 3/1 2 3/4 5 6" root={root}"#));
    assert_eq!(tree("5").unwrap(), tree("\"2 2\"").unwrap());
    assert_ne!(tree("5").unwrap(), tree("4").unwrap());
}

#[test]
fn a_figure_that_would_mislead_is_refused() {
    for (arguments, cause) in [
        ("ladders", "no figure is called"),
        (r#"ladder "3 1 2/1 1" add="1 2""#, "row 1, gap 2 is not free"),
        (r#"ladder "3 1 2/1 1" ring="3 1""#, "`3 1` is not a place"),
        (r#"ladder "3 1 2/1 1" paths=4"#, "no such line"),
        (r#"ladder "3 1 1/1 1" add=witness"#, "no rung to add"),
        (r#"ladder "3 1 2/1 1" colour=red"#, "`colour=`"),
        (r#"grid small box="2 2/1 1""#, "top-left"),
        ("grid small corners=3x3", "2x3 or 3x2"),
        (r#"box-sums "2 3/1 2 3/4 5 6" at="1 2""#, "does not fit"),
        (r#"tree ladder-combinations "5 4 6/1 1/2 2/3 1/4 2""#, "over 60 rows"),
        (r#"tree tetromino-dfs "2 2/1 2/3 4" root=5"#, "empty"),
    ] {
        let error = figure(arguments).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}
