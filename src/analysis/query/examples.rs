use crate::world::Rules;

/// Queries in the words of `rules` that between them show the whole language.
pub fn examples(rules: &Rules) -> Vec<String> {
    let Some(best) = rules.terrains().iter().max_by_key(|it| (it.is_passable(), it.yields().total())) else {
        return Vec::new();
    };
    let terrain = best.code();
    let richest = rules.resources().iter().max_by_key(|resource| resource.yields().total());
    let mut examples = Vec::from_iter(richest.map(|resource| format!("{terrain} and {}", resource.code())));

    for (kind, wealth) in rules.wealth_kinds().iter().enumerate().take(2) {
        let from_terrain = rules.terrains().iter().map(|terrain| terrain.yields().amount(kind)).max();
        let from_resources = || rules.resources().iter().map(|resource| resource.yields().amount(kind));
        let much = from_terrain.unwrap_or(0) + from_resources().fold(0, i64::max);
        examples.push(match from_resources().min() {
            Some(..0) if kind > 0 => format!("{} < 0", wealth.code()),
            _ => format!("{} >= {much}", wealth.code()),
        });
    }
    if richest.is_some() {
        examples
            .extend(["resources = 0".to_owned(), format!("resources >= {}", rules.resources().len().min(3))]);
    }
    let closed = Vec::from_iter(rules.terrains().iter().filter(|it| !it.is_passable()).map(|it| it.code()));
    examples.push(match closed.as_slice() {
        [first, second, ..] => format!("not ({first} or {second}) and total > {}", best.yields().total()),
        _ => format!("not ({terrain} or row = 1)"),
    });
    if let Some(resource) = richest.filter(|_| rules.find_wealth("passable").is_none()) {
        examples.push(format!("passable and near({}, 2)", resource.code()));
    }
    examples
}
