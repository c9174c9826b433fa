//! Reads a query by recursive descent.

use super::token::{Kind, Token};
use super::{Condition, QueryError};
use crate::analysis::Key;
use crate::base::text::{self, quoted};
use crate::world::{Resource, Rules, Terrain};

/// How deep brackets and `not` may nest. It keeps the parser's and the search's stacks small.
const DEEPEST: usize = 100;

/// The words that stand for tiles in any rule set, unless it has them as codes.
const WORDS: [(&str, Condition); 3] =
    [("land", Condition::Land), ("passable", Condition::Passable), ("coast", Condition::Coast)];

const NEAR_FORM: &str = "near takes a query and a distance in brackets, as in near(coast, 2)";

type Parsed = Result<Condition, QueryError>;

pub fn parse(text: &str, rules: &Rules) -> Parsed {
    let mut parser = Parser { text, rules, next: Token::first(text, 0), depth: 0 };
    if parser.next.kind == Kind::End {
        return Err(QueryError::new(0..text.len(), "the query is empty").suggesting(Some("all")));
    }
    let condition = parser.any()?;
    match parser.next {
        token if token.kind == Kind::End => Ok(condition),
        token if token.is(")") => Err(QueryError::new(token.span(), "this bracket was never opened")),
        _ => Err(parser.missing_joint()),
    }
}

