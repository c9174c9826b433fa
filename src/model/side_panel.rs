/// The jobs of the side panel, which shows one at a time. Each also decides what the pointer does on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanel {
    /// The list of maps, and the legend.
    Maps,
    Ask,
    Edit,
    Starts,
    Compare,
}
