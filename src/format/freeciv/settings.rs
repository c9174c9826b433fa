//! The server's settings, both ways.

use super::grid::NativeGrid;
use super::syntax::{Record, SectionFile, Value, quote};
use crate::base::Problem;
use crate::base::text::counted;
use crate::grid::Size;
use crate::world::{FreecivOptions, FreecivSetting, Map};

/// Settings that a map never carries. Its tiles and grid say the first six, and the last two name the host's files.
const NOT_CARRIED: [&str; 8] =
    ["generator", "mapsize", "topology", "wrap", "xsize", "ysize", "savename", "scorefile"];

/// What the server assumes when a file is silent.
const USUAL_TOPOLOGY: &str = "WRAPX|ISO|HEX";

/// The table of settings in a file.
pub struct Settings<'a>(Vec<Record<'a>>);

impl<'a> Settings<'a> {
    pub fn of(file: &SectionFile<'a>) -> Result<Self, Problem> {
        file.table("settings", "set").map(Self)
    }

    fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.0.iter().find(|row| row.get("name").is_some_and(|own| own.text == name))?.get("value")
    }

    /// The topology and size that are set. Without a size, that of the rows.
    pub fn grid(&self, file: &SectionFile<'_>, first_row: &Value<'_>) -> Result<NativeGrid, Problem> {
        let damage = |fault| Problem::error(format!("is damaged: {fault}"));
        let rows = file.keys("map", "t").filter(|key| key[1..].parse::<usize>().is_ok()).count();
        let side = |name, found| self.get(name).map_or(Ok(found), Value::number);
        let size = Size::new(side("ysize", rows)?, side("xsize", first_row.text.len())?);
        if size.rows != rows {
            return Err(damage(format!("the map has {}, and ysize is {}", counted(rows, "row"), size.rows)));
        }
        Map::check_size(Size::new(rows, size.columns.min(u32::MAX as usize))).map_err(Problem::error)?;
        // From Freeciv 3.2 on, wrapping is a setting of its own.
        let words = [("topology", USUAL_TOPOLOGY), ("wrap", "")]
            .map(|(name, usual)| self.get(name).map_or(usual, |value| &value.text));
        let grid = NativeGrid::of_file(&words.join("|"), size).map_err(damage)?;
        Map::check_size(grid.padded_size()).map_err(Problem::error)?;
        Ok(grid)
    }

    /// Those to keep for the way back. From 3.1 on a file tells which merely follow a default, and they stay out.
    pub fn carried(&self, starts: usize) -> Vec<FreecivSetting> {
        let is_chosen = |row: &&Record<'_>| row.get("gamesetdef").is_none_or(|set| set.text == "Changed");
        let setting = |row: &Record<'_>| {
            let (name, value) = (row.get("name")?, row.get("value")?);
            let text = if value.is_quoted() { format!("\"{}\"", value.text) } else { value.text.to_string() };
            FreecivSetting::new(&name.text, &text).ok()
        };
        // An export fills every start by itself, however many there are by then.
        let fills_starts =
            |setting: &FreecivSetting| setting.name() == "aifill" && setting.value() == starts.to_string();
        let mut settings = Vec::new();
        for setting in self.0.iter().filter(is_chosen).filter_map(setting) {
            let is_new = settings.iter().all(|earlier: &FreecivSetting| earlier.name() != setting.name());
            if is_new && !NOT_CARRIED.contains(&setting.name()) && !fills_starts(&setting) {
                settings.push(setting);
            }
            if settings.len() == FreecivOptions::MOST_SETTINGS {
                break;
            }
        }
        settings
    }
}

/// The table of a scenario. Of two settings with one name, the first stands.
#[derive(Default)]
pub struct SettingsTable(Vec<(String, String)>);

impl SettingsTable {
    /// A table that says how the tiles lie.
    pub fn new(grid: NativeGrid) -> Self {
        let (mut table, size) = (Self::default(), grid.native_size());
        table.add("generator", quote("SCENARIO"));
        table.add("mapsize", quote("XYSIZE"));
        table.add("topology", quote(&grid.words()));
        table.add("xsize", size.columns);
        table.add("ysize", size.rows);
        table
    }

    /// Adds a `value` as it is to be written.
    pub fn add(&mut self, name: &str, value: impl ToString) {
        if self.0.iter().all(|(earlier, _)| earlier != name) {
            self.0.push((name.to_owned(), value.to_string()));
        }
    }

    /// Adds the settings of a map, whose values are a number, a truth or else only text.
    pub fn add_carried(&mut self, settings: &[FreecivSetting]) {
        for setting in settings.iter().filter(|setting| !NOT_CARRIED.contains(&setting.name())) {
            let value = setting.value();
            let text = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(value);
            let written = match (value.parse::<i32>(), value.to_uppercase().as_str()) {
                (Ok(number), _) => number.to_string(),
                (_, truth @ ("TRUE" | "FALSE")) => truth.to_owned(),
                _ => quote(text),
            };
            self.add(setting.name(), written);
        }
    }

    /// The whole of `[settings]`.
    pub fn section(&self) -> String {
        let rows = String::from_iter(self.0.iter().map(|(name, value)| format!("\"{name}\",{value}\n")));
        format!("[settings]\nset={{\"name\",\"value\"\n{rows}}}\nset_count={}\n", self.0.len())
    }
}
