//! Changes values in valid RON text, and leaves its comments and layout as they are.
//!
//! Steps match in any letter case. The key of a table is given in quotes, so that a missing table can be made.

use std::ops::Range;

use serde::Serialize;

use super::RonPath;
use super::ron_tree::Node;

/// What is put into empty brackets down to this depth gets a line of its own.
const DEEPEST_LINES: usize = 2;

/// `value` as RON on one line.
pub fn written(value: &(impl Serialize + ?Sized)) -> String {
    let extensions = ron::extensions::Extensions::IMPLICIT_SOME;
    let style = ron::ser::PrettyConfig::new().compact_structs(true).compact_arrays(true).compact_maps(true);
    // Text, numbers and lists of them can always be written.
    ron::Options::default()
        .with_default_extension(extensions)
        .to_string_pretty(value, style)
        .unwrap_or_default()
}

/// Gives `path` the `value`. Within a group or table that is there already, only what differs is rewritten.
pub fn set(text: &mut String, path: &RonPath, value: &str) {
    set_before(text, path.steps(), value, None);
}

/// Adds `value` to the end of the list at `path`.
pub fn push(text: &mut String, path: &RonPath, value: &str) {
    if find(&Node::of(text), path.steps()).is_none() {
        set(text, path, "[]");
    }
    insert(text, path.steps(), value, None);
}

/// Takes out the value at `path`, if there is one.
pub fn remove(text: &mut String, path: &RonPath) {
    remove_at(text, path.steps());
}

/// Puts `new` in place of the name or key of the value at `path` or, if it has none, of the value.
pub fn rename(text: &mut String, path: &RonPath, new: &str) {
    if let Some(node) = find(&Node::of(text), path.steps()) {
        let value = if node.has_key { format!(": {}", &text[node.value.clone()]) } else { String::new() };
        text.replace_range(node.span.clone(), &format!("{new}{value}"));
    }
}

/// Has the entries at `place` and the next of the `list` change places, with the comments above and beside them.
pub fn swap(text: &mut String, list: &RonPath, place: usize) {
    let root = Node::of(text);
    let Some([first, second, ..]) = find(&root, list.steps()).and_then(|list| list.children.get(place..))
    else {
        return;
    };
    let mut pairs = vec![(first.span.clone(), second.span.clone())];
    pairs.extend(comments_above(text, first).zip(comments_above(text, second)));
    pairs.extend(rest_of_line(text, first).zip(rest_of_line(text, second)));
    let moves = pairs
        .into_iter()
        .flat_map(|(a, b)| [(a.clone(), text[b.clone()].to_owned()), (b, text[a].to_owned())]);
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|(range, _)| (range.start, range.end));
    moves.into_iter().rev().for_each(|(range, words)| text.replace_range(range, &words));
}

fn find<'a>(root: &'a Node, steps: &[String]) -> Option<&'a Node> {
    steps.iter().try_fold(root, |node, step| {
        node.children.iter().find(|child| child.step.to_lowercase() == step.trim_matches('"').to_lowercase())
    })
}

fn set_before(text: &mut String, steps: &[String], value: &str, next: Option<&str>) {
    let Some((step, parent)) = steps.split_last() else { return };
    let (root, new) = (Node::of(text), Node::of(value));
    let Some(old) = find(&root, steps) else {
        if find(&root, parent).is_none() {
            set_before(text, parent, if step.starts_with('"') { "{}" } else { "()" }, None);
        }
        let empty = match steps.len() {
            1 if new.is_group() => Some("()"),
            1..=DEEPEST_LINES if new.is_table() => Some("{}"),
            _ => None,
        };
        insert(text, parent, &format!("{step}: {}", empty.unwrap_or(value)), next);
        if empty.is_some() {
            set_before(text, steps, value, None);
        }
        return;
    };
    if !(old.is_group() && new.is_group() || old.is_table() && new.is_table()) {
        return text.replace_range(old.value.clone(), value);
    }
    let inner =
        |step: &str| [steps, &[if new.is_table() { written(step) } else { step.to_owned() }]].concat();
    let namesake = |node: &Node, child: &Node| {
        find(node, std::slice::from_ref(&child.step)).map(|found| found.value.clone())
    };
    let before = text.clone();
    for gone in old.children.iter().filter(|child| namesake(&new, child).is_none()) {
        remove_at(text, &inner(&gone.step));
    }
    for (place, child) in new.children.iter().enumerate() {
        let wanted = &value[child.value.clone()];
        if namesake(old, child).is_none_or(|present| before[present] != *wanted) {
            let next = new.children[place + 1..].iter().find(|later| namesake(old, later).is_some());
            set_before(text, &inner(&child.step), wanted, next.map(|next| next.step.as_str()));
        }
    }
}

