//! Plays a game of Oware through the library, each side taking the most seeds that it can at once.

use mancala::{Error, Game, Move, Outcome, Side, Variant};

fn greediest_move(game: &Game, side: Side) -> Option<Move> {
    game.legal_moves().into_iter().max_by_key(|&tried| {
        let mut after = game.clone();
        after.play(tried).map_or(0, |()| after.position().store(side))
    })
}

fn main() -> Result<(), Error> {
    let rules = Variant::built_in("oware").expect("Oware is built in");
    let mut game = Variant::load(rules, &[("grand_slam", "forbidden")])?.start();
    while let Some(side) = game.to_move() {
        let chosen = greediest_move(&game, side).expect("whoever is to move has a move");
        game.play(chosen)?;
        println!("{side} plays {chosen}\n{}\n", game.position());
    }
    match game.outcome() {
        Some(Outcome::Win(side)) => println!("{side} wins"),
        _ => println!("a draw"),
    }
    Ok(())
}
