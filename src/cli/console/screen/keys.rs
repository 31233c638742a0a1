//! What the keys and the mouse do.

use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use mancala::internal::engine::{Choice, Move};
use mancala::internal::notation::{moves, names};
use mancala::internal::program::Hole;
use mancala::internal::rules::Direction;
use ratatui::layout::Position;

use super::app::{App, Dialog, Target};
use super::focus::goes_right;
use super::page::Page;
use crate::console::keeper::{Cause, Overwrite, Unsaved};
use crate::console::player::Player;
use crate::console::typed_path;

impl App<'_> {
    pub fn press(&mut self, key: KeyEvent) {
        // Some keyboards send both for a letter typed with AltGr.
        let chord = KeyModifiers::CONTROL | KeyModifiers::ALT;
        if key.modifiers.intersects(chord) && !key.modifiers.contains(chord) {
            return;
        }
        let skipped = self.animation.take().is_some();
        if !skipped {
            self.notice = None;
        }
        if let Some(dialog) = self.dialog.take() {
            self.dialog = self.answer(dialog, key.code);
        } else if !self.command(key.code) && !skipped && self.table.human_to_move().is_some() {
            self.choose(key.code);
        }
    }

    /// Says whether the key is one that works at any time.
    fn command(&mut self, key: KeyCode) -> bool {
        let KeyCode::Char(letter) = key else { return false };
        match letter {
            'q' => self.leaving = true,
            '?' => self.dialog = Some(Dialog::Page(Page::keys())),
            'r' => self.dialog = Some(Dialog::Page(Page::rules(self.table))),
            'm' => self.dialog = Some(Dialog::Page(Page::story(self.table))),
            's' => self.dialog = Some(Dialog::SaveAs(String::new())),
            'h' => self.ask_for_hint(),
            'u' => self.step_through_game(|app| app.table.undo().map(|said| app.tell(said))),
            'U' => self.step_through_game(|app| app.table.redo()),
            'x' => self.offer_to_resign(),
            'f' => self.bottom = self.bottom.other(),
            'p' => self.paused = !self.paused && !self.table.has_human(),
            '+' | '=' | '-' => {
                self.speed = if letter == '-' { self.speed.slower() } else { self.speed.faster() };
                self.tell(self.speed.in_words());
            }
            'a' if self.table.outcome().is_some() => {
                self.table.start_again();
                self.paused = false;
                self.take_stock();
            }
            _ => return false,
        }
        true
    }

    fn step_through_game(&mut self, step: impl FnOnce(&mut Self) -> Result<(), &'static str>) {
        match step(self) {
            Ok(()) => {
                self.paused = !self.table.has_human();
                self.take_stock();
            }
            Err(said) => self.tell(said),
        }
    }

    fn offer_to_resign(&mut self) {
        let sides = self.table.to_move().into_iter().flat_map(|mover| [mover, mover.other()]);
        let person = sides.into_iter().find(|&side| self.table.player(side) == Player::Human);
        self.dialog = person.map(Dialog::Resign);
    }

    fn choose(&mut self, key: KeyCode) {
        let Some(focus) = self.focus.map(|focus| focus.played) else { return };
        let typed = std::mem::take(&mut self.typed);
        match key {
            KeyCode::Left | KeyCode::BackTab => self.focus_on(self.choices().beside(focus, -1)),
            KeyCode::Right | KeyCode::Tab => self.focus_on(self.choices().beside(focus, 1)),
            KeyCode::Up => self.focus_on(self.choices().beyond(focus, -1)),
            KeyCode::Down => self.focus_on(self.choices().beyond(focus, 1)),
            KeyCode::Enter | KeyCode::Char(' ') if typed.is_empty() => self.play(focus),
            KeyCode::Enter | KeyCode::Char(' ') => self.try_move(&typed),
            KeyCode::Char(digit @ '0'..='9') => self.type_number(format!("{typed}{digit}")),
            KeyCode::Char('y') => self.try_move("yes"),
            KeyCode::Char('n') => self.try_move("no"),
            KeyCode::Char('w') => self.try_move("swap"),
            _ => {}
        }
    }

    /// Plays the pit at once, unless another digit could follow.
    fn type_number(&mut self, typed: String) {
        let legal = self.table.game.legal().iter().filter_map(|&played| number(played));
        let highest = legal.chain([self.seating().geometry.pits_a_side()]).max().unwrap_or(0);
        if typed.parse().is_ok_and(|number: usize| (1..=highest / 10).contains(&number)) {
            self.focus_on(self.first_move_from(&typed));
            self.typed = typed;
        } else {
            self.try_move(&typed);
        }
    }

    fn first_move_from(&self, typed: &str) -> Option<Move> {
        let game = &self.table.game;
        let from_it = game.legal().iter().filter(|&&played| number(played) == typed.parse().ok());
        from_it.min_by_key(|&&played| goes_right(game, self.seating(), played)).copied()
    }

    fn try_move(&mut self, text: &str) {
        match moves::read(&mut self.table.game, text) {
            Ok(played) => self.play(played),
            Err(bad) if bad.refusal.is_some() => self.tell(names::sentence(&bad.reason)),
            Err(_) => {
                self.focus_on(self.first_move_from(text));
                self.tell(format!(
                    "Pit {text} can be sown either way: ← → choose, and Enter sows."
                ));
            }
        }
    }

    /// The dialog, unless the key closes it.
    fn answer(&mut self, dialog: Dialog, key: KeyCode) -> Option<Dialog> {
        match (dialog, key) {
            (Dialog::Page(mut page), key) => page.scroll(key).then_some(Dialog::Page(page)),
            (Dialog::SaveAs(name), KeyCode::Enter) => {
                self.save(&typed_path(&name)?, Overwrite::OnlyThisGame)
            }
            (Dialog::SaveAs(_), KeyCode::Esc) => None,
            (Dialog::SaveAs(mut name), key) => {
                match key {
                    KeyCode::Char(letter) => name.push(letter),
                    KeyCode::Backspace => _ = name.pop(),
                    _ => {}
                }
                Some(Dialog::SaveAs(name))
            }
            (Dialog::Overwrite(path), KeyCode::Char('y')) => self.save(&path, Overwrite::Anything),
            (Dialog::Resign(side), KeyCode::Char('y')) => {
                self.table.resign(side);
                self.table.keep();
                self.take_stock();
                None
            }
            (Dialog::Overwrite(_) | Dialog::Resign(_), _) => None,
        }
    }

    fn save(&mut self, path: &Path, overwrite: Overwrite) -> Option<Dialog> {
        match self.table.save(path, overwrite) {
            Ok(said) => self.tell(said),
            Err(Unsaved { cause: Cause::Taken, .. }) => {
                return Some(Dialog::Overwrite(path.into()));
            }
            Err(unsaved) => self.tell(format!("{unsaved}.")),
        }
        None
    }

    pub fn point(&mut self, mouse: MouseEvent) {
        let clicked = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        match (&mut self.dialog, mouse.kind) {
            (Some(Dialog::Page(page)), MouseEventKind::ScrollUp) => _ = page.scroll(KeyCode::Up),
            (Some(Dialog::Page(page)), MouseEventKind::ScrollDown) => {
                _ = page.scroll(KeyCode::Down)
            }
            (Some(_), _) => {}
            (None, _) if self.animation.is_some() => _ = self.animation.take_if(|_| clicked),
            (None, kind) if clicked || kind == MouseEventKind::Moved => {
                let pointed = self.pointed_at(Position::new(mouse.column, mouse.row));
                let Some(pointed) = pointed.filter(|_| self.focus.is_some()) else { return };
                if clicked {
                    self.notice = None;
                    self.try_move(&pointed.to_string());
                } else if self.table.game.legal().contains(&pointed) {
                    self.focus_on(Some(pointed));
                }
            }
            (None, _) => {}
        }
    }

    fn pointed_at(&self, at: Position) -> Option<Move> {
        let &(area, target) = self.targets.iter().find(|(area, _)| area.contains(at))?;
        Some(match target {
            Target::Button(played) => played,
            Target::Pit(pit) => self.move_from(pit, at.x >= area.x + area.width / 2),
        })
    }

    /// Of a pit's two ways, a legal one, and then the one towards the half that is pointed at.
    fn move_from(&self, pit: Hole, to_the_right: bool) -> Move {
        let game = &self.table.game;
        let sowing =
            |way| Choice::sowing(pit, way).to_move(game.program(), game.position().mover());
        let [one, other] = Direction::BOTH.map(sowing);
        std::cmp::max_by_key(one, other, |&played| {
            let is_meant = goes_right(game, self.seating(), played) == Some(to_the_right);
            (game.legal().contains(&played), is_meant)
        })
    }
}

fn number(played: Move) -> Option<usize> {
    match played {
        Move::Pit { number, .. } => Some(number.into()),
        _ => None,
    }
}
