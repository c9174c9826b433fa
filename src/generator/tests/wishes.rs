//! Numbers of continents, shares of mountains and desert, and variants.

use super::*;

fn refusal(recipe: Recipe, rules: &Arc<Rules>) -> String {
    attempt(recipe, rules, &Config::default()).unwrap_err()
}

#[test]
fn a_world_has_the_continents_that_were_asked_for() {
    let hexagons = Tiling::new(Shape::HexColumns, Wrap { x: true, y: false });
    let cases = [
        (1, Symmetry::None, Tiling::default(), 0),
        (2, Symmetry::None, hexagons, 0),
        (3, Symmetry::Rotate, hexagons, 0),
        (4, Symmetry::None, Tiling::default(), 3),
        (5, Symmetry::BothMirrors, Tiling::default(), 0),
        (9, Symmetry::None, hexagons, 1),
    ];
    for (count, symmetry, tiling, variant) in cases {
        let plain = recipe(Style::Continents, 36, 54, count.into());
        let map = make(Recipe { continents: Some(count), symmetry, tiling, variant, ..plain }, &classic());
        let masses = landmasses(&map);
        assert_eq!(masses.iter().filter(|&&part| part >= 0.03).count(), usize::from(count), "{masses:?}");
        let survey = Survey::of(&map, &Config::default()).unwrap();
        assert!(
            survey.continents == usize::from(count)
                && (f64::from(survey.largest) - 100.0 * masses[0]).abs() < 0.01
        );
    }
}

#[test]
fn mountains_and_desert_take_their_shares_of_the_land_under_any_rules() {
    for (rules, high) in [(classic(), "mountain"), (freeciv(), "mountains")] {
        for (mountains, desert) in
            [(Some(0), Some(45)), (Some(30), None), (None, Some(0)), (Some(40), Some(60))]
        {
            let map = make(Recipe { mountains, desert, ..recipe(Style::Pangaea, 30, 40, 1) }, &rules);
            let (survey, land) = (Survey::of(&map, &Config::default()).unwrap(), land(&map).len() as f32);
            for (code, wanted, found) in
                [(high, mountains, survey.mountains), ("desert", desert, survey.desert)]
            {
                let tiles = all(&map, code).len() as f32;
                assert_eq!(found, Some(100.0 * tiles / land));
                assert!(
                    wanted.is_none_or(|percent| (tiles - land * f32::from(percent) / 100.0).abs() <= 1.0),
                    "{code}"
                );
            }
        }
    }
}

#[test]
fn the_other_terrains_keep_their_proportions() {
    let map = make(Recipe { desert: Some(50), ..recipe(Style::Pangaea, 40, 60, 1) }, &classic());
    let [hills, grassland] = ["hills", "grassland"].map(|code| all(&map, code).len() as f64);
    assert!((hills / grassland - 21.0 / 54.0).abs() < 0.01);
}

#[test]
fn a_variant_has_its_land_in_the_same_places_and_other_coasts() {
    for continents in [None, Some(3)] {
        let plain = Recipe { continents, ..recipe(Style::Continents, 30, 45, 1) };
        let world = make(plain, &classic());
        let shared = |recipe| part(&land(&make(recipe, &classic())), |at| !is(&world, at, "ocean"));
        let variants: f64 = (1..=3).map(|variant| shared(Recipe { variant, ..plain })).sum();
        let strangers: f64 = (2..=4).map(|seed| shared(Recipe { seed, ..plain })).sum();
        assert!((2.1..2.8).contains(&variants) && strangers < variants - 0.4, "{variants} and {strangers}");
    }
}

#[test]
fn wishes_that_cannot_be_met_are_refused_with_the_reason() {
    let plain = recipe(Style::Continents, 4, 4, 1);
    let cases = [
        (Recipe { mountains: Some(60), desert: Some(41), ..plain }, "more than all the land"),
        (Recipe { style: Style::Random, desert: Some(5), ..plain }, "cannot be set"),
        (Recipe { style: Style::Pangaea, continents: Some(2), ..plain }, "needs the style continents"),
        (Recipe { symmetry: Symmetry::BothMirrors, continents: Some(6), ..plain }, "come in fours"),
        (Recipe { land: Some(100), continents: Some(2), ..plain }, "no world of 2 continents was found"),
    ];
    for (recipe, reason) in cases {
        assert!(refusal(recipe, &classic()).contains(reason), "{reason}");
    }
    let no_desert = refusal(Recipe { desert: Some(5), ..plain }, &custom());
    assert_eq!(no_desert, "the rule set \"tale\" has no terrain that is placed as desert");
}

#[test]
fn the_coast_is_a_share_of_the_land() {
    let rows = [["ocean", "hills", "hills", "desert"]; 2];
    let survey = Survey::of(&fixtures::map(&classic(), 4, rows.as_flattened()), &Config::default()).unwrap();
    assert_eq!((survey.land, survey.coast, survey.continents), (75.0, 100.0 / 3.0, 1));
}
