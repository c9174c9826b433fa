//! Tiled's custom properties, from XML or JSON.

use serde_json::Value;

use super::element::{Element, escaped};

/// The names and values of one thing's properties. A list gives its name to each of its items, and the members of
/// a class follow the plain ones.
#[derive(Clone, Default)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    /// Those of a map, layer, tile or object.
    pub fn of(element: Element) -> Self {
        let (mut plain, mut members) = (Self::default(), Self::default());
        for property in element.all("properties").flat_map(|list| list.all("property")) {
            plain.add_xml(&property.attribute("name").unwrap_or_default(), property, &mut members);
        }
        plain.followed_by(members)
    }

    fn add_xml(&mut self, name: &str, value: Element, members: &mut Self) {
        if value.all("properties").next().is_some() {
            members.0.extend(Self::of(value).0);
        } else if value.all("item").next().is_some() {
            value.all("item").for_each(|item| self.add_xml(name, item, members));
        } else {
            // A value of several lines is saved as the element's text.
            self.0
                .push((name.to_owned(), value.attribute("value").unwrap_or_else(|| value.text().to_owned())));
        }
    }

    /// Those of a tile or object in a JSON file.
    pub fn from_json(owner: &Value) -> Self {
        let (mut plain, mut members) = (Self::default(), Self::default());
        for property in owner["properties"].as_array().into_iter().flatten() {
            plain.add_json(property["name"].as_str().unwrap_or_default(), &property["value"], &mut members);
        }
        plain.followed_by(members)
    }

    fn add_json(&mut self, name: &str, value: &Value, members: &mut Self) {
        match value {
            Value::String(value) => self.0.push((name.to_owned(), value.clone())),
            Value::Array(list) => {
                list.iter().for_each(|item| self.add_json(name, item.get("value").unwrap_or(item), members));
            }
            Value::Object(class) => {
                let mut deeper = Self::default();
                class.iter().for_each(|(name, value)| members.add_json(name, value, &mut deeper));
                members.0.extend(deeper.0);
            }
            other => self.0.push((name.to_owned(), other.to_string())),
        }
    }

    /// These and then `others`.
    pub fn followed_by(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    /// The values under `name`, in any letter case. An empty one counts as not set.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let named = self.0.iter().filter(move |(own, _)| own.trim().eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// The first value under `name`, or nothing.
    pub fn first<'a>(&'a self, name: &'a str) -> &'a str {
        self.all(name).next().unwrap_or_default()
    }

    /// The names that are none of `known`.
    pub fn others(self, known: &[&str]) -> impl Iterator<Item = String> {
        let names = self.0.into_iter().map(|(name, _)| name);
        names.filter(|name| !known.iter().any(|known| name.trim().eq_ignore_ascii_case(known)))
    }
}

/// The element for those of `properties` that have a value, or nothing if none has.
pub fn element(properties: &[(&str, &str)]) -> String {
    let set = properties.iter().filter(|(_, value)| !value.is_empty());
    let all = String::from_iter(set.map(|(name, value)| {
        format!(
            r#"<property name="{name}" value="{}"/>"#,
            Vec::from_iter(value.lines().map(escaped)).join("&#10;")
        )
    }));
    if all.is_empty() { all } else { format!("<properties>{all}</properties>") }
}
