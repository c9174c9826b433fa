use std::collections::BTreeSet;

use crate::world::{ResourceId, Rules};

/// The resources that the user has taken off the canvas. They go by code, so the choice outlasts a change of rules.
#[derive(Default)]
pub struct HiddenResources(BTreeSet<String>);

impl HiddenResources {
    /// Bit `n` is set if resource `n` of `rules` is hidden.
    pub fn bits(&self, rules: &Rules) -> u32 {
        rules.resource_ids().filter(|&id| self.contains(rules, id)).map(|id| 1 << id.0).sum()
    }

    /// Whether resource `id` is hidden.
    pub fn contains(&self, rules: &Rules, id: ResourceId) -> bool {
        self.0.contains(rules.resource(id).code())
    }

    /// Whether resource `id` is the only one shown.
    pub fn leaves_only(&self, rules: &Rules, id: ResourceId) -> bool {
        rules.resource_ids().all(|other| self.contains(rules, other) == (other != id))
    }

    /// The only resource that is shown, if there are others.
    pub fn alone(&self, rules: &Rules) -> Option<ResourceId> {
        rules.resource_ids().find(|&id| self.leaves_only(rules, id)).filter(|_| rules.resources().len() > 1)
    }

    /// Hides resource `id`, or shows it again.
    pub fn toggle(&mut self, rules: &Rules, id: ResourceId) {
        let code = rules.resource(id).code();
        if !self.0.remove(code) {
            self.0.insert(code.to_owned());
        }
    }

    /// Shows resource `id` alone, or all of them if it is alone already.
    pub fn toggle_alone(&mut self, rules: &Rules, id: ResourceId) {
        if self.leaves_only(rules, id) {
            self.clear();
        } else {
            let others = rules.resource_ids().filter(|&other| other != id);
            self.0 = others.map(|other| rules.resource(other).code().to_owned()).collect();
        }
    }

    /// Shows every resource.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
