use super::*;

const WASTE: [&str; 3] = ["x.m.x...x...", "..1.......2.", "...x........"];

fn strip_metals() -> Order {
    Order::Work(Job::Strip(classic().find_resource("metals").unwrap().0))
}

#[test]
fn a_worker_cleans_every_danger_inside_the_borders_by_itself_and_no_other() {
    let mut game = settled_game(&WASTE, &[]);
    let worker = station(&mut game, UnitKind::Worker, at(1, 2));
    game.apply(Action::Order(worker, Order::AutoWork)).unwrap();
    let told = Vec::from_iter((0..15).flat_map(|_| next_turn(&mut game)));
    assert_eq!(told.iter().filter(|line| line.contains("cleaned")).count(), 3);
    let polluted =
        game.map().tiles().filter(|&(_, found)| found == tile(&classic(), "grassland pollution")).count();
    assert_eq!(polluted, 1);
    assert_eq!(game.apply(Action::Order(worker, Order::AutoWork)), Err(Refusal::NothingToWorkOn));
    // Blue has never seen those tiles, and must not learn of the change from its map.
    assert_eq!(game.view(BLUE).map()[at(0, 0)], tile(&classic(), "grassland pollution"));
}

#[test]
fn stripping_pays_at_once_and_may_leave_a_danger() {
    for (risk, left, words) in [
        ("strip_risk: 0", "hills", ""),
        ("strip_risk: 100", "hills pollution", ", and left pollution behind"),
    ] {
        let mut game = settled_game(&WASTE, &[("strip_risk: 50", risk)]);
        let worker = station(&mut game, UnitKind::Worker, at(0, 2));
        game.apply(Action::Order(worker, strip_metals())).unwrap();
        next_turn(&mut game);
        let money = game.view(RED).money();
        let events = game.apply(Action::FollowOrders).unwrap();
        assert_eq!(log(&game, &events), [format!("Red's worker stripped metals for 24 gold{words}.")]);
        assert_eq!((game.view(RED).money() - money, game.map()[at(0, 2)]), (24, tile(&classic(), left)));
        assert_eq!(game.apply(Action::Order(worker, strip_metals())), Err(Refusal::NothingToStrip));
    }
}

#[test]
fn only_a_worker_works_and_only_at_home() {
    let mut game = settled_game(&WASTE, &[]);
    let rider = station(&mut game, UnitKind::Rider, at(0, 2));
    let worker = station(&mut game, UnitKind::Worker, at(0, 8));
    assert_eq!(game.apply(Action::Order(rider, strip_metals())), Err(Refusal::NotAWorker));
    assert_eq!(game.apply(Action::Order(worker, Order::Work(Job::Clean))), Err(Refusal::NotYourLand));
}
