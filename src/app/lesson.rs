//! The “Try this” card.

use yew::prelude::*;

use super::session::{Event, Progress};

#[derive(PartialEq)]
pub struct Lesson {
    pub index: usize,
    pub count: usize,
    pub progress: Progress,
    pub prompt: &'static str,
    pub insight: &'static str,
}

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub lesson: Lesson,
    pub send: Callback<Event>,
}

#[component]
pub fn LessonCard(LessonProps { lesson, send }: &LessonProps) -> Html {
    let (index, is_last) = (lesson.index, lesson.index + 1 == lesson.count);
    let (heading, text, button, task) = match lesson.progress {
        Progress::Away => ("Try this", None, "Open its example", index),
        Progress::Trying => ("Try this", Some(lesson.prompt), if is_last { "Start again" } else { "Skip" }, index + 1),
        Progress::Done => ("✓ Done", Some(lesson.insight), if is_last { "Start again" } else { "Next" }, index + 1),
    };
    html! {
        <section class={classes!("lesson", (lesson.progress == Progress::Done).then_some("done"))} aria-label="Try this">
            <header>
                <h2>{ format!("{heading} · {} of {}", index + 1, lesson.count) }</h2>
                <button class="link" onclick={send.reform(move |_| Event::Task(task))}>{ button }</button>
            </header>
            <p aria-live="polite">{ for text }</p>
        </section>
    }
}
