//! What commands print. Results go to standard output; all else goes to standard error.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::base::{Progress, Report, text};

/// Work that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);
const BAR_REFRESH: Duration = Duration::from_millis(80);
const BAR_STEPS: u64 = 1000;

/// Lets `print` write results, through a buffer.
pub fn results(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    print(&mut out)?;
    out.flush()
}

/// Prints `value` as one line of JSON.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    results(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints a line that is no result. If standard error is closed, there is nobody to tell.
pub fn note(line: &str) {
    writeln!(io::stderr(), "{}", text::printable(line)).ok();
}

/// Prints problems, a line each.
pub fn report(report: &Report) {
    report.to_string().lines().for_each(note);
}

/// Does `work`, with a progress bar if it takes long and standard error is a terminal.
pub fn with_progress<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |pause| ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}% {prefix}");
                let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
                let bar = ProgressBar::new(BAR_STEPS).with_style(style);
                bar.set_message(text::printable(label).into_owned());
                while goes_on(BAR_REFRESH) {
                    bar.set_prefix(progress.time_left().unwrap_or_default());
                    bar.set_position((progress.fraction() * BAR_STEPS as f32) as u64);
                }
                bar.finish_and_clear();
            }
        });
        let _working = working;
        work(progress)
    })
}
