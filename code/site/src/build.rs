//! Builds the static site.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, builder::PossibleValuesParser};
use mdbook_driver::{MDBook, config::Config};
use pruning_search::words::Lang;

use crate::directive::Edition;
use crate::finish::{Rendered, entrance, links, search, switch};
use crate::preprocess::{expand_book, is_draft, report};
use crate::program::{examples, runtime};
use crate::results::Results;
use crate::{parallel, traps, wasm};

#[derive(Args, Default)]
pub struct Contents {
    /// Only this edition
    #[arg(long, value_parser = PossibleValuesParser::new(Lang::ALL.map(Lang::code)))]
    pub lang: Option<String>,
    /// Leave out the labs, and show static figures in their place
    #[arg(long)]
    pub no_labs: bool,
    /// Leave out the exercises' answers, the model answers and the keys, for a class's own copy
    #[arg(long)]
    pub no_answers: bool,
}

#[derive(Args, Default)]
pub struct Build {
    #[command(flatten)]
    contents: Contents,
    /// Where to write it [default: target/site]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The server's first build. It leaves out the labs, the slow directives and the check of the links.
    #[arg(long, hide = true)]
    hasty: bool,
}

/// Loads an edition's pages, with `book.toml` adapted to its language.
pub fn load(root: &Path, lang: Lang) -> Result<MDBook> {
    let mut config = Config::from_disk(root.join("book.toml"))?;
    let code = lang.code();
    config.book.language = Some(code.into());
    config.book.src = Path::new("book").join(code);
    let file = root.join(&config.book.src).with_extension("toml");
    let own = if file.is_file() { Config::from_disk(file)? } else { Config::default() };
    config.book.title = own.book.title.or(config.book.title);
    config.book.description = own.book.description.or(config.book.description);
    MDBook::load_with_config(root, config)
}

impl Build {
    pub fn run(&self, root: &Path) -> Result<()> {
        let wants_labs = !self.contents.no_labs && !self.hasty;
        let compiled = wants_labs.then(|| wasm::compile(root).map(|()| runtime::prepare(root)));
        let labs = compiled.transpose().or_else(|error| {
            ensure!(is_draft(), error);
            eprintln!("warning: static figures will stand in for the labs: {error:#}");
            Ok(None)
        });
        self.write(root, labs?.is_some())
    }

    /// Writes the site. `labs` says that all that runs in the browser has been compiled.
    pub fn write(&self, root: &Path, labs: bool) -> Result<()> {
        let out = std::path::absolute(self.out.clone().unwrap_or(root.join("target/site")))?;
        let only = self.contents.lang.as_deref().and_then(Lang::from_code);
        let (langs, hasty) = (only.map_or(Lang::ALL.into(), |lang| vec![lang]), self.hasty);
        ensure_replaceable(root, &out, &langs)?;
        let results = Results::load(root)?;
        let rendered = parallel::map(&langs, |&lang| {
            let plain = Edition::new(root, lang, &results);
            self.render(&Edition { hasty, labs, assets: true, ..plain }, &out)
        });
        let (editions, errors): (Vec<_>, Vec<_>) = rendered.into_iter().collect::<Result<_>>()?;
        let mut errors = errors.concat();
        if labs {
            runtime::install(root, &out, &langs)?;
        }
        for edition in &editions {
            if let Some(other) = editions.iter().find(|other| other.lang != edition.lang) {
                switch::add(edition, other)?;
            }
            if !hasty {
                errors.extend(links::check(root, edition, &editions));
            }
        }
        entrance::write(&out, &editions)?;
        results.warn_of_missing();
        report(&errors).map(|()| println!("The site is in {}", out.display()))
    }

    /// Writes one edition, and returns it with the mistakes in its directives.
    fn render(&self, edition: &Edition, out: &Path) -> Result<(Rendered, Vec<String>)> {
        let &Edition { root, lang, labs, .. } = edition;
        let mut book = load(root, lang)?;
        let errors = expand_book(edition, &mut book.book)?;

        book.config.build.build_dir = out.join(lang.code());
        // The pages are expanded, so the command that `book.toml` gives to stock mdBook must not run.
        book.config.set("preprocessor.pruning.renderers", [""; 0])?;
        // mdBook's "not found" page works only at a host's root, so `entrance` writes another.
        book.config.set("output.html.input-404", "")?;
        search::configure(&mut book.config)?;
        book.build()?;

        let rendered = Rendered::finish(&book, lang, !self.contents.no_answers)?;
        traps::archive::install(&rendered)?;
        if labs {
            wasm::install(root, lang, &rendered.dir.join("lab"))?;
            examples::install(root, &rendered)?;
        }
        Ok((rendered, errors))
    }
}

/// mdBook empties each edition's folder, so outside `target` nothing may be the user's.
fn ensure_replaceable(root: &Path, out: &Path, langs: &[Lang]) -> Result<()> {
    let goes_up = out.components().any(|part| part == Component::ParentDir);
    if out.starts_with(root.join("target")) && !goes_up {
        return Ok(());
    }
    for dir in langs.iter().map(|lang| out.join(lang.code())) {
        let is_empty = dir.read_dir().map_or(true, |mut entries| entries.next().is_none());
        ensure!(
            is_empty || (dir.join("toc.html").is_file() && dir.join("book.js").is_file()),
            "{} holds files that are not an earlier build; choose another --out",
            dir.display()
        );
    }
    entrance::ensure_replaceable(out)
}
