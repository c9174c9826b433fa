//! The tilesets and templates that a map keeps in other files.

use serde_json::Value;

use super::element::{self, Element};
use crate::base::Problem;
use crate::format::Fetch;

/// The most tilesets of a map, and the most templates.
pub const MOST_FILES: usize = 256;

/// What is in the file `source`, which Tiled saves as XML with the element `name` or as JSON.
pub fn external<T>(
    source: &str,
    fetch: Fetch,
    name: &str,
    from_xml: impl FnOnce(Element) -> Result<T, Problem>,
    from_json: impl FnOnce(&Value) -> T,
) -> Result<T, String> {
    let bytes = fetch(source)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.trim_start().starts_with('{') {
        return Ok(from_json(&serde_json::from_str(&text).map_err(|error| error.to_string())?));
    }
    element::parse(&text)
        .and_then(|document| from_xml(Element::root(&document, name)?))
        .map_err(|fault| fault.to_string())
}
