//! Making teams of starts that lie near each other.

use super::land::Land;
use crate::base::Problem;
use crate::world::{Markers, Team};

/// Refuses a number of `teams` into which `players` do not divide.
pub fn check(players: usize, teams: usize) -> Result<(), Problem> {
    if teams >= 2 && players > teams && players.is_multiple_of(teams) {
        return Ok(());
    }
    Err(Problem::error(format!(
        "{players} players do not make {teams} equal teams: there must be at least 2 teams of 2"
    )))
}

/// Puts the starts of `markers` in `count` equal teams, by their numbers. Teams keep the names that they had.
pub fn form(markers: &mut Markers, count: usize) {
    let size = markers.starts.len() / count;
    let name = |team: usize| markers.teams.get(team).map_or("", Team::name);
    markers.teams =
        (0..count).map(|team| Team::new((team * size..(team + 1) * size).collect(), name(team))).collect();
}

/// Brings allies together. Starts that are `free` swap places, and any may swap teams if those are `new`.
pub fn gather(markers: &mut Markers, land: &Land<'_>, free: &[usize], are_new: bool) {
    let distances = |markers: &Markers| {
        let apart = |a: usize, b: usize| {
            let [a, b] = [a, b].map(|start| markers.starts[start].position);
            land.map.topology().distance(a, b) * if land.are_joined(a, b) { 1 } else { 3 }
        };
        let within = |side: &Team| {
            side.members
                .iter()
                .flat_map(|&a| side.members.iter().map(move |&b| (a, b)))
                .map(|(a, b)| apart(a, b).pow(2))
                .sum::<usize>()
        };
        markers.sides().iter().map(within).sum::<usize>()
    };
    let (count, mut is_better) = (markers.starts.len(), !markers.teams.is_empty());
    let mut least = distances(markers);
    while std::mem::take(&mut is_better) {
        for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let swap = |markers: &mut Markers| {
                if free.contains(&a) && free.contains(&b) {
                    (markers.starts[a].position, markers.starts[b].position) =
                        (markers.starts[b].position, markers.starts[a].position);
                } else if are_new {
                    for team in &mut markers.teams {
                        team.members
                            .iter_mut()
                            .filter(|start| [a, b].contains(start))
                            .for_each(|start| *start = a + b - *start);
                        team.members.sort_unstable();
                    }
                }
            };
            swap(markers);
            match distances(markers) {
                less if less < least => (least, is_better) = (less, true),
                _ => swap(markers),
            }
        }
    }
}