/// Puts `entry` into the brackets at `parent`: before the one called `next`, or else last.
fn insert(text: &mut String, parent: &[String], entry: &str, next: Option<&str>) {
    let root = Node::of(text);
    let Some((node, (_, open))) = find(&root, parent).and_then(|node| Some((node, node.bracket?))) else {
        return;
    };
    let next = next.and_then(|next| find(node, &[next.to_owned()]));
    let (at, words) = match (next, node.children.last()) {
        (Some(next), _) => match indent(text, next).zip(comments_above(text, next)) {
            Some((indent, above)) => (above.start, format!("{indent}{entry},\n")),
            None => (next.span.start, format!("{entry}, ")),
        },
        (None, Some(last)) => match (indent(text, last), rest_of_line(text, last), last.comma) {
            (Some(indent), Some(rest), Some(_)) => (rest.end, format!("\n{indent}{entry},")),
            (Some(indent), ..) => (last.span.end, format!(",\n{indent}{entry}")),
            (None, ..) => (last.span.end, format!(", {entry}")),
        },
        (None, None) if parent.len() <= DEEPEST_LINES => {
            let indent = "    ".repeat(parent.len());
            (open + 1, format!("\n{indent}    {entry},\n{indent}"))
        }
        (None, None) => (open + 1, entry.to_owned()),
    };
    text.insert_str(at, &words);
}

fn remove_at(text: &mut String, steps: &[String]) {
    let root = Node::of(text);
    let Some(node) = find(&root, steps) else { return };
    let (before, after) = (&text[..node.span.start], &text[node.comma.unwrap_or(node.span.end)..]);
    let (before, after) = match (indent(text, node), after.trim_start_matches([' ', '\t'])) {
        (Some(indent), rest) if rest.starts_with('\n') => {
            (&before[..before.len() - indent.len()], &rest[1..])
        }
        (None, rest) if node.comma.is_none() => (before.strip_suffix(", ").unwrap_or(before), rest),
        (_, rest) => (before, rest),
    };
    *text = [before, after].concat();
}

/// The blanks before `node`, if it is the first thing on its line.
fn indent<'a>(text: &'a str, node: &Node) -> Option<&'a str> {
    text[..node.span.start].rsplit_once('\n').map(|(_, start)| start).filter(|start| start.trim().is_empty())
}

/// The lines of comments straight above `node`, if it is the first thing on its line.
fn comments_above(text: &str, node: &Node) -> Option<Range<usize>> {
    let end = node.span.start - indent(text, node)?.len();
    let comments =
        text[..end].split_inclusive('\n').rev().take_while(|line| line.trim_start().starts_with("//"));
    Some(end - comments.map(str::len).sum::<usize>()..end)
}

/// What follows `node` and its comma on the line, if that is at most a comment.
fn rest_of_line(text: &str, node: &Node) -> Option<Range<usize>> {
    let start = node.comma.unwrap_or(node.span.end);
    let (rest, _) = text[start..].split_once('\n')?;
    (rest.trim().is_empty() || rest.trim().starts_with("//")).then(|| start..start + rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str =
        "(\n    list: [\n        // one\n        (a: 1), // uno\n        (a: 2, /* b */ b: 3),\n    ],\n)";

    fn edited(edit: impl FnOnce(&mut String)) -> String {
        let mut text = TEXT.to_owned();
        edit(&mut text);
        text
    }

    #[test]
    fn only_what_differs_is_rewritten() {
        let text = edited(|text| set(text, &"list.1".into(), "(z: 0, b: 4, c: 5)"));
        assert_eq!(text, TEXT.replace("a: 2, /* b */ b: 3", "/* b */ z: 0, b: 4, c: 5"));
        let text = edited(|text| set(text, &"list.0.t.\"k\"".into(), "7"));
        assert_eq!(text, TEXT.replace("a: 1", "a: 1, t: {\"k\": 7}"));
    }

    #[test]
    fn new_sections_and_entries_get_lines_of_their_own() {
        let text = edited(|text| set(text, &"art.t".into(), r#"{"k": (x: 1)}"#));
        assert!(
            text.ends_with(
                "    ],\n    art: (\n        t: {\n            \"k\": (x: 1),\n        },\n    ),\n)"
            ),
            "{text}"
        );
        let mut text = edited(|text| push(text, &"list".into(), "(a: 3)"));
        assert_eq!(text, TEXT.replace("3),\n", "3),\n        (a: 3),\n"));
        remove(&mut text, &"list.2".into());
        assert_eq!(text, TEXT);
    }

    #[test]
    fn comments_move_with_their_entry() {
        let expected = "(\n    list: [\n        (a: 2, /* b */ b: 3),\n        // one\n        (a: 1), // uno\n    ],\n)";
        assert_eq!(edited(|text| swap(text, &"list".into(), 0)), expected);
    }
}
