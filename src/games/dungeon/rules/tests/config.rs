//! A user's copy of `config/dungeon.ron`.

use crate::base::{Config, Report};
use crate::games::dungeon::rules::{DungeonConfig, Setup};
use crate::grid::Position;
use crate::world::Site;
use crate::world::fixtures::{classic, map};

fn edited(from: &str, to: &str) -> Result<DungeonConfig, Report> {
    let shipped = Config::default().file("dungeon.ron").unwrap();
    assert!(shipped.text().contains(from), "{from}");
    DungeonConfig::load(&Config::with_file("dungeon.ron", &shipped.text().replacen(from, to, 1)))
}

#[test]
fn a_figure_out_of_range_is_pointed_at() {
    for (from, to, message) in [
        ("arrows: 3", "arrows: 1", "arrows is 1; expected 2 to 99"),
        ("ruby: (60, 200)", "ruby: (60, 301)", "the most for ruby is 301; expected 60 to 300"),
        ("(depth: 60,", "(depth: 4000000000,", "depth is 4000000000; expected 0 to 100"),
        ("(least: 2, most: 9)", "(least: 0, most: 9)", "the least for otyughs is 0; expected 1 to 40"),
        ("\"metals\": 3", "\"metals\": 101", "metals is 101; expected 0 to 100"),
    ] {
        let report = edited(from, to).unwrap_err();
        assert_eq!(report.problems()[0].message(), message);
        assert!(report.problems()[0].excerpt().unwrap().contains(to), "{report}");
    }
    assert!(edited("rows: 6", "rows: 0").unwrap_err().to_string().contains("rows must be from 1 to 500"));
}

#[test]
fn a_site_holds_only_as_many_otyughs_as_leave_it_fair() {
    let config = edited("(least: 2, most: 9)", "(least: 40, most: 40)").unwrap();
    let site = Site::new(&map(&classic(), 1, &["grassland"]), Position::new(0, 0), None);
    let setup = Setup::from_site(&site, &config).unwrap();
    assert!(setup.fair && (2..40).contains(&setup.settings.otyughs));
}

#[test]
fn too_many_otyughs_are_refused_with_file_line_and_cause() {
    let report = edited("otyughs: 3", "otyughs: 100").unwrap_err();
    assert!(report.to_string().starts_with("dungeon.ron:10:9: too many Otyughs"), "{report}");
}
