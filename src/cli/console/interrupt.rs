//! The flag that tells a game to stop, wherever it is.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use mancala::internal::engine::Meter;
use signal_hook::consts;

/// The longest that anything waits without a look at the flag.
pub const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on Ctrl-C, SIGTERM and a closed terminal raise the flag, and don't kill.
    pub fn on_signals() -> Self {
        let interrupt = Self::default();
        let hang_up = std::iter::empty();
        #[cfg(unix)]
        let hang_up = hang_up.chain([consts::SIGHUP]);
        for signal in consts::TERM_SIGNALS.iter().copied().chain(hang_up) {
            // If that fails the signal kills, which costs at most the last move.
            _ = signal_hook::flag::register(signal, Arc::clone(&interrupt.0));
        }
        interrupt
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn flag(&self) -> &Arc<AtomicBool> {
        &self.0
    }

    /// A meter that breaks off a move once the flag is raised.
    pub fn meter(&self) -> Meter {
        Meter::default().stopped_by(Arc::clone(&self.0))
    }
}
