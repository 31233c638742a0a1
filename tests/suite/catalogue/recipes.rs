//! The examples of `docs/recipes.md`.

use super::findings;
use crate::pages::blocks;
use crate::support;

#[test]
fn every_recipe_does_what_its_example_says() {
    let page = support::read("docs/recipes.md");
    assert_eq!(page.matches("\n### ").count(), 20);
    let mut recipes = blocks(&page).map(|(_, text)| text);
    let plain = recipes.next().unwrap();
    for recipe in recipes {
        assert!(recipe.contains("\nexample "), "{recipe}");
        let is_replaced = |item: &str| recipe.lines().any(|line| item.lines().next() == Some(line));
        let kept: Vec<_> = plain.split("\n\n").filter(|item| !is_replaced(item)).collect();
        // Without a capture the seeds would go round for ever, and `check` would say so.
        let text = format!("{}\n{recipe}\nwin when turn > 20", kept.join("\n"));
        assert_eq!(findings(&text), "");
    }
}
