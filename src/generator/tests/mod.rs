mod freeciv;
mod grids;
mod wishes;

use std::collections::HashSet;

use pathfinding::undirected::connected_components::connected_components;

use super::*;
use crate::base::Chance;
use crate::grid::{Position, Shape, Size, Tiling, Wrap};
use crate::world::Tile;
use crate::world::fixtures::{self, CUSTOM, classic, coin, custom, freeciv};

const WORLDS: [Style; 3] = [Style::Continents, Style::Islands, Style::Pangaea];
const STYLES: [Style; 4] = [Style::Continents, Style::Islands, Style::Pangaea, Style::Random];
const SYMMETRIES: [Symmetry; 4] =
    [Symmetry::None, Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::Rotate];

fn recipe(style: Style, rows: usize, columns: usize, seed: u64) -> Recipe {
    Recipe { style, ..Recipe::new(Size::new(rows, columns), seed) }
}

fn attempt(recipe: Recipe, rules: &Arc<Rules>, config: &Config) -> Result<Map, String> {
    generate(&recipe, rules, config, &Progress::default()).map_err(|report| report.to_string())
}

fn make(recipe: Recipe, rules: &Arc<Rules>) -> Map {
    attempt(recipe, rules, &Config::default()).unwrap()
}

fn shipped_settings() -> String {
    Config::default().file("generator.ron").unwrap().text().to_owned()
}

fn settings_with(old: &str, new: &str) -> Config {
    assert!(shipped_settings().contains(old), "{old}");
    Config::with_file("generator.ron", &shipped_settings().replacen(old, new, 1))
}

fn is(map: &Map, position: Position, code: &str) -> bool {
    map.rules().codes_of(map[position]).any(|own| own == code)
}

fn all(map: &Map, code: &str) -> Vec<Position> {
    map.size().positions().filter(|&position| is(map, position, code)).collect()
}

fn land(map: &Map) -> Vec<Position> {
    map.size().positions().filter(|&position| !map.rules().terrain_of(map[position]).is_water()).collect()
}

fn holders(map: &Map) -> usize {
    map.tiles().filter(|(_, tile)| tile.resource_count() > 0).count()
}

fn part(positions: &[Position], test: impl Fn(Position) -> bool) -> f64 {
    positions.iter().filter(|&&position| test(position)).count() as f64 / positions.len() as f64
}

fn touches(map: &Map, position: Position, code: &str) -> bool {
    map.topology().within(position, 1).any(|near| is(map, near, code))
}

/// The part of the land in each landmass, the largest first.
fn landmasses(map: &Map) -> Vec<f64> {
    let land = land(map);
    let lookup: HashSet<Position> = land.iter().copied().collect();
    let masses =
        connected_components(&land, |&at| map.topology().sides(at).filter(|near| lookup.contains(near)));
    let mut parts: Vec<f64> = masses.iter().map(|mass| mass.len() as f64 / land.len() as f64).collect();
    parts.sort_by(|a, b| b.total_cmp(a));
    parts
}

fn hash(map: Map) -> u32 {
    let words = map.tiles().map(|(_, tile)| tile.resource_bits() << 8 | u32::from(tile.terrain().0));
    words.fold(0_u32, |hash, word| (hash ^ word).wrapping_mul(16_777_619).rotate_left(5))
}

/// People share seeds. If this fails, the change gives them other maps.
#[test]
fn a_seed_gives_the_same_map_on_every_system() {
    let cases = STYLES.into_iter().zip(SYMMETRIES.into_iter().rev());
    let hashes = cases.map(|(style, symmetry)| {
        hash(make(Recipe { symmetry, ..recipe(style, 45, 70, u64::MAX) }, &classic()))
    });
    assert_eq!(Vec::from_iter(hashes), [3_866_558_416, 857_211_996, 1_837_688_086, 4_260_293_073]);
}

