//! Tiled's custom properties, from XML or JSON.

use serde_json::Value;

use super::element::Element;

/// The names and values of one thing's properties. The members of a class follow the plain ones.
pub struct Properties(Vec<(String, String)>);

impl Properties {
    /// Those of a map, layer, tile or object.
    pub fn of(element: &Element) -> Self {
        let (mut plain, mut members) = (Vec::new(), Vec::new());
        for property in element.all("properties").flat_map(|list| list.all("property")) {
            if property.all("properties").next().is_some() {
                members.extend(Self::of(property).0);
            } else {
                // A value of several lines is saved as the element's text.
                let value = property.attribute("value").unwrap_or_else(|| property.words());
                plain.push((property.attribute("name").unwrap_or_default(), value));
            }
        }
        plain.extend(members);
        Self(plain)
    }

    /// Those with the given names and JSON values.
    pub fn from_json(properties: Vec<(&String, &Value)>) -> Self {
        let (mut plain, mut members) = (Vec::new(), Vec::new());
        for (name, value) in properties {
            match value {
                Value::String(value) => plain.push((name.clone(), value.clone())),
                Value::Object(class) => members.extend(Self::from_json(class.iter().collect()).0),
                _ => {}
            }
        }
        plain.extend(members);
        Self(plain)
    }

    /// The values under `name`, in any letter case. An empty one counts as not set.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let named = self.0.iter().filter(move |(own, _)| own.trim().eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// The names that are none of `known`.
    pub fn others(self, known: &[&str]) -> impl Iterator<Item = String> {
        let names = self.0.into_iter().map(|(name, _)| name);
        names.filter(|name| !known.iter().any(|known| name.trim().eq_ignore_ascii_case(known)))
    }
}
