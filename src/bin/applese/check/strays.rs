//! Processes that left their program's process group, as `setsid` does.
//!
//! Linux hands them to us when their parents end. A Windows job has no way out, and other systems
//! offer no means of following them.

#[cfg(target_os = "linux")]
pub use linux::Strays;

#[cfg(not(target_os = "linux"))]
pub struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it stands in for the Linux one")]
    pub fn end(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    pub struct Strays {
        /// Children from before we began, such as the `tee` of `applese check > >(tee log)`.
        spared: Vec<Pid>,
    }

    impl Strays {
        pub fn adopt() -> Self {
            // Where this is refused, the process groups still do their part.
            let _ = set_child_subreaper(Some(getpid()));
            Self { spared: children() }
        }

        /// Ends our children, and then theirs. No program may be running.
        pub fn end(&self) {
            loop {
                let mut strays = children();
                strays.retain(|pid| {
                    !self.spared.contains(pid) && kill_process(*pid, Signal::KILL).is_ok()
                });
                if strays.is_empty() {
                    return;
                }
                for pid in strays {
                    let _ = waitpid(Some(pid), WaitOptions::empty());
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let own = std::process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // "PID (NAME) STATE PARENT …", where the name can be any bytes.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == own).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
