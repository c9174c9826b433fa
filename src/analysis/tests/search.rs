use super::*;

/// The text of a random query, and whether each tile passes it.
fn any_query(map: &Map, chance: &mut Chance, depth: usize) -> (String, Vec<bool>) {
    let rules = map.rules();
    let positions = map.size().positions();
    let somewhere = map.size().position(chance.below(map.size().cells()));
    match chance.below(if depth == 0 { 2 } else { 5 }) {
        0 => {
            let code = *chance.pick(&Vec::from_iter(rules.codes_of(map[somewhere]))).unwrap();
            (
                code.to_uppercase(),
                positions.map(|at| rules.codes_of(map[at]).any(|held| held == code)).collect(),
            )
        }
        1 => {
            type Comparison = (&'static str, fn(&i64, &i64) -> bool);
            let signs: [Comparison; 6] = [
                ("=", i64::eq),
                ("!=", i64::ne),
                ("<", i64::lt),
                ("<=", i64::le),
                (">", i64::gt),
                (">=", i64::ge),
            ];
            let (sign, holds) = *chance.pick(&signs).unwrap();
            let key = *chance.pick(&Vec::from_iter(Key::all(rules))).unwrap();
            let number = naive_value(map, key, somewhere);
            let passes = positions.map(|at| holds(&naive_value(map, key, at), &number));
            (format!("{} {sign}{number}", key.name(rules)), passes.collect())
        }
        2 => {
            let (text, passes) = any_query(map, chance, depth - 1);
            (format!("not {text}"), passes.iter().map(|passes| !passes).collect())
        }
        joint => {
            let [(left, a), (right, b)] = [(); 2].map(|()| any_query(map, chance, depth - 1));
            let passes = a.iter().zip(b).map(|(a, b)| if joint == 3 { a & b } else { a | b });
            (format!("({left} {} {right})", if joint == 3 { "and" } else { "or" }), passes.collect())
        }
    }
}

#[test]
fn queries_match_the_tiles_that_pass_one_by_one() {
    for (map, mut chance) in maps() {
        for _ in 0..12 {
            let (text, passes) = any_query(&map, &mut chance, 3);
            let expected: Vec<_> =
                map.size().positions().filter(|&at| passes[map.size().index(at)]).collect();
            let matches = search(&map, &text);
            assert_eq!((matches.count(), listed(&matches)), (expected.len(), expected.clone()), "{text}");
            assert_eq!(Vec::from_iter((0..).map_while(|index| matches.nth(index))), expected);

            let area = any_area(&map, &mut chance);
            let inside: Vec<_> = expected.into_iter().filter(|&at| area.contains(at)).collect();
            assert_eq!(Vec::from_iter(matches.positions_in(area)), inside);
            assert_eq!(Vec::from_iter(area.positions().filter(|&at| matches.contains(at))), inside);
        }
    }
}

#[test]
fn a_ranking_is_the_start_of_a_stable_sort() {
    for (map, mut chance) in maps() {
        let matches = search(&map, "resources > 0");
        let keys = [Key::Wealth(1), Key::Total, Key::Resources, Key::Row, Key::Column, Key::Terrain];
        for key in keys {
            let ascending = chance.happens(0.5);
            let limit = *chance.pick(&[0, 1, 7, usize::MAX, usize::MAX]).unwrap();
            let mut expected = listed(&matches);
            expected.sort_by_cached_key(|&at| naive_value(&map, key, at) * if ascending { 1 } else { -1 });
            expected.truncate(limit);
            let ranking = Ranking::new(&map, &matches, Order { key, ascending }, limit, &Progress::default());
            assert_eq!(Vec::from_iter(ranking.unwrap().positions()), expected, "{key:?}");
        }
    }
}

#[test]
fn coast_and_near_follow_the_grid() {
    for (map, mut chance) in maps_on_every_grid() {
        let (topology, everywhere) = (map.topology(), map.size().positions());
        let is_water = |at: Position| map.rules().terrain_of(map[at]).is_water();
        let coast = everywhere.filter(|&at| !is_water(at) && topology.sides(at).any(is_water));
        assert_eq!(listed(&search(&map, "coast")), Vec::from_iter(coast), "{topology:?}");

        let (corner, steps) = (Position::new(0, 0), chance.below(8));
        let near = map.size().positions().filter(|&at| topology.distance(at, corner) <= steps);
        let found = search(&map, &format!("near(row = 1 and column = 1, {steps})"));
        assert_eq!(listed(&found), Vec::from_iter(near), "{topology:?}");
    }
}
