use super::{Names, Resource, Rules, Terrain, WealthKind};

/// One of the three lists of a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Section {
    #[default]
    Terrains,
    Resources,
    Wealth,
}

impl Section {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Terrains, Self::Resources, Self::Wealth];

    /// Its field in a rules file, and in the files that say more of its codes.
    pub fn field(self) -> &'static str {
        ["terrains", "resources", "wealth"][self as usize]
    }

    /// What one entry is called.
    pub fn noun(self) -> &'static str {
        ["terrain", "resource", "kind of wealth"][self as usize]
    }

    /// The names of its entries in `rules`, in order.
    pub fn names(self, rules: &Rules) -> Vec<&Names> {
        match self {
            Self::Terrains => rules.terrains.iter().map(Terrain::names).collect(),
            Self::Resources => rules.resources.iter().map(Resource::names).collect(),
            Self::Wealth => rules.wealth_kinds.iter().map(WealthKind::names).collect(),
        }
    }

    /// The place of the entry that has or had `code`, given in lower case.
    pub fn find(self, rules: &Rules, code: &str) -> Option<usize> {
        self.names(rules).iter().position(|names| names.has(code))
    }
}

impl Rules {
    /// The present and earlier codes of a `sort` of thing, by its [noun](Section::noun), or the name for "rule set".
    pub(crate) fn codes(&self, sort: &str) -> Vec<&str> {
        match Section::ALL.into_iter().find(|section| section.noun() == sort) {
            Some(section) => section.names(self).into_iter().flat_map(Names::codes).collect(),
            None => vec![self.name()],
        }
    }

    /// Whether any terrain or resource had another code.
    pub(crate) fn has_earlier_codes(&self) -> bool {
        let mut entries =
            [Section::Terrains, Section::Resources].into_iter().flat_map(|section| section.names(self));
        entries.any(|names| !names.was.is_empty())
    }

    /// The same rules, under which a map may hold only the present codes.
    pub(crate) fn without_earlier_codes(&self) -> Self {
        let mut rules = self.clone();
        rules.terrains.iter_mut().for_each(|terrain| terrain.names.was.clear());
        rules.resources.iter_mut().for_each(|resource| resource.names.was.clear());
        rules
    }
}
