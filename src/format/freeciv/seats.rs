//! Who begins where, and on which team.
//!
//! A scenario that has not begun holds no players. So each start is kept for one nation, and a script for the server
//! makes a player for each. The server gives a player the nation whose leader has that name, which is the one way
//! that 3.0 has too.

use super::ruleset::Nation;
use crate::base::Problem;
use crate::format::Nations;
use crate::world::Markers;

/// A start's nation and team.
pub struct Seat {
    pub nation: String,
    leader: String,
    team: usize,
}

/// A seat for each start, all of `known` nations. A start keeps one that it names, if it can.
pub fn deal(markers: &Markers, nations: Nations, known: &[Nation]) -> Result<Vec<Seat>, Problem> {
    let (starts, most) = (markers.starts.len(), known.len());
    if starts > most {
        let message = format!("{starts} starts are past the limit of {most} that can each have a nation");
        return Err(Problem::error(message));
    }
    let mut free = known.to_vec();
    let named = Vec::from_iter(markers.starts.iter().map(|start| {
        let listed = if nations == Nations::Named { start.text() } else { "" };
        let excludes = listed.to_lowercase().starts_with(super::markers::EXCLUDING);
        let place = |name: &str| free.iter().position(|nation| nation.0.eq_ignore_ascii_case(name.trim()));
        let place = listed.split(',').find_map(place).filter(|_| !excludes)?;
        Some(free.remove(place))
    }));
    let (mut free, sides) = (free.into_iter(), markers.sides());
    let seat = |(start, named): (usize, Option<Nation>)| {
        let Nation(nation, leader) = named.or_else(|| free.next())?;
        Some(Seat { nation, leader, team: sides.iter().position(|side| side.members.contains(&start))? })
    };
    Ok(named.into_iter().enumerate().filter_map(seat).collect())
}

/// The server's commands that make a bot for each of `seats`, in this order. They hold no text of the user's.
pub fn commands<'a>(seats: impl IntoIterator<Item = &'a Seat>) -> String {
    let seat = |Seat { leader, team, .. }: &Seat| format!("create \"{leader}\"\nteam \"{leader}\" {team}\n");
    seats.into_iter().map(seat).collect()
}
