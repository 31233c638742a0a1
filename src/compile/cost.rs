//! The limits on terms, and on `where` and the like inside one another.

use super::compiler::Compiler;
use crate::diagnostic::{Diagnostic, Span, too_many_terms};
use crate::rules::limits;

/// Terms, by how many conditions of `where` and the like stand around them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost([u64; limits::FILTER_NESTING + 1]);

impl Cost {
    fn terms(self) -> u64 {
        self.0.iter().sum()
    }

    fn weighed(self, pits: u64) -> u64 {
        self.0.iter().rev().fold(0, |inner, terms| inner * pits + terms)
    }

    fn depth(self) -> usize {
        self.0.iter().rposition(|&terms| terms > 0).unwrap_or(0)
    }
}

impl Compiler<'_> {
    pub(super) fn count(&mut self, terms: usize, span: Span) {
        self.cost.0[self.filters.min(limits::FILTER_NESTING)] += terms as u64;
        self.check_cost(span);
    }

    /// Counts a define as if it were written out here.
    pub(super) fn count_define(&mut self, cost: Cost, span: Span) -> Option<()> {
        if self.filters + cost.depth() > limits::FILTER_NESTING {
            // Past the limit already, the enclosing condition has been reported.
            if self.filters <= limits::FILTER_NESTING {
                self.report(too_many_filters(span, "with this define written out"));
            }
            return None;
        }
        for (sum, terms) in self.cost.0[self.filters..].iter_mut().zip(cost.0) {
            *sum += terms;
        }
        self.check_cost(span);
        (!self.past_cost_limit).then_some(())
    }

    /// Compiles the condition of a `where` or the like.
    pub(super) fn in_filter<T>(
        &mut self,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if self.filters == limits::FILTER_NESTING {
            self.report(too_many_filters(span, "this is the third"));
        }
        self.filters += 1;
        let compiled = compile(self);
        self.filters -= 1;
        compiled.filter(|_| self.filters < limits::FILTER_NESTING)
    }

    /// Compiles something whose terms count by themselves.
    pub(super) fn counted_apart<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (T, Cost) {
        let outer = std::mem::take(&mut self.cost);
        let compiled = compile(self);
        (compiled, std::mem::replace(&mut self.cost, outer))
    }

    fn check_cost(&mut self, span: Span) {
        let pits = self.shape.map_or(1, |shape| shape.pits() as u64);

        let error = if self.past_cost_limit {
            return;
        } else if self.cost.terms() > limits::TERMS {
            too_many_terms(span)
        } else if self.cost.weighed(pits) > limits::TERMS_PER_PIT {
            let message = "the rules are past the limit of 200,000 terms, with the condition of \
                           each `where` and the like counted once for every pit";
            Diagnostic::error("limit", message)
                .at(span, "the limit is passed here")
                .help("work out what does not depend on `pit` beforehand, with `let`")
        } else {
            return;
        };
        self.past_cost_limit = true;
        // If the parser has given up, it has said why.
        if !self.tree.cut_short {
            self.report(error);
        }
    }
}

fn too_many_filters(span: Span, label: &str) -> Diagnostic {
    let message = "this is past the limit of 2 on `where`, `while`, `any of` and the like inside \
                   one another";
    Diagnostic::error("limit", message)
        .at(span, label)
        .help("work the inner one out first, with `let`")
}
