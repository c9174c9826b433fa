//! Words for messages.

use std::borrow::Cow;
use std::time::Duration;

/// The most characters of someone's word that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// `text` with everything that could steer a terminal escaped, line ends included.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// `text` cut to `most` characters, with an ellipsis if it was longer.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `name` as a file can have it on any system, without an extension: `Lava field!` gives `lava-field`.
pub fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(60).collect();
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let stem = Vec::from_iter(words).join("-");
    // Windows keeps some names for devices.
    let is_taken =
        ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    if is_taken { format!("file{stem}") } else { stem }
}

/// The first of `name`, `name-2`, `name-3` and so on that is free.
pub fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| format!("{name}-{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}

/// Someone's word as a message shows it: cut short, printable and in quotes.
pub fn quoted(word: &str) -> String {
    format!("\"{}\"", printable(&shortened(word, LONGEST_QUOTE)))
}

/// The known word that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shortened(word, LONGEST_QUOTE).to_lowercase();
    let allowed = word.chars().count().div_ceil(3);
    known
        .into_iter()
        .map(|candidate| (strsim::damerau_levenshtein(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// `; did you mean "x"?` to end a message with, or nothing if no known word is near.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, known).map(|near| format!("; did you mean {}?", quoted(near))).unwrap_or_default()
}

/// `a, b or c`, with the given conjunction.
pub fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let plain = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in plain.char_indices() {
        if (plain.len() - index).is_multiple_of(3) && grouped.ends_with(|c: char| c.is_ascii_digit()) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 tile` or `2,000 tiles`, for a noun whose plural takes an s.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `5 minutes ago`.
pub fn ago(age: Duration) -> String {
    let units = [("day", 24 * 60 * 60), ("hour", 60 * 60), ("minute", 60)];
    match units.into_iter().find(|&(_, seconds)| age.as_secs() >= seconds) {
        Some((unit, seconds)) => format!("{} ago", counted((age.as_secs() / seconds) as usize, unit)),
        None => "less than a minute ago".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_are_short_and_cannot_steer_a_terminal() {
        assert_eq!(quoted("a\u{1b}[2J\n"), r#""a\u{1b}[2J\n""#);
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(40)));
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(nearest("Ocaen", ["hills", "ocean"]), Some("ocean"));
        assert_eq!(nearest("lava", ["hills", "ocean"]), None);
    }

    #[test]
    fn numbers_and_lists_read_naturally() {
        assert_eq!([grouped(-123_456), grouped(999), grouped(1000)], ["-123,456", "999", "1,000"]);
        assert_eq!([counted(1, "tile"), counted(2000, "tile")], ["1 tile", "2,000 tiles"]);
        assert_eq!([listed(["a"], "or"), listed(["a", "b", "c"], "or")], ["a", "a, b or c"]);
    }
}
