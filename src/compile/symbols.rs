//! The names that a file declares, for editors and for warnings.

use crate::diagnostic::Span;
use crate::rules::Type;

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    /// As the declaration spells it.
    pub name: String,
    pub kind: SymbolKind,
    /// `None` for a choice, and where the declaration has an error.
    pub value_type: Option<Type>,
    /// The words of a choice.
    pub choices: Vec<String>,
    pub description: Option<String>,
    /// The name in its declaration.
    pub span: Span,
    /// The whole declaration.
    pub declaration: Span,
    /// Where it is known.
    pub scope: Span,
    /// Every other place that names it: turned-off branches and examples too.
    pub uses: Vec<Span>,
    /// Whether anything but a `with` line names it, or seems to in a line with an error.
    pub used: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Option,
    Variable,
    Define,
    Let,
}

impl SymbolKind {
    /// The word that declares one.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Option => "option",
            Self::Variable => "variable",
            Self::Define => "define",
            Self::Let => "let",
        }
    }
}
