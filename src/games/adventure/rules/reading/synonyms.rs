//! The synonyms file. A game plays without any, so a faulty line is only a warning.

use std::collections::BTreeMap;

use super::Reader;
use crate::base::text::quoted;
use crate::games::adventure::rules::words::folded;

/// What each alias stands for.
pub fn read(file: &mut Reader) -> BTreeMap<String, String> {
    let mut synonyms = BTreeMap::new();
    while let Some((line, found)) = file.next_filled() {
        let two_words = || found.trim().split_once(' ').filter(|(_, word)| !word.trim().contains(' '));
        let pair =
            found.split_once('=').or_else(two_words).map(|(alias, word)| (folded(alias), folded(word)));
        let Some((alias, word)) = pair.filter(|(alias, word)| !alias.is_empty() && !word.is_empty()) else {
            file.warn(line, format!("expected ALIAS=WORD, found {}; the line is ignored", quoted(&found)));
            continue;
        };
        if let Some(earlier) = synonyms.insert(alias.clone(), word.clone()).filter(|earlier| *earlier != word)
        {
            file.warn(line, format!("{} stood for {} until this line", quoted(&alias), quoted(&earlier)));
        }
    }
    synonyms
}
