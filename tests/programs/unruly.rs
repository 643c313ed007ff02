//! Programs that are hard to run. `unruly ACT... [-- COMMAND...]` does each act, then runs the command.

use std::{
    env, fs,
    io::{self, Write},
    process::{self, Command},
    thread,
    time::Duration,
};

/// It ends by itself, so that a failed test leaves nothing for long.
fn hang() {
    thread::sleep(Duration::from_secs(120));
}

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    let mut parts = words.splitn(2, |word| word == "--");
    for act in parts.next().unwrap() {
        let (act, detail) = act.split_once('=').unwrap_or((act, ""));
        match act {
            "hang" => hang(),
            "print" => print!("{detail}"),
            "complain" => eprintln!("{detail}"),
            "exit" => process::exit(detail.parse().unwrap()),
            "abort" => process::abort(),
            "flood" => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
            "chatter" => (0..4096).for_each(|_| eprintln!("{}", "x".repeat(255))),
            "sign" => fs::write(format!("{detail}/{}", process::id()), "").unwrap(),
            // The child inherits all three pipes.
            "leave" | "escape" => {
                let mut command = Command::new(env::current_exe().unwrap());
                #[cfg(unix)]
                if act == "escape" {
                    std::os::unix::process::CommandExt::process_group(&mut command, 0);
                }
                let child = command.arg("hang").spawn().unwrap();
                fs::write(format!("{detail}/{}", child.id()), "").unwrap();
            }
            // Every third run fails, as counted in this file.
            "flaky" => {
                let mut file = fs::File::options().create(true).append(true).open(detail).unwrap();
                file.write_all(b".").unwrap();
                if file.metadata().unwrap().len() % 3 == 1 {
                    process::exit(3);
                }
            }
            "cold-start" => {
                if fs::File::create_new(detail).is_ok() {
                    hang();
                }
            }
            _ => panic!("no act {act}"),
        }
    }
    if let Some([program, arguments @ ..]) = parts.next() {
        process::exit(Command::new(program).args(arguments).status().unwrap().code().unwrap());
    }
}
