//! Undoes hard wrapping, so that text can be wrapped to any width, and keeps the breaks of lists.

use std::ops::RangeInclusive;

/// The lengths of line at which people wrap text by hand.
const WRAPPED: RangeInclusive<usize> = 32..=130;

/// The margins so common that a line which fills one was wrapped there, even if it ends a sentence.
const USUAL: RangeInclusive<usize> = 50..=100;

/// A hand-wrapped line may stop this many characters short of the margin for no reason.
const SLACK: usize = 6;

/// `lines` as one text, in which every line end matters.
pub fn reflowed(lines: Vec<String>) -> String {
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    paragraphs.map(paragraph).collect::<Vec<_>>().join("\n\n")
}

fn paragraph(lines: &[String]) -> String {
    let margin = lines.iter().map(|line| length(line)).max().unwrap_or(0);
    let is_wrapped = lines.windows(2).any(|pair| may_join(&pair[0], &pair[1]) && runs_on(&pair[0], &pair[1]));
    let is_sentences = lines.last().is_some_and(|line| ends_sentence(line));
    // One sentence may happen to end at the margin. Where every one does, the breaks are meant.
    let is_sentence_a_line = lines.len() > 2 && lines.iter().all(|line| ends_sentence(line));
    let fills_usual_margin = USUAL.contains(&margin) && !is_sentence_a_line;
    let mut text = lines[0].clone();
    for pair in lines.windows(2) {
        let (line, next) = (&pair[0], &pair[1]);
        let is_full = length(line) + SLACK + length(first_word(next)) >= margin;
        let is_prose = is_wrapped || (is_sentences && (fills_usual_margin || !ends_sentence(line)));
        let joins = may_join(line, next) && ((is_sentences && runs_on(line, next)) || (is_full && is_prose));
        text.push(if joins { ' ' } else { '\n' });
        text.push_str(next);
    }
    text
}

fn may_join(line: &str, next: &str) -> bool {
    let has_words = |line: &str| line.contains(char::is_alphabetic);
    WRAPPED.contains(&length(line))
        && !line.ends_with(':')
        && has_words(line)
        && has_words(next)
        && !is_item(next)
}

/// Whether the break is in the middle of a sentence.
fn runs_on(line: &str, next: &str) -> bool {
    !ends_sentence(line) && next.starts_with(char::is_lowercase)
}

fn ends_sentence(line: &str) -> bool {
    line.trim_end_matches(['"', '\'', '”', '’', ')']).ends_with(['.', '!', '?', '…'])
}

/// Whether `line` starts with an indent, a bullet, a number such as `2.` or a label such as `TAKE <object>:`.
fn is_item(line: &str) -> bool {
    let word = first_word(line);
    let is_counter = word.strip_suffix(['.', ')']).is_some_and(|mark| {
        let mark = mark.trim_start_matches('(');
        length(mark) == 1 || mark.parse::<u8>().is_ok()
    });
    let is_label = line.split_once([':', '=']).is_some_and(|(label, _)| {
        !label.trim().contains(' ')
            || (length(label) < *WRAPPED.start() && !word.contains(char::is_lowercase))
    });
    line.starts_with([' ', '-', '*', '•', '>', '|', '[']) || is_counter || is_label
}

fn first_word(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

fn length(text: &str) -> usize {
    text.chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reflow(text: &str) -> String {
        reflowed(text.lines().map(str::to_owned).collect())
    }

    #[test]
    fn hard_wrapped_prose_becomes_one_line_a_paragraph() {
        let first = "The lane bends round a mill whose wheel has\nnot turned since the flood took the bridge.\nRooks nest in it now, and so does old\nMother Hemlock.";
        let second = "A second paragraph speaks only of the\nNorth Road.";
        let expected = format!("{}\n\n{}", first.replace('\n', " "), second.replace('\n', " "));
        assert_eq!(reflow(&format!("\n{first}\n\n\n{second}\n")), expected);
    }

    #[test]
    fn a_sentence_may_end_at_the_margin() {
        let text =
            "You are wading through nettles in a long, narrow back yard.\nThere is a shed to the north.";
        assert_eq!(reflow(text), text.replace('\n', " "));
    }

    #[test]
    fn lists_keep_their_breaks() {
        for list in [
            "The first door is painted red, and is warm to the touch.\nThe second is blue, and has frost on its hinges.\nThe third is ajar.",
            "You may go:\nUP\nDOWN",
            "The clerk reads out what is on offer today\n1. a room with a view of the harbour wall\n2. a room without.",
            "north: the long gallery with the portraits\nsouth: the kitchen and the scullery door.",
            "Press the red button to open the airlock.\nPress the blue button to call the captain.",
            "LOOK: describes the place where you are\nTAKE <object>: picks up what is lying there.",
            "A title that is long enough to be prose\n=======================================",
        ] {
            assert_eq!(reflow(list), list);
        }
    }
}