struct Parser<'a> {
    text: &'a str,
    rules: &'a Rules,
    next: Token<'a>,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn take(&mut self) -> Token<'a> {
        let after = Token::first(self.text, self.next.span().end);
        std::mem::replace(&mut self.next, after)
    }

    fn any(&mut self) -> Parsed {
        self.chain("or", Self::all, Condition::Any)
    }

    fn all(&mut self) -> Parsed {
        self.chain("and", Self::term, Condition::All)
    }

    fn chain(
        &mut self,
        joint: &str,
        part: fn(&mut Self) -> Parsed,
        join: fn(Vec<Condition>) -> Condition,
    ) -> Parsed {
        let mut parts = vec![part(self)?];
        while self.next.is(joint) {
            self.take();
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn term(&mut self) -> Parsed {
        let token = self.take();
        if token.is("not") {
            Ok(Condition::Not(self.nested(token, Self::term)?.into()))
        } else if token.is("(") {
            self.bracketed(token)
        } else if token.kind != Kind::Word || token.is("and") || token.is("or") {
            let error = expected("a terrain, a resource or a comparison", token);
            Err(error.suggesting(token.is("!").then_some("not")))
        } else if token.is("near") && self.next.is("(") {
            self.near()
        } else if self.next.kind == Kind::Comparison {
            self.comparison(token)
        } else {
            self.word(token)
        }
    }

    fn nested(&mut self, opener: Token, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == DEEPEST {
            let message = format!("the query is nested too deeply; the limit is {DEEPEST} levels");
            return Err(QueryError::new(opener.span(), message));
        }
        self.depth += 1;
        let condition = inner(self);
        self.depth -= 1;
        condition
    }

    fn bracketed(&mut self, opener: Token) -> Parsed {
        let inner = self.nested(opener, Self::any)?;
        if self.next.kind == Kind::End {
            return Err(never_closed(opener));
        } else if !self.next.is(")") {
            return Err(self.missing_joint());
        }
        self.take();
        Ok(inner)
    }

    /// What follows the word `near`.
    fn near(&mut self) -> Parsed {
        let opener = self.take();
        let inner = self.nested(opener, Self::any)?;
        if self.next.is(")") {
            return Err(QueryError::new(self.next.span(), NEAR_FORM).suggesting(Some(", 1)")));
        } else if self.next.kind == Kind::Number || self.next.is(";") {
            let mended = if self.next.is(";") { ",".to_owned() } else { format!(", {}", self.next.text) };
            return Err(expected("a comma", self.next).suggesting(Some(mended)));
        } else if self.next.kind == Kind::End {
            return Err(expected("a comma and a distance", self.next));
        } else if !self.next.is(",") {
            return Err(self.missing_joint());
        }
        self.take();
        let number = self.take();
        let distance = value_of(number).filter(|distance| *distance >= 0.0 && distance.trunc() == *distance);
        let distance = distance.ok_or_else(|| expected("a whole number of tiles, from 0 up", number))?;
        match self.take() {
            closer if closer.is(")") => Ok(Condition::Near(inner.into(), distance as usize)),
            closer if closer.kind == Kind::End => Err(never_closed(opener)),
            other => Err(expected("a closing bracket", other)),
        }
    }

    fn word(&self, token: Token) -> Parsed {
        let code = token.text.to_lowercase();
        if code == "all" {
            Ok(Condition::All(Vec::new()))
        } else if let Some(terrain) = self.rules.find_terrain(&code) {
            Ok(Condition::Terrain(terrain))
        } else if let Some(resource) = self.rules.find_resource(&code) {
            Ok(Condition::Resource(resource))
        } else if Key::from_name(&code, self.rules).is_ok() {
            let message = format!("{} needs a comparison", quoted(token.text));
            let suggestion = match self.next.kind {
                Kind::Number => format!("{code} ="),
                _ => format!("{code} > 0"),
            };
            Err(QueryError::new(token.span(), message).suggesting(Some(suggestion)))
        } else if let Some((_, condition)) = WORDS.into_iter().find(|(word, _)| *word == code) {
            Ok(condition)
        } else if code == "near" {
            Err(QueryError::new(token.span(), NEAR_FORM))
        } else if let joined = format!("{code}{}", self.next.text)
            && self.is_code(&joined)
        {
            let error =
                QueryError::new(token.span().start..self.next.span().end, "this is written as one word");
            Err(error.suggesting(Some(joined)))
        } else {
            let words = ["all", "not", "near"].into_iter().chain(WORDS.map(|(word, _)| word));
            Err(unknown(token, self.codes().chain(Key::names(self.rules)).chain(words).collect()))
        }
    }

    fn comparison(&mut self, name: Token) -> Parsed {
        self.refuse_comparing_with_a_code(name)?;
        let key = Key::from_name(name.text, self.rules).map_err(|_| self.no_key(name))?;
        let (sign, number) = (self.take(), self.take());
        let value = value_of(number);
        // Keys are whole numbers, so every comparison is a range of them, even with a fraction.
        let (floor, ceiling) = value.map_or((0, 0), |value| (value.floor() as i32, value.ceil() as i32));
        let within = |range| Condition::Within(key, range);
        let condition = match sign.text {
            "=" | "==" => within(ceiling..=floor),
            "!=" => Condition::Not(within(ceiling..=floor).into()),
            "<" => within(i32::MIN..=ceiling.saturating_sub(1)),
            "<=" => within(i32::MIN..=floor),
            ">" => within(floor.saturating_add(1)..=i32::MAX),
            ">=" => within(ceiling..=i32::MAX),
            _ => return Err(expected("one of = != < <= > >=", sign).suggesting(meant_by(sign))),
        };
        value.map(|_| condition).ok_or_else(|| expected("a number", number))
    }

    /// Catches `terrain = x`, which is how most people first try it.
    fn refuse_comparing_with_a_code(&self, name: Token) -> Result<(), QueryError> {
        let value = Token::first(self.text, self.next.span().end);
        if !matches!(self.next.text, "=" | "==" | "!=") || !self.is_code(value.text) {
            return Ok(());
        }
        let not = if self.next.is("!=") { "not " } else { "" };
        let error =
            QueryError::new(name.span().start..value.span().end, "a terrain or resource stands on its own");
        Err(error.suggesting(Some(format!("{not}{}", value.text))))
    }

    /// The mistake of comparing `name`, which is no key.
    fn no_key(&self, name: Token) -> QueryError {
        let keys = text::listed(Key::names(self.rules), "or");
        let message = format!("{} cannot be compared; expected {keys}", quoted(name.text));
        match text::nearest(name.text, Key::names(self.rules)) {
            Some(_) if !self.is_code(name.text) => unknown(name, Key::names(self.rules).collect()),
            _ => QueryError::new(name.span(), message),
        }
    }

    /// The mistake of going on after a whole condition without `and` or `or`.
    fn missing_joint(&self) -> QueryError {
        let token = self.next;
        let starts_a_term = token.is("not")
            || token.is("(")
            || token.is("near")
            || WORDS.iter().any(|(word, _)| token.is(word))
            || self.is_code(token.text)
            || Key::from_name(token.text, self.rules).is_ok();
        let suggestion = match token.text {
            "&" | "&&" | "," | "+" => Some("and".to_owned()),
            "|" | "||" => Some("or".to_owned()),
            word if starts_a_term => Some(format!("and {word}")),
            word => text::nearest(word, ["and", "or"]).map(str::to_owned),
        };
        expected("\"and\" or \"or\"", token).suggesting(suggestion)
    }

    fn is_code(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        self.codes().any(|code| code == word)
    }

    fn codes(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let terrains = self.rules.terrains().iter().map(Terrain::code);
        terrains.chain(self.rules.resources().iter().map(Resource::code))
    }
}

fn never_closed(opener: Token) -> QueryError {
    QueryError::new(opener.span(), "this bracket is never closed")
}

fn expected(wanted: &str, found: Token) -> QueryError {
    QueryError::new(found.span(), format!("expected {wanted}, found {}", found.described()))
}

/// The mistake of a word that is none of `known`. One half typed is completed.
fn unknown(token: Token, known: Vec<&str>) -> QueryError {
    let typed = token.text.to_lowercase();
    let completed = known.iter().copied().find(|known| known.starts_with(&typed));
    QueryError::new(token.span(), format!("unknown word {}", quoted(token.text)))
        .suggesting(completed.or_else(|| text::nearest(token.text, known)))
}

/// The value of a number in plain decimals.
fn value_of(token: Token) -> Option<f64> {
    let is_plain = token.kind == Kind::Number && !token.text.contains(char::is_alphabetic);
    token.text.parse().ok().filter(|_| is_plain)
}

/// The comparison that other languages, or a slip, write as `sign`.
fn meant_by(sign: Token) -> Option<&'static str> {
    match sign.text {
        "=>" | ">==" | "≥" => Some(">="),
        "=<" | "<==" | "≤" => Some("<="),
        "<>" | "=!" | "!" | "!==" | "≠" => Some("!="),
        "===" => Some("="),
        ">>" => Some(">"),
        "<<" => Some("<"),
        _ => None,
    }
}
