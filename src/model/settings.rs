use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::base::stored_path::StoredPath;

const MOST_RECENT: usize = 10;

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    System,
    Light,
    Dark,
}

/// What the user has set, remembered between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub appearance: Appearance,
    pub high_contrast: bool,
    /// The size of the whole interface, in percent.
    pub interface_size: u16,
    /// The size of a transcript's text, in percent.
    pub transcript_size: u16,
    /// The height of a transcript's lines, in percent of its text's size.
    pub line_spacing: u16,
    /// Whether adventures play sound.
    pub sound: bool,
    /// Whether Empire is silent.
    pub muted: bool,
    pub grid: bool,
    pub minimap: bool,
    pub magnifier: bool,
    /// Whether starts and labels show while the Starts panel is closed.
    pub markers: bool,
    /// The files last opened or saved, the newest first.
    #[serde(with = "crate::base::stored_path::list")]
    pub recent: Vec<PathBuf>,
    /// The server that plays real games of Freeciv, if not the installed one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub freeciv_server: Option<StoredPath>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            appearance: Appearance::System,
            high_contrast: false,
            interface_size: 100,
            transcript_size: 100,
            line_spacing: 140,
            sound: false,
            muted: false,
            grid: false,
            minimap: true,
            magnifier: true,
            markers: true,
            recent: Vec::new(),
            freeciv_server: None,
        }
    }
}

impl Settings {
    /// The range of [`Self::interface_size`].
    pub const INTERFACE_SIZES: RangeInclusive<u16> = 75..=200;
    /// The range of [`Self::transcript_size`].
    pub const TRANSCRIPT_SIZES: RangeInclusive<u16> = 75..=400;
    /// The range of [`Self::line_spacing`].
    pub const LINE_SPACINGS: RangeInclusive<u16> = 100..=250;

    /// A copy with `change` made.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    /// The nearest settings that are within their ranges.
    pub fn clamped(mut self) -> Self {
        for (value, range) in [
            (&mut self.interface_size, Self::INTERFACE_SIZES),
            (&mut self.transcript_size, Self::TRANSCRIPT_SIZES),
            (&mut self.line_spacing, Self::LINE_SPACINGS),
        ] {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        self
    }

    /// These settings, with whatever was changed between `before` and `after`. So two copies of the program
    /// can share one file.
    pub fn with_changes(self, before: &Self, after: &Self) -> Self {
        fn pick<T: PartialEq + Copy>(stored: T, before: T, after: T) -> T {
            if before == after { stored } else { after }
        }
        let mut recent = self.recent;
        recent.retain(|path| after.recent.contains(path) || !before.recent.contains(path));
        // What has not moved up keeps its order at the end of the list.
        let mut unmoved = before.recent.iter().rev();
        let still = after.recent.iter().rev().take_while(|&path| unmoved.any(|old| old == path)).count();
        let opened = &after.recent[..after.recent.len() - still];
        recent.retain(|path| !opened.contains(path));
        Self {
            appearance: pick(self.appearance, before.appearance, after.appearance),
            high_contrast: pick(self.high_contrast, before.high_contrast, after.high_contrast),
            interface_size: pick(self.interface_size, before.interface_size, after.interface_size),
            transcript_size: pick(self.transcript_size, before.transcript_size, after.transcript_size),
            line_spacing: pick(self.line_spacing, before.line_spacing, after.line_spacing),
            sound: pick(self.sound, before.sound, after.sound),
            muted: pick(self.muted, before.muted, after.muted),
            grid: pick(self.grid, before.grid, after.grid),
            minimap: pick(self.minimap, before.minimap, after.minimap),
            magnifier: pick(self.magnifier, before.magnifier, after.magnifier),
            markers: pick(self.markers, before.markers, after.markers),
            freeciv_server: pick(&self.freeciv_server, &before.freeciv_server, &after.freeciv_server).clone(),
            recent: opened.iter().cloned().chain(recent).take(MOST_RECENT).collect(),
        }
    }

    /// Puts `path` first among the recent files.
    pub fn remember(&mut self, path: &Path) {
        self.recent.retain(|recent| recent != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
