use super::*;
use crate::analysis::Lens;
use crate::art::annotations::player_colour;
use crate::base::Config;
use crate::format::ExportOptions;
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, noise};
use crate::world::{About, Markers, Team};

fn marked(label: &str) -> Map {
    let mut map = noise(&classic(), Size::new(12, 30), 1);
    let places = [Position::new(3, 4), Position::new(8, 25)];
    for place in places {
        map.set(place, map.rules().tile("grassland", []).unwrap());
    }
    let starts = places.map(|place| Marker::new(place, "")).to_vec();
    map.with_markers(Markers {
        starts,
        labels: vec![Marker::new(Position::new(6, 15), label)],
        ..Markers::default()
    })
}

fn with<T>(map: &Map, lens: Option<Lens>, extras: Extras, look: impl FnOnce(&Handout<'_>) -> T) -> T {
    let art = Art::new(&Config::default(), map.rules()).0;
    let options = ExportOptions { tile_size: Some(16), lens, radius: 1, extras, scenario: None };
    let (config, progress) = (&Config::default(), &Progress::default());
    let job = ExportJob {
        map,
        name: "",
        art: &art,
        config,
        find_font: |_| None,
        options,
        companion_name: "",
        progress,
    };
    look(&Handout::new(&job).unwrap())
}

fn painted(handout: &Handout<'_>, lines: usize) -> Vec<[u8; 4]> {
    let (height, mut painter) =
        (handout.dimensions().1, Painter::new(handout.art, handout.map, &handout.overlay));
    let bands =
        (0..height).step_by(lines).map(|top| handout.paint_with(&mut painter, top, lines.min(height - top)));
    bands.flat_map(|band| band.pixels).collect()
}

fn words(handout: &Handout<'_>) -> Vec<String> {
    let texts = handout.page.figures.iter().filter_map(|figure| match figure {
        Figure::Text { text, .. } => Some(text.clone()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn the_picture_is_the_same_in_bands_of_any_height() {
    let extras = Extras { title: Some("The Fens".to_owned()), sites: Some(2), ..Extras::usual() };
    with(&marked("Ely"), None, extras, |handout| {
        let whole = painted(handout, usize::MAX);
        assert!(whole == painted(handout, 23));
        for player in [0, 1] {
            assert!(whole.iter().filter(|pixel| pixel[..3] == player_colour(player)).count() > 100);
        }
    });
}

#[test]
fn only_what_is_asked_for_is_written() {
    let map = marked("Ely");
    assert_eq!(with(&map, None, Extras { labels: true, ..Extras::default() }, words), ["Ely"]);
    assert_eq!(with(&map, None, Extras { starts: true, ..Extras::default() }, words), ["1", "2"]);
    let legend = with(&map, None, Extras { legend: true, ..Extras::default() }, words);
    assert_eq!(legend.len(), 2 * (map.rules().terrains().len() + map.rules().resources().len()));
    assert!(legend.windows(2).any(|pair| pair == ["Fossil fuel", "+4 Gold, -2 Food"]), "{legend:?}");
    let numbers = with(&map, None, Extras { coordinates: true, ..Extras::default() }, words);
    assert_eq!(numbers.join(" "), "2 4 6 8 10 12 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30");
}

#[test]
fn the_maps_own_words_and_its_teams_are_written() {
    let map = marked("Ely");
    let about = About::new("The Fens", "Ann\nBo", "Flat\nand wet.\n\nBring boots.");
    let teams = vec![Team::new(vec![0, 1], "Reeds")];
    let map = map.clone().with_markers(Markers { about, teams, ..Markers::clone(map.markers()) });
    assert_eq!(
        with(&map, None, Extras { about: true, starts: true, ..Extras::default() }, words),
        ["The Fens", "By Ann and Bo", "1", "2", "Flat and wet.", "Bring boots.", "Teams: Reeds (1 and 2)."]
    );
}

#[test]
fn the_verdict_is_written_until_it_is_stale() {
    let text = include_bytes!("../../../map4xfiles/two-crowns.map4x");
    let mut map = crate::format::map4x::read_map(&text[..], &[classic()]).unwrap().into_map();
    let has_verdict = |map: &Map| {
        let words = with(map, None, Extras { about: true, starts: true, ..Extras::default() }, words);
        words.iter().any(|line| line.starts_with("Fair in Empire: "))
    };
    assert!(has_verdict(&map));
    map.set(Position::new(0, 0), map.rules().tile("hills", []).unwrap());
    assert!(!has_verdict(&map));
}

#[test]
fn a_lens_comes_with_its_scale_from_end_to_end() {
    with(&marked("Ely"), Some(Lens::Total), Extras { legend: true, ..Extras::default() }, |handout| {
        let (least, most) = handout.overlay.heat.as_ref().unwrap().range();
        assert_eq!(
            words(handout)[..3],
            ["Total wealth per turn".to_owned(), least.to_string(), most.to_string()]
        );
    });
}

#[test]
fn a_long_title_wraps_and_letters_that_the_font_lacks_are_warned_of() {
    let extras = Extras { title: Some("A very long title ".repeat(6)), labels: true, ..Extras::default() };
    with(&marked("東京"), None, extras, |handout| {
        assert!(words(handout).len() > 3);
        assert!(handout.left_out.to_string().contains("東京"));
    });
    with(&marked("Αθήνα, Київ, Łódź"), None, Extras::usual(), |handout| {
        assert!(handout.left_out.is_empty());
    });
}
