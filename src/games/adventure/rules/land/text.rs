//! The grammar of the rooms file, for writing.

use crate::games::adventure::rules::words::{FORCED, one_line};

/// A room's entry.
pub fn room(number: usize, name: &str, description: &str, passages: &[String]) -> String {
    let description = if description.is_empty() { String::new() } else { one_line(description) + "\n" };
    format!("{number}\n{}\n{description}-----\n{}\n", one_line(name), passages.join("\n"))
}

/// A room that only tells `text`, and passes the player on.
pub fn message(number: usize, name: &str, text: &str, to: usize) -> String {
    room(number, name, text, &[passage(FORCED, to)])
}

/// A passage that is always open.
pub fn passage(motion: &str, to: usize) -> String {
    format!("{motion:<10} {to}")
}

/// A passage for those who carry `key`.
pub fn keyed(motion: &str, to: usize, key: &str) -> String {
    format!("{}/{key}", passage(motion, to))
}
