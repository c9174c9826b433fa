//! Lays a user's RON text over the shipped one, by putting into it what it leaves out.

use super::ron_tree::Node;

/// A user's text with the shipped values added.
pub struct Overlay {
    pub text: String,
    /// What was put in at each byte of the user's text, in order.
    additions: Vec<(usize, String)>,
}

impl Overlay {
    /// Groups in `( )` are filled field by field, and tables in `{ }` entry by entry. All else that `own` gives
    /// stands as it is: lists, an entry of a table, and a group that is named in `shipped`, as in `Ring(..)`.
    pub fn new(own: &str, shipped: &str) -> Self {
        let mut additions = Vec::new();
        fill(&Node::of(own), &Node::of(shipped), shipped, &mut additions);
        additions.sort_by_key(|&(at, _)| at);
        let mut text = own.to_owned();
        additions.iter().rev().for_each(|(at, added)| text.insert_str(*at, added));
        Self { text, additions }
    }

    /// The byte of the user's text that is now at `offset`, or after which the value there was put in.
    pub fn own_offset(&self, offset: usize) -> usize {
        let without = |offset: usize, (at, added): &(usize, String)| {
            offset - offset.saturating_sub(*at).min(added.len())
        };
        self.additions.iter().fold(offset, without)
    }
}

fn fill(own: &Node, shipped: &Node, text: &str, additions: &mut Vec<(usize, String)>) {
    let (Some((_, open)), Some((_, shipped_open))) = (own.bracket, shipped.bracket) else { return };
    let is_group = own.is_group() && shipped.is_group() && shipped_open == shipped.value.start;
    if !(is_group || own.is_table() && shipped.is_table()) {
        return;
    }
    let [own_keys, shipped_keys] =
        [own, shipped].map(|node| Vec::from_iter(node.children.iter().map(|child| child.step.as_str())));
    for (entry, place) in shipped.children.iter().zip(places(&shipped_keys, &own_keys)) {
        let words = &text[entry.span.clone()];
        match place {
            Some(0) => additions.push((open + 1, format!("{words},"))),
            Some(place) => additions.push((own.children[place - 1].span.end, format!(",{words}"))),
            None => own.child(&entry.step).filter(|_| is_group).into_iter().for_each(|changed| {
                fill(changed, entry, text, additions);
            }),
        }
    }
}

/// For each of the `shipped` keys, how many of `own` come before it, unless `own` has it in any letter case.
///
/// Both keep their order, which matters to the generator's terrains: each replaced key gives its place to the
/// next of `own` that replaces one, and a new key stays before whatever follows it in `own`.
pub fn places(shipped: &[&str], own: &[&str]) -> Vec<Option<usize>> {
    let has = |keys: &[&str], key: &str| keys.iter().any(|other| other.to_lowercase() == key.to_lowercase());
    let mut replacing = (0..own.len()).filter(|&index| has(shipped, own[index]));
    let mut before = 0;
    let place = |key: &&str| {
        if has(own, key) {
            before = replacing.next().map_or(before, |index| index + 1);
            return None;
        }
        Some(before)
    };
    shipped.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_and_tables_are_filled_and_all_else_is_replaced() {
        let shipped = r#"(a:(x:1,y:2),t:{"p":(x:1,y:2),"q":3},l:[1,2],e:Ring(x:1,y:2))"#;
        for (own, expected) in [
            ("()", r#"(a:(x:1,y:2),t:{"p":(x:1,y:2),"q":3},l:[1,2],e:Ring(x:1,y:2),)"#),
            (
                r#"(a:(y:5,),t:{"P":(y:5)},l:[],e:Ring(y:5))"#,
                r#"(a:(x:1,y:5,),t:{"P":(y:5),"q":3},l:[],e:Ring(y:5))"#,
            ),
        ] {
            let overlay = Overlay::new(own, shipped);
            assert_eq!(overlay.text, expected);
            assert_eq!(overlay.own_offset(expected.len() - 1), own.len() - 1);
        }
    }
}
