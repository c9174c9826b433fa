use crate::world::{Map, Role, Wealth};

/// A checksum of all that decides the games on `map`. Names and labels do not.
pub fn digest(map: &Map, figures: &str) -> u32 {
    let (rules, markers, mut sum) = (map.rules(), map.markers(), flate2::Crc::new());
    let yields =
        |wealth: Wealth| Vec::from_iter((0..rules.wealth_kinds().len()).map(|kind| wealth.amount(kind)));
    let mut text = format!("{figures} {} {} {}", map.size(), map.topology().tiling(), rules.diagonals());
    text += &format!(" {:?}", [Role::Money, Role::Food].map(|role| rules.wealth_with_role(role)));
    for terrain in rules.terrains() {
        text += &format!(
            " {} {:?} {} {}",
            terrain.names().first_code(),
            yields(terrain.yields()),
            terrain.is_water(),
            terrain.is_passable()
        );
    }
    for resource in rules.resources() {
        text += &format!(
            " {} {:?} {}",
            resource.names().first_code(),
            yields(resource.yields()),
            resource.is_danger()
        );
    }
    for side in markers.sides() {
        text += &format!(
            " {:?}",
            Vec::from_iter(
                side.members.iter().map(|&start| (start, map.size().index(markers.starts[start].position)))
            )
        );
    }
    sum.update(text.as_bytes());
    for row in 0..map.rows() {
        let tiles = map
            .row(row)
            .iter()
            .map(|&tile| rules.living(tile))
            .map(|tile| tile.resource_bits() << 8 | u32::from(tile.terrain().0));
        sum.update(&Vec::from_iter(tiles.flat_map(u32::to_le_bytes)));
    }
    sum.sum()
}
