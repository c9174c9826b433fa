use crate::world::{Role, Rules, Wealth};

/// A rules file that reads as `rules`. RON escapes strings as Rust does.
pub fn rules_file(rules: &Rules) -> String {
    let entry = |code: &str, name: &str, rest: String| format!("(code: {code:?}, name: {name:?}, {rest}),");
    let yields = |wealth: Wealth| {
        let kinds = rules.wealth_kinds().iter().enumerate();
        let amounts = kinds.map(|(place, kind)| format!("{:?}: {},", kind.code(), wealth.amount(place)));
        format!("yields: {{{}}}", String::from_iter(amounts))
    };
    let wealth = String::from_iter(rules.wealth_kinds().iter().enumerate().map(|(place, kind)| {
        let role =
            [Role::Money, Role::Food].into_iter().find(|&role| rules.wealth_with_role(role) == Some(place));
        entry(kind.code(), kind.name(), format!("role: {role:?}"))
    }));
    let terrains = String::from_iter(rules.terrains().iter().map(|terrain| {
        let roles = format!("water: {}, impassable: {}", terrain.is_water(), !terrain.is_passable());
        entry(terrain.code(), terrain.name(), format!("{}, {roles}", yields(terrain.yields())))
    }));
    let resources = String::from_iter(rules.resources().iter().map(|resource| {
        let rest = format!("{}, danger: {}", yields(resource.yields()), resource.is_danger());
        entry(resource.code(), resource.name(), rest)
    }));
    format!(
        "(name: {:?}, wealth: [{wealth}], terrains: [{terrains}], resources: [{resources}])",
        rules.name()
    )
}
