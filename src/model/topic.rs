/// What a banner or a prompt is about. There is at most one banner on each topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// How a map and its file differ.
    MapFile,
    MapWarnings,
    /// What the last export could not carry over.
    Export,
    /// The rules that a map has.
    Rules,
    /// A rules file loaded from anywhere.
    RulesFile,
    Config,
    Settings,
    /// What is remembered of the window and its tabs.
    Workspace,
    /// The work of earlier runs.
    Recovery,
    /// The copy of a map's edits that would survive a crash.
    CrashCopy,
    /// Work in the background that failed, such as painting a picture.
    Background,
}
