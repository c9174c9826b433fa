use super::shipped;
use crate::base::{Chance, Config};
use crate::games::towers::rules::{Attack, Difficulty, Harm, Range, TowersConfig};

#[test]
fn the_three_first_towers_have_their_specified_figures() {
    let config = shipped();
    let found = config.towers[..3].iter().map(|kind| {
        let weapon = kind.weapon;
        (
            (kind.price, kind.upgrades[0].price),
            weapon.range,
            (weapon.damage, weapon.harm),
            weapon.cooldown,
            weapon.attack,
        )
    });
    let missile = Attack::Missile { speed: 0.3, splash: 0.0 };
    // The Simple Tower was specified with 1 damage, with which four of them let the first Grub through.
    let expected = [
        ((20, 15), Range::Disc(1.5), (2, Harm::Projectile), 0, Attack::Instant),
        ((80, 60), Range::Ring(1.5, 4.5), (150, Harm::Explosive), 10, missile),
        ((60, 45), Range::Plus(1.5), (50, Harm::Pulse), 20, Attack::Pulse { speed: 0.15 }),
    ];
    assert_eq!(Vec::from_iter(found), expected);
    assert_eq!(config.health(config.enemy("simple").unwrap(), 20, Difficulty::Normal), 100);
}

#[test]
fn the_waves_have_their_specified_sizes_and_lengths() {
    let config = shipped();
    assert_eq!(config.waves.len(), 20);
    for (wave, number) in config.waves.iter().zip(1_u32..) {
        let w = f64::from(number);
        let expected = match number {
            1 => vec![(0, 1, 10)],
            2 => vec![(0, 3, 30)],
            3..=9 => vec![(0, 2 * number as u16, (40.0 * w.sqrt()) as u32)],
            10 => vec![(0, 10, 50), (100, 10, 50)],
            _ => vec![(0, (25.0 * w.powf(w / 50.0)) as u16, 13 * number)],
        };
        let found = wave.0.iter().map(|group| (group.gap, group.enemies.values().sum::<u16>(), group.ticks));
        assert_eq!(Vec::from_iter(found), expected, "wave {number}");
    }
}

#[test]
fn a_wave_enters_evenly_in_an_order_that_the_seed_decides() {
    let config = shipped();
    let [one, other] = [1, 2].map(|seed| config.waves[9].timetable(&mut Chance::new(seed)));
    assert_eq!([0, 1, 9, 10, 19].map(|place| one[place].0), [0, 2, 22, 75, 97]);
    assert_ne!(one, other);
}

#[test]
fn a_mistake_is_reported_with_its_cause_and_line() {
    let text = Config::default().file(TowersConfig::FILE).unwrap().text().to_owned();
    for (right, wrong, cause) in [
        ("version: 1", "version: 2", "version 2"),
        ("second: 25", "second: 0", "is 0; expected 1 to 200"),
        ("price: 20,", "price: 4000000000,", "0 to 1000000"),
        ("Disc(1.5)", "Disc(NaN)", "range is NaN"),
        ("Ring(1.5, 4.5)", "Ring(4.5, 1.5)", "empty range"),
        ("pace: 12", "pase: 12", "pase"),
        ("gate_row: 2", "gate_row: 7", "below the last row"),
        ("most: 40", "most: 4", "least lives"),
        ("Projectile: 100", "Projectile: 101", "Projectile is 101"),
        (r#"code: "storm""#, r#"code: "pulse""#, "two towers"),
        (r#"enemy: "runner""#, r#"enemy: "queen""#, "not listed above"),
        (r#"{"simple": 3}"#, r#"{"simpel": 3}"#, r#"did you mean "simple"?"#),
        (r#"{"simple": 3}"#, r#"{"queen": 60000}"#, "wave 2 has 780,000 enemies"),
        (r#"{"simple": 3}"#, "{}", "wave 2 has 0 enemies"),
    ] {
        let report =
            TowersConfig::load(&Config::with_file(TowersConfig::FILE, &text.replacen(right, wrong, 1)))
                .unwrap_err();
        let problem = &report.problems()[0];
        assert!(problem.message().contains(cause) && problem.line().is_some(), "{wrong}: {report}");
    }
}

#[test]
fn a_towers_mistake_is_not_laid_on_the_enemy_of_the_same_name() {
    let text = Config::default().file(TowersConfig::FILE).unwrap().text().to_owned();
    for right in ["Disc(1.5)", "Disc(2.2)"] {
        let text = text.replacen(right, "Disc(0.0)", 1);
        let report = TowersConfig::load(&Config::with_file(TowersConfig::FILE, &text)).unwrap_err();
        let line = text.lines().position(|line| line.contains("Disc(0.0)")).unwrap() + 1;
        assert_eq!(report.problems()[0].line(), Some(line), "{report}");
    }
}
