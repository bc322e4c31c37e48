//! The “Try this” card.

use yew::prelude::*;

pub struct Lesson {
    pub index: usize,
    pub count: usize,
    pub prompt: &'static str,
    /// Once the task is done.
    pub insight: Option<&'static str>,
}

impl Lesson {
    /// `on_task` is given the index of the task to set up.
    pub fn view(&self, on_task: Callback<usize>) -> Html {
        let go = |task: usize| on_task.reform(move |_: MouseEvent| task);
        let next = match (self.index + 1 == self.count, self.insight) {
            (true, _) => "Start again",
            (false, Some(_)) => "Next",
            (false, None) => "Skip",
        };
        html! {
            <section class={classes!("lesson", self.insight.map(|_| "done"))} aria-label="Try this">
                <header>
                    <h2>{ format!("{} · {} of {}", if self.insight.is_some() { "✓ Done" } else { "Try this" }, self.index + 1, self.count) }</h2>
                    if self.insight.is_none() { <button class="link" onclick={go(self.index)}>{ "Set up" }</button> }
                    <button class="link" onclick={go(self.index + 1)}>{ next }</button>
                </header>
                <p aria-live="polite">{ self.insight.unwrap_or(self.prompt) }</p>
            </section>
        }
    }
}