/// The same for rivers, previews, dressing, and all that a recipe can ask for.
#[test]
fn a_seed_gives_the_same_map_with_any_option() {
    let (config, progress, plain) =
        (Config::default(), Progress::default(), recipe(Style::Continents, 24, 36, 7));
    let tiling = Tiling::new(Shape::HexColumns, Wrap { x: true, y: true });
    let world = make(plain, &freeciv());
    let maps = [
        dress(&world, Dressing::new(Layers::Land, 1), &config, &progress).unwrap(),
        world,
        preview(&plain, 300, &classic(), &config, &progress).unwrap(),
        make(Recipe { tiling, symmetry: Symmetry::Rotate, ..plain }, &freeciv()),
        make(
            Recipe { continents: Some(3), variant: 2, mountains: Some(20), desert: Some(5), ..plain },
            &classic(),
        ),
    ];
    assert_eq!(maps.map(hash), [2_614_607_455, 508_825_827, 2_180_888_352, 2_229_048_409, 2_441_072_268]);
}

#[test]
fn a_world_of_quarters_repeats_four_times_and_meets_its_share_of_land() {
    for (style, side) in STYLES.into_iter().zip([31, 24, 17, 6]) {
        for symmetry in [Symmetry::BothMirrors, Symmetry::QuarterTurns] {
            let map = make(Recipe { symmetry, land: Some(40), ..recipe(style, side, side, 3) }, &classic());
            assert!((land(&map).len() as f64 - 0.4 * (side * side) as f64).abs() <= 2.0);
            for (Position { row, column }, tile) in map.tiles() {
                let twins = match symmetry {
                    Symmetry::BothMirrors => [(row, side - 1 - column), (side - 1 - row, column)],
                    _ => [(column, side - 1 - row); 2],
                };
                assert!(twins.iter().all(|&(row, column)| map[Position::new(row, column)] == tile));
            }
        }
    }
    let oblong = Recipe { symmetry: Symmetry::QuarterTurns, ..recipe(Style::Pangaea, 8, 9, 1) };
    assert!(attempt(oblong, &classic(), &Config::default()).unwrap_err().contains("need a square map"));
}

#[test]
fn any_recipe_meets_its_shares_to_a_tile_and_has_its_symmetry() {
    let (mut chance, sets) = (Chance::new(1), [classic(), coin(), custom()]);
    for seed in 0..160 {
        let mut side = || *chance.pick(&[1, 2, 3, 5, 8, 13, 21, 34]).unwrap();
        let (size, any) = (Size::new(side(), side()), chance.below(101) as u8);
        let mut share = || *chance.pick(&[0, 1, 35, any, 99, 100]).unwrap();
        let (style, symmetry) = (STYLES[seed % 4], SYMMETRIES[seed / 4 % 4]);
        let recipe = Recipe {
            style,
            land: Some(share()),
            resources: Some(share()),
            symmetry,
            ..Recipe::new(size, seed as u64)
        };
        let map = make(recipe, &sets[seed % 3]);
        for (count, share) in [(land(&map).len(), recipe.land), (holders(&map), recipe.resources)] {
            let wanted = size.cells() as f64 * f64::from(share.unwrap()) / 100.0;
            assert!((count as f64 - wanted).abs() <= 1.0, "{count} for {wanted} in {recipe:?}");
        }
        for (Position { row, column }, tile) in map.tiles() {
            let (flipped_row, flipped_column) = (size.rows - 1 - row, size.columns - 1 - column);
            let twins =
                [(row, column), (row, flipped_column), (flipped_row, column), (flipped_row, flipped_column)];
            let (row, column) = twins[symmetry as usize];
            assert_eq!(tile, map[Position::new(row, column)], "{recipe:?}");
        }
    }
}

#[test]
fn every_terrain_and_resource_appears_under_any_rules() {
    for (rules, style) in
        [classic(), coin(), custom()].iter().flat_map(|rules| STYLES.map(|style| (rules, style)))
    {
        let map = make(recipe(style, 60, 90, 3), rules);
        let seen: HashSet<&str> = map.tiles().flat_map(|(_, tile)| rules.codes_of(tile)).collect();
        assert_eq!(seen.len(), rules.terrains().len() + rules.resources().len(), "{style}: {seen:?}");
    }
}

#[test]
fn the_styles_differ_and_keep_the_edge_at_sea() {
    for seed in 0..3 {
        let maps = WORLDS.map(|style| make(recipe(style, 60, 100, seed), &classic()));
        let [continents, islands, pangaea] = maps.each_ref().map(landmasses);
        assert!(continents[0] < 0.8 && continents[1] > 0.12, "{continents:?}");
        assert!(islands[0] < 0.4 && islands[6] > 0.02, "{islands:?}");
        assert!(pangaea[0] > 0.9, "{pangaea:?}");
        let on_edge = |at: Position| [0, 59].contains(&at.row) || [0, 99].contains(&at.column);
        assert!(maps.iter().all(|map| part(&land(map), on_edge) == 0.0));
    }
}

