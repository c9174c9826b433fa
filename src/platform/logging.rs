//! The log of map4x and its libraries, which goes to standard error as far as `RUST_LOG` asks.

use std::io::Write as _;

use log::{LevelFilter, Log, Metadata, Record};

use crate::base::text;

/// Starts the log, unless a program that embeds map4x has its own.
pub fn start() {
    let printer = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off"))
        .format(|out, record| {
            writeln!(
                out,
                "[{} {}] {}",
                record.level(),
                record.target(),
                text::printable(&record.args().to_string())
            )
        })
        .build();
    // The dialogs listen for errors, whether or not those are printed.
    let most = printer.filter().max(LevelFilter::Error);
    if log::set_boxed_logger(Box::new(Logger(printer))).is_ok() {
        log::set_max_level(most);
    }
}

struct Logger(env_logger::Logger);

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        self.0.enabled(metadata)
    }

    fn log(&self, record: &Record<'_>) {
        #[cfg(feature = "window")]
        super::dialogs::note_failure(record);
        self.0.log(record);
    }

    fn flush(&self) {}
}
