//! A program to be judged, which misbehaves as its first argument says.
//!
//! The tests compile this file by itself, so it shares no code with the book's steps.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args[0].as_str() {
        "beat" => beat(&args[1]),
        "hang" => {
            leave_child(&args[1]);
            thread::sleep(Duration::from_secs(60));
        }
        "leave-child" => leave_child(&args[1]),
        "flood" => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "flood-stderr" => while io::stderr().write_all(&[b'7'; 4096]).is_ok() {},
        "ignore-input" => println!("36"),
        "untidy" => {
            eprintln!("{}", "a note to myself\n".repeat(10_000));
            print!("\u{feff}{} \r\n\r\n", ladder(""));
        }
        "chatty" => println!("\x1b[2Jthinking\n{}", ladder("")),
        "slow-crash" => {
            // It crashes at once on the first ladder that it sees, and is slow on any other.
            let input = io::read_to_string(io::stdin()).unwrap();
            fs::File::create_new("first").and_then(|mut it| it.write_all(input.as_bytes())).ok();
            assert_ne!(fs::read_to_string("first").unwrap(), input);
            thread::sleep(Duration::from_secs(4));
        }
        "labelled" => println!("answer={}", ladder("")),
        "rows" => println!("False False\n{} 9", ladder("")),
        "noisy" => {
            eprintln!("searching");
            println!("{}", ladder("kept-start"));
        }
        "spin" => {
            eprintln!("searching {}", ladder(""));
            let mut runs = fs::OpenOptions::new().create(true).append(true).open("runs").unwrap();
            runs.write_all(b".").unwrap();
            while black_box(true) {}
        }
        "nap" => {
            let answer = ladder("");
            if fs::File::create_new("napped").is_ok() {
                thread::sleep(Duration::from_millis(1500));
            }
            println!("{answer}");
        }
        "hog" => println!("{}", ladder("") * i32::from(black_box(vec![1_u8; 200 << 20])[0])),
        "cp949" => {
            io::stderr().write_all(b"\xbb\xe7\xb4\xd9\xb8\xae").unwrap();
            std::process::exit(ladder("") + 10);
        }
        "always-none" => println!("{}", ladder("").min(-1)),
        "fickle" => println!("{}", ladder("") + 10 + std::process::id() as i32),
        #[expect(unsafe_code, reason = "a bad address is the point")]
        "bad-address" => unsafe { black_box(8 as *mut i32).write_volatile(ladder("")) },
        "ladder" => println!("{}", ladder(&args[1])),
        "grid" => grid(&args[1], &args[2]),
        other => panic!("no such mode: {other}"),
    }
}

/// Shows that it is alive, for a minute at most, by making a file grow.
fn beat(path: &str) {
    let mut file = fs::OpenOptions::new().create(true).append(true).open(path).unwrap();
    for _ in 0..6000 {
        file.write_all(b".").unwrap();
        thread::sleep(Duration::from_millis(10));
    }
}

/// Starts a child that keeps the output pipes open, and waits for its first sign of life.
fn leave_child(path: &str) {
    let size = || fs::metadata(path).map_or(0, |about| about.len());
    let before = size();
    #[expect(clippy::zombie_processes, reason = "leaving it behind is the point")]
    Command::new(env::current_exe().unwrap()).args(["beat", path]).spawn().unwrap();
    while size() == before {
        thread::sleep(Duration::from_millis(1));
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// A right solution, by deepening and sliding, but for one `mistake`.
fn ladder(mistake: &str) -> i32 {
    let input = numbers(&io::read_to_string(io::stdin()).unwrap());
    let (mut lines, mut rows) = (input[0], input[2]);
    if mistake == "swapped-sides" {
        (lines, rows) = (rows, lines);
    }
    let mut rung = vec![vec![false; lines + 1]; rows + 1];
    let mut deepest = 0;
    for pair in input[3..].chunks(2) {
        deepest = deepest.max(pair[0]);
        let row = if mistake == "sorted-input" { deepest } else { pair[0] };
        rung[row][pair[1]] = true;
    }
    let search = |left: &i32| match mistake {
        "skip-down" => skip_down(&mut rung, *left),
        _ => add(&mut rung, (1, 1), *left, mistake),
    };
    (0..=3).find(search).unwrap_or(-1)
}

/// Goes down each gap, and after a rung skips the places that are as good, with no end in sight.
fn skip_down(rung: &mut [Vec<bool>], left: i32) -> bool {
    if left == 0 {
        return add(rung, (1, 1), 0, "");
    }
    for gap in 1..rung[0].len() - 1 {
        let mut row = 1;
        while row < rung.len() {
            if !rung[row][gap - 1..=gap + 1].contains(&true) {
                rung[row][gap] = true;
                if skip_down(rung, left - 1) {
                    return true;
                }
                rung[row][gap] = false;
                while !rung[row][gap - 1] && !rung[row][gap + 1] {
                    row += 1;
                }
            }
            row += 1;
        }
    }
    false
}

fn add(rung: &mut [Vec<bool>], from: (usize, usize), left: i32, mistake: &str) -> bool {
    let lines = rung[0].len() - 1;
    let is_odd = |gap: &usize| rung.iter().filter(|row| row[*gap]).count() % 2 == 1;
    if mistake == "odd-gaps-left" && (1..lines).filter(is_odd).count() as i32 > left {
        return false;
    }
    if left == 0 {
        let down =
            |line: usize, row: &Vec<bool>| line + row[line] as usize - row[line - 1] as usize;
        return (1..=lines).all(|line| rung.iter().fold(line, down) == line);
    }
    let is_free = |row: &[bool], gap: usize| !(row[gap - 1] || row[gap] || row[gap + 1]);
    for row in from.0..rung.len() {
        let first = if row == from.0 || mistake == "kept-start" { from.1 } else { 1 };
        for gap in first..lines {
            if !is_free(&rung[row], gap) || (row > 1 && is_free(&rung[row - 1], gap)) {
                continue;
            }
            rung[row][gap] = true;
            if add(rung, (row, gap), left - 1, mistake) {
                return true;
            }
            rung[row][gap] = false;
            let mut below = row;
            while mistake == "skip-loop" && is_free(&rung[below], gap) {
                below += 1;
            }
        }
    }
    false
}

/// Stores the grid with one `mistake`. If it gets that far, the program `solver` does the rest.
fn grid(mistake: &str, solver: &str) {
    fn store(table: &mut [Vec<usize>], values: &[usize], cols: usize, index: usize) {
        if index < values.len() {
            table[index / cols][index % cols] = black_box([values[index]; 16])[0];
            store(table, values, cols, index + 1);
        }
    }

    let text = io::read_to_string(io::stdin()).unwrap();
    let input = numbers(&text);
    let (rows, cols) = (input[0], input[1]);
    match mistake {
        "swapped-sides" => store(&mut vec![vec![0; rows]; cols], &input[2..], cols, 0),
        _ => store(&mut vec![vec![0; cols]; rows], &input[2..], cols, 0),
    }
    let mut solver = Command::new(solver).stdin(Stdio::piped()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    solver.wait().unwrap();
}
