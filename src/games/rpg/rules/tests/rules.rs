//! The arithmetic of abilities, blows and levels.

use std::collections::BTreeSet;

use super::sturdy;
use crate::base::Chance;
use crate::games::rpg::rules::abilities::{Abilities, Ability};
use crate::games::rpg::rules::fighter::{Blow, Fighter, Swing};
use crate::games::rpg::rules::hero::Hero;
use crate::games::rpg::rules::item::Item;

fn ware(code: &str) -> Option<Item> {
    sturdy(1).state().save().setup().kit().wares.iter().find(|item| item.code == code).cloned()
}

fn blows(attacker: &Fighter, hide: u8) -> Vec<Blow> {
    let (mut target, mut chance) = (Fighter { hide, ..attacker.clone() }, Chance::new(5));
    (0..4000).map(|_| attacker.strike(&mut target, Swing::PLAIN, &mut chance)).collect()
}

#[test]
fn scores_run_from_8_to_20_and_modifiers_round_down() {
    let mut chance = Chance::new(1);
    let scores = BTreeSet::from_iter((0..1000).flat_map(|_| Abilities::roll(&mut chance).0));
    assert_eq!(scores, Abilities::SCORES.collect());
    let modifier = |score| Abilities([score; 3]).modifier(Ability::Strength);
    assert_eq!([8, 9, 10, 11, 12, 20].map(modifier), [-1, -1, 0, 0, 1, 5]);
}

#[test]
fn armour_caps_the_bonus_of_dexterity_but_not_its_penalty() {
    let mut fighter = sturdy(1).fighter().clone();
    for (armour, dexterity, class) in [("none", 20, 15), ("chainmail", 20, 17), ("splint", 8, 15)] {
        fighter.gear.armour = ware(armour);
        fighter.abilities = Abilities([dexterity; 3]);
        assert_eq!(fighter.armour_class(), class, "{armour}");
    }
}

#[test]
fn a_blow_hits_at_the_armour_class_and_1_and_20_decide_alone() {
    let mut fighter = sturdy(1).fighter().clone();
    for (level, hide, lowest_hit) in [(1, 0, 10), (20, 0, 2), (1, 50, 20)] {
        fighter.level = level;
        assert!(blows(&fighter, hide).iter().all(|blow| (blow.damage > 0) == (blow.roll >= lowest_hit)));
    }
}

#[test]
fn a_critical_is_confirmed_and_rolls_the_damage_again() {
    let mut fighter = sturdy(1).fighter().clone();
    for (weapon, threat, plain, most) in [("scimitar", 18, 2..=7, 14), ("handaxe", 20, 2..=7, 21)] {
        fighter.gear.weapon = ware(weapon);
        let hits = blows(&fighter, 0).into_iter().filter(|blow| blow.damage > 0);
        let (critical, ordinary): (Vec<Blow>, Vec<Blow>) = hits.partition(|blow| blow.critical);
        assert_eq!(BTreeSet::from_iter(ordinary.iter().map(|blow| blow.damage)), plain.collect());
        assert_eq!(critical.iter().map(|blow| blow.roll).min(), Some(threat));
        assert!(ordinary.iter().any(|blow| blow.roll == 20), "some threats are not confirmed");
        assert!((most - 3..=most).contains(&critical.iter().map(|blow| blow.damage).max().unwrap()));
    }
}

#[test]
fn a_hit_always_does_some_damage() {
    let mut fighter = sturdy(1).fighter().clone();
    fighter.abilities = Abilities([8; 3]);
    fighter.level = 20;
    assert!(blows(&fighter, 0).iter().all(|blow| blow.roll == 1 || blow.damage >= 1));
}

#[test]
fn levels_follow_the_table_and_stop_at_20() {
    assert_eq!([1, 2, 3, 20].map(Hero::experience_for), [0, 1000, 3000, 190_000]);
    let (mut hero, mut chance) = (sturdy(1).state().hero.clone(), Chance::new(1));
    assert!(hero.learn(999, &mut chance).is_empty());
    assert_eq!(hero.learn(1, &mut chance).len(), 1);
    assert_eq!(hero.learn(u32::MAX, &mut chance).len(), 18);
    assert_eq!((hero.fighter.level, hero.points), (20, 5));
    assert!((19 * 2..=19 * 11).contains(&(hero.fighter.most_hit_points - 5000)));
}

#[test]
fn the_prospects_shown_are_what_the_dice_give_and_either_blow_can_be_the_better() {
    let hero = Fighter { level: 6, ..sturdy(1).fighter().clone() };
    let mut chance = Chance::new(2);
    let mut mean_damage = |hide, swing| {
        let mut target = Fighter { hide, ..hero.clone() };
        let blows: Vec<Blow> = (0..4000).map(|_| hero.strike(&mut target, swing, &mut chance)).collect();
        let plain_hits = blows.iter().filter(|blow| blow.damage > 0 && !blow.critical);
        let mean =
            plain_hits.clone().map(|blow| f64::from(blow.damage)).sum::<f64>() / plain_hits.count() as f64;
        let hits = blows.iter().filter(|blow| blow.damage > 0).count() as f64 / 4000.0;
        let shown = hero.prospects(&target, swing);
        assert!((hits - shown.0).abs() < 0.03 && (mean - shown.1).abs() < 0.3, "{shown:?}");
        hits * mean
    };
    assert!(mean_damage(0, Swing::HEAVY) > mean_damage(0, Swing::PLAIN));
    assert!(mean_damage(7, Swing::HEAVY) < mean_damage(7, Swing::PLAIN));
}
