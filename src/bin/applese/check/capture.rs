//! Collecting what a program writes, in bounded memory and without waiting for its children.

use std::{
    io::{self, PipeReader, PipeWriter, Read, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

const CHUNK: usize = 32 << 10;
/// Written to the pipe once the program has ended. The pipe's own end may never come, because any
/// process that the program left behind can hold it open.
const END: &[u8] = b"\0\xffapplese: end\xfe\0";

pub struct Capture {
    writer: PipeWriter,
    overflowed: Arc<AtomicBool>,
    reader: JoinHandle<Vec<u8>>,
}

impl Capture {
    /// Keeps at most this many bytes, half from each end. Also gives the end of the pipe for the program to write to.
    pub fn start(most: usize) -> io::Result<(Self, PipeWriter)> {
        let (pipe, writer) = io::pipe()?;
        let overflowed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&overflowed);
        let theirs = writer.try_clone()?;
        let reader = thread::Builder::new().spawn(move || collect(pipe, most / 2, &flag))?;
        Ok((Self { writer, overflowed, reader }, theirs))
    }

    pub fn has_overflowed(&self) -> bool {
        self.overflowed.load(Ordering::Relaxed)
    }

    /// What was written so far, and whether its middle had to be left out.
    pub fn finish(mut self) -> (String, bool) {
        // This fails only if the reader has stopped already.
        let _ = self.writer.write_all(END);
        let bytes = self.reader.join().unwrap_or_default();
        (decoded(bytes), self.overflowed.load(Ordering::Relaxed))
    }
}

/// Programs on Chinese Windows write GBK.
pub fn decoded(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        match encoding_rs::GBK.decode_without_bom_handling(error.as_bytes()) {
            (text, false) => text.into_owned(),
            _ => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        }
    })
}

fn collect(mut pipe: PipeReader, kept: usize, overflowed: &AtomicBool) -> Vec<u8> {
    let (mut bytes, mut chunk) = (Vec::new(), vec![0; CHUNK]);
    loop {
        let count = match pipe.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return bytes,
            Ok(count) => count,
        };
        let unseen = bytes.len().saturating_sub(END.len());
        bytes.extend_from_slice(&chunk[..count]);
        let is_end = |window: &[u8]| window[0] == END[0] && window == END;
        let end = bytes[unseen..].windows(END.len()).position(is_end);
        bytes.truncate(end.map_or(bytes.len(), |end| unseen + end));
        if bytes.len() > 2 * kept {
            overflowed.store(true, Ordering::Relaxed);
            bytes.drain(kept..bytes.len() - kept);
        }
        if end.is_some() {
            return bytes;
        }
    }
}
