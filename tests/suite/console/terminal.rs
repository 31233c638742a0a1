//! The real binary in a pseudo-terminal. Tests wait for what the screen shows, never for a time.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::Folder;

/// Only a test that is going to fail waits this long.
const GIVE_UP: Duration = Duration::from_secs(120);

/// The end of a synchronized update.
const DRAWING_ENDS: [u8; 8] = *b"\x1b[?2026l";

pub const CTRL_C: &str = "\x03";
pub const ESCAPE: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<u8>,
    /// The full screen is in the middle of being drawn.
    is_drawing: bool,
    recent: [u8; DRAWING_ENDS.len()],
    parser: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    pub fn open(folder: &Folder, args: &[&str]) -> Self {
        Self::with_variables(folder, args, &[])
    }

    pub fn with_variables(folder: &Folder, args: &[&str], variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let usual = folder.command(args);
        let mut command = CommandBuilder::new(usual.get_program());
        command.args(usual.get_args());
        command.cwd(folder.path());
        command.env_remove("NO_COLOR");
        command.env("TERM", "xterm-256color");
        usual.get_envs().for_each(|(name, value)| command.env(name, value.unwrap_or_default()));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                bytes[..length].iter().for_each(|&byte| _ = sender.send(byte));
            }
        });
        let (keyboard, parser) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        Self {
            master: pty.master,
            keyboard,
            child,
            output,
            is_drawing: false,
            recent: Default::default(),
            parser,
            modes_before,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses the left button on the last place that shows this text, or so many columns from it.
    pub fn click(&mut self, text: &str, aside: isize) -> &mut Self {
        let screen = self.text();
        let found = screen.lines().enumerate().filter_map(|(row, line)| {
            Some((row + 1, line[..line.rfind(text)?].chars().count() as isize + aside + 1))
        });
        let (row, column) = found.last().unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"));
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(columns));
        self.is_drawing = true;
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> &mut Self {
        self.wait_until(wanted, |text| text.contains(wanted))
    }

    /// Looks at every whole screen that is drawn, however briefly it stays.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let give_up = Instant::now() + GIVE_UP;
        while self.is_drawing || !holds(&self.text()) {
            assert!(self.read(give_up), "waited in vain for {what:?}:\n{}", self.text());
        }
        self
    }

    /// Waits for the command to succeed and to leave the terminal as it was. Gives what is on it.
    #[track_caller]
    pub fn finish(&mut self) -> String {
        let give_up = Instant::now() + GIVE_UP;
        while self.read(give_up) {}
        assert!(Instant::now() < give_up, "it did not end:\n{}", self.text());
        assert!(self.child.wait().unwrap().success(), "{}", self.text());
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(self.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
        self.screen().contents()
    }

    /// Takes in what has been written, up to the end of one drawing. `false` if nothing comes.
    fn read(&mut self, give_up: Instant) -> bool {
        let wait = give_up.saturating_duration_since(Instant::now());
        let Ok(first) = self.output.recv_timeout(wait) else { return false };
        for byte in [first].into_iter().chain(self.output.try_iter()) {
            self.parser.process(&[byte]);
            self.recent.rotate_left(1);
            self.recent[DRAWING_ENDS.len() - 1] = byte;
            self.is_drawing =
                self.parser.screen().alternate_screen() && self.recent != DRAWING_ENDS;
            if self.recent == DRAWING_ENDS {
                break;
            }
        }
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            _ = self.child.kill();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}
