//! A suite as a zip in online-judge-tools' layout: `test/NAME.in` with `test/NAME.out`.

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::DeflateEncoder};
use pruning_checks::suite::{Judged, cases};
use pruning_problems::{ProblemName, with_problem};
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};

use crate::cache;
use crate::finish::Rendered;

/// 2 January 1980. A file needs a date, and a fixed one keeps every build alike.
const DATE: i64 = 315_619_200;

/// Writes each zip that the edition links to.
pub fn install(edition: &Rendered) -> Result<()> {
    for &problem in ProblemName::ALL {
        let name = format!("{}-suite.zip", problem.name());
        let mut links = edition.chapters.iter().flat_map(|chapter| &chapter.document.links);
        if links.any(|link| link.ends_with(&name)) {
            std::fs::write(edition.dir.join(name), with_problem!(problem, P => of::<P>()?))?;
        }
    }
    Ok(())
}

pub fn of<P: Judged>() -> Result<Vec<u8>> {
    cache::bytes(&format!("zip {}", P::NAME), pack::<P>)
}

/// The files are numbered, so that a tool which sorts them runs the small ones first.
fn pack<P: Judged>() -> Result<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (number, case) in (1..).zip(cases::<P>()) {
        for (kind, text) in [("in", case.input), ("out", format!("{}\n", case.solution.answer))] {
            let name = format!("{}-suite/test/{number:03}-{}.{kind}", P::NAME, case.name);
            let file = zip.new_file(&*name).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, config) = file.last_modified(UtcDateTime::from_unix(DATE)).start()?;
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::new(3)));
            writer.write_all(text.as_bytes())?;
            let (encoder, descriptor) = writer.finish()?;
            encoder.finish()?;
            entry.finish(descriptor)?;
        }
    }
    Ok(zip.finish()?)
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    use zip::ZipArchive;

    use super::*;

    fn has_right_answers<P: Judged>() {
        let mut zip = ZipArchive::new(Cursor::new(of::<P>().unwrap())).unwrap();
        assert_eq!(zip.len(), 2 * cases::<P>().len());
        for case in 0..zip.len() / 2 {
            let [input, output] = [2 * case, 2 * case + 1]
                .map(|index| read_to_string(zip.by_index(index).unwrap()).unwrap());
            let board = pruning_search::read(input.as_bytes()).unwrap().remove(0);
            assert_eq!(output, format!("{}\n", P::reference(&board).answer));
        }
    }

    #[test]
    fn each_input_is_followed_by_its_right_answer() {
        for &name in ProblemName::ALL {
            with_problem!(name, P => has_right_answers::<P>());
        }
    }
}
