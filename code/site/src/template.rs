//! Fills the `.hbs` templates, with the Handlebars that mdBook uses.

use anyhow::Result;
use pruning_search::words::entries;
use serde_json::Value;

/// The template sees `data`, and the words of a `catalogue` as `t`. A name that is missing fails.
pub fn fill(template: &str, catalogue: &str, mut data: Value) -> Result<String> {
    let mut handlebars = handlebars::Handlebars::new();
    handlebars.set_strict_mode(true);
    handlebars.register_escape_fn(pruning_figures::escape);
    data["t"] = entries(catalogue).collect();
    Ok(handlebars.render_template(template, &data)?)
}
