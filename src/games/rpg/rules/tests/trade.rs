//! Use cases 11 and 12: banks and shops.

use super::{begun, gold};
use crate::games::rpg::rules::coins::CoinError;
use crate::games::rpg::rules::room::Service;
use crate::games::rpg::rules::{Event, Refusal};

#[test]
fn a_bank_keeps_coins_and_refuses_bad_amounts() {
    let mut game = begun(1);
    game.press("e");
    assert!(game.menu().contains("b. Check Balance, p. Deposit, t. Withdraw"));
    game.press("p");
    for bad in ["10.01", "0", "-3", "lots", "0.001", "99999999999999999999999"] {
        assert!(game.try_typing(bad).is_err(), "{bad}");
        assert_eq!(game.text(), "Deposit\nYou can deposit up to 10 gold.");
    }
    assert_eq!(game.press("7.25 t 2 t r b"), [Event::Balance(gold("5.25"))]);
    assert_eq!(game.fighter().coins, gold("4.75"));
    game.press("p all w d");
    game.fight_it_out();
    assert!(game.state().hero.is_ghost());
    assert_eq!(game.state().hero.banked, gold("10"), "a killer cannot reach the bank");
}

#[test]
fn a_shop_sells_at_the_price_and_buys_at_a_quarter_rounded_down() {
    let mut game = begun(1);
    game.press("w l");
    let shortsword = &game.screen().choices[4];
    assert_eq!((shortsword.label.as_str(), shortsword.price), ("Shortsword", Some(gold("6.5"))));
    assert_eq!(shortsword.detail, "damage 1d6, critical 19-20 x2");
    game.press("5");
    assert_eq!(
        game.try_typing("5"),
        Err(Refusal::Coins(CoinError::TooLittle { held: gold("3.5"), wanted: gold("6.5") }))
    );
    game.press("r o");
    assert_eq!(game.screen().choices[0].price, Some(gold("1.62")));
    game.press("1");
    assert_eq!((game.fighter().coins, game.bag()), (gold("5.12"), Vec::new()));
}

#[test]
fn each_shop_stocks_its_own_kind_and_nothing_rare() {
    let mut game = begun(1);
    for (shop, count) in [(Service::Weapons, 14), (Service::Armour, 12), (Service::Potions, 3)] {
        game.room().service = Some(shop);
        game.press("l");
        assert_eq!(game.screen().choices.iter().filter(|choice| choice.price.is_some()).count(), count);
        game.press("r");
    }
}
