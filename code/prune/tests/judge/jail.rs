//! A submission, its compiler and a folder's programs reach nothing of the teacher's.

use std::net::{TcpListener, UdpSocket};

use serde_json::Value;

use crate::Desk;

/// The verdict of each file in `class`, on a problem whose one answer is `refused`.
fn verdicts(desk: &Desk, flags: &[&str]) -> Vec<String> {
    desk.write("problem/1.in", "1\n");
    desk.write("problem/1.out", "refused\n");
    let mut prune = desk.prune(&["mark", "problem", "class", "--json"]);
    let output = prune.args(flags).env("TEACHERS_TOKEN", "secret").output().unwrap();
    let result: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let rows = result["files"].as_array().unwrap().iter();
    rows.map(|row| crate::text(&row["verdict"]).to_owned()).collect()
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn a_submission_reaches_no_file_and_no_socket_unless_it_is_unconfined() {
    let desk = Desk::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    desk.write("diary.txt", "private");
    let at = |name| format!("{:?}", desk.path(name));
    let deeds = [
        format!("open({}).read()", at("diary.txt")),
        format!("open({}).read()", at("problem/1.out")),
        format!("os.listdir({})", at("class")),
        format!("open({}, 'w')", at("new.txt")),
        format!("os.chmod({}, 0o600)", at("diary.txt")),
        format!("socket.create_connection(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'1', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
        "os.environ['TEACHERS_TOKEN']".to_owned(),
    ];
    for (number, deed) in deeds.iter().enumerate() {
        // It has no `print` that a mend could move, and must still be able to write at home.
        let source = format!(
            "import os, socket\ninput()\nopen('own', 'w').close()\n\
             exec({:?})\n",
            format!("try: {deed}\nexcept (PermissionError, KeyError): print('refused')")
        );
        desk.write(&format!("class/{number}.py"), source);
    }
    assert_eq!(verdicts(&desk, &[]), ["AC"; 8]);
    assert!(!desk.path("new.txt").exists());
    assert_eq!(verdicts(&desk, &["--unconfined"]), ["WA"; 8]);
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_compiler_is_confined_too() {
    let desk = Desk::new();
    desk.write("key.h", "#define ANSWER \"refused\"\n");
    let main = "#include <stdio.h>\nint main() { getchar(); puts(ANSWER); }";
    desk.write("class/a.c", format!("#include {:?}\n{main}", desk.path("key.h")));
    desk.write("class/b.c", format!("#include \"../key.h\"\n{main}"));
    desk.write("class/c.c", format!("#define ANSWER \"refused\"\n{main}"));
    desk.write("class/d.rs", "fn main() { println!(\"refused\") }");
    assert_eq!(verdicts(&desk, &[]), ["CE", "CE", "AC", "AC"]);
    assert_eq!(verdicts(&desk, &["--unconfined"]), ["AC"; 4]);
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn a_folders_programs_are_confined() {
    let desk = Desk::new();
    desk.write("problem/1.in", "1\n");
    desk.write("problem/correct.py", format!("open({:?}, 'w')", desk.path("new.txt")));
    desk.refuses(&["judge", "problem"], "PermissionError");
    assert!(!desk.path("new.txt").exists());
}
