//! Makes `docs/board.svg`: plays a few moves of Oware in a pseudo-terminal, and draws its screen.
//!
//! ```sh
//! cargo run --example board_picture
//! ```

use std::error::Error;
use std::fmt::Write as _;
use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::{Cell, Color, Parser, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const TURNS: usize = 7;
/// The program ends each drawing with this.
const DRAWING_ENDS: &[u8] = b"\x1b[?2026l";

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const MARGIN: u16 = 16;
const PAPER: &str = "#1d2026";
const INK: &str = "#e6e6e6";
const PALETTE: [&str; 8] =
    [PAPER, "#f07178", "#8fd97a", "#f0c674", "#73a9f0", "#d79bf0", "#66d0dc", INK];

fn main() -> Result<(), Box<dyn Error>> {
    let project = env!("CARGO_MANIFEST_DIR");
    let folder = tempfile::tempdir()?;
    let mut command = CommandBuilder::new(env!("CARGO"));
    command.args("run --quiet -- play oware --seed 1 --speed off --save".split(' '));
    command.arg(folder.path().join("game.record"));
    command.cwd(project);
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");

    let size = PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() };
    let pty = native_pty_system().openpty(size)?;
    let mut child = pty.slave.spawn_command(command)?;
    drop(pty.slave);
    let (mut output, mut keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
    let mut parser = Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);

    wait_for("South to move", &mut output, &mut parser)?;
    for turn in 1..=TURNS {
        // The right arrow, and Enter.
        keyboard.write_all(b"\x1b[C\r")?;
        wait_for(&format!(" {} north ", 2 * turn), &mut output, &mut parser)?;
    }
    let picture = svg(parser.screen())?;
    keyboard.write_all(b"q")?;
    child.wait()?;
    Ok(std::fs::write(format!("{project}/docs/board.svg"), picture)?)
}

fn wait_for(text: &str, output: &mut impl Read, parser: &mut Parser) -> std::io::Result<()> {
    let (mut drawing, mut byte) = (Vec::new(), [0]);
    while !(drawing.ends_with(DRAWING_ENDS) && parser.screen().contents().contains(text)) {
        output.read_exact(&mut byte)?;
        parser.process(&byte);
        drawing.extend(byte);
    }
    Ok(())
}

fn svg(screen: &Screen) -> Result<String, std::fmt::Error> {
    let (width, height) = (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='16'>\n\
         <title>A game of Oware in a terminal</title>\n\
         <rect width='{width}' height='{height}' rx='10' fill='{PAPER}'/>\n"
    );
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            if let Some(cell) = screen.cell(row, column) {
                draw(&mut svg, cell, MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT)?;
            }
        }
        svg.push('\n');
    }
    Ok(svg + "</svg>\n")
}

/// Each cell is placed by itself, so that the picture holds together in any font.
fn draw(svg: &mut String, cell: &Cell, x: u16, y: u16) -> std::fmt::Result {
    let mut colour = match cell.fgcolor() {
        Color::Idx(index) => PALETTE[usize::from(index) % PALETTE.len()],
        _ => INK,
    };
    if cell.inverse() {
        let size = format!("width='{CELL_WIDTH}' height='{CELL_HEIGHT}'");
        write!(svg, "<rect x='{x}' y='{y}' {size} fill='{colour}'/>")?;
        colour = PAPER;
    }
    let faint = if cell.dim() { " opacity='.55'" } else { "" };
    let Some(letter) = cell.contents().chars().find(|letter| *letter != ' ') else { return Ok(()) };
    if let Some((path, is_double)) = outline(letter) {
        let line = format!("<path d='M{x} {y}{path}' fill='none'");
        let width = if is_double { 5.0 } else { 1.5 };
        write!(svg, "{line} stroke='{colour}' stroke-width='{width}'{faint}/>")?;
        return if is_double {
            write!(svg, "{line} stroke='{PAPER}' stroke-width='2'/>")
        } else {
            Ok(())
        };
    }
    let bold = if cell.bold() { " font-weight='bold'" } else { "" };
    let letter = letter.to_string().replace('&', "&amp;").replace('<', "&lt;");
    write!(svg, "<text x='{x}' y='{}' fill='{colour}'{bold}{faint}>{letter}</text>", y + 15)
}

/// A box-drawing character as a path from its cell's corner, and whether its line is double.
fn outline(letter: char) -> Option<(&'static str, bool)> {
    let path = match letter {
        '─' | '═' => "m0 10h10",
        '│' | '║' => "m5 0v20",
        '╭' | '╔' => "m10 10q-5 0-5 5v5",
        '╮' | '╗' => "m0 10q5 0 5 5v5",
        '╰' | '╚' => "m5 0v5q0 5 5 5",
        '╯' | '╝' => "m5 0v5q0 5-5 5",
        _ => return None,
    };
    Some((path, ('═'..='╝').contains(&letter)))
}
