//! Which statement may stand in which block.

use crate::compile::compiler::Compiler;
use crate::compile::site::{Site, event_name};
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::{EndingKind, Event};
use crate::syntax::tree::{ExpressionKind, Handful, Statement, StatementKind};

/// What is around a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Host {
    /// `None` is the `move` block.
    pub event: Option<Event>,
    pub each_player: bool,
    /// A condition around it that is no constant.
    pub decided_in_play: Option<Span>,
}

impl Host {
    pub fn event(event: Event) -> Self {
        Self { event: Some(event), ..Self::default() }
    }

    pub fn site(self) -> Site {
        self.event.map_or(Site::Move, Site::of)
    }
}

#[derive(Clone, Copy)]
enum Home {
    Anywhere,
    MoveBlock,
    Only(&'static [Event]),
    EventsBut(&'static [Event]),
}

impl Home {
    fn admits(self, event: Option<Event>) -> bool {
        match self {
            Self::Anywhere => true,
            Self::MoveBlock => event.is_none(),
            Self::Only(events) => event.is_some_and(|event| events.contains(&event)),
            Self::EventsBut(events) => event.is_some_and(|event| !events.contains(&event)),
        }
    }

    /// A block that admits it.
    fn usual(self) -> Host {
        match self {
            Self::Anywhere | Self::MoveBlock => Host::default(),
            Self::Only(events) => Host::event(events[0]),
            Self::EventsBut(_) => Host::event(Event::AfterMove),
        }
    }

    fn advice(self) -> String {
        let names = |events: &[Event]| events.iter().map(|&it| event_name(it)).collect::<Vec<_>>();
        match self {
            Self::Anywhere | Self::MoveBlock => "it belongs in the `move` block".into(),
            Self::Only(events) => format!("it belongs in {}", names(events).join(" or ")),
            Self::EventsBut([]) => "it belongs in an event, such as `after move`".into(),
            Self::EventsBut(events) => format!(
                "it belongs in an event such as `after move`, but not in {}",
                names(events).join(" or ")
            ),
        }
    }
}

impl Compiler<'_> {
    /// Whether this is `capture hand`, with the language's own `hand`.
    pub(super) fn captures_hand(&self, statement: &Statement) -> bool {
        let StatementKind::Capture(Handful { most: None, from }, _) = &statement.node else {
            return false;
        };
        matches!(&from.node, ExpressionKind::Name(name)
            if name.node == "hand" && self.names.find(name).is_none())
    }

    /// The host itself if the statement may stand there. Else that is reported, and the result is a
    /// host to read the statement in, if there is a better one.
    pub(super) fn check_placement(&mut self, statement: &Statement, host: Host) -> Option<Host> {
        use StatementKind::{Ask, EachPlayer, MoveAgain, Pass, Relay};
        let (name, home) = self.home(statement);
        let one_player = matches!(statement.node, Relay(_) | MoveAgain(_) | Pass | Ask { .. });
        let (place, help, better) = if !home.admits(host.event) {
            (host.event.map_or("the `move` block", event_name), home.advice(), Some(home.usual()))
        } else if host.each_player && one_player {
            ("`each player`", "it concerns one player alone: put it after the block".into(), None)
        } else if host.each_player && matches!(statement.node, EachPlayer(_)) {
            ("another `each player`", "the outer one runs it for both players already".into(), None)
        } else {
            return Some(host);
        };
        let has_block = matches!(statement.node, Ask { .. } | EachPlayer(_));
        let span = if has_block { self.first_word(statement.span) } else { statement.span };
        let message = format!("`{name}` can't stand in {place}");
        self.report(Diagnostic::error("misplaced", message).at(span, "not here").help(help));
        better
    }

    fn home(&self, statement: &Statement) -> (&'static str, Home) {
        use Event::*;
        use StatementKind::*;
        let any_event = Home::EventsBut(&[]);
        let between_laps = Home::EventsBut(&[EachSeed, LastSeed]);
        let in_a_round = Home::EventsBut(&[AtEnd, AfterRound, NewRound]);
        match &statement.node {
            Capture(..) if self.captures_hand(statement) => {
                ("capture hand", Home::Only(&[EachSeed]))
            }
            If(_) | Let(..) | Set(..) | Capture(..) | Put(..) | Remove(_) | Broken(_) => {
                ("", Home::Anywhere)
            }
            EachPlayer(_) => ("each player", any_event),
            Fill { .. } => ("fill", any_event),
            Claim(_) => ("claim", any_event),
            Release(_) => ("release", any_event),
            Close(_) => ("close", between_laps),
            Open(_) => ("open", between_laps),
            From { .. } => ("from", Home::MoveBlock),
            Sow(_) => ("sow", Home::MoveBlock),
            SowIntoOwnStore | SowIntoBothStores => ("sow into", Home::MoveBlock),
            Skip { .. } => ("skip", Home::MoveBlock),
            Leave(_) => ("leave", Home::MoveBlock),
            Lift(_) => ("lift", Home::MoveBlock),
            DropFromStore => ("drop", Home::MoveBlock),
            Require { .. } => ("require", Home::MoveBlock),
            Prefer { .. } => ("prefer", Home::MoveBlock),
            Relay(_) => ("relay", Home::Only(&[LastSeed])),
            Ask { .. } => ("ask", Home::Only(&[LastSeed])),
            MoveAgain(_) => ("move again", Home::Only(&[LastSeed, AfterMove, EndlessMove])),
            Pass => ("pass", Home::Only(&[BeforeTurn, NoMove])),
            Starts(_) => ("… starts", Home::Only(&[NewRound])),
            ResetBoard => ("reset board", Home::Only(&[NewRound])),
            End { kind, .. } => match kind {
                EndingKind::Win => ("win", any_event),
                EndingKind::Lose => ("lose", any_event),
                EndingKind::Draw => ("draw", any_event),
                EndingKind::EndGame => ("end game", Home::EventsBut(&[AtEnd])),
                EndingKind::EndRound => ("end round", in_a_round),
                EndingKind::WinRound => ("win round", in_a_round),
                EndingKind::LoseRound => ("lose round", in_a_round),
            },
        }
    }
}
