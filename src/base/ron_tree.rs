//! Where each value lies in RON text, since `ron` keeps no positions once it has read a file.

use std::ops::Range;

use serde::Deserialize as _;

/// Brackets below this depth are not looked into. `ron` refuses them.
const DEEPEST: usize = 128;

/// The way to a value in a RON file: field names, map keys, and places in lists or tuples counted from 0.
///
/// `"a.b".into()` splits at the dots. The default is the whole file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RonPath(Vec<String>);

impl RonPath {
    /// The path one step further in.
    pub fn join(&self, step: impl ToString) -> Self {
        Self(self.0.iter().cloned().chain([step.to_string()]).collect())
    }

    /// The steps, from the outermost.
    pub fn steps(&self) -> &[String] {
        &self.0
    }
}

impl From<&str> for RonPath {
    fn from(steps: &str) -> Self {
        Self(steps.split('.').map(str::to_owned).collect())
    }
}

impl From<&Self> for RonPath {
    fn from(path: &Self) -> Self {
        path.clone()
    }
}

/// One value in RON text. `Some(..)` is no step, as it may be left out.
#[derive(Debug, Default)]
pub struct Node {
    /// Its field name, its key, or else its place among its siblings.
    pub step: String,
    /// Its bytes, with those of its name or key.
    pub span: Range<usize>,
    /// The bytes of the value alone.
    pub value: Range<usize>,
    /// The end of the comma that follows it, if one does.
    pub comma: Option<usize>,
    /// Its opening bracket, and where that is.
    pub bracket: Option<(char, usize)>,
    /// Whether it stands after a name or key.
    pub has_key: bool,
    pub children: Vec<Node>,
}

impl Node {
    /// The outermost value of `text`. Broken text gives some tree, and `ron` says what is wrong with it.
    pub fn of(text: &str) -> Self {
        let mut tokens = tokens(text);
        tokens.reverse();
        Reader { tokens, end: 0 }.value(0)
    }

    /// The value at `path` or, if the file leaves it out, the nearest one around it.
    pub fn nearest(&self, path: &RonPath) -> &Self {
        let found = path.0.iter().try_fold(self, |node, step| node.child(step).ok_or(node));
        found.unwrap_or_else(|around| around)
    }

    /// The value one `step` further in.
    pub fn child(&self, step: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.step == step)
    }

    /// Whether it is a table in braces.
    pub fn is_table(&self) -> bool {
        matches!(self.bracket, Some(('{', _)))
    }

    /// Whether it is named fields in round brackets.
    pub fn is_group(&self) -> bool {
        matches!(self.bracket, Some(('(', _))) && self.children.iter().all(|child| child.has_key)
    }

    /// Calls `visit` for each value inside, in the order of the text, with the values that lead to it from here.
    pub fn walk<'a>(&'a self, way: &mut Vec<&'a Self>, visit: &mut impl FnMut(&[&'a Self])) {
        way.push(self);
        visit(way);
        self.children.iter().for_each(|child| child.walk(way, visit));
        way.pop();
    }
}

struct Reader<'a> {
    /// Those still to be read, the next one last.
    tokens: Vec<(usize, &'a str)>,
    /// Where the token last read ends.
    end: usize,
}

impl<'a> Reader<'a> {
    fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.iter().rev().nth(ahead).map_or("", |&(_, token)| token)
    }

    fn next(&mut self) -> (usize, &'a str) {
        let (start, token) = self.tokens.pop().unwrap_or((self.end, ""));
        self.end = start + token.len();
        (start, token)
    }

    fn value(&mut self, depth: usize) -> Node {
        let (start, first) = self.next();
        let is_named = first.starts_with(char::is_alphabetic) && self.peek(0) == "(";
        let (at, sign) = if is_named { self.next() } else { (start, first) };
        let bracket = sign.chars().next().filter(|sign| "([{".contains(*sign) && depth < DEEPEST);
        let mut children = Vec::new();
        if bracket.is_some() {
            while !matches!(self.peek(0), ")" | "]" | "}" | "") {
                children.push(self.entry(children.len(), depth + 1));
            }
            self.next();
        }
        let span = start..self.end;
        match children.pop_if(|_| first == "Some") {
            Some(inner) => Node { span, comma: None, ..inner },
            None => {
                let bracket = bracket.map(|sign| (sign, at));
                Node { value: span.clone(), span, bracket, children, ..Node::default() }
            }
        }
    }

    fn entry(&mut self, place: usize, depth: usize) -> Node {
        let key = (self.peek(1) == ":").then(|| [self.next(), self.next()][0]);
        let value = self.value(depth);
        let step = key.map_or(place.to_string(), |(_, key)| {
            ron::from_str(key).unwrap_or_else(|_| key.trim_start_matches("r#").to_owned())
        });
        let span = key.map_or(value.span.start, |(start, _)| start)..value.span.end;
        let comma = (self.peek(0) == ",").then(|| self.next().0 + 1);
        Node { step, span, comma, has_key: key.is_some(), ..value }
    }
}

/// The strings, words and signs of `text`, each with its offset. `ron` skips the comments and reads the strings.
fn tokens(text: &str) -> Vec<(usize, &str)> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Ok(mut parser) = ron::Deserializer::from_str(rest) {
        rest = parser.remainder();
        let Some(first) = rest.chars().next() else { break };
        let length = if String::deserialize(&mut parser).is_ok() {
            rest.len() - parser.remainder().len()
        } else {
            let word = rest.find(|c: char| !c.is_alphanumeric() && !"_.+-#".contains(c));
            word.unwrap_or(rest.len()).max(first.len_utf8())
        };
        tokens.push((text.len() - rest.len(), &rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_found_past_comments_strings_and_namesakes() {
        let text = r##"#![enable(implicit_some)]
            File( // b: 0, (
                a: [(b: r#"b: ", ]"#), /* (, */ Named(r#b: -1.5e+3, c: Some((7, 8)),), ],
                b: {"k\u{e9}y": "\", (", "b": 4},
            )"##;
        let tree = Node::of(text);
        for (path, whole) in [
            ("a.0.b", r##"b: r#"b: ", ]"#"##),
            ("a.1.b", "r#b: -1.5e+3"),
            ("a.1.c", "c: Some((7, 8))"),
            ("a.1.c.1", "8"),
            ("a.1.missing", "Named(r#b: -1.5e+3, c: Some((7, 8)),)"),
            ("b.kéy", r#""k\u{e9}y": "\", (""#),
        ] {
            assert_eq!(&text[tree.nearest(&path.into()).span.clone()], whole);
        }
    }

    #[test]
    fn broken_and_bottomless_text_gives_a_tree() {
        for text in ["", "(a: ", "(a: 1 b", "(,,:)", "\"", &"(".repeat(9999)] {
            assert!(Node::of(text).span.end <= text.len());
        }
    }
}