#[test]
fn the_halves_of_a_symmetric_supercontinent_are_joined() {
    for seed in 0..25 {
        let recipe = Recipe { symmetry: Symmetry::Rotate, ..recipe(Style::Pangaea, 40, 60, seed) };
        assert!(landmasses(&make(recipe, &classic()))[0] > 0.8, "seed {seed}");
    }
}

#[test]
fn terrains_and_resources_lie_where_they_belong() {
    let map = &make(recipe(Style::Pangaea, 100, 160, 2), &classic());
    let on = |resource, terrains: &[&str]| {
        part(&all(map, resource), |at| terrains.iter().any(|code| is(map, at, code)))
    };
    let sheer = |at| map.topology().sides(at).any(|next| is(map, next, "grassland"));
    assert!(part(&all(map, "mountain"), sheer) < 0.02, "foothills lie between");
    assert!(part(&all(map, "desert"), |at| (6..32).contains(&at.row.abs_diff(50))) > 0.8, "dry belts");
    assert!(on("metals", &["hills", "mountain"]) > 0.85);
    assert!(on("plants", &["grassland", "hills"]) > 0.95);
    assert!(on("fossilfuel", &["desert"]) > 0.35);
    let by_industry = |at| touches(map, at, "metals") || touches(map, at, "fossilfuel");
    assert_eq!(part(&all(map, "pollution"), by_industry), 1.0);
}

#[test]
fn random_has_the_odds_of_the_official_generator() {
    let map = make(recipe(Style::Random, 150, 200, 1), &classic());
    let everywhere = Vec::from_iter(map.size().positions());
    for terrain in map.rules().terrains() {
        assert!((part(&everywhere, |at| is(&map, at, terrain.code())) - 0.2).abs() < 0.01);
    }
    for resource in map.rules().resources() {
        assert!((part(&everywhere, |at| is(&map, at, resource.code())) - 0.0714).abs() < 0.006);
    }
    for (count, expected) in [(1, 0.3), (2, 0.09), (3, 0.027), (4, 0.0081)] {
        let found = part(&everywhere, |at| map[at].resource_count() >= count);
        assert!((found / expected - 1.0).abs() < 0.15, "{found} have {count} or more");
    }
}

#[test]
fn the_smallest_and_thinnest_maps_have_land() {
    for (style, (rows, columns)) in
        WORLDS.into_iter().flat_map(|style| [(1, 1), (1, 900), (900, 2)].map(|size| (style, size)))
    {
        let map = make(recipe(style, rows, columns, 5), &classic());
        assert_eq!(map.size(), Size::new(rows, columns));
        assert!(land(&map).len() * 5 > rows * columns);
    }
}

#[test]
fn a_preview_shows_the_same_world_in_fewer_tiles() {
    let (recipe, rules) = (recipe(Style::Continents, 120, 180, 4), classic());
    let small = preview(&recipe, 2400, &rules, &Config::default(), &Progress::default()).unwrap();
    let map = make(recipe, &rules);
    assert!((2400..2600).contains(&small.size().cells()));
    let in_map = |at: Position| {
        Position::new((2 * at.row + 1) * 60 / small.rows(), (2 * at.column + 1) * 90 / small.columns())
    };
    assert!(part(&land(&small), |at| !is(&map, in_map(at), "ocean")) > 0.9);
}

