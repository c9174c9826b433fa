//! The system's fonts, for letters that ours lacks.

use fontique::{Collection, CollectionOptions, GenericFamily, QueryFamily, QueryStatus, SourceCache};
use harfrust::{Font, GlyphId};

/// An installed font with an outline for `character`: the system's plain one if that has it, or else any.
pub fn find_font(character: char) -> Option<Font> {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: true });
    let mut names = Vec::from_iter(collection.family_names().map(str::to_owned));
    names.sort();
    let (mut sources, mut found) = (SourceCache::default(), None);
    let mut query = collection.query(&mut sources);
    let others = names.iter().map(|name| QueryFamily::Named(name));
    query.set_families([QueryFamily::Generic(GenericFamily::SansSerif)].into_iter().chain(others));
    query.matches_with(|font| {
        found = Font::new(font.blob.clone().into_raw_parts().0, font.index).filter(|font| {
            let id = font.charmap().map_unicode(character).filter(|&id| id != GlyphId::NOTDEF);
            id.is_some_and(|id| font.outline_glyphs().get(id).is_some())
        });
        if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}
