//! Worlds under Freeciv's rules: legal resources, rivers and lakes.

use super::*;

/// Whether the tile has no more than a river, a hut, and one resource that Freeciv has on its terrain.
fn is_legal_in_freeciv(map: &Map, position: Position) -> bool {
    let legal = "lake fish,ocean fish,ocean whales,glacier ivory,glacier oil,desert oasis,desert oil,forest pheasant,\
                 forest silk,grassland minerals,hills coal,hills wine,jungle gems,jungle fruit,mountains gold,\
                 mountains iron,plains buffalo,plains wheat,swamp peat,swamp spice,tundra game,tundra furs";
    let codes =
        Vec::from_iter(map.rules().codes_of(map[position]).filter(|code| !["river", "hut"].contains(code)));
    codes.len() == 1 || legal.split(',').any(|pair| pair == codes.join(" "))
}

#[test]
fn a_strict_rule_set_gets_only_legal_resources_in_any_style_and_amount() {
    for (style, resources) in STYLES.into_iter().flat_map(|style| [(style, None), (style, Some(100))]) {
        let map = make(Recipe { resources, ..recipe(style, 30, 40, 2) }, &freeciv());
        assert!(map.size().positions().all(|at| is_legal_in_freeciv(&map, at)), "{style}");
        assert!(holders(&map) > 50 && all(&map, "inaccessible").is_empty() && all(&map, "hut").is_empty());
    }
}

#[test]
fn balancing_may_add_only_legal_resources_and_leaves_rivers_and_huts() {
    let mut map = make(recipe(Style::Pangaea, 30, 40, 3), &freeciv());
    let [hut, river] = ["hut", "river"].map(|code| freeciv().find_resource(code).unwrap());
    let (belonging, mut tried) = (Belonging::load(&Config::default(), &freeciv()).unwrap(), 0);
    for position in land(&map).into_iter().step_by(3) {
        let old = map[position].with(hut);
        for (new, _) in belonging.options(old) {
            map.set(position, new);
            assert!(is_legal_in_freeciv(&map, position) && new.has(hut) && new.has(river) == old.has(river));
            tried += 1;
        }
    }
    assert!(tried > 50);
}

#[test]
fn rivers_run_on_land_to_water_and_keep_the_symmetry() {
    for symmetry in SYMMETRIES {
        let map = make(Recipe { symmetry, ..recipe(Style::Pangaea, 40, 60, 5) }, &freeciv());
        let (size, rivers) = (map.size(), all(&map, "river"));
        let is_water = |at: Position| map.rules().terrain_of(map[at]).is_water();
        assert!(
            (5..12).contains(&(100 * rivers.len() / land(&map).len()))
                && !rivers.iter().any(|&at| is_water(at))
        );
        for river in
            connected_components(&rivers, |&at| map.topology().sides(at).filter(|next| rivers.contains(next)))
        {
            assert!(river.iter().any(|&at| map.topology().sides(at).any(is_water)), "{symmetry}");
        }
        assert!(map.tiles().all(|(at, tile)| symmetry.twins(size, at).all(|twin| map[twin] == tile)));
    }
}

#[test]
fn dressing_is_legal_too_and_adds_rivers_only_to_new_land_that_has_none() {
    let world = make(recipe(Style::Pangaea, 30, 40, 3), &freeciv());
    let sketch = Map::from_fn(freeciv(), world.size(), |at| Tile::new(world[at].terrain()));
    assert!(lacks_resources(&sketch, &Config::default()) && !lacks_resources(&world, &Config::default()));
    for (before, layers, gains_rivers) in
        [(&world, Layers::Land, false), (&sketch, Layers::Land, true), (&sketch, Layers::Resources, false)]
    {
        let after =
            dress(before, Dressing::new(layers, 1), &Config::default(), &Progress::default()).unwrap();
        assert!(holders(&after) > 50 && after.size().positions().all(|at| is_legal_in_freeciv(&after, at)));
        assert_eq!(all(&after, "river") != all(before, "river"), gains_rivers);
    }
}

#[test]
fn lakes_are_the_small_enclosed_waters() {
    let map = make(recipe(Style::Pangaea, 60, 90, 1), &freeciv());
    let lakes = all(&map, "lake");
    let around = |at| map.topology().touching(at);
    assert!(!lakes.is_empty());
    assert!(
        lakes.iter().flat_map(|&at| around(at)).all(|next| map.is_passable(next) || lakes.contains(&next))
    );
}