#[test]
fn rules_without_water_land_or_resources_work_until_asked_for_them() {
    let rules = |terrain: &str| {
        let text =
            format!(r#"(name: "bare", wealth: [(code: "joy")], terrains: [({terrain})], resources: [])"#);
        Arc::new(text.parse::<Rules>().unwrap())
    };
    let (dry, wet) = (rules(r#"code: "moor""#), rules(r#"code: "mere", water: true"#));
    for plain in STYLES.map(|style| recipe(style, 9, 9, 1)) {
        assert_eq!([land(&make(plain, &dry)).len(), land(&make(plain, &wet)).len()], [81, 0]);
        let refusal = |recipe, rules| attempt(recipe, rules, &Config::default()).unwrap_err();
        let half_land = Recipe { land: Some(50), ..plain };
        assert_eq!(
            refusal(half_land, &dry),
            "50% land is impossible: the rule set \"bare\" has no water terrain"
        );
        assert!(refusal(half_land, &wet).ends_with("has no land"));
        assert!(refusal(Recipe { resources: Some(1), ..plain }, &dry).ends_with("has no resources"));
    }
}

#[test]
fn a_new_terrain_is_placed_by_the_settings_alone() {
    let config = settings_with("terrains: {", r#"terrains: { "Tundra": (share: 5, likes: (cold: 1)),"#);
    let map = attempt(recipe(Style::Pangaea, 40, 60, 1), &custom(), &config).unwrap();
    let from_equator = |code| all(&map, code).into_iter().map(|at| (2 * at.row).abs_diff(39));
    assert!(from_equator("tundra").min() >= from_equator("meadow").max());
    assert!(all(&map, "tundra").len().abs_diff(land(&map).len() / 4) <= 1);
}

#[test]
fn unknown_impassable_terrain_forms_the_ranges() {
    let rules = CUSTOM.replace(r#"name: "Tundra","#, "impassable: true,");
    let recipe = recipe(Style::Pangaea, 40, 60, 1);
    let (map, known) = (make(recipe, &Arc::new(rules.parse().unwrap())), make(recipe, &classic()));
    assert!(part(&all(&known, "mountain"), |at| is(&map, at, "tundra")) > 0.9);
}

#[test]
fn faulty_settings_are_refused_with_their_place() {
    let cases = [
        ("land: 36,", "land: 1e30,", "expected 5 to 100"),
        ("land: 36,", "land: NaN,", "land is NaN"),
        ("land: 36,", "lnad: 36,", "lnad"),
        ("version: 1", "version: 2", "this is version 2"),
    ];
    for (old, new, mention) in cases {
        let line = shipped_settings().lines().position(|line| line.contains(old)).unwrap() + 1;
        let fault =
            attempt(recipe(Style::Islands, 5, 5, 1), &classic(), &settings_with(old, new)).unwrap_err();
        assert!(fault.starts_with(&format!("generator.ron:{line}:")) && fault.contains(mention), "{fault}");
    }
}

#[test]
fn the_extremes_of_the_settings_still_meet_the_shares() {
    for (masses, figure) in [(1, 0), (200, 0), (1, 1), (200, 1)] {
        let figures = "variety spread gathering straits warp gulfs roughness raggedness ranges range_length \
                       chains spurs uplands lakes archipelagos";
        let figures: String = figures.split_whitespace().map(|name| format!("{name}: {figure},")).collect();
        let text = shipped_settings();
        let islands = &text[text.find("islands: (").unwrap()..text.find("pangaea: (").unwrap()];
        let extreme =
            format!("islands: (land: 100, masses: ({masses}, {masses}), range_width: 1, {figures}),");
        let recipe = Recipe { land: Some(50), ..recipe(Style::Islands, 10, 20, 1) };
        assert_eq!(land(&attempt(recipe, &classic(), &settings_with(islands, &extreme)).unwrap()).len(), 100);
    }
}

#[test]
fn the_work_can_be_called_off() {
    let progress = Progress::default();
    progress.cancel();
    for style in STYLES {
        let outcome = generate(&recipe(style, 9, 9, 1), &classic(), &Config::default(), &progress);
        assert_eq!(outcome.unwrap_err().to_string(), "cancelled");
    }
}

#[test]
fn the_comment_keeps_a_rules_path_as_one_word_and_tells_of_changed_settings() {
    let recipe = recipe(Style::Islands, 3, 4, 7);
    let words = shlex::split(&recipe.comment(Some("-it's $(my) rules.ron"), &Config::default())).unwrap();
    assert_eq!(words.last().unwrap(), "--rules=-it's $(my) rules.ron");
    assert_eq!(
        recipe.comment(None, &settings_with("land: 36", "land: 37")),
        "map4x generate 3 4 world.map4x --style islands --seed 7 # with a changed generator.ron"
    );
}
