//! English grammar: nouns that know their number, clauses, lists.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub text: String,
    pub plural: bool,
}

impl Noun {
    pub fn new(text: impl Into<String>, plural: bool) -> Self {
        Self { text: text.into(), plural }
    }

    pub fn one(text: impl Into<String>) -> Self {
        Self::new(text, false)
    }

    pub fn many(text: impl Into<String>) -> Self {
        Self::new(text, true)
    }

    /// The word that agrees with this noun.
    pub fn pick<'a>(&self, one: &'a str, many: &'a str) -> &'a str {
        if self.plural { many } else { one }
    }

    /// A clause about this noun. The predicate begins with a verb in its plural form.
    pub fn says(&self, predicate: impl Display) -> Clause {
        let predicate = predicate.to_string();
        if self.plural {
            return Clause { subject: self.text.clone(), predicate };
        }
        let (verb, rest) = predicate.split_at(predicate.find(' ').unwrap_or(predicate.len()));
        let verb = match verb {
            "are" => "is".into(),
            "were" => "was".into(),
            "have" => "has".into(),
            "do" | "go" | "pass" => format!("{verb}es"),
            "may" | "must" | "can" | "got" | "began" | "did" => verb.into(),
            _ => format!("{verb}s"),
        };
        Clause { subject: self.text.clone(), predicate: verb + rest }
    }
}

impl Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, Debug)]
pub struct Clause {
    /// Empty when the clause can't share its subject with the next.
    pub subject: String,
    pub predicate: String,
}

impl Clause {
    pub fn whole(text: impl Into<String>) -> Self {
        Self { subject: String::new(), predicate: text.into() }
    }

    /// Joins clauses with `and` or `or`, saying a shared subject once.
    pub fn join(clauses: Vec<Self>, word: &str) -> Self {
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for Self { subject, predicate } in clauses {
            match groups.last_mut() {
                Some((last, group)) if *last == subject && !subject.is_empty() => {
                    // "capture them and the seeds in …"
                    let object = ["capture ", "captures "].into_iter().find_map(|verb| {
                        predicate
                            .strip_prefix(verb)
                            .filter(|_| group.len() == 1 && group[0].starts_with(verb))
                    });
                    group.push(object.map_or(predicate.clone(), String::from));
                }
                _ => groups.push((subject, vec![predicate])),
            }
        }
        let mut merged: Vec<Self> = groups
            .into_iter()
            .map(|(subject, group)| Self { subject, predicate: list(group, word) })
            .collect();
        match merged.len() {
            1 => merged.remove(0),
            // A bare comma would read as "and" until the last clause.
            _ if word == "or" => {
                Self::whole(merged.iter().map(Self::to_string).collect::<Vec<_>>().join(", or "))
            }
            _ => Self::whole(list(merged, word)),
        }
    }

    /// Adds the rule file's own words for a rule.
    pub fn because(mut self, reason: Option<&String>) -> Self {
        if let Some(reason) = reason {
            self.predicate += &format!(" (\"{reason}\")");
        }
        self
    }
}

impl Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.subject.as_str() {
            "" => f.write_str(&self.predicate),
            subject => write!(f, "{subject} {}", self.predicate),
        }
    }
}

/// `a`, `a and b`, `a, b and c`. A comma sets off the last item when items have parts of their own.
pub fn list(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    let has_parts = |item: &String| {
        [" and ", " or ", ", ", " that ", " except "].iter().any(|part| item.contains(part))
    };
    let comma = if items.iter().any(has_parts) || last.contains(" and ") { "," } else { "" };
    format!("{}{comma} {word} {last}", items.join(", "))
}

/// `1 seed`, `2 seeds`.
pub fn count(amount: impl Display, thing: &str) -> String {
    let amount = amount.to_string();
    let one = amount.rsplit(' ').next() == Some("1");
    format!("{amount} {thing}{}", if one { "" } else { "s" })
}

pub fn capital(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a capital letter and a full stop.
pub fn sentence(text: impl Display) -> String {
    let mut text = capital(text);
    if !text.trim_end_matches('"').ends_with(['.', '!', '?', ':', '。']) {
        text.push('.');
    }
    text
}

/// A name from the file, as a term in the text.
pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('_', " "))
}

/// Whether the text has one of the words.
pub fn mentions(text: &str, words: &[&str]) -> bool {
    let mut all = text.split(|letter: char| !letter.is_alphabetic());
    all.any(|word| words.iter().any(|wanted| word.eq_ignore_ascii_case(wanted)))
}
