//! The text after `-c`, as a program and its arguments. No shell reads it.

use std::process::Command;

const SHELL_OPERATORS: [&str; 7] = ["&&", "||", "|", ";", "<", ">", "2>"];

pub fn parse(text: &str) -> Result<Command, String> {
    let words = if cfg!(windows) { split_for_windows(text) } else { shlex::split(text) };
    let words = words.ok_or("the command has a quote that is never closed")?;
    let (program, arguments) = words.split_first().ok_or("the command is empty")?;
    if let Some(operator) = arguments.iter().find(|word| SHELL_OPERATORS.contains(&word.as_str())) {
        return Err(format!(
            "the command is run without a shell, so `{operator}` means nothing in it; \
             compile first, then give the one command that runs your program"
        ));
    }
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}

/// Double quotes group words, and a backslash is part of a path like any other character.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quoted = false;
    for character in text.chars() {
        if character == '"' {
            quoted = !quoted;
            word.get_or_insert_default();
        } else if character.is_whitespace() && !quoted {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(character);
        }
    }
    words.extend(word);
    (!quoted).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes_and_spaces() {
        let words = split_for_windows(r#" "C:\Program Files\py.exe"  .\my\mine.py "" "#);
        assert_eq!(words.unwrap(), [r"C:\Program Files\py.exe", r".\my\mine.py", ""]);
        assert_eq!(split_for_windows(r#"py "mine.py"#), None);
    }
}
