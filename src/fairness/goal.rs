/// What a map is to be balanced for.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// How many starts to place. Without a number, the map's own stay where they are.
    pub players: Option<usize>,
    /// How many equal teams to form. Without a number, the map's own stay.
    pub teams: Option<usize>,
    /// The fairness to reach, from 0 to 1.
    pub fairness: f64,
    /// Whether to place starts only, and change no tile.
    pub keep_tiles: bool,
    /// Whether the map's own places are tried first, if they are as many as the players.
    pub prefers_own_places: bool,
    /// Whether coasts may move too, as they may in a world that is being generated.
    pub shapes_land: bool,
    pub seed: u64,
}

impl Goal {
    /// The fairness to reach unless the user says otherwise, in percent.
    pub const USUAL_FAIRNESS: u8 = 90;

    /// The usual fairness for `players`, who are placed afresh.
    pub fn new(players: Option<usize>, seed: u64) -> Self {
        let fairness = f64::from(Self::USUAL_FAIRNESS) / 100.0;
        Self {
            players,
            teams: None,
            fairness,
            keep_tiles: false,
            prefers_own_places: false,
            shapes_land: false,
            seed,
        }
    }
}
