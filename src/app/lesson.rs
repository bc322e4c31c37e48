//! The “Try this” card.

use yew::prelude::*;

use super::session::Event;

#[derive(PartialEq)]
pub struct Lesson {
    pub index: usize,
    pub count: usize,
    pub prompt: &'static str,
    /// Once the task is done.
    pub insight: Option<&'static str>,
}

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub lesson: Lesson,
    pub send: Callback<Event>,
}

#[component]
pub fn LessonCard(LessonProps { lesson, send }: &LessonProps) -> Html {
    let go = |task: usize| send.reform(move |_: MouseEvent| Event::Task(task));
    let next = match (lesson.index + 1 == lesson.count, lesson.insight) {
        (true, _) => "Start again",
        (false, Some(_)) => "Next",
        (false, None) => "Skip",
    };
    html! {
        <section class={classes!("lesson", lesson.insight.map(|_| "done"))} aria-label="Try this">
            <header>
                <h2>{ format!("{} · {} of {}", if lesson.insight.is_some() { "✓ Done" } else { "Try this" }, lesson.index + 1, lesson.count) }</h2>
                if lesson.insight.is_none() { <button class="link" onclick={go(lesson.index)}>{ "Set up" }</button> }
                <button class="link" onclick={go(lesson.index + 1)}>{ next }</button>
            </header>
            <p aria-live="polite">{ lesson.insight.unwrap_or(lesson.prompt) }</p>
        </section>
    }
}
