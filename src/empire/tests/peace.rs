use super::*;
use crate::world::Team;

const FIELD: [&str; 3] = ["............", ".1........2.", "............"];
const TOWN: Position = at(1, 10);

/// Red's rider stands next to Blue's city.
fn at_the_gates() -> (Game, UnitId) {
    let mut game = settled_game(&FIELD, &[]);
    assert_eq!(game.apply(Action::MakePeace(BLUE)), Err(Refusal::NoSuchRival));
    let rider = station(&mut game, UnitKind::Rider, at(1, 9));
    (game, rider)
}

#[test]
fn a_meeting_is_mutual_and_a_soldier_near_a_city_threatens_it() {
    let (game, _) = at_the_gates();
    assert!(game.view(RED).rivals().eq([BLUE]) && game.view(BLUE).rivals().eq([RED]));
    assert!(matches!(game.view(BLUE).threats()[..], [(city, 4)] if city.position == TOWN));
}

#[test]
fn a_peace_holds_for_its_turns_and_its_end_is_told() {
    let (mut game, rider) = at_the_gates();
    game.apply(Action::MakePeace(BLUE)).unwrap();
    assert_eq!(
        [game.view(RED).relation(BLUE), game.view(BLUE).relation(RED)],
        [Relation::Asked, Relation::Offering]
    );
    let until = game.turn() + game.config().peace.turns;
    for_blue(&mut game, |game| game.apply(Action::MakePeace(RED)).unwrap());
    let mut told = Vec::new();
    while game.turn() <= until {
        assert_eq!(game.apply(Action::Attack(rider, TOWN)), Err(Refusal::Peace(until)));
        assert!(game.view(BLUE).threats().is_empty());
        told = next_turn(&mut game);
    }
    assert!(told.contains(&"The peace of Red and Blue is over.".to_owned()), "{told:?}");
    game.apply(Action::Attack(rider, TOWN)).unwrap();
}

#[test]
fn an_offer_lapses_unanswered_or_with_a_blow_and_cannot_be_pressed() {
    let (mut game, _) = at_the_gates();
    let again = game.turn() + game.config().peace.patience + 1;
    game.apply(Action::MakePeace(BLUE)).unwrap();
    assert!(next_turn(&mut game).contains(&"Blue turned down peace with Red.".to_owned()));
    assert_eq!(game.apply(Action::MakePeace(BLUE)), Err(Refusal::AskedAlready(again)));

    let (mut game, rider) = at_the_gates();
    game.apply(Action::MakePeace(BLUE)).unwrap();
    game.apply(Action::Attack(rider, TOWN)).unwrap();
    assert_eq!(game.view(BLUE).relation(RED), Relation::Rival);
}

#[test]
fn the_end_of_the_truce_is_told() {
    let mut game = settled_game(&FIELD, &[("truce: 0", "truce: 2")]);
    assert_eq!(next_turn(&mut game), ["The truce is over: rivals may attack from now on."]);
}

/// Red and Blue play together against the third.
fn allied(changes: &[(&str, &str)]) -> Game {
    let map = drawn(&["....................aaaa", ".1......2...........a3aa", "....................aaaa"]);
    let markers = Markers { teams: vec![Team::new(vec![0, 1], "")], ..Markers::clone(map.markers()) };
    settled(rich_game_on(&map.with_markers(markers), changes))
}

#[test]
fn a_team_shares_its_sight_and_cannot_fight() {
    let mut game = allied(&[]);
    assert!(game.view(RED).sees(at(1, 11)) && !game.view(PlayerId(2)).is_explored(at(1, 11)));
    let rider = station(&mut game, UnitKind::Rider, at(1, 7));
    assert_eq!(game.apply(Action::Attack(rider, at(1, 8))), Err(Refusal::Ally));
    assert_eq!(game.apply(Action::Order(rider, Order::Go(at(1, 8)))), Err(Refusal::Taken));
}

#[test]
fn a_team_wins_together_by_its_sum_or_as_the_last_left() {
    let mut game = allied(&[("turns: 60", "turns: 8")]);
    let told = Vec::from_iter((0..7).flat_map(|_| next_turn(&mut game)));
    assert!(game.score(PlayerId(2)).total() > game.score(BLUE).total());
    assert_eq!(
        (game.winners(), told.last().unwrap().as_str()),
        (vec![RED, BLUE], "Red and Blue win with the best score.")
    );

    let mut game = allied(&[]);
    for action in [Action::Resign, Action::EndTurn, Action::Resign] {
        game.apply(action).unwrap();
    }
    assert_eq!((game.ending(), game.winners()), (Some(Ending::Conquest(BLUE)), vec![RED, BLUE]));
}
